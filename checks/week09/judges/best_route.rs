//! The judge of a puzzle. Any best route will do, so it checks that the route is legal and that
//! none is better.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Tone, Trial};

use super::puzzle::{Answer, Puzzle, RouteSymptom, Solved};
use super::route_symptoms;
use crate::kit::{Evidence, shown, symptoms};

pub struct BestRoute<P: Puzzle> {
    /// The first has a route of two moves, which tells a missing end from a wrong order.
    pub inputs: fn(&mut Rng) -> Vec<P>,
    /// Misreadings of the puzzle that explain every answer. Tried before the shape of the list.
    pub misreadings: &'static [RouteSymptom<P>],
    /// What is wrong with a move or a choice. Tried once the list's shape is not to blame.
    pub symptoms: &'static [RouteSymptom<P>],
}

impl<P: Puzzle> Property for BestRoute<P> {
    type Input = Solved<P>;
    type Output = P::Output;

    fn inputs(&self, rng: &mut Rng) -> Vec<Solved<P>> {
        (self.inputs)(rng).into_iter().map(Solved::new).collect()
    }

    fn numbered(&self, number: u32) -> Option<Solved<P>> {
        P::numbered(number).map(Solved::new)
    }

    fn call(&self, input: &Solved<P>) -> Call {
        input.puzzle.call()
    }

    fn verify(&self, input: &Solved<P>, output: &P::Output) -> Result<(), Broken> {
        input.verify(output)
    }

    fn show(&self, input: &Solved<P>, output: Option<&P::Output>) -> Shown {
        let puzzle = &input.puzzle;
        let mut picture: Vec<_> = puzzle.picture().into_iter().collect();
        if let Some(route) = output.and_then(Answer::route) {
            picture.push(puzzle.draw("yours", route, Tone::Bad));
        }
        if let Some((route, _)) = input.best() {
            picture.push(puzzle.draw("a right one", route, Tone::Good));
        }
        shown(&P::Output::new(input.best().cloned()), output, picture)
    }

    /// Only to puzzles of the same sort, so that the one shown still fits the diagnosis.
    fn shrink(&self, input: &Solved<P>) -> Vec<Solved<P>> {
        let sort = |it: &Solved<P>| it.moves_needed().map(|moves| moves == 0);
        let smaller = input.puzzle.shrink().into_iter().map(Solved::new);
        smaller.filter(|it| sort(it) == sort(input)).collect()
    }

    fn diagnose(&self, trials: &[Trial<Solved<P>, P::Output>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(&route_symptoms::special_cases())
            .or_else(|| seen.diagnose(self.misreadings))
            .or_else(|| seen.diagnose(&route_symptoms::shapes()))
            .or_else(|| seen.diagnose(self.symptoms))
            .or_else(|| P::circumstance(&seen))
            .or_else(|| seen.diagnose(&route_symptoms::general()))
            .or_else(|| symptoms::accident(&seen))
    }
}
