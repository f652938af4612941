//! A week's menu: the map, the views to choose from, and the ways to another map.

mod border;
mod form;
pub mod gallery;
mod list;
pub mod new_map;
pub mod open_maps;
pub mod settings;

use crate::activities::Activities;
use crate::board::{self, CellText};
use crate::film::Film;
use crate::panel::Panel;
use crate::recorder::Recorder;
use crate::timeline::Timeline;
use crate::view_set::ViewSet;
use crate::window::Window;
use list::{Item, List};
use std::io;
use terminal::{Line, Terminal};

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// By its number.
    View(usize),
    Gallery,
    NewMap,
    Edit,
    Challenges,
    Quit,
}

/// What follows the views: a choice, its key, its title and its caption.
const OTHERS: [(Choice, &str, &str, &str); 4] = [
    (
        Choice::Gallery,
        "g",
        "Gallery",
        "Maps that each make a point, and the way back to your own.",
    ),
    (
        Choice::NewMap,
        "n",
        "A new map",
        "A maze, a land of mud and hills or an empty room, in the size you choose.",
    ),
    (
        Choice::Edit,
        "e",
        "Map editor",
        "Draw on this map, and your search runs again at every stroke.",
    ),
    (
        Choice::Challenges,
        "c",
        "Challenges",
        "Puzzles, for no points: draw a map on which your code does what is asked.",
    ),
];

pub struct Menu {
    pub title: String,
    map: Timeline,
    /// Shown beside the map's size.
    pub map_name: String,
    /// What the map's reader had to decide, and any other warning.
    pub notes: Vec<String>,
    list: List,
    /// For each item of the list, what it chooses and its caption.
    choices: Vec<(Choice, &'static str)>,
}

impl Menu {
    pub fn new(recorder: &Recorder, set: &'static ViewSet, activities: &Activities) -> Menu {
        let views = (1..).zip(set.menu);
        let views = views
            .map(|(number, it)| (Choice::View(number), number.to_string(), it.title, it.about));
        let others = OTHERS.into_iter().filter(|&(choice, ..)| {
            choice != Choice::Challenges || !activities.challenges.is_empty()
        });
        let others = others.map(|(choice, key, title, about)| (choice, key.into(), title, about));
        let (items, choices) = (views.chain(others))
            .map(|(choice, key, title, about)| {
                let title = title.to_string();
                (Item { key, title }, (choice, about))
            })
            .unzip();
        let faults = activities.faults.iter().filter_map(|it| it.lines().next());
        let mut notes = recorder.map.notes.clone();
        notes.extend(faults.map(String::from));
        Menu {
            title: recorder.title(&recorder.week.title),
            map: Timeline::new(Film::of_map("", &recorder.map)),
            map_name: String::new(),
            notes,
            list: List {
                items,
                split: set.menu.len(),
                selected: 0,
            },
            choices,
        }
    }

    /// The pointer starts on `last`.
    pub fn choose(&mut self, last: Choice, terminal: &mut Terminal) -> io::Result<Choice> {
        let at = self.choices.iter().position(|&(it, _)| it == last);
        self.list.selected = at.unwrap_or(0);
        loop {
            terminal.draw(self.screen(terminal))?;
            match terminal.input(None)? {
                Some(key) if key.leaves() => {
                    return Ok(Choice::Quit);
                }
                Some(input) if self.list.react(input) => {
                    return Ok(self.choices[self.list.selected].0);
                }
                _ => {}
            }
        }
    }

    fn screen(&self, terminal: &Terminal) -> Vec<Line> {
        let numbers = format!("1-{}", self.list.split);
        let (name, tiles) = (terminal::shorten(&self.map_name, 24), &self.map.tiles);
        let panel = Panel {
            title: self.title.clone(),
            status: Line::new().muted(&format!("{name} · {} by {}", tiles.rows, tiles.cols)),
            caption: Line::new().plain(self.choices[self.list.selected].1),
            keys: vec![
                (&numbers, "watch"),
                ("↑↓ enter", "choose"),
                ("e", "edit the map"),
                ("q", "quit"),
            ],
            ..Panel::default()
        };
        let window = panel.window(terminal);
        let mut below = vec![Line::new(); usize::from(!window.short)];
        below.extend(window.warnings(&self.notes));
        let body = self
            .list
            .with_map(&self.map, &window.less_rows(below.len()));
        panel.around([body, below].concat(), &window)
    }

    /// The menu for piped output, which has nothing that needs a screen.
    pub fn page(&self, window: &Window) -> Vec<Line> {
        let items = self.list.lines(false).into_iter().zip(&self.choices);
        let items = items.filter(|(_, (it, _))| !matches!(it, Choice::NewMap | Choice::Edit));
        [
            board::draw(&self.map.end(), CellText::Marks, window),
            window.warnings(&self.notes),
            vec![Line::new()],
            items.map(|(line, _)| line).collect(),
            vec![Line::new().plain("  q  Quit")],
        ]
        .concat()
    }
}
