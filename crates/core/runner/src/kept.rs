//! The programs that were built last, so that the same sources are not compiled again.
//!
//! Any number of graders may use the folder at once. Whatever goes wrong here costs only a build.

use crate::rustc::Built;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const MAX_PROGRAMS: usize = 16;
const NOTE: &str = "json";

/// A program's length, and its warnings.
type Note = (u64, Vec<Option<String>>);

/// The place of one program.
pub struct Kept(PathBuf);

impl Kept {
    /// `recipe` stands for all that the program is made from.
    pub fn new(cache: &Path, recipe: u64) -> Kept {
        Kept(cache.join("programs").join(format!("{recipe:016x}")))
    }

    /// Puts the program at `executable`, if it is there and whole.
    pub fn restore(&self, executable: PathBuf) -> Option<Built> {
        let note = self.0.with_extension(NOTE);
        let (length, warnings): Note =
            serde_json::from_str(&fs::read_to_string(&note).ok()?).ok()?;
        if self.0.metadata().ok()?.len() != length {
            return None;
        }
        fs::hard_link(&self.0, &executable).ok()?;
        let touched = File::options().append(true).open(note);
        let _ = touched.and_then(|note| note.set_modified(SystemTime::now()));
        Some(Built {
            executable,
            warnings,
        })
    }

    pub fn store(&self, built: &Built) -> Option<()> {
        let folder = self.0.parent()?;
        fs::create_dir_all(folder).ok()?;
        forget(&self.0);
        let note: Note = (
            built.executable.metadata().ok()?.len(),
            built.warnings.clone(),
        );
        fs::write(self.0.with_extension(NOTE), serde_json::to_vec(&note).ok()?).ok()?;
        fs::hard_link(&built.executable, &self.0).ok()
    }

    /// Forgets the oldest, so that this one can be stored.
    pub fn make_room(&self) -> Option<()> {
        let paths = fs::read_dir(self.0.parent()?).ok()?.flatten();
        let notes = paths
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some());
        let mut dated = Vec::from_iter(
            notes.filter_map(|note| Some((note.metadata().ok()?.modified().ok()?, note))),
        );
        dated.sort_unstable();
        for (_, note) in dated.iter().rev().skip(MAX_PROGRAMS - 1) {
            forget(&note.with_extension(""));
        }
        Some(())
    }
}

fn forget(program: &Path) {
    let _ = fs::remove_file(program);
    let _ = fs::remove_file(program.with_extension(NOTE));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn store(cache: &Path, recipe: u64) {
        let executable = cache.join(format!("built{recipe}"));
        fs::write(&executable, recipe.to_string()).unwrap();
        let warnings = vec![Some("unused".to_string())];
        let built = Built {
            executable,
            warnings,
        };
        let kept = Kept::new(cache, recipe);
        kept.make_room();
        kept.store(&built).unwrap();
    }

    #[test]
    fn a_program_comes_back_with_its_warnings_unless_it_is_damaged() {
        let cache = tempfile::tempdir().unwrap();
        let restore =
            |recipe, name| Kept::new(cache.path(), recipe).restore(cache.path().join(name));
        store(cache.path(), 7);
        let built = restore(7, "first").unwrap();
        assert_eq!(fs::read(&built.executable).unwrap(), b"7");
        assert_eq!(built.warnings, [Some("unused".to_string())]);
        assert!(restore(8, "other").is_none());
        fs::write(built.executable, "damaged").unwrap();
        assert!(restore(7, "second").is_none());
    }

    #[test]
    fn only_a_few_are_kept() {
        let cache = tempfile::tempdir().unwrap();
        (0..3 * MAX_PROGRAMS as u64).for_each(|recipe| store(cache.path(), recipe));
        let files = fs::read_dir(cache.path().join("programs")).unwrap();
        assert!(files.count() <= 2 * MAX_PROGRAMS + 2);
    }
}
