//! All that the editor remembers: what its keys change, and its screen shows.

use super::drawing::{Drawing, End, History};
use super::saving::Saver;
use crate::view_set::ViewSet;
use mapfile::Options;
use maze::Cell;

/// Lives as long as the menu, so that a visit to a view loses neither undo nor the cursor.
pub struct Editor {
    pub(super) set: &'static ViewSet,
    pub(super) drawing: Drawing,
    pub(super) history: History,
    /// The moves and prices, which editing leaves alone.
    pub(super) rules: Options,
    pub(super) saver: Saver,
    pub(super) cursor: Cell,
    /// The middle of a scrolled map. The mouse leaves it alone, or the map would slide away from it.
    pub(super) focus: Cell,
    pub(super) brushes: Vec<char>,
    pub(super) brush: char,
    /// Whether the cursor paints as it moves.
    pub(super) pen_down: bool,
    pub(super) held: Option<Held>,
    /// The drawing as it was before the present stroke, which is undone as one.
    pub(super) before_stroke: Option<Drawing>,
    pub(super) seed: u64,
    /// The index of the challenge whose task and search are on show.
    pub(super) challenge: Option<usize>,
    /// The name being typed for a file to save in.
    pub(super) naming: Option<String>,
    /// What the last key did, or why it could not.
    pub(super) message: Option<Result<String, String>>,
}

/// What the mouse is dragging.
#[derive(Clone, Copy)]
pub enum Held {
    End(End),
    Tile(char),
}
