//! One change to many files, as a list of actions after any of which the program may be killed.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::change::{Replaced, Step};
use crate::disk::{self, Staged};
use crate::journal::Journal;
use crate::record::{self, Record};
use crate::store::Store;

/// What becomes of the files that are replaced, and of a change that is killed halfway.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Saved, for undo. It stays halfway, since finishing it days later would be a surprise.
    Undoable,
    /// Saved. It stays halfway, and the next undo finishes it.
    Undo,
    /// Saved, and finished by whoever next opens the backups.
    Saved,
    /// Finished likewise, but not saved.
    Unsaved,
}

#[derive(Clone, Copy)]
enum Action<'a> {
    Begin,
    Stage(&'a Step),
    Save,
    Decide,
    Commit(&'a Step),
    End,
}

pub struct Transaction<'a> {
    root: &'a Path,
    label: &'a str,
    kind: Kind,
    steps: &'a [Step],
    saved_in: Option<PathBuf>,
}

impl<'a> Transaction<'a> {
    pub fn new(root: &'a Path, label: &'a str, kind: Kind, steps: &'a [Step]) -> Self {
        Transaction {
            root,
            label,
            kind,
            steps,
            saved_in: None,
        }
    }

    pub fn run(mut self) -> Result<Replaced> {
        if self.steps.is_empty() {
            return Ok(Replaced::default());
        }
        for action in self.actions() {
            if let Err(error) = self.perform(action) {
                return Err(error.context(self.give_up(action)));
            }
        }
        let overwrites = self.overwrites();
        Ok(Replaced {
            changed: self.steps.iter().map(|step| step.path.clone()).collect(),
            saved_in: if overwrites { self.saved_in } else { None },
        })
    }

    fn overwrites(&self) -> bool {
        self.steps.iter().any(|step| step.before.is_some())
    }

    fn is_finished_later(&self) -> bool {
        matches!(self.kind, Kind::Saved | Kind::Unsaved)
    }

