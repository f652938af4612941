//! The inputs of week 7's exercises. corpus.toml refers to their tags.

mod budgets;
mod frontiers;
mod journeys;
mod maps;

use std::collections::BTreeMap;

use harness::{Inputs, Rng};
use scenes::{
    Ends, LONG, Moves, Scene, add_scene, add_scenes, cells, corridor, drawn, exits,
    has_usual_prices, listed_scenes, priced_scenes, scenes_with, write_on_map,
};

use crate::*;
use journeys::Journey;

#[rustfmt::skip]
const NAMES: [Name; 26] = [
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
];

/// Names that differ only by capitals, that begin one another, or that join to the same text.
const SIMILAR_NAMES: [[Name; 4]; 3] = [
    ["a", "b", "A", "B"],
    ["a", "ab", "abc", "b"],
    ["a", "bc", "ab", "c"],
];

const LOOK_ALIKE: &str = "two names look alike";

pub fn route_cost(inputs: &mut Inputs, rng: &mut Rng) {
    let there_and_back = ["a", "b"].repeat(550);
    inputs
        .add(([("a", "b", 70)], there_and_back))
        .tag("a road is driven from its second end to its first")
        .written_as(r#"route_cost(&[("a", "b", 70)], &["a", "b"].repeat(550))"#);
    for Journey { mut legs, places } in journeys::all(rng) {
        // One direction of each pair of legs stands for the road.
        let is_flipped = places.len() > 3 && rng.bool();
        legs.retain(|(from, to, _)| (from < to) != is_flipped);
        let is_listed = |step: &[Name]| legs.iter().any(|leg| [leg.0, leg.1] == step);
        let input = inputs.add((&legs, &places)).tag_if(
            !places.windows(2).all(is_listed),
            "a road is driven from its second end to its first",
        );
        journeys::describe(input, &places);
    }
}

pub fn trip_cost(inputs: &mut Inputs, rng: &mut Rng) {
    let fares = BTreeMap::from([(("a", "b"), 70), (("b", "a"), 80)]);
    inputs.add((fares, ["a", "b"].repeat(550))).written_as(
        "let legs = [((\"a\", \"b\"), 70), ((\"b\", \"a\"), 80)].into();\n\
         trip_cost(&legs, &[\"a\", \"b\"].repeat(550))",
    );
    for Journey { legs, places } in journeys::all(rng) {
        let fares: BTreeMap<_, _> = legs
            .iter()
            .map(|&(from, to, fare)| ((from, to), fare))
            .collect();
        journeys::describe(inputs.add((fares, &places)), &places);
    }
}

pub fn build_one_way(inputs: &mut Inputs, rng: &mut Rng) {
    inputs.add([("a", "b"); 0]);
    inputs.add([("a", "b")]);
    let streets_among = |count: usize| {
        let from = |from| NAMES[..count].iter().map(move |&to| (from, to));
        let pairs = NAMES[..count].iter().copied().flat_map(from);
        pairs.filter(|(from, to)| from != to).collect::<Vec<_>>()
    };
    for first in streets_among(3) {
        for second in streets_among(3).into_iter().filter(|&it| it != first) {
            inputs.add([first, second]);
        }
    }
    for round in 0..68 {
        let mut streets = streets_among(if round % 4 == 0 { 5 } else { 7 });
        rng.shuffle(&mut streets);
        streets.truncate(3 + round / 4);
        inputs.add(streets);
    }
    for [a, b, c, d] in SIMILAR_NAMES {
        inputs.add([(a, b), (c, d)]).tag(LOOK_ALIKE);
        inputs.add([(a, c), (a, b), (a, d), (d, a)]).tag(LOOK_ALIKE);
    }
    let from_hub = (0..1100).map(|number| ("hub", number.to_string()));
    inputs.add(Vec::from_iter(from_hub)).written_as(
        "build_one_way(&Vec::from_iter((0..1100).map(|n| (\"hub\", &*n.to_string().leak()))))",
    );
}

pub fn affordable(inputs: &mut Inputs, rng: &mut Rng) {
    budgets::add(inputs, rng, &NAMES);
    for names in SIMILAR_NAMES {
        let prices = BTreeMap::from_iter(names.into_iter().zip(1..));
        inputs
            .add((prices, 4))
            .tag(budgets::SEVERAL)
            .tag(LOOK_ALIKE);
    }
    let prices = BTreeMap::from_iter((0..1100).map(|price| (price.to_string(), price)));
    inputs.add((prices, 1050)).tag(budgets::SEVERAL).written_as(
        "let prices = (0..1100_u32).map(|n| (&*n.to_string().leak(), n)).collect();\n\
         affordable(&prices, 1050)",
    );
}

pub fn within_budget(inputs: &mut Inputs, rng: &mut Rng) {
    let cells: Vec<Cell> = (0..1200).map(|at| (at / 12, at % 12)).collect();
    budgets::add(inputs, rng, &cells[..64]);
    // A key such as `row * 100 + col` puts these out of order.
    for far in [101, 300, 1100, 20_000] {
        for cells in [[(0, far), (1, 0), (2, 5)], [(far, 0), (50, 1), (2, 5)]] {
            let costs = BTreeMap::from_iter(cells.into_iter().zip(1..));
            inputs
                .add((costs, 5))
                .tag(budgets::SEVERAL)
                .tag("a row or a column is over 100");
        }
    }
    let costs: Costs = (0..)
        .zip(cells)
        .map(|(at, cell)| (cell, at * 7 % 12))
        .collect();
    let input = inputs.add((costs, 10));
    input.tag(budgets::SEVERAL).tag("two things cost the same");
    input.written_as(
        "let costs = (0..1200).map(|n| ((n / 12, n % 12), n as u32 * 7 % 12)).collect();\n\
         within_budget(&costs, 10)",
    );
}

pub fn step_cost(inputs: &mut Inputs, rng: &mut Rng) {
    for scene in maps::squares(rng) {
        let tile = scene.grid[scene.start()];
        add_scene(inputs, "step_cost", &scene)
            .max_reads(scenes::READS_FOR_ONE_CELL)
            .tag_if(tile == 'S', "the tile is S")
            .tag_if(!".~^".contains(tile), "the tile is not road, mud or hill");
    }
}

pub fn neighbors(inputs: &mut Inputs, rng: &mut Rng) {
    scenes::add_neighbors_inputs(inputs, rng);
}

pub fn rebuild_path(inputs: &mut Inputs, rng: &mut Rng) {
    scenes::add_rebuild_path_inputs(inputs, rng, whole_search);
}

/// A stack gives winding routes, which cannot be guessed from the cells alone.
fn whole_search(scene: &Scene) -> CameFrom {
    let mut came_from = CameFrom::from([(scene.start(), None)]);
    let mut stack = vec![scene.start()];
    while let Some(cell) = stack.pop() {
        for next in exits(&scene.grid, cell) {
            came_from.entry(next).or_insert_with(|| {
                stack.push(next);
                Some(cell)
            });
        }
    }
    came_from
}

pub fn path_cost(inputs: &mut Inputs, rng: &mut Rng) {
    add_walks(inputs, rng, "path_cost");
}

fn add_walks(inputs: &mut Inputs, rng: &mut Rng, function: &str) {
    for walk in maps::walks(rng) {
        let path = &walk.cells;
        let revisits = (1..path.len()).any(|at| path[..at].contains(&path[at]));
        let input = inputs
            .add((&walk.grid, path))
            // Enough to add up the whole walk again at each step.
            .max_reads(walk.reads(64) + (path.len() as u64).pow(2))
            .tag_if(path.is_empty(), "the path is empty")
            .tag_if(path.len() < 2, "the path has no steps")
            .tag_if(revisits, "the path comes back to a square");
        // With no steps, most mistakes look alike.
        if (2..=3).contains(&path.len()) && !revisits && has_usual_prices(&walk.grid) {
            input.show_first();
        }
        if path.len() == maps::LONG_WALK {
            let length = path.len();
            input.written_as(&format!(
                "let grid = Grid::from_rows(&[&\".\".repeat({length})]);\n\
                 {function}(&grid, &Vec::from_iter((0..{length}).map(|col| (0, col))))"
            ));
        }
    }
}

pub fn receipt(inputs: &mut Inputs, rng: &mut Rng) {
    add_walks(inputs, rng, "receipt");
}

pub fn cost_map(inputs: &mut Inputs, rng: &mut Rng) {
    let all = maps::with_sources(rng);
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        let (grid, sources) = (&scene.grid, &scene.cells);
        let costs = crate::cost_map(grid, sources);
        // A search for each source is a right answer, and so is lowering costs until none falls.
        let passes = 64 * (sources.len() as u64).max(1);
        let input = add_scene(inputs, "cost_map", &scene)
            .max_reads(scene.reads(passes))
            .tag_if(sources.is_empty(), "there are no sources")
            .tag_if(sources.len() > 1, "there are several sources")
            .tag_if(
                sources.iter().any(|&source| grid[source] != 'S'),
                "a source is not on the letter S",
            )
            .tag_if(
                !costs.is_empty() && costs.keys().all(|cell| sources.contains(cell)),
                "only the sources can be reached",
            )
            .tag_if(
                costs.values().any(|&cost| cost > 90),
                "some square costs more than 90",
            );
        // No source, or the same one twice, is a poor example of any other mistake.
        let is_ordinary = !sources.is_empty() && sources.windows(2).all(|two| two[0] != two[1]);
        if is_ordinary && cells(grid).len() <= 4 && has_usual_prices(grid) {
            input.show_first();
        }
    });
}

