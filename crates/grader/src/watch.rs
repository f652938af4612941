//! `grader watch`: grades again on every save, on a screen of its own or as a plain stream.

mod editor;
mod finish;
mod link;
mod screen;
mod visit;
mod watcher;

use crate::Lab;
use crate::arguments::{self, week_in};
use anyhow::Result;
use clap::{ArgMatches, Command};
use screen::{Request, Screen};
use std::io::{self, Write};
use std::thread;
use terminal::{Input, Outcome, Terminal};
use watcher::Watcher;

const EXAMPLES: &str = "\
Examples:
  grader watch     follows you from week to week
  grader watch 1   stays with week 1

Keys: e edit, h hint, t trace, o open the lesson, r review, l list of exercises, v view,
n next week, arrows scroll, q quit.";

pub fn command() -> Command {
    Command::new("watch")
        .about("Grade again whenever you save")
        .arg(arguments::week("whichever you edit"))
        .after_help(EXAMPLES)
}

pub fn run(lab: &Lab, args: &ArgMatches) -> Result<Outcome> {
    let watcher = Watcher::start(lab, week_in(args))?;
    if Terminal::is_interactive() {
        on_screen(watcher)
    } else {
        as_stream(watcher)
    }
}

fn on_screen(mut watcher: Watcher) -> Result<Outcome> {
    let mut terminal = Terminal::open()?;
    let mut screen = Screen::default();
    let mut drawn_at = None;
    loop {
        let graded = watcher.poll();
        let is_stale = graded.is_some() || screen.is_animating(&watcher);
        if let Some(graded) = graded {
            screen.update(graded);
        }
        let size = terminal.size();
        if is_stale || drawn_at != Some(size) {
            terminal.draw_text(screen.draw(&watcher, size))?;
            drawn_at = Some(size);
        }
        let Some(input) = terminal.input(Some(watcher.pause()))? else {
            continue;
        };
        drawn_at = None;
        match screen.respond(input, &mut watcher) {
            Some(Request::Quit) => break,
            Some(Request::View) => {
                drop(terminal);
                if let Err(error) = crate::view::visit(watcher.lab(), watcher.week()) {
                    screen.show_error(&error);
                } else if watcher.week().own_view().is_some() {
                    // What it printed would vanish behind the full screen.
                    terminal::write_out("\nPress Enter to go back.\n")?;
                    io::stdin().read_line(&mut String::new())?;
                }
                terminal = Terminal::open()?;
            }
            Some(Request::Edit(verdict)) => {
                drop(terminal);
                if let Err(error) = editor::open(watcher.lab().course.root(), &verdict) {
                    screen.show_error(&error);
                }
                terminal = Terminal::open()?;
            }
            Some(Request::Visit(visit, verdict)) => {
                match visit::open(&visit, (&watcher, &verdict), &mut terminal) {
                    Ok(Input::Interrupt) => break,
                    Ok(_) => {}
                    Err(error) => screen.show_error(&error),
                }
            }
            None => {}
        }
    }
    drop(terminal);
    if let Some(verdict) = screen.verdict(&watcher) {
        terminal::write_out(&report::progress(verdict, &watcher.lab().layout()))?;
    }
    Ok(Outcome::Done)
}

/// For pipes and dumb terminals: a whole report after each save, until it is stopped.
fn as_stream(mut watcher: Watcher) -> Result<Outcome> {
    loop {
        if let Some(graded) = watcher.poll() {
            let layout = watcher.lab().layout();
            let mut text = match &graded.result {
                Ok(verdict) => report::text(verdict, &layout),
                Err(error) => screen::error_text(error, &layout),
            };
            if graded.result.is_ok_and(|verdict| verdict.is_unlocked())
                && let Some(next) = watcher.next_week()
            {
                text += &report::command("Next:", "watch", &next.name, &layout);
            }
            // Not `write_out`: a closed pipe has to end the loop.
            let mut out = io::stdout().lock();
            writeln!(out, "{text}\nWaiting for a save. Ctrl-C quits.\n")?;
            out.flush()?;
        }
        thread::sleep(watcher.pause());
    }
}
