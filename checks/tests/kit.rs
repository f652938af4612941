//! The kit that the judges share: its truth, its shrinking, and its temper with hostile answers.

mod common;

use checks::kit::*;
use fastrand::Rng;
use grading::{Property, Trial};
use maze::{CameFrom, Cell, Costs, Grid};

use common::{least_totals, queue_order};

const EVERY_ENDS: [Ends; 5] = [
    Ends::Nothing,
    Ends::Start,
    Ends::StartGoal,
    Ends::StartViaGoal,
    Ends::Starts,
];

fn seeded(ends: Ends, seeds: u64) -> impl Iterator<Item = Scene> {
    (0..seeds).flat_map(move |seed| scenes(&mut Rng::with_seed(seed), ends, Moves::Any))
}

#[test]
fn relaxation_agrees_with_pathfinding() {
    for scene in seeded(Ends::Starts, 10) {
        let (grid, starts, call) = (&scene.grid, &scene.cells, scene.source("from", &[]));
        let steps = Least::steps(grid, starts).to_costs();
        assert_eq!(steps, least_totals(grid, starts, |_| 1), "{call}");

        let (least, price) = (Least::costs(grid, starts), |cell| grid.price(grid[cell]));
        assert_eq!(
            least.to_costs(),
            least_totals(grid, starts, price),
            "{call}"
        );
        if let Some(&(goal, total)) = least.entries().last() {
            let route = least.route_to(goal);
            assert!(starts.contains(&route[0]), "{call}");
            assert_eq!(check_route(grid, &route, route[0], goal), Ok(()), "{call}");
            assert_eq!(route[1..].iter().map(|&it| price(it)).sum::<u32>(), total);
        }
    }
}

#[test]
fn every_replay_is_a_search_and_the_oldest_first_is_the_references() {
    for scene in seeded(Ends::Start, 6) {
        let (grid, start, call) = (&scene.grid, scene.start(), scene.source("from", &[]));
        for take in [Take::Oldest, Take::Newest, Take::Deepest] {
            let replay = Replay::new(grid, start, None, take);
            assert_eq!(
                check_order(grid, &replay.order, start, None),
                Ok(()),
                "{call}"
            );
            assert_eq!(
                check_tree(grid, &replay.came_from(), start),
                Ok(()),
                "{call}"
            );
        }
        let order = Replay::new(grid, start, None, Take::Oldest).order;
        assert_eq!(order, queue_order(grid, start), "{call}");
    }
}

#[test]
fn a_seed_fixes_the_scenes_and_every_seed_has_the_edge_cases() {
    let made = |seed| scenes(&mut Rng::with_seed(seed), Ends::StartGoal, Moves::Any);
    assert!(made(1) == made(1) && made(1) != made(2));
    let edge_cases: [fn(&Scene) -> bool; 8] = [
        |it| cells(&it.grid).len() == 1,
        |it| it.start() == it.goal() && floor(&it.grid).len() > 1,
        |it| !it.has_route(),
        |it| it.grid[it.start()] == 'G' && it.grid[it.goal()] == 'S',
        |it| it.grid.price('^') >= 1_000_000,
        |it| it.grid.directions() == DIAGONAL_MOVES,
        |it| !it.grid.directions().contains(&(-1, 0)),
        |it| floor(&it.grid).len() > 255,
    ];
    for scenes in [0, 1, 2].map(made) {
        let found = edge_cases.map(|is_case| scenes.iter().any(is_case));
        assert_eq!(found, [true; 8]);
    }
}

#[test]
fn shrinking_keeps_the_cells_open_and_comes_to_an_end() {
    let mut rng = Rng::with_seed(7);
    for mut scene in EVERY_ENDS.into_iter().flat_map(|ends| seeded(ends, 1)) {
        let mut rounds = 0;
        while let Some(simpler) = rng.choice(scene.shrink()) {
            assert!(simpler != scene && cells(&simpler.grid).len() <= cells(&scene.grid).len());
            assert!(simpler.cells.iter().all(|&it| is_floor(&simpler.grid, it)));
            (scene, rounds) = (simpler, rounds + 1);
            assert!(rounds < 300, "{:?} shrinks for ever", scene.grid);
        }
        assert!(cells(&scene.grid).len() <= 4, "{:?}", scene.grid);
    }
}

