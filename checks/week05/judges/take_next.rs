use fastrand::Rng;
use grading::Call;

use crate::kit::{OneAnswer, Symptom, shorter};

#[derive(Clone)]
pub struct Turn {
    frontier: Vec<i32>,
    bfs: bool,
}

/// The item taken, and the frontier afterwards.
type Taken = (i32, Vec<i32>);

pub const JUDGE: OneAnswer<Turn, Taken> = OneAnswer {
    rule: "Bfs removes the first item and Dfs the last, and the rest keep their order.",
    inputs,
    call: |turn| Call::new("take_next").arg(&turn.frontier).arg(&turn.bfs),
    source: |Turn { frontier, bfs }| {
        let mode = if *bfs { "Bfs" } else { "Dfs" };
        format!(
            "let mut frontier = vec!{frontier:?};\n(take_next(&mut frontier, Mode::{mode}), frontier)"
        )
    },
    right: |turn| turn.taking(turn.bfs),
    picture: |_| Vec::new(),
    shrink: |&Turn { ref frontier, bfs }| {
        Vec::from_iter(
            shorter(frontier, 3)
                .into_iter()
                .map(|frontier| Turn { frontier, bfs }),
        )
    },
    symptoms: SYMPTOMS,
};

impl Turn {
    fn taking(&self, oldest: bool) -> Taken {
        match (oldest, self.frontier.as_slice()) {
            (true, [item, rest @ ..]) | (false, [rest @ .., item]) => (*item, rest.to_vec()),
            (_, []) => unreachable!("no input is empty"),
        }
    }

    fn takes_right_item(&self, taken: &Taken) -> bool {
        taken.0 == self.taking(self.bfs).0
    }
}

fn inputs(rng: &mut Rng) -> Vec<Turn> {
    let mut frontiers = vec![
        vec![10, 20, 30],
        vec![10, 20],
        vec![10],
        vec![10, 20, 30, 40],
    ];
    for length in [3, 5, 6, 9, 17, 40, 300] {
        let mut frontier = Vec::from_iter(1..=length);
        rng.shuffle(&mut frontier);
        frontiers.push(frontier);
    }
    let in_both_modes = |frontier: Vec<i32>| {
        [true, false].map(|bfs| Turn {
            frontier: frontier.clone(),
            bfs,
        })
    };
    Vec::from_iter(frontiers.into_iter().flat_map(in_both_modes))
}

const SYMPTOMS: &[Symptom<Turn, Taken>] = &[
    Symptom {
        id: "modes-swapped",
        says: "Your modes are swapped: Bfs takes the newest item, and Dfs the oldest.",
        hint: "push adds at the end, so the oldest item is at position 0.",
        fits: |seen| seen.always(&|turn, taken| taken.0 == turn.taking(!turn.bfs).0),
    },
    Symptom {
        id: "always-oldest",
        says: "You take the oldest item in both modes.",
        hint: "Dfs is a stack. Does the mode choose between two different ends?",
        fits: |seen| seen.always(&|turn, taken| taken.0 == turn.taking(true).0),
    },
    Symptom {
        id: "always-newest",
        says: "You take the newest item in both modes.",
        hint: "Bfs is a queue. Does the mode choose between two different ends?",
        fits: |seen| seen.always(&|turn, taken| taken.0 == turn.taking(false).0),
    },
    Symptom {
        id: "one-item",
        says: "Your code goes wrong only when the frontier has a single item.",
        hint: "That item is both the oldest and the newest, and every search begins like this.",
        fits: |seen| seen.every_failure(&|turn| turn.frontier.len() == 1),
    },
    Symptom {
        id: "nothing-removed",
        says: "The item that you return is still in the frontier afterwards.",
        hint: "Looking at an item is not taking it. A search would meet it again for ever.",
        fits: |seen| seen.first_wrong(&|_, (item, rest)| rest.contains(item)),
    },
    Symptom {
        id: "removes-too-much",
        says: "More than one item goes missing from the frontier.",
        hint: "Each remove or pop takes one out, even if you do not use it. How many run in one call?",
        fits: |seen| seen.first_wrong(&|turn, (_, rest)| rest.len() + 1 < turn.frontier.len()),
    },
    Symptom {
        id: "rest-reordered",
        says: "You take the right item, but the others change places.",
        hint: "The next take relies on their order. swap_remove, swap and reverse all disturb it.",
        fits: |seen| seen.every_wrong(&|turn, taken| turn.takes_right_item(taken)),
    },
    Symptom {
        id: "wrong-position",
        says: "You take an item from the wrong position.",
        hint: "The oldest is at position 0, and the newest at len() - 1.",
        fits: |seen| seen.first_wrong(&|turn, taken| !turn.takes_right_item(taken)),
    },
];
