//! The judge of `measure`. Nothing said here may give away how it is solved.

use fastrand::Rng;
use grading::{Call, Panel, Spelled, Tone};

use super::best_route::BestRoute;
use super::puzzle::{Puzzle, RouteSymptom, Rules, Seen, moves_panel, solves};
use super::route_symptoms::{first_illegal, first_route, never_moves};
use crate::kit::Symptom;

pub const JUDGE: BestRoute<Jugs> = BestRoute {
    inputs,
    misreadings: MISREADINGS,
    symptoms: SYMPTOMS,
};

/// An amount for each jug.
type Litres = (u32, u32);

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
    pub sizes: Litres,
    pub wanted: u32,
    /// A field, so that a misreading of it can be tried.
    is_done: fn(Litres, u32) -> bool,
}

fn jugs(sizes: Litres, wanted: u32) -> Jugs {
    let is_done = |held: Litres, wanted| held.0 == wanted || held.1 == wanted;
    Jugs {
        sizes,
        wanted,
        is_done,
    }
}

impl Jugs {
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
        let number = self.outcomes(before).iter().position(|&it| it == after)?;
        (before != after).then_some(MOVES[number])
    }
}

fn water(held: Litres) -> u64 {
    u64::from(held.0) + u64::from(held.1)
}

fn reads_goal_as(seen: &Seen<Jugs>, is_done: fn(Litres, u32) -> bool) -> bool {
    let misread = |it: Jugs| Jugs { is_done, ..it };
    seen.always(&|input, output| solves(misread(input.puzzle), output))
}

fn inputs(rng: &mut Rng) -> Vec<Jugs> {
    #[rustfmt::skip]
    let written = [
        (3, 5, 2), (5, 3, 2), (3, 5, 3), (3, 5, 5), (1, 1, 1), (2, 2, 2), (3, 5, 0), (1, 1, 0),
        (4, 2, 0), (1, 3, 2), (3, 1, 2), (1, 4, 2), (4, 1, 2), (3, 5, 1), (5, 3, 1), (3, 5, 4),
        (5, 3, 4), (2, 4, 3), (4, 2, 1), (2, 2, 1), (1, 2, 3), (1, 1, 2), (2, 3, 9), (6, 9, 3),
        (4, 9, 6), (7, 11, 6), (9, 6, 15), (1, 10, 10), (10, 1, 10), (1, 100, 100), (100, 1, 100),
    ];
    let mut all = Vec::from(written.map(|(a, b, wanted)| jugs((a, b), wanted)));
    for round in 0..24 {
        let sizes = (rng.u32(1..6 + round / 2), rng.u32(1..6 + round / 2));
        all.push(jugs(sizes, rng.u32(1..=sizes.0.max(sizes.1))));
    }
    all.extend([jugs((100, 99), 50), jugs((4, 30), 300)]);
    all
}

impl Puzzle for Jugs {
    type Place = Litres;
    type Output = Option<Vec<Litres>>;
    const RULES: Rules = Rules {
        begins: "The list begins with both jugs empty, (0, 0).",
        ends: "At the end, one of the jugs holds exactly the amount wanted.",
        legal: "A move fills a jug, empties a jug, or pours until one is empty or the other full.",
        best: "It must be done in the fewest moves.",
        step: "move",
    };

    /// Every puzzle whose numbers are at most 16.
    fn numbered(number: u32) -> Option<Jugs> {
        let [a, b, wanted] = [number / 256, number / 16 % 16, number % 16].map(|it| it + 1);
        (a <= 16).then(|| jugs((a, b), wanted))
    }

    fn call(&self) -> Call {
        Spelled::new("measure")
            .arg(self.sizes)
            .arg(self.wanted)
            .call()
    }

    fn shrink(&self) -> Vec<Jugs> {
        let ((a, b), wanted) = (self.sizes, self.wanted);
        let mut smaller = vec![jugs((a / 2, b / 2), wanted / 2)];
        for less in [(1, 1, 1), (1, 0, 0), (0, 1, 0), (0, 0, 1)] {
            if let Some(wanted) = wanted.checked_sub(less.2) {
                smaller.push(jugs((a - less.0, b - less.1), wanted));
            }
        }
        // With jugs of one size, it is hard to see which is which.
        smaller
            .retain(|it| it.sizes.0 > 0 && it.sizes.1 > 0 && (it.sizes.0 != it.sizes.1 || a == b));
        smaller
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
        let changed = self.outcomes(*held).into_iter().filter(|it| it != held);
        changed.map(|next| (next, 1)).collect()
    }

    fn draw(&self, title: &str, states: &[Litres], tone: Tone) -> Panel {
        moves_panel(title, states, |before, &held| {
            match before.map(|&before| self.name(before, held)) {
                None => (format!("{held:?}"), tone),
                Some(Some(name)) => (format!("{held:?} {name}"), tone),
                Some(None) => (format!("{held:?} <- not a move"), Tone::Focus),
            }
        })
    }
}

