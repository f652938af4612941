//! Goes through one submission's folders and archives, under limits, for files that may be answers.

use super::ProblemKind::{Corrupt, Doubled, Empty, Misnamed, Oversized, Ungraded};
use super::findings::{Candidate, Findings};
use super::metered::{Metered, Zip, open_zip};
use super::names::{is_archive, is_litter, stem, steps};
use super::{Problem, Wanted};
use course::MAX_ANSWER_BYTES;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

const MAX_ENTRIES: usize = 20_000;
const MAX_UNPACKED_BYTES: u64 = 256 << 20;
const MAX_KEPT_BYTES: usize = 16 << 20;
const MAX_POSSIBLE_MODULES: usize = 1000;
const MAX_ARCHIVES: usize = 30;
const MAX_NESTING: usize = 3;
const MAX_PATH_BYTES: usize = 1024;
/// The archive readers hold a zip's index, or a tar entry's headers, in memory.
const MAX_INDEX_BYTES: u64 = 8 << 20;

pub struct Search<'a> {
    wanted: &'a Wanted,
    /// Whether the names of files and folders must not tell whose they are.
    is_blind: bool,
    findings: Findings,
    nesting: usize,
    entries: usize,
    archives: usize,
    unpacked: u64,
    kept: usize,
}

impl<'a> Search<'a> {
    pub fn new(wanted: &'a Wanted, is_blind: bool) -> Self {
        Search {
            wanted,
            is_blind,
            findings: Findings::default(),
            nesting: 0,
            entries: 0,
            archives: 0,
            unpacked: 0,
            kept: 0,
        }
    }

    pub fn finish(self) -> Findings {
        self.findings
    }

    /// Searches a file or folder, known in the submission as `path`. Links are never followed.
    pub fn on_disk(&mut self, place: &Path, path: &str) -> Result<(), Problem> {
        let path = &self.join("", path);
        if !self.admit(path)? {
            return Ok(());
        }
        let kind = fs::symlink_metadata(place)
            .map_err(unreadable(path))?
            .file_type();
        if kind.is_dir() {
            let entries = fs::read_dir(place).map_err(unreadable(path))?;
            let names = entries
                .take(MAX_ENTRIES + 1)
                .map(|entry| Ok(entry?.file_name()));
            let mut names: Vec<_> = names.collect::<io::Result<_>>().map_err(unreadable(path))?;
            names.sort();
            for name in names {
                self.on_disk(
                    &place.join(&name),
                    &self.join(path, &name.to_string_lossy()),
                )?;
            }
        } else if !kind.is_file() {
            self.link(path);
        } else if self.matters(path) {
            self.file(path, &mut File::open(place).map_err(unreadable(path))?)?;
        }
        Ok(())
    }

    /// Searches one entry of a zip. `locate` turns its path in the zip into its path in the submission.
    pub fn in_zip(
        &mut self,
        zip: &mut Zip,
        index: usize,
        locate: impl Fn(&str) -> String,
    ) -> Result<(), Problem> {
        let archive = self.join("", &locate(""));
        let entry = zip.by_index_data(index).map_err(unreadable(&archive))?;
        let name = entry.name().map_err(unreadable(&archive))?;
        let path = self.join("", &locate(&name));
        if !self.admit(&path)? || name.ends_with(['/', '\\']) {
            return Ok(());
        }
        if entry.is_symlink() {
            self.link(&path);
        } else if self.matters(&path) {
            self.file(&path, &mut zip.by_index(index).map_err(unreadable(&path))?)?;
        }
        Ok(())
    }

    /// Counts an entry, and says whether it is worth a look.
    fn admit(&mut self, path: &str) -> Result<bool, Problem> {
        let mut before_src = steps(path).take_while(|step| *step != "src");
        if steps(path).any(is_litter) || before_src.any(|step| step == "target") {
            return Ok(false);
        }
        self.entries += 1;
        if self.entries > MAX_ENTRIES {
            return Err(Oversized.because(format!("it holds more than {MAX_ENTRIES} files")));
        }
        stays_inside(path)?;
        Ok(path.len() <= MAX_PATH_BYTES)
    }

    fn matters(&mut self, path: &str) -> bool {
        let matters = is_archive(path) || self.wanted.may_want(path);
        if !matters {
            self.findings.others.push(path.to_owned());
        }
        matters || self.wanted.may_be_module(path)
    }

    fn link(&mut self, path: &str) {
        if path.is_empty() || is_archive(path) || self.wanted.may_want(path) {
            let detail = format!(
                "{} is a link or a device, which is never followed",
                shown(path)
            );
            self.findings.problems.push(Misnamed.because(detail));
        }
    }

