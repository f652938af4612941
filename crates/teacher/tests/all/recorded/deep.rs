//! Exercises of the shapes that Rust is taught with, graded from a solution and a checkpoint.

use super::week::{Lab, MANIFEST, marked};
use testkit::{Run, TempCourse};

/// Grades the solutions, each with one edit.
fn check(course: &TempCourse, edits: &[(&str, &str, &str)]) -> Run {
    course.solve("deep");
    for (name, old, new) in edits {
        course.edit(&course.file("deep", name), old, new);
    }
    course.check("deep")
}

#[track_caller]
fn expect_fails(course: &TempCourse, wrong: &[(&str, &str, &str, &str)]) {
    let report = check(
        course,
        &Vec::from_iter(wrong.iter().map(|&(name, old, new, _)| (name, old, new))),
    );
    for (name, .., part) in wrong {
        let verdict = report.exercise(name);
        let message = verdict["message"]
            .as_str()
            .unwrap_or_default()
            .split_whitespace();
        assert_eq!(verdict["status"], "failed", "{verdict}");
        assert!(
            Vec::from_iter(message).join(" ").contains(part),
            "no {part:?} in {verdict}"
        );
    }
}

/// The line that `generate` offers after these words, in its question about an exercise.
fn offered<'a>(run: &'a Run, exercise: &str, words: &str) -> &'a str {
    let (_, question) = run.stdout.split_once(&format!("? {exercise}")).unwrap();
    question
        .split_once(words)
        .unwrap()
        .1
        .lines()
        .nth(1)
        .unwrap()
        .trim()
}

#[test]
#[ignore = "slow"]
fn right_answers_pass_at_once_and_wrong_ones_fail_once_the_questions_are_answered() {
    let course = TempCourse::deep();
    let asked = course.teacher(&["generate"]).expect_code(0);
    assert_eq!(asked.stdout.matches("  ? ").count(), 3, "{asked}");
    assert!(asked.stdout.contains("halves: ") && asked.stdout.contains("`start` is not 0"));
    let rights = [
        ("date", "{part} will not do", "bad number {part}"),
        ("halves", "Halves(start)", "Halves(start.max(1))"),
        (
            "insert",
            "list.partition_point(|other| *other <= item)",
            "list.iter().filter(|other| **other <= item).count()",
        ),
        ("longest", "copied().max", "copied().rev().max"),
        ("distinct", "HashSet", "BTreeSet"),
        (
            "find",
            "binary_search(&wanted).ok()",
            "iter().position(|&number| number == wanted)",
        ),
    ];
    check(&course, &rights).expect_code(0);
    let wrong = [
        ("date", "day, 31", "day, 32", "date(\"32/"),
        ("holds", "? & holds", "? && holds", "Formula::Unknown"),
        (
            "safe",
            "if opens { 0 }",
            "if opens { self.misses }",
            "let mut safe = Safe::new(",
        ),
        (
            "halves",
            "self.0 /= 2;",
            "self.0 = if item == 0 { 1 } else { item / 2 };",
            "halves.next() expected None",
        ),
        (
            "fold",
            "step(total, item)",
            "step(item, total)",
            "% 7 * 2 + b)",
        ),
        ("insert", "<= item", "< item", "Keyed("),
        ("longest", "word.len()", "word.len().min(2)", "longest("),
        (
            "distinct",
            "iter().copied()",
            "iter().copied().take(1000)",
            "Only large inputs go wrong. This one has 1100 items",
        ),
        (
            "chain",
            "self.0.take();\n        while",
            "None::<Box<Chain>>;\n        while",
            "ran out of stack",
        ),
    ];
    expect_fails(&course, &wrong);
    let subtler = [
        ("date", "is_ascii_digit()", "is_ascii()", "\"+"),
        (
            "safe",
            "self.tries.len()",
            "self.tries.len().min(1000)",
            "Only large inputs go wrong",
        ),
        (
            "halves",
            "self.0 /= 2;",
            "self.0 = (self.0 as u32 / 2).into();",
            "Halves::new(3602",
        ),
    ];
    expect_fails(&course, &subtler);

    course
        .teacher(&["handout", "out"])
        .expect_code(2)
        .expect_text("has a question");
    let manifest = "checks/deep/week.toml";
    let own_checkpoints = r#"checkpoints = ['longest(&["bb", "a"])']"#;
    course.edit(
        manifest,
        own_checkpoints,
        offered(&asked, "todo07", "If not"),
    );
    let named = "name = \"distinct\"";
    course.edit(
        manifest,
        named,
        &format!("{named}\n{}", offered(&asked, "todo08", "If so")),
    );
    let (solution, begin) = ("solutions/deep/src/todo09_find.rs", course::ANSWER_BEGIN);
    course.edit(
        solution,
        begin,
        &format!("{begin}\n{}", offered(&asked, "todo09", "If so")),
    );
    let answered = course.teacher(&["generate"]).expect_code(0);
    assert!(!answered.stdout.contains("  ? "), "{answered}");
    let (name, old, new) = rights[3];
    expect_fails(&course, &[(name, old, new, "longest(")]);
    check(&course, &rights[4..]).expect_code(0);
}

