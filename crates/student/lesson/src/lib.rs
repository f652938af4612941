//! Shows a week's lesson, its README.md, in the terminal or as web pages.
//!
//! The Markdown is read once into blocks, which `text` and `html` each draw in their own way.
//! The pages' figures replay films that `teacher generate` recorded, so they hold no solution.
//! The course supplies the scripts that play them.

mod card;
mod document;
mod formula;
mod highlight;
mod html;
mod pictures;
mod source;
mod text;

pub use html::{NO_SCRIPT, Page, figure_page, has_page, pages};
pub use pictures::{Picture, Pictures};
pub use text::{folded, highlighted};

use anyhow::{Context, Result};
use card::Card;
use course::{Course, Week};
use document::Block;
use source::{LESSON_FILE, Source};
use terminal::Line;

/// The file in a week's `checks/` folder that holds its figures.
pub const FIGURES_FILE: &str = "figures.json";
pub const FIGURES_VERSION: u32 = 1;

pub struct Lesson<'a> {
    week: &'a Week,
    blocks: Vec<Block>,
    /// One for each exercise that the lesson marks.
    cards: Vec<Card>,
}

impl<'a> Lesson<'a> {
    /// The week's README in `exercises/`, or the starter's copy if that has been deleted or emptied.
    pub fn read(course: &Course, week: &'a Week) -> Result<Lesson<'a>> {
        let source = Source::read(course, week)?;
        let path = source.folder.join(LESSON_FILE);
        let unusable = || format!("cannot show {}", path.display());
        let blocks = document::parse(&source.markdown).with_context(unusable)?;
        let mut cards: Vec<Card> = Vec::new();
        for block in document::flatten(&blocks) {
            if let Block::Card(id) = block
                && cards.iter().all(|card| card.marker != *id)
            {
                cards.push(Card::read(week, id).with_context(unusable)?);
            }
        }
        Ok(Lesson {
            week,
            blocks,
            cards,
        })
    }

    /// The lesson for a terminal. Without colour, punctuation marks its headings and its code.
    /// `grader` is what the reader types to run the grader.
    pub fn lines(&self, width: usize, color: bool, grader: &str) -> Vec<Line> {
        text::Renderer {
            week: &self.week.name,
            cards: &self.cards,
            color,
            grader,
        }
        .blocks(&self.blocks, width)
    }

    /// Among such `lines`, the first of the explanation that leads up to this exercise's card.
    pub fn row_of(&self, id: &str, width: usize, color: bool, grader: &str) -> Option<usize> {
        let card = self.cards.iter().find(|card| card.id == id)?;
        let is_its =
            |block: &&Block| matches!(block, Block::Card(marker) if *marker == card.marker);
        let holds_it = |block| {
            document::flatten(std::slice::from_ref(block))
                .iter()
                .any(is_its)
        };
        let before = &self.blocks[..self.blocks.iter().position(holds_it)?];
        let explanation_end = before
            .iter()
            .rposition(|block| !matches!(block, Block::Card(_)))
            .map_or(0, |last| last + 1);
        let first = (0..explanation_end).rev().find_map(|at| match before[at] {
            Block::Heading(..) => Some(at),
            Block::Card(_) => Some(at + 1),
            _ => None,
        });
        let renderer = text::Renderer {
            week: &self.week.name,
            cards: &self.cards,
            color,
            grader,
        };
        let above = renderer.blocks(&before[..first.unwrap_or(0)], width).len();
        Some(above + usize::from(above > 0))
    }

    fn card(&self, marker: &str) -> Option<&Card> {
        self.cards.iter().find(|card| card.marker == marker)
    }
}

/// The names in the `<!-- figure: NAME -->` lines of the starter's lesson, in order.
pub fn figure_names(week: &Week) -> Result<Vec<String>> {
    let blocks = document::parse(week.starter.file(LESSON_FILE).unwrap_or_default());
    let blocks = blocks.with_context(|| format!("cannot use the lesson of {}", week.name))?;
    Ok(document::figure_names(&blocks))
}
