//! `grader init`: migrates a student's copy, by working out what its giver would hand out today.
//!
//! That is then laid over the copy as any newer course is, so the student's edits stay and all that
//! is replaced is saved.

use crate::released::Parts;
use crate::{libraries, week};
use anyhow::{Result, bail};
use backups::{Backups, Change};
use handout::receipt::{self, Giver, Receipt, fingerprint};
use handout::{Files, Handout, Packed, Programs, week_of};
use std::collections::BTreeSet;
use std::path::Path;

/// How the receipt of the first release begins. It does not say who gave the copy.
const FIRST_HEADER: &str = "search-lab files 1 ";
const WORKSPACE: &str = "Cargo.toml";
/// Among the grader's state, in a teacher's copy that an installed grader has upgraded.
const MARK: &str = "upgraded";

/// A copy that an earlier release wrote.
struct OldCopy<'a> {
    folder: &'a Path,
    receipt: Receipt,
    /// As they were given, whatever the student has done to them since.
    parts: Parts,
}

/// Writes the course that a grader carries into `folder`: a new one, or a copy of any release.
/// Returns a report.
pub fn init(folder: &Path, packed: &Packed) -> Result<String> {
    let ours = Handout::of_packed(packed);
    let Some(mut copy) = OldCopy::read(folder)? else {
        if was_given_tools(folder, packed) {
            return Ok(format!(
                "{} is up to date. New weeks come from your teacher.\n",
                folder.display()
            ));
        }
        return Ok(ours.write_to(folder)?.to_string());
    };
    let handout = if (packed.giver(), copy.receipt.giver) == (Giver::Grader, Giver::Teacher) {
        let handout = copy.with_new_tools(packed)?;
        Backups::open(&std::path::absolute(folder)?)?.write_state(MARK, b"")?;
        handout
    } else {
        ours.ensure_same_course(folder, &copy.receipt)?;
        copy.with_newer_course(packed)?
    };
    // The old list of crates would stop cargo. Counted as untouched, it is saved and replaced.
    if let Some(bytes) = backups::read(&folder.join(WORKSPACE))? {
        (copy.receipt.files).insert(WORKSPACE.to_owned(), fingerprint(&bytes));
    }
    Ok(handout.write_over(folder, copy.receipt)?.to_string())
}

/// Whether this is a second run on a teacher's copy, which would otherwise be refused.
fn was_given_tools(folder: &Path, packed: &Packed) -> bool {
    packed.giver() == Giver::Grader
        && folder.join(backups::STATE_FOLDER).join(MARK).is_file()
        && handout::ensure_same_rules(folder, packed, "grader").is_ok()
}

/// Lets a teacher's handout be laid over a copy of any release.
pub fn renew_receipt(folder: &Path) -> Result<()> {
    if let Some(copy) = OldCopy::read(folder)? {
        let backups = Backups::open(folder)?;
        let change = Change::write(receipt::FILE, copy.receipt.to_string());
        backups.overwrite_unsaved("upgrade", &[change])?;
        backups.close_and_remove_if_unused();
    }
    Ok(())
}

