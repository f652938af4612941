//! The visualizer from start to end: menu, recording, player, and back. Or, piped, the same as text.

mod piped;
mod recording;

use crate::activities::Activities;
use crate::menu::gallery::{self, Pick};
use crate::menu::new_map;
use crate::menu::open_maps::OpenMaps;
use crate::menu::{Choice, Menu, settings};
use crate::panel::Panel;
use crate::player::{Exit, Player, Until};
use crate::recipe::Recipe;
use crate::recorder::Recorder;
use crate::view::View;
use crate::view_set::ViewSet;
use anyhow::Result;
use piped::{follow_choices, pipe_with_notes, print};
use recording::record;
use std::io;
use std::path::Path;
use terminal::{Line, Terminal};

/// Given a view's name, its title and the view, writes it as a web page, and says so in a line.
type PageWriter<'a> = &'a dyn Fn(&str, &str, &dyn View) -> Result<String>;

/// Opens the visualizer at its menu, or at view number `first`, until the viewer leaves.
/// Returns false if the student's code failed in view `first`. The editor keeps its backups in
/// the course at `course_root`.
pub fn show(
    recorder: &mut Recorder,
    set: &'static ViewSet,
    first: Option<usize>,
    course_root: &Path,
    write_page: PageWriter,
) -> Result<bool> {
    if Terminal::is_interactive() {
        let mut maps = OpenMaps::new(recorder, course_root);
        let worked = Visit::new(recorder, set, &mut maps, write_page).and_then(|it| it.run(first));
        for reminder in maps.reminders() {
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

/// The visualizer on a terminal, from when it opens until the viewer leaves.
struct Visit<'a, 'b> {
    recorder: &'a mut Recorder<'b>,
    set: &'static ViewSet,
    maps: &'a mut OpenMaps,
    write_page: PageWriter<'a>,
    activities: Activities,
    /// The moves and prices of the first map, which new maps get too.
    rules: mapfile::Options,
    recipe: Recipe,
    terminal: Terminal,
}

impl<'a, 'b> Visit<'a, 'b> {
    fn new(
        recorder: &'a mut Recorder<'b>,
        set: &'static ViewSet,
        maps: &'a mut OpenMaps,
        write_page: PageWriter<'a>,
    ) -> Result<Visit<'a, 'b>> {
        let grid = &recorder.map.grid;
        Ok(Visit {
            activities: Activities::read(recorder.week, set),
            rules: recorder.map.rules(),
            recipe: Recipe::suiting(set, grid.rows(), grid.cols()),
            terminal: Terminal::open()?,
            recorder,
            set,
            maps,
            write_page,
        })
    }

    /// Says whether the student's code worked in view `first`.
    fn run(mut self, first: Option<usize>) -> Result<bool> {
        let mut worked = true;
        if let Some(number) = first {
            let exit;
            let notes = self.recorder.map.notes.clone();
            (exit, worked) = self.watch(number, &notes)?;
            if exit != Exit::Menu {
                return Ok(worked);
            }
        }
        let mut choice = Choice::View(first.unwrap_or(1));
        loop {
            let mut menu = Menu::new(self.recorder, self.set, &self.activities);
            menu.map_name = self.maps.name().into();
            menu.notes.extend(self.maps.reminders());
            choice = menu.choose(choice, &mut self.terminal)?;
            let exit = match choice {
                Choice::View(number) => self.watch(number, &[])?.0,
                Choice::Gallery => self.browse()?,
                Choice::NewMap => self.make_map()?,
                Choice::Edit => self.edit(None)?,
                Choice::Challenges => self.edit(Some(0))?,
                Choice::Quit => Exit::Quit,
            };
            if exit == Exit::Quit {
                return Ok(worked);
            }
        }
    }

    /// The gallery, until the viewer leaves it. The last map that they watched stays in use.
    fn browse(&mut self) -> Result<Exit> {
        let mut selected = 0;
        loop {
            let (gallery, terminal) = (&self.activities.gallery, &mut self.terminal);
            let pick = gallery::choose(
                gallery,
                selected,
                self.maps,
                self.recorder,
                self.set,
                terminal,
            );
            selected = match pick? {
                Pick::Gallery(index) => index,
                Pick::Open(index) => {
                    self.maps.switch_to(index, self.recorder);
                    return Ok(Exit::Menu);
                }
                Pick::Left(exit) => return Ok(exit),
            };
            let (activity, map) = (&gallery[selected].activity, gallery[selected].map.clone());
            self.maps.open(activity.title.clone(), map, self.recorder);
            let number = self.set.number_of(activity.view).unwrap_or(1);
            match self.watch(number, &[])?.0 {
                Exit::Back => {}
                exit => return Ok(exit),
            }
        }
    }

    fn make_map(&mut self) -> Result<Exit> {
        let (recipe, terminal) = (&mut self.recipe, &mut self.terminal);
        match new_map::choose(recipe, &self.rules, self.recorder, terminal)? {
            Ok(map) => self.maps.open(recipe.name(), map, self.recorder),
            Err(exit) => return Ok(exit),
        }
        Ok(Exit::Menu)
    }

    fn edit(&mut self, challenge: Option<usize>) -> Result<Exit> {
        let (challenges, terminal) = (&self.activities.challenges, &mut self.terminal);
        (self.maps).edit(self.recorder, self.set, challenges, challenge, terminal)
    }

    /// Like `play`, but a view that has settings opens at those, and goes back to them.
    fn watch(&mut self, number: usize, notes: &[String]) -> Result<(Exit, bool)> {
        let entry = self.set.numbered(number)?;
        if self.set.settings_of(entry).next().is_none() {
            return self.play(number, notes);
        }
        loop {
            let (exit, worked) =
                settings::adjust(self.recorder, self.set, entry, &mut self.terminal)?;
            if let Some(exit) = exit {
                return Ok((exit, worked));
            }
            match self.play(number, notes)? {
                (Exit::Back, _) => {}
                left => return Ok(left),
            }
        }
    }

    /// Records a view and plays it. Says how it was left, and whether the student's code worked.
    fn play(&mut self, number: usize, notes: &[String]) -> Result<(Exit, bool)> {
        let (recorder, set, terminal) = (&mut *self.recorder, self.set, &mut self.terminal);
        let entry = set.numbered(number)?;
        let panel = Panel {
            title: recorder.title(entry.title),
            caption: Line::new().plain(entry.about),
            keys: vec![("ctrl-c", "quit")],
            ..Panel::default()
        };
        let waiting = vec![Line::new().muted("Running your code…"), Line::new()];
        terminal.draw(panel.around(waiting, &panel.window(terminal)))?;
        let recording = terminal.while_busy(|| record(recorder, set, number))?;
        let save = |view: &dyn View| (self.write_page)(entry.name, &recording.title, view);
        let mut player = Player::new(&recording.title, &*recording.view).with_notes(notes);
        if !recording.failed {
            player = player.with_saver(&save);
        }
        Ok((
            player.play(terminal, Until::ViewerLeaves)?,
            !recording.failed,
        ))
    }
}
