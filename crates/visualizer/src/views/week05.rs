//! Week 5: one loop, and two ends to take from.

use super::Listing;
use crate::board::Cells;
use crate::film::{Film, Rule};
use crate::line::{Line, counted, table};
use crate::notes;
use crate::screening::Screening;
use crate::search::{Search, Telling};
use crate::studio::Studio;
use crate::timeline::Frame;
use crate::view::{Still, View};
use anyhow::Result;

pub const VIEWS: &[Listing] = &[
    Listing {
        title: "Breadth-first search",
        about: "Always take the oldest cell, and the search spreads in rings.",
        record: |studio| watch(studio, Rule::Oldest),
    },
    Listing {
        title: "Depth-first search",
        about: "Always take the newest cell, and the search runs down one corridor.",
        record: |studio| watch(studio, Rule::Newest),
    },
    Listing {
        title: "The race",
        about: "Both side by side, in step. Which ends first, and which path is shorter?",
        record: race,
    },
    Listing {
        title: "The numbers",
        about: "Cells reached, cells taken and cells on the path, for each search.",
        record: numbers,
    },
];

fn name(rule: Rule) -> &'static str {
    if rule == Rule::Oldest { "BFS" } else { "DFS" }
}

fn search(studio: &mut Studio, rule: Rule) -> Result<Search> {
    let call = studio.across("trace_search").arg(&(rule == Rule::Oldest));
    Search::run(studio, "search", call)
}

fn film(studio: &Studio, search: &Search, rule: Rule) -> Film {
    search.film(&studio.map, &Telling::plain(name(rule), rule))
}

fn watch(studio: &mut Studio, rule: Rule) -> Result<Box<dyn View>> {
    let search = search(studio, rule)?;
    let view = Screening::new(film(studio, &search, rule), Cells::Marks, notes::searching);
    Ok(Box::new(view.before_joins()))
}

fn race(studio: &mut Studio) -> Result<Box<dyn View>> {
    let (bfs, dfs) = (search(studio, Rule::Oldest)?, search(studio, Rule::Newest)?);
    let notes = |frame: &Frame| {
        let counts = Line::new().figure("taken", frame.counts.taken);
        let path = Line::new().figure("path", notes::path_cells(frame));
        vec![counts.figure("frontier", frame.counts.waiting), path]
    };
    let left = Screening::new(film(studio, &bfs, Rule::Oldest), Cells::Marks, notes).before_joins();
    Ok(Box::new(left.against(
        film(studio, &dfs, Rule::Newest),
        verdict(&bfs, &dfs),
    )))
}

fn verdict(bfs: &Search, dfs: &Search) -> String {
    match (bfs.path().len(), dfs.path().len()) {
        (0, 0) => "No route: both searches ran out of cells to take.".into(),
        (bfs, dfs) if bfs == dfs => {
            format!("Both paths have {}. DFS was lucky.", counted(bfs, "cell"))
        }
        (bfs, dfs) => {
            format!(
                "BFS's path has {}; DFS's has {}.",
                counted(bfs, "cell"),
                counted(dfs, "cell")
            )
        }
    }
}

fn numbers(studio: &mut Studio) -> Result<Box<dyn View>> {
    let (bfs, dfs) = (search(studio, Rule::Oldest)?, search(studio, Rule::Newest)?);
    let row = |rule: Rule, search: &Search| {
        let path = notes::or_no_route(search.steps().map(|steps| steps + 1));
        vec![
            name(rule).into(),
            search.reached.to_string(),
            search.takes().len().to_string(),
            path,
        ]
    };
    let rows = [row(Rule::Oldest, &bfs), row(Rule::Newest, &dfs)];
    let mut lines = table(&["", "reached", "taken", "path cells"], &rows);
    lines.push(Line::new());
    lines.push(Line::new().muted("A cell is reached when it joins the frontier,"));
    lines.push(Line::new().muted("and taken when it leaves."));
    Ok(Box::new(Still {
        lines,
        caption: verdict(&bfs, &dfs),
    }))
}
