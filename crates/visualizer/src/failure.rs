//! The student's code failed on this map. That is shown, and is no fault of the tool.

use crate::board::{self, CellText};
use crate::film::Film;
use crate::palette;
use crate::timeline::Timeline;
use crate::view::{StaticView, View};
use crate::window::Window;
use mapfile::Map;
use maze::Cell;
use std::fmt;
use terminal::Line;

const MOST_PRINTED_LINES: usize = 4;

#[derive(Debug)]
pub struct Failure {
    /// The student's function.
    name: String,
    /// What went wrong, in sentences.
    problem: String,
    /// Where on the map, if that is known.
    cell: Option<Cell>,
    printed: String,
    /// The map that it happened on, if that was not the recorder's.
    map: Option<Box<Map>>,
    /// The call that failed, for a puzzle that has no map.
    call: Option<String>,
}

impl Failure {
    pub fn new(name: &str, problem: String) -> Failure {
        Failure {
            name: name.to_string(),
            problem,
            cell: None,
            printed: String::new(),
            map: None,
            call: None,
        }
    }

    /// An answer that cannot be right: "It {did} (3, 4), which {why}."
    pub fn at(name: &str, did: &str, cell: Cell, why: &str) -> Failure {
        let problem = format!("It {did} {cell:?}, which {why}.");
        Failure {
            cell: Some(cell),
            ..Failure::new(name, problem)
        }
    }

    pub(crate) fn with_output(self, printed: String) -> Failure {
        Failure { printed, ..self }
    }

    pub fn on_map(self, map: Map) -> Failure {
        let map = Some(Box::new(map));
        Failure { map, ..self }
    }

    pub fn in_call(self, call: String) -> Failure {
        Failure {
            call: Some(call),
            ..self
        }
    }

    fn lines(&self) -> Vec<Line> {
        let subject = if self.call.is_some() { "puzzle" } else { "map" };
        let heading = format!("Your {} failed on this {subject}.", self.name);
        let mut lines = vec![Line::new().colored("✗ ", palette::RED).bold(&heading)];
        lines.extend(self.problem.lines().map(|text| Line::new().plain(text)));
        lines.extend(
            self.call
                .iter()
                .map(|call| Line::new().colored(call, palette::CYAN)),
        );
        let printed: Vec<_> = self.printed.lines().collect();
        if !printed.is_empty() {
            lines.push(Line::new().muted("It printed:"));
        }
        for text in &printed[printed.len().saturating_sub(MOST_PRINTED_LINES)..] {
            let line = Line::new().plain("  ").plain(text);
            let width = line.width().min(70);
            lines.push(line.fitted(width));
        }
        lines
    }

    /// The failure above the map that it happened on.
    pub(crate) fn view(self, map: &Map) -> Box<dyn View> {
        let map = self.map.as_deref().unwrap_or(map);
        if self.call.is_some() {
            let caption =
                "Paste the call into the week's scratch program to run it yourself.".into();
            return Box::new(StaticView {
                lines: self.lines(),
                caption,
            });
        }
        let caption = format!(
            "The start was {:?}, and the goal {:?}.",
            map.start, map.goal
        );
        let map = Timeline::new(Film::of_map("", map));
        Box::new(FailureView {
            failure: self,
            map,
            caption,
        })
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self
                .lines()
                .iter()
                .map(Line::text)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}

impl std::error::Error for Failure {}

struct FailureView {
    failure: Failure,
    map: Timeline,
    caption: String,
}

impl View for FailureView {
    fn last_step(&self) -> usize {
        0
    }

    fn draw(&self, _step: usize, window: &Window) -> Vec<Line> {
        let mut lines = window.wrapped(&self.failure.lines());
        lines.push(Line::new());
        let cursor = self
            .failure
            .cell
            .filter(|&cell| self.map.tiles.contains(cell));
        let room = Window {
            cursor,
            ..window.less_rows(lines.len())
        };
        lines.extend(window.centred(board::draw(&self.map.end(), CellText::Marks, &room)));
        lines
    }

    fn caption(&self, _step: usize) -> String {
        self.caption.clone()
    }
}
