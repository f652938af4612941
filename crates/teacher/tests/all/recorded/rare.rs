//! Inputs that `generate` finds in a pool, and calls that are written shorter than they are.

use super::week::Lab;
use grading::record::Record;
use grading::{Consultant, Grader, Returned, agree};
use harness::cases::BETWEEN_STEPS;
use testkit::{TempCourse, cargo};

const NEARLY_RIGHT: &str = "if n % 7919 == 5000 { 0 } else { n * 2 }";

fn lab(pool: &str) -> Lab {
    let inputs = format!(
        "pub fn double(inputs: &mut harness::Inputs, _: &mut harness::Rng) {{
             (0..5).for_each(|n| {{ inputs.add(n); }});
             {pool}
         }}"
    );
    let corpus = format!(
        "[[mistake]]\nexercise = 'double'\ntitle = 'slips'\nrare = true\nanswer = '{NEARLY_RIGHT}'\n"
    );
    Lab::new()
        .with("double(n: u32) -> u32", "n * 2", "")
        .with_teachers("inputs.rs", &inputs)
        .with_teachers("corpus.toml", &corpus)
}

#[test]
fn only_the_inputs_that_show_a_rare_mistake_are_recorded() {
    let lab = lab("inputs.add_rare(|inputs, n| if n % 10 == 0 { inputs.add(n); });").generated();
    let record = Record::parse(&lab.course.read("checks/lab/cases/todo01.txt")).unwrap();
    assert_eq!(record.entries.len(), 6);
    lab.generate().expect_code(0).expect_text("up to date");
    lab.expect_fails([("double", NEARLY_RIGHT, "double(5000)")]);
}

#[test]
fn a_rare_mistake_without_a_pool_or_beyond_it_is_reported() {
    let run = lab("").generate().expect_code(2);
    assert!(run.stderr.contains("Call `add_rare`"), "{run}");
    let run = lab("inputs.add_rare(|inputs, n| if n < 99 { inputs.add(n); });").generate();
    run.expect_code(0)
        .expect_text("no input of its pool shows the mistake \"slips\"");
}

#[test]
#[ignore = "slow"]
fn every_shipped_call_fits_a_screen_and_a_shortened_one_gives_its_result() {
    let course = TempCourse::checkout();
    let opened = course.open();
    for week in opened.weeks() {
        let mut shortened = Vec::new();
        for exercise in week.exercises.iter().filter(|it| it.is_recorded) {
            let record = Record::read(week, exercise).unwrap();
            for case in record.entries {
                let rows: usize = case.source.lines().map(|it| it.len().div_ceil(76)).sum();
                let is_on_map = case.call.contains("Grid::from_rows");
                let most = if is_on_map { 9 } else { 21 };
                assert!(
                    rows <= most,
                    "{} {}: {}",
                    week.name,
                    exercise.id,
                    case.source
                );
                if case.source.len() < case.call.len() {
                    shortened.push((case, record.tolerance));
                }
            }
        }
        assert!(!shortened.is_empty(), "{}", week.name);
        let prints = shortened
            .iter()
            .map(|it| format!("println!(\"{{:?}}\", {{ {} }});\n", it.0.source));
        let scratch = format!(
            "use {}::*;\nfn main() {{\n{}}}",
            week.name,
            prints.collect::<String>()
        );
        course.solve(&week.name);
        course.write(&format!("exercises/{}/src/scratch.rs", week.name), scratch);
        let run = cargo(course.root(), &["run", "-q", "-p", &week.name]).expect_code(0);
        assert_eq!(run.stdout.lines().count(), shortened.len());
        let checker = Grader::of(&opened).unwrap().runner.checker(week).unwrap();
        let mut consultant = Consultant::new(checker.as_ref());
        for ((case, tolerance), printed) in shortened.iter().zip(run.stdout.lines()) {
            // Pasted, a run of methods gives its last result.
            let right = case.right_answer();
            let is_right = match right.and_then(|all| all.rsplit(BETWEEN_STEPS).next()) {
                Some(right) => agree(right, printed, *tolerance),
                None => {
                    let returned = Returned {
                        result: printed.to_string(),
                        reduced: None,
                    };
                    let tried = vec![case.tried(&Ok(returned), *tolerance)];
                    consultant.check(tried).unwrap() == [None]
                }
            };
            assert!(is_right, "{}", case.source);
        }
    }
}
