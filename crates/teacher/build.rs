//! Packs the tools' sources and the guides into the binary, for handouts, bundles and new courses.

// Shared by path: as a build dependency, `handout` would have its own dependencies built twice.
#[path = "../core/handout/src/listed.rs"]
mod listed;
#[path = "../core/handout/build/pack.rs"]
mod pack;
#[path = "../core/handout/src/sources.rs"]
#[expect(dead_code, reason = "`teacher` carries no course")]
mod sources;

use std::io;
use std::path::Path;

const COMPANIONS: [&str; 7] = [
    ".gitattributes",
    ".gitignore",
    "Cargo.toml",
    listed::LOCK_FILE,
    "LICENSE",
    "crates/LICENSE",
    "docs",
];

fn main() -> io::Result<()> {
    let root = Path::new(pack::ROOT);
    let mut origins = sources::parts_of_crates(root)?;
    origins.retain(|path| listed::is_of_tools(path));
    let others = COMPANIONS.iter().filter(|path| root.join(path).exists());
    origins.extend(others.map(|&path| path.to_owned()));
    // A new week changes these two. That must not rebuild us.
    pack::pack(origins, &["Cargo.toml", listed::LOCK_FILE])
}
