//! How the libraries that a student's program links are compiled. Shared with build.rs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

/// Each file's path in its crate, such as `src/lib.rs`, and its text.
pub type Files<'a> = &'a [(&'a str, &'a str)];

macro_rules! files_of {
    ($krate:literal: $($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../../", $krate, "/", $path)))),*]
    };
}

pub const HARNESS: Files = files_of!["harness":
    "src/cases.rs",
    "src/cases/keyed.rs",
    "src/cases/run.rs",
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
    "src/steps.rs",
    "src/tally.rs",
    "src/tests.rs",
    "src/value.rs",
    "src/value/convert.rs",
    "src/value/parse.rs",
    "src/value/series.rs",
    "src/variants.rs",
    "src/watchdog.rs",
    "src/wire.rs",
];

pub const CHECKER: Files = files_of!["checker":
    "src/example.rs",
    "src/extras.rs",
    "src/lib.rs",
    "src/picture.rs",
    "src/protocol.rs",
    "src/rule.rs",
    "src/serve.rs",
];

/// This level compiles quickly, and lets a student's crate reuse generic code that is compiled here.
pub const FLAGS: &str = "--edition=2024 --crate-type=rlib -Copt-level=z -Cdebuginfo=0 \
                         -Ccodegen-units=1 -Cembed-bitcode=no --cap-lints=allow --cfg=student_program";

/// Each library has a folder of its name under `root`, for its sources and for this file.
pub fn rlib(root: &Path, name: &str) -> PathBuf {
    root.join(name).join(format!("lib{name}.rlib"))
}

/// Writes the sources, and returns the command that compiles them. They may use the `earlier`
/// libraries, which are already compiled under `root`.
pub fn command(
    rustc: &Path,
    root: &Path,
    name: &str,
    files: Files,
    earlier: &[String],
) -> io::Result<Command> {
    for (path, text) in files {
        let path = root.join(name).join(path);
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        fs::write(path, text)?;
    }
    let mut command = Command::new(rustc);
    command.current_dir(root).args(FLAGS.split(' '));
    for library in earlier {
        command.args(["-L", library, "--extern", library]);
    }
    command
        .args(["--crate-name", name, "--out-dir", name])
        .arg(format!("{name}/src/lib.rs"));
    Ok(command)
}
