//! Contracts that allow several results, of which no variant of the solution makes them all.

use super::week::{Lab, MANIFEST};

const ROUTE: &str = "route(roads: &[(&str, &str)], from: &str, to: &str) -> Option<Vec<String>>";

fn search(roads: &str, taking: &str) -> String {
    format!(
        "let (mut seen, mut ways) = (HashSet::from([from]), VecDeque::from([vec![from]]));
         while let Some(way) = ways.{taking}() {{
             if way.last() == Some(&to) {{ return Some(way.iter().map(|stop| stop.to_string()).collect()); }}
             for &(start, end) in {roads} {{
                 if way.last() == Some(&start) && seen.insert(end) {{ ways.push_back([&way[..], &[end]].concat()); }}
             }}
         }}
         None"
    )
}

#[test]
#[ignore = "slow"]
fn a_route_is_compared_whole_where_it_has_no_rival_and_else_by_its_length() {
    let right = search("roads", "pop_front");
    let lab = Lab::new()
        .with_contract(
            "Returns a route with the fewest roads. If several are as short, any of them will do.",
            ROUTE,
            &right,
            r#"free = ["ties"]
               checkpoints = ['route(&[("a", "b"), ("b", "c")], "a", "c")']"#,
        )
        .generated();
    lab.expect_passes([("route", &search("roads.iter().rev()", "pop_front"))]);
    lab.expect_fails([("route", &search("roads", "pop_back"), "route(")]);
    let backwards = right.replace("way.iter().map", "way.iter().rev().map");
    lab.expect_fails([("route", &backwards, "route(")]);
}

#[test]
#[ignore = "slow"]
fn a_largest_selection_may_be_one_that_no_variant_finds() {
    let greedy = |key: &str, test: &str| {
        format!(
            "assert!(talks.iter().all(|talk| talk.0 < talk.1));
             let mut order = Vec::from_iter(0..talks.len());
             order.sort_by_key(|&index| {key});
             let mut chosen: Vec<usize> = Vec::new();
             for index in order {{
                 if chosen.last().is_none_or(|&last| {test}) {{ chosen.push(index); }}
             }}
             chosen.sort();
             chosen"
        )
    };
    let lab = Lab::new()
        .with_contract(
            "Choose as many talks as possible that do not overlap. If several selections are \
             equally large, any of them will do.",
            "choose(talks: &[(u8, u8)]) -> Vec<usize>",
            &greedy("talks[index].1", "talks[last].1 <= talks[index].0"),
            "free = ['ties']\ncheckpoints = ['choose(&[(6, 9), (1, 3), (2, 7)])']",
        )
        .generated();
    let latest = greedy(
        "std::cmp::Reverse(talks[index].0)",
        "talks[index].1 <= talks[last].0",
    );
    lab.expect_passes([("choose", &latest)]);
    let earliest = greedy("talks[index].0", "talks[last].1 <= talks[index].0");
    lab.expect_fails([("choose", &earliest, "choose(")]);
}

#[test]
#[ignore = "slow"]
fn the_question_leads_to_a_reduction_which_then_judges_the_checkpoints_call_too() {
    let lab = Lab::new().with_contract(
        "Puts the least item first. Any arrangement that does so is right.",
        "lead(list: &mut Vec<u8>)",
        "list.sort();",
        "checkpoints = ['let mut list = vec![3, 1, 2]; lead(&mut list); list']",
    );
    lab.generate()
        .expect_code(0)
        .expect_text("what makes a result right?")
        .expect_text("It can use `list`, `list_before`.");
    let other = "list.sort(); if let [_, rest @ ..] = &mut list[..] { rest.reverse(); }";
    lab.expect_passes([("lead", other)]);

    let reduce = "reduce = '(list.first().copied(), list.len())'\ncheckpoints";
    lab.course.edit(MANIFEST, "checkpoints", reduce);
    let run = lab.generate().expect_code(0);
    assert!(!run.stdout.contains("  ? "), "{run}");
    lab.expect_passes([("lead", other)]);
    lab.expect_fails([("lead", "list.reverse();", "lead(")]);
}

#[test]
#[ignore = "slow"]
fn a_freedom_that_was_only_imagined_is_dismissed_by_the_lines_that_are_offered() {
    let lab = Lab::new().with_contract(
        "Returns the place of the first least mark. Any of them will do for a test.",
        "least(marks: &[u8]) -> Option<usize>",
        "(0..marks.len()).min_by_key(|&place| marks[place])",
        "checkpoints = ['least(&[4, 4])']",
    );
    lab.generate().expect_code(0).expect_text("free = []");
    lab.course
        .edit(MANIFEST, "checkpoints", "free = []\ncheckpoints");
    let run = lab.generate().expect_code(0);
    assert!(!run.stdout.contains("  ? "), "{run}");
    let last = "(0..marks.len()).rev().min_by_key(|&place| marks[place])";
    lab.expect_fails([("least", last, "least(")]);
}

#[test]
#[ignore = "slow"]
fn an_order_that_is_free_only_among_equals_is_asked_about() {
    let by_parity = |items: &str| {
        format!(
            "let (even, odd): (Vec<u8>, Vec<u8>) = {items}.partition(|n| *n % 2 == 0); [even, odd].concat()"
        )
    };
    let lab = Lab::new().with_contract(
        "Returns the even numbers and then the odd. Those of the same kind may come in any order you like.",
        "group(list: &[u8]) -> Vec<u8>",
        &by_parity("list.iter()"),
        "",
    );
    lab.generate()
        .expect_code(0)
        .expect_text("what makes a result right?");
    lab.expect_passes([("group", &by_parity("list.iter().rev()"))]);
}

#[test]
#[ignore = "slow"]
fn a_tie_in_the_solution_does_not_hide_that_any_arrangement_will_do() {
    let lab = Lab::new().with_contract(
        "Puts a least item first. Any arrangement of the items with that property will do.",
        "lead(list: &mut [u8])",
        "let mut least = 0;
         for place in 0..list.len() { if list[place] < list[least] { least = place; } }
         if least > 0 { list.swap(0, least); }",
        "",
    );
    lab.generate()
        .expect_code(0)
        .expect_text("what makes a result right?");
    lab.expect_passes([("lead", "list.sort();")]);
}
