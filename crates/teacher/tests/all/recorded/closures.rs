//! Closures that are named by an alias, that keep a promise, or whose calls are the point.

use super::week::{Lab, marked};

#[test]
#[ignore = "slow"]
fn a_list_of_closures_behind_an_alias_gets_cases_and_a_stub_that_compiles() {
    let joining =
        |steps: &str| format!("move |start| {steps}.fold(start, |value, step| step(value))");
    let code = format!(
        "pub type Step = Box<dyn Fn(i32) -> i32>;\npub fn join(steps: Vec<Step>) -> impl Fn(i32) -> i32 {{\n{}}}\n",
        marked(&joining("steps.iter()"))
    );
    let lab = Lab::new().with_file("join", &code, "");
    let run = lab.generate().expect_code(0);
    assert!(!run.stdout.contains("does not compile"), "{run}");
    let stub = lab.course.read("exercises/lab/src/todo01_join.rs");
    assert!(stub.contains("todo!() as fn(i32) -> i32"), "{stub}");
    let backwards = code.replace("steps.iter()", "steps.iter().rev()");
    lab.course
        .write("exercises/lab/src/todo01_join.rs", backwards);
    lab.course
        .grader(&["check", "lab"])
        .expect_code(1)
        .expect_text("expected");
}

#[test]
#[ignore = "slow"]
fn a_promise_that_names_a_key_leaves_the_exercise_its_cases() {
    let merging = "let mut all = [left, right].concat(); all.sort_by_key(&key); all";
    let asserted =
        format!("assert!(left.is_sorted_by_key(&key) && right.is_sorted_by_key(&key)); {merging}");
    for answer in [merging, &asserted] {
        let lab = Lab::new()
            .with_contract(
                "You may assume that each list is sorted by `key`. Among equal keys, those of `left` come first.",
                "merge<T: Clone, K: Ord>(left: &[T], right: &[T], key: impl Fn(&T) -> K) -> Vec<T>",
                answer,
                r#"checkpoints = ['merge(&["a"], &["bb"], |word| word.len())']"#,
            )
            .generated();
        lab.expect_passes([("merge", &asserted)]);
        lab.expect_fails([("merge", "[left, right].concat()", "merge(")]);
    }
}

#[test]
#[ignore = "slow"]
fn a_promised_order_is_tried_with_orders_whatever_types_the_checkpoints_have() {
    let sort = |test: &str| {
        format!(
            "let mut sorted: Vec<T> = Vec::new();
             for item in items {{
                 sorted.insert(sorted.partition_point(|other| {test}), item);
             }}
             sorted"
        )
    };
    let lab = Lab::new()
        .with_contract(
            "A stable sort. You may assume that `before` is consistent.",
            "sort<T>(items: Vec<T>, before: impl Fn(&T, &T) -> bool) -> Vec<T>",
            &sort("!before(&item, other)"),
            r#"checkpoints = ['sort(vec!["bb", "a"], |a: &&str, b: &&str| a.len() < b.len())']"#,
        )
        .generated();
    let halving =
        "let mut items = items; items.sort_by(|a, b| before(b, a).cmp(&before(a, b))); items";
    lab.expect_passes([("sort", halving)]);
    lab.expect_fails([("sort", &sort("before(other, &item)"), "sort(")]);
}

#[test]
#[ignore = "slow"]
fn a_cache_is_judged_by_its_calls_and_a_gate_by_times_that_go_on() {
    let cache = "let mut known: Vec<(i32, i32)> = Vec::new();
        Box::new(move |key| {
            let found = known.iter().position(|pair| pair.0 == key);
            let pair = found.map_or_else(|| (key, f(key)), |place| known.remove(place));
            known.push(pair);
            if known.len() > 2 { known.remove(0); }
            pair.1
        })";
    let gate = "let mut fed: HashMap<String, u32> = HashMap::new();
        Box::new(move |name, time| {
            let is_due = fed.get(name).is_none_or(|last| time - last >= gap);
            if is_due { fed.insert(name.to_string(), time); }
            is_due
        })";
    let lab = Lab::new()
        .with_contract(
            "Remembers the two keys that were asked for last. It calls `f` exactly when it must.",
            "cache(mut f: impl FnMut(i32) -> i32 + 'static) -> Box<dyn FnMut(i32) -> i32>",
            cache,
            "",
        )
        .with_contract(
            "You may assume that the time never decreases from call to call.",
            "gate(gap: u32) -> Box<dyn FnMut(&str, u32) -> bool>",
            gate,
            "",
        )
        .generated();
    lab.expect_fails([
        ("cache", &cache.replace("> 2", "> 3"), "cache("),
        ("gate", &gate.replace("if is_due", "if true"), "gate("),
    ]);
}
