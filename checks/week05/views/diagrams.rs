//! The lesson's first figures, which have no view. They are films on small maps of letters.

use super::Mode;
use anyhow::{Context, Result};
use maze::{Cell, Grid};
use runner::Call;
use visualizer::{Diagram, Film, Mark, Paint, Recorder};

pub const DIAGRAMS: &[Diagram] = &[
    Diagram {
        name: "graph",
        scene: "graph",
        record: graph,
    },
    Diagram {
        name: "stack",
        scene: "line",
        record: |recorder| line(recorder, Mode::Dfs),
    },
    Diagram {
        name: "queue",
        scene: "line",
        record: |recorder| line(recorder, Mode::Bfs),
    },
];

/// A graph drawn as a maze: its letters are the nodes, and its corridors the edges.
const GRAPH: [&str; 3] = ["A.B.C.F", ".#.####", "D.E.G##"];
/// A letter is pushed; at `-` one is taken.
const SCRIPT: &str = "PQR-ST----";

/// The nodes, and then each edge that the solution's `neighbors` finds.
fn graph(recorder: &mut Recorder) -> Result<Film> {
    let grid = Grid::from_rows(&GRAPH);
    let mut neighbors = |cell: Cell| -> Result<Vec<Cell>> {
        recorder.call("neighbors", Call::new("neighbors").arg(&grid).arg(&cell))
    };
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| (row, col)));
    let mut nodes: Vec<_> = cells.filter(|&cell| grid[cell].is_alphabetic()).collect();
    nodes.sort_by_key(|&node| grid[node]);
    let mut film = Film::new("Graph", &grid, &[], None);
    for &node in &nodes {
        film.paint(Paint::new(node, Mark::Reached));
    }
    film.end_step(
        None,
        format!(
            "{} nodes, and no edges yet: every list is empty.",
            nodes.len()
        ),
    );
    let mut edges = 0;
    for &node in &nodes {
        for corridor in neighbors(node)?.into_iter().rev() {
            let ends = neighbors(corridor)?.into_iter();
            for other in ends.filter(|other| *other > node && nodes.contains(other)) {
                film.paint(Paint {
                    from: Some(node),
                    ..Paint::new(other, Mark::Reached)
                });
                let (a, b) = (grid[node], grid[other]);
                film.end_step(
                    Some(other),
                    format!("An edge links {a} and {b}, so each joins the other's list."),
                );
                edges += 1;
            }
        }
    }
    film.end_step(
        None,
        format!("{edges} edges. The lists say all that the picture says."),
    );
    Ok(film)
}

/// A stack or a queue, in which the solution's `take_next` chooses what comes out.
fn line(recorder: &mut Recorder, mode: Mode) -> Result<Film> {
    let (title, goes, which) = match mode {
        Mode::Bfs => ("Queue", "joins the back", "has waited longest"),
        Mode::Dfs => ("Stack", "goes on top", "is the newest"),
    };
    let letters = SCRIPT.replace('-', "");
    let grid = Grid::from_rows(&[&letters]);
    let mut film = Film::new(title, &grid, &[], None);
    film.rule = Some(mode.rule());
    film.end_step(None, format!("An empty {}.", title.to_lowercase()));
    // A letter's column is also its entry's number.
    let (mut waiting, mut pushed): (Vec<i32>, i32) = (Vec::new(), 0);
    for action in SCRIPT.chars() {
        if action != '-' {
            waiting.push(film.join((0, pushed), None) as i32);
            film.end_step(Some((0, pushed)), format!("Push {action}: it {goes}."));
            pushed += 1;
            continue;
        }
        let call = Call::new("take_next").arg(&waiting).arg(&mode);
        let (taken, rest): (i32, Vec<i32>) = recorder.call("take_next", call)?;
        let cell = waiting.contains(&taken).then_some((0, taken));
        let cell = cell.context("take_next returned an item that was not waiting")?;
        waiting.retain(|item| rest.contains(item));
        film.leave(taken as u32);
        film.paint(Paint::new(cell, Mark::Reached));
        film.end_step(
            Some(cell),
            format!("Take one: {} {which}, so it comes out.", grid[cell]),
        );
    }
    Ok(film)
}
