use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use backups::{Backups, Change};
use tempfile::tempdir;

/// Every file below `folder`, with its text, leaving out the backups.
fn files(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_file() {
            found.insert(path.clone(), fs::read_to_string(path).unwrap());
        } else if !path.ends_with(".search-lab") {
            found.extend(files(&path));
        }
    }
    found
}

fn is_saved(root: &Path, text: &str) -> bool {
    let saved = files(&root.join(".search-lab"));
    saved.values().any(|saved| saved == text)
}

fn read(path: PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn any_mix_of_edits_replacements_and_undos_loses_nothing() {
    for seed in 0..8 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let course = tempdir().unwrap();
        let root = course.path();
        let backups = Backups::open(root).unwrap();
        let names = ["a.rs", "b b.rs", "é.rs"];
        let (mut stack, mut typed) = (Vec::new(), Vec::new());
        for turn in 0..30 {
            let name = names[rng.usize(..names.len())];
            let before = files(root);
            match rng.u8(..4) {
                0 => {
                    typed.retain(|text| before.get(&root.join(name)) != Some(text));
                    typed.push(format!("work {turn}"));
                    fs::write(root.join(name), format!("work {turn}")).unwrap();
                }
                1 => {
                    let undone = backups.undo().unwrap();
                    assert_eq!(undone.is_some(), !stack.is_empty());
                    if let Some((name, old)) = stack.pop() {
                        assert_eq!(fs::read_to_string(root.join(name)).ok(), old);
                    }
                }
                kind => {
                    let change = match kind {
                        2 => Change::write(name, "stub"),
                        _ => Change::remove(name),
                    };
                    backups.replace("reset", &[change]).unwrap();
                    if files(root) != before {
                        stack.push((name, before.get(&root.join(name)).cloned()));
                    }
                }
            }
            for text in &typed {
                let in_place = files(root).values().any(|now| now == text);
                assert!(in_place || is_saved(root, text), "seed {seed}: {text}");
            }
        }
    }
}

#[test]
fn undo_names_and_saves_edits_made_since() {
    let course = tempdir().unwrap();
    let root = course.path();
    let backups = Backups::open(root).unwrap();
    let changes = [Change::write("src/a", "a"), Change::write("src/b", "b")];
    assert_eq!(backups.replace("swap", &changes).unwrap().saved_in, None);
    fs::write(root.join("src/b"), "mine").unwrap();

    let undone = backups.undo().unwrap().unwrap();
    assert_eq!(undone.label, "swap");
    assert_eq!(undone.edited, [Path::new("src/b")]);
    let saved = root.join(undone.replaced.saved_in.unwrap());
    assert_eq!(read(saved.join("src/b")), "mine");
    assert!(!root.join("src").exists());
}

#[test]
fn overwriting_saves_a_file_from_anywhere_and_is_not_undone() {
    let (course, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let map = elsewhere.path().join("map.txt");
    fs::write(&map, "old").unwrap();
    let backups = Backups::open(course.path()).unwrap();
    let changes = [Change::write(&map, "new")];
    assert!(backups.replace("edit", &changes).is_err());
    backups.overwrite("edit", &changes).unwrap();
    assert!(backups.undo().unwrap().is_none());
    assert!(is_saved(course.path(), "old"));
    assert_eq!(read(map), "new");
}

#[test]
fn if_one_file_cannot_be_written_none_changes() {
    let course = tempdir().unwrap();
    let root = course.path();
    fs::write(root.join("a"), "mine").unwrap();
    fs::create_dir(root.join(".b.search-lab-new")).unwrap();
    let before = files(root);
    let backups = Backups::open(root).unwrap();
    let changes = [Change::write("a", "stub"), Change::write("b", "stub")];
    let error = backups.replace("reset", &changes).unwrap_err();
    assert!(error.to_string().contains("no file was changed"), "{error}");
    assert_eq!(files(root), before);
    assert!(backups.undo().unwrap().is_none());
}

#[test]
fn a_damaged_backup_is_refused_and_changes_nothing() {
    let damages = [
        ("a", "tampered"),
        ("backup-record.txt", ""),
        ("backup-record.txt", "search-lab backup 2\nreset\nend\n"),
        ("backup-record.txt", "search-lab backup 1\nreset\n"),
        (
            "backup-record.txt",
            "search-lab backup 1\nreset\nnone none ../a\nend\n",
        ),
    ];
    for (file, text) in damages {
        let course = tempdir().unwrap();
        let root = course.path();
        fs::write(root.join("a"), "mine").unwrap();
        let backups = Backups::open(root).unwrap();
        let replaced = backups.replace("reset", &[Change::write("a", "stub")]);
        let saved = root.join(replaced.unwrap().saved_in.unwrap());
        fs::write(saved.join(file), text).unwrap();
        let error = backups.undo().unwrap_err().to_string();
        assert!(error.contains("0001-reset"), "{error}");
        assert_eq!(read(root.join("a")), "stub");
    }
}

#[test]
fn replacements_at_the_same_time_all_stack() {
    let course = tempdir().unwrap();
    let root = course.path();
    fs::write(root.join("a"), "mine").unwrap();
    std::thread::scope(|scope| {
        for copy in 0..8 {
            let changes = [Change::write("a", format!("copy {copy}"))];
            scope.spawn(move || {
                Backups::open(root)
                    .unwrap()
                    .replace("swap", &changes)
                    .unwrap()
            });
        }
    });
    let backups = Backups::open(root).unwrap();
    for _ in 0..8 {
        assert!(backups.undo().unwrap().unwrap().edited.is_empty());
    }
    assert_eq!(read(root.join("a")), "mine");
}

#[test]
fn a_lock_has_one_holder_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder/lock");
    let held = backups::FileLock::wait_for(&path).unwrap();
    assert!(backups::FileLock::try_take(&path).unwrap().is_none());
    drop(held);
    assert!(backups::FileLock::try_take(&path).unwrap().is_some());
}
