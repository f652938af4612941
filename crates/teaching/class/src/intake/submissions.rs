//! The folder or zip of everyone's work, sorted into one submission for each student.

use super::listing::{self, Listing, Place};
use super::metered::{Zip, open_zip};
use super::names::{Account, Label, is_archive, stem, steps, without_copy_number};
use super::search::{Search, stays_inside};
use super::{Contents, Problem, ProblemKind, Wanted};
use crate::file_names::FileNames;
use anyhow::{Context, Result, anyhow, ensure};
use gradebook::{People, Platform, one_line, without_accents};
use runner::cores::on_all_cores;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use zip::unstable::read::ZipIterable;

const MAX_SUBMISSIONS: usize = 10_000;
const MAX_ZIP_INDEX_BYTES: u64 = 128 << 20;

pub struct Submissions {
    zip: Option<Mutex<Zip>>,
    /// The paths that the zip lists more than once. It gives only the last of each.
    repeated: BTreeSet<Vec<u8>>,
    pub list: Vec<Submission>,
}

pub struct Submission {
    pub student: String,
    pub platform: Option<Platform>,
    pub account: Option<Account>,
    pub late: bool,
    /// The name of its file or folder, or of the first of them.
    pub source: String,
    /// What the names alone show to be doubtful.
    pub problems: Vec<Problem>,
    /// The name of its files in the output folder.
    pub file_name: String,
    /// Whether marking is blind, so that nothing may tell who wrote it.
    pub is_blind: bool,
    /// Known after the survey, as is `digest`.
    pub authors: Vec<String>,
    /// Stands for its answers. `None` if it has none.
    pub digest: Option<String>,
    parts: Vec<(Label, Place)>,
}

