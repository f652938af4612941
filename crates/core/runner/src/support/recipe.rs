//! How the libraries that a student's program links are compiled. Shared with build.rs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

/// A crate that a week's code may use. The runner compiles it with plain rustc.
#[derive(Debug, Hash)]
pub struct Library {
    pub name: &'static str,
    /// Each file's path in the crate, such as `src/lib.rs`, and its text.
    pub files: &'static [(&'static str, &'static str)],
    /// The libraries that it uses: `harness`, or any that is listed before it.
    pub needs: &'static [&'static str],
    /// Whether it is only for `Purpose::Recording`, and so is never linked with a student's code.
    pub for_teacher: bool,
}

macro_rules! harness_files {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../../harness/", $path)))),*]
    };
}

pub const HARNESS: Library = Library {
    name: "harness",
    files: harness_files![
        "src/cases.rs",
        "src/digest.rs",
        "src/inputs.rs",
        "src/lib.rs",
        "src/lock.rs",
        "src/memory.rs",
        "src/meter.rs",
        "src/platform.rs",
        "src/platform/unix.rs",
        "src/platform/windows.rs",
        "src/printing.rs",
        "src/probe.rs",
        "src/protocol.rs",
        "src/replies.rs",
        "src/rng.rs",
        "src/serve.rs",
        "src/tally.rs",
        "src/tests.rs",
        "src/value.rs",
        "src/value/convert.rs",
        "src/value/fields.rs",
        "src/value/parse.rs",
        "src/watchdog.rs",
        "src/wire.rs",
    ],
    needs: &[],
    for_teacher: false,
};

/// At this level rustc lets a student's crate reuse generic code that is compiled here.
pub const FLAGS: &str = "--edition=2024 --crate-type=rlib -Copt-level=1 -Cdebuginfo=0 \
                         -Ccodegen-units=1 -Cembed-bitcode=no --cap-lints=allow --cfg=student_program";

/// Each library has a folder of its name under `root`, for its sources and for this file.
pub fn rlib(root: &Path, name: &str) -> PathBuf {
    root.join(name).join(format!("lib{name}.rlib"))
}

/// Writes the sources, and returns the command that compiles them. `earlier` is every library that
/// is already compiled under `root`.
pub fn command(
    rustc: &Path,
    root: &Path,
    library: &Library,
    earlier: &[&str],
) -> io::Result<Command> {
    let name = library.name;
    for (path, text) in library.files {
        let path = root.join(name).join(path);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(path, text)?;
    }
    let mut command = Command::new(rustc);
    command
        .current_dir(root)
        .args(FLAGS.split(' '))
        .args(earlier.iter().map(|folder| format!("-L{folder}")))
        .args(library.needs.iter().map(|need| format!("--extern={need}")))
        .args(["--crate-name", name, "--out-dir", name])
        .arg(format!("{name}/src/lib.rs"));
    Ok(command)
}
