//! What a week of the search course gets beyond any other: the `maze` crate, and its maps.

use anyhow::{Result, ensure};
use course::{Course, Layout, VISUALIZER_FOLDER, Week, read_text};
use std::collections::BTreeMap;

pub const MODULE: &str = "src/maps.rs";
/// For the week's Cargo.toml.
pub const DEPENDENCY: &str = "maze = { path = \"../../crates/maze\" }\n";
/// For the week's lib.rs.
pub const EXPORTS: &str = "maze::{CameFrom, Cell, Costs, Grid}";

pub fn uses_maze(course: &Course, week: &Week) -> bool {
    course.has_visualizer() && week.layout == Layout::Modules
}

/// For the scratch program.
pub fn example_call(week: &Week) -> Option<String> {
    week.maps.first().map(|map| format!("{map}().rows()"))
}

/// Each file's text, by its path in the week. `mark` says that a file is generated.
pub fn files(course: &Course, week: &Week, mark: &str) -> Result<BTreeMap<String, String>> {
    let map = |name: &String| {
        ensure!(Week::is_valid_name(name), "{name:?} cannot be a map's name");
        read_text(
            &course
                .root()
                .join(format!("{VISUALIZER_FOLDER}/{name}.txt")),
        )
    };
    let mut files = BTreeMap::new();
    if let Some(first) = week.maps.first() {
        let mut code =
            format!("//! The maps that the checkpoints use. {mark}\n\nuse maze::Grid;\n");
        for name in &week.maps {
            code += &map_function(name, &map(name)?);
        }
        files.insert(MODULE.to_string(), code);
        files.insert("map.txt".to_string(), map(first)?);
    }
    for name in &week.map_files {
        files.insert(format!("mazes/{name}.txt"), map(name)?);
    }
    Ok(files)
}

fn map_function(name: &str, map: &str) -> String {
    let rows: String = map
        .lines()
        .map(|row| format!("        {row:?},\n"))
        .collect();
    format!(
        "\n#[rustfmt::skip]\npub fn {name}() -> Grid {{\n    Grid::from_rows(&[\n{rows}    ])\n}}\n"
    )
}
