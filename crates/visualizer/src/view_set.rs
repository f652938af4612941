//! What a week's `views/mod.rs` declares: its menu, and what `solve` and the lesson take from it.

use crate::film::Film;
use crate::recorder::Recorder;
use crate::search::Search;
use crate::setting::Setting;
use crate::view::View;
use anyhow::{Context, Result};

/// A week's views. Give the fields that it has, and then `..ViewSet::EMPTY`.
pub struct ViewSet {
    /// In the order of their numbers.
    pub menu: &'static [ViewEntry],
    /// The name of the view that shows the week's main search, which the editor reruns.
    pub main: &'static str,
    /// Whether its searches pay for tiles, so that a new map should have terrain.
    pub has_prices: bool,
    pub settings: &'static [Setting],
    pub algorithms: &'static [Algorithm],
    pub benchmark: Option<Benchmark>,
    /// The text of its figures.toml, which only `teacher generate` parses.
    pub figures: &'static str,
    pub diagrams: &'static [Diagram],
}

/// A view, as the menu lists it.
pub struct ViewEntry {
    /// How figures and [`ViewSet::main`] refer to it.
    pub name: &'static str,
    /// At most 32 columns.
    pub title: &'static str,
    /// What to watch for, in at most 74 columns.
    pub about: &'static str,
    /// Runs the student's code, and makes a view of what it did.
    pub record: fn(&mut Recorder) -> Result<Box<dyn View>>,
}

/// A search that `grader solve --algorithm` can run.
pub struct Algorithm {
    pub name: &'static str,
    pub help: &'static str,
    pub run: fn(&mut Recorder) -> Result<Search>,
}

/// What `grader solve --scen` runs.
pub struct Benchmark {
    /// The name of an exercise that finds a route's length.
    pub exercise: &'static str,
    /// The view bridge's call for it: from a grid and `Vec<(Cell, Cell)>` to `Vec<Option<f64>>`.
    pub call: &'static str,
    pub help: &'static str,
}

/// A film for a lesson's figure that no view plays.
pub struct Diagram {
    pub name: &'static str,
    /// How a page draws it: `map`, `graph` or `line`.
    pub scene: &'static str,
    pub record: fn(&mut Recorder) -> Result<Film>,
}

impl ViewSet {
    pub const EMPTY: ViewSet = ViewSet {
        menu: &[],
        main: "",
        has_prices: false,
        settings: &[],
        algorithms: &[],
        benchmark: None,
        figures: "",
        diagrams: &[],
    };

    /// The view with this number in the menu, from 1.
    pub fn numbered(&self, number: usize) -> Result<&'static ViewEntry> {
        let count = self.menu.len();
        let entry = self.menu.get(number.wrapping_sub(1));
        entry.with_context(|| format!("there is no view {number}; choose 1 to {count}"))
    }

    pub(crate) fn settings_of(&self, entry: &ViewEntry) -> impl Iterator<Item = &'static Setting> {
        self.settings.iter().filter(|it| it.view == entry.name)
    }

    /// The number in the menu of the view with this name.
    pub(crate) fn number_of(&self, name: &str) -> Option<usize> {
        Some(1 + self.menu.iter().position(|entry| entry.name == name)?)
    }

    pub fn named(&self, name: &str) -> Result<&'static ViewEntry> {
        let entry = self.menu.iter().find(|entry| entry.name == name);
        entry.with_context(|| {
            let names: Vec<_> = self.menu.iter().map(|entry| entry.name).collect();
            let names = names.join(", ");
            format!("there is no view named {name:?}. The views are {names}.")
        })
    }
}
