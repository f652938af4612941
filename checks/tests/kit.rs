//! The kit that the judges share: its least costs, its shrinking, and its checks of wrong answers.

mod common;

use checks::kit::*;
use fastrand::Rng;
use grading::{Broken, Call, Property, Trial};
use maze::{CameFrom, Cell, Costs, Grid};

use common::{first_parents, least_totals, queue_order};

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
fn the_references_search_keeps_every_rule() {
    for scene in seeded(Ends::Start, 6) {
        let (grid, start) = (&scene.grid, scene.start());
        let order = queue_order(grid, start);
        let came_from = first_parents(grid, &order);
        assert_eq!(check_order(grid, &order, start, None), Ok(()), "{grid:?}");
        assert_eq!(check_tree(grid, &came_from, start), Ok(()), "{grid:?}");
    }
}

#[test]
fn parents_must_be_the_very_ones_that_are_due() {
    let (start, right, below) = (((0, 0), None), (0, 1), (1, 0));
    let due = CameFrom::from([start, ((1, 1), Some(below))]);
    let broken = |entries: &[(Cell, Option<Cell>)]| {
        let came_from = entries.iter().copied().collect();
        check_parents(&came_from, &due).err().map(|it| it.rule)
    };
    assert_eq!(broken(&[start, ((1, 1), Some(below))]), None);
    assert_eq!(broken(&[start]), Some(rule::ALL_RECORDED));
    assert_eq!(
        broken(&[start, ((1, 1), Some(right))]),
        Some(rule::FIRST_PARENT)
    );
    let with_extra = [start, ((1, 1), Some(below)), (right, Some((0, 0)))];
    assert_eq!(broken(&with_extra), Some(rule::ONLY_REACHED));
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
        let came_from = [((0, 0), None)].iter().chain(entries).copied().collect();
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
    (0..count).map(|_| (number(), number())).collect()
}

#[test]
fn nonsense_is_checked_and_drawn_without_a_panic() {
    let mut rng = Rng::with_seed(4);
    for scene in seeded(Ends::StartGoal, 4) {
        let (grid, start, goal) = (&scene.grid, scene.start(), scene.goal());
        let mut list = wild_cells(&mut rng);
        list.insert(rng.usize(..=list.len()), (i32::MAX, i32::MIN));
        let mut came_from = CameFrom::from([(start, None)]);
        came_from.extend(list.iter().map(|&cell| (cell, Some(list[0]))));
        let costs: Costs = list.iter().map(|&cell| (cell, u32::MAX)).collect();
        let least = Least::steps(grid, &[start]);

        let checked = [
            check_route(grid, &list, start, goal),
            check_order(grid, &list, start, Some(goal)),
            check_tree(grid, &came_from, start),
            check_costs(grid, &costs, &least, "The steps are the fewest."),
        ];
        assert!(checked.iter().all(Result::is_err), "{list:?} on {grid:?}");

        let order = queue_order(grid, start);
        let pictures = [
            order_panels("order", grid, &list, &order),
            parents_panels(grid, &came_from, &first_parents(grid, &order)),
            costs_panels("steps", grid, &costs, &least.to_costs()),
        ];
        for panel in pictures.iter().flatten() {
            assert_eq!(panel.rows.len(), grid.rows() as usize, "{grid:?}");
        }
    }
}

#[test]
fn an_order_is_blamed_at_its_first_difference_and_not_for_its_length() {
    let right = [(0, 0), (0, 1), (1, 0)];
    let check = |order: &[Cell]| check_same_order(order, &right, "In order.");
    assert_eq!(check(&right), Ok(()));
    assert_eq!(check(&right[..2]), Ok(()));
    let detail = "Number 2 in the list should be (0, 1), but yours is (1, 0).";
    assert_eq!(
        check(&[(0, 0), (1, 0), (0, 1)]),
        Err(Broken::new("In order.", detail))
    );
}

#[test]
fn a_judge_of_one_answer_refuses_any_other_and_names_it_by_its_symptoms() {
    const DOUBLE: OneAnswer<i32, i32> = OneAnswer {
        rule: "The number is doubled.",
        inputs: |_| vec![2, 3],
        call: |number| Call::new("double").arg(number),
        source: |number| format!("double({number})"),
        right: |number| number * 2,
        picture: |_| Vec::new(),
        shrink: |_| Vec::new(),
        symptoms: &[Symptom {
            id: "squares",
            says: "You square the number.",
            hint: "What is it multiplied by?",
            fits: |seen| seen.always(&|number, found| *found == number * number),
        }],
    };
    assert_eq!(DOUBLE.verify(&3, &6), Ok(()));
    assert_eq!(DOUBLE.verify(&3, &9), Err(Broken::new(DOUBLE.rule, "")));
    let shown = DOUBLE.show(&3, Some(&9));
    assert_eq!(shown.expected.as_deref(), Some("6"));
    assert_eq!(shown.actual.as_deref(), Some("9"));

    let named = |answer: fn(i32) -> i32| {
        let trials = [2, 3].map(|input| Trial {
            input,
            outcome: Ok(answer(input)),
            broken: DOUBLE.verify(&input, &answer(input)).err(),
        });
        DOUBLE.diagnose(&trials).map(|it| it.id)
    };
    assert_eq!(named(|number| number * number).as_deref(), Some("squares"));
    assert_eq!(named(|number| number + 2), None);
}
