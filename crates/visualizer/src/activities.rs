//! Reads a week's challenges.toml and gallery.toml, and tries them on its solutions.

use crate::claim::{Claim, Condition, Runs, Sentence, Standing};
use crate::recorder::Recorder;
use crate::view_set::ViewSet;
use crate::window::PAGE_WIDTH;
use anyhow::{Context, Result, bail, ensure};
use course::Week;
use mapfile::{Map, Options};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::path::PathBuf;

const FORMAT_VERSION: u32 = 1;
const CHALLENGES: &str = "challenges.toml";
const GALLERY: &str = "gallery.toml";
/// The editor has a row for each.
const MOST_CHALLENGES: usize = 4;
const MOST_MAPS: usize = 9;
const TITLE_WIDTH: usize = 32;

/// What a challenge and a gallery map both are.
pub struct Activity {
    pub title: String,
    /// The task, or the point.
    pub about: String,
    /// The name of the view that shows it best.
    pub view: &'static str,
    pub claim: Claim,
}

pub struct GalleryMap {
    pub activity: Activity,
    pub map: Map,
}

pub struct Activities {
    pub challenges: Vec<Activity>,
    pub gallery: Vec<GalleryMap>,
    /// Why a file could not be read. The views open without it.
    pub faults: Vec<String>,
}

#[derive(Deserialize)]
struct Versioned {
    format_version: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChallengesFile {
    #[serde(rename = "format_version")]
    _version: u32,
    #[serde(default)]
    challenge: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GalleryFile {
    #[serde(rename = "format_version")]
    _version: u32,
    #[serde(default)]
    map: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    title: String,
    about: String,
    view: Option<String>,
    needs: Vec<Condition>,
    says: Sentence,
    tiles: Option<String>,
}

impl Activities {
    pub fn read(week: &Week, set: &'static ViewSet) -> Activities {
        let file = |name| File(week.checks_folder.join(name));
        let challenges = file(CHALLENGES).challenges(set);
        let gallery = file(GALLERY).gallery(set);
        let errors = [challenges.as_ref().err(), gallery.as_ref().err()];
        let errors = errors.into_iter().flatten();
        Activities {
            faults: errors.map(|error| format!("{error:#}")).collect(),
            challenges: challenges.unwrap_or_default(),
            gallery: gallery.unwrap_or_default(),
        }
    }
}

impl GalleryMap {
    pub fn standing(&self, recorder: &mut Recorder, set: &'static ViewSet) -> Result<Standing> {
        let own = std::mem::replace(&mut recorder.map, self.map.clone());
        let standing = Runs::new(recorder, set).standing(&self.activity.claim);
        recorder.map = own;
        standing
    }
}

/// What is wrong with the challenges and the gallery of the recorder's week, whose own map and
/// solutions it has: a file that cannot be read, a challenge that is met already, a false point.
pub fn activity_faults(recorder: &mut Recorder, set: &'static ViewSet) -> Result<Vec<String>> {
    let activities = Activities::read(recorder.week, set);
    let (mut faults, week) = (activities.faults, recorder.week);
    let mut fault = |file: &str, Activity { title, .. }: &Activity, what: &str, words: &str| {
        faults.push(format!(
            "{title:?} in checks/{}/{file} {what}: {words} Change it, or remove it.",
            week.name
        ));
    };
    let mut runs = Runs::new(recorder, set);
    for challenge in &activities.challenges {
        let standing = runs.standing(&challenge.claim)?;
        let what = match standing {
            Standing::NotMet(_) => continue,
            Standing::Met(_) => "is met by the week's own map",
            Standing::Unknown(_) => "cannot be measured",
        };
        fault(CHALLENGES, challenge, what, standing.words());
    }
    for entry in &activities.gallery {
        if let Standing::NotMet(words) | Standing::Unknown(words) = entry.standing(recorder, set)? {
            fault(GALLERY, &entry.activity, "does not make its point", &words);
        }
    }
    Ok(faults)
}

/// One of the two files. A week need not have it.
struct File(PathBuf);

impl File {
    fn challenges(&self, set: &'static ViewSet) -> Result<Vec<Activity>> {
        let entries = self.entries(|file: ChallengesFile| file.challenge, MOST_CHALLENGES)?;
        self.each(entries, |entry| {
            ensure!(
                entry.tiles.is_none(),
                "students receive this file, and draw the map themselves. Remove `tiles`."
            );
            entry.checked(set)
        })
    }

    fn gallery(&self, set: &'static ViewSet) -> Result<Vec<GalleryMap>> {
        let entries = self.entries(|file: GalleryFile| file.map, MOST_MAPS)?;
        self.each(entries, |entry| {
            let tiles = entry.tiles.as_ref();
            let tiles = tiles.context("it has no map. Draw one in `tiles`.")?;
            let map = mapfile::parse(tiles.as_bytes(), &Options::default());
            Ok(GalleryMap {
                map: map.context("in `tiles`")?,
                activity: entry.checked(set)?,
            })
        })
    }

    fn entries<T: DeserializeOwned>(
        &self,
        list: fn(T) -> Vec<Entry>,
        most: usize,
    ) -> Result<Vec<Entry>> {
        if !self.0.exists() {
            return Ok(Vec::new());
        }
        let (text, shown) = (course::read_text(&self.0)?, self.0.display());
        // First, since a later format may have keys that this one lacks.
        match course::parse_toml::<Versioned>(&self.0, &text)?.format_version {
            Some(FORMAT_VERSION) => {}
            Some(other) => bail!(
                "{shown} has format_version {other}, and this grader reads {FORMAT_VERSION}. Use \
                 the grader that came with the course: `cargo run -p grader`."
            ),
            None => bail!("{shown} must begin with `format_version = {FORMAT_VERSION}`."),
        }
        let entries = list(course::parse_toml(&self.0, &text)?);
        ensure!(
            entries.len() <= most,
            "{shown} has {} entries, and there is room for {most}. Remove some.",
            entries.len()
        );
        Ok(entries)
    }

    fn each<T>(&self, entries: Vec<Entry>, make: impl Fn(Entry) -> Result<T>) -> Result<Vec<T>> {
        let made = |(number, entry)| {
            make(entry).with_context(|| format!("{}, entry {number}", self.0.display()))
        };
        (1..).zip(entries).map(made).collect()
    }
}

impl Entry {
    fn checked(self, set: &'static ViewSet) -> Result<Activity> {
        let line = |key: &str, text: &str, width: usize| {
            let text = text.trim();
            ensure!(
                (1..=width).contains(&terminal::columns(text)) && !text.contains(char::is_control),
                "make `{key}` one line of 1 to {width} columns."
            );
            Ok(text.to_string())
        };
        ensure!(
            !self.needs.is_empty(),
            "`needs` is empty. Give it a condition, such as \"bfs.taken < dfs.taken\"."
        );
        let claim = Claim {
            needs: self.needs,
            says: self.says,
        };
        claim
            .views()
            .try_for_each(|name| set.named(name).map(drop))?;
        Ok(Activity {
            title: line("title", &self.title, TITLE_WIDTH)?,
            about: line("about", &self.about, PAGE_WIDTH)?,
            view: set.named(self.view.as_deref().unwrap_or(set.main))?.name,
            claim,
        })
    }
}
