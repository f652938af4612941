//! The view that most others are: one film, or two in step, with notes and a legend.

use crate::board::{self, CellText};
use crate::film::Film;
use crate::layout::{beside, coordinates};
use crate::timeline::{Frame, Timeline};
use crate::view::View;
use crate::window::Window;
use terminal::{Line, widest};

const GAP: usize = 4;
const SIDE_WIDTH: usize = 35;
/// A longer film plays too fast for a close-up to follow.
const MOST_STEPS_FOLLOWED: usize = 2_500;

type Notes = Box<dyn Fn(&Frame) -> Vec<Line>>;

pub struct FilmView {
    timelines: Vec<Timeline>,
    cells: CellText,
    notes: Notes,
    verdict: Option<String>,
    pace: f64,
    before_joins: bool,
}

impl FilmView {
    /// One film. `notes` writes the lines below or beside the map, and always as many.
    pub fn new(film: Film, cells: CellText, notes: impl Fn(&Frame) -> Vec<Line> + 'static) -> Self {
        let timelines = vec![Timeline::new(film)];
        FilmView {
            timelines,
            cells,
            notes: Box::new(notes),
            verdict: None,
            pace: 20.0,
            before_joins: false,
        }
    }

    /// A second film to the right of the first, in step with it. Each has its title above it and
    /// notes of its own, 35 columns wide. `verdict` is the last caption.
    pub fn race_against(mut self, film: Film, verdict: String) -> Self {
        self.timelines.push(Timeline::new(film));
        self.verdict = Some(verdict);
        self
    }

    /// Steps a second, in place of 20.
    pub fn with_pace(self, pace: f64) -> Self {
        FilmView { pace, ..self }
    }

    /// Shows each step as its cell is taken, so that the neighbours appear one step later.
    pub fn before_joins(self) -> Self {
        FilmView {
            before_joins: true,
            ..self
        }
    }

    fn frame<'a>(&self, timeline: &'a Timeline, step: usize) -> Frame<'a> {
        let frame = timeline.at(step);
        if self.before_joins {
            frame.before_joins()
        } else {
            frame
        }
    }

    /// A close-up scrolls anyway, so it makes room for whole priorities.
    fn cells(&self, window: &Window) -> CellText {
        if window.zoomed && self.timelines[0].has_priorities() {
            CellText::Numbers
        } else {
            self.cells
        }
    }

    /// The map and, if it is scaled down, a close-up of the search beside it.
    fn single_map(&self, frame: &Frame, room: &Window) -> Vec<Line> {
        let whole = board::draw(frame, self.cells(room), room);
        let spare = room.page.saturating_sub(widest(&whole) + GAP);
        let is_scaled = whole.len() < frame.timeline.tiles.rows as usize && !room.zoomed;
        if !is_scaled || spare <= room.page / 3 || self.last_step() > MOST_STEPS_FOLLOWED {
            return whole;
        }
        let close = Window {
            cols: spare,
            rows: if room.short { room.rows } else { whole.len() },
            zoomed: true,
            ..*room
        };
        beside(&whole, &board::draw(frame, self.cells(&close), &close), GAP)
    }

    fn race(
        &self,
        frames: [Frame; 2],
        window: &Window,
        legend: impl Fn(&Window) -> Vec<Line>,
    ) -> Vec<Line> {
        let cols = 2 * board::width(frames[0].timeline, self.cells).min(SIDE_WIDTH) + GAP;
        let has_sidebar = window.sidebar_cols(cols).is_some();
        let mut notes = Vec::new();
        if has_sidebar {
            for (frame, side) in frames.iter().zip([", on the left", ", on the right"]) {
                notes.push(Line::new().bold(&frame.film().title).muted(side));
                notes.extend((self.notes)(frame));
            }
        }
        let picture = |room: &Window| {
            let half = Window {
                cols: (room.cols.saturating_sub(GAP) / 2).max(1),
                ..*room
            };
            let [left, right] = frames.map(|frame| {
                if has_sidebar {
                    board::draw(&frame, self.cells(&half), &half)
                } else {
                    self.side(&frame, &half)
                }
            });
            beside(&left, &right, GAP)
        };
        window.arranged(cols, picture, notes, legend)
    }

    /// One side of a race, with its own title and notes.
    fn side(&self, frame: &Frame, window: &Window) -> Vec<Line> {
        let notes = (self.notes)(frame);
        let mut lines = vec![Line::new().bold(&frame.film().title)];
        lines.extend(board::draw(
            frame,
            self.cells(window),
            &window.less_rows(notes.len() + 1),
        ));
        lines.extend(notes);
        // A width that no note can change keeps the other side still.
        let width = lines[1..]
            .first()
            .map_or(0, Line::width)
            .max(32)
            .min(window.cols);
        lines.into_iter().map(|line| line.fitted(width)).collect()
    }
}

impl View for FilmView {
    fn last_step(&self) -> usize {
        self.timelines
            .iter()
            .map(Timeline::last_step)
            .max()
            .unwrap_or(0)
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let frame = self.frame(&self.timelines[0], step);
        let legend = |room: &Window| board::legend_for(frame.timeline, self.cells(room), room);
        match self.timelines.get(1) {
            Some(other) => self.race([frame, self.frame(other, step)], window, legend),
            None => window.arranged(
                board::width(frame.timeline, self.cells),
                |room| self.single_map(&frame, room),
                (self.notes)(&frame),
                legend,
            ),
        }
    }

    fn caption(&self, step: usize) -> String {
        match &self.verdict {
            None => self.timelines[0].at(step).caption().to_string(),
            Some(verdict) if step == self.last_step() => verdict.clone(),
            Some(_) => self
                .timelines
                .iter()
                .map(|it| side_status(&it.at(step)))
                .collect::<Vec<_>>()
                .join(" "),
        }
    }

    fn pace(&self) -> f64 {
        self.pace
    }

    fn timelines(&self) -> &[Timeline] {
        &self.timelines
    }
}

/// What one side of a race is doing.
fn side_status(frame: &Frame) -> String {
    let name = &frame.film().title;
    match frame.current() {
        _ if frame.step == 0 => format!("{name} is ready."),
        _ if frame.is_last() => format!("{name} has finished."),
        Some(cell) => format!("{name} takes {}.", coordinates(cell)),
        None if frame.counts.path > 0 => format!("{name} traces its path."),
        None => frame.caption().to_string(),
    }
}
