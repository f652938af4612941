//! `solutions/seed.toml`: the number from which a course's private inputs are made.

use ::class::Seed;
use anyhow::{Context, Result, ensure};
use course::{Course, Origin};
use serde::Deserialize;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const FILE_NAME: &str = "seed.toml";
const FORMAT_VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SeedFile {
    format_version: u32,
    seed: Number,
}

/// We write it in quotes, since TOML's own numbers are too small.
#[derive(Deserialize)]
#[serde(untagged, expecting = "the seed must be a whole number")]
enum Number {
    Bare(u64),
    Quoted(String),
}

/// The seed for this run. `chosen` is from the command line, and `earlier` is the one by which the
/// same folder was last graded. A course that has none keeps this one.
pub fn choose(course: &Course, chosen: Option<u64>, earlier: Option<Seed>) -> Result<Seed> {
    ensure!(
        chosen != Some(authoring::PUBLIC_SEED),
        "--seed {} gives the inputs that students have. Leave it out for private ones",
        authoring::PUBLIC_SEED
    );
    let path = path(course);
    let kept = if path.exists() {
        Some(read(&path)?)
    } else {
        None
    };
    let chosen = chosen.or(earlier
        .filter(|seed| seed.is_chosen)
        .map(|seed| seed.number));
    let number = (chosen.or(kept))
        .or(earlier.map(|seed| seed.number))
        .unwrap_or_else(random_number);
    if kept.is_none() {
        if !create(&path, number)? {
            // Another run has just made it.
            return choose(course, chosen, earlier);
        }
        terminal::write_out(&format!(
            "The seed of the private inputs is now in solutions/{FILE_NAME}. Keep it from students.\n\
             Your assistants need that file too, or their marks may differ from yours.\n\n"
        ))?;
    }
    Ok(Seed {
        number,
        is_chosen: chosen.is_some(),
    })
}

fn path(course: &Course) -> PathBuf {
    course
        .root()
        .join(Origin::Solutions.folder_name())
        .join(FILE_NAME)
}

/// Each `RandomState` has a key from the system's source of secrets.
pub fn random_number() -> u64 {
    RandomState::new().hash_one(()).max(1)
}

pub fn read(path: &Path) -> Result<u64> {
    let advice = || {
        format!(
            "cannot use {}. Put it back as it was, or delete it to have new private inputs made",
            path.display()
        )
    };
    let file: SeedFile = course::read_toml(path).with_context(advice)?;
    let number = match file.seed {
        Number::Bare(number) => Some(number),
        Number::Quoted(digits) => digits.trim().parse().ok(),
    };
    let checked = || {
        ensure!(
            file.format_version == FORMAT_VERSION,
            "format_version must be {FORMAT_VERSION}"
        );
        let private = number.filter(|&number| number != authoring::PUBLIC_SEED);
        private.context("the seed must be a whole number above 0")
    };
    checked().with_context(advice)
}

pub fn text(number: u64) -> String {
    format!(
        "# The private inputs are made from this. Give it to your assistants, and never to students.\n\
         format_version = {FORMAT_VERSION}\nseed = \"{number}\"\n"
    )
}

/// Whether it did, since it replaces no file.
fn create(path: &Path, number: u64) -> Result<bool> {
    let write = || {
        let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        draft.write_all(text(number).as_bytes())?;
        draft
            .persist_noclobber(path)
            .map_err(|refused| refused.error)
    };
    match write() {
        Err(_) if path.exists() => Ok(false),
        written => {
            written.with_context(|| format!("cannot write {}", path.display()))?;
            Ok(true)
        }
    }
}
