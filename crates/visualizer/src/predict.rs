//! Predict mode: the search waits while the student picks the cell that it will take next.

use crate::board::{self, CellText};
use crate::film::{Mark, Rule};
use crate::layout::{coordinates, flow};
use crate::notes::priority;
use crate::palette;
use crate::panel::Panel;
use crate::timeline::{Entry, Frame, Timeline};
use crate::view::View;
use crate::window::Window;
use maze::Cell;
use terminal::{Input, Line, Style, Terminal};

const MOST_LISTED: usize = 40;
/// The rows that the list of waiting cells may take below the map, and beside it.
const ROWS_BELOW: usize = 2;
const ROWS_BESIDE: usize = 5;

pub struct Quiz<'a> {
    timeline: &'a Timeline,
    rule: Rule,
    step: usize,
    cursor: Cell,
    right: usize,
    asked: usize,
    /// Whether the last guess was right, and why.
    answer: Option<(bool, String)>,
}

impl<'a> Quiz<'a> {
    pub fn suits(view: &dyn View) -> bool {
        matches!(view.timelines(), [only] if only.film.rule.is_some())
    }

    /// A quiz from this step on, or from the beginning if the search is over.
    pub fn new(view: &'a dyn View, step: usize) -> Option<Quiz<'a>> {
        let timeline = view.timelines().first().filter(|_| Quiz::suits(view))?;
        let rule = timeline.film.rule?;
        let mut quiz = Quiz {
            timeline,
            rule,
            step,
            cursor: (0, 0),
            right: 0,
            asked: 0,
            answer: None,
        };
        if quiz.taken_next().is_none() {
            quiz.step = 0;
        }
        quiz.cursor = board::followed_cell(&quiz.frame());
        quiz.move_to_waiting_cell();
        Some(quiz)
    }

    pub fn step(&self) -> usize {
        self.step
    }

    fn frame(&self) -> Frame<'a> {
        self.timeline.at(self.step)
    }

    fn taken_next(&self) -> Option<Cell> {
        self.timeline.film.steps.get(self.step + 1)?.current
    }

    pub fn react(&mut self, input: Input) {
        match input {
            Input::Enter | Input::Char(' ') => self.guess(),
            Input::Click(cell) => {
                self.cursor = cell;
                self.guess();
            }
            Input::Tab | Input::BackTab => {
                // In the order of the map: the order of joining would give the answer away.
                let mut cells: Vec<_> = self.frame().frontier().iter().map(|it| it.cell).collect();
                cells.sort_unstable();
                let next = match input {
                    Input::Tab => cells.iter().find(|&&it| it > self.cursor).or(cells.first()),
                    _ => cells.iter().rfind(|&&it| it < self.cursor).or(cells.last()),
                };
                self.cursor = *next.unwrap_or(&self.cursor);
            }
            _ => {
                let (down, across) = input.arrow().unwrap_or((0, 0));
                let moved = (self.cursor.0 + down, self.cursor.1 + across);
                if self.timeline.tiles.contains(moved) {
                    self.cursor = moved;
                }
            }
        }
    }

    fn guess(&mut self) {
        let Some(taken) = self.taken_next() else {
            return;
        };
        let frame = self.frame();
        let right =
            self.cursor == taken || frame.takeable().iter().any(|it| it.cell == self.cursor);
        self.answer = Some((right, self.reason(&frame, taken, right)));
        self.right += right as usize;
        self.asked += 1;
        self.step += 1;
        self.move_to_waiting_cell();
    }

    /// To the nearest, with ties in the order of the map, so that the take rule plays no part.
    fn move_to_waiting_cell(&mut self) {
        let (frame, (row, col)) = (self.frame(), self.cursor);
        // A cell that was pushed twice is still in the frontier after it has been taken.
        let is_waiting =
            |&cell: &Cell| (frame.paint(cell)).is_some_and(|paint| paint.mark == Mark::Waiting);
        let cells = frame.frontier().into_iter().map(|entry| entry.cell);
        let distance = |cell: Cell| cell.0.abs_diff(row) + cell.1.abs_diff(col);
        let nearest = (cells.filter(is_waiting)).min_by_key(|&cell| (distance(cell), cell));
        self.cursor = nearest.unwrap_or(self.cursor);
    }