#[test]
fn an_input_is_found_for_a_mutant_that_the_first_ones_miss_and_is_kept() {
    const FINDINGS: &str = "solutions/lab/teacher/mutants.toml";
    let rare = "if a == b + 7 && b == c + 5 { 0 } else { 1 }";
    let lab = Lab::new().with("rare(a: i32, b: i32, c: i32) -> u8", rare, "");
    let run = lab.generate().expect_code(0).expect_text("mutants caught");
    assert!(
        lab.course.read(FINDINGS).contains("calls = [\"rare("),
        "{run}"
    );
    lab.expect_fails([("rare", "1", "should be 0")]);

    // A second run takes the stored inputs on trust.
    lab.course.edit(FINDINGS, "mutants = ", "mutants = 10");
    lab.generate().expect_text("of 1,0");
}

#[test]
fn one_method_is_reduced_and_a_signature_that_no_case_fits_stops_nothing() {
    let pot = format!(
        "pub struct Pot(u32);\nimpl Pot {{\npub fn new() -> Pot {{ Pot(0) }}\n\
         pub fn level(&self) -> u32 {{ self.0 }}\npub fn fill(&mut self, more: u8) -> String {{\n{}}}\n}}\n",
        marked("self.0 += u32::from(more); format!(\"now {}\", self.0)")
    );
    let lab = Lab::new()
        .with_file("pot", &pot, "reduce = { fill = 'result.is_empty()' }")
        .with(
            "size<R: std::io::Read>(source: R) -> usize",
            "source.bytes().count()",
            "checkpoints = ['size(&b\"ab\"[..])']",
        );
    lab.generate()
        .expect_code(0)
        .expect_text("`size` has bounds or a result that no case fits");
    lab.expect_passes([("pot", "self.0 += u32::from(more); \"done\".into()")]);
    lab.expect_fails([(
        "pot",
        "self.0 = more.into(); \"done\".into()",
        "pot.level()",
    )]);
    lab.course.edit(MANIFEST, "fill =", "fil =");
    lab.generate()
        .expect_code(2)
        .expect_text("Did you mean fill?");
}

#[test]
fn students_may_be_left_to_choose_bounds_and_a_forbidden_name_covers_its_relatives() {
    let code = "//! Add the trait bounds that you need.\n// BEGIN ANSWER\n\
        pub fn top<T: Ord + Clone>(items: &[T]) -> Option<T> { items.iter().max().cloned() }\n// END ANSWER\n\
        // STUB: pub fn top<T>(items: &[T]) -> Option<T> { todo!() }\n";
    let lab = Lab::new().with_file(
        "top",
        "",
        "checkpoints = ['top(&[2, 1])']\nforbids = ['sort']",
    );
    lab.course.write("solutions/lab/src/todo01_top.rs", code);
    let lab = lab.generated();
    let answer = |body: &str| {
        let file = format!("pub fn top<T: Ord + Copy>(items: &[T]) -> Option<T> {{ {body} }}");
        lab.course.write("exercises/lab/src/todo01_top.rs", file);
        lab.course.check("lab")
    };
    answer("items.iter().copied().max()").expect_code(0);
    answer("let mut all = items.to_vec(); all.sort_unstable(); all.pop()")
        .expect_code(1)
        .expect_text("uses `sort_unstable`");
}

