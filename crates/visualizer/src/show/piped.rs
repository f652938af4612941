//! The menu and the views as text, for when input or output is piped.

use super::recording::{Recording, record};
use crate::activities::{Activities, Activity, GalleryMap};
use crate::claim::{Runs, Standing};
use crate::menu::Menu;
use crate::player::{Exit, Player, Until};
use crate::recorder::Recorder;
use crate::view_set::ViewSet;
use crate::window::{PAGE_WIDTH, Window};
use anyhow::Result;
use std::io::{self, BufRead, Read, Write};
use terminal::{Line, Terminal};

/// Piped output has no size of its own. A map larger than this is scaled down.
const PIPED: (usize, usize) = (240, 120);
/// Past either of these, piped output is the last frame alone.
const MOST_PIPED_CELLS: i32 = 1_000;
const MOST_PIPED_STEPS: usize = 600;
const LONGEST_CHOICE: u64 = 1_000;

/// Reads choices from standard input, a word each, until `q` or its end.
pub fn follow_choices(recorder: &mut Recorder, set: &'static ViewSet) -> Result<()> {
    let activities = Activities::read(recorder.week, set);
    let menu = Menu::new(recorder, set, &activities);
    let page = [
        vec![heading(&menu.title)],
        menu.page(&piped_window()),
        vec![Line::new()],
    ]
    .concat();
    print(&page)?;
    loop {
        let mut bytes = Vec::new();
        let mut input = io::stdin().lock().take(LONGEST_CHOICE);
        if input.read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        drop(input);
        let line = String::from_utf8_lossy(&bytes);
        for word in line.trim_start_matches('\u{feff}').split_whitespace() {
            let number = word.parse().ok().filter(|&it| set.numbered(it).is_ok());
            match (number, word) {
                (Some(number), _) => {
                    if pipe(recorder, set, number)?.0 == Exit::Quit {
                        return Ok(());
                    }
                    print(&page)?;
                }
                (_, "q" | "Q") => return Ok(()),
                (_, "g") if !activities.gallery.is_empty() => {
                    print_gallery(&activities.gallery, recorder, set)?;
                }
                (_, "c") if !activities.challenges.is_empty() => {
                    print_challenges(&activities.challenges, recorder, set)?;
                }
                _ => {
                    if let Err(advice) = choose_setting(word, recorder, set) {
                        print(&[Line::new().plain(&advice)])?;
                    }
                }
            }
        }
    }
}

/// Follows a word such as `weight=2`, or says why it means nothing.
fn choose_setting(word: &str, recorder: &mut Recorder, set: &ViewSet) -> Result<(), String> {
    let (name, choice) = word.split_once('=').unwrap_or((word, ""));
    let Some(setting) = set.settings.iter().find(|it| it.name == name) else {
        let (word, count): (String, _) = (word.chars().take(20).collect(), set.menu.len());
        return Err(format!(
            "{word:?} is not on the menu: choose 1 to {count}, or q."
        ));
    };
    let index = setting.choices.iter().position(|&it| it == choice);
    let advice = || format!("Write {name}= and one of {}.", setting.choices.join(", "));
    recorder.choose(setting, index.ok_or_else(advice)?);
    Ok(())
}

fn print_gallery(
    gallery: &[GalleryMap],
    recorder: &mut Recorder,
    set: &'static ViewSet,
) -> Result<()> {
    for entry in gallery {
        let standing = entry.standing(recorder, set)?;
        print_activity("Gallery", &entry.activity, &standing)?;
        let rows = entry.map.to_text() + "\n";
        print(
            &rows
                .lines()
                .map(|it| Line::new().plain(it))
                .collect::<Vec<_>>(),
        )?;
    }
    Ok(())
}

fn print_challenges(
    challenges: &[Activity],
    recorder: &mut Recorder,
    set: &'static ViewSet,
) -> Result<()> {
    let mut runs = Runs::new(recorder, set);
    for challenge in challenges {
        print_activity("Challenge", challenge, &runs.standing(&challenge.claim)?)?;
    }
    Ok(())
}

fn print_activity(kind: &str, activity: &Activity, standing: &Standing) -> io::Result<()> {
    print(&[
        heading(&format!("{kind} · {}", activity.title)),
        Line::new().plain(&activity.about),
        standing.verdict(),
        Line::new(),
    ])
}

/// Says whether the student's code worked.
pub fn pipe_with_notes(
    recorder: &mut Recorder,
    set: &'static ViewSet,
    number: usize,
) -> Result<bool> {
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

pub fn print(lines: &[Line]) -> io::Result<()> {
    let text: String = lines.iter().map(|line| line.text() + "\n").collect();
    io::stdout().lock().write_all(text.as_bytes())
}
