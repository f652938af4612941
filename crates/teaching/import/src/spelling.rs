//! Spells a source's names and texts as a course must have them.

/// Leaves room for a suffix.
const MAX_NAME_BYTES: usize = 32;

/// A TOML string. JSON's escapes are TOML's too, but for one that it leaves out.
pub fn quoted(text: &str) -> String {
    let json = serde_json::Value::from(text).to_string();
    json.replace('\x7f', "\\u007f")
}

/// A name that a week or an exercise may have. `kind` opens one that would not start with a letter.
pub fn identifier(name: &str, kind: &str) -> String {
    let lowered = name.to_ascii_lowercase();
    let words = lowered.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if words
        .first()
        .is_none_or(|word| word.starts_with(char::is_numeric))
    {
        words.insert(0, kind);
    }
    // The end of a long name mostly tells it from its neighbours.
    while words.len() > 2 && words.join("_").len() > MAX_NAME_BYTES {
        words.remove(1);
    }
    let mut name = words.join("_");
    name.truncate(MAX_NAME_BYTES);
    name.trim_end_matches('_').to_string()
}

/// "Move semantics" for `move_semantics`.
pub fn title_from(name: &str) -> String {
    let words = name.split(|letter: char| "-_".contains(letter) || letter.is_control());
    let words = words.collect::<Vec<_>>().join(" ");
    let mut letters = words.trim().chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_an_identifier() {
        for (name, expected) in [
            ("Two-Fer", "two_fer"),
            (
                "basics: how to hold a value in a mutable variable",
                "basics_in_a_mutable_variable",
            ),
            ("2048", "week_2048"),
            ("../é", "week"),
        ] {
            assert_eq!(identifier(name, "week"), expected);
        }
    }

    #[test]
    fn any_text_stays_text_in_toml() {
        let text = "a\"\"\"\n'''\\ \x1b\x7f\u{2028} é";
        let table: toml::Table = toml::from_str(&format!("key = {}", quoted(text))).unwrap();
        assert_eq!(table["key"].as_str(), Some(text));
    }
}
