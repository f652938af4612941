//! Puts the prebuilt `maze` and `harness` where rustc can link them.

mod recipe;

use crate::compiler::Compiler;
use crate::folders::lock;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

macro_rules! built {
    ($name:literal) => {
        ($name, include_bytes!(concat!(env!("OUT_DIR"), "/", $name)))
    };
}

const BUILT_BY: &str = include_str!(concat!(env!("OUT_DIR"), "/version.txt"));
static LIBRARIES: [(&str, &[u8]); 2] = [built!("libmaze.rlib"), built!("libharness.rlib")];

/// The folder that holds both libraries.
pub fn prepare(cache: &Path, compiler: &Compiler) -> Result<PathBuf> {
    let folder = cache.join("support");
    let _lock = lock(&folder)?;
    let stamp_path = folder.join("stamp");
    let stamp = |folder: &Path| {
        let size = |name| folder.join(name).metadata().map(|it| it.len()).ok();
        let sizes = LIBRARIES.map(|(name, _)| size(name));
        format!("{} {sizes:?}\n{}", env!("SUPPORT_HASH"), compiler.version)
    };
    if fs::read_to_string(&stamp_path).is_ok_and(|found| found == stamp(&folder)) {
        return Ok(folder);
    }
    let _ = fs::remove_file(&stamp_path);
    let write = |&(name, bytes): &(&str, &[u8])| fs::write(folder.join(name), bytes);
    // An installed grader may meet another compiler than the one that built it.
    let prepared = match compiler.version == BUILT_BY {
        true => LIBRARIES.iter().try_for_each(write),
        false => recipe::compile(&compiler.rustc, &folder),
    };
    prepared
        .and_then(|()| fs::write(&stamp_path, stamp(&folder)))
        .with_context(|| format!("cannot prepare {}", folder.display()))?;
    Ok(folder)
}
