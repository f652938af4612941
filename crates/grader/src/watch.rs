//! `grader watch`: grades again on every save, on a screen of its own or as a plain stream.

mod finish;
mod rows;
mod screen;
mod watcher;

use crate::Lab;
use anyhow::Result;
use report::{Layout, Outcome};
use screen::{Request, Screen};
use std::io::{self, Write};
use std::thread;
use visualizer::Terminal;
use watcher::Watcher;

const EXAMPLES: &str = "\
Examples:
  grader watch     follows you from week to week
  grader watch 7   stays with week 7

Keys: h hint, l list of exercises, v visualizer, n next week, arrows scroll, q quit.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Such as week07, 07 or 7 [default: whichever you edit]
    week: Option<String>,
}

pub fn run(lab: &Lab, args: &Args) -> Result<Outcome> {
    let watcher = Watcher::start(lab, args.week.as_deref())?;
    match Terminal::is_interactive() {
        true => on_screen(watcher),
        false => as_stream(watcher),
    }
}

fn on_screen(mut watcher: Watcher) -> Result<Outcome> {
    let mut terminal = Terminal::open()?;
    let mut screen = Screen::default();
    let mut drawn_at = None;
    loop {
        let graded = watcher.poll();
        let is_stale = graded.is_some() || screen.is_moving(&watcher);
        if let Some(graded) = graded {
            screen.take(graded);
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
            Some(Request::Visualizer) => {
                drop(terminal);
                if let Err(error) = crate::view::open(watcher.lab(), watcher.week()) {
                    screen.complain(&error);
                }
                terminal = Terminal::open()?;
            }
            None => {}
        }
    }
    drop(terminal);
    if let Some(verdict) = screen.verdict(&watcher) {
        report::write_out(&report::progress(verdict, &watcher.lab().layout()))?;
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
                Err(error) => fault(error, &layout),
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

/// A fault of the tool need not end the watch: the next save may mend it.
fn fault(error: &anyhow::Error, layout: &Layout) -> String {
    layout.prose(&format!("error: {error:#}"), grading::Tone::Bad)
}