const MISREADINGS: &[RouteSymptom<Jugs>] = &[
    Symptom {
        id: "one-jug-only",
        says: "You notice the amount wanted in only one of the two jugs.",
        hint: "Either jug will do. Look at the test that says when you are done.",
        fits: |seen| {
            reads_goal_as(seen, |held, wanted| held.0 == wanted)
                || reads_goal_as(seen, |held, wanted| held.1 == wanted)
        },
    },
    Symptom {
        id: "adds-jugs",
        says: "You look at what the two jugs hold together.",
        hint: "The amount wanted has to be in one jug. Look at the test that says when you are done.",
        fits: |seen| {
            reads_goal_as(seen, |(a, b), wanted| a + b == wanted)
                || reads_goal_as(seen, |(a, b), wanted| [a, b, a + b].contains(&wanted))
        },
    },
    Symptom {
        id: "jugs-swapped",
        says: "Your pairs would be right if the two jugs changed places.",
        hint: "The first number of each pair is what the first jug holds.",
        fits: |seen| {
            let swapped = |it: &Jugs| jugs((it.sizes.1, it.sizes.0), it.wanted);
            seen.always(&|input, output| {
                solves(input.puzzle, output) || solves(swapped(&input.puzzle), output)
            })
        },
    },
    Symptom {
        id: "pairs-confused",
        says: "Here you miss a way on which the jugs hold the same total twice, shared out differently.",
        hint: "A pour keeps the total. Does your code try it, and could it mistake the new pair of amounts for one that it has had?",
        fits: |seen| {
            let total = |litres: Litres| litres.0 + litres.1;
            never_moves(seen, &|_, pair| total(pair[0]) == total(pair[1])) && !goes_on(seen)
        },
    },
    Symptom {
        id: "move-unused",
        says: "Every list that you returned was legal, but here you miss the way with the fewest moves.",
        hint: "Follow the right answer below. Can your code make each of its moves, and does each get its turn before you go a move further? Could it mistake a new pair of amounts for one that it has had?",
        fits: |seen| {
            MOVES.iter().any(|&name| {
                never_moves(seen, &|it, pair| {
                    it.puzzle.name(pair[0], pair[1]) == Some(name)
                })
            }) && !goes_on(seen)
        },
    },
    Symptom {
        id: "pour-leaves-nothing",
        says: "In the lists that you returned, one of the two pours never leaves water in the jug that it pours from. A shortest way that you missed does.",
        hint: "A pour stops when the other jug is full, and what does not fit stays where it was. Work out each of your two pours by hand.",
        fits: |seen| {
            let keeps_first = |it: &[Litres]| (1..it[0].0).contains(&it[1].0);
            let keeps_second = |it: &[Litres]| (1..it[0].1).contains(&it[1].1);
            (never_moves(seen, &|_, pair| keeps_first(pair))
                || never_moves(seen, &|_, pair| keeps_second(pair)))
                && !goes_on(seen)
        },
    },
];

fn goes_on(seen: &Seen<Jugs>) -> bool {
    first_route(seen, &|it, states| {
        states
            .iter()
            .rev()
            .skip(1)
            .any(|held| it.puzzle.is_goal(held))
    })
}

const SYMPTOMS: &[RouteSymptom<Jugs>] = &[
    Symptom {
        id: "overfills",
        says: "One of your jugs holds more than it can.",
        hint: "A pour stops when the other jug is full. Does each jug use its own size?",
        fits: |seen| {
            first_route(seen, &|it, states| {
                !states.iter().all(|&held| it.puzzle.holds(held))
            })
        },
    },
    Symptom {
        id: "pour-changes-total",
        says: "One of your moves changes both jugs, but what leaves one is not what enters the other.",
        hint: "In a pour no water is spilt and none appears. What does not fit stays where it was.",
        fits: |seen| {
            first_illegal(seen, &|_, it| {
                it[0].0 != it[1].0 && it[0].1 != it[1].1 && water(it[0]) != water(it[1])
            })
        },
    },
    Symptom {
        id: "stops-halfway",
        says: "From one pair of your list to the next, the water goes to a level that no single move gives.",
        hint: "The jugs have no marks. A move goes on until a jug that it changes is full or empty.",
        fits: |seen| first_illegal(seen, &|_, _| true),
    },
    Symptom {
        id: "goes-on-when-done",
        says: "You carry on after a jug already holds the amount wanted.",
        hint: "One jug is enough, whatever is in the other. Look at the test that says when you are done.",
        fits: goes_on,
    },
    Symptom {
        id: "below-zero",
        says: "A subtraction in your code goes below zero, which a u32 or a usize cannot do.",
        hint: "A pour cannot move more than one jug holds, nor more than the other has room for.",
        fits: |seen| seen.first_panics("subtract with overflow"),
    },
];
