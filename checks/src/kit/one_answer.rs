use std::fmt::Debug;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Panel, Property, Shown, Trial, Wire};

use super::{Evidence, Symptom, shown, symptoms};

/// The judge of a function that has just one right answer to each input. Students receive `right`,
/// so prefer recorded cases.
pub struct OneAnswer<I: 'static, O: 'static> {
    pub rule: &'static str,
    pub inputs: fn(&mut Rng) -> Vec<I>,
    pub call: fn(&I) -> Call,
    pub source: fn(&I) -> String,
    pub right: fn(&I) -> O,
    pub picture: fn(&I) -> Vec<Panel>,
    pub shrink: fn(&I) -> Vec<I>,
    /// Tried before the symptoms of accidents, which every such judge knows.
    pub symptoms: &'static [Symptom<I, O>],
}

impl<I: Clone, O: Wire + PartialEq + Debug> Property for OneAnswer<I, O> {
    type Input = I;
    type Output = O;

    fn inputs(&self, rng: &mut Rng) -> Vec<I> {
        (self.inputs)(rng)
    }

    fn call(&self, input: &I) -> Call {
        (self.call)(input)
    }

    fn source(&self, input: &I) -> String {
        (self.source)(input)
    }

    fn verify(&self, input: &I, output: &O) -> Result<(), Broken> {
        if *output == (self.right)(input) {
            Ok(())
        } else {
            Err(Broken::new(self.rule, ""))
        }
    }

    fn show(&self, input: &I, output: Option<&O>) -> Shown {
        shown(&(self.right)(input), output, (self.picture)(input))
    }

    fn shrink(&self, input: &I) -> Vec<I> {
        (self.shrink)(input)
    }

    fn diagnose(&self, trials: &[Trial<I, O>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(self.symptoms)
            .or_else(|| symptoms::accident(&seen))
    }
}

/// The list with items cut from its back or its front: half of them, then a quarter, and so on.
/// No result is shorter than `least`.
pub fn shorter<T: Clone>(list: &[T], least: usize) -> Vec<Vec<T>> {
    let mut lists = Vec::new();
    let mut cut = list.len().div_ceil(2);
    while cut > 0 {
        if list.len() - cut >= least {
            lists.extend([list[..list.len() - cut].to_vec(), list[cut..].to_vec()]);
        }
        cut /= 2;
    }
    lists
}

/// The list without each item in turn. Unlike `shorter`, this would leave a gap in a path.
pub fn without_one<T: Clone>(list: &[T]) -> Vec<Vec<T>> {
    let without = |at| [&list[..at], &list[at + 1..]].concat();
    (0..list.len()).map(without).collect()
}
