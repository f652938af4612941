//! The map editor: keys and the mouse change a drawing, and the week's search reruns on it.

mod drawing;
mod preview;
mod saving;
mod screen;
mod state;

pub use state::Editor;

use crate::activities::Activity;
use crate::player::Exit;
use crate::recipe::Recipe;
use crate::recorder::Recorder;
use crate::view_set::ViewSet;
use anyhow::Result;
use drawing::{Drawing, End, History};
use maze::Cell;
use preview::Preview;
use saving::Saver;
use state::Held;
use std::path::Path;
use std::time::Duration;
use terminal::{Input, Terminal};

impl Editor {
    pub fn new(recorder: &Recorder, set: &'static ViewSet, course_root: &Path) -> Editor {
        let drawing = Drawing::of(&recorder.map);
        let mut brushes = vec!['#', '.', '~', '^'];
        for &(tile, _) in &recorder.map.options.prices {
            if !brushes.contains(&tile) {
                brushes.push(tile);
            }
        }
        let cursor = drawing.clamp((recorder.map.start.0, recorder.map.start.1 + 1));
        Editor {
            set,
            saver: Saver::new(recorder, course_root, &drawing),
            drawing,
            history: History::default(),
            rules: recorder.map.rules(),
            cursor,
            focus: cursor,
            brushes,
            brush: '#',
            pen_down: false,
            held: None,
            before_stroke: None,
            seed: 0,
            challenge: None,
            naming: None,
            message: None,
        }
    }

    /// Edits until the user leaves. The recorder then has the edited map, whether or not it was saved.
    pub fn run(
        &mut self,
        recorder: &mut Recorder,
        challenges: &[Activity],
        challenge: Option<usize>,
        terminal: &mut Terminal,
    ) -> Result<Exit> {
        self.challenge = challenge;
        terminal.use_mouse(true)?;
        let mut shown = self.drawing.clone();
        let mut preview = self.rerun(recorder, challenges, terminal, true)?;
        loop {
            let challenge = self.challenge;
            let exit = self.take_inputs(challenges.len(), terminal)?;
            let is_stale = shown != self.drawing || challenge != self.challenge;
            if shown != self.drawing {
                shown = self.drawing.clone();
                if let Err(error) = self.saver.keep_draft(&self.drawing) {
                    self.message = Some(Err(format!("No draft is being kept: {error:#}")));
                }
                match mapfile::parse(&self.drawing.text(), &self.rules) {
                    Ok(map) => recorder.map = map,
                    Err(error) => self.message = Some(Err(format!("Press u to undo: {error}"))),
                }
            }
            if let Some(exit) = exit {
                self.end_stroke();
                terminal.use_mouse(false)?;
                return Ok(exit);
            }
            if is_stale {
                preview = self.rerun(recorder, challenges, terminal, recorder.is_large())?;
            } else {
                terminal.draw(screen::draw(self, recorder, &preview, terminal))?;
            }
        }
    }

    pub fn file_name(&self) -> Option<String> {
        self.saver.name()
    }

    /// What to tell someone who leaves with changes that are in no file of theirs.
    pub fn reminder(&self) -> Option<String> {
        self.saver.reminder(&self.drawing)
    }

