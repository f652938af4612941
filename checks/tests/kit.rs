//! The kit that the checkers share: its least costs, and its checks of wrong answers.

mod common;
#[allow(dead_code, reason = "it is here to be linted")]
#[path = "../check.rs"]
mod of_course;

use checker::protocol::Tried;
use checker::{Example, Panel, Tone};
use harness::Rng;
use harness::protocol::Accident;
use harness::value::Tolerance;
use kit::*;
use maze::{CameFrom, Cell, Costs, Grid};

use common::{first_parents, least_totals, queue_order};

fn costs_of(least: &Least) -> Costs {
    least.entries().into_iter().collect()
}

fn seeded(ends: Ends, seeds: u64) -> impl Iterator<Item = Scene> {
    (0..seeds).flat_map(move |seed| scenes(&mut Rng::with_seed(seed), ends, Moves::Any))
}

#[test]
fn relaxation_agrees_with_pathfinding() {
    for scene in seeded(Ends::Starts, 10) {
        let (grid, starts, call) = (
            &scene.grid,
            &scene.cells,
            format!("{:?} from {:?}", scene.grid, scene.cells),
        );
        let steps = costs_of(&Least::steps(grid, starts));
        assert_eq!(steps, least_totals(grid, starts, |_| 1), "{call}");

        let (least, price) = (Least::costs(grid, starts), |cell| grid.price(grid[cell]));
        assert_eq!(
            costs_of(&least),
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
    assert_eq!(broken(&circle), Some(rule::PARENTS_LEAD_BACK.to_string()));
    assert_eq!(
        broken(&circle[..1]),
        Some(rule::PARENTS_LEAD_BACK.to_string())
    );
    assert_eq!(
        broken(&[((1, 1), Some((0, 0)))]),
        Some(rule::PARENT_IS_A_MOVE.to_string())
    );
    assert_eq!(
        broken(&[((1, 3), Some((1, 2)))]),
        Some(rule::ONLY_FLOOR.to_string())
    );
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
            priced::check_search(&scene, &came_from, &costs, &list).map(drop),
        ];
        assert!(checked.iter().all(Result::is_err), "{list:?} on {grid:?}");

        let order = queue_order(grid, start);
        let layers = [
            Layer::orders("order", &list, &order),
            Layer::parents(grid, &came_from, &first_parents(grid, &order)),
            Layer::costs("steps", &costs, &costs_of(&least)),
        ];
        for pair in &layers {
            assert!(draw(&stopped_by(Accident::TimedOut), grid, pair).len() >= 2);
        }
    }
}

fn stopped_by(accident: Accident) -> Example {
    Example::new(&Tried {
        call: "search()".to_string(),
        expected: None,
        outcome: Err(accident),
        for_picture: None,
        tolerance: Tolerance {
            relative: 0.0,
            absolute: 0.0,
        },
    })
}

fn lines(panel: &Panel) -> Vec<String> {
    let line = |row: &Vec<(String, Tone)>| String::from_iter(row.iter().map(|(text, _)| &**text));
    let rows = panel.rows.iter();
    rows.map(|row| line(row).trim_end().to_string()).collect()
}

#[test]
fn a_large_map_is_drawn_around_the_first_difference_with_its_size_and_coordinates() {
    let scene = corridor(270, Ends::Start);
    let right = cells(&scene.grid);
    let [yours, right] = Layer::orders("order", &right[..64], &right);
    let layers = [Layer::map(&scene), yours, right];
    let picture = draw(&stopped_by(Accident::TimedOut), &scene.grid, &layers);
    let heading = "The map has 1 row and 270 columns. This is the part around (0, 64).";
    assert_eq!(lines(&picture[0]), [heading]);
    assert_eq!(lines(&picture[1]), ["   62  64  66", "0│. . . . . . ."]);
    assert_eq!(
        lines(&picture[2]),
        ["  61 62 63 64 65 66 67", "0│62 63 64  .  .  .  ."]
    );
}

#[test]
fn a_cell_that_a_panic_names_is_in_sight_even_from_off_the_map() {
    let scene = corridor(270, Ends::Start);
    let panic = stopped_by(Accident::Panicked {
        message: "`unwrap()` of cell (0, 270)".to_string(),
        place: None,
    });
    let picture = draw(&panic, &scene.grid, &[Layer::map(&scene)]);
    assert!(lines(&picture[1])[0].ends_with(" 267 269"));
}
