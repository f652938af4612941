//! What can go wrong with a route, whatever the puzzle.
//!
//! The jugs share these, and must not be given away: so no word here speaks of searching.

use grading::Accident;

use super::puzzle::{Answer, Puzzle, RouteSymptom, Seen, Solved};
use crate::kit::Symptom;

type RouteTest<'a, P> = &'a dyn Fn(&Solved<P>, &[<P as Puzzle>::Place]) -> bool;

/// The first failure is a list of which `test` holds.
pub fn first_route<P: Puzzle>(seen: &Seen<P>, test: RouteTest<P>) -> bool {
    seen.first_wrong(&|input, output| output.route().is_some_and(|route| test(input, route)))
}

/// As `first_route`, and `test` holds of every other wrong list for a puzzle of two moves or more.
fn each_route<P: Puzzle>(seen: &Seen<P>, test: RouteTest<P>) -> bool {
    first_route(seen, test)
        && seen.each_wrong(&|input, output| {
            input.moves_needed() < Some(2) || output.route().is_none_or(|route| test(input, route))
        })
}

/// The first failure makes an illegal move, and `test` holds of that move's two places.
pub fn first_illegal<P: Puzzle>(seen: &Seen<P>, test: RouteTest<P>) -> bool {
    first_route(seen, &|input, route| {
        let pair = input.puzzle.illegal_move(route);
        pair.is_some_and(|pair| test(input, pair))
    })
}

/// Every answer is `None` or legal, and no move that passes `test` is in any of them, though the
/// first failure needs one.
pub fn never_moves<P: Puzzle>(seen: &Seen<P>, test: RouteTest<P>) -> bool {
    let uses = |input: &Solved<P>, route: &[P::Place]| route.windows(2).any(|it| test(input, it));
    let needs = |input: &Solved<P>| input.best().is_some_and(|best| uses(input, &best.0));
    seen.first_input().is_some_and(needs)
        && seen.always(&|input, output| {
            output
                .route()
                .is_none_or(|route| input.puzzle.walks(route) && !uses(input, route))
        })
}

/// The first failure used up its work, time, memory or stack.
fn first_is_endless<P: Puzzle>(seen: &Seen<P>) -> bool {
    seen.first_runs_away() || matches!(seen.first_accident(), Some(Accident::StackOverflow))
}

pub fn special_cases<P: Puzzle>() -> Vec<RouteSymptom<P>> {
    vec![
        Symptom {
            id: "start-is-goal",
            says: "In every call that went wrong, no move is needed.",
            hint: "Then the list is the start alone. Do you ask whether you are done before you move?",
            fits: |seen| seen.only_when(&|input| input.moves_needed() == Some(0)),
        },
        Symptom {
            id: "always-none",
            says: "You returned None in every call that needed a move.",
            hint: "Trace the call below. Is a first move ever made, and would you notice the goal?",
            fits: |seen| {
                seen.always(&|input, output| {
                    output.route().is_none() || input.moves_needed() == Some(0)
                })
            },
        },
        Symptom {
            id: "empty-for-none",
            says: "When it cannot be done, you return Some of an empty list instead of None.",
            hint: "Some always means that there is a way. What should the last line return?",
            fits: |seen| {
                seen.every_wrong(&|input, output| {
                    input.best().is_none() && output.route().is_some_and(<[_]>::is_empty)
                })
            },
        },
    ]
}

pub fn shapes<P: Puzzle>() -> Vec<RouteSymptom<P>> {
    vec![
        Symptom {
            id: "answer-when-impossible",
            says: "When the goal cannot be reached, you return a list all the same.",
            hint: "How can your function tell that it never got there, and what should it return then?",
            fits: |seen| {
                seen.every_wrong(&|input, _| input.best().is_none())
                    && !seen.first_breaks(P::RULES.legal)
            },
        },
        Symptom {
            id: "path-reversed",
            says: "Your list runs backwards, from the goal to the start.",
            hint: "In what order do you collect it? What is left to do after that?",
            fits: |seen| {
                each_route(seen, &|input, route| {
                    let turned: Vec<_> = route.iter().rev().cloned().collect();
                    route.first() != route.last() && input.puzzle.walks(&turned)
                })
            },
        },
        Symptom {
            id: "start-left-out",
            says: "Your list leaves out the start.",
            hint: "Both ends belong in it. Does the loop that builds it stop one item too soon?",
            fits: |seen| {
                each_route(seen, &|input, route| {
                    !route.is_empty()
                        && input
                            .puzzle
                            .walks(&[&[input.puzzle.start()], route].concat())
                })
            },
        },
        Symptom {
            id: "goal-left-out",
            says: "Your list stops one move short of the goal.",
            hint: "Both ends belong in it. When you notice the goal, is it added too?",
            fits: |seen| each_route(seen, &one_short),
        },
        Symptom {
            id: "ends-left-out",
            says: "Your list leaves out both the start and the goal.",
            hint: "Both ends belong in it. Which items are the first and the last that you add?",
            fits: |seen| {
                each_route(seen, &|input, route| {
                    let whole = [&[input.puzzle.start()], route].concat();
                    !route.is_empty() && one_short(input, &whole)
                })
            },
        },
        Symptom {
            id: "place-doubled",
            says: "Your list has the same item twice in a row.",
            hint: "Is it added both inside a loop and outside it, or before a move and after?",
            fits: |seen| first_route(seen, &|_, route| route.windows(2).any(|it| it[0] == it[1])),
        },
        Symptom {
            id: "lists-all-tried",
            says: "An item of your list is one move from an earlier item, but not from the one just before it.",
            hint: "Do you list everything that you tried? The order of trying is not a way to go. How could you know what led to each item?",
            fits: |seen| first_route(seen, &branches),
        },
        Symptom {
            id: "middle-left-out",
            says: "In every call that needed two moves or more, your list was too short to hold them all.",
            hint: "It needs an item for every move. Trace how it is built for the call below.",
            fits: |seen| {
                // A move that is too generous also skips places, but not in every single answer.
                let skips = |input: &Solved<P>, route: &[P::Place]| {
                    input
                        .moves_needed()
                        .is_some_and(|moves| moves < 2 || route.len() <= moves)
                };
                first_route(seen, &|input, route| {
                    route.first() == Some(&input.puzzle.start()) && route.len() > 1
                }) && seen.always(&|input, output| match output.route() {
                    Some(route) => skips(input, route),
                    None => input.best().is_none(),
                })
            },
        },
    ]
}

