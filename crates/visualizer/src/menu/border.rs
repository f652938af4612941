//! Saves a row of a short window.

use crate::panel::Panel;
use crate::window::Window;
use terminal::Line;

/// Where rows are scarce, puts a line beside the panel's title if it fits. Otherwise gives it back.
pub fn into_border(line: Line, panel: &mut Panel, window: &Window) -> Option<Line> {
    let width = terminal::columns(&panel.title) + line.width() + 4;
    if !window.short || width > window.page {
        return Some(line);
    }
    panel.status = line;
    None
}
