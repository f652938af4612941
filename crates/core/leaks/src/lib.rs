//! Searches what students would receive for answer markers, private files, the seed, and the text
//! of answers that have not been released.
//!
//! Three things are no leak: imports, an answer of one line, and code that is given on purpose. That
//! is the code of another exercise's stub, of another week's modules, and of a released solution.

mod answers;
mod copies;
mod leak;
mod markers;
mod passages;
mod private;
mod secrets;
mod week_crate;

use anyhow::{Context, Result};
use copies::{Copies, Given};
use course::{Course, Starter, Week};
use flate2::read::GzDecoder;
use handout::{Handout, week_of};
use leak::Found;
use private::{Private, Seed};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use week_crate::Texts;

pub use leak::{Leak, describe, refusal};

/// Of a file that is no part of a handout, and may be of any size.
const MAX_READ_BYTES: u64 = 16 << 20;

/// All that a course keeps from its students.
pub struct Secrets {
    root: PathBuf,
    /// In teaching order.
    weeks: Vec<String>,
    seed: Seed,
    copies: Copies,
}

impl Secrets {
    pub fn of(course: &Course) -> Secrets {
        Secrets {
            root: course.root().to_owned(),
            weeks: course
                .weeks()
                .iter()
                .map(|week| week.name.clone())
                .collect(),
            seed: Seed::of(course.root()),
            copies: Copies::of(secrets::read(course)),
        }
    }

    /// The leaks in a handout, and in what will stay in `folder` once it is written there.
    pub fn in_handout(&self, handout: &Handout, folder: &Path) -> Result<Vec<Leak>> {
        let files = texts_of(handout)?;
        let mut kept = read(folder, &handout.untouched_in(folder)?)?;
        kept.retain(|path, text| files.get(path) != Some(text));
        let edited = handout.edited_in(folder)?;
        let mut whole = kept.clone();
        whole.extend(files.clone());
        let given = self.copies.given_by(&whole);

        let mut leaks = self.in_course(handout, &files, &given, |_| true)?;
        for (path, text) in &kept {
            let shown = format!(
                "{}/{path}",
                folder.display().to_string().trim_end_matches('/')
            );
            let mut found = self.find(path, text, &given);
            let is_released = whole.contains_key(&path.replacen("exercises/", "solutions/", 1));
            if found.is_empty()
                && week_crate::is_stub(path)
                && edited.contains(path)
                && !is_released
            {
                found.push(Found::EditedStub);
            }
            let in_handout = |leak| Leak {
                is_in_handout: true,
                ..leak
            };
            leaks.extend(leaks_at(shown, found).map(in_handout));
        }
        Ok(leaks)
    }

    /// The leaks in a week's own files. It may show an earlier week's answers, which can be
    /// released before it is.
    pub fn in_week(&self, week: &Week) -> Result<Vec<Leak>> {
        let handout = Handout::of_weeks(&self.root, &[week])?;
        let files = texts_of(&handout)?;
        let is_own = |path: &str| week_of(path) == Some(&week.name);
        let mut leaks = self.in_course(&handout, &files, &self.copies.given_by(&files), is_own)?;
        leaks.retain(|leak| !self.is_recap(&leak.found, week));
        Ok(leaks)
    }

    /// The leaks in a week's lesson as it is now, whether or not it has been generated.
    pub fn in_lesson(&self, week: &Week) -> Vec<Leak> {
        let path = format!("exercises/{}/README.md", week.name);
        let text = course::read_text(&self.root.join(&path)).unwrap_or_default();
        let mut found = self.find(&path, &text, &self.copies.given_by(&starter_of(week)));
        found.retain(|found| !self.is_recap(found, week));
        leaks_at(path, found).collect()
    }

    fn is_recap(&self, found: &Found, week: &Week) -> bool {
        let mut earlier = self.weeks.iter().take_while(|name| **name != week.name);
        matches!(found, Found::TextOf(secret) if secret.is_answer() && earlier.any(|name| *name == secret.week))
    }

    /// The leaks in the other files that go out with any of these weeks.
    pub fn in_shared_files(&self, weeks: &[Week]) -> Result<Vec<Leak>> {
        let handout = Handout::of_weeks(&self.root, &Vec::from_iter(weeks))?;
        let is_shared = |path: &str| !weeks.iter().any(|week| week_of(path) == Some(&week.name));
        self.in_course(&handout, &texts_of(&handout)?, &Given::default(), is_shared)
    }

