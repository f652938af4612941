//! Week 5: one loop, and two ends to take from.

mod diagrams;

use anyhow::Result;
use runner::Wire;
use visualizer::{
    Algorithm, CellText, Film, FilmOptions, FilmView, Frame, Line, Recorder, Rule, Search,
    StaticView, View, ViewEntry, ViewSet, counted, notes, table,
};

pub const VIEWS: ViewSet = ViewSet {
    menu: MENU,
    main: "bfs",
    algorithms: &[
        Algorithm {
            name: "bfs",
            help: "Week 5",
            run: |recorder| search(recorder, Mode::Bfs),
        },
        Algorithm {
            name: "dfs",
            help: "Week 5",
            run: |recorder| search(recorder, Mode::Dfs),
        },
    ],
    diagrams: diagrams::DIAGRAMS,
    figures: include_str!("figures.toml"),
    ..ViewSet::EMPTY
};

const MENU: &[ViewEntry] = &[
    ViewEntry {
        name: "bfs",
        title: "Breadth-first search",
        about: "Always take the oldest cell, and the search spreads in rings.",
        record: |recorder| watch(recorder, Mode::Bfs),
    },
    ViewEntry {
        name: "dfs",
        title: "Depth-first search",
        about: "Always take the newest cell, and the search runs down one corridor.",
        record: |recorder| watch(recorder, Mode::Dfs),
    },
    ViewEntry {
        name: "race",
        title: "The race",
        about: "Both side by side, in step. Which ends first, and which path is shorter?",
        record: race,
    },
    ViewEntry {
        name: "numbers",
        title: "The numbers",
        about: "Cells reached, cells taken and cells on the path, for each search.",
        record: numbers,
    },
];

/// The week's own `Mode`, as the view bridge reads it.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Bfs,
    Dfs,
}

impl Mode {
    fn title(self) -> &'static str {
        match self {
            Mode::Bfs => "BFS",
            Mode::Dfs => "DFS",
        }
    }

    fn rule(self) -> Rule {
        match self {
            Mode::Bfs => Rule::Oldest,
            Mode::Dfs => Rule::Newest,
        }
    }
}

impl Wire for Mode {
    fn put(&self, out: &mut Vec<u8>) {
        (*self == Mode::Bfs).put(out);
    }

    fn take(input: &mut &[u8]) -> Option<Mode> {
        bool::take(input).map(|is_bfs| if is_bfs { Mode::Bfs } else { Mode::Dfs })
    }
}

fn search(recorder: &mut Recorder, mode: Mode) -> Result<Search> {
    let call = recorder.map_call("trace_search").arg(&mode);
    Search::run(recorder, "search", call)
}

fn film(recorder: &Recorder, search: &Search, mode: Mode) -> Film {
    search.film(
        &recorder.map,
        &FilmOptions::plain(mode.title(), mode.rule()),
    )
}

fn watch(recorder: &mut Recorder, mode: Mode) -> Result<Box<dyn View>> {
    let search = search(recorder, mode)?;
    let view = FilmView::new(
        film(recorder, &search, mode),
        CellText::Marks,
        notes::searching,
    );
    Ok(Box::new(view.before_joins()))
}

fn race(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let (bfs, dfs) = (search(recorder, Mode::Bfs)?, search(recorder, Mode::Dfs)?);
    let notes = |frame: &Frame| {
        let counts = Line::new().stat("taken", frame.counts.taken);
        let path = Line::new().stat("path", notes::path_cells(frame));
        vec![counts.stat("frontier", frame.counts.waiting), path]
    };
    let left =
        FilmView::new(film(recorder, &bfs, Mode::Bfs), CellText::Marks, notes).before_joins();
    Ok(Box::new(left.race_against(
        film(recorder, &dfs, Mode::Dfs),
        verdict(&bfs, &dfs),
    )))
}

fn verdict(bfs: &Search, dfs: &Search) -> String {
    match (bfs.path().len(), dfs.path().len()) {
        (0, 0) => "No route: both searches ran out of cells to take.".into(),
        (bfs, dfs) if bfs == dfs => {
            format!(
                "Both paths have {}. For DFS, that is luck.",
                counted(bfs, "cell")
            )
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

fn numbers(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let (bfs, dfs) = (search(recorder, Mode::Bfs)?, search(recorder, Mode::Dfs)?);
    let row = |mode: Mode, search: &Search| {
        let path = notes::or_no_route(search.steps().map(|steps| steps + 1));
        vec![
            mode.title().into(),
            search.reached.to_string(),
            search.takes().len().to_string(),
            path,
        ]
    };
    let rows = [row(Mode::Bfs, &bfs), row(Mode::Dfs, &dfs)];
    let mut lines = table(&["", "reached", "taken", "path cells"], &rows);
    lines.push(Line::new());
    lines.push(Line::new().muted("A cell is reached when it joins the frontier,"));
    lines.push(Line::new().muted("and taken when it leaves."));
    Ok(Box::new(StaticView {
        lines,
        caption: verdict(&bfs, &dfs),
    }))
}
