//! A search on a maze. Scaled down, a maze loses its walls, so a close-up follows the search beside it.

use super::frontier_or_route;
use crate::board::{self, Cells};
use crate::film::Film;
use crate::line::{Line, beside, widest};
use crate::notes::taken;
use crate::timeline::{Frame, Timeline};
use crate::view::{View, Window};

const GAP: usize = 3;

pub struct MazeView {
    file_name: String,
    timeline: Timeline,
}

impl MazeView {
    pub fn new(file_name: String, film: Film) -> MazeView {
        MazeView {
            file_name,
            timeline: Timeline::new(film),
        }
    }
}

fn picture(frame: &Frame, room: &Window) -> Vec<Line> {
    let whole = board::draw(frame, Cells::Marks, room);
    let spare = room.page.saturating_sub(widest(&whole) + GAP);
    let is_scaled = widest(&whole) < frame.timeline.tiles.cols as usize;
    if !is_scaled || spare < room.page / 3 {
        return whole;
    }
    let close = Window {
        cols: spare,
        rows: whole.len(),
        zoomed: true,
        ..*room
    };
    beside(&whole, &board::draw(frame, Cells::Marks, &close), GAP)
}

impl View for MazeView {
    fn last_step(&self) -> usize {
        self.timeline.last_step()
    }

    fn draw(&self, step: usize, window: &Window) -> Vec<Line> {
        let (frame, tiles) = (self.timeline.at(step), &self.timeline.tiles);
        let size = format!("{} by {}", tiles.rows, tiles.cols);
        let figures = taken(&frame).figure(&self.file_name, size);
        let mut below = vec![Line::new(), figures, frontier_or_route(&frame)];
        below.extend(board::legend(&self.timeline, window));
        let picture = picture(&frame, &window.less_rows(below.len()));
        [window.centred(picture), below].concat()
    }

    fn caption(&self, step: usize) -> String {
        self.timeline.at(step).caption().into()
    }

    fn pace(&self) -> f64 {
        30.0
    }

    fn timelines(&self) -> &[Timeline] {
        std::slice::from_ref(&self.timeline)
    }
}