    fn file(&mut self, path: &str, reader: &mut dyn Read) -> Result<(), Problem> {
        if is_archive(path) {
            let (sound, modules) = (self.findings.candidates.len(), self.findings.modules.len());
            self.nesting += 1;
            let outcome = self.archive(path, reader);
            self.nesting -= 1;
            match outcome {
                Err(problem) if problem.kind == Ungraded => return Err(problem),
                // Nothing from a bad archive is believed, but the files beside it still count.
                Err(problem) => {
                    self.findings.candidates.truncate(sound);
                    self.findings.modules.truncate(modules);
                    self.findings.problems.push(problem);
                }
                Ok(()) => {}
            }
            return Ok(());
        }
        let mut bytes = Vec::new();
        reader
            .take(MAX_ANSWER_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(unreadable(path))?;
        let is_module = !self.wanted.may_want(path);
        let mut modules = self.findings.modules.iter();
        if is_module && modules.nth(MAX_POSSIBLE_MODULES).is_some() {
            return Ok(());
        }
        self.kept += bytes.len();
        if self.kept > MAX_KEPT_BYTES {
            let limit = MAX_KEPT_BYTES >> 20;
            return Err(
                Oversized.because(format!("its exercise files come to more than {limit} MiB"))
            );
        }
        let contents = if bytes.len() as u64 > MAX_ANSWER_BYTES {
            Err(Oversized.because(format!(
                "{path} is larger than {} KiB",
                MAX_ANSWER_BYTES >> 10
            )))
        } else {
            Ok(bytes)
        };
        let Findings {
            candidates,
            modules,
            ..
        } = &mut self.findings;
        let found = if is_module { modules } else { candidates };
        found.push(Candidate {
            path: path.to_owned(),
            nesting: self.nesting,
            contents,
        });
        Ok(())
    }

    /// Goes by an archive's first bytes, since people rename archives and browsers unzip them.
    fn archive(&mut self, path: &str, reader: &mut dyn Read) -> Result<(), Problem> {
        if self.nesting > MAX_NESTING {
            return Err(
                Oversized.because(format!("{path} lies inside {MAX_NESTING} other archives"))
            );
        }
        self.archives += 1;
        if self.archives > MAX_ARCHIVES {
            return Err(Oversized.because(format!("it holds more than {MAX_ARCHIVES} archives")));
        }
        let mut start = Vec::new();
        reader
            .take(512)
            .read_to_end(&mut start)
            .map_err(unreadable(path))?;
        let mut whole = start.as_slice().chain(reader);
        match start.as_slice() {
            [] => Err(Empty.because(format!("{path} has no bytes"))),
            [b'P', b'K', ..] => self.zip(path, &mut whole),
            [0x1f, 0x8b, ..] => self.tar(path, &mut flate2::read::MultiGzDecoder::new(whole)),
            _ if start.get(257..262) == Some(b"ustar") => self.tar(path, &mut whole),
            _ => Err(Corrupt.because(format!("{path} is neither a zip nor a tar archive"))),
        }
    }

    fn zip(&mut self, path: &str, reader: &mut dyn Read) -> Result<(), Problem> {
        // A zip is read from its end, so one that is itself unpacked as a stream needs a copy.
        let no_room =
            |error| Ungraded.because(format!("cannot make a temporary copy of {path}: {error}"));
        let mut copy = tempfile::tempfile().map_err(no_room)?;
        let room = MAX_UNPACKED_BYTES.saturating_sub(self.unpacked);
        let size = io::copy(&mut reader.take(room + 1), &mut copy).map_err(|error| match error
            .kind()
        {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => no_room(error),
            _ => unreadable(path)(error),
        })?;
        self.spend(path, size)?;
        let mut zip = open_zip(copy, MAX_INDEX_BYTES).map_err(unreadable(path))?;
        if zip.has_duplicate_names() {
            return Err(Doubled.because(format!("{path} lists one path twice")));
        }
        (0..zip.len())
            .try_for_each(|index| self.in_zip(&mut zip, index, |name| format!("{path}/{name}")))
    }

    fn tar(&mut self, path: &str, reader: &mut dyn Read) -> Result<(), Problem> {
        let (reader, allowance) = Metered::new(reader, MAX_INDEX_BYTES);
        let mut archive = tar::Archive::new(reader);
        let mut position = 0;
        for entry in archive.entries().map_err(unreadable(path))? {
            let mut entry = entry.map_err(unreadable(path))?;
            // A tar has no index: what is of no interest must be unpacked too, to get past it.
            let end = entry.raw_file_position().saturating_add(entry.size());
            self.spend(path, end.saturating_sub(position))?;
            position = end;
            allowance.store(entry.size() + MAX_INDEX_BYTES, Relaxed);
            let inner = self.join(path, &String::from_utf8_lossy(&entry.path_bytes()));
            let kind = entry.header().entry_type();
            if !self.admit(&inner)? || kind.is_dir() {
                continue;
            }
            if !kind.is_file() {
                self.link(&inner);
            } else if self.matters(&inner) {
                self.file(&inner, &mut entry)?;
            }
        }
        // The checksum comes last.
        io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(unreadable(path))?;
        Ok(())
    }

    fn join(&self, folder: &str, rest: &str) -> String {
        let shown = |step: &str| {
            let is_plain = is_litter(step) || ["..", "target"].contains(&step);
            if !self.is_blind || is_plain || self.wanted.is_given_name(step) {
                return step.to_owned();
            }
            let ending = &step[stem(step).len()..];
            format!(
                "…{}",
                if is_archive(step) || ending.len() <= 4 {
                    ending
                } else {
                    ""
                }
            )
        };
        let all = steps(folder).chain(steps(rest));
        all.map(shown).collect::<Vec<_>>().join("/")
    }

    fn spend(&mut self, path: &str, bytes: u64) -> Result<(), Problem> {
        self.unpacked = self.unpacked.saturating_add(bytes);
        if self.unpacked > MAX_UNPACKED_BYTES {
            let limit = MAX_UNPACKED_BYTES >> 20;
            return Err(Oversized.because(format!(
                "{path} holds more than {limit} MiB. Was target/ left in?"
            )));
        }
        Ok(())
    }
}

pub fn stays_inside(path: &str) -> Result<(), Problem> {
    if steps(path).any(|step| step == "..") {
        return Err(Corrupt.because(format!("the path {path} leads out of its archive")));
    }
    Ok(())
}

fn shown(path: &str) -> &str {
    if path.is_empty() { "the folder" } else { path }
}

fn unreadable<E: Display>(path: &str) -> impl Fn(E) -> Problem {
    move |error| Corrupt.because(format!("{} cannot be read ({error})", shown(path)))
}
