//! The visualizer from start to end: menu, recording, player, and back. Or, piped, the same as text.

use crate::editor::Editor;
use crate::failure::Failure;
use crate::menu::{Choice, Menu};
use crate::panel::Panel;
use crate::player::{Exit, Player, Until};
use crate::recorder::Recorder;
use crate::view::View;
use crate::view_set::ViewSet;
use crate::window::{PAGE_WIDTH, Window};
use anyhow::Result;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;
use terminal::{Line, Terminal};

/// Piped output has no size of its own. A map larger than this is scaled down.
const PIPED: (usize, usize) = (240, 120);
/// Past either of these, piped output is the last frame alone.
const MOST_PIPED_CELLS: i32 = 1_000;
const MOST_PIPED_STEPS: usize = 600;
const LONGEST_CHOICE: u64 = 1_000;

/// A view's name and picture. If the student's code failed, the picture is of that.
struct Recording {
    title: String,
    view: Box<dyn View>,
    failed: bool,
}

fn record(recorder: &mut Recorder, set: &'static ViewSet, number: usize) -> Result<Recording> {
    let entry = set.numbered(number)?;
    let (view, failed) = match (entry.record)(recorder) {
        Ok(view) => (view, false),
        Err(error) => (error.downcast::<Failure>()?.view(&recorder.map), true),
    };
    Ok(Recording {
        title: format!("{} · {}", recorder.week.label(), entry.title),
        view,
        failed,
    })
}

/// Opens the visualizer at its menu, or at view number `first`, until the viewer leaves.
/// Returns false if the student's code failed in view `first`. The editor keeps its backups in
/// the course at `course_root`.
pub fn show(
    recorder: &mut Recorder,
    set: &'static ViewSet,
    first: Option<usize>,
    course_root: &Path,
) -> Result<bool> {
    if Terminal::is_interactive() {
        let mut editor = None;
        let worked = interact(recorder, set, first, course_root, &mut editor);
        if let Some(reminder) = editor.and_then(|it| it.reminder()) {
            print(&[Line::new().plain(&reminder)])?;
        }
        return worked;
    }
    let shown = match first {
        Some(number) => pipe_with_notes(recorder, set, number),
        None => follow_choices(recorder, set).map(|()| true),
    };
    // A reader that has seen enough, such as `head`, is no fault.
    shown.or_else(|error| match error.downcast_ref::<io::Error>() {
        Some(closed) if closed.kind() == io::ErrorKind::BrokenPipe => Ok(true),
        _ => Err(error),
    })
}

fn interact(
    recorder: &mut Recorder,
    set: &'static ViewSet,
    first: Option<usize>,
    course_root: &Path,
    editor: &mut Option<Editor>,
) -> Result<bool> {
    let mut terminal = Terminal::open()?;
    let mut worked = true;
    if let Some(number) = first {
        let exit;
        let notes = recorder.map.notes.clone();
        (exit, worked) = play(recorder, set, number, &notes, &mut terminal)?;
        if exit != Exit::Menu {
            return Ok(worked);
        }
    }
    let mut menu = Menu::new(recorder, set);
    menu.selected = first.unwrap_or(1);
    loop {
        let exit = match menu.choose(&mut terminal)? {
            Choice::View(number) => play(recorder, set, number, &[], &mut terminal)?.0,
            Choice::Edit => {
                let editor = editor.get_or_insert_with(|| Editor::new(recorder, course_root));
                let exit = editor.run(recorder, set, &mut terminal)?;
                let selected = menu.selected;
                menu = Menu::new(recorder, set);
                menu.selected = selected;
                menu.notes.extend(editor.reminder());
                exit
            }
            Choice::Quit => Exit::Quit,
        };
        if exit == Exit::Quit {
            return Ok(worked);
        }
    }
}

