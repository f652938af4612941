//! Fits coloured text to the rows of a screen, and makes the paths in it clickable.

use std::path::Path;

const PLAIN: &str = "\x1b[0m";
const CONTINUATION: &str = "      ";

/// Breaks lines that are too long, at a space if there is one, so that a call can still be pasted.
pub fn fold(text: &str, width: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for line in text.lines() {
        let mut rest = line.to_string();
        while let Some((end, colour)) = break_in(&rest, width.max(2 * CONTINUATION.len())) {
            let close = if colour.is_empty() { "" } else { PLAIN };
            rows.push(format!("{}{close}", &rest[..end]));
            rest = format!("{CONTINUATION}{colour}{}", &rest[end..]);
        }
        rows.push(rest);
    }
    rows
}

/// Where a line must break, and the colour code in force there.
fn break_in(line: &str, width: usize) -> Option<(usize, &str)> {
    let (mut column, mut colour, mut code_start, mut after_space) = (0, "", None, None);
    for (at, character) in line.char_indices() {
        match (code_start, character) {
            (None, '\x1b') => code_start = Some(at),
            (Some(start), 'm') => {
                colour = Some(&line[start..=at])
                    .filter(|&code| code != PLAIN)
                    .unwrap_or("");
                code_start = None;
            }
            (Some(_), _) => {}
            (None, _) if column == width => return after_space.or(Some((at, colour))),
            (None, _) => {
                column += 1;
                if character == ' ' && column > CONTINUATION.len() {
                    after_space = Some((at + 1, colour));
                }
            }
        }
    }
    None
}

/// Turns the first path in the row that starts with `folder` into a link (OSC 8).
pub fn link(row: &str, root: &Path, folder: &str) -> String {
    let Some(start) = row.find(folder) else {
        return row.to_string();
    };
    let (before, rest) = row.split_at(start);
    let is_in_path = |c: char| c.is_ascii_alphanumeric() || "/_.-".contains(c);
    let path = rest
        .split(|c| !is_in_path(c))
        .next()
        .unwrap_or_default()
        .trim_end_matches('.');
    let (url, after) = (file_url(&root.join(path)), &rest[path.len()..]);
    format!("{before}\x1b]8;;{url}\x1b\\{path}\x1b]8;;\x1b\\{after}")
}

fn file_url(path: &Path) -> String {
    let path = path
        .to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/");
    let mut url = "file:///".to_string();
    for byte in path.trim_start_matches('/').bytes() {
        match byte.is_ascii_alphanumeric() || b"/:._-".contains(&byte) {
            true => url.push(char::from(byte)),
            false => url += &format!("%{byte:02X}"),
        }
    }
    url
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_call_breaks_between_its_arguments_and_keeps_its_colour() {
        let rows = fold("\x1b[35mcall(\"S..\", \"..G\")\x1b[0m", 16);
        assert_eq!(
            rows,
            [
                "\x1b[35mcall(\"S..\", \x1b[0m",
                "      \x1b[35m\"..G\")\x1b[0m"
            ]
        );
    }

    #[test]
    fn folding_loses_nothing_and_overflows_no_row() {
        let line = format!("  é {} a b{}c", "x".repeat(50), " ".repeat(30));
        for width in 12..100 {
            let rows = fold(&line, width);
            assert!(rows.iter().all(|row| row.chars().count() <= width));
            assert_eq!(rows.concat().replace(' ', ""), line.replace(' ', ""));
        }
    }

    #[test]
    fn a_link_leaves_out_the_line_number_and_escapes_the_folder() {
        assert_eq!(
            link("at exercises/a.rs:7", Path::new("/my \x1bé"), "exercises/"),
            "at \x1b]8;;file:///my%20%1B%C3%A9/exercises/a.rs\x1b\\exercises/a.rs\x1b]8;;\x1b\\:7"
        );
    }
}
