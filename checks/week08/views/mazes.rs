//! The views of maze files, each of which is read by the student's `read_file`.

use super::{Kind, Run, frontier_or_route, run};
use anyhow::{Context, Result};
use mapfile::{Family, Map, Options};
use runner::Call;
use std::{fs, mem};
use visualizer::notes::{or_no_route, taken};
use visualizer::{CellText, Failure, FilmView, Frame, Line, Recorder, StaticView, View, table};

/// `read_file`'s rows, or its error's kind and message.
type Rows = Result<Vec<Vec<u8>>, (String, String)>;

struct MazeFile {
    name: String,
    bytes: Vec<u8>,
    options: Options,
}

impl MazeFile {
    /// Those that come with the week.
    fn shipped(recorder: &Recorder) -> Vec<MazeFile> {
        let files = recorder.week.starter.files().filter_map(|(path, text)| {
            Some(MazeFile {
                name: path.strip_prefix("mazes/")?.into(),
                bytes: text.as_bytes().into(),
                options: recorder.map.rules(),
            })
        });
        files.collect()
    }

    /// The one given with `--map`, if it is in the form that `read_file` is asked to read.
    fn chosen(recorder: &Recorder) -> Option<MazeFile> {
        let path = recorder.map_file.as_ref().filter(|path| path.is_file())?;
        let bytes = (recorder.map.family == Family::Digits).then(|| fs::read(path).ok())??;
        let is_plain = |line: &str| line.bytes().all(|byte| byte == b'0' || byte == b'1');
        str::from_utf8(&bytes)
            .ok()?
            .lines()
            .all(is_plain)
            .then_some(())?;
        Some(MazeFile {
            name: path.file_name()?.to_string_lossy().into(),
            bytes,
            options: recorder.map.options.clone(),
        })
    }

    fn read(&self, recorder: &mut Recorder) -> Result<Map> {
        let fault = |what: String| Failure::new("read_file", format!("For {}, {what}.", self.name));
        let rows: Rows = recorder.call("read_file", Call::new("read_file").arg(&self.bytes))?;
        let rows =
            rows.map_err(|(kind, said)| fault(format!("it gave the error {kind}: {said}")))?;
        let mut digits = Vec::new();
        for row in rows {
            digits.extend(
                row.iter()
                    .map(|&cell| if cell < 2 { b'0' + cell } else { b'?' }),
            );
            digits.push(b'\n');
        }
        let no_maze = |_| fault("it gave rows that are not the file's".into());
        Ok(mapfile::parse(&digits, &self.options).map_err(no_maze)?)
    }

    /// Does `work` with this maze as the recorder's map.
    fn visit<T>(&self, recorder: &mut Recorder, work: fn(&mut Recorder) -> Result<T>) -> Result<T> {
        let maze = self.read(recorder)?;
        let own = mem::replace(&mut recorder.map, maze);
        let outcome = work(recorder);
        let maze = mem::replace(&mut recorder.map, own);
        outcome.map_err(|error| match error.downcast::<Failure>() {
            Ok(failure) => failure.on_map(maze).into(),
            Err(fault) => fault,
        })
    }
}

pub(super) fn one(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let file =
        MazeFile::chosen(recorder).or_else(|| MazeFile::shipped(recorder).into_iter().next());
    let file = file.context("the week has no maze files")?;
    let Run { film, .. } = file.visit(recorder, |recorder| run(recorder, Kind::AStar))?;
    let notes = move |frame: &Frame| {
        let tiles = &frame.timeline.tiles;
        let size = format!("{} by {}", tiles.rows, tiles.cols);
        vec![
            taken(frame).stat(&file.name, size),
            frontier_or_route(frame),
        ]
    };
    Ok(Box::new(
        FilmView::new(film, CellText::Marks, notes).with_pace(30.0),
    ))
}

struct Measure {
    steps: Option<usize>,
    taken: usize,
    seconds: f64,
}

fn measure(recorder: &mut Recorder, kind: Kind) -> Result<Measure> {
    let search = kind.search(recorder)?;
    Ok(Measure {
        steps: search.steps(),
        taken: search.takes().len(),
        seconds: recorder.call_optimised(kind.function(), kind.call(recorder, "time_search"))?,
    })
}

pub(super) fn table_of_all(recorder: &mut Recorder) -> Result<Box<dyn View>> {
    let both = |recorder: &mut Recorder| {
        Ok([
            measure(recorder, Kind::Greedy)?,
            measure(recorder, Kind::AStar)?,
        ])
    };
    let (mut rows, mut solved) = (Vec::new(), Vec::new());
    for file in MazeFile::shipped(recorder) {
        let pair = file.visit(recorder, both)?;
        rows.push(row(file.name.trim_end_matches(".txt"), &pair));
        solved.extend(pair[0].steps.map(|_| pair));
    }
    let totals = [0, 1].map(|side| Measure {
        steps: solved.iter().map(|pair| pair[side].steps).sum(),
        taken: solved.iter().map(|pair| pair[side].taken).sum(),
        seconds: solved.iter().map(|pair| pair[side].seconds).sum(),
    });
    rows.push(row("all solved", &totals));
    let header = ["", "greedy steps", "taken", "ms", "A* steps", "taken", "ms"];
    let mut lines = table(&header, &rows);
    lines.push(Line::new());
    lines
        .push(Line::new().muted("Each time is the best of five runs of your code, made just now."));
    Ok(Box::new(StaticView {
        lines,
        caption: answer(&totals),
    }))
}

fn row(name: &str, pair: &[Measure; 2]) -> Vec<String> {
    let stats = pair.iter().flat_map(|measure| {
        let milliseconds = format!("{:.2}", measure.seconds * 1000.0);
        [
            or_no_route(measure.steps),
            measure.taken.to_string(),
            milliseconds,
        ]
    });
    [name.to_string()].into_iter().chain(stats).collect()
}

fn answer([greedy, a_star]: &[Measure; 2]) -> String {
    let (Some(long @ 1..), Some(short)) = (greedy.steps, a_star.steps) else {
        return "With these moves, no maze has a route.".into();
    };
    let ratio = a_star.seconds / greedy.seconds.max(1e-9);
    let shorter = 100.0 * (1.0 - short as f64 / long as f64);
    let word = if ratio > 1.0 { "Yes" } else { "No" };
    format!("{word}: A* takes {ratio:.1} times as long, for routes that are {shorter:.0}% shorter.")
}
