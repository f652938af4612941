use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use crate::kit::{Evidence, Symptom, shown, symptoms};

const POP: &str = "pop removes the top number and returns it.";
const PEEK: &str = "peek returns the newest number that is still on the stack.";
const IS_EMPTY: &str = "is_empty is true just when the stack has no numbers.";

/// A number to push, or `None` for a pop.
type Action = Option<i32>;
/// What an action popped, and then `peek` and `is_empty`. The first is that of a new stack.
type State = (Option<i32>, Option<i32>, bool);

pub struct Stack;

/// The states of a list that gives, and shows, its oldest number where told to.
fn states(actions: &[Action], pops_oldest: bool, peeks_oldest: bool) -> Vec<State> {
    let mut items = Vec::new();
    let mut states = vec![(None, None, true)];
    for &action in actions {
        let top = |oldest, length: usize| if oldest { 0 } else { length.saturating_sub(1) };
        let is_pop = action.is_none() && !items.is_empty();
        let popped = is_pop.then(|| items.remove(top(pops_oldest, items.len())));
        items.extend(action);
        let peeked = items.get(top(peeks_oldest, items.len())).copied();
        states.push((popped, peeked, items.is_empty()));
    }
    states
}

fn right(actions: &[Action]) -> Vec<State> {
    states(actions, false, false)
}

impl Property for Stack {
    type Input = Vec<Action>;
    type Output = Vec<State>;

    fn inputs(&self, rng: &mut Rng) -> Vec<Vec<Action>> {
        let mut inputs = vec![
            vec![Some(4), Some(7), Some(5), None, None, None],
            vec![None, Some(4)],
            vec![Some(0), Some(-1), None, None],
            vec![Some(4), Some(4), None, None, None],
        ];
        for length in [6, 10, 16, 30, 400] {
            let action = |_| (rng.u8(0..5) > 0).then(|| rng.i32(-9..100));
            inputs.push(Vec::from_iter((0..length).map(action)));
        }
        inputs
    }

    fn call(&self, actions: &Vec<Action>) -> Call {
        Call::new("stack").arg(actions)
    }

    fn source(&self, actions: &Vec<Action>) -> String {
        let mut lines = vec!["let mut stack = Stack::new();".to_owned()];
        lines.extend(actions.iter().map(|action| match action {
            Some(item) => format!("stack.push({item});"),
            None => "stack.pop();".to_owned(),
        }));
        let mut asked = "stack.peek(), stack.is_empty()".to_owned();
        if actions.last() == Some(&None) {
            lines.pop();
            asked.insert_str(0, "stack.pop(), ");
        }
        format!("{}\n({asked})", lines.join("\n"))
    }

    fn verify(&self, actions: &Vec<Action>, states: &Vec<State>) -> Result<(), Broken> {
        for (index, due) in right(actions).iter().enumerate() {
            let rule = match states.get(index) {
                Some(state) if state == due => continue,
                Some(state) if state.0 == due.0 && state.1 != due.1 => PEEK,
                Some(state) if state.0 == due.0 => IS_EMPTY,
                _ => POP,
            };
            return Err(Broken::new(rule, ""));
        }
        Ok(())
    }

    fn show(&self, actions: &Vec<Action>, states: Option<&Vec<State>>) -> Shown {
        let (due, yours) = (
            right(actions)[actions.len()],
            states.and_then(|it| it.last()),
        );
        match actions.last() {
            Some(None) => shown(&due, yours, Vec::new()),
            _ => shown(
                &(due.1, due.2),
                yours.map(|it| (it.1, it.2)).as_ref(),
                Vec::new(),
            ),
        }
    }

    /// Shortest beginnings first, so that the fault ends up in the last state, which is shown.
    fn shrink(&self, actions: &Vec<Action>) -> Vec<Vec<Action>> {
        let mut smaller = Vec::from_iter((0..actions.len()).map(|end| actions[..end].to_vec()));
        let without = |at| [&actions[..at], &actions[at + 1..]].concat();
        smaller.extend((0..actions.len().min(12)).map(without));
        smaller
    }

    fn diagnose(&self, trials: &[Trial<Vec<Action>, Vec<State>>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        seen.diagnose(SYMPTOMS)
            .or_else(|| symptoms::accident(&seen))
    }
}

/// `test(yours, right)` holds of every state.
fn each_state(actions: &[Action], states: &[State], test: fn(&State, &State) -> bool) -> bool {
    states
        .iter()
        .zip(&right(actions))
        .all(|(yours, due)| test(yours, due))
}

const SYMPTOMS: &[Symptom<Vec<Action>, Vec<State>>] = &[
    Symptom {
        id: "peeks-at-bottom",
        says: "Your peek shows the oldest number, at the bottom of the stack.",
        hint: "It should look at the same end that pop takes from.",
        fits: |seen| seen.always(&|actions, yours| *yours == states(actions, false, true)),
    },
    Symptom {
        id: "is-a-queue",
        says: "Your stack gives its oldest number first, as a queue would.",
        hint: "A stack adds and takes at the same end.",
        fits: |seen| {
            let is_queue = |peeks| seen.always(&|it, yours| *yours == states(it, true, peeks));
            is_queue(true) || is_queue(false)
        },
    },
    Symptom {
        id: "push-keeps-nothing",
        says: "Your stack stays empty, whatever is pushed.",
        hint: "Does push add the number to self.items itself?",
        fits: |seen| seen.always(&|_, states| states.iter().all(|&it| it == (None, None, true))),
    },
    Symptom {
        id: "pop-keeps-item",
        says: "Your pop leaves the number on the stack.",
        hint: "That is what sets it apart from peek.",
        fits: |seen| {
            seen.first_wrong(&|actions, states| {
                let stays = |pair: &[State]| pair[1].0.is_some() && pair[1].1 == pair[0].1;
                !right(actions).windows(2).any(stays) && states.windows(2).any(stays)
            })
        },
    },
    Symptom {
        id: "is-empty-wrong",
        says: "Your is_empty gives wrong answers. The other three methods are right.",
        hint: "It should be true for a stack with no numbers, and for no other.",
        fits: |seen| {
            seen.always(&|it, states| each_state(it, states, |a, b| (a.0, a.1) == (b.0, b.1)))
        },
    },
    Symptom {
        id: "empty-stack",
        says: "Your code goes wrong on an empty stack.",
        hint: "It has no top and no last position, so pop and peek both give None.",
        fits: |seen| {
            seen.first_panics("subtract with overflow")
                || seen.first_panics("the len is 0")
                || seen.always(&|it, states| {
                    each_state(it, states, |a, b| {
                        a == b || b.2 && (b.0.is_none() || a.0 == b.0)
                    })
                })
        },
    },
    Symptom {
        id: "peek-wrong",
        says: "Your peek gives wrong answers. The other three methods are right.",
        hint: "It should give the very number that pop would give next.",
        fits: |seen| {
            seen.always(&|it, states| each_state(it, states, |a, b| (a.0, a.2) == (b.0, b.2)))
        },
    },
];
