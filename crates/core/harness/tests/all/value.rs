//! Values as trees: whatever `{:?}` prints reads back, and nothing that a program prints does harm.

use harness::Rng;
use harness::value::{Tolerance, Value};
use std::collections::{BTreeMap, BTreeSet, HashMap};

const CLOSE: Tolerance = Tolerance {
    relative: 1e-9,
    absolute: 0.0,
};

type Sample = (
    Vec<Option<i64>>,
    BTreeMap<String, Result<f64, char>>,
    BTreeSet<(u8, bool)>,
);

fn sample(rng: &mut Rng) -> Sample {
    let letter = |rng: &mut Rng| {
        rng.choice("a\"'\\\n\t\0é\u{301}\u{1b},:)]} ".chars())
            .unwrap()
    };
    let mut sample = Sample::default();
    for _ in 0..rng.usize(..5) {
        sample.0.push(rng.bool().then(|| rng.i64(..)));
        let key = (0..rng.usize(..4)).map(|_| letter(rng)).collect();
        let float = (rng.f64() - 0.5) * 10f64.powi(rng.i32(-30..30));
        sample.1.insert(
            key,
            if rng.bool() {
                Ok(float)
            } else {
                Err(letter(rng))
            },
        );
        sample.2.insert((rng.u8(..), rng.bool()));
    }
    sample
}

#[test]
fn debug_text_reads_back_as_the_same_text_and_the_same_value() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..500 {
        let sample = sample(&mut rng);
        let value = Value::parse(&format!("{sample:?}"));
        assert_eq!(value.to_string(), format!("{sample:?}"));
        assert_eq!(Value::parse(&format!("{sample:#?}")), value);
        assert_eq!(value.to(), Some(sample));
    }
}

#[test]
fn damaged_text_is_read_without_a_panic_and_stays_on_one_line() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..2000 {
        let mut letters: Vec<char> = format!("{:#?}", sample(&mut rng)).chars().collect();
        let (from, to) = (rng.usize(..letters.len()), rng.usize(..letters.len()));
        letters[to] = letters[from];
        letters.truncate(rng.usize(to..=letters.len()));
        let text = Value::parse(&letters.iter().collect::<String>()).to_string();
        assert!(!text.contains(['\n', '\t']), "{text}");
    }
    let deep = "[".repeat(100_000);
    assert_eq!(Value::parse(&deep), Value::Other(deep));
    let deep = "P { x: ".repeat(10_000);
    assert_eq!(Value::parse(&deep), Value::Other(deep));
}

#[test]
fn rust_literals_mean_what_their_debug_text_does() {
    let literal = r#"&HashMap::from([("b".to_string(), vec![Box::new(1_000)]), ("a", vec![])])"#;
    let expected = HashMap::from([("a", vec![]), ("b", vec![1000])]);
    assert_eq!(Value::parse(literal).to(), Some(expected));
    assert_eq!(Value::parse("256").to::<u8>(), None);
}

#[test]
fn only_order_in_sets_and_maps_and_the_last_digits_of_floats_are_forgiven() {
    let agree = |one, other| Value::parse(one).agrees_with(&Value::parse(other), CLOSE);
    assert!(agree("{1: {2, 3}, 4: {}}", "{4: {}, 1: {3, 2}}"));
    assert!(agree(
        "P { x: 0.3, y: NaN }",
        "P { x: 0.30000000000000004, y: NaN }"
    ));
    assert!(agree("0.0", "-0.0"));
    for (one, other) in [
        ("[1, 2]", "[2, 1]"),
        ("[1, 2]", "(1, 2)"),
        ("Ok(1)", "Err(1)"),
        ("1.0", "1.00001"),
        ("1.0", "inf"),
        ("1.0", "NaN"),
        ("1/2", "1/3"),
        (
            "340282366920938463463374607431768211455",
            "340282366920938463463374607431768211454",
        ),
    ] {
        assert!(!agree(one, other), "{one} and {other}");
    }
}

/// Every record depends on these.
#[test]
fn the_random_numbers_and_the_digest_are_the_published_algorithms() {
    assert_eq!(Rng::with_seed(0).u64(..), 0xe220_a839_7b1d_cdaf);
    assert_eq!(harness::digest(b"a"), 0xaf63_dc4c_8601_ec8c);
}

#[test]
fn fields_are_compared_by_name_and_shown_as_they_were_written() {
    let agree = |one, other| Value::parse(one).agrees_with(&Value::parse(other), CLOSE);
    for (right, reordered, swapped) in [
        ("P { x: 1, y: 2 }", "P { y: 2, x: 1 }", "P { y: 1, x: 2 }"),
        (
            "[Some(L { to: P { x: 1.0, y: 2.0 }, n: 0 })]",
            "[Some(L { n: 0, to: P { y: 2.0, x: 1.0000000000001 } })]",
            "[Some(L { n: 0, to: P { y: 1.0, x: 2.0 } })]",
        ),
        (
            "{P { x: 1, y: 9 }, P { x: 2, y: 0 }}",
            "{P { y: 0, x: 2 }, P { y: 9, x: 1 }}",
            "{P { y: 1, x: 9 }, P { y: 2, x: 0 }}",
        ),
        (
            "{P { x: 1, y: 9 }: 'a', P { x: 2, y: 0 }: 'b'}",
            "{P { y: 0, x: 2 }: 'b', P { y: 9, x: 1 }: 'a'}",
            "{P { y: 0, x: 2 }: 'a', P { y: 9, x: 1 }: 'b'}",
        ),
        (
            "Lap { time: 1.5s, rest: [(2ms, \"}\")], span: 1..3 }",
            "Lap { span: 1..3, rest: [(2ms, \"}\")], time: 1.5s }",
            "Lap { span: 1.5s, rest: [(2ms, \"}\")], time: 1..3 }",
        ),
    ] {
        assert!(agree(right, reordered), "{reordered}");
        assert!(!agree(right, swapped), "{swapped}");
        assert_eq!(Value::parse(right).to_string(), right);
    }
    assert!(!agree("P { x: 1, y: 2 }", "P { x: 1, z: 2 }"));
    assert!(!agree("P { x: 1 }", "P { x: 1, y: 2 }"));
    let mut value = Value::parse("[P { y: 2, r#type: Q { b: 0, a: 1 } }]");
    assert!(value.parts()[0].field("r#type").is_some());
    value.sort_fields();
    assert_eq!(value.to_string(), "[P { type: Q { a: 1, b: 0 }, y: 2 }]");
}
