//! For `teacher generate`: records the films for a lesson's figures, by running the week's solutions.

use crate::weeks::views_of;
use anyhow::{Context, Result, bail};
use course::Week;
use lab::Lab;
use maze::Cell;
use serde::Deserialize;
use serde_json::json;
use visualizer::{Film, Recorder, ViewSet};

/// A `views/figures.toml`. docs/search-course/figures.md explains its keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FiguresFile {
    #[serde(default)]
    figure: Vec<Figure>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Figure {
    name: String,
    title: String,
    view: Option<String>,
    diagram: Option<String>,
    goal: Option<Cell>,
    pace: f64,
    slider: Option<String>,
    /// Each line of pseudocode, after the cue that highlights it.
    #[serde(default)]
    code: Vec<(String, String)>,
    #[serde(default)]
    early: bool,
    #[serde(default)]
    note: String,
}

/// The text of a figures.json that holds the named figures.
pub fn record(lab: &Lab, week: &Week, names: &[String]) -> Result<String> {
    let views = views_of(week)?;
    let known: FiguresFile = toml::from_str(views.figures)
        .with_context(|| format!("cannot use the figures.toml of {}'s views", week.name))?;
    let figures = names.iter().map(|name| find(week, &known.figure, name));
    let figures = figures.collect::<Result<Vec<_>>>()?;
    let map = week.starter.file("map.txt");
    let map = map.with_context(|| {
        format!(
            "{}'s figures need a map: list one under `maps` in week.toml",
            week.name
        )
    })?;
    let map = mapfile::parse(map.as_bytes(), &mapfile::Options::default())?;
    let (runner, solutions) = (lab.runner()?, lab.answers(week)?);
    let mut recorder = Recorder::new(&runner, week, &solutions, map);

    // A film that several figures play is stored once.
    let (mut stored, mut entries) = (Vec::new(), Vec::new());
    for figure in figures {
        let failed = || {
            format!(
                "cannot record the figure {:?} of {}",
                figure.name, week.name
            )
        };
        let (scene, films) = record_films(&mut recorder, views, figure).with_context(failed)?;
        let mut places = Vec::new();
        for film in &films {
            let text = serde_json::to_string(film)?;
            places.push(
                stored
                    .iter()
                    .position(|other| *other == text)
                    .unwrap_or_else(|| {
                        stored.push(text);
                        stored.len() - 1
                    }),
            );
        }
        // On a map with high prices a view skips numbers, and then its steps are only steps.
        let skips = |film: &Film| film.heat.unwrap_or(0) as usize >= film.steps.len();
        let slider = if films.iter().any(skips) {
            "Step"
        } else {
            figure.slider.as_deref().unwrap_or("Step")
        };
        let entry = json!({
            "title": figure.title,
            "scene": scene,
            "films": places,
            "pace": figure.pace,
            "slider": slider,
            "code": figure.code,
            "early": figure.early,
            "note": figure.note,
        });
        entries.push(format!("\"{}\":{entry}", figure.name));
    }
    // A line for each figure and each film keeps a diff readable.
    Ok(format!(
        "{{\"format_version\":{},\"generated_by\":\"teacher generate\",\"figures\":{{\n{}\n}},\"films\":[\n{}\n]}}\n",
        lesson::FIGURES_VERSION,
        entries.join(",\n"),
        stored.join(",\n"),
    ))
}

fn find<'a>(week: &Week, known: &'a [Figure], name: &str) -> Result<&'a Figure> {
    if let Some(figure) = known.iter().find(|figure| figure.name == name) {
        return Ok(figure);
    }
    let names: Vec<_> = known.iter().map(|figure| figure.name.as_str()).collect();
    let advice = match &week.views {
        Some(views) if names.is_empty() => format!("Add it to checks/{views}/views/figures.toml."),
        _ => format!("Its figures are {}.", names.join(", ")),
    };
    let guess = course::suggest(name, &names);
    bail!(
        "the lesson of {} names the unknown figure {name:?}.{guess} {advice}",
        week.name
    )
}

/// How a page is to draw the figure, and its films.
fn record_films(
    recorder: &mut Recorder,
    views: &ViewSet,
    figure: &Figure,
) -> Result<(&'static str, Vec<Film>)> {
    let usual_map = recorder.map.clone();
    if figure.goal.is_some() {
        let moved = mapfile::Options {
            to: figure.goal,
            ..Default::default()
        };
        recorder.map = mapfile::parse(usual_map.to_text().as_bytes(), &moved)?;
    }
    let recorded = match (&figure.view, &figure.diagram) {
        (Some(name), None) => {
            let view = (views.named(name)?.record)(recorder)?;
            let films: Vec<_> = view
                .timelines()
                .iter()
                .map(|timeline| timeline.film.clone())
                .collect();
            if films.is_empty() {
                bail!("the view {name:?} plays no film. Name one that does.");
            }
            ("map", films)
        }
        (None, Some(name)) => {
            let Some(diagram) = views.diagrams.iter().find(|diagram| diagram.name == name) else {
                bail!("its views have no diagram {name:?}");
            };
            (diagram.scene, vec![(diagram.record)(recorder)?])
        }
        _ => bail!("in figures.toml, give it either a `view` or a `diagram`"),
    };
    recorder.map = usual_map;
    Ok(recorded)
}
