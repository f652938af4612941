//! Each week's views. A week's `week.toml` names its set.

mod timing;
mod week05;
mod week06;
mod week07;
mod week08;
mod week09;

use crate::studio::Studio;
use crate::view::View;
use anyhow::{Context, Result, bail};
use course::Week;

/// A view, as the menu lists it.
pub struct Listing {
    /// At most 32 columns.
    pub title: &'static str,
    /// What to watch for, in at most 74 columns.
    pub about: &'static str,
    /// Runs the student's code, and makes a view of what it did.
    pub record: fn(&mut Studio) -> Result<Box<dyn View>>,
}

/// A week's views, in the order of their numbers.
#[derive(Clone, Copy)]
pub struct Set {
    pub views: &'static [Listing],
    /// The number of the view that shows the week's main search, which the editor reruns.
    pub main: usize,
}

impl Set {
    pub fn of(week: &Week) -> Result<Set> {
        let (views, main) = match week.views.as_deref() {
            Some("week05") => (week05::VIEWS, 1),
            Some("week06") => (week06::VIEWS, 3),
            Some("week07") => (week07::VIEWS, 2),
            Some("week08") => (week08::VIEWS, 2),
            Some("week09") => (week09::VIEWS, 2),
            Some(other) => bail!(
                "{} asks for the views {other:?}, which this grader does not have. In the course \
                 folder, `cargo run -p grader` builds one that may.",
                week.name
            ),
            None => bail!("{} has no views", week.label()),
        };
        Ok(Set { views, main })
    }

    pub fn view(&self, number: usize) -> Result<&'static Listing> {
        let listing = self.views.get(number.wrapping_sub(1));
        listing.with_context(|| {
            format!(
                "there is no view {number}; choose 1 to {}",
                self.views.len()
            )
        })
    }
}
