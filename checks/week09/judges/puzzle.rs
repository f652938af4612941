//! One judge for every exercise that asks for a best route: any will do, so it checks that the
//! route is legal and that none is better.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::sync::OnceLock;

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Panel, Property, Shown, Tone, Trial, Wire};

use super::{counted, route_symptoms};
use crate::kit::{Evidence, relax, shown, symptoms};

const POSSIBLE: &str = "When it can be done, the answer is Some.";
const IMPOSSIBLE: &str = "When it cannot be done, the answer is None.";
const TOTAL: &str = "The total is the sum of the prices of the roads taken.";

/// The rules that each contract puts in its own words.
pub struct Rules {
    pub begins: &'static str,
    pub ends: &'static str,
    pub legal: &'static str,
    pub best: &'static str,
    /// What one move is called.
    pub step: &'static str,
}

pub type Seen<'a, P> = Evidence<'a, Posed<P>, <P as Puzzle>::Output>;

pub trait Puzzle: Clone + Send + Sync {
    type Place: Clone + Ord + Debug + Send + Sync;
    type Output: Wire + Debug;
    const RULES: Rules;

    /// The first has a route of two moves, which tells a missing end from a wrong order.
    fn inputs(rng: &mut Rng) -> Vec<Self>;
    fn call(&self) -> Call;
    fn source(&self) -> String;
    fn shrink(&self) -> Vec<Self>;

    /// Every place, sorted, each once.
    fn places(&self) -> Vec<Self::Place>;
    fn start(&self) -> Self::Place;
    fn is_goal(&self, place: &Self::Place) -> bool;
    /// Where one move leads, and its price. `place` may be anything that a student returned.
    fn moves(&self, place: &Self::Place) -> Vec<(Self::Place, u32)>;

    fn route(output: &Self::Output) -> Option<&[Self::Place]>;
    /// The total that the answer claims, in a puzzle whose moves have prices.
    fn total(_output: &Self::Output) -> Option<u32> {
        None
    }
    fn output(best: Option<Best<Self>>) -> Self::Output;

    /// The puzzle itself, where a picture says more than the call.
    fn setting(&self) -> Option<Panel>;
    fn draw(&self, title: &str, route: &[Self::Place], tone: Tone) -> Panel;

    /// A misreading of the puzzle that explains every answer. Tried first.
    fn misreading(seen: &Seen<Self>) -> Option<Diagnosis>;
    /// What is wrong with a move or a choice. Tried once the list's shape is not to blame.
    fn symptom(seen: &Seen<Self>) -> Option<Diagnosis>;
}

/// A route and its total.
pub type Best<P> = (Vec<<P as Puzzle>::Place>, u32);

/// A puzzle that remembers its answer, as diagnosis asks for that many times.
#[derive(Clone)]
pub struct Posed<P: Puzzle> {
    pub puzzle: P,
    best: OnceLock<Option<Best<P>>>,
}

impl<P: Puzzle> Posed<P> {
    pub fn new(puzzle: P) -> Self {
        let best = OnceLock::new();
        Posed { puzzle, best }
    }

    pub fn best(&self) -> Option<&Best<P>> {
        self.best.get_or_init(|| best(&self.puzzle)).as_ref()
    }

    /// The cheapest move from one place to the other.
    pub fn price(&self, from: &P::Place, to: &P::Place) -> Option<u32> {
        let moves = self.puzzle.moves(from).into_iter();
        moves.filter(|it| it.0 == *to).map(|it| it.1).min()
    }

    /// The first two places in a row that no move joins.
    pub fn illegal_move<'r>(&self, route: &'r [P::Place]) -> Option<&'r [P::Place]> {
        let mut pairs = route.windows(2);
        pairs.find(|pair| self.price(&pair[0], &pair[1]).is_none())
    }

    pub fn cost(&self, route: &[P::Place]) -> u64 {
        let price = |pair: &[P::Place]| self.price(&pair[0], &pair[1]);
        route.windows(2).filter_map(price).map(u64::from).sum()
    }

    fn has_both_ends(&self, route: &[P::Place]) -> bool {
        route.first() == Some(&self.puzzle.start())
            && route.last().is_some_and(|last| self.puzzle.is_goal(last))
    }

    /// Legal moves lead along the route from the start to a goal.
    pub fn walks(&self, route: &[P::Place]) -> bool {
        self.has_both_ends(route) && self.illegal_move(route).is_none()
    }

    pub fn verify(&self, output: &P::Output) -> Result<(), Broken> {
        let broken = |rule, detail: String| Err(Broken::new(rule, detail));
        let (rules, start) = (P::RULES, self.puzzle.start());
        let (route, best) = match (P::route(output), self.best()) {
            (None, None) => return Ok(()),
            (None, Some((best, _))) => {
                let moves = counted(best.len() as u64 - 1, rules.step);
                return broken(POSSIBLE, format!("It takes {moves}, but you return None."));
            }
            (Some(route), best) => (route, best),
        };
        if self.has_both_ends(route)
            && let Some([from, to]) = self.illegal_move(route)
        {
            return broken(rules.legal, format!("You go from {from:?} to {to:?}."));
        }
        let Some(&(_, least)) = best else {
            return broken(IMPOSSIBLE, "There is no way, but you return Some.".into());
        };
        match route {
            [] => return broken(rules.begins, "Yours is empty.".into()),
            [first, ..] if *first != start => {
                return broken(rules.begins, format!("Yours begins with {first:?}."));
            }
            [.., last] if !self.puzzle.is_goal(last) => {
                return broken(rules.ends, format!("Yours ends with {last:?}."));
            }
            _ => {}
        }
        let (cost, least) = (self.cost(route), u64::from(least));
        match P::total(output).map(u64::from) {
            None if cost > least => {
                let yours = counted(cost, rules.step);
                broken(
                    rules.best,
                    format!("Yours takes {yours}; {least} would do."),
                )
            }
            Some(_) if cost > least => {
                let detail = format!("The roads of yours cost {cost}; it can be done for {least}.");
                broken(rules.best, detail)
            }
            Some(total) if total != cost => {
                broken(TOTAL, format!("That is {cost} here, but you say {total}."))
            }
            _ => Ok(()),
        }
    }
}

