//! The numbers that a film yields, named as in `bfs.taken`, and sentences that quote them.

use crate::film::{Change, Paint};
use crate::timeline::Timeline;
use serde::Deserialize;
use terminal::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Taken,
    OffPath,
    Path,
    Steps,
    Cost,
    Largest,
    Groups,
    Open,
    Terrain,
}

const MEASURES: [(&str, Measure); 9] = [
    ("taken", Measure::Taken),
    ("off_path", Measure::OffPath),
    ("path", Measure::Path),
    ("steps", Measure::Steps),
    ("cost", Measure::Cost),
    ("largest", Measure::Largest),
    ("groups", Measure::Groups),
    ("open", Measure::Open),
    ("terrain", Measure::Terrain),
];

impl Measure {
    /// `None` if it is of a route, and the film has none.
    pub fn of(self, timeline: &Timeline) -> Option<u64> {
        let (film, end) = (&timeline.film, timeline.end());
        let price = |tile: char| {
            let listed = film.prices.iter().find(|&&(priced, _)| priced == tile);
            listed.map_or(1, |&(_, price)| u64::from(price))
        };
        let highest = |part: fn(&Paint) -> Option<u32>| {
            let parts = film.changes.iter().filter_map(|change| match change {
                Change::Paint(paint) => part(paint),
                _ => None,
            });
            parts.max().map(u64::from)
        };
        let entered = end.path().get(1..);
        Some(match self {
            Measure::Taken => end.counts.taken as u64,
            Measure::OffPath => {
                let on_path = entered?.len() + 1;
                end.counts.taken.saturating_sub(on_path) as u64
            }
            Measure::Path => end.path().len() as u64,
            Measure::Steps => entered?.len() as u64,
            Measure::Cost => {
                let tiles = entered?.iter().filter_map(|&cell| timeline.tiles.get(cell));
                tiles.map(price).sum()
            }
            Measure::Largest => highest(|paint| paint.number).unwrap_or(0),
            Measure::Groups => highest(|paint| paint.group).map_or(0, |last| last + 1),
            Measure::Open => timeline.open as u64,
            Measure::Terrain => {
                let tiles = film.map.iter().flat_map(|row| row.chars());
                tiles.filter(|&tile| price(tile) > 1).count() as u64
            }
        })
    }
}

/// One measure of one view's film.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Figure {
    pub view: String,
    pub measure: Measure,
}

impl Figure {
    pub fn parse(text: &str) -> Result<Figure, String> {
        let Some((view, name)) = text.trim().split_once('.') else {
            return Err(format!(
                "{:?} is not a figure. Write a view's name and a measure, as in bfs.taken.",
                text.trim()
            ));
        };
        let Some(&(_, measure)) = MEASURES.iter().find(|(known, _)| *known == name) else {
            let names = MEASURES.map(|(name, _)| name);
            return Err(format!(
                "there is no measure named {name:?}.{} The measures are {}.",
                course::suggest(name, &names),
                names.join(", ")
            ));
        };
        let view = view.to_string();
        Ok(Figure { view, measure })
    }
}

/// Words with figures in braces: `BFS takes {bfs.taken} cells.`
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Sentence {
    /// Each figure, after the words that lead to it.
    parts: Vec<(String, Figure)>,
    ending: String,
}

impl TryFrom<String> for Sentence {
    type Error = String;

    fn try_from(text: String) -> Result<Sentence, String> {
        let (mut parts, mut rest) = (Vec::new(), text.trim());
        while let Some((words, after)) = rest.split_once('{') {
            let closed = after.split_once('}');
            let (figure, after) = closed.ok_or("a { is not closed. Write {bfs.taken}.")?;
            parts.push((words.to_string(), Figure::parse(figure)?));
            rest = after;
        }
        if parts.is_empty() {
            return Err("`says` quotes no figure. Put one in braces, as in {bfs.taken}.".into());
        }
        let ending = rest.to_string();
        Ok(Sentence { parts, ending })
    }
}

impl Sentence {
    pub(super) fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.parts.iter().map(|(_, figure)| figure)
    }

    pub(super) fn filled(&self, value: &dyn Fn(&Figure) -> u64) -> String {
        let parts = self.parts.iter();
        let parts = parts.map(|(words, figure)| format!("{words}{}", grouped(value(figure))));
        parts.chain([self.ending.clone()]).collect()
    }
}
