use fastrand::Rng;
use grading::Call;

use crate::kit::{OneAnswer, Symptom, shorter};

/// A way from the first room to the one asked for, and other rooms with the room they came from.
#[derive(Clone)]
pub struct House {
    way: Vec<String>,
    others: Vec<(String, String)>,
}

pub const JUDGE: OneAnswer<House, Vec<String>> = OneAnswer {
    rule: "The answer lists the way from the first room to the given one, both included.",
    inputs,
    call: |house| {
        Call::new("walk_back")
            .arg(&house.came_from())
            .arg(house.room())
    },
    source: |house| {
        format!(
            "let came_from = std::collections::HashMap::from({:?});\nwalk_back(&came_from, {:?})",
            house.came_from(),
            house.room()
        )
    },
    right: |house| house.way.clone(),
    picture: |_| Vec::new(),
    shrink: |house| {
        let mut ways = shorter(&house.way, 3);
        ways.extend((!house.others.is_empty()).then(|| house.way.clone()));
        let alone = |way| House {
            way,
            others: Vec::new(),
        };
        Vec::from_iter(ways.into_iter().map(alone))
    },
    symptoms: SYMPTOMS,
};

impl House {
    fn room(&self) -> &String {
        &self.way[self.way.len() - 1]
    }

    fn came_from(&self) -> Vec<(String, Option<String>)> {
        let mut entries = vec![(self.way[0].clone(), None)];
        let steps = self.way.windows(2).map(|pair| (&pair[1], &pair[0]));
        let others = self.others.iter().map(|(room, from)| (room, from));
        entries.extend(
            steps
                .chain(others)
                .map(|(room, from)| (room.clone(), Some(from.clone()))),
        );
        entries
    }
}

fn inputs(rng: &mut Rng) -> Vec<House> {
    let house = |way: &[&str], others: &[(&str, &str)]| House {
        way: Vec::from_iter(way.iter().map(|&room| room.into())),
        others: Vec::from_iter(
            others
                .iter()
                .map(|&(room, from)| (room.into(), from.into())),
        ),
    };
    let mut inputs = vec![
        house(&["hall", "study", "attic"], &[]),
        house(&["hall", "study"], &[]),
        house(&["hall"], &[]),
        house(&["hall"], &[("study", "hall")]),
        house(
            &["hall", "study"],
            &[("attic", "study"), ("cellar", "hall")],
        ),
        house(&["porch", "hall", "attic", "roof"], &[]),
    ];
    for length in [3, 4, 5, 6, 8, 12, 120] {
        let mut way = Vec::from_iter((1..=length + 3).map(|number| format!("room {number}")));
        rng.shuffle(&mut way);
        let others = way.split_off(length).into_iter();
        let others = Vec::from_iter(others.map(|room| (room, way[rng.usize(..length)].clone())));
        inputs.push(House { way, others });
    }
    inputs
}

const SYMPTOMS: &[Symptom<House, Vec<String>>] = &[
    Symptom {
        id: "path-reversed",
        says: "Your list runs from the last room to the first.",
        hint: "Walking back collects the rooms last to first. What is left to do after that?",
        fits: |seen| seen.always(&|house, way| way.iter().rev().eq(&house.way)),
    },
    Symptom {
        id: "never-advances",
        says: "Your walk back never ends.",
        hint: "Each time round, does the room you are in change? A `let` in a loop makes a new variable.",
        fits: |seen| seen.first_runs_away(),
    },
    Symptom {
        id: "start-is-goal",
        says: "Your code goes wrong only when the given room is the first room.",
        hint: "It came from None, so the way to it is that room alone.",
        fits: |seen| seen.every_failure(&|house| house.way.len() == 1),
    },
    Symptom {
        id: "start-left-out",
        says: "Your list leaves out the first room.",
        hint: "Does your loop stop before it adds the room that came from None?",
        fits: |seen| seen.always(&|house, way| *way == house.way[1..]),
    },
    Symptom {
        id: "goal-left-out",
        says: "Your list leaves out the room that was asked for.",
        hint: "Which room is the first that you add?",
        fits: |seen| seen.each_wrong(&|house, way| *way == house.way[..house.way.len() - 1]),
    },
    Symptom {
        id: "walk-cut-short",
        says: "You stop walking back before you get to the first room.",
        hint: "That is the room that came from None, whatever its name and however far back it is.",
        fits: |seen| seen.each_wrong(&|it, way| !way.is_empty() && it.way.ends_with(way)),
    },
    Symptom {
        id: "room-doubled",
        says: "Your list has the same room twice in a row.",
        hint: "Is that room added both inside your loop and outside it?",
        fits: |seen| seen.first_wrong(&|_, way| way.windows(2).any(|pair| pair[0] == pair[1])),
    },
    Symptom {
        id: "stray-rooms",
        says: "Your list holds a room that is not on the way.",
        hint: "Use only the rooms that came_from leads you through.",
        fits: |seen| seen.first_wrong(&|house, way| way.iter().any(|it| !house.way.contains(it))),
    },
    Symptom {
        id: "wrong-order",
        says: "Your list has the right rooms in the wrong order.",
        hint: "The walk back meets them last to first. What do you do to the list after that?",
        fits: |seen| seen.every_wrong(&|house, way| house.way.iter().all(|it| way.contains(it))),
    },
    Symptom {
        id: "rooms-left-out",
        says: "Your list leaves out some rooms of the way.",
        hint: "Trace the call below. Is every room that you pass on the way back added?",
        fits: |seen| seen.first_wrong(&|house, way| way.len() < house.way.len()),
    },
];
