//! Finds each week's views, and writes the `weeks!` macro that the program expands.

// Shared by path: as a build dependency, `launcher` would have its own dependencies built twice.
#[path = "../core/launcher/src/views.rs"]
mod views;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const CHECKS: &str = "../../checks";

fn main() -> io::Result<()> {
    // Only by watching the whole folder does cargo notice a week's first views.
    println!("cargo::rerun-if-changed={CHECKS}");
    let (mut modules, mut entries) = (String::new(), String::new());
    for (week, digest) in views::digests(Path::new(CHECKS))? {
        let path = format!("../../../{CHECKS}/{week}/views/mod.rs");
        modules += &format!("#[path = {path:?}] pub mod {week}_views;\n");
        entries += &format!(
            "WeekViews {{ week: {week:?}, digest: {digest}, set: &{week}_views::VIEWS }},\n"
        );
    }
    // In a macro the paths start from weeks.rs, so they stay right if the course is moved.
    let code = format!(
        "macro_rules! weeks {{ () => {{\n{modules}static VIEWS: &[WeekViews] = &[\n{entries}];\n}} }}\n"
    );
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("weeks.rs"), code)
}
