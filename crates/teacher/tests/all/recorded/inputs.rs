//! Inputs from a signature or a generator, and what students are then told.

use super::week::{Lab, marked};

#[test]
fn ordinary_functions_fail_wrong_answers_that_fit_their_checkpoints() {
    let leap = "year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)";
    let counts = "let mut all = HashMap::new();\n\
        for word in text.split_whitespace() { *all.entry(word.to_lowercase()).or_insert(0) += 1; }\nall";
    let lab = Lab::new()
        .with(
            "leap(year: u32) -> bool",
            leap,
            "checkpoints = ['leap(2024)', 'leap(2023)']",
        )
        .with(
            "top(list: &[i32]) -> Option<i32>",
            "list.iter().copied().max()",
            "",
        )
        .with("flip<T>(list: &mut Vec<T>)", "list.reverse()", "")
        .with(
            "counts(text: &str) -> HashMap<String, u32>",
            counts,
            "checkpoints = ['counts(\"b a b c\")']",
        )
        .with(
            "mean(list: &[f64]) -> f64",
            "list.iter().sum::<f64>() / list.len() as f64",
            "",
        )
        .with("pull(mass: f64) -> f64", "6.674e-11 * mass", "")
        .with(
            "third(x: f64) -> f64",
            "x / 3.0",
            "tolerance = 0.01\ncheckpoints = ['third(1.0)']",
        )
        .generated();
    lab.expect_fails([
        (
            "leap",
            "year == 2024",
            "you answer false where it should be true",
        ),
        (
            "top",
            "list.first().map(|_| list.iter().fold(0, |a, &b| a.max(b)))",
            "only negative numbers",
        ),
        (
            "flip",
            "",
            "flip(&mut list); list expected [1, 0] actual [0, 1]",
        ),
        (
            "counts",
            &counts.replace("to_lowercase", "to_string"),
            "a capital letter",
        ),
        ("mean", "list[0]", "The result should be"),
        ("pull", "6.67e-11 * mass", "pull("),
        ("third", "x * 0.33", "third("),
    ]);
    lab.expect_fails([
        (
            "leap",
            "year % 4 == 0 && year % 100 != 0 || year == 0",
            "leap(400)",
        ),
        (
            "top",
            "Some(*list.iter().max().unwrap())",
            "an input is empty",
        ),
        ("mean", "7.0", "You return 7.0 for every input"),
    ]);
    lab.expect_passes([
        (
            "leap",
            "if year % 100 == 0 { year % 400 == 0 } else { year % 4 == 0 }",
        ),
        ("top", "list.iter().copied().reduce(i32::max)"),
        ("flip", "*list = list.drain(..).rev().collect()"),
        (
            "counts",
            &counts.replace("split_whitespace()", "split_whitespace().rev()"),
        ),
        ("mean", "list.iter().map(|it| it / list.len() as f64).sum()"),
        ("pull", "mass * 6.674 / 1e11"),
        ("third", "(x / 3.0 * 100.0).round() / 100.0"),
    ]);
}

#[test]
fn a_rule_that_needs_two_arguments_to_meet_is_still_tried() {
    let days = "assert!((1..=12).contains(&month));\n\
        let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);\n\
        match month { 2 if leap => 29, 2 => 28, 4 | 6 | 9 | 11 => 30, _ => 31 }";
    let lab = Lab::new()
        .with(
            "days(year: u32, month: u32) -> u32",
            days,
            "checkpoints = ['days(2023, 1)']",
        )
        .generated();
    let wrong = days.replace("year % 400 == 0", "year == 0");
    lab.expect_fails([("days", &wrong, "days(400, 2)")]);
}

#[test]
fn the_weeks_own_types_its_methods_and_the_courses_maps_are_served() {
    let shapes = format!(
        "#[derive(Debug)] pub struct Size {{ pub w: u8, pub h: u8 }}\n\
         #[derive(Debug)] pub enum Shape {{ Dot, Line(u8), Box {{ size: Size }} }}\n\
         pub fn area(shape: &Shape) -> u32 {{\n{}}}\n",
        marked("match shape { Shape::Box { size } => size.w as u32 * size.h as u32, _ => 0 }")
    );
    let tally = format!(
        "pub struct Tally(Vec<i32>);\nimpl Tally {{\npub fn new() -> Self {{ Tally(vec![]) }}\n\
         pub fn add(&mut self, n: i32) {{ self.0.push(n) }}\n\
         pub fn count(&self) -> usize {{ self.0.len() }}\n\
         pub fn latest(&self) -> Option<&i32> {{\n{}}}\n}}\n",
        marked("self.0.last()")
    );
    let lab = Lab::new()
        .with_file("area", &shapes, "")
        .with_file("tally", &tally, "")
        .with(
            "row(grid: &Grid, cell: Cell) -> Vec<Cell>",
            "(0..grid.cols()).map(|c| (cell.0, c)).collect()",
            "",
        )
        .generated();
    lab.expect_fails([
        (
            "area",
            "match shape { Shape::Box { size } => size.w as u32, _ => 0 }",
            "area(&Shape::Box { size: Size { w: 1, h: 0 } })",
        ),
        ("tally", "self.0.first()", "tally.latest() expected Some("),
        (
            "row",
            "(1..grid.cols()).map(|c| (cell.0, c)).collect()",
            "your list right list",
        ),
    ]);
}

