//! What the searches of weeks 7 and 8 share: maps with prices, take rules, and checks of costs.

mod costs;
mod offers;
mod picture;

use fastrand::Rng;
use grading::Diagnosis;
use maze::{Cell, Grid};

use super::{Ends, Evidence, Moves, Scene, Symptom, drawn, floor, rule, scenes, symptoms};

pub use costs::{
    ADDS_UP, LEAST_COST, PARENT_FINISHED, ParentsAndCosts, START_IS_FREE, check_costs_add_up,
    check_finished, check_least, check_search, cost_symptoms,
};
pub use offers::{Misstep, Offer, Rank, could_record, follows, jumps_to_goal, misstep};
pub use picture::{WrongSearch, show_search};

/// Past this many cells a map is large: it is tried last, and no wrong take rule is tested on it.
const SMALL: i32 = 100;

/// From `S` to `G` on the text of a map file.
pub fn lettered(text: &str) -> Scene {
    let rows: Vec<&str> = text.lines().collect();
    Scene::between_letters(Grid::from_rows(&rows))
}

/// The map of week 7's lesson.
pub fn terrain() -> Scene {
    lettered(include_str!("../../maps/terrain.txt"))
}

pub fn price(grid: &Grid, cell: Cell) -> u32 {
    grid.price(grid[cell])
}

/// What a walk on the map costs.
pub fn walk_cost(grid: &Grid, walk: &[Cell]) -> u64 {
    let paid = walk.iter().skip(1);
    paid.map(|&cell| u64::from(price(grid, cell))).sum()
}

/// The usual scenes from a start to a goal, with more in which prices matter.
pub fn priced_scenes(rng: &mut Rng, moves: Moves) -> Vec<Scene> {
    let grids = [
        drawn("S.G").with_price('S', 3).with_price('G', 7),
        // By Manhattan distance, the dear way to (1, 1) is found first, with no tie to hide it.
        drawn("S~#G/....").with_price('~', 2),
        drawn("..../G#~S").with_price('~', 2),
        // The goal is seen at once, but is taken last.
        drawn("....SG").with_price('G', 9),
        drawn("..G../.~S~./.....").with_price('G', 9),
        // Every square is taken, and most of them wait twice.
        drawn("S~.#G/.^.##/...##"),
        drawn("G#..~/#.^../.~..S"),
        // A short dear way against a long cheap one, close in cost.
        drawn("S~G/.#./...").with_price('~', 6),
        drawn("S~G/.#./...").with_price('~', 4),
        // The straight line and the Manhattan distance disagree on which cell is nearer.
        drawn("G#..S/#..../...../....."),
        drawn("S^G").with_price('^', 100_000),
        drawn("S^/^G").with_price('^', 100_000),
        // The goal is far behind the start, past the cheap squares.
        drawn("G....S..../~~~~~~~~~~"),
    ];
    let mut all = scenes(rng, Ends::StartGoal, moves);
    all.extend(grids.map(Scene::between_letters));
    all.push(terrain());
    all.sort_by_key(|scene| (!is_small(scene), !scene.is_plain()));
    all
}

pub fn is_small(scene: &Scene) -> bool {
    scene.grid.rows() * scene.grid.cols() <= SMALL
}

/// `test` holds of every answer that came back, right or wrong.
pub fn each_answer<I: ?Sized, O: ?Sized>(
    seen: &Evidence<I, O>,
    test: &dyn Fn(&I, &O) -> bool,
) -> bool {
    seen.every_call(&|input, output| output.is_none_or(|output| test(input, output)))
}

/// A kind of map on which alone the code fails, or else `general`. That prices only matter on mud
/// and hills says little here, so that and the size of the map are named last.
pub fn circumstance_or<I: ?Sized, O: ?Sized>(
    seen: &Evidence<I, O>,
    scene: fn(&I) -> &Scene,
    general: Option<Diagnosis>,
) -> Option<Diagnosis> {
    if let Some(found) = seen.part(scene, |_| &()).diagnose(&[LARGE_PRICES]) {
        return Some(found);
    }
    // With no route a search takes every cell, so any slip shows there first. Only code that fails
    // on all such maps has a fault about routes.
    let is_real = |found: &Diagnosis| {
        found.id != "no-route" || seen.exactly_when(&|input| !scene(input).has_route())
    };
    match symptoms::circumstance(seen, scene).filter(is_real) {
        Some(weak) if weak.id == "terrain" || weak.id == "large-maps" => general.or(Some(weak)),
        strong => strong.or(general),
    }
    .or_else(|| symptoms::search_rule(seen))
    .or_else(|| symptoms::accident(seen))
}

const LARGE_PRICES: Symptom<Scene, ()> = Symptom {
    id: "large-prices",
    says: "In every call that goes wrong, some square has a price of 1000 or more.",
    hint: "Does a number such as 9999 stand for \"no cost yet\"? A real cost can be larger. Or is a cost kept in a type that is too small?",
    fits: |seen| {
        let is_dear = |grid: &Grid| floor(grid).iter().any(|&cell| price(grid, cell) >= 1000);
        seen.only_when(&|scene| is_dear(&scene.grid))
    },
};

/// An order that is wrong at one of its ends, whatever the take rule.
pub fn order_symptom(seen: &Evidence<Scene, [Cell]>) -> Option<Diagnosis> {
    seen.diagnose(ORDER)
}

const ORDER: &[Symptom<Scene, [Cell]>] = &[
    Symptom {
        id: "order-not-kept",
        says: "Your order was empty in every call that was tried.",
        hint: "Does your loop run, and does each cell that it takes get added to the order?",
        fits: |seen| seen.always(&|_, order| order.is_empty()),
    },
    Symptom {
        id: "never-leaves-start",
        says: "Your search takes the start, and then nothing more.",
        hint: "Is each new neighbour pushed? Is it skipped as a repeat because it was recorded too soon?",
        fits: |seen| seen.always(&|scene, order| order == [scene.start()]),
    },
    Symptom {
        id: "start-not-taken",
        says: "Your order does not begin with the start.",
        hint: "The order lists cells as they are taken, not as they are pushed, and the start is the first.",
        fits: |seen| {
            seen.first_breaks(rule::START_FIRST)
                && each_answer(seen, &|it, order| {
                    it.start() == it.goal() || order.first() != Some(&it.start())
                })
                && seen.first_input().is_some_and(|it| it.start() != it.goal())
        },
    },
    Symptom {
        id: "relies-on-letters",
        says: "Here your search runs past the goal. In every call that goes wrong, the goal is not on a letter G.",
        hint: "The letters are only decoration. Use the goal that your function is given.",
        fits: |seen| {
            seen.first_breaks(rule::ENDS_AT_GOAL)
                && seen.only_when(&|scene| scene.grid[scene.goal()] != 'G')
        },
    },
    Symptom {
        id: "goal-never-taken",
        says: "In every call that had a way to walk, the goal was missing from your order.",
        hint: "Do you stop when you first see the goal, or just before you write it down? It must be taken like any cell.",
        fits: |seen| {
            seen.first_breaks(rule::TAKES_ALL)
                && each_answer(seen, &|scene, order| {
                    scene.start() == scene.goal() || !order.contains(&scene.goal())
                })
        },
    },
];