#[test]
fn a_tree_must_lead_back_to_its_start() {
    let grid = Grid::from_rows(&["....", "...#"]);
    let broken = |entries: &[(Cell, Option<Cell>)]| {
        let came_from = CameFrom::from_iter([((0, 0), None)].iter().chain(entries).copied());
        check_tree(&grid, &came_from, (0, 0))
            .err()
            .map(|it| it.rule)
    };
    assert_eq!(broken(&[((0, 1), Some((0, 0)))]), None);
    let circle = [((0, 2), Some((0, 3))), ((0, 3), Some((0, 2)))];
    assert_eq!(broken(&circle), Some(rule::PARENTS_LEAD_BACK));
    assert_eq!(broken(&circle[..1]), Some(rule::PARENTS_LEAD_BACK));
    assert_eq!(
        broken(&[((1, 1), Some((0, 0)))]),
        Some(rule::PARENT_IS_A_MOVE)
    );
    assert_eq!(broken(&[((1, 3), Some((1, 2)))]), Some(rule::ONLY_FLOOR));
}

fn wild_cells(rng: &mut Rng) -> Vec<Cell> {
    let numbers = [0, 0, 0, 1, 1, 2, -1, i32::MAX, i32::MIN];
    let count = rng.usize(0..5);
    let mut number = || numbers[rng.usize(..numbers.len())];
    Vec::from_iter((0..count).map(|_| (number(), number())))
}

/// Judges, draws and diagnoses nonsense, and returns how much of it was refused.
fn refused<P: Property>(judge: &P, nonsense: fn(Vec<Cell>) -> P::Output) -> usize {
    let (mut rng, mut trials) = (Rng::with_seed(3), Vec::new());
    for input in (0..4).flat_map(|seed| judge.inputs(&mut Rng::with_seed(seed))) {
        let output = nonsense(wild_cells(&mut rng));
        assert!(!judge.show(&input, Some(&output)).picture.is_empty());
        let (broken, outcome) = (judge.verify(&input, &output).err(), Ok(output));
        trials.push(Trial {
            input,
            outcome,
            broken,
        });
    }
    for some in trials.chunks(1).chain(trials.chunks(40)) {
        let has_failure = some.iter().any(|trial| !trial.passed());
        assert!(judge.diagnose(some).is_none() || has_failure);
    }
    trials.iter().filter(|trial| !trial.passed()).count() * 100 / trials.len()
}

#[test]
fn nonsense_is_refused_without_a_panic() {
    let nearest = Steps {
        function: "nearest",
        ends: Ends::Starts,
    };
    let huge = |cells: Vec<Cell>| Costs::from_iter(cells.into_iter().map(|it| (it, u32::MAX)));
    let percents = [
        refused(&Neighbors, |cells| cells),
        refused(&RebuildPath, |cells| cells),
        refused(&nearest, huge),
    ];
    assert!(percents.iter().all(|&it| it > 85), "{percents:?}");

    let mut rng = Rng::with_seed(4);
    for search in Search::of_each(seeded(Ends::StartGoal, 4).collect(), Take::Newest) {
        let (order, start) = (wild_cells(&mut rng), search.scene.start());
        let mut came_from = CameFrom::from([(start, None)]);
        came_from.extend(order.windows(2).map(|pair| (pair[1], Some(pair[0]))));
        let is_right = order == search.replay().order && came_from == search.replay().came_from();
        assert_eq!(
            search.verify(Some(&came_from), Some(&order)).is_ok(),
            is_right
        );
        assert_eq!(
            search.show(Some(&came_from), Some(&order)).actual.is_none(),
            is_right
        );
    }
}
