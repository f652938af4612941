//! Runs the student's code for one view of the menu.

use crate::failure::Failure;
use crate::recorder::Recorder;
use crate::view::View;
use crate::view_set::ViewSet;
use anyhow::Result;

/// A view's name and picture. If the student's code failed, the picture is of that.
pub struct Recording {
    pub title: String,
    pub view: Box<dyn View>,
    pub failed: bool,
}

pub fn record(recorder: &mut Recorder, set: &'static ViewSet, number: usize) -> Result<Recording> {
    let entry = set.numbered(number)?;
    let (view, failed) = match (entry.record)(recorder) {
        Ok(view) => (view, false),
        Err(error) => (error.downcast::<Failure>()?.view(&recorder.map), true),
    };
    Ok(Recording {
        title: recorder.title(entry.title),
        view,
        failed,
    })
}
