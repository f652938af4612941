//! `grader solve`: the student's search on a map file, without animation.

mod scenarios;

use crate::Lab;
use crate::map_options::MapOptions;
use anyhow::Result;
use mapfile::Map;
use report::Outcome;
use std::path::PathBuf;
use visualizer::{Failure, Search, Studio};

const FORMAT_VERSION: u32 = 1;

/// The route is drawn on a map of at most this many rows, and as many columns.
const LARGEST_DRAWN: i32 = 80;

#[derive(clap::Args)]
pub struct Args {
    /// A map: ours, digits, stars, CS50, Pacman or Moving AI
    #[arg(value_name = "FILE")]
    map: PathBuf,
    /// Which of your searches to run; its week must pass
    #[arg(long, value_enum, required_unless_present = "scen")]
    algorithm: Option<Algorithm>,
    /// Text for people, or JSON for programs
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Run week 8's upgrade, octile, on every line of a Moving AI scenario file
    #[arg(
        long,
        value_name = "FILE",
        conflicts_with_all = ["algorithm", "format", "from", "to", "diagonal", "no_up"]
    )]
    scen: Option<PathBuf>,
    #[command(flatten)]
    options: MapOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Algorithm {
    /// Week 5
    Bfs,
    /// Week 5
    Dfs,
    /// Week 7
    Dijkstra,
    /// Week 8
    Greedy,
    /// Week 8
    Astar,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Algorithm {
    fn week(self) -> &'static str {
        match self {
            Algorithm::Bfs | Algorithm::Dfs => "week05",
            Algorithm::Dijkstra => "week07",
            Algorithm::Greedy | Algorithm::Astar => "week08",
        }
    }

    /// Each week's view bridge has a `trace_search`, whose last argument picks the search.
    fn search(self, studio: &mut Studio) -> Result<Search> {
        let call = studio.across("trace_search");
        let (function, call) = match self {
            Algorithm::Bfs | Algorithm::Dijkstra => ("search", call.arg(&true)),
            Algorithm::Dfs => ("search", call.arg(&false)),
            Algorithm::Greedy => ("greedy", call.arg(&"greedy")),
            Algorithm::Astar => ("a_star", call.arg(&"astar")),
        };
        Search::run(studio, function, call)
    }
}

pub fn run(lab: &Lab, args: &Args) -> Result<Outcome> {
    let map = mapfile::load(&args.map, &args.options.options())?;
    let outcome = match (&args.scen, args.algorithm) {
        (Some(file), _) => scenarios::run(lab, map, file),
        (None, Some(algorithm)) => solve(lab, map, algorithm, args.format),
        (None, None) => anyhow::bail!("give --algorithm or --scen"),
    };
    outcome.or_else(|error| {
        report::write_err(&format!("{}\n", error.downcast::<Failure>()?));
        Ok(Outcome::NotYet)
    })
}

fn solve(lab: &Lab, map: Map, algorithm: Algorithm, format: Format) -> Result<Outcome> {
    let week = lab.course.week(algorithm.week())?;
    if !lab.is_unlocked(week)? {
        return Ok(Outcome::NotYet);
    }
    let notes = String::from_iter(map.notes.iter().map(|note| format!("{note}\n")));
    let (runner, answers) = (lab.runner()?, lab.answers(week)?);
    let mut studio = Studio::new(&runner, week, &answers, map);
    let search = algorithm.search(&mut studio)?;
    report::write_out(&match format {
        Format::Text => notes + &text(&studio.map, &search),
        Format::Json => {
            report::write_err(&notes);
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
    let mut picture = Vec::from_iter(map.to_text().chars());
    for &(row, col) in search
        .path()
        .iter()
        .filter(|&&cell| cell != map.start && cell != map.goal)
    {
        picture[(row * (map.grid.cols() + 1) + col) as usize] = 'o';
    }
    format!("{}\n{summary}", String::from_iter(picture))
}

fn json(search: &Search) -> String {
    let or_null = |number: Option<u64>| number.map_or("null".into(), |number| number.to_string());
    let path = Vec::from_iter(
        search
            .path()
            .iter()
            .map(|(row, col)| format!("[{row}, {col}]")),
    );
    format!(
        "{{\"format_version\": {FORMAT_VERSION}, \"found\": {}, \"steps\": {}, \"cost\": {}, \
         \"taken\": {}, \"path\": [{}]}}\n",
        search.steps().is_some(),
        or_null(search.steps().map(|steps| steps as u64)),
        or_null(search.cost),
        search.takes().len(),
        path.join(", ")
    )
}
