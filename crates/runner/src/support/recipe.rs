//! How the libraries that every student's program links are compiled. Shared with build.rs.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

macro_rules! sources {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../../", $path)))),*]
    };
}

const SOURCES: &[(&str, &str)] = sources![
    "maze/src/lib.rs",
    "harness/src/lib.rs",
    "harness/src/memory.rs",
    "harness/src/meter.rs",
    "harness/src/platform.rs",
    "harness/src/printing.rs",
    "harness/src/protocol.rs",
    "harness/src/serve.rs",
    "harness/src/trace.rs",
    "harness/src/watchdog.rs",
    "harness/src/wire.rs",
];

/// At this level rustc lets a student's crate reuse generic code that is compiled here.
const FLAGS: &str = "--edition=2024 --crate-type=rlib -Copt-level=1 -Cdebuginfo=0 \
                     -Cembed-bitcode=no --cap-lints=allow --cfg=student_program -L. --out-dir=.";

/// Leaves libmaze.rlib and libharness.rlib in `folder`.
pub fn compile(rustc: &Path, folder: &Path) -> io::Result<()> {
    for (path, text) in SOURCES {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    for (name, externs) in [("maze", None), ("harness", Some("--extern=maze"))] {
        let output = Command::new(rustc)
            .current_dir(folder)
            .args(FLAGS.split(' '))
            .args(externs)
            .args(["--crate-name", name, &format!("{name}/src/lib.rs")])
            .output()?;
        if !output.status.success() {
            return Err(io::Error::other(String::from_utf8_lossy(&output.stderr)));
        }
    }
    Ok(())
}

#[allow(dead_code, reason = "only build.rs calls it")]
pub fn hash() -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::new().hash_one((SOURCES, FLAGS))
}
