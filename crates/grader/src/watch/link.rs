//! Makes the paths on the screen clickable.

use std::path::Path;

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
    let path = terminal::slashed(path);
    let mut url = "file:///".to_string();
    for byte in path.trim_start_matches('/').bytes() {
        if byte.is_ascii_alphanumeric() || b"/:._-".contains(&byte) {
            url.push(char::from(byte))
        } else {
            url += &format!("%{byte:02X}")
        }
    }
    url
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_leaves_out_the_line_number_and_escapes_the_folder() {
        assert_eq!(
            link("at exercises/a.rs:7", Path::new("/my \x1bé"), "exercises/"),
            "at \x1b]8;;file:///my%20%1B%C3%A9/exercises/a.rs\x1b\\exercises/a.rs\x1b]8;;\x1b\\:7"
        );
    }
}
