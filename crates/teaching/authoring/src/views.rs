//! Has the visualizer open a week's views on its solutions, and try its challenges and its gallery.

use course::{Course, Week};
use launcher::Visualizer;

/// Why views do not open, or what is wrong with the challenges and the gallery.
pub fn faults(course: &Course, week: &Week) -> Vec<String> {
    Visualizer::of(course)
        .and_then(|visualizer| visualizer.faults(course, week))
        .unwrap_or_else(|error| vec![format!("{error:#}")])
}