fn one_short<P: Puzzle>(input: &Solved<P>, route: &[P::Place]) -> bool {
    let onward = route.last().map(|last| input.puzzle.moves(last));
    let finishes = |(next, _): (P::Place, u32)| input.puzzle.walks(&[route, &[next]].concat());
    !input.puzzle.walks(route) && onward.into_iter().flatten().any(finishes)
}

/// Not a walk, though each place is one move from some earlier one.
fn branches<P: Puzzle>(input: &Solved<P>, route: &[P::Place]) -> bool {
    let mut in_reach = vec![input.puzzle.start()];
    for place in route.iter().take(100) {
        if !in_reach.contains(place) {
            return false;
        }
        in_reach.extend(input.puzzle.moves(place).into_iter().map(|it| it.0));
    }
    input.puzzle.illegal_move(route).is_some()
}

pub fn general<P: Puzzle>() -> Vec<RouteSymptom<P>> {
    vec![
        Symptom {
            id: "illegal-move",
            says: "Two items in a row of your list are not one legal move apart.",
            hint: "Is that move really one that you make, or is the list put together wrongly?",
            fits: |seen| seen.first_breaks(P::RULES.legal),
        },
        Symptom {
            id: "wrong-start",
            says: "Here your list does not begin at the start.",
            hint: "Trace how it is built for the call below. What ends up in front, and why?",
            fits: |seen| seen.first_breaks(P::RULES.begins),
        },
        Symptom {
            id: "wrong-end",
            says: "Here your list does not end at the goal.",
            hint: "Which test tells your code that it is done, and what is added last?",
            fits: |seen| seen.first_breaks(P::RULES.ends),
        },
        Symptom {
            id: "not-shortest",
            says: "There is a way with fewer moves than yours.",
            hint: "Can your code make each move of the right answer below? If so, do you try everything one move away before anything two moves away, and keep the first way found to each?",
            fits: |seen| seen.first_breaks(P::RULES.best),
        },
        Symptom {
            id: "gives-up-when-long",
            says: "You solved the puzzles that needed few moves, but returned None for those that needed more.",
            hint: "Is there a fixed limit in your code, or a loop that runs a set number of times?",
            fits: |seen| {
                let beyond = |limit| seen.exactly_when(&|input| input.moves_needed() > Some(limit));
                seen.every_wrong(&|_, output| output.route().is_none()) && (2..200).any(beyond)
            },
        },
        Symptom {
            id: "gives-up",
            says: "You return None for a puzzle that can be solved.",
            hint: "Follow the right answer below. Which of its moves does your code not try? Does a break or a return end a loop too soon?",
            fits: |seen| seen.first_wrong(&|_, output| output.route().is_none()),
        },
        Symptom {
            id: "panics-when-impossible",
            says: "Here your code panics. In every call that went wrong, the goal cannot be reached.",
            hint: "The answer is None then. Which of your lines takes it for granted that there is a way?",
            fits: |seen| seen.first_panics("") && seen.only_when(&|input| input.best().is_none()),
        },
        Symptom {
            id: "endless-when-impossible",
            says: "Here the goal cannot be reached, and your code does not finish.",
            hint: "Does it notice when it comes back to somewhere that it has been, and when nothing new is left?",
            fits: |seen| {
                first_is_endless(seen) && seen.first_input().is_some_and(|it| it.best().is_none())
            },
        },
        Symptom {
            id: "never-ends",
            says: "Your code does not finish, even on this small puzzle.",
            hint: "Can it go round in a circle, while trying moves or while building the list? Everything, the start too, must be noted when first found, and never again.",
            fits: |seen| {
                first_is_endless(seen)
                    && seen
                        .first_input()
                        .is_some_and(|it| it.moves_needed() < Some(4))
            },
        },
        Symptom {
            id: "repeats-work",
            says: "Your code does far more work than this puzzle needs.",
            hint: "Many ways lead to the same thing. Do you handle it once for each way, or once in all?",
            fits: first_is_endless,
        },
    ]
}
