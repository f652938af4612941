//! Packs the tools' sources into the binary, so that `teacher new-course` needs no checkout, and so
//! that it can tell a course with other rules.

// Shared by path: as a build dependency, `handout` would have its own dependencies built twice.
#[path = "../core/handout/src/listed.rs"]
mod listed;
#[path = "../core/handout/build/pack.rs"]
mod pack;
#[path = "../core/handout/src/sources.rs"]
#[expect(dead_code, reason = "a build script names no file that it leaves out")]
mod sources;

use std::io;
use std::path::Path;

fn main() -> io::Result<()> {
    let root = Path::new(pack::ROOT);
    let mut origins = sources::origins(root)?;
    origins.retain(|path| path != "checks" && !path.starts_with("docs/"));
    origins.extend(sources::teachers_origins(root)?);
    let mut others = vec!["docs".to_owned()];
    let of_checks = ["Cargo.toml", "build.rs", "modules.txt", "src", "stock.txt"];
    others.extend(of_checks.map(|name| format!("checks/{name}")));
    for week in sources::children(root, "checks")? {
        others.extend(["judges", "pictures", "views"].map(|folder| format!("{week}/{folder}")));
    }
    origins.extend(others.into_iter().filter(|path| root.join(path).exists()));
    // A new week changes these two. That must not rebuild us.
    pack::pack(origins, &["Cargo.toml", listed::LOCK_FILE])
}
