//! The files that a week gets for the maps that it lists, in the form that course.toml gives.

use anyhow::{Result, bail, ensure};
use course::{Course, Outline, VISUALIZER_FOLDER, Week, read_text};
use std::collections::BTreeMap;

pub const MODULE: &str = "src/maps.rs";

/// For the scratch program.
pub fn example_call(course: &Course, week: &Week) -> Option<String> {
    let (form, first) = (course.outline().maps.as_ref()?, week.maps.first()?);
    Some(format!("{first}().{}()", form.method_to_show))
}

pub fn read(course: &Course, name: &str) -> Result<String> {
    ensure!(Week::is_valid_name(name), "{name:?} cannot be a map's name");
    let folder = course.root().join(VISUALIZER_FOLDER);
    read_text(&folder.join(format!("{name}.txt")))
}

/// Each file's text, by its path in the week. `mark` says that a file is generated.
pub fn files(course: &Course, week: &Week, mark: &str) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    if week.maps.is_empty() && week.map_files.is_empty() {
        return Ok(files);
    }
    let Some(form) = &course.outline().maps else {
        bail!(
            "{} lists maps, but {} does not say how to read one. Add a [maps] table there, as \
             docs/author/checkers.md shows.",
            week.name,
            Outline::PATH
        );
    };
    if let Some(first) = week.maps.first() {
        let (path, function) = form.constructor.rsplit_once("::").unwrap_or_default();
        let (_, kind) = path.rsplit_once("::").unwrap_or_default();
        let mut code = format!("//! The maps that the checkpoints use. {mark}\n\nuse {path};\n");
        for name in &week.maps {
            let map = read(course, name)?;
            let rows = String::from_iter(map.lines().map(|row| format!("        {row:?},\n")));
            code += &format!(
                "\n#[rustfmt::skip]\npub fn {name}() -> {kind} {{\n    \
                 {kind}::{function}(&[\n{rows}    ])\n}}\n"
            );
        }
        files.insert(MODULE.to_string(), code);
        files.insert(form.first_file.clone(), read(course, first)?);
    }
    for name in &week.map_files {
        files.insert(format!("{}/{name}.txt", form.folder), read(course, name)?);
    }
    Ok(files)
}