#[cfg(target_os = "linux")]
#[test]
fn a_crate_that_asks_for_random_bytes_gets_other_ones_each_time() {
    let tokens = "unsafe extern \"C\" { fn getrandom(buffer: *mut u8, size: usize, flags: u32) -> isize; }\n\
        let token = || { let mut bytes = [0; 32]; unsafe { getrandom(bytes.as_mut_ptr(), 32, 0) }; bytes };\n\
        token() != token()";
    let lab = Lab::new()
        .with(
            "differ() -> bool",
            "true",
            "checkpoints = ['differ()']\ncases = false",
        )
        .generated();
    lab.expect_passes([("differ", tokens)]);
}

#[test]
#[ignore = "slow"]
fn laziness_a_call_that_must_not_happen_and_the_length_of_a_free_choice_are_checked() {
    let file = |contract: &str, header: &str, answer: &str| {
        format!("/// {contract}\npub fn {header} {{\n{}}}\n", marked(answer))
    };
    let evens = file(
        "It is lazy.",
        "evens(items: impl Iterator<Item = i32>) -> impl Iterator<Item = i32>",
        "items.filter(|item| item % 2 == 0)",
    );
    let or_else = file(
        "Calls `make` once, and only for `None`.",
        "or_else(known: Option<i32>, make: impl FnOnce() -> i32) -> i32",
        "known.unwrap_or_else(make)",
    );
    let coins = file(
        "Any shortest list of ones, twos and threes with that many in all.",
        "coins(amount: u8) -> Vec<u8>",
        "let mut all = vec![3; usize::from(amount / 3)]; all.extend((amount % 3 > 0).then_some(amount % 3)); all",
    );
    let lab = Lab::new()
        .with_file(
            "evens",
            &evens.replace(
                "// STUB: todo!()",
                "// STUB: todo!() as std::iter::Empty<i32>",
            ),
            "",
        )
        .with_file("or_else", &or_else, "")
        .with_file("coins", &coins, "free = ['ties']")
        .generated();
    let stub = "exercises/lab/src/todo01_evens.rs";
    lab.expect_passes([
        ("or_else", "match known { Some(known) => known, None => make() }"),
        ("coins", "if amount == 4 { return vec![2, 2]; } (0..amount).step_by(3).map(|paid| 3.min(amount - paid)).collect()"),
    ]);
    lab.expect_fails([
        ("or_else", "known.unwrap_or(make())", "must not be called"),
        ("coins", "vec![1; amount.into()]", "coins(2)"),
    ]);
    let eager = "Vec::from_iter(items.filter(|item| item % 2 == 0)).into_iter()";
    lab.course
        .edit(stub, "todo!() as std::iter::Empty<i32>", eager);
    let verdict = lab.course.check("lab").exercise("evens");
    assert!(
        verdict["message"]
            .as_str()
            .unwrap()
            .contains("read too far"),
        "{verdict}"
    );
}

#[test]
#[ignore = "slow"]
fn an_answer_that_is_too_slow_for_one_large_case_still_meets_the_others() {
    let lab = Lab::new()
        .with("total(list: &[i32]) -> i32", "list.iter().sum()", "")
        .generated();
    let slow = "while list.len() == 2000 { std::hint::black_box(0); }";
    lab.expect_passes([("total", &format!("{slow} list.iter().sum()"))]);
    let capped = format!("{slow} list.iter().take(1000).sum()");
    lab.expect_fails([("total", &capped, "Only large inputs go wrong")]);
}