/// Whether the answer would have been right, had this been the puzzle.
pub fn solves<P: Puzzle>(puzzle: P, output: &P::Output) -> bool {
    Posed::new(puzzle).verify(output).is_ok()
}

/// For each of `places`, its least total from the start and the place before it.
pub fn totals<P: Puzzle>(puzzle: &P, places: &[P::Place]) -> Vec<Option<(u32, usize)>> {
    let mut edges = Vec::new();
    for (from, place) in places.iter().enumerate() {
        for (next, price) in puzzle.moves(place) {
            edges.extend(places.binary_search(&next).map(|to| (from, to, price)));
        }
    }
    let start = Vec::from_iter(places.binary_search(&puzzle.start()));
    relax(places.len(), &edges, &start)
}

fn best<P: Puzzle>(puzzle: &P) -> Option<Best<P>> {
    let places = puzzle.places();
    let totals = totals(puzzle, &places);
    let goals = (0..places.len()).filter(|&at| puzzle.is_goal(&places[at]));
    let (total, goal) = goals.filter_map(|at| Some((totals[at]?.0, at))).min()?;
    let before = |&at: &usize| Some(totals[at]?.1).filter(|&other| other != at);
    let backwards = Vec::from_iter(std::iter::successors(Some(goal), before));
    let route = backwards.iter().rev().map(|&at| places[at].clone());
    Some((route.collect(), total))
}

pub struct BestRoute<P>(PhantomData<P>);

impl<P> BestRoute<P> {
    pub const JUDGE: Self = BestRoute(PhantomData);
}

impl<P: Puzzle> Property for BestRoute<P> {
    type Input = Posed<P>;
    type Output = P::Output;

    fn inputs(&self, rng: &mut Rng) -> Vec<Posed<P>> {
        P::inputs(rng).into_iter().map(Posed::new).collect()
    }

    fn call(&self, posed: &Posed<P>) -> Call {
        posed.puzzle.call()
    }

    fn source(&self, posed: &Posed<P>) -> String {
        posed.puzzle.source()
    }

    fn verify(&self, posed: &Posed<P>, output: &P::Output) -> Result<(), Broken> {
        posed.verify(output)
    }

    fn show(&self, posed: &Posed<P>, output: Option<&P::Output>) -> Shown {
        let puzzle = &posed.puzzle;
        let mut picture = Vec::from_iter(puzzle.setting());
        if let Some(route) = output.and_then(P::route) {
            picture.push(puzzle.draw("yours", route, Tone::Bad));
        }
        if let Some((route, _)) = posed.best() {
            picture.push(puzzle.draw("a right one", route, Tone::Good));
        }
        shown(&P::output(posed.best().cloned()), output, picture)
    }

    /// Only to puzzles of the same sort, so that the one shown still fits the diagnosis.
    fn shrink(&self, posed: &Posed<P>) -> Vec<Posed<P>> {
        let sort = |it: &Posed<P>| it.best().map(|(route, _)| route.len() == 1);
        let smaller = posed.puzzle.shrink().into_iter().map(Posed::new);
        smaller.filter(|it| sort(it) == sort(posed)).collect()
    }

    fn diagnose(&self, trials: &[Trial<Posed<P>, P::Output>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(&route_symptoms::special_cases())
            .or_else(|| P::misreading(&seen))
            .or_else(|| seen.diagnose(&route_symptoms::shapes()))
            .or_else(|| P::symptom(&seen))
            .or_else(|| seen.diagnose(&route_symptoms::general()))
            .or_else(|| symptoms::accident(&seen))
    }
}
