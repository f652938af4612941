//! The folder or zip of everyone's work, sorted into one submission for each student.

use super::metered::{Zip, open_zip};
use super::names::{Account, Label, is_archive, is_litter, stem, steps};
use super::search::{Search, stays_inside};
use super::{Contents, Problem, ProblemKind, Wanted, one_line};
use anyhow::{Context, Result, anyhow, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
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
    pub account: Option<Account>,
    pub late: bool,
    /// The name of its file or folder, or of the first of them.
    pub source: String,
    /// What the names alone show to be doubtful.
    pub problems: Vec<Problem>,
    parts: Vec<(Label, Place)>,
}

/// Where a file or folder of a submission is kept.
enum Place {
    Disk(PathBuf),
    /// Indices in the class's zip, and how many steps of their paths lead to this file or folder.
    Zipped {
        entries: Vec<usize>,
        depth: usize,
    },
}

/// A name at the top of the folder or zip, whether it is a folder's, and its place.
type Listing = Vec<(String, bool, Place)>;

impl Submissions {
    /// Lists the submissions without reading them. `ours` are the teacher's own files, which may lie among them.
    pub fn open(path: &Path, ours: &[&Path]) -> Result<Submissions> {
        let cannot_read = || format!("cannot read the submissions in {}", path.display());
        let metadata = fs::metadata(path).with_context(cannot_read)?;
        let mut repeated = BTreeSet::new();
        let (zip, listing) = if metadata.is_dir() {
            (None, list_folder(path, ours).with_context(cannot_read)?)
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
            let listing = list_zip(&zip, stem(&name));
            (Some(Mutex::new(zip)), listing)
        };
        let submissions = sort_by_student(listing);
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

    /// A submission's exercise files, or the reason why it is of no use.
    pub fn read(&self, submission: &Submission, wanted: &Wanted) -> Result<Contents, Problem> {
        let mut search = Search::new(wanted);
        for (label, place) in &submission.parts {
            if label.account.is_none() && label.file.ends_with(".rs") {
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
        wanted.choose(search.finish())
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
        let mut search = Search::new(self);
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

fn list_folder(folder: &Path, ours: &[&Path]) -> Result<Listing> {
    let ours: Vec<PathBuf> = ours
        .iter()
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    let mut listing = Vec::new();
    for entry in fs::read_dir(folder.canonicalize()?)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !is_litter(&name) && !ours.contains(&entry.path()) {
            listing.push((name, entry.path().is_dir(), Place::Disk(entry.path())));
        }
    }
    listing.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(listing)
}

fn list_zip(zip: &Zip, zip_stem: &str) -> Listing {
    let list_at = |depth: usize| -> Listing {
        let mut groups: BTreeMap<(String, bool), Vec<usize>> = BTreeMap::new();
        for (index, path) in zip.file_names().enumerate() {
            let Ok(path) = path else { continue };
            let steps: Vec<&str> = steps(&path).collect();
            if steps.len() > depth && !steps[..=depth].iter().any(|step| is_litter(step)) {
                let is_folder = steps.len() > depth + 1 || path.ends_with(['/', '\\']);
                groups
                    .entry((steps[depth].to_owned(), is_folder))
                    .or_default()
                    .push(index);
            }
        }
        let depth = depth + 1;
        let groups = groups.into_iter();
        groups
            .map(|((name, is_folder), entries)| (name, is_folder, Place::Zipped { entries, depth }))
            .collect()
    };
    let top = list_at(0);
    // Zipping a folder of submissions puts that folder around them, but a class of one looks much the same.
    if let [(name, true, _)] = &top[..]
        && Label::parse(name, true).account.is_none()
    {
        let inner = list_at(1);
        let is_project = inner
            .iter()
            .any(|(name, ..)| ["Cargo.toml", "exercises", "src"].contains(&name.as_str()));
        let students = inner.iter().filter(|(name, is_folder, _)| {
            *is_folder || is_archive(name) || Label::parse(name, false).account.is_some()
        });
        if !is_project && students.count() > usize::from(name != zip_stem) {
            return inner;
        }
    }
    top
}

fn sort_by_student(listing: Listing) -> Vec<Submission> {
    let mut submissions: Vec<Submission> = Vec::new();
    // By name too: `a_2026_07_x.zip` and `b_2026_07_x.zip` only look like one Canvas account's files.
    let mut by_account: BTreeMap<(Account, String), usize> = BTreeMap::new();
    for (name, is_folder, place) in listing {
        let label = Label::parse(&name, is_folder);
        let next = submissions.len();
        let index = label.account.map_or(next, |account| {
            *by_account
                .entry((account, label.student.clone()))
                .or_insert(next)
        });
        if index == next {
            submissions.push(Submission {
                student: one_line(&label.student, 200),
                account: label.account,
                late: false,
                source: one_line(&name, 300),
                problems: Vec::new(),
                parts: Vec::new(),
            });
        }
        submissions[index].add(label, place);
    }
    let identity =
        |submission: &Submission| (submission.student.to_lowercase(), submission.account);
    submissions.sort_by_cached_key(identity);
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
    submissions
}

impl Submission {
    /// Adds a file or folder. Of two Canvas uploads of one file, the later stays.
    fn add(&mut self, label: Label, place: Place) {
        self.late |= label.late;
        let mut parts = self.parts.iter_mut();
        match parts.find(|(other, _)| other.file == label.file && other.upload != label.upload) {
            None => self.parts.push((label, place)),
            Some(other) => {
                let detail = format!(
                    "{} was uploaded again, and the last upload counts",
                    label.file
                );
                self.problems.push(ProblemKind::Doubled.because(detail));
                if label.upload > other.0.upload {
                    *other = (label, place);
                }
            }
        }
    }
}
