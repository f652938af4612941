//! The puzzle of `measure`. Nothing said here may give away how it is solved.

use super::puzzle::{Puzzle, Route, Rules, Solved, as_lists, check};
use checker::{Example, Panel, Tone};

/// An amount for each jug.
pub type Litres = (u32, u32);

const MOVES: [&str; 6] = [
    "fill the first",
    "fill the second",
    "empty the first",
    "empty the second",
    "pour first into second",
    "pour second into first",
];

#[derive(Clone, Copy)]
pub struct Jugs {
    sizes: Litres,
    wanted: u32,
    /// A field, so that a misreading of it can be tried.
    is_done: fn(Litres, u32) -> bool,
}

impl Jugs {
    pub fn new(sizes: Litres, wanted: u32) -> Jugs {
        let is_done = |held: Litres, wanted| held.0 == wanted || held.1 == wanted;
        Jugs {
            sizes,
            wanted,
            is_done,
        }
    }

    fn holds(&self, held: Litres) -> bool {
        held.0 <= self.sizes.0 && held.1 <= self.sizes.1
    }

    /// What each of [`MOVES`] leads to.
    fn outcomes(&self, held: Litres) -> Vec<Litres> {
        if !self.holds(held) {
            return Vec::new();
        }
        let water = held.0 + held.1;
        let most = (water.min(self.sizes.0), water.min(self.sizes.1));
        vec![
            (self.sizes.0, held.1),
            (held.0, self.sizes.1),
            (0, held.1),
            (held.0, 0),
            (water - most.1, most.1),
            (most.0, water - most.0),
        ]
    }

    fn name(&self, before: Litres, after: Litres) -> Option<&'static str> {
        let number = self
            .outcomes(before)
            .iter()
            .position(|&outcome| outcome == after)?;
        (before != after).then_some(MOVES[number])
    }
}

fn water(held: Litres) -> u64 {
    u64::from(held.0) + u64::from(held.1)
}

impl Puzzle for Jugs {
    type Place = Litres;
    type Output = Option<Vec<Litres>>;
    const RULES: Rules = Rules {
        begins: "The list must begin with both jugs empty, (0, 0).",
        ends: "At the end, one of the jugs must hold exactly the amount wanted.",
        legal: "A move must fill a jug, empty a jug, or pour until one is empty or the other full.",
        best: "It must be done in the fewest moves.",
        step: "move",
    };

    fn of(call: &Example) -> Option<Self> {
        Some(Jugs::new(call.argument(0)?, call.argument(1)?))
    }

    /// After any move, some jug is empty or full.
    fn places(&self) -> Vec<Litres> {
        let (first, second) = self.sizes;
        let mut places: Vec<Litres> = (0..=second).map(|b| (0, b)).collect();
        places.extend((1..first).flat_map(|a| [(a, 0), (a, second)]));
        places.extend((0..=second).map(|b| (first, b)));
        places
    }

    fn start(&self) -> Litres {
        (0, 0)
    }

    fn is_goal(&self, held: &Litres) -> bool {
        (self.is_done)(*held, self.wanted)
    }

    fn moves(&self, held: &Litres) -> Vec<(Litres, u32)> {
        let changed = self
            .outcomes(*held)
            .into_iter()
            .filter(|outcome| outcome != held);
        changed.map(|next| (next, 1)).collect()
    }

    fn picture(&self, _: &Example, ways: &[Route<Litres>]) -> Vec<Panel> {
        as_lists(ways, |before, &held, tone| {
            match before.map(|&before| self.name(before, held)) {
                None => (format!("{held:?}"), tone),
                Some(Some(name)) => (format!("{held:?} {name}"), tone),
                Some(None) => (format!("{held:?} <- not a move"), Tone::Focus),
            }
        })
    }

    fn fact(name: &str, solved: &Solved<Jugs>, output: Option<&Self::Output>) -> Option<bool> {
        let (jugs, output) = (solved.puzzle, output?);
        let solves = |is_done| check(Jugs { is_done, ..jugs }, output).is_ok();
        Some(match name {
            "right for the first jug" => solves(|held, wanted| held.0 == wanted),
            "right for the second jug" => solves(|held, wanted| held.1 == wanted),
            "right for the total" => solves(|(a, b), wanted| a.checked_add(b) == Some(wanted)),
            "right for either jug or the total" => {
                solves(|(a, b), wanted| [a, b, a.saturating_add(b)].contains(&wanted))
            }
            "right-if-swapped" => {
                check(Jugs::new((jugs.sizes.1, jugs.sizes.0), jugs.wanted), output).is_ok()
            }
            "overfills" => !output.as_ref()?.iter().all(|&held| jugs.holds(held)),
            _ => return None,
        })
    }

    fn is_move_of_kind(&self, kind: &str, pair: &[Litres]) -> Option<bool> {
        let (before, after) = (pair[0], pair[1]);
        Some(match kind {
            "keeps the total" => water(before) == water(after),
            "spills" => before.0 != after.0 && before.1 != after.1 && water(before) != water(after),
            "leaves some in the first" => (1..before.0).contains(&after.0),
            "leaves some in the second" => (1..before.1).contains(&after.1),
            _ => {
                let name = MOVES
                    .into_iter()
                    .find(|&name| kind.strip_prefix("is: ") == Some(name))?;
                self.name(before, after) == Some(name)
            }
        })
    }
}