impl Submissions {
    /// Lists the submissions without reading them. `ours` are the teacher's own files, which may lie among them.
    pub fn open(path: &Path, ours: &[&Path], people: &People) -> Result<Submissions> {
        let cannot_read = || format!("cannot read the submissions in {}", path.display());
        let metadata = fs::metadata(path).with_context(cannot_read)?;
        let mut repeated = BTreeSet::new();
        let (zip, listing) = if metadata.is_dir() {
            let listing = listing::of_folder(path, ours, people).with_context(cannot_read)?;
            if let [(name, false, Place::Disk(only))] = &listing[..]
                && name.to_lowercase().ends_with(".zip")
                && let Ok(download) = Submissions::open(only, ours, people)
                && download.is_of_several_students()
            {
                return Ok(download);
            }
            (None, listing)
        } else {
            ensure!(
                metadata.is_file(),
                "{} is neither a folder nor a zip",
                path.display()
            );
            let file = fs::File::open(path).with_context(cannot_read)?;
            let zip = open_zip(file, MAX_ZIP_INDEX_BYTES)
                .map_err(|error| {
                    anyhow!(
                        "{} is neither a folder nor a sound zip ({error}). Download it again, or unpack it and give the folder",
                        path.display()
                    )
                })?;
            if zip.has_duplicate_names() {
                repeated = repeated_paths(path).with_context(cannot_read)?;
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let listing = listing::of_zip(&zip, stem(&name), people);
            (Some(Mutex::new(zip)), listing)
        };
        let submissions = sort_by_student(listing, people);
        ensure!(
            !submissions.is_empty(),
            "{} is empty. It should hold a folder, .zip or .tgz for each student",
            path.display()
        );
        ensure!(
            submissions.len() <= MAX_SUBMISSIONS,
            "{} holds more than {MAX_SUBMISSIONS} submissions. Grade them in parts",
            path.display()
        );
        Ok(Submissions {
            zip,
            repeated,
            list: submissions,
        })
    }

    fn is_of_several_students(&self) -> bool {
        let is_students = |it: &&Submission| it.platform.is_some() || is_archive(&it.source);
        self.list.iter().filter(is_students).count() > 1
    }

    /// Reads each submission once, to learn its authors and the digest of its answers.
    pub fn survey(&mut self, wanted: &Wanted) -> Result<()> {
        let found = on_all_cores(self.list.len(), |index| {
            let contents = self.read(&self.list[index], wanted).ok();
            Ok(contents.map(|contents| (contents.digest(), contents.authors)))
        })?;
        for (submission, found) in self.list.iter_mut().zip(found) {
            if let Some((digest, authors)) = found {
                (submission.digest, submission.authors) = (Some(digest), authors);
            }
        }
        Ok(())
    }

    /// A submission's exercise files, or the reason why it is of no use.
    pub fn read(&self, submission: &Submission, wanted: &Wanted) -> Result<Contents, Problem> {
        if submission.parts.iter().all(|it| it.0.is_typed()) {
            let detail = "it is typed text or a link, and not a file. The work must be uploaded";
            return Err(ProblemKind::Misnamed.because(detail));
        }
        let mut search = Search::new(wanted, submission.is_blind);
        for (label, place) in &submission.parts {
            if label.platform.is_none() && label.file.ends_with(".rs") {
                return Err(ProblemKind::Misnamed.because(format!(
                    "nothing says whose {} is. Put it in a folder that has the student's name",
                    label.file
                )));
            }
            match (place, &self.zip) {
                (Place::Disk(path), _) => search.on_disk(path, &label.file)?,
                (Place::Zipped { entries, depth }, Some(zip)) => {
                    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                    for &index in entries {
                        self.check_path(&zip, index)?;
                        search.in_zip(&mut zip, index, |path| {
                            let inner: Vec<&str> = steps(path).skip(*depth).collect();
                            format!("{}/{}", label.file, inner.join("/"))
                        })?;
                    }
                }
                (Place::Zipped { .. }, None) => unreachable!("only a zip lists zipped places"),
            }
        }
        let mut contents = wanted.choose(search.finish())?;
        if submission.is_blind {
            contents.authors.clear();
        }
        Ok(contents)
    }

    fn check_path(&self, zip: &Zip, index: usize) -> Result<(), Problem> {
        let Ok(entry) = zip.by_index_data(index) else {
            return Ok(());
        };
        let path = String::from_utf8_lossy(entry.name_raw());
        if self.repeated.contains(entry.name_raw()) && !entry.is_dir() {
            return Err(ProblemKind::Doubled.because(format!("the zip lists {path} twice")));
        }
        stays_inside(&path)
    }
}

impl Wanted {
    /// Reads a folder that is all one student's.
    pub fn read_folder(&self, folder: &Path) -> Result<Contents, Problem> {
        let mut search = Search::new(self, false);
        search.on_disk(folder, "")?;
        self.choose(search.finish())
    }
}

fn repeated_paths(zip: &Path) -> Result<BTreeSet<Vec<u8>>> {
    let mut zip = ZipIterable::try_new(fs::File::open(zip)?, Default::default())?;
    let (mut seen, mut repeated) = (BTreeSet::new(), BTreeSet::new());
    for entry in zip.files()? {
        repeated.extend(seen.replace(entry?.name_raw().to_vec()));
    }
    Ok(repeated)
}

/// The files and folders of one submission, each with its whole name.
type Parts = Vec<(String, Label, Place)>;

fn sort_by_student(listing: Listing, people: &People) -> Vec<Submission> {
    let mut groups: BTreeMap<_, Parts> = BTreeMap::new();
    for (index, (name, is_folder, place)) in listing.into_iter().enumerate() {
        let label = Label::parse(&name, is_folder, people);
        // By name too: `a_2026_07_x.zip` and `b_2026_07_x.zip` only look like one account's files.
        let alone = label.platform.is_none().then_some(index);
        let key = (alone, label.platform, label.account, label.student.clone());
        groups.entry(key).or_default().push((name, label, place));
    }
    let parted = groups.into_values().flat_map(|parts| parted(parts, people));
    let parted: Vec<Parts> = parted.collect();
    let is_blind = people.is_blind || is_blind_download(&parted);
    let submissions = parted
        .into_iter()
        .map(|parts| Submission::of(parts, is_blind));
    let mut submissions: Vec<Submission> = submissions.collect();
    let identity = |it: &Submission| {
        (
            without_accents(&it.student),
            it.student.to_lowercase(),
            it.account,
        )
    };
    submissions.sort_by_cached_key(|it| (identity(it), it.source.clone()));
    for same in submissions.chunk_by_mut(|a, b| identity(a) == identity(b)) {
        if let [first, second, ..] = &same[..] {
            let problem = ProblemKind::Doubled.because(format!(
                "{} submissions have this name, such as {} and {}. Each has its own row",
                same.len(),
                first.source,
                second.source
            ));
            same.iter_mut()
                .for_each(|submission| submission.problems.push(problem.clone()));
        }
    }
    let mut names = FileNames::default();
    for submission in &mut submissions {
        let id = submission.account.map(|account| account.id);
        submission.file_name = names.take(&submission.student, id);
    }
    submissions
}

/// Canvas then gives codes for names. Moodle calls everyone "Participant", in the teacher's language.
fn is_blind_download(submissions: &[Parts]) -> bool {
    let labels = || submissions.iter().map(|parts| &parts[0].1);
    let from_moodle = labels().filter(|label| label.platform == Some(Platform::Moodle));
    let names: Vec<&str> = from_moodle.map(|label| label.student.as_str()).collect();
    let is_one_word = |name: &str| !name.contains(' ') && names.iter().all(|other| *other == name);
    labels().any(Label::is_anonymous)
        || match names[..] {
            [] => false,
            [only] => only == "Participant",
            [first, ..] => is_one_word(first),
        }
}

/// Parts `lab_7_1001_w.tgz` from `lab_7_1002_w.tgz`, which only look like the uploads of user 7.
/// Canvas never gives one user's files the same name, and one student has one archive.
fn parted(parts: Parts, people: &People) -> Vec<Parts> {
    let labels = || parts.iter().map(|it| &it.1);
    let uploads: BTreeSet<_> = labels().map(|it| (&it.file, it.upload)).collect();
    let files: BTreeSet<_> = labels().map(|it| &it.file).collect();
    let archives = files.iter().filter(|it| is_archive(it));
    let archives: BTreeSet<_> = archives.map(|it| without_copy_number(it)).collect();
    let is_one_students = uploads.len() == files.len() && archives.len() < 2;
    let first = &parts[0].1;
    let is_numbered = first
        .account
        .is_some_and(|it| it.platform == Platform::Canvas);
    if is_one_students || !is_numbered || first.is_confirmed_by(people) {
        return vec![parts];
    }
    let mut by_upload: BTreeMap<u64, Parts> = BTreeMap::new();
    for (name, mut label, place) in parts {
        label.student = std::mem::take(&mut label.prefix)
            .trim_end_matches('_')
            .to_owned();
        label.account = None;
        by_upload
            .entry(label.upload)
            .or_default()
            .push((name, label, place));
    }
    by_upload.into_values().collect()
}

impl Submission {
    fn of(parts: Parts, is_blind: bool) -> Submission {
        let (name, first, _) = &parts[0];
        // The student chose the rest of the name.
        let platforms_part = name
            .strip_suffix(&first.file)
            .filter(|start| !start.is_empty());
        let source = match platforms_part {
            Some(start) if is_blind => start.trim_end_matches('_'),
            _ => name,
        };
        let mut submission = Submission {
            student: one_line(&first.student, 200),
            platform: first.platform,
            account: first.account,
            late: false,
            source: one_line(source, 300),
            file_name: String::new(),
            is_blind,
            authors: Vec::new(),
            digest: None,
            problems: Vec::new(),
            parts: Vec::new(),
        };
        for (_, label, place) in parts {
            submission.add(label, place);
        }
        submission
    }

