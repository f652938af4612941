//! For build scripts: packs files of the course into a binary, which then needs no checkout.

use crate::sources;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Cargo runs a build script in its package's folder. A relative path stays right if the course
/// is moved.
pub const ROOT: &str = "../..";

/// Writes `packed.rs` into `OUT_DIR`: a `handout::Packed` of these files and folders.
/// A change in one of the `unwatched` does not pack them again.
pub fn pack(origins: Vec<String>, unwatched: &[&str]) -> io::Result<()> {
    for origin in &origins {
        if !unwatched.contains(&origin.as_str()) && !origin.starts_with(".git") {
            println!("cargo::rerun-if-changed={ROOT}/{origin}");
        }
    }
    let (mut contents, mut index) = (Vec::new(), String::new());
    for (path, bytes) in sources::collect(Path::new(ROOT), origins)?.files {
        index += &format!("({path:?}, {}, {}),\n", contents.len(), bytes.len());
        contents.extend(bytes);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("packed.bin"), contents)?;
    let contents = r#"include_bytes!(concat!(env!("OUT_DIR"), "/packed.bin"))"#;
    let code = format!("::handout::Packed {{ contents: {contents}, index: &[\n{index}] }}\n");
    fs::write(out.join("packed.rs"), code)
}
