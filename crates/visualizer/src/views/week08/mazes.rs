//! The views of maze files, each of which is read by the student's `read_file`.

use super::{Kind, Run, frontier_or_route, run};
use crate::board::Cells;
use crate::failure::Failure;
use crate::line::{Line, table};
use crate::notes::{or_no_route, taken};
use crate::screening::Screening;
use crate::studio::Studio;
use crate::timeline::Frame;
use crate::view::{Still, View};
use anyhow::{Context, Result};
use mapfile::{Family, Map, Options};
use runner::Call;
use std::{fs, mem};

/// `read_file`'s rows, or its error's kind and message.
type Rows = Result<Vec<Vec<u8>>, (String, String)>;

struct MazeFile {
    name: String,
    bytes: Vec<u8>,
    options: Options,
}

impl MazeFile {
    /// Those that come with the week.
    fn shipped(studio: &Studio) -> Vec<MazeFile> {
        let files = studio.week.starter.files().filter_map(|(path, text)| {
            Some(MazeFile {
                name: path.strip_prefix("mazes/")?.into(),
                bytes: text.as_bytes().into(),
                options: studio.map.rules(),
            })
        });
        files.collect()
    }

    /// The one given with `--map`, if it is in the form that `read_file` is asked to read.
    fn chosen(studio: &Studio) -> Option<MazeFile> {
        let path = studio.map_file.as_ref().filter(|path| path.is_file())?;
        let bytes = (studio.map.family == Family::Digits).then(|| fs::read(path).ok())??;
        let is_plain = |line: &str| line.bytes().all(|byte| byte == b'0' || byte == b'1');
        str::from_utf8(&bytes)
            .ok()?
            .lines()
            .all(is_plain)
            .then_some(())?;
        Some(MazeFile {
            name: path.file_name()?.to_string_lossy().into(),
            bytes,
            options: studio.map.options.clone(),
        })
    }

    fn read(&self, studio: &mut Studio) -> Result<Map> {
        let fault = |what: String| Failure::new("read_file", format!("For {}, {what}.", self.name));
        let rows: Rows = studio.call("read_file", Call::new("read_file").arg(&self.bytes))?;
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

    /// Does `work` with this maze as the studio's map.
    fn visit<T>(&self, studio: &mut Studio, work: fn(&mut Studio) -> Result<T>) -> Result<T> {
        let maze = self.read(studio)?;
        let own = mem::replace(&mut studio.map, maze);
        let outcome = work(studio);
        let maze = mem::replace(&mut studio.map, own);
        outcome.map_err(|error| match error.downcast::<Failure>() {
            Ok(failure) => failure.on(maze).into(),
            Err(fault) => fault,
        })
    }
}

pub(super) fn one(studio: &mut Studio) -> Result<Box<dyn View>> {
    let file = MazeFile::chosen(studio).or_else(|| MazeFile::shipped(studio).into_iter().next());
    let file = file.context("the week has no maze files")?;
    let Run { film, .. } = file.visit(studio, |studio| run(studio, Kind::AStar))?;
    let notes = move |frame: &Frame| {
        let tiles = &frame.timeline.tiles;
        let size = format!("{} by {}", tiles.rows, tiles.cols);
        vec![
            taken(frame).figure(&file.name, size),
            frontier_or_route(frame),
        ]
    };
    Ok(Box::new(
        Screening::new(film, Cells::Marks, notes).paced(30.0),
    ))
}

struct Measure {
    steps: Option<usize>,
    taken: usize,
    seconds: f64,
}

fn measure(studio: &mut Studio, kind: Kind) -> Result<Measure> {
    let search = kind.search(studio)?;
    Ok(Measure {
        steps: search.steps(),
        taken: search.takes().len(),
        seconds: studio.time(kind.function(), kind.call(studio, "time_search"))?,
    })
}

pub(super) fn table_of_all(studio: &mut Studio) -> Result<Box<dyn View>> {
    let both = |studio: &mut Studio| {
        Ok([
            measure(studio, Kind::Greedy)?,
            measure(studio, Kind::AStar)?,
        ])
    };
    let (mut rows, mut solved) = (Vec::new(), Vec::new());
    for file in MazeFile::shipped(studio) {
        let pair = file.visit(studio, both)?;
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
    Ok(Box::new(Still {
        lines,
        caption: answer(&totals),
    }))
}

fn row(name: &str, pair: &[Measure; 2]) -> Vec<String> {
    let figures = pair.iter().flat_map(|measure| {
        let milliseconds = format!("{:.2}", measure.seconds * 1000.0);
        [
            or_no_route(measure.steps),
            measure.taken.to_string(),
            milliseconds,
        ]
    });
    [name.to_string()].into_iter().chain(figures).collect()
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
