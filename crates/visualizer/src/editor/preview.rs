//! What the student's code makes of a drawing: a search to show, and how each challenge stands.

use crate::activities::Activity;
use crate::claim::{Outcome, Runs, Standing};
use crate::film::Film;
use crate::recorder::Recorder;
use crate::timeline::Timeline;
use crate::view_set::ViewSet;
use anyhow::Result;
use mapfile::Map;

pub struct Preview<'a> {
    /// The map with no search on it.
    pub bare: Timeline,
    /// `None` until the code has run.
    pub outcome: Option<Outcome>,
    /// The week's challenges, each with its standing once that is measured.
    pub challenges: Vec<(&'a Activity, Option<Standing>)>,
    /// The index of the challenge on show.
    pub chosen: Option<usize>,
}

impl<'a> Preview<'a> {
    pub fn new(map: &Map, challenges: &'a [Activity], chosen: Option<usize>) -> Preview<'a> {
        Preview {
            bare: Timeline::new(Film::of_map("", map)),
            outcome: None,
            challenges: challenges.iter().map(|it| (it, None)).collect(),
            chosen,
        }
    }

    pub fn run(&mut self, recorder: &mut Recorder, set: &'static ViewSet) -> Result<()> {
        // On a large map, searches that nobody asked for would slow every stroke.
        let wants_all = self.chosen.is_none() && !recorder.is_large();
        let mut runs = Runs::new(recorder, set);
        for (index, (challenge, standing)) in self.challenges.iter_mut().enumerate() {
            if wants_all || self.chosen == Some(index) {
                *standing = Some(runs.standing(&challenge.claim)?);
            }
        }
        let view = self
            .chosen
            .map_or(set.main, |it| self.challenges[it].0.view);
        self.outcome = Some(runs.take(view)?);
        Ok(())
    }
}
