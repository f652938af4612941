//! The lesson's experiments: each edit is compiled and run, and then shown to the grader.

use checks::kit::{Ends, Scene, spelled};
use course::Origin;
use grading::{Call, DEFAULT_SEED, Grader, Spelled, Wire};
use runner::{Limits, Purpose, Runner};
use testkit::TempCourse;

use crate::*;

/// What `call` returns after the edit, and the id of the exercise's diagnosis.
fn try_out<T: Wire>(exercise: &str, old: &str, new: &str, call: Call) -> (T, String) {
    let folder = TempCourse::solved(&["week07"]);
    folder.edit(&folder.file("week07", exercise), old, new);
    let course = folder.open();
    let week = course.week("week07").unwrap();
    let answers = course.answers(week, Origin::Exercises).unwrap();
    let grader = Grader {
        runner: Runner::new(course.cache_folder(), checks::LIBRARIES).unwrap(),
        subject: &checks::SUBJECT,
        seed: DEFAULT_SEED,
    };
    let verdicts = grader.grade(week, &answers).unwrap().exercises;
    let failed = verdicts.iter().find(|it| it.failure().is_some()).unwrap();
    assert_eq!(failed.name, exercise);
    let diagnosis = failed.failure().unwrap().diagnosis.clone().unwrap();
    let program = grader
        .runner
        .build(week, &answers, Purpose::Grading)
        .unwrap();
    let reply = program.session(Limits::default()).call(&call).unwrap();
    (reply.outcome.unwrap(), diagnosis.id)
}

type Searched = (CameFrom, Costs, Vec<Cell>);

fn call_on_terrain(function: &str, cells: &[Cell]) -> Spelled {
    spelled(function, &Scene::new(terrain(), Ends::StartGoal, cells))
}

fn cheapest_search() -> Call {
    let call = call_on_terrain("search", &[START, GOAL]);
    call.literal("Mode::Cheapest").call()
}

#[test]
fn taking_the_dearest_costs_229() {
    let ((_, costs, _), diagnosis): (Searched, _) =
        try_out("take_cheapest", ".0 < ", ".0 > ", cheapest_search());
    assert_eq!((costs[&GOAL], &*diagnosis), (229, "takes-dearest"));
}

#[test]
fn dropping_the_guard_takes_600_to_800() {
    let ((_, _, order), diagnosis): (Searched, _) = try_out(
        "search",
        "costs.contains_key(&cell)",
        "false",
        cheapest_search(),
    );
    assert!((600..=800).contains(&order.len()), "{}", order.len());
    assert_eq!(diagnosis, "no-repeat-guard");
}

#[test]
fn doubling_the_stop_adds_a_square_but_no_cost() {
    let call = call_on_terrain("route_via", &[START, (4, 8), GOAL]).call();
    let ((route, cost), diagnosis): ((Vec<Cell>, u32), _) =
        try_out("route_via", "second_leg[1..]", "second_leg", call);
    assert_eq!((route.len(), cost, &*diagnosis), (21, 19, "stop-doubled"));
}
