//! Cuts two long values down to the part around their first difference.

use harness::value::Value;
use terminal::{counted, grouped};

const GAP: &str = ", ";

/// Each has about `room` characters, and its size if anything is left out.
pub fn around_difference([expected, actual]: [&str; 2], room: usize) -> [String; 2] {
    if expected.chars().count().max(actual.chars().count()) <= room {
        return [expected, actual].map(str::to_string);
    }
    let pairs = expected.char_indices().zip(actual.chars());
    let shared = pairs
        .take_while(|((_, right), yours)| right == yours)
        .last();
    let shared = shared.map_or(0, |((start, letter), _)| start + letter.len_utf8());
    let before = expected[..shared].char_indices().rev().nth(room / 4);
    let start = before.map_or(0, |(start, _)| {
        let outermost = gaps(&expected[start..shared]).min_by_key(|&(_, depth)| depth);
        start + outermost.map_or(0, |(gap, _)| gap + GAP.len())
    });
    let values = [expected, actual].map(Value::parse);
    let sizes = sizes(&values[0], &values[1]);
    [(expected, 0), (actual, 1)].map(|(text, side)| {
        let size = match &sizes {
            Some((lengths, noun, first)) if start > 0 => format!(
                "{}, alike before {noun} {}",
                counted(lengths[side], noun),
                grouped(*first as u64 + 1)
            ),
            Some((lengths, noun, _)) => counted(lengths[side], noun),
            None if start > 0 => format!(
                "{}, alike before character {}",
                counted(text.chars().count(), "character"),
                grouped(text[..shared].chars().count() as u64 + 1)
            ),
            None => counted(text.chars().count(), "character"),
        };
        let (opening, rest) = (if start > 0 { "… " } else { "" }, &text[start..]);
        let kept = room.saturating_sub(size.len() + 8).max(room / 2);
        match rest.char_indices().nth(kept) {
            Some((end, _)) => {
                let later = gaps(&rest[..end]).filter(|&(gap, _)| start + gap > shared);
                let end = later
                    .max_by_key(|&(_, depth)| -depth)
                    .map_or(end, |(gap, _)| gap);
                format!("{opening}{} … ({size})", &rest[..end])
            }
            None if start > 0 => format!("{opening}{rest} ({size})"),
            None => rest.to_string(),
        }
    })
}

/// The offset of each gap between items, and how deep in brackets it is, counted from the start.
fn gaps(text: &str) -> impl Iterator<Item = (usize, isize)> {
    let mut depth = 0;
    text.char_indices().filter_map(move |(offset, letter)| {
        depth += isize::from("([{".contains(letter)) - isize::from(")]}".contains(letter));
        text[offset..].starts_with(GAP).then_some((offset, depth))
    })
}

/// Of the outermost collections or texts that differ: their lengths, what they are made of, and the
/// index of the first difference.
fn sizes(expected: &Value, actual: &Value) -> Option<([usize; 2], &'static str, usize)> {
    fn of<T: PartialEq>(
        right: &[T],
        yours: &[T],
        noun: &'static str,
    ) -> ([usize; 2], &'static str, usize) {
        let alike = right
            .iter()
            .zip(yours)
            .take_while(|(right, yours)| right == yours);
        ([right.len(), yours.len()], noun, alike.count())
    }
    match (expected, actual) {
        (Value::List(right), Value::List(yours)) | (Value::Set(right), Value::Set(yours)) => {
            Some(of(right, yours, "item"))
        }
        (Value::Map(right), Value::Map(yours)) => Some(of(right, yours, "key")),
        (Value::Text(right), Value::Text(yours)) => Some(of(
            &Vec::from_iter(right.chars()),
            &Vec::from_iter(yours.chars()),
            "character",
        )),
        _ => {
            let mut parts = expected.parts_beside(actual).into_iter();
            let (expected, actual) = parts.find(|(right, yours)| right != yours)?;
            sizes(expected, actual)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_difference_is_shown_wherever_it_is() {
        let right = Vec::from_iter(1000..1300);
        for index in [0, 1, 7, 150, 299] {
            let mut wrong = right.clone();
            wrong[index] = -77;
            let texts = [&right, &wrong].map(|list| format!("Some({list:?})"));
            let [expected, actual] = around_difference([&texts[0], &texts[1]], 130);
            assert!(expected.contains(&right[index].to_string()), "{expected}");
            assert!(
                actual.contains("-77") && actual.contains("(300 items"),
                "{actual}"
            );
            assert!(
                index < 100 || actual.contains(&format!("item {}", index + 1)),
                "{actual}"
            );
            assert!(actual.chars().count() <= 130, "{actual}");
        }
    }

    #[test]
    fn no_pair_is_cut_in_two() {
        let right = Vec::from_iter((0..90).map(|number| (number, number * 7)));
        let texts = [&right[..], &right[..50]].map(|list| format!("{list:?}"));
        for room in 100..140 {
            for text in around_difference([&texts[0], &texts[1]], room) {
                assert_eq!(
                    text.matches('(').count(),
                    text.matches(')').count(),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn a_short_value_stays_whole_and_any_text_can_be_cut() {
        assert_eq!(around_difference(["[1]", "[2]"], 130), ["[1]", "[2]"]);
        let long = "é".repeat(500);
        let [_, actual] = around_difference([&long, &format!("{long}!")], 60);
        assert!(actual.contains("é! (501 characters"), "{actual}");
        assert_eq!(around_difference([&long, ""], 60)[1], "");
    }
}