impl<'a> OldCopy<'a> {
    fn read(folder: &'a Path) -> Result<Option<OldCopy<'a>>> {
        backups::finish_interrupted(folder)?;
        let Ok(text) = course::read_text(&folder.join(receipt::FILE)) else {
            return Ok(None);
        };
        let first_list = (text.strip_prefix(FIRST_HEADER)).and_then(|rest| rest.split_once('\n'));
        let receipt = match first_list {
            Some((_, list)) => Receipt::parse(format!("{}{list}", Receipt::default()).as_bytes()),
            None => Receipt::parse(text.as_bytes()),
        };
        let is_old = |receipt: &Receipt| receipt.files.contains_key("crates/harness/Cargo.toml");
        let Some(mut receipt) = receipt.filter(is_old) else {
            return Ok(None);
        };
        let parts = Parts::of(&receipt.files);
        let mut rules = (parts.digests.keys()).filter(|part| part.contains('/'));
        if first_list.is_some() && !rules.all(|part| parts.is_untouched(part)) {
            receipt.giver = Giver::Teacher;
        }
        Ok(Some(OldCopy {
            folder,
            receipt,
            parts,
        }))
    }

    /// The weeks that it was given, and still has.
    fn weeks(&self) -> BTreeSet<String> {
        let mut weeks = week::names(self.receipt.files.keys());
        weeks.retain(|week| self.folder.join("exercises").join(week).is_dir());
        weeks
    }

    /// The grader's course, and any other week that the copy has.
    fn with_newer_course(&self, packed: &Packed) -> Result<Handout> {
        let mut files = packed.to_files();
        for week in self.weeks().difference(&week::names(files.keys())) {
            files.extend(self.migrated(week)?);
        }
        Ok(Handout::of_files(files, packed.giver()))
    }

    /// The teacher's course as it was handed out, in today's formats and with the grader's tools.
    fn with_new_tools(&self, packed: &Packed) -> Result<Handout> {
        let is_changed_rust =
            |part: &&String| part.matches('/').count() == 2 && !self.parts.is_untouched(part);
        let changed_rust = self.parts.digests.keys().filter(is_changed_rust);
        if let Some(part) = self.parts.changed_tools().chain(changed_rust).next() {
            return self.refuse(part);
        }
        // A copy of the search course needs today's libraries and checkers too.
        let mut files = Files::new();
        if self.parts.has_maps {
            files = packed.to_files();
            files.retain(|path, _| !handout::is_of_tools(path));
        }
        let (weeks, shipped) = (self.weeks(), week::names(files.keys()));
        let is_as_shipped = |week: &str| {
            shipped.contains(week)
                && weeks.contains(week)
                && self.parts.is_untouched(&format!("checks/{week}"))
        };
        // The handout keeps only those views that its weeks use.
        files.retain(|path, _| match week_of(path) {
            Some(week) if shipped.contains(week) => is_as_shipped(week) || path.contains("/views/"),
            _ => true,
        });
        for week in weeks.iter().filter(|week| !is_as_shipped(week)) {
            files.extend(self.migrated(week)?);
        }

        let given = week::names(self.receipt.files.keys());
        let is_teachers = |path: &&String| {
            let is_written_again = ["docs/", "exercises/", "solutions/"]
                .iter()
                .any(|folder| path.starts_with(folder));
            !is_written_again
                && !week_of(path).is_some_and(|week| given.contains(week))
                && !self.parts.is_of_old_tools(path)
                && !self.parts.is_ours(path)
        };
        let theirs = crate::read(self.folder, self.receipt.files.keys().filter(is_teachers))?;
        files.extend(theirs);
        if self.parts.has_maps {
            libraries::add(&mut files)?;
        }
        let mut handout = Handout::of_files(files, Giver::Teacher);
        handout.add_tools(packed, Programs::Grader)?;
        Ok(handout)
    }

    /// The checks of one of its weeks, in today's formats.
    fn migrated(&self, week: &str) -> Result<Files> {
        let prefix = format!("checks/{week}/");
        let given = self.receipt.files.keys();
        let paths: Vec<&String> = given.filter(|path| path.starts_with(&prefix)).collect();
        let mut files = crate::read(self.folder, paths.iter().copied())?;
        let judge = paths.iter().find(|path| week::is_of_a_judge(path));
        if let Some(path) =
            week::naming_a_judge(week, &files).or(judge.map(|path| path.to_string()))
        {
            // One of our judges is in the way only because the teacher changed its week.
            let is_ours = self.parts.is_ours(&path);
            return self.refuse(if is_ours { &prefix } else { &path });
        }
        week::migrate(week, &mut files)?;
        Ok(files)
    }

    fn refuse<T>(&self, path: &str) -> Result<T> {
        bail!(
            "{} came with its own {path}, which only your teacher can upgrade. Nothing was \
             changed, and `cargo run -p grader` still works there. When your teacher has a newer \
             folder with all of your weeks, run `cargo run -p grader -- init` in that, naming yours.",
            self.folder.display()
        )
    }
}
