//! Recognises a line that marks an answer, however it is spelled.

const OPENERS: [&str; 4] = ["//", "/*", "<!--", "#"];
const EDGES: &[&str] = &[
    "BEGIN",
    "BEGINS",
    "START",
    "STARTS",
    "END",
    "ENDS",
    "STOP",
    "REGION",
    "ENDREGION",
];
const FILLERS: &[&str] = &["OF", "THE", "MY", "MODEL", "REFERENCE", "SAMPLE"];
const SECRETS: &[&str] = &[
    "ANSWER",
    "ANSWERS",
    "ANS",
    "ANSER",
    "ANSEWR",
    "ANSWR",
    "ANWSER",
    "AWNSER",
    "SOLUTION",
    "SOLUTIONS",
    "SOLN",
    "SOL",
    "SECRET",
    "HIDDEN",
    "PRIVATE",
    "STRIP",
];

/// Whether the line has a comment such as `/* begin-solution */`, or is such words alone.
pub fn is_marker(line: &str) -> bool {
    let mut comments = OPENERS.iter().flat_map(|opener| {
        let starts = line.match_indices(opener).map(|(start, _)| start);
        let unquoted = starts.filter(|&start| !line[..start].ends_with(['"', '`', '/', '#']));
        unquoted.map(move |start| (*opener, &line[start + opener.len()..]))
    });
    comments.any(|(opener, comment)| is_marking_comment(opener, comment))
        || is_bare_marker(line.trim())
}

fn is_marking_comment(opener: &str, comment: &str) -> bool {
    let comment = comment.split("*/").next().unwrap_or_default();
    let text = comment.trim_start_matches(|sign: char| !sign.is_alphanumeric() && sign != '`');
    if let Some((phrase, rest)) = split_phrase(text) {
        // A checkpoint may call a function named `strip_ends`.
        if !phrase.contains(' ') && (rest.starts_with('(') || rest.starts_with("::")) {
            return false;
        }
        // A sentence may open with the same words, and then goes on.
        let rest = rest.trim_start();
        let goes_on = rest.starts_with(char::is_alphabetic) && !has_only(rest, "here");
        return is_capitals(phrase) || !goes_on;
    }
    let is_tag = |word: &&str| has_only(text, word) && comment.contains('<');
    let is_label = (has_only(text, "SOLUTION") || has_only(text, "ANSWER")) && is_capitals(text);
    let is_stub = text.starts_with("STUB:");
    // `ANSWER:` asks for one, and `#` also opens a heading.
    let is_prompt = text.starts_with("ANSWER:");
    opener != "#" && (SECRETS.iter().any(is_tag) || (is_label && !is_prompt) || is_stub)
}

/// Only in capitals, and with nothing that would make it code or prose.
fn is_bare_marker(line: &str) -> bool {
    let text = line.trim_matches([' ', '*', '-', '=', '<', '>', '[', ']', '%', '/', ';']);
    let is_all = |(phrase, rest): (&str, &str)| {
        rest.is_empty() && is_capitals(phrase) && !phrase.contains(['_', '.', ':', ','])
    };
    text.starts_with(char::is_uppercase) && split_phrase(text).is_some_and(is_all)
}

/// The opening words of `text` if they are an edge and a secret, in either order, and the rest.
fn split_phrase(text: &str) -> Option<(&str, &str)> {
    let orders = [(EDGES, SECRETS), (SECRETS, EDGES)];
    let rest = orders.iter().find_map(|(first, last)| {
        after_any(text, first).find_map(|mut rest| {
            while let Some(after_filler) = after_any(rest, FILLERS).next() {
                rest = after_filler;
            }
            after_any(rest, last).find(|rest| !rest.starts_with(char::is_alphabetic))
        })
    })?;
    Some(text.split_at(text.len() - rest.len()))
}

/// What follows each of the words that `text` opens with, in any case and after any separator.
fn after_any<'a>(text: &'a str, words: &'a [&str]) -> impl Iterator<Item = &'a str> {
    let text = text.trim_start_matches(|sign: char| sign.is_whitespace() || "_-:.".contains(sign));
    words.iter().filter_map(move |word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    })
}

fn has_only(text: &str, word: &str) -> bool {
    let text = text.trim_end_matches(|sign: char| !sign.is_alphanumeric());
    text.eq_ignore_ascii_case(word)
}

fn is_capitals(text: &str) -> bool {
    !text.contains(char::is_lowercase)
}
