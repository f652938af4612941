//! Sets `RULES_DIGEST` to a digest of the code that decides verdicts, for the keys of the cache.
//! Programs that were built from the same code can then use each other's verdicts.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

const DECIDING_CRATES: [&str; 5] = ["checker", "course", "grading", "harness", "runner"];

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for name in DECIDING_CRATES {
        let folder = format!("../{name}/src");
        println!("cargo::rerun-if-changed={folder}");
        hash_all(Path::new(&folder), &mut hasher)?;
    }
    println!("cargo::rustc-env=RULES_DIGEST={:016x}", hasher.finish());
    Ok(())
}

fn hash_all(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if !path.is_dir() {
        // An editor's lock may be a link that leads nowhere.
        fs::read(path).ok().hash(hasher);
        return Ok(());
    }
    let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = entries.collect::<io::Result<_>>()?;
    paths.sort();
    paths.iter().try_for_each(|path| hash_all(path, hasher))
}