    fn reason(&self, frame: &Frame, taken: Cell, right: bool) -> String {
        let frontier = frame.frontier();
        let entry = |cell: Cell| frontier.iter().find(|entry| entry.cell == cell);
        let value = |cell: Cell| priority(entry(cell).and_then(|it| it.priority).unwrap_or(0.0));
        let (guess, next) = (coordinates(self.cursor), coordinates(taken));
        if right && self.cursor != taken {
            return format!(
                "{guess} ties for lowest, at {}. Your code took {next}.",
                value(taken)
            );
        }
        let why = match self.rule {
            Rule::Oldest => format!("{next} had waited longest."),
            Rule::Newest => format!("{next} joined last."),
            Rule::Lowest => format!("{next} was lowest, at {}.", value(taken)),
        };
        let fault = match (entry(self.cursor), self.rule) {
            _ if right => return why,
            (Some(_), Rule::Oldest) => "joined later".to_string(),
            (Some(_), Rule::Newest) => "joined earlier".to_string(),
            (Some(_), Rule::Lowest) => format!("is at {}", value(self.cursor)),
            (None, _) => match frame.paint(self.cursor).map(|paint| paint.mark) {
                _ if self.timeline.tiles.get(self.cursor) == Some('#') => "is a wall".to_string(),
                Some(Mark::Waiting) | None => "was not waiting".to_string(),
                Some(_) => "was taken already".to_string(),
            },
        };
        format!("{why} {guess} {fault}.")
    }

    pub fn screen(&self, title: &str, terminal: &Terminal) -> Vec<Line> {
        let caption = match &self.answer {
            None => Line::new().plain("Move to a cell and press enter, or click on it."),
            Some((true, why)) => Line::new().colored("✓ Right: ", palette::GREEN).plain(why),
            Some((false, why)) => Line::new().colored("✗ No: ", palette::RED).plain(why),
        };
        let score = format!(" · {} of {} right", self.right, self.asked);
        let panel = Panel {
            title: title.to_string(),
            status: Line::new()
                .colored("predict", palette::MAGENTA)
                .muted(&score),
            progress: Some(self.step as f64 / self.timeline.last_step().max(1) as f64),
            caption,
            keys: vec![
                ("←↑↓→", "move"),
                ("tab", "waiting cells"),
                ("enter", "guess"),
                ("p", "stop predicting"),
                ("q", "back"),
            ],
        };
        let window = Window {
            cursor: Some(self.cursor),
            ..panel.window(terminal)
        };
        let cells = CellText::suiting(self.timeline);
        let map_cols = board::width(self.timeline, cells);
        let (list_cols, list_rows) = match window.sidebar_cols(map_cols) {
            Some(cols) => (cols, ROWS_BESIDE),
            None => (window.page, ROWS_BELOW),
        };
        let mut notes = vec![self.question()];
        notes.extend(self.waiting(list_cols, list_rows));
        notes.resize(1 + list_rows, Line::new());
        let body = window.arranged(
            map_cols,
            |room| board::draw(&self.frame(), cells, room),
            notes,
            |room| board::legend(self.timeline, room),
        );
        panel.around(body, &window)
    }

    fn question(&self) -> Line {
        if self.taken_next().is_none() {
            return Line::new().bold("The search is over. Press p to see how it ends.");
        }
        let frontier = self.frame().frontier();
        let entry = frontier.iter().find(|entry| entry.cell == self.cursor);
        let chosen = entry.map_or(coordinates(self.cursor), |entry| self.name(entry));
        Line::new()
            .bold("Which cell is taken next?")
            .stat("your pick", chosen)
    }

    /// A cell with what a take rule goes by: its priority, or its turn at joining.
    fn name(&self, entry: &Entry) -> String {
        let cell = coordinates(entry.cell);
        match entry.priority.filter(|_| self.rule == Rule::Lowest) {
            Some(value) => format!("{cell}={}", priority(value)),
            None => format!("{cell}#{}", entry.number + 1),
        }
    }

    /// The frontier in the order of the map, so that no place in the list gives the answer away.
    fn waiting(&self, width: usize, rows: usize) -> Vec<Line> {
        let mut frontier = self.frame().frontier();
        frontier.sort_unstable_by_key(|entry| entry.cell);
        let heading = match self.rule {
            Rule::Lowest => "waiting:",
            _ => "waiting, numbered as they joined:",
        };
        let item = |entry: &Entry| {
            let style = if entry.cell == self.cursor {
                Style::colored(palette::AMBER).bold()
            } else {
                Style::PLAIN
            };
            Line::new().styled(&self.name(entry), style)
        };
        for listed in (1..=MOST_LISTED.min(frontier.len())).rev() {
            let mut items = vec![Line::new().muted(heading)];
            items.extend(frontier[..listed].iter().map(item));
            if listed < frontier.len() {
                items.push(Line::new().muted(&format!("+{}", frontier.len() - listed)));
            }
            let lines = flow(&items, width);
            if lines.len() <= rows {
                return lines;
            }
        }
        Vec::new()
    }
}