#[test]
fn the_references_generator_and_reduction_work_as_written() {
    let page = course::read_text(&testkit::repository().join("docs/author/recorded.md")).unwrap();
    let block = |opening: &str| {
        let start = page.find(opening).unwrap();
        page[start..].split("```").next().unwrap().to_string()
    };
    let pay = "assert!(coins.iter().all(|&it| it > 0) && coins.contains(&1) && coins.len() == 2);\n\
        let big = *coins.iter().max().unwrap();\n\
        [vec![big; (total / big) as usize], vec![1; (total % big) as usize]].concat()";
    let lab = Lab::new()
        .with(
            "position(list: &[i32], wanted: i32) -> Option<usize>",
            "list.binary_search(&wanted).ok()",
            "",
        )
        .with(
            "pay(coins: &[u32], total: u32) -> Vec<u32>",
            pay,
            &block("reduce = \"\"\"("),
        )
        .with(
            "keys(map: &HashMap<u8, u8>) -> Vec<u8>",
            "map.keys().copied().collect()",
            &block("reduce = \"result.sort"),
        )
        .with_teachers("inputs.rs", &block("use harness::{Inputs, Rng};"))
        .generated();
    lab.expect_passes([
        ("position", "list.iter().position(|&it| it == wanted)"),
        (
            "pay",
            &format!("let mut all = {{ {pay} }}; all.reverse(); all"),
        ),
        (
            "keys",
            "BTreeSet::from_iter(map.keys().copied()).into_iter().rev().collect()",
        ),
    ]);
    lab.expect_fails([
        (
            "position",
            "list.split_last()?.1.iter().position(|&it| it == wanted)",
            "the item is the last one",
        ),
        (
            "pay",
            "vec![1; total as usize]",
            "In a right result, the number of coins should be 1",
        ),
        (
            "keys",
            "map.keys().copied().filter(|&it| it > 0).collect()",
            "should hold 0",
        ),
    ]);
}

#[test]
fn a_mistakes_conditions_reach_answers_that_go_wrong_in_another_way() {
    let corpus = "[[mistake]]\nexercise = 'evens'\nedits = [['== 0', '== 0 && n > 0']]\n\
        diagnosis = 'drops'\nsays = 'You drop an even number.'\nfits = ['every missing-items']\n";
    let lab = Lab::new()
        .with(
            "evens(list: &[i32]) -> Vec<i32>",
            "list.iter().copied().filter(|&n| n % 2 == 0).collect()",
            "",
        )
        .with_teachers("corpus.toml", corpus)
        .generated();
    let answer = "list.iter().copied().filter(|&n| n % 4 == 0).collect()";
    lab.expect_fails([("evens", answer, "You drop an even number.")]);
    let [other] = lab.verdicts([("evens", "list.to_vec()")]);
    assert_eq!(other["diagnosis"], "unchanged");

    let lab = lab.with_teachers(
        "corpus.toml",
        &corpus.replace("missing-items", "missing-itms"),
    );
    lab.generate()
        .expect_code(2)
        .expect_text("Did you mean missing-items?");
}

#[test]
fn a_call_to_show_first_comes_before_shorter_ones() {
    let generator = "pub fn total(inputs: &mut harness::Inputs, _: &mut harness::Rng) {\n\
        inputs.add([40, 50]);\ninputs.add([7]);\ninputs.add([1, 2, 3]).show_first();\n}";
    let lab = Lab::new()
        .with("total(list: &[i32]) -> i32", "list.iter().sum()", "")
        .with_teachers("inputs.rs", generator)
        .generated();
    lab.expect_fails([("total", "0", "total(&[1, 2, 3])")]);
    lab.expect_fails([("total", "6", "total(&[7])")]);
}

#[test]
fn closures_type_parameters_and_files_are_served_as_the_exercise_asks() {
    let files = "pub fn lines_in(inputs: &mut harness::Inputs, _: &mut harness::Rng) {\n\
                 for text in [\"\", \"a\\n\", \"a\\nb\"] { inputs.add(text); }\n\
                 inputs.add(None::<()>);\n}\n";
    let text = "std::fs::read_to_string(path)";
    let lines = format!("Some({text}.ok()?.lines().count())");
    let lab = Lab::new()
        .with(
            "twice(n: i8, step: impl Fn(i32) -> i32) -> i32",
            "step(step(n.into()))",
            "checkpoints = ['twice(-1, i32::abs)']\nchoices = { step = ['i32::abs', '|n| n * 2'] }",
        )
        .with(
            "shown<T: ToString>(item: T) -> String",
            "item.to_string()",
            "checkpoints = ['shown(1)']\ntypes = { T = 'String' }",
        )
        .with(
            "lines_in(path: &std::path::Path) -> Option<usize>",
            &lines,
            "checkpoints = ['lines_in(\"none\".as_ref())']",
        )
        .with_teachers("inputs.rs", files)
        .generated();
    lab.expect_passes([
        ("twice", "let once = step(n as i32); step(once)"),
        ("shown", "format!(\"{}\", item.to_string())"),
        ("lines_in", &lines),
    ]);
    let line_ends = format!("Some({text}.ok()?.matches('\\n').count())");
    lab.expect_fails([
        ("twice", "step(n.into())", "|n| n * 2"),
        ("shown", "item.to_string().to_uppercase()", "shown(\""),
        ("lines_in", &line_ends, "a\\nb"),
    ]);
}
