//! Records the films for a lesson's figures, by running the week's solutions.

mod catalogue;
mod diagrams;

use anyhow::{Context, Result};
use catalogue::{FIGURES, Figure, Source};
use course::{Answers, Week};
use runner::Runner;
use serde_json::json;
use visualizer::{Film, Studio};

/// The text of the week's figures.json, or `None` if its lesson names no figure.
pub fn record(week: &Week, runner: &Runner, solutions: &Answers) -> Result<Option<String>> {
    let names = lesson::figure_names(week)?;
    let figures = names.iter().map(|name| find(week, name));
    let figures = figures.collect::<Result<Vec<_>>>()?;
    if figures.is_empty() {
        return Ok(None);
    }
    let map = week.starter.file("map.txt");
    let map = map.with_context(|| {
        format!(
            "{}'s figures need a map: list one under `maps` in week.toml",
            week.name
        )
    })?;
    let map = mapfile::parse(map.as_bytes(), &mapfile::Options::default())?;
    let mut studio = Studio::new(runner, week, solutions, map);

    // A film that several figures play is stored once.
    let (mut stored, mut entries) = (Vec::new(), Vec::new());
    for figure in figures {
        let failed = || {
            format!(
                "cannot record the figure {:?} of {}",
                figure.name, week.name
            )
        };
        let (scene, films) = shoot(&mut studio, figure).with_context(failed)?;
        let mut places = Vec::new();
        for film in &films {
            let text = serde_json::to_string(film)?;
            places.push(stored.iter().position(|it| *it == text).unwrap_or_else(|| {
                stored.push(text);
                stored.len() - 1
            }));
        }
        // On a dear map a view skips numbers, and then its steps are only steps.
        let skips = |film: &Film| film.heat.unwrap_or(0) as usize >= film.steps.len();
        let slider = if films.iter().any(skips) {
            "Step"
        } else {
            figure.slider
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
    Ok(Some(format!(
        "{{\"format_version\":{},\"generated_by\":\"teacher generate\",\"figures\":{{\n{}\n}},\"films\":[\n{}\n]}}\n",
        lesson::FIGURES_VERSION,
        entries.join(",\n"),
        stored.join(",\n"),
    )))
}

fn find(week: &Week, name: &str) -> Result<&'static Figure> {
    let set = FIGURES
        .iter()
        .find(|(views, _)| Some(*views) == week.views.as_deref());
    let known = set.map_or(&[][..], |(_, figures)| figures);
    known
        .iter()
        .find(|figure| figure.name == name)
        .with_context(|| {
            let names = Vec::from_iter(known.iter().map(|figure| figure.name));
            let advice = match known {
                [] => {
                    "A week with no `views` in its week.toml has no figures, so remove that line."
                        .into()
                }
                _ => format!("Its figures are {}.", names.join(", ")),
            };
            let guess = course::suggest(name, &names);
            format!(
                "the lesson of {} names the unknown figure {name:?}.{guess} {advice}",
                week.name
            )
        })
}

/// The figure's films, and how a page is to draw them.
fn shoot(studio: &mut Studio, figure: &Figure) -> Result<(&'static str, Vec<Film>)> {
    Ok(match figure.source {
        Source::View(number) => ("map", visualizer::films(studio, number)?),
        Source::ViewTo(number, goal) => {
            let moved = mapfile::Options {
                to: Some(goal),
                ..Default::default()
            };
            let moved = mapfile::parse(studio.map.to_text().as_bytes(), &moved)?;
            let usual = std::mem::replace(&mut studio.map, moved);
            let films = visualizer::films(studio, number)?;
            studio.map = usual;
            ("map", films)
        }
        Source::Graph => ("graph", vec![diagrams::graph(studio)?]),
        Source::Line(rule) => ("line", vec![diagrams::line(studio, rule)?]),
    })
}