#[test]
#[ignore = "slow"]
fn lists_of_closures_are_served_and_one_that_never_ends_is_left_out() {
    let lab = Lab::new()
        .with(
            "pipe(start: i32, steps: &[&dyn Fn(i32) -> i32]) -> i32",
            "steps.iter().fold(start, |value, step| step(value))",
            "",
        )
        .with(
            "first_free(from: u8, is_taken: impl Fn(u8) -> bool) -> u8",
            "let mut next = from; while is_taken(next) { next = next.saturating_add(1); } next",
            "",
        )
        .generated();
    lab.expect_passes([(
        "first_free",
        "(from..=u8::MAX).find(|&next| !is_taken(next)).unwrap()",
    )]);
    lab.expect_fails([
        (
            "pipe",
            "steps.iter().rfold(start, |value, step| step(value))",
            "pipe(",
        ),
        ("first_free", "from", "first_free("),
    ]);
}

#[test]
#[ignore = "slow"]
fn a_limit_with_no_verb_and_a_choice_beside_a_free_order_refuse_nobody() {
    let file = |contract: &str, header: &str, answer: &str| {
        format!("/// {contract}\npub fn {header} {{\n{}}}\n", marked(answer))
    };
    let codes = file(
        "With `bits` at most 8, how many codes there are.",
        "codes(bits: u8) -> u32",
        "1 << bits",
    );
    let side = file(
        "One of each pair, in any order. Any valid choice will do.",
        "side(pairs: &[(u8, u8)]) -> Vec<u8>",
        "pairs.iter().map(|pair| pair.0).collect()",
    );
    let first = file(
        "Tries `test` on each once, and no later one after a success.",
        "first(items: &[i32], mut test: impl FnMut(i32) -> bool) -> Option<usize>",
        "items.iter().position(|&item| test(item))",
    );
    let lab = Lab::new()
        .with_file("codes", &codes, "")
        .with_file("side", &side, "free = ['ties']")
        .with_file("first", &first, "")
        .generated();
    lab.expect_passes([
        ("codes", "(1u16 << bits).into()"),
        ("side", "pairs.iter().rev().map(|pair| pair.1).collect()"),
    ]);
    let eager = "Vec::from_iter(items.iter().map(|&item| test(item))).iter().position(|&hit| hit)";
    lab.expect_fails([("first", eager, "called again")]);
}

#[test]
#[ignore = "slow"]
fn the_calls_of_a_closure_that_returns_nothing_are_compared_and_a_sorted_chain_stays_sorted() {
    let links = format!(
        "#[derive(Debug)]\npub enum Links {{ End, Link(u8, Box<Links>) }}\n\
         /// `links` is always sorted. Returns the least.\npub fn least(links: &Links) -> Option<u8> {{\n{}}}\n",
        marked("match links { Links::End => None, Links::Link(key, _) => Some(*key) }")
    );
    let lab = Lab::new()
        .with(
            "backwards(items: &[i32], mut visit: impl FnMut(i32))",
            "items.iter().rev().for_each(|&item| visit(item));",
            "",
        )
        .with_file("least", &links, "")
        .generated();
    lab.expect_passes([
        ("backwards", "for &item in items.iter().rev() { visit(item) }"),
        ("least", "let Links::Link(key, rest) = links else { return None }; Some(least(rest).map_or(*key, |later| later.min(*key)))"),
    ]);
    let forwards = "for &item in items { visit(item) }";
    lab.expect_fails([("backwards", forwards, "let mut visit = Vec::new();")]);
}

#[test]
#[ignore = "slow"]
fn any_items_may_come_first_in_a_free_order_and_a_choice_after_a_sort_is_free() {
    let below = "below(end: u8) -> Box<dyn Iterator<Item = u8>>";
    let pick = "let mut order = Vec::from_iter(0..list.len()); order.sort_by_key(|&at| list[at]);\n\
                order.into_iter().min_by_key(|&at| list[at])";
    let lab = Lab::new()
        .with(below, "Box::new(0..end)", "free = ['order']")
        .with(
            "least(list: &[u8]) -> Option<usize>",
            pick,
            "free = ['ties']",
        )
        .generated();
    lab.expect_passes([
        ("below", "Box::new((0..end).rev())"),
        ("least", "(0..list.len()).rev().min_by_key(|&at| list[at])"),
    ]);
    lab.expect_fails([("below", "Box::new((0..end).map(|_| 0))", "below(2)")]);
}

