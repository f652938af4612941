//! The gallery: maps that each make a point, with what the student's own code does on them.

use super::border::into_border;
use super::list::{Item, List};
use super::open_maps::OpenMaps;
use crate::activities::GalleryMap;
use crate::claim::Standing;
use crate::film::Film;
use crate::panel::Panel;
use crate::player::Exit;
use crate::recorder::Recorder;
use crate::timeline::Timeline;
use crate::view_set::ViewSet;
use anyhow::Result;
use course::Origin;
use terminal::{Input, Line, Terminal};

pub enum Pick {
    /// An index into the gallery.
    Gallery(usize),
    /// An index into the maps that are open.
    Open(usize),
    Left(Exit),
}

/// `selected` is the gallery map that the pointer starts on.
pub fn choose(
    gallery: &[GalleryMap],
    selected: usize,
    open: &OpenMaps,
    recorder: &mut Recorder,
    set: &'static ViewSet,
    terminal: &mut Terminal,
) -> Result<Pick> {
    let numbered = (1..).zip(gallery).map(|(number, entry)| Item {
        key: number.to_string(),
        title: entry.activity.title.clone(),
    });
    let own = open.kept().map(|(name, _)| Item {
        key: String::new(),
        title: terminal::shorten(&format!("Yours: {name}"), 31),
    });
    let mut list = List {
        items: numbered.chain(own).collect(),
        split: gallery.len(),
        selected,
    };
    let maps = gallery.iter().map(|entry| &entry.map);
    let maps = maps.chain(open.kept().map(|(_, map)| map));
    let maps: Vec<_> = maps.map(|it| Timeline::new(Film::of_map("", it))).collect();
    let mut standings: Vec<Option<Standing>> = gallery.iter().map(|_| None).collect();
    let whose = match recorder.answers.origin {
        Origin::Exercises => "Your code: ",
        Origin::Solutions => "The solutions: ",
    };
    loop {
        let at = list.selected;
        let (about, action, figures) = match gallery.get(at) {
            None => (
                "Go back to this map, as you left it.",
                "use it",
                Line::new(),
            ),
            Some(entry) => (
                entry.activity.about.as_str(),
                "watch",
                match &standings[at] {
                    None => Line::new().muted("Running your code…"),
                    Some(standing) => Line::new().muted(whose).plain(standing.words()),
                },
            ),
        };
        let mut panel = Panel {
            title: recorder.title("Gallery"),
            caption: Line::new().plain(about),
            keys: vec![("↑↓", "choose"), ("enter", action), ("q", "back")],
            ..Panel::default()
        };
        let window = panel.window(terminal);
        let mut below = Vec::new();
        if let Some(figures) = into_border(figures, &mut panel, &window) {
            below.extend((!window.short).then(Line::new));
            below.push(figures.fitted(window.page));
        }
        let body = list.with_map(&maps[at], &window.less_rows(below.len()));
        terminal.draw(panel.around([body, below].concat(), &window))?;
        if let Some(standing @ None) = standings.get_mut(at) {
            *standing = Some(terminal.while_busy(|| gallery[at].standing(recorder, set))?);
            continue;
        }
        match terminal.input(None)? {
            Some(Input::Interrupt) => return Ok(Pick::Left(Exit::Quit)),
            Some(Input::Char('q' | 'Q' | 'm') | Input::Escape) => {
                return Ok(Pick::Left(Exit::Menu));
            }
            Some(input) if list.react(input) => {
                let own = list.selected.checked_sub(gallery.len());
                return Ok(own.map_or(Pick::Gallery(list.selected), Pick::Open));
            }
            _ => {}
        }
    }
}
