//! `grader solve`: the student's search on a map file, without animation.

mod scenarios;

use crate::options::MapOptions;
use crate::weeks::{view_sets, week_with};
use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use course::Week;
use lab::Lab;
use mapfile::Map;
use std::path::PathBuf;
use terminal::Outcome;
use visualizer::{Algorithm, Failure, Recorder, Search};

const FORMAT_VERSION: u32 = 1;

/// The route is drawn on a map of at most this many rows, and as many columns.
const LARGEST_DRAWN: i32 = 80;

#[derive(clap::Args)]
pub struct Args {
    /// A map: ours, digits, stars, CS50, Pacman, Moving AI, or any other with --wall
    #[arg(value_name = "FILE")]
    map: PathBuf,
    /// Which of your searches to run; its week must pass
    #[arg(long, value_parser = algorithm_names(), required_unless_present = "scen")]
    algorithm: Option<String>,
    /// Text for people, or JSON for programs
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[arg(
        long,
        value_name = "FILE",
        help = scenarios::help(),
        conflicts_with_all = ["algorithm", "format", "from", "to", "diagonal", "no_up"]
    )]
    scen: Option<PathBuf>,
    #[command(flatten)]
    options: MapOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// Every week's searches, each with the name of its views.
fn algorithms() -> impl Iterator<Item = (&'static str, &'static Algorithm)> {
    view_sets().flat_map(|(name, views)| {
        views
            .algorithms
            .iter()
            .map(move |algorithm| (name, algorithm))
    })
}

fn algorithm_names() -> PossibleValuesParser {
    PossibleValuesParser::new(
        algorithms().map(|(_, algorithm)| PossibleValue::new(algorithm.name).help(algorithm.help)),
    )
}

pub fn run(lab: &Lab, args: &Args) -> Result<Outcome> {
    let map = mapfile::load(&args.map, &args.options.options())?;
    let algorithm =
        algorithms().find(|(_, algorithm)| Some(algorithm.name) == args.algorithm.as_deref());
    let outcome = match (&args.scen, algorithm) {
        (Some(file), _) => scenarios::run(lab, map, file),
        (None, Some((views, algorithm))) => solve(
            lab,
            week_with(&lab.course, views)?,
            map,
            algorithm,
            args.format,
        ),
        (None, None) => anyhow::bail!("give --algorithm or --scen"),
    };
    outcome.or_else(|error| {
        terminal::write_err(&format!("{}\n", error.downcast::<Failure>()?));
        Ok(Outcome::NotYet)
    })
}

fn solve(
    lab: &Lab,
    week: &Week,
    map: Map,
    algorithm: &Algorithm,
    format: Format,
) -> Result<Outcome> {
    if !lab.is_unlocked(week)? {
        return Ok(Outcome::NotYet);
    }
    let notes: String = map.notes.iter().map(|note| format!("{note}\n")).collect();
    let (runner, answers) = (lab.runner()?, lab.answers(week)?);
    let mut recorder = Recorder::new(&runner, week, &answers, map);
    let search = (algorithm.run)(&mut recorder)?;
    terminal::write_out(&match format {
        Format::Text => notes + &text(&recorder.map, &search),
        Format::Json => {
            terminal::write_err(&notes);
            json(&search)
        }
    })?;
    Ok(Outcome::Done)
}

fn text(map: &Map, search: &Search) -> String {
    let ends = format!(
        "from {},{} to {},{}",
        map.start.0, map.start.1, map.goal.0, map.goal.1
    );
    let taken = search.takes().len();
    let summary = match search.steps().zip(search.cost) {
        Some((steps, cost)) => {
            format!("Route {ends}: steps {steps}, cost {cost}, cells taken {taken}.\n")
        }
        None => format!("No route {ends}: cells taken {taken}.\n"),
    };
    if map.grid.rows().max(map.grid.cols()) > LARGEST_DRAWN {
        return summary;
    }
    let mut picture: Vec<_> = map.to_text().chars().collect();
    for &(row, col) in search
        .path()
        .iter()
        .filter(|&&cell| cell != map.start && cell != map.goal)
    {
        picture[(row * (map.grid.cols() + 1) + col) as usize] = 'o';
    }
    format!("{}\n{summary}", picture.iter().collect::<String>())
}

fn json(search: &Search) -> String {
    let report = serde_json::json!({
        "format_version": FORMAT_VERSION,
        "found": search.steps().is_some(),
        "steps": search.steps(),
        "cost": search.cost,
        "taken": search.takes().len(),
        "path": search.path(),
    });
    format!("{report}\n")
}
