//! Which way a piece of a lesson runs.
//!
//! A browser's `dir="auto"` goes by the first letter alone, so it would turn an Arabic sentence
//! that opens with "BFS" or with code the wrong way.

use crate::document::{Block, Span, all_spans};

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// Right to left if the first word is, or half of the words. `None` if there are no words.
    pub fn of<'a>(spans: impl IntoIterator<Item = &'a Span>) -> Option<Direction> {
        let prose = (spans.into_iter()).filter(|span| !span.code && span.formula.is_none());
        let words = prose.flat_map(|span| span.text.split_whitespace());
        let initials = words.filter_map(|word| word.chars().find(|letter| letter.is_alphabetic()));
        let leftward: Vec<bool> = initials.map(runs_leftward).collect();
        let count = leftward.iter().filter(|&&is_leftward| is_leftward).count();
        Some(if *leftward.first()? || 2 * count >= leftward.len() {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        })
    }

    pub fn of_blocks(blocks: &[Block]) -> Option<Direction> {
        Direction::of(all_spans(blocks))
    }

    /// For an element inside one that runs as `outer` does.
    pub fn attribute(self, outer: Direction) -> &'static str {
        match self {
            _ if self == outer => "",
            Direction::LeftToRight => " dir=\"ltr\"",
            Direction::RightToLeft => " dir=\"rtl\"",
        }
    }
}

/// Unicode keeps these ranges for Hebrew, Arabic, Thaana, Adlam and the like.
fn runs_leftward(letter: char) -> bool {
    matches!(
        letter,
        '\u{590}'..='\u{8ff}'
            | '\u{fb1d}'..='\u{fdff}'
            | '\u{fe70}'..='\u{feff}'
            | '\u{10800}'..='\u{10fff}'
            | '\u{1e800}'..='\u{1efff}'
    )
}