pub fn take_smallest(inputs: &mut Inputs, rng: &mut Rng) {
    let add = |inputs: &mut Inputs, lists: Vec<Vec<Entry<Name>>>| {
        for list in lists {
            let pairs: Vec<_> = list.iter().map(|entry| (entry.0, entry.1)).collect();
            inputs.add(pairs).show_first();
        }
    };
    add(inputs, frontiers::written());
    inputs.add_listed(include_str!("take_smallest.txt"));
    add(inputs, frontiers::seeded(rng));
    let pairs = Vec::from_iter(frontiers::long().iter().map(|entry| (entry.0, entry.1)));
    inputs.add(pairs).written_as(
        "let mut items = Vec::from_iter((0..1100_u32).map(|at| (at.abs_diff(1080) + 1, \"a\")));\n\
         (take_smallest(&mut items), items)",
    );
}

pub fn take_cheapest(inputs: &mut Inputs, rng: &mut Rng) {
    for list in frontiers::written() {
        inputs.add(list).show_first();
    }
    inputs.add_listed(include_str!("take_cheapest.txt"));
    for list in frontiers::seeded(rng) {
        inputs.add(list).show_first();
    }
    inputs.add(frontiers::long()).written_as(
        "let entry = |at: u32| (at.abs_diff(1080) + 1, \"a\", None::<&str>);\n\
         let mut frontier = Vec::from_iter((0..1100).map(entry));\n\
         (take_cheapest(&mut frontier), frontier)",
    );
}

