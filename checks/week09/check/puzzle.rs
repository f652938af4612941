//! A puzzle as places and moves, and the rules that a route through it must keep.

use checker::{Broken, Checked, Example, FromValue, Panel, Tone};
use kit::{Layer, draw, list_panel, parting, relax};
use maze::{Cell, Grid};
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::fmt::Debug;

const POSSIBLE: &str = "When it can be done, the answer must be Some.";
const IMPOSSIBLE: &str = "When it cannot be done, the answer must be None.";
const TOTAL: &str = "The total must be the sum of the prices of the roads taken.";

/// The rules that each contract puts in its own words.
pub struct Rules {
    pub begins: &'static str,
    pub ends: &'static str,
    pub legal: &'static str,
    pub best: &'static str,
    /// What one move is called.
    pub step: &'static str,
}

/// A route to draw.
pub struct Route<'a, Place> {
    pub title: &'static str,
    pub places: &'a [Place],
    pub tone: Tone,
}

/// A route and its total.
type Best<Place> = (Vec<Place>, u32);

/// What a student's function returns: maybe a route, and maybe its total too.
pub trait Answer<Place> {
    fn new(best: Option<Best<Place>>) -> Self;
    fn route(&self) -> Option<&[Place]>;
    fn total(&self) -> Option<u32>;
}

impl<Place> Answer<Place> for Option<Vec<Place>> {
    fn new(best: Option<Best<Place>>) -> Self {
        best.map(|(route, _)| route)
    }
    fn route(&self) -> Option<&[Place]> {
        self.as_deref()
    }
    fn total(&self) -> Option<u32> {
        None
    }
}

impl<Place> Answer<Place> for Option<Best<Place>> {
    fn new(best: Self) -> Self {
        best
    }
    fn route(&self) -> Option<&[Place]> {
        Some(&self.as_ref()?.0)
    }
    fn total(&self) -> Option<u32> {
        Some(self.as_ref()?.1)
    }
}

pub trait Puzzle: Sized + 'static {
    type Place: Clone + Ord + Debug;
    type Output: Answer<Self::Place> + FromValue + Debug;
    const RULES: Rules;

    /// The puzzle that a call sets.
    fn of(call: &Example) -> Option<Self>;

    /// Every place, sorted, each once.
    fn places(&self) -> Vec<Self::Place>;
    fn start(&self) -> Self::Place;
    fn is_goal(&self, place: &Self::Place) -> bool;
    /// Where one move leads, and its price. `place` may be anything that a student returned.
    fn moves(&self, place: &Self::Place) -> Vec<(Self::Place, u32)>;

    /// The routes, after the puzzle itself where a picture says more than the call.
    fn picture(&self, call: &Example, routes: &[Route<Self::Place>]) -> Vec<Panel>;

    /// The facts that only this puzzle has. `output` is `None` after an accident.
    fn fact(_name: &str, _solved: &Solved<Self>, _output: Option<&Self::Output>) -> Option<bool> {
        None
    }

    /// Whether going from one of two places to the other is of the kind that these words describe.
    /// `None` for words that the puzzle does not know.
    fn is_move_of_kind(&self, _kind: &str, _pair: &[Self::Place]) -> Option<bool> {
        None
    }

    /// The cheapest move from one place to the other.
    fn price(&self, from: &Self::Place, to: &Self::Place) -> Option<u32> {
        let moves = self.moves(from).into_iter();
        moves
            .filter(|(next, _)| next == to)
            .map(|(_, price)| price)
            .min()
    }

    fn cost(&self, route: &[Self::Place]) -> u64 {
        let price = |pair: &[Self::Place]| self.price(&pair[0], &pair[1]);
        route.windows(2).filter_map(price).map(u64::from).sum()
    }

    /// Where several moves join two places, a route does not say which of them it takes.
    fn can_cost(&self, route: &[Self::Place], total: u64) -> bool {
        let mut totals = BTreeSet::from([0]);
        for pair in route.windows(2) {
            let mut moves = self.moves(&pair[0]);
            moves.retain(|(next, _)| *next == pair[1]);
            let onward = |paid: u64| moves.iter().map(move |(_, price)| paid + u64::from(*price));
            totals = totals
                .into_iter()
                .flat_map(onward)
                .filter(|&paid| paid <= total)
                .collect();
        }
        totals.contains(&total)
    }

    /// The first two places in a row that no move joins.
    fn illegal_move<'r>(&self, route: &'r [Self::Place]) -> Option<&'r [Self::Place]> {
        let mut pairs = route.windows(2);
        pairs.find(|pair| self.price(&pair[0], &pair[1]).is_none())
    }

    fn has_both_ends(&self, route: &[Self::Place]) -> bool {
        route.first() == Some(&self.start()) && route.last().is_some_and(|last| self.is_goal(last))
    }

    /// Legal moves lead along the route from the start to a goal.
    fn walks(&self, route: &[Self::Place]) -> bool {
        self.has_both_ends(route) && self.illegal_move(route).is_none()
    }
}

