//! The facts and the picture of a route, whatever the puzzle.

use super::puzzle::{Answer, Puzzle, Route, Solved};
use checker::{Example, Shown, Tone};
use std::rc::Rc;

fn solved<P: Puzzle>(call: &Example) -> Option<Rc<Solved<P>>> {
    call.once(|| Some(Solved::new(P::of(call)?)))
}

pub fn show<P: Puzzle>(call: &Example) -> Option<Shown> {
    let (solved, output) = (solved::<P>(call)?, call.result::<P::Output>());
    let mut routes = Vec::new();
    if let Some(places) = output.as_ref().and_then(Answer::route) {
        routes.push(Route {
            title: "yours",
            places,
            tone: Tone::Bad,
        });
    }
    if let Some((places, _)) = solved.best() {
        routes.push(Route {
            title: "a right one",
            places,
            tone: Tone::Good,
        });
    }
    let picture = solved.puzzle.picture(call, &routes);
    let right = P::Output::new(solved.best().cloned());
    Some(Shown::beside(&right, output.as_ref(), picture))
}

pub fn fact<P: Puzzle>(name: &str, call: &Example) -> Option<bool> {
    let (solved, output) = (solved::<P>(call)?, call.once(|| call.result::<P::Output>()));
    let puzzle = &solved.puzzle;
    let route = output.as_deref().and_then(Answer::route);
    let has_move = |kind: &str, route: &[P::Place]| {
        let mut moves = route
            .windows(2)
            .map(|pair| puzzle.is_move_of_kind(kind, pair));
        moves.try_fold(false, |found, is_one| Some(found | is_one?))
    };
    if let Some(kind) = name.strip_prefix("needs a move that ") {
        return has_move(kind, &solved.best()?.0);
    }
    if let Some(kind) = name.strip_prefix("does without a move that ") {
        return Some(match route {
            Some(route) => puzzle.walks(route) && !has_move(kind, route)?,
            None => output.is_some(),
        });
    }
    if let Some(kind) = name.strip_prefix("makes an illegal move that ") {
        let illegal = puzzle.illegal_move(route?);
        return illegal.map_or(Some(false), |pair| puzzle.is_move_of_kind(kind, pair));
    }
    if let Some(count) = name.strip_prefix("needs more moves than ") {
        return Some(solved.moves_needed() > Some(count.parse().ok()?));
    }
    let breaks = |rule| {
        call.broken
            .as_ref()
            .is_some_and(|broken| broken.rule == rule)
    };
    match name {
        "breaks-legal" => Some(breaks(P::RULES.legal)),
        "breaks-ends" => Some(breaks(P::RULES.ends)),
        "breaks-best" => Some(breaks(P::RULES.best)),
        "no-move-needed" => Some(solved.moves_needed() == Some(0)),
        "possible" => Some(solved.best().is_some()),
        "gives-none" => Some(output.is_some() && route.is_none()),
        _ => (route.and_then(|route| of_route(name, &solved, route)))
            .or_else(|| P::fact(name, &solved, output.as_deref())),
    }
}

fn of_route<P: Puzzle>(name: &str, solved: &Solved<P>, route: &[P::Place]) -> Option<bool> {
    let puzzle = &solved.puzzle;
    let with_start = || [&[puzzle.start()], route].concat();
    Some(match name {
        "empty-route" => route.is_empty(),
        "illegal-move" => puzzle.illegal_move(route).is_some(),
        "backwards" => {
            let turned: Vec<_> = route.iter().rev().cloned().collect();
            route.first() != route.last() && puzzle.walks(&turned)
        }
        "lacks-start" => !route.is_empty() && puzzle.walks(&with_start()),
        "lacks-goal" => is_one_short(puzzle, route),
        "lacks-both-ends" => !route.is_empty() && is_one_short(puzzle, &with_start()),
        "place-doubled" => route.windows(2).any(|pair| pair[0] == pair[1]),
        "branches" => branches(puzzle, route),
        "leaves-start" => route.first() == Some(&puzzle.start()) && route.len() > 1,
        "skips-places" => solved
            .moves_needed()
            .is_some_and(|moves| moves < 2 || route.len() <= moves),
        "passes-goal" => route
            .iter()
            .rev()
            .skip(1)
            .any(|place| puzzle.is_goal(place)),
        "strays" => {
            let places = puzzle.places();
            route
                .iter()
                .any(|place| places.binary_search(place).is_err())
        }
        _ => return None,
    })
}

fn is_one_short<P: Puzzle>(puzzle: &P, route: &[P::Place]) -> bool {
    let onward = route.last().map(|last| puzzle.moves(last));
    let finishes = |(next, _): (P::Place, u32)| puzzle.walks(&[route, &[next]].concat());
    !puzzle.walks(route) && onward.into_iter().flatten().any(finishes)
}

/// Not a walk, though each place is one move from some earlier one.
fn branches<P: Puzzle>(puzzle: &P, route: &[P::Place]) -> bool {
    let mut in_reach = vec![puzzle.start()];
    for place in route.iter().take(100) {
        if !in_reach.contains(place) {
            return false;
        }
        in_reach.extend(puzzle.moves(place).into_iter().map(|(next, _)| next));
    }
    puzzle.illegal_move(route).is_some()
}