/// Records a view and plays it. Says how it was left, and whether the student's code worked.
fn play(
    recorder: &mut Recorder,
    set: &'static ViewSet,
    number: usize,
    notes: &[String],
    terminal: &mut Terminal,
) -> Result<(Exit, bool)> {
    let entry = set.numbered(number)?;
    let panel = Panel {
        title: recorder.week.label(),
        caption: Line::new().plain(entry.about),
        keys: vec![("ctrl-c", "quit")],
        ..Panel::default()
    };
    let waiting = vec![Line::new().muted("Running your code…"), Line::new()];
    terminal.draw(panel.around(waiting, &panel.window(terminal)))?;
    let recording = terminal.while_busy(|| record(recorder, set, number))?;
    let player = Player::new(&recording.title, &*recording.view).with_notes(notes);
    Ok((
        player.play(terminal, Until::ViewerLeaves)?,
        !recording.failed,
    ))
}

/// Reads choices from standard input, a word each, until `q` or its end.
fn follow_choices(recorder: &mut Recorder, set: &'static ViewSet) -> Result<()> {
    let menu = Menu::new(recorder, set);
    let page = [
        vec![heading(&menu.title)],
        menu.page(&piped_window()),
        vec![Line::new()],
    ]
    .concat();
    print(&page)?;
    loop {
        let mut bytes = Vec::new();
        if io::stdin()
            .lock()
            .take(LONGEST_CHOICE)
            .read_until(b'\n', &mut bytes)?
            == 0
        {
            return Ok(());
        }
        for word in String::from_utf8_lossy(&bytes)
            .trim_start_matches('\u{feff}')
            .split_whitespace()
        {
            match word
                .parse()
                .ok()
                .filter(|&number| set.numbered(number).is_ok())
            {
                Some(number) => {
                    if pipe(recorder, set, number)?.0 == Exit::Quit {
                        return Ok(());
                    }
                    print(&page)?;
                }
                None if word.eq_ignore_ascii_case("q") => return Ok(()),
                None => {
                    let word: String = word.chars().take(20).collect();
                    let advice = format!(
                        "{word:?} is not on the menu: choose 1 to {}, or q.",
                        set.menu.len()
                    );
                    print(&[Line::new().plain(&advice)])?;
                }
            }
        }
    }
}

/// Says whether the student's code worked.
fn pipe_with_notes(recorder: &mut Recorder, set: &'static ViewSet, number: usize) -> Result<bool> {
    for note in &recorder.map.notes {
        print(&[Line::new().plain(note)])?;
    }
    Ok(pipe(recorder, set, number)?.1)
}

/// Like `play`, when input or output is piped: plays through once, and leaves text behind.
fn pipe(recorder: &mut Recorder, set: &'static ViewSet, number: usize) -> Result<(Exit, bool)> {
    let Recording {
        title,
        view,
        failed,
    } = record(recorder, set, number)?;
    let last = view.last_step();
    let mut sizes = view
        .timelines()
        .iter()
        .map(|it| it.tiles.rows * it.tiles.cols);
    let mut only_last = last > MOST_PIPED_STEPS || sizes.any(|cells| cells > MOST_PIPED_CELLS);
    if Terminal::can_draw()
        && let Ok(mut terminal) = Terminal::open()
    {
        if Player::new(&title, &*view).play(&mut terminal, Until::LastStep)? == Exit::Quit {
            return Ok((Exit::Quit, !failed));
        }
        only_last = true;
    }
    for step in if only_last { last } else { 0 }..=last {
        let caption = vec![Line::new().plain(&view.caption(step)), Line::new()];
        print(
            &[
                vec![heading(&title)],
                view.draw(step, &piped_window()),
                caption,
            ]
            .concat(),
        )?;
    }
    Ok((Exit::Back, !failed))
}

fn piped_window() -> Window {
    Window::new(PIPED.0, PIPED.1, false)
}

fn heading(title: &str) -> Line {
    let line = Line::new().plain(&format!("── {title} "));
    let rest = (PAGE_WIDTH + 4).saturating_sub(line.width());
    line.plain(&"─".repeat(rest))
}

fn print(lines: &[Line]) -> io::Result<()> {
    let text: String = lines.iter().map(|line| line.text() + "\n").collect();
    io::stdout().lock().write_all(text.as_bytes())
}