    /// Searches the handout's `files`, and those that lie among them but stay behind.
    fn in_course(
        &self,
        handout: &Handout,
        files: &Texts,
        given: &Given,
        is_searched: impl Fn(&str) -> bool,
    ) -> Result<Vec<Leak>> {
        let mut leaks = Vec::new();
        for (path, text) in files.iter().filter(|(path, _)| is_searched(path)) {
            let mut found = self.find(path, text, given);
            found.retain(|found| !is_exercises_data(found, path, files));
            if found.is_empty() && path.starts_with("exercises/") {
                found.extend(week_crate::why_unlisted(path, files).map(Found::Unlisted));
            }
            if !found.is_empty() {
                leaks.extend(leaks_at(source_of(&self.root, path), found));
            }
        }
        let strays = handout.left_out().iter().filter(|path| is_searched(path));
        for (path, text) in read(&self.root, strays)? {
            let found = self.find(&path, &text, given);
            leaks.extend(leaks_at(path, found));
        }
        Ok(leaks)
    }

    fn find(&self, path: &str, text: &str, given: &Given) -> Vec<Found> {
        // A starter's files are searched one by one, in exercises/.
        if is_starter(path) {
            return Vec::new();
        } else if let Some(private) = private::find(path, text, &self.seed) {
            return vec![Found::Private(private)];
        }
        let secrets = self.copies.find(path, text, given).into_iter();
        secrets.cloned().map(Found::TextOf).collect()
    }
}

/// The markers, private files and unlisted files in a week's starter. The text of answers is not
/// looked for, since that is a leak only until they are released.
pub fn in_starter(course: &Course, week: &Week) -> Vec<Leak> {
    let seed = Seed::of(course.root());
    let files = starter_of(week);
    let leaks = files.iter().filter_map(|(path, text)| {
        let private = private::find(path, text, &seed).map(Found::Private);
        let found = match private.filter(|found| !is_exercises_data(found, path, &files)) {
            Some(private) => private,
            None => Found::Unlisted(week_crate::why_unlisted(path, &files)?),
        };
        Some(Leak::in_course(source_of(course.root(), path), found))
    });
    leaks.collect()
}

fn starter_of(week: &Week) -> Texts {
    let files = week.starter.files().map(|(path, text)| {
        let path = format!("exercises/{}/{path}", week.name);
        (path, text_of(text.as_bytes()))
    });
    course::by_path(files)
}

/// An exercise may be about made-up marks.
fn is_exercises_data(found: &Found, path: &str, files: &Texts) -> bool {
    *found == Found::Private(Private::Marks) && week_crate::is_wanted_data(path, files)
}

fn leaks_at(path: String, found: Vec<Found>) -> impl Iterator<Item = Leak> {
    found
        .into_iter()
        .map(move |found| Leak::in_course(path.clone(), found))
}

fn is_starter(path: &str) -> bool {
    week_of(path).is_some_and(|week| path == format!("checks/{week}/{}", Starter::FILE_NAME))
}

/// The teacher's file from which this one of a student's copy is made.
fn source_of(root: &Path, path: &str) -> String {
    let generated = path.strip_prefix("exercises/");
    let Some((week, inside)) = generated.and_then(|rest| rest.split_once('/')) else {
        return path.to_owned();
    };
    if inside == "README.md" {
        return path.to_owned();
    }
    let stub = (inside.strip_prefix("src/"))
        .map(|name| format!("solutions/{week}/{}/stubs/{name}", course::TEACHERS_FOLDER));
    let stub = stub.filter(|stub| root.join(stub).is_file());
    stub.unwrap_or_else(|| format!("solutions/{week}/{inside}"))
}

fn texts_of(handout: &Handout) -> Result<Texts> {
    let files = handout.files()?.into_iter();
    Ok(course::by_path(
        files.map(|(path, bytes)| (path, text_of(&bytes))),
    ))
}

/// Passes over whatever is no file, such as a broken link.
fn read<'a>(folder: &Path, paths: impl IntoIterator<Item = &'a String>) -> Result<Texts> {
    let mut texts = Texts::new();
    for path in paths {
        let (full, mut bytes) = (folder.join(path), Vec::new());
        if full.is_file() {
            File::open(&full)
                .and_then(|file| file.take(MAX_READ_BYTES).read_to_end(&mut bytes))
                .with_context(|| format!("cannot search {}; move it away", full.display()))?;
            // The names in a zip can be read as they are, and those in a .tgz only once it is unpacked.
            let mut unpacked = Vec::new();
            let _ = GzDecoder::new(&bytes[..])
                .take(MAX_READ_BYTES)
                .read_to_end(&mut unpacked);
            bytes.append(&mut unpacked);
            texts.insert(path.clone(), text_of(&bytes));
        }
    }
    Ok(texts)
}

/// Also without the zeros that UTF-16 puts between letters, where no byte order mark announces it.
fn text_of(bytes: &[u8]) -> String {
    course::normalise(bytes).replace('\0', "")
}