fn file(words: &str, header: &str, answer: &str) -> String {
    format!("/// {words}\npub fn {header} {{\n{}}}\n", marked(answer))
}

#[test]
#[ignore = "slow"]
fn ranges_markers_and_sorted_rows_are_as_the_contract_promises() {
    let depth = "let mut depth = 0u32;\nfor &item in items {\n\
                 if item == open { depth += 1 } else if item == close { depth = depth.saturating_sub(1) } }\ndepth";
    let lab = Lab::new()
        .with_file(
            "quarter",
            &file(
                "`month` is 1 to 12.",
                "quarter(month: u8) -> u8",
                "month.div_ceil(3)",
            ),
            "",
        )
        .with_file(
            "depth",
            &file(
                "`open` and `close` are different.",
                "depth(items: &[u8], open: u8, close: u8) -> u32",
                depth,
            ),
            "checkpoints = ['depth(&[7, 1, 8], 1, 2)']",
        )
        .with_file(
            "least",
            &file(
                "Each of the `rows` is sorted.",
                "least(rows: &[Vec<u8>]) -> Option<u8>",
                "rows.iter().flatten().min().copied()",
            ),
            "",
        )
        .generated();
    let closing_first = "items.iter().fold(0, |depth: u32, &item| \
                         if item == close { depth.saturating_sub(1) } else { depth + u32::from(item == open) })";
    lab.expect_passes([
        (
            "quarter",
            "[1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4][month as usize - 1]",
        ),
        ("depth", closing_first),
        (
            "least",
            "rows.iter().filter_map(|row| row.first()).min().copied()",
        ),
    ]);
    let closing_all = closing_first.replace("depth.saturating_sub(1)", "0");
    lab.expect_fails([("depth", &*closing_all, "depth(")]);
}

#[test]
#[ignore = "slow"]
fn counts_alphabets_and_labels_are_as_the_contract_promises() {
    let tree = "#[derive(Debug)]\npub enum Tree { Tip(String), Fork(Vec<Tree>) }\n".to_string()
        + &file(
            "No two tips share a name.",
            "depth(tree: &Tree, name: &str) -> Option<u32>",
            "match tree { Tree::Tip(own) => (own == name).then_some(0),\n\
             Tree::Fork(parts) => Some(parts.iter().find_map(|part| depth(part, name))? + 1) }",
        );
    let gaps = file(
        "There are always at least 3 posts.",
        "gaps(posts: u8) -> u8",
        "posts.saturating_sub(1)",
    );
    let bases = file(
        "`dna` holds only the letters A, C, G and T.",
        "bases(dna: &str) -> usize",
        "dna.chars().count()",
    );
    let luck = file(
        "Counts the misses.",
        "misses(mut roll: impl FnMut() -> bool) -> usize",
        "(0..6).filter(|_| !roll()).count()",
    );
    let lab = Lab::new()
        .with_file("depth", &tree, "")
        .with_file("gaps", &gaps, "")
        .with_file("bases", &bases, "checkpoints = ['bases(\"GATC\")']")
        .with_file("misses", &luck, "")
        .generated();
    let from_the_right = "match tree { Tree::Tip(own) => (own == name).then_some(0), \
                          Tree::Fork(parts) => Some(parts.iter().rev().find_map(|part| depth(part, name))? + 1) }";
    lab.expect_passes([
        ("depth", from_the_right),
        ("gaps", "assert!(posts >= 3); posts - 1"),
        ("bases", "dna.len()"),
    ]);
    lab.expect_fails([("misses", "if roll() { 0 } else { 6 }", "misses(")]);
}
