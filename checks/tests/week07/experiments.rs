//! The lesson's experiments: each edit is compiled and run, and then shown to the grader.

use course::Origin;
use grading::{Grader, Returned};
use harness::value::{FromValue, Value};
use runner::{Limits, Purpose};
use testkit::TempCourse;

use crate::*;

/// What `call` returns after the edit, and the id of the exercise's diagnosis.
fn try_out<T: FromValue>(exercise: &str, old: &str, new: &str, call: String) -> (T, String) {
    let folder = TempCourse::solved(&["week07"]);
    folder.edit(&folder.file("week07", exercise), old, new);
    let course = folder.open();
    let week = course.week("week07").unwrap();
    let answers = course.answers(week, Origin::Exercises).unwrap();
    let grader = Grader::of(&course).unwrap();
    let verdicts = grader.grade(week, &answers).unwrap().exercises;
    let failed = verdicts.iter().find(|it| it.failure().is_some()).unwrap();
    assert_eq!(failed.name, exercise);
    let diagnosis = failed.failure().unwrap().diagnosis.clone().unwrap();
    let program = grader
        .runner
        .build(week, &answers, Purpose::Grading)
        .unwrap();
    let called = week.exercise(call.split('(').next().unwrap()).unwrap();
    let reply = program
        .session(Limits::default())
        .call(&runner::case_call(called, &call));
    let returned: Returned = reply.unwrap().outcome.unwrap();
    (Value::parse(&returned.result).to().unwrap(), diagnosis.id)
}

type Searched = (CameFrom, Costs, Vec<Cell>);

fn cheapest_search() -> String {
    format!(
        "search({:?}, {START:?}, {GOAL:?}, Mode::Cheapest)",
        terrain()
    )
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
    let call = format!("route_via({:?}, {START:?}, (4, 8), {GOAL:?})", terrain());
    let ((route, cost), diagnosis): ((Vec<Cell>, u32), _) =
        try_out("route_via", "second_leg[1..]", "second_leg", call);
    assert_eq!((route.len(), cost, &*diagnosis), (21, 19, "stop-doubled"));
}
