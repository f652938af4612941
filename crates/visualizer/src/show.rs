//! The visualizer from start to end: menu, recording, player, and back. Or, piped, the same as text.

use crate::editor::Editor;
use crate::failure::Failure;
use crate::film::Film;
use crate::line::Line;
use crate::menu::{Choice, Menu};
use crate::panel::Panel;
use crate::player::{Exit, Player};
use crate::studio::Studio;
use crate::terminal::Terminal;
use crate::view::{PAGE, View, Window};
use crate::views::Set;
use anyhow::Result;
use course::Week;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;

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

fn record(studio: &mut Studio, set: Set, number: usize) -> Result<Recording> {
    let listing = set.view(number)?;
    let (view, failed) = match (listing.record)(studio) {
        Ok(view) => (view, false),
        Err(error) => (error.downcast::<Failure>()?.view(&studio.map), true),
    };
    Ok(Recording {
        title: format!("{} · {}", studio.week.label(), listing.title),
        view,
        failed,
    })
}

/// The films that a view plays.
pub fn films(studio: &mut Studio, number: usize) -> Result<Vec<Film>> {
    let view = (Set::of(studio.week)?.view(number)?.record)(studio)?;
    Ok(view
        .timelines()
        .iter()
        .map(|timeline| timeline.film.clone())
        .collect())
}

/// Fails if the week has no views, or none of this number.
pub fn check_request(week: &Week, number: Option<usize>) -> Result<()> {
    Set::of(week)?.view(number.unwrap_or(1)).map(drop)
}

/// Opens the visualizer at its menu, or at view number `first`, until the viewer leaves.
/// Returns false if the student's code failed in view `first`. The editor keeps its backups in
/// the course at `course_root`.
pub fn show(studio: &mut Studio, first: Option<usize>, course_root: &Path) -> Result<bool> {
    let set = Set::of(studio.week)?;
    if Terminal::is_interactive() {
        let mut editor = None;
        let worked = interact(studio, set, first, course_root, &mut editor);
        print(&Vec::from_iter(
            editor
                .and_then(|it| it.reminder())
                .map(|it| Line::new().plain(&it)),
        ))?;
        return worked;
    }
    let shown = match first {
        Some(number) => {
            let notes = studio.map.notes.iter().map(|note| Line::new().plain(note));
            print(&Vec::from_iter(notes))
                .map_err(Into::into)
                .and_then(|()| Ok(pipe(studio, set, number)?.1))
        }
        None => follow_choices(studio, set).map(|()| true),
    };
    // A reader that has seen enough, such as `head`, is no fault.
    shown.or_else(|error| match error.downcast_ref::<io::Error>() {
        Some(closed) if closed.kind() == io::ErrorKind::BrokenPipe => Ok(true),
        _ => Err(error),
    })
}

fn interact(
    studio: &mut Studio,
    set: Set,
    first: Option<usize>,
    course_root: &Path,
    editor: &mut Option<Editor>,
) -> Result<bool> {
    let mut terminal = Terminal::open()?;
    let mut worked = true;
    if let Some(number) = first {
        let exit;
        let notes = studio.map.notes.clone();
        (exit, worked) = play(studio, set, number, &notes, &mut terminal)?;
        if exit != Exit::Menu {
            return Ok(worked);
        }
    }
    let mut menu = Menu::new(studio, set);
    menu.selected = first.unwrap_or(1);
    loop {
        let exit = match menu.choose(&mut terminal)? {
            Choice::View(number) => play(studio, set, number, &[], &mut terminal)?.0,
            Choice::Edit => {
                let editor = editor.get_or_insert_with(|| Editor::new(studio, course_root));
                let exit = editor.run(studio, set, &mut terminal)?;
                let selected = menu.selected;
                menu = Menu::new(studio, set);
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
    studio: &mut Studio,
    set: Set,
    number: usize,
    notes: &[String],
    terminal: &mut Terminal,
) -> Result<(Exit, bool)> {
    let listing = set.view(number)?;
    let panel = Panel {
        title: studio.week.label(),
        caption: Line::new().plain(listing.about),
        keys: vec![("ctrl-c", "quit")],
        ..Panel::default()
    };
    let waiting = vec![Line::new().muted("Running your code…"), Line::new()];
    terminal.draw(panel.around(waiting, &panel.window(terminal)))?;
    let recording = terminal.while_busy(|| record(studio, set, number))?;
    let player = Player::new(&recording.title, &*recording.view).noting(notes);
    Ok((player.play(terminal, false)?, !recording.failed))
}

/// Reads choices from standard input, a word each, until `q` or its end.
fn follow_choices(studio: &mut Studio, set: Set) -> Result<()> {
    let menu = Menu::new(studio, set);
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
            match word.parse().ok().filter(|&number| set.view(number).is_ok()) {
                Some(number) => {
                    if pipe(studio, set, number)?.0 == Exit::Quit {
                        return Ok(());
                    }
                    print(&page)?;
                }
                None if word.eq_ignore_ascii_case("q") => return Ok(()),
                None => {
                    let word = String::from_iter(word.chars().take(20));
                    let advice = format!(
                        "{word:?} is not on the menu: choose 1 to {}, or q.",
                        set.views.len()
                    );
                    print(&[Line::new().plain(&advice)])?;
                }
            }
        }
    }
}

/// Like `play`, when input or output is piped: plays through once, and leaves text behind.
fn pipe(studio: &mut Studio, set: Set, number: usize) -> Result<(Exit, bool)> {
    let Recording {
        title,
        view,
        failed,
    } = record(studio, set, number)?;
    let last = view.last_step();
    let mut sizes = view
        .timelines()
        .iter()
        .map(|it| it.tiles.rows * it.tiles.cols);
    let mut only_last = last > MOST_PIPED_STEPS || sizes.any(|cells| cells > MOST_PIPED_CELLS);
    if Terminal::can_draw()
        && let Ok(mut terminal) = Terminal::open()
    {
        if Player::new(&title, &*view).play(&mut terminal, true)? == Exit::Quit {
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
    let rest = (PAGE + 4).saturating_sub(line.width());
    line.plain(&"─".repeat(rest))
}

fn print(lines: &[Line]) -> io::Result<()> {
    let text = String::from_iter(lines.iter().map(|line| line.text() + "\n"));
    io::stdout().lock().write_all(text.as_bytes())
}