/// A puzzle that remembers a best route, since many facts ask for that.
pub struct Solved<P: Puzzle> {
    pub puzzle: P,
    best: OnceCell<Option<Best<P::Place>>>,
}

impl<P: Puzzle> Solved<P> {
    pub fn new(puzzle: P) -> Self {
        let best = OnceCell::new();
        Solved { puzzle, best }
    }

    pub fn best(&self) -> Option<&Best<P::Place>> {
        self.best.get_or_init(|| best(&self.puzzle)).as_ref()
    }

    pub fn least_total(&self) -> Option<u32> {
        self.best().map(|&(_, total)| total)
    }

    pub fn moves_needed(&self) -> Option<usize> {
        self.best().map(|(route, _)| route.len() - 1)
    }

    pub fn check(&self, output: &P::Output) -> Checked {
        let broken = |rule, detail: String| Err(Broken::new(rule, detail));
        let (rules, start) = (P::RULES, self.puzzle.start());
        let (route, best) = match (output.route(), self.best()) {
            (None, None) => return Ok(()),
            (None, Some((best, _))) => {
                let moves = counted(best.len() as u64 - 1, rules.step);
                return broken(POSSIBLE, format!("It takes {moves}, but you return None."));
            }
            (Some(route), best) => (route, best),
        };
        if self.puzzle.has_both_ends(route)
            && let Some([from, to]) = self.puzzle.illegal_move(route)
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
        let (cost, least) = (self.puzzle.cost(route), u64::from(least));
        match output.total().map(u64::from) {
            None if cost > least => {
                let yours = counted(cost, rules.step);
                broken(
                    rules.best,
                    format!("Yours takes {yours}; {least} would do."),
                )
            }
            Some(total) if total > least && self.puzzle.can_cost(route, total) => {
                let detail =
                    format!("The roads of yours cost {total}; it can be done for {least}.");
                broken(rules.best, detail)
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

pub fn check<P: Puzzle>(puzzle: P, output: &P::Output) -> Checked {
    Solved::new(puzzle).check(output)
}

fn best<P: Puzzle>(puzzle: &P) -> Option<Best<P::Place>> {
    let places = puzzle.places();
    let mut edges = Vec::new();
    for (from, place) in places.iter().enumerate() {
        for (next, price) in puzzle.moves(place) {
            edges.extend(places.binary_search(&next).map(|to| (from, to, price)));
        }
    }
    let start = places.binary_search(&puzzle.start()).ok()?;
    let totals = relax(places.len(), &edges, &[start]);
    let goals = (0..places.len()).filter(|&at| puzzle.is_goal(&places[at]));
    let (total, goal) = goals.filter_map(|at| Some((totals[at]?.0, at))).min()?;
    let before = |&at: &usize| Some(totals[at]?.1).filter(|&other| other != at);
    let backwards: Vec<usize> = std::iter::successors(Some(goal), before).collect();
    let route = backwards.iter().rev().map(|&at| places[at].clone());
    Some((route.collect(), total))
}

/// Each route as a list. `line` gets the place before, if there is one, the place and the tone.
pub fn as_lists<Place>(
    routes: &[Route<Place>],
    line: impl Fn(Option<&Place>, &Place, Tone) -> (String, Tone),
) -> Vec<Panel> {
    let list = |&Route {
                    title,
                    places,
                    tone,
                }: &Route<Place>| {
        let lines = (0..places.len()).map(|at| line(places[..at].last(), &places[at], tone));
        list_panel(title, lines.collect())
    };
    routes.iter().map(list).collect()
}

/// Each route on a map, after the puzzle's own layer. A large map is shown where the routes part.
pub fn over_map(call: &Example, grid: &Grid, puzzle: Layer, routes: &[Route<Cell>]) -> Vec<Panel> {
    let mut layers = vec![match routes {
        [yours, right] if yours.places != right.places => {
            puzzle.around(parting(yours.places, right.places))
        }
        _ => puzzle,
    }];
    layers.extend((routes.iter()).map(|route| Layer::route(route.title, route.places, route.tone)));
    draw(call, grid, &layers)
}

/// `1 jump`, `2 jumps`.
fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
