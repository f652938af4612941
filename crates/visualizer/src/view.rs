//! A view: a function from a step and a size to lines. The player does all the rest.

use crate::timeline::Timeline;
use crate::window::Window;
use terminal::Line;

pub trait View {
    /// Steps run from 0 to this. A view that does not move has only step 0.
    fn last_step(&self) -> usize;

    /// The picture at a step. Keep its height the same from step to step.
    fn draw(&self, step: usize, window: &Window) -> Vec<Line>;

    /// What just happened and why, in at most 74 columns.
    fn caption(&self, step: usize) -> String;

    /// Steps a second at normal speed. Very long views are played faster than this.
    fn pace(&self) -> f64 {
        20.0
    }

    /// The films that it plays. A single film with a take rule can be played in predict mode.
    fn timelines(&self) -> &[Timeline] {
        &[]
    }
}

/// A view that does not move, such as a table.
pub struct StaticView {
    pub lines: Vec<Line>,
    pub caption: String,
}

impl View for StaticView {
    fn last_step(&self) -> usize {
        0
    }

    fn draw(&self, _step: usize, window: &Window) -> Vec<Line> {
        window.centred(window.wrapped(&self.lines))
    }

    fn caption(&self, _step: usize) -> String {
        self.caption.clone()
    }
}
