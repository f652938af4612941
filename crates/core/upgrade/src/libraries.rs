//! Names the search course's libraries and maps in its course.toml. The old tools had them built in.

use anyhow::Result;
use course::{Outline, normalise, parse_toml};
use handout::Files;
use toml::Table;

const TABLES: &str = r#"
# The crates that the grader compiles for this course. Each may use those before it.
[libraries]
for_exercises = ["crates/maze"]
for_checks = ["crates/maps/scenes", "crates/maps/kit"]
# What every week's lib.rs takes from them. Each week then depends on the crate that is named.
prelude = ["maze::{CameFrom, Cell, Costs, Grid}"]

# How a week gets the files in checks/maps/ that its week.toml lists.
[maps]
constructor = "maze::Grid::from_rows"
method_to_show = "rows"
first_file = "map.txt"
folder = "mazes"
"#;

/// `files` are those of a course that has maps.
pub fn add(files: &mut Files) -> Result<()> {
    let bytes = files.entry(Outline::PATH.to_owned()).or_default();
    let text = normalise(bytes);
    let outline: Table = parse_toml(Outline::PATH.as_ref(), &text)?;
    if !outline.contains_key("libraries") {
        *bytes = (text + TABLES).into();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_outline_gains_the_libraries_of_todays_once() {
        let mut files = Files::from([(Outline::PATH.to_owned(), "title = 'Mine'".into())]);
        add(&mut files).unwrap();
        add(&mut files).unwrap();
        let found: Table = normalise(&files[Outline::PATH]).parse().unwrap();
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
        let todays: Table = course::read_toml(&root.join(Outline::PATH)).unwrap();
        assert_eq!(found["libraries"], todays["libraries"]);
        assert_eq!(found["maps"], todays["maps"]);
        assert_eq!(found["title"].as_str(), Some("Mine"));
    }
}
