//! The screen before a view that has settings: its last frame, recorded again at each change.

use super::form::{Event, Field, Form};
use crate::claim::Runs;
use crate::player::Exit;
use crate::recorder::Recorder;
use crate::setting::Setting;
use crate::view_set::{ViewEntry, ViewSet};
use anyhow::Result;
use terminal::Terminal;

/// Says how the viewer left, or `None` if they want to watch, and whether the student's code worked.
pub fn adjust(
    recorder: &mut Recorder,
    set: &'static ViewSet,
    entry: &ViewEntry,
    terminal: &mut Terminal,
) -> Result<(Option<Exit>, bool)> {
    let settings: Vec<_> = set.settings_of(entry).collect();
    let field = |setting: &&Setting| Field {
        name: setting.name,
        choices: setting.choices.iter().map(|it| it.to_string()).collect(),
        chosen: recorder.index_of(setting),
    };
    let title = recorder.title(entry.title);
    let mut form = Form::new(title, "watch", settings.iter().map(field).collect());
    form.draw(terminal, "Running your code…", &|_| Vec::new())?;
    loop {
        let outcome = terminal.while_busy(|| Runs::new(recorder, set).take(entry.name))?;
        let worked = outcome.is_ok();
        let view = outcome.unwrap_or_else(|failure| failure.view(&recorder.map));
        let last = view.last_step();
        match form.next_event(terminal, &view.caption(last), &|it| view.draw(last, it))? {
            Event::Changed => {
                for (setting, field) in settings.iter().zip(&form.fields) {
                    recorder.choose(setting, field.chosen);
                }
            }
            Event::Accepted => return Ok((None, worked)),
            Event::Left(exit) => return Ok((Some(exit), worked)),
        }
    }
}
