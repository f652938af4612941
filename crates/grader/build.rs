//! Packs the course into the binary, so that `grader init` needs no checkout.

// Shared by path: as a build dependency, `handout` would have its own dependencies built twice.
#[path = "../handout/src/sources.rs"]
mod sources;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // Cargo runs this in the package's folder. A relative path stays right if the course is moved.
    let root = Path::new("../..");
    let origins = sources::origins(root)?;
    for origin in &origins {
        // Students change these, the lock file through a week's manifest. That must not rebuild us.
        if origin != sources::LOCK_FILE && !origin.starts_with(".git") {
            println!("cargo::rerun-if-changed=../../{origin}");
        }
    }
    let (mut contents, mut index) = (Vec::new(), String::new());
    for (path, bytes) in sources::collect(root, origins)? {
        index += &format!("({path:?}, {}, {}),\n", contents.len(), bytes.len());
        contents.extend(bytes);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("course.bin"), contents)?;
    fs::write(out.join("course_index.rs"), format!("[\n{index}]\n"))
}