    /// For a file to go back to this student: how its name must begin, and the name of their upload.
    pub fn way_back(&self) -> Option<(&str, &str)> {
        let labels = self.parts.iter().map(|(label, _)| label);
        let uploads = labels.filter(|label| !label.is_typed() && !label.prefix.is_empty());
        let last = uploads.min_by_key(|label| {
            let is_ours = is_archive(&label.file) || label.file.ends_with(".rs");
            (!is_ours, std::cmp::Reverse(label.upload))
        })?;
        Some((&last.prefix, &last.file))
    }

    /// Whether Canvas gave a code for the student's name.
    pub fn is_anonymous(&self) -> bool {
        self.parts[0].0.is_anonymous()
    }

    /// Adds a file or folder. Of two Canvas uploads of one file, the later stays.
    fn add(&mut self, mut label: Label, place: Place) {
        if label.platform == Some(Platform::Canvas) {
            label.file = without_copy_number(&label.file);
        }
        self.late |= label.late;
        let mut parts = self.parts.iter_mut();
        match parts.find(|(other, _)| other.file == label.file && other.upload != label.upload) {
            None => self.parts.push((label, place)),
            Some(other) => {
                let detail = format!(
                    "{} was uploaded again, and the last upload counts",
                    if self.is_blind { "a file" } else { &label.file }
                );
                self.problems.push(ProblemKind::Doubled.because(detail));
                if label.upload > other.0.upload {
                    *other = (label, place);
                }
            }
        }
    }
}
