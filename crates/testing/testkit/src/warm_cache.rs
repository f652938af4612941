//! Compiles the course's libraries and checkers once for every test, in a cache under target/.
//!
//! A test's course gets copies. The runner checks their stamps as it always does, so any that do
//! not suit that course are made again.

use crate::repository;
use course::Course;
use runner::Runner;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

const CACHE: &str = "target/search-lab";
const COMPILER: &str = "compiler.json";
const PROGRAMS: &str = "programs";
const SUPPORT: &str = "support";

static WARM: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = std::env::current_exe().expect("this program has a path");
    let target = program.ancestors().nth(2).expect("it is in target/");
    let cache = target.join("warm");
    let course = Course::find_ungenerated(Some(repository())).expect("the repository is a course");
    let libraries = course.libraries().expect("the libraries are there");
    let runner = Runner::new(&cache, libraries).expect("there is a compiler");
    std::thread::scope(|scope| {
        for week in course.weeks() {
            scope.spawn(|| runner.checker(week).expect("the checker compiles"));
        }
    });
    cache
});

/// Gives the course at `root` every library, the checkers of these weeks, and the programs that
/// other tests have just built.
pub fn fill(root: &Path, weeks: &[&str]) {
    copy_support(root, weeks).expect("a writable folder");
    let cache = root.join(CACHE);
    fs::copy(WARM.join(COMPILER), cache.join(COMPILER)).expect("a copy");
    // Elsewhere a link needs special rights, and each course keeps its own programs.
    #[cfg(unix)]
    {
        fs::create_dir_all(WARM.join(PROGRAMS)).expect("a folder");
        let _ = std::os::unix::fs::symlink(WARM.join(PROGRAMS), cache.join(PROGRAMS));
    }
}

/// For a test that needs every build to happen, or that damages the cache.
pub fn unshare(root: &Path) {
    let _ = fs::remove_file(root.join(CACHE).join(PROGRAMS));
}

fn copy_support(root: &Path, weeks: &[&str]) -> io::Result<()> {
    for folder in fs::read_dir(WARM.join(SUPPORT))? {
        let folder = folder?;
        let name = folder.file_name().to_string_lossy().into_owned();
        let is_wanted = name
            .strip_suffix(".check")
            .is_none_or(|week| weeks.contains(&week));
        if is_wanted && folder.path().is_dir() {
            copy_products(&folder.path(), &root.join(CACHE).join(SUPPORT).join(name))?;
        }
    }
    Ok(())
}

/// With their dates, which the runner's stamps hold.
fn copy_products(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for file in fs::read_dir(from)? {
        let file = file?;
        if file.path().is_file() {
            let copy = to.join(file.file_name());
            fs::copy(file.path(), &copy)?;
            File::options()
                .write(true)
                .open(copy)?
                .set_modified(file.metadata()?.modified()?)?;
        }
    }
    Ok(())
}