fn search_scenes(rng: &mut Rng) -> Vec<Scene> {
    let mut own = listed_scenes(include_str!("search.txt"), Ends::StartGoal);
    own.extend(priced_scenes());
    own.push(Scene::between_letters(terrain()));
    scenes_with(rng, own, Ends::StartGoal, Moves::Any)
}

pub fn search(inputs: &mut Inputs, rng: &mut Rng) {
    add_scenes(inputs, search_scenes(rng), Moves::Any, |inputs, scene| {
        // Large maps take most of the time, and the two modes share the code that they test.
        let modes = [Mode::Cheapest, Mode::Steps];
        for mode in &modes[..if scene.is_small() { 2 } else { 1 }] {
            let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
            let call = format!("search(&grid, {start:?}, {goal:?}, Mode::{mode:?})");
            let input = write_on_map(inputs.add((grid, start, goal, mode)), grid, &call);
            input.max_reads(scene.reads(64)).show_first();
        }
    });
}

pub fn search_with_heap(inputs: &mut Inputs, rng: &mut Rng) {
    add_scenes(inputs, search_scenes(rng), Moves::Any, |inputs, scene| {
        let input = add_scene(inputs, "search_with_heap", &scene);
        input.max_reads(scene.reads(64)).show_first();
    });
    let words = "the map has n squares: a cheap road, between hills that wait until it ends";
    inputs.add_growing(words, |inputs, squares| {
        let length = squares / 3;
        // Hills of several prices, so that a new one seldom belongs at either end of a sorted list.
        let mut hills = || String::from_iter((0..length).map(|_| ['^', '~', '*'][rng.usize(..3)]));
        let (above, below) = (hills()[1..].to_string() + "G", hills());
        let grid = Grid::from_rows(&[&above, &".".repeat(length), &below])
            .with_price('~', 10_000)
            .with_price('^', 20_000)
            .with_price('*', 30_000)
            .with_price('G', 40_000);
        inputs.add((grid, (1, 0), (0, length as i32 - 1)));
    });
}

pub fn route_via(inputs: &mut Inputs, rng: &mut Rng) {
    let trip = |grid, cells: [Cell; 3]| Scene::new(grid, Ends::StartViaGoal, &cells);
    let row = |rows, cols: [i32; 3]| trip(drawn(rows), cols.map(|col| (0, col)));
    let mut all = vec![
        row("S~G", [0, 1, 2]),
        row("S.^~G", [0, 2, 4]),
        row("^.SG", [2, 0, 3]),
        row("SG~", [0, 2, 1]),
        row("~.^", [0, 1, 2]),
        row("S^.G/....", [0, 2, 3]),
        row("S.^G/....", [0, 1, 3]),
        row("S.#G", [0, 1, 3]),
        row("S#.G", [0, 2, 3]),
        row("SG#.", [0, 3, 1]),
        row("S~G", [0, 0, 2]),
        row("S~G", [0, 2, 2]),
        row("S.~", [0, 2, 0]),
        row("~", [0, 0, 0]),
        row("S#.", [0, 2, 0]),
        trip(
            drawn("SG.").with_directions(&[(0, 1)]),
            [(0, 0), (0, 2), (0, 1)],
        ),
    ];
    all.extend(listed_scenes(
        include_str!("route_via.txt"),
        Ends::StartViaGoal,
    ));
    all.push(trip(terrain(), [START, (1, 7), GOAL]));
    let dear = drawn("S^^G").with_price('^', 1_100_000_000);
    all.push(trip(dear, [(0, 0), (0, 1), (0, 3)]));
    let long = corridor(LONG, Ends::StartViaGoal);
    add_scene(inputs, "route_via", &long).max_reads(long.reads(128));
    let all = scenes_with(rng, all, Ends::StartViaGoal, Moves::Any);
    add_scenes(inputs, all, Moves::Any, |inputs, scene| {
        let input = add_scene(inputs, "route_via", &scene);
        input.max_reads(scene.reads(160)).show_first();
    });
}
