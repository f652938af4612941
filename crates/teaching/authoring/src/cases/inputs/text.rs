//! Variants of a text that is parsed: it is split into numbers, words and separators, and one piece
//! is changed.

use super::pools::Pools;
use harness::Rng;
use std::collections::BTreeSet;
use std::ops::Range;

/// Whether it looks like something to parse, and not like one word.
pub fn has_pieces(text: &str) -> bool {
    pieces(text).len() > 1 || text.starts_with(|first: char| first.is_ascii_digit())
}

/// The text with each change of each piece, with that piece again at either end, and cut there.
pub fn variants(text: &str, pools: &Pools) -> Vec<String> {
    let (pieces, mut variants) = (pieces(text), Vec::new());
    for (index, piece) in pieces.iter().enumerate() {
        let (before, after) = (pieces[..index].concat(), pieces[index + 1..].concat());
        let changed = replacements(piece, pools).into_iter();
        variants.extend(changed.map(|new| format!("{before}{new}{after}")));
        let separators = pieces
            .iter()
            .filter(|other| other.starts_with(|first| kind_of(first) == ','));
        variants.extend(separators.map(|separator| format!("{before}{separator}")));
        variants.extend([
            format!("{text}{piece}"),
            format!("{piece}{text}"),
            format!("{text}{piece}{after}"),
            before,
            after,
        ]);
    }
    variants
}

/// The text with each two neighbouring letters swapped.
pub fn swaps(text: &str) -> Vec<String> {
    let letters = Vec::from_iter(text.chars());
    let swapped = (1..letters.len()).map(|second| {
        let mut letters = letters.clone();
        letters.swap(second - 1, second);
        String::from_iter(letters)
    });
    swapped.collect()
}

/// The text with each of the letters in each place.
pub fn with_each_letter(text: &str, letters: &BTreeSet<char>) -> Vec<String> {
    let variants = text.char_indices().flat_map(|(place, old)| {
        let (before, after) = (&text[..place], &text[place + old.len_utf8()..]);
        letters
            .iter()
            .map(move |new| format!("{before}{new}{after}"))
    });
    variants.collect()
}

pub fn with_other_digits(text: &str, rng: &mut Rng) -> String {
    let other = |letter: char| match letter {
        '0'..='9' => char::from(rng.u8(b'0'..=b'9')),
        _ => letter,
    };
    text.chars().map(other).collect()
}

/// Each beginning of one text with each end of the other, so that what they show comes together.
pub fn splices(one: &str, other: &str) -> Vec<String> {
    let (one, other) = (pieces(one), pieces(other));
    let cuts = (1..=one.len()).flat_map(|end| (0..other.len()).map(move |start| (end, start)));
    Vec::from_iter(cuts.map(|(end, start)| one[..end].concat() + &other[start..].concat()))
}

/// The text with one piece changed, or with some pieces repeated, moved or left out.
pub fn changed(text: &str, pools: &Pools, rng: &mut Rng) -> String {
    let mut pieces: Vec<String> = pieces(text).into_iter().map(String::from).collect();
    let Some(index) = rng.choice(0..pieces.len()) else {
        return String::new();
    };
    let end = (index + 2 * rng.usize(1..4)).min(pieces.len());
    let kind = pieces[index].chars().next().map(kind_of);
    let alike =
        (0..pieces.len()).filter(|&other| pieces[other].chars().next().map(kind_of) == kind);
    let other = rng.choice(alike).unwrap_or(index);
    match rng.u8(..10) {
        0 => drop(pieces.drain(index..end)),
        1 | 2 => drop(pieces.splice(other..other, pieces[index..end].to_vec())),
        3 => pieces.swap(index, other),
        4 => pieces[index] = pieces[other].clone(),
        5 | 6 if kind == Some('0') => pieces[index] = rng.u8(..12).to_string(),
        _ => {
            pieces[index] = rng
                .choice(replacements(&pieces[index], pools))
                .unwrap_or_default()
        }
    }
    pieces.concat()
}

/// A text of the same form, perhaps joined to `other`, with small numbers or the solution's limits.
pub fn reworded(text: &str, other: &str, pools: &Pools, rng: &mut Rng) -> String {
    let separator = text
        .find([',', ';', '\n', ' '])
        .map_or("", |start| &text[start..=start]);
    let text = match rng.u8(..6) {
        0 | 1 => changed(text, pools, rng),
        2 => format!("{text}{separator}{other}"),
        3 => reassembled(&[text, other], pools, rng),
        _ => text.to_string(),
    };
    let (most, has_limits, is_padded) = (rng.u8(2..10), rng.bool(), is_padded(&text));
    // Some rules are met only where two numbers are at the same limit.
    let shared = rng
        .choice(pools.limits.iter().copied())
        .filter(|_| rng.u8(..3) == 0);
    let is_operator = |piece: &&str| piece.len() == 1 && piece.contains(['+', '-', '*', '/', '%']);
    let operators = Vec::from_iter(pools.words.iter().map(String::as_str).filter(is_operator));
    let (has_signs, mut previous) = (pools.parses_signs && rng.u8(..3) == 0, " ");
    let pieces = pieces(&text).into_iter().map(|piece| {
        let may_have_sign = has_signs && std::mem::replace(&mut previous, piece) == " ";
        let width = if is_padded { piece.len() } else { 0 };
        let limits = pools
            .limits
            .iter()
            .copied()
            .filter(|limit| !is_padded || limit.to_string().len() <= width);
        match piece.chars().next().map(kind_of) {
            Some('0') if has_limits => {
                format!("{:0width$}", shared.or(rng.choice(limits)).unwrap_or(0))
            }
            Some('0') if may_have_sign && rng.bool() => format!("-{}", rng.u8(1..=most)),
            Some('0') => format!("{:0width$}", rng.u8(..=most)),
            _ if operators.contains(&piece) && rng.bool() => {
                operators[rng.usize(..operators.len())].to_string()
            }
            _ => piece.to_string(),
        }
    });
    pieces.collect()
}

