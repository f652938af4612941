//! The figures that a lesson may name, for each of the visualizer's sets of views.

use Source::{Graph, Line, View, ViewTo};
use maze::Cell;
use visualizer::Rule;

pub struct Figure {
    pub name: &'static str,
    pub title: &'static str,
    pub source: Source,
    /// Stops a second, when played.
    pub pace: f64,
    /// What a step of the film is called.
    pub slider: &'static str,
    pub code: Pseudocode,
    /// Its view shows each step before the neighbours join.
    pub early: bool,
    /// What the key does not say, such as what the numbers on its cells mean.
    pub note: &'static str,
}

pub enum Source {
    /// The films of the view with this number.
    View(usize),
    /// The same with another goal.
    ViewTo(usize, Cell),
    Graph,
    Line(Rule),
}

/// Each line, after the cue that lights it. `linesOf` in the page's film.js gives the cues.
/// It reaches students, so it is in words and not in Rust.
type Pseudocode = &'static [(&'static str, &'static str)];

const fn figure(name: &'static str, title: &'static str, source: Source, pace: f64) -> Figure {
    Figure {
        name,
        title,
        source,
        pace,
        slider: "Step",
        code: &[],
        early: false,
        note: "",
    }
}

impl Figure {
    const fn beside(self, code: Pseudocode) -> Figure {
        Figure { code, ..self }
    }

    const fn noting(self, note: &'static str) -> Figure {
        Figure { note, ..self }
    }

    const fn sliding(self, slider: &'static str) -> Figure {
        Figure { slider, ..self }
    }
}

/// The course's one loop. The searches differ in what they take, look at and note.
const fn search(
    take: &'static str,
    look: &'static str,
    note: &'static str,
) -> [(&'static str, &'static str); 8] {
    [
        ("start", "put the start in the frontier"),
        ("", "while a cell is waiting:"),
        ("take", take),
        ("goal", "  if it is the goal, stop"),
        ("look", look),
        ("push", note),
        ("push", "    add it to the frontier"),
        ("path", "rebuild the path"),
    ]
}

const OLDEST: &str = "  take the OLDEST cell";
const NEW: &str = "  for each new neighbour:";
const BETTER: &str = "  for a new or cheaper neighbour:";
const PARENT: &str = "    note where it came from";
const COST: &str = "    its cost = here + its price";

const BFS: Pseudocode = &search(OLDEST, NEW, PARENT);
const DFS: Pseudocode = &search("  take the NEWEST cell", NEW, PARENT);
const RINGS: Pseudocode = &search(OLDEST, NEW, "    its distance = here + 1");
const PAYING_BFS: Pseudocode = &search(OLDEST, NEW, COST);
const DIJKSTRA: Pseudocode = &search("  take the CHEAPEST cell", BETTER, COST);
const A_STAR: Pseudocode = &search(
    "  take the LOWEST f = g + h",
    BETTER,
    "    g = paid, h = estimate",
);
const RECURSION: Pseudocode = &[
    ("start", "visit the start"),
    ("path", "rebuild the path"),
    ("", "to visit a cell:"),
    ("enter", "  mark it as seen"),
    ("goal", "  if it is the goal, stop"),
    ("", "  for each new neighbour:"),
    ("", "    visit that neighbour"),
    ("return", "  return to the caller"),
];

const STEPS: &str = "A number is the cell's distance from the start.";
const PAID: &str = "A number is what it costs to reach that square from the start.";
const G_AND_F: &str =
    "In A*, a taken cell shows g, the cost so far. A waiting cell shows f = g + h.";
const MOVED: &str = "The goal is moved, so that the calls meet a dead end. To see this in the visualizer, add --to 7,4.";
const WET: &str = "A number is the minute when that cell gets wet.";

#[rustfmt::skip]
pub const FIGURES: &[(&str, &[Figure])] = &[
    ("week05", &[
        figure("graph", "Building a graph", Graph, 0.7),
        figure("stack", "A stack: last in, first out", Line(Rule::Newest), 0.8),
        figure("queue", "A queue: first in, first out", Line(Rule::Oldest), 0.8),
        figure("bfs", "Breadth-first search", View(1), 4.0).beside(BFS),
        figure("dfs", "Depth-first search", View(2), 4.0).beside(DFS),
        Figure { early: true, ..figure("race", "The race: BFS against DFS", View(3), 8.0) },
    ]),
    ("week06", &[
        figure("rings", "A queue spreads in rings", View(3), 6.0).beside(RINGS).noting(STEPS),
        figure("recursion", "Depth-first search by recursion", ViewTo(2, (7, 4)), 4.0).beside(RECURSION).noting(MOVED),
    ]),
    ("week07", &[
        figure("bfs", "BFS, and what it pays", View(1), 6.0).beside(PAYING_BFS).noting(PAID),
        figure("dijkstra", "Dijkstra's algorithm", View(2), 4.0).beside(DIJKSTRA).noting(PAID),
        figure("race", "The race: BFS against Dijkstra", View(3), 8.0).noting(PAID),
        figure("budget", "What a budget buys", View(6), 3.0).sliding("Budget").noting(PAID),
    ]),
    ("week08", &[
        figure("astar", "A*: cost so far, plus an estimate", View(2), 3.0).beside(A_STAR).noting(G_AND_F),
        figure("race", "The race: greedy against A*", View(3), 4.0).noting(G_AND_F),
    ]),
    ("week09", &[
        figure("sprinklers", "Sprinklers, a minute at a time", View(2), 2.0).noting(WET),
    ]),
];