    fn actions(&self) -> Vec<Action<'a>> {
        let mut actions = vec![Action::Begin];
        actions.extend(self.steps.iter().map(Action::Stage));
        if self.kind == Kind::Undoable || (self.kind != Kind::Unsaved && self.overwrites()) {
            actions.push(Action::Save);
        }
        if self.is_finished_later() {
            actions.push(Action::Decide);
        }
        actions.extend(self.steps.iter().map(Action::Commit));
        actions.push(Action::End);
        actions
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let journal = Journal::of(self.root);
        match action {
            Action::Begin => journal.begin(&Record::of_those_inside(self.label, self.steps))?,
            Action::Stage(step) => {
                if let Some(bytes) = &step.after {
                    self.staged(step).write(bytes)?;
                }
            }
            Action::Save => {
                let record = match self.kind {
                    Kind::Undoable => Some(Record::of(self.label, self.steps)?),
                    _ => None,
                };
                let store = Store::new(self.root);
                self.saved_in = Some(store.add(self.label, self.steps, record.as_ref())?);
            }
            Action::Decide => journal.decide()?,
            Action::Commit(step) => self.commit(step)?,
            Action::End => journal.end(),
        }
        Ok(())
    }

    fn staged(&self, step: &Step) -> Staged {
        Staged::beside(&self.root.join(&step.path))
    }

    fn commit(&self, step: &Step) -> Result<()> {
        let path = self.root.join(&step.path);
        // An editor does not take our lock, and what it has just saved is in no backup.
        ensure!(
            disk::read(&path)? == step.before,
            "another program has just written {}; run the command again",
            path.display()
        );
        match step.after {
            Some(_) => self.staged(step).commit(),
            None => disk::remove(&path, self.root),
        }
    }

    /// Clears away what no later run will need, and says how far the change has come.
    fn give_up(&self, failed: Action) -> String {
        let has_begun = matches!(failed, Action::Commit(_));
        let is_finished_later = has_begun && self.is_finished_later();
        for step in self.steps {
            // The journal lists only files inside the course.
            if !is_finished_later || !record::is_inside(&step.path) {
                self.staged(step).discard(self.root);
            }
        }
        if !is_finished_later {
            Journal::of(self.root).end();
        }
        match &self.saved_in {
            _ if !has_begun => {
                "no file was changed; check that the disk has room and is writable".to_owned()
            }
            Some(folder) => format!("stopped partway; the old files are in {}", folder.display()),
            None => "stopped partway".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Backups, Change, STATE_FOLDER};
    use std::collections::BTreeMap;
    use std::fs;
    use tempfile::{TempDir, tempdir};

    /// Every file and folder but the tools' own, with its text.
    fn contents(root: &Path) -> BTreeMap<PathBuf, Option<String>> {
        let (mut found, mut folders) = (BTreeMap::new(), vec![root.to_owned()]);
        while let Some(folder) = folders.pop() {
            for path in folder
                .read_dir()
                .unwrap()
                .map(|entry| entry.unwrap().path())
            {
                if !path.ends_with(STATE_FOLDER) {
                    let name = path.strip_prefix(root).unwrap().to_owned();
                    found.insert(name, fs::read_to_string(&path).ok());
                    folders.extend(path.is_dir().then_some(path));
                }
            }
        }
        found
    }

    /// A course in which a change was killed after `count` actions, and whether that was all.
    fn killed_after(count: usize, kind: Kind) -> (TempDir, bool) {
        let course = tempdir().unwrap();
        let root = course.path();
        disk::write(&root.join("old/gone"), b"gone", false).unwrap();
        disk::write(&root.join("list"), b"old list", false).unwrap();
        let changes = [
            Change::write("new/week/a", "a"),
            Change::remove("old/gone"),
            Change::write("new/b", "b"),
            Change::write("list", "new list"),
        ];
        let steps = Backups::open(root).unwrap().plan(&changes).unwrap();
        let mut transaction = Transaction::new(root, "import", kind, &steps);
        let actions = transaction.actions();
        for &action in actions.iter().take(count) {
            transaction.perform(action).unwrap();
        }
        let is_whole = count >= actions.len();
        (course, is_whole)
    }

    #[test]
    fn a_change_that_is_killed_at_any_point_is_made_whole_or_not_at_all() {
        for kind in [Kind::Saved, Kind::Unsaved] {
            let before = contents(killed_after(0, kind).0.path());
            let after = contents(killed_after(usize::MAX, kind).0.path());
            let mut were_made = Vec::new();
            for count in 0.. {
                let (course, is_whole) = killed_after(count, kind);
                crate::finish_interrupted(course.path()).unwrap();
                let found = contents(course.path());
                assert!(found == before || found == after, "{count}: {found:?}");
                assert!(!Journal::of(course.path()).exists());
                let saved = course.path().join(".search-lab/backups/0001-import/list");
                assert!(found == before || saved.exists() == (kind == Kind::Saved));
                were_made.push(found == after);
                if is_whole {
                    break;
                }
            }
            assert!(were_made.is_sorted() && !were_made[1] && were_made[were_made.len() - 2]);
        }
    }

    #[test]
    fn an_edit_since_the_kill_is_never_replaced() {
        for count in 0.. {
            let (course, is_whole) = killed_after(count, Kind::Unsaved);
            for file in ["list", "old/gone", "new/b"] {
                let path = course.path().join(file);
                disk::create_parent(&path).unwrap();
                fs::write(path, "mine").unwrap();
            }
            crate::finish_interrupted(course.path()).unwrap();
            let texts = contents(course.path()).into_values().flatten();
            let texts: Vec<String> = texts.filter(|text| text != "a").collect();
            assert_eq!(texts, ["mine"; 3], "{count}");
            if is_whole {
                break;
            }
        }
    }

    #[test]
    fn a_killed_replacement_goes_no_further_and_can_be_undone() {
        let before = contents(killed_after(0, Kind::Undoable).0.path());
        for count in 0.. {
            let (course, is_whole) = killed_after(count, Kind::Undoable);
            let list = fs::read(course.path().join("list")).unwrap();
            let backups = Backups::open(course.path()).unwrap();
            assert_eq!(fs::read(course.path().join("list")).unwrap(), list);
            backups.undo().unwrap();
            assert_eq!(contents(course.path()), before, "{count}");
            if is_whole {
                break;
            }
        }
    }

    #[test]
    fn a_journal_that_is_cut_short_stops_nothing() {
        let (course, _) = killed_after(1, Kind::Saved);
        let path = course.path().join(".search-lab/preparing.txt");
        fs::write(&path, &fs::read(&path).unwrap()[..30]).unwrap();
        Backups::open(course.path()).unwrap();
        assert!(!path.exists());
    }
}