/// A few of the texts' fields and of the solution's words, in any order and with repeats.
fn reassembled(texts: &[&str], pools: &Pools, rng: &mut Rng) -> String {
    let marks = texts.concat().replace(char::is_alphanumeric, "");
    let separator = rng.choice(Vec::from_iter(marks.chars())).unwrap_or(' ');
    let fields = texts.iter().flat_map(|text| text.split(separator));
    let words = pools.words.iter().map(String::as_str);
    let known = Vec::from_iter(fields.chain(words.filter(|word| !word.contains(separator))));
    let few = [(); 3].map(|()| rng.choice(&known).copied().unwrap_or_default());
    let parts = (0..rng.usize(2..7)).map(|_| few[rng.usize(..few.len())]);
    Vec::from_iter(parts).join(&separator.to_string())
}

/// Where each number in the text is, and the width to which it is padded. One that stands alone and
/// has four or six digits may be several, as in a time.
pub fn numbers(text: &str) -> Vec<(Range<usize>, usize)> {
    let (is_padded, mut numbers, mut end) = (is_padded(text), Vec::new(), 0);
    for piece in pieces(text) {
        let range = end..end + piece.len();
        end = range.end;
        if piece.starts_with(|first| kind_of(first) == '0') {
            numbers.push((range, if is_padded { piece.len() } else { 0 }));
        }
    }
    if let [(only, _)] = &numbers[..]
        && [4, 6].contains(&only.len())
    {
        return Vec::from_iter(only.clone().step_by(2).map(|start| (start..start + 2, 2)));
    }
    numbers
}

/// Whether its numbers seem to have fixed widths, as those of a date do.
fn is_padded(text: &str) -> bool {
    let numbers = Vec::from_iter(
        pieces(text)
            .into_iter()
            .filter(|piece| piece.starts_with(|first| kind_of(first) == '0')),
    );
    numbers.iter().all(|number| number.len() > 1)
        && (numbers.len() > 2 || numbers.iter().any(|number| number.starts_with('0')))
}

/// The text with each number as `0` and each word as `a`.
pub fn outline(text: &str) -> Vec<char> {
    let firsts = pieces(text)
        .into_iter()
        .filter_map(|piece| piece.chars().next());
    let kind = |first| match kind_of(first) {
        ',' => first,
        kind => kind,
    };
    firsts.map(kind).collect()
}

fn kind_of(letter: char) -> char {
    match letter {
        '0'..='9' => '0',
        _ if letter.is_alphabetic() => 'a',
        _ => ',',
    }
}

/// A separator is one character.
fn pieces(text: &str) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let end = match kind_of(first) {
            ',' => first.len_utf8(),
            kind => rest
                .find(|letter| kind_of(letter) != kind)
                .unwrap_or(rest.len()),
        };
        pieces.push(&rest[..end]);
        rest = &rest[end..];
    }
    pieces
}

fn replacements(piece: &str, pools: &Pools) -> Vec<String> {
    let kind = piece.chars().next().map_or(',', kind_of);
    let mut all = vec![
        String::new(),
        format!(" {piece}"),
        format!("{piece} "),
        piece.repeat(2),
    ];
    let known = pools
        .words
        .iter()
        .flat_map(|word| pieces(word))
        .map(String::from);
    let known = known.chain(pools.letters.iter().map(char::to_string));
    let alike = known.filter(|other| other.starts_with(|first| kind_of(first) == kind));
    match kind {
        '0' => {
            all.extend(
                pools
                    .limits
                    .iter()
                    .chain(&[0, 1, 9, 10, 100, 256, 1000])
                    .map(i128::to_string),
            );
            all.extend(["1", "12", "123"].map(|more| format!("{piece}{more}")));
            let lengths = pools
                .limits
                .iter()
                .filter(|length| (4..=20).contains(*length));
            all.extend(lengths.map(|&length| "1".repeat(length as usize)));
            let foreign = pools.marks.iter().filter(|mark| !mark.is_ascii());
            all.extend(foreign.map(char::to_string));
            let width = piece.len();
            all.push(format!("+{}", &piece[1..]));
            // In any base, these have just too many digits, or only seem to.
            for zeros in [8, 16, 32, 64].map(|count| "0".repeat(count)) {
                all.extend([format!("1{zeros}"), format!("{zeros}1")]);
            }
            all.extend(
                pools
                    .limits
                    .iter()
                    .chain(&[0, 1])
                    .map(|limit| format!("{limit:0width$}")),
            );
            all.extend(["0", "+", "-"].map(|opening| format!("{opening}{piece}")));
            all.extend([
                format!("{piece}x"),
                "x".into(),
                "é".into(),
                piece[1..].into(),
            ]);
        }
        'a' => {
            all.extend(alike);
            all.extend([
                piece.to_uppercase(),
                piece.to_lowercase(),
                format!("{piece}z"),
                format!("{piece}Z"),
            ]);
            all.extend(["7", "0", "é", "z"].map(String::from));
        }
        _ => all.extend(alike),
    }
    all.sort();
    all.dedup();
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::contract::Contract;

    #[test]
    fn each_piece_meets_the_solutions_limits_a_sign_a_space_and_nothing() {
        let pools = Pools::new(&[], "h > 23 || m > 59", &Contract::of(""));
        let variants = variants("12:30", &pools);
        for text in ["24:30", "12:60", "+12:30", "12: 30", "1230", ":30"] {
            assert!(variants.contains(&text.to_string()), "{text}");
        }
    }
}
