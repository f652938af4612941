//! Something that may be true of the student's code on a map: a challenge, or a gallery map's point.
//! It is measured on the films of the week's views, so it needs no Rust of its own.

mod condition;
mod figure;

pub use condition::Condition;
pub use figure::Sentence;

use crate::failure::Failure;
use crate::palette;
use crate::recorder::Recorder;
use crate::view::View;
use crate::view_set::ViewSet;
use anyhow::Result;
use figure::Figure;
use std::collections::BTreeMap;
use terminal::{Line, Style};

pub struct Claim {
    pub needs: Vec<Condition>,
    pub says: Sentence,
}

/// How a claim stands on one map. Each holds a sentence.
pub enum Standing {
    Met(String),
    NotMet(String),
    /// It could not be measured.
    Unknown(String),
}

/// A view, or how the student's code failed in it.
pub type Outcome = Result<Box<dyn View>, Failure>;

/// The views that have been recorded on one map, so that each is recorded once.
pub struct Runs<'a, 'b> {
    recorder: &'a mut Recorder<'b>,
    set: &'static ViewSet,
    outcomes: BTreeMap<&'static str, Outcome>,
}

impl Claim {
    fn figures(&self) -> impl Iterator<Item = &Figure> {
        let needed = self.needs.iter().flat_map(Condition::figures);
        needed.chain(self.says.figures())
    }

    /// The names of the views that it measures.
    pub fn views(&self) -> impl Iterator<Item = &str> {
        self.figures().map(|figure| figure.view.as_str())
    }
}

impl Standing {
    pub fn mark(&self) -> Line {
        match self {
            Standing::Met(_) => Line::new().colored("✓ ", palette::GREEN),
            Standing::NotMet(_) => Line::new().colored("✗ ", palette::AMBER),
            Standing::Unknown(_) => Line::new().colored("✗ ", palette::RED),
        }
    }

    /// In words as well as in a mark.
    pub fn verdict(&self) -> Line {
        let opening = match self {
            Standing::Met(_) => Line::new().styled("Yes! ", Style::colored(palette::GREEN).bold()),
            Standing::NotMet(_) => Line::new().colored("Not yet. ", palette::AMBER),
            Standing::Unknown(_) => Line::new(),
        };
        self.mark().then(&opening).plain(self.words())
    }

    pub fn words(&self) -> &str {
        let (Standing::Met(words) | Standing::NotMet(words) | Standing::Unknown(words)) = self;
        words
    }
}

impl<'a, 'b> Runs<'a, 'b> {
    pub fn new(recorder: &'a mut Recorder<'b>, set: &'static ViewSet) -> Runs<'a, 'b> {
        Runs {
            recorder,
            set,
            outcomes: BTreeMap::new(),
        }
    }

    /// Hands over the view of this name.
    pub fn take(&mut self, name: &str) -> Result<Outcome> {
        if let Some(outcome) = self.outcomes.remove(name) {
            return Ok(outcome);
        }
        match (self.set.named(name)?.record)(self.recorder) {
            Ok(view) => Ok(Ok(view)),
            Err(error) => Ok(Err(error.downcast::<Failure>()?)),
        }
    }

    fn get(&mut self, name: &str) -> Result<&Outcome> {
        let (name, outcome) = (self.set.named(name)?.name, self.take(name)?);
        Ok(self.outcomes.entry(name).or_insert(outcome))
    }

    pub fn standing(&mut self, claim: &Claim) -> Result<Standing> {
        let mut values = BTreeMap::new();
        for figure in claim.figures() {
            let timeline = match self.get(&figure.view)? {
                Ok(view) => view.timelines().first(),
                Err(failure) => {
                    let words = failure.to_string().replace('\n', " ");
                    return Ok(Standing::Unknown(words.replacen("✗ ", "", 1)));
                }
            };
            let Some(timeline) = timeline else {
                let words = format!("The view {:?} plays no film to measure.", figure.view);
                return Ok(Standing::Unknown(words));
            };
            let Some(value) = figure.measure.of(timeline) else {
                return Ok(Standing::NotMet("There is no route from S to G.".into()));
            };
            values.insert(figure, value);
        }
        let value = |figure: &Figure| values[figure];
        let words = claim.says.filled(&value);
        Ok(if claim.needs.iter().all(|it| it.holds(&value)) {
            Standing::Met(words)
        } else {
            Standing::NotMet(words)
        })
    }
}