    fn rerun<'a>(
        &self,
        recorder: &mut Recorder,
        challenges: &'a [Activity],
        terminal: &mut Terminal,
        is_slow: bool,
    ) -> Result<Preview<'a>> {
        let mut preview = Preview::new(&recorder.map, challenges, self.challenge);
        // Before a quick search, this frame would only flicker.
        if is_slow {
            terminal.draw(screen::draw(self, recorder, &preview, terminal))?;
        }
        terminal.while_busy(|| preview.run(recorder, self.set))?;
        terminal.draw(screen::draw(self, recorder, &preview, terminal))?;
        Ok(preview)
    }

    /// Waits for an input, then takes all that follow at once, so that they cost one search.
    fn take_inputs(&mut self, challenges: usize, terminal: &mut Terminal) -> Result<Option<Exit>> {
        let mut timeout = None;
        while let Some(input) = terminal.input(timeout)? {
            timeout = Some(Duration::ZERO);
            if !matches!(input, Input::Resize | Input::Release) {
                self.message = None;
            }
            match (input, self.naming.take()) {
                (Input::Interrupt, _) => return Ok(Some(Exit::Quit)),
                (_, Some(name)) => self.type_name(name, input),
                (Input::Char('q') | Input::Escape, None) => return Ok(Some(Exit::Menu)),
                (Input::Char('x'), None) if challenges > 0 => {
                    let next = self.challenge.map_or(0, |index| index + 1);
                    self.challenge = (next < challenges).then_some(next);
                }
                (_, None) => self.react(input),
            }
        }
        Ok(None)
    }

    fn react(&mut self, input: Input) {
        if let Some((down, across)) = input.arrow() {
            return self.walk(down, across);
        }
        match input {
            Input::PageUp => self.walk(-10, 0),
            Input::PageDown => self.walk(10, 0),
            Input::Home => self.walk(0, -10),
            Input::End => self.walk(0, 10),
            Input::Tab => self.next_brush(1),
            Input::BackTab => self.next_brush(self.brushes.len() - 1),
            Input::Drag(cell) => self.drag(cell),
            Input::Resize => {}
            _ => {
                let was_down = self.pen_down;
                self.end_stroke();
                self.command(input, was_down);
                // The map may have shrunk.
                self.cursor = self.drawing.clamp(self.cursor);
            }
        }
    }

    fn command(&mut self, input: Input, pen_was_down: bool) {
        let cursor = self.cursor;
        match input {
            Input::Click(cell) => {
                let end = self.drawing.end_at(cell);
                self.held = Some(end.map_or(Held::Tile(self.toggled(cell)), Held::End));
                self.cursor = cell;
                self.drag(cell);
            }
            Input::Char(' ') | Input::Enter => self.paint(cursor, self.toggled(cursor)),
            Input::Backspace => self.paint(cursor, '.'),
            Input::Char('d') if !pen_was_down => {
                self.pen_down = true;
                self.paint(cursor, self.brush);
            }
            Input::Char('s' | 'S') => self.change().place(End::Start, cursor),
            Input::Char('g' | 'G') => self.change().place(End::Goal, cursor),
            Input::Char('c') => self.change().clear(),
            Input::Char('n') => self.generate(),
            Input::Char(']') => self.resize((0, 1)),
            Input::Char('[') => self.resize((0, -1)),
            Input::Char('}') => self.resize((1, 0)),
            Input::Char('{') => self.resize((-1, 0)),
            Input::Char('u') => self.move_in_history(History::undo, "Nothing to undo."),
            Input::Char('r') => self.move_in_history(History::redo, "Nothing to redo."),
            Input::Char('w') => match self.saver.name() {
                Some(_) => self.save(None),
                None => self.naming = Some(self.saver.unused_name()),
            },
            Input::Char('a') => self.naming = Some(self.saver.unused_name()),
            Input::Char(tile) if self.brushes.contains(&tile) => {
                self.brush = tile;
                self.paint(cursor, tile);
            }
            _ => {}
        }
    }

    /// The drawing, about to be changed by the present stroke.
    fn change(&mut self) -> &mut Drawing {
        self.before_stroke
            .get_or_insert_with(|| self.drawing.clone());
        &mut self.drawing
    }

    fn end_stroke(&mut self) {
        (self.pen_down, self.held) = (false, None);
        if let Some(before) = self
            .before_stroke
            .take()
            .filter(|before| *before != self.drawing)
        {
            self.history.remember(before);
        }
    }

    /// Paints from the cursor to `cell`.
    fn paint(&mut self, cell: Cell, tile: char) {
        let from = self.cursor;
        self.change().paint(from, cell, tile);
    }

    /// Painting over the brush's own tile rubs it out.
    fn toggled(&self, cell: Cell) -> char {
        if self.drawing.tile(cell) == self.brush {
            '.'
        } else {
            self.brush
        }
    }

    fn walk(&mut self, down: i32, across: i32) {
        let cell = self
            .drawing
            .clamp((self.cursor.0 + down, self.cursor.1 + across));
        if self.pen_down {
            self.paint(cell, self.brush);
        }
        (self.cursor, self.focus) = (cell, cell);
    }

    fn drag(&mut self, cell: Cell) {
        match self.held {
            Some(Held::End(end)) => self.change().place(end, cell),
            Some(Held::Tile(tile)) => self.paint(cell, tile),
            None => {}
        }
        self.cursor = cell;
    }

    fn next_brush(&mut self, by: usize) {
        let at = self.brushes.iter().position(|&brush| brush == self.brush);
        self.brush = self.brushes[(at.unwrap_or(0) + by) % self.brushes.len()];
    }

    fn move_in_history(&mut self, way: fn(&mut History, &mut Drawing) -> bool, otherwise: &str) {
        if !way(&mut self.history, &mut self.drawing) {
            self.message = Some(Err(otherwise.into()));
        }
    }

    fn resize(&mut self, by: Cell) {
        self.message = Some(match self.drawing.resized(by) {
            Ok(resized) => {
                let size = format!("The map is now {} by {}.", resized.rows, resized.cols);
                *self.change() = resized;
                Ok(size)
            }
            Err(why) => Err(why),
        });
    }

    fn generate(&mut self) {
        let (rows, cols) = (self.drawing.rows, self.drawing.cols);
        self.seed += 1;
        let recipe = Recipe {
            seed: self.seed,
            ..Recipe::suiting(self.set, rows, cols)
        };
        self.message = Some(match recipe.make(&self.rules) {
            // A generated map may be this very maze.
            Ok(maze) if Drawing::of(&maze) == self.drawing && rows * cols > 64 => {
                return self.generate();
            }
            Ok(maze) => {
                *self.change() = Drawing::of(&maze);
                Ok(format!("{} Press u to go back.", recipe.description()))
            }
            Err(error) => Err(format!("The map is too small: {error}.")),
        });
    }

    fn type_name(&mut self, mut name: String, input: Input) {
        match input {
            Input::Escape => return,
            Input::Enter if !name.trim().is_empty() => {
                self.save(Some(name.trim()));
                if matches!(self.message, Some(Ok(_))) {
                    return;
                }
            }
            Input::Backspace => drop(name.pop()),
            Input::Char(symbol) => name.push(symbol),
            _ => {}
        }
        self.naming = Some(name);
    }

    fn save(&mut self, name: Option<&str>) {
        let saved = self
            .saver
            .save(&self.drawing, name.map(Path::new), &self.rules);
        self.message = Some(saved.map_err(|error| format!("Not saved: {error:#}.")));
    }
}
