use super::*;
use crate::recorded::{Returned, agree};
use harness::value::Tolerance;
use runner::Accident;
use std::fmt::Debug;

const SUBJECT: Subject = Subject {
    judge: |_| None,
    facts: &[],
    symptoms: &[],
    picture: |_, _| Vec::new(),
    explain_work: |_, _| {},
    caption: |_| String::new(),
    draw_step: |_, _| Vec::new(),
};

const TOLERANCE: Tolerance = Tolerance {
    relative: 1e-9,
    absolute: 0.0,
};

/// `None` stands for a panic.
type Function<T> = fn(&[i32]) -> Option<T>;

fn lists() -> Vec<Vec<i32>> {
    let mut rng = harness::Rng::with_seed(3);
    let mut list = |length| (0..length).map(|_| rng.i32(-3..30)).collect();
    (0..80).map(|round| list((round + 9) / 10)).collect()
}

fn record<T: Debug>(right: Function<T>) -> Record {
    let case = |list: Vec<i32>| Case {
        call: format!("f({list:?})"),
        expected: format!("{:?}", right(&list).unwrap()),
        tags: list
            .contains(&7)
            .then(|| "it has a 7".to_string())
            .into_iter()
            .collect(),
        ..Case::default()
    };
    let cases = lists().into_iter().map(case).collect();
    Record {
        tolerance: TOLERANCE,
        mistakes: Vec::new(),
        cases,
    }
}

fn trials<T: Debug>(record: &Record, answer: Function<T>) -> Vec<Trial<'_>> {
    let trial = |(case, list): (_, Vec<i32>)| {
        let case: &Case = case;
        let result = answer(&list).map(|it| format!("{it:?}"));
        let panic = Accident::Panicked {
            message: String::new(),
            place: None,
        };
        Trial {
            case,
            passed: result
                .as_ref()
                .is_some_and(|it| agree(&case.expected, it, TOLERANCE)),
            outcome: result
                .map(|result| Returned {
                    result,
                    reduced: None,
                })
                .ok_or(panic),
            aside: Default::default(),
        }
    };
    record.cases.iter().zip(lists()).map(trial).collect()
}

fn id<T: Debug>(record: &Record, answer: Function<T>) -> String {
    let diagnosis = diagnose(record, &trials(record, answer), &SUBJECT);
    diagnosis.map(|it| it.id).unwrap_or_default()
}

fn sum(list: &[i32]) -> Option<i32> {
    Some(list.iter().sum())
}

#[test]
fn lists_get_their_general_symptoms() {
    let record = record(|list| Some(list.iter().map(|it| it * 2).collect::<Vec<_>>()));
    fn doubled<'a>(items: impl Iterator<Item = &'a i32>) -> Option<Vec<i32>> {
        Some(items.map(|it| it * 2).collect())
    }
    assert_eq!(id(&record, |it| doubled(it.iter().rev())), "reversed");
    assert_eq!(
        id(&record, |it| doubled(it.iter().skip(1))),
        "first-missing"
    );
    assert_eq!(
        id(&record, |it| doubled(it.iter().chain(it.last()))),
        "extra-last"
    );
    assert_eq!(
        id(&record, |it| doubled(it.iter().filter(|it| **it != 7))),
        "it-has-a-7"
    );
    assert_eq!(id(&record, |it| Some(it.to_vec())), "unchanged");
    assert_eq!(id(&record, |_| Some([0; 0])), "always-the-same");
}

#[test]
fn numbers_get_their_general_symptoms_or_none() {
    let record = record(sum);
    assert_eq!(id(&record, |it| Some(sum(it)? + 1)), "off-by-one");
    assert_eq!(id(&record, |it| Some(sum(it)? - 5)), "off-by-a-constant");
    assert_eq!(id(&record, |it| Some(-sum(it)?)), "wrong-sign");
    assert_eq!(
        id(&record, |it| it.iter().copied().reduce(|a, b| a + b)),
        "empty-input"
    );
    assert_eq!(
        id(&record, |it| Some(
            it.iter().map(|it| it.abs()).sum::<i32>()
        )),
        "negative-input"
    );
    assert_eq!(id(&record, |it| Some(sum(it)? ^ 21)), "");
}

#[test]
fn a_named_mistake_needs_the_same_wrong_results() {
    let mut record = record(sum);
    let skips_first: Function<i32> = |it| sum(it.get(1..).unwrap_or_default());
    let fingerprint = trials(&record, skips_first)
        .iter()
        .map(Trial::mark)
        .collect();
    record.mistakes.push(Mistake {
        id: "skips-first".to_string(),
        says: String::new(),
        hint: String::new(),
        fits: vec![EXACTLY.to_string()],
        edit: String::new(),
        fingerprint,
    });
    assert_eq!(
        id(&record, |it| Some(sum(it)? - it.first().unwrap_or(&0))),
        "skips-first"
    );
    assert_ne!(
        id(&record, |it| Some(sum(it)? - it.last().unwrap_or(&0))),
        "skips-first"
    );
    // Its first failure, the one that is shown, is a panic that the mistake does not have.
    assert_ne!(id(&record, |it| sum(it.get(1..)?)), "skips-first");

    record.mistakes[0].fits = vec!["first same".to_string()];
    assert_eq!(
        id(&record, |it| Some(sum(it)? - it.last().unwrap_or(&0))),
        "skips-first"
    );
}

#[test]
fn a_record_reads_back_whole() {
    let mut record = record(sum);
    for case in &mut record.cases {
        case.source = format!("let list = [];\n{}", case.call);
    }
    assert_eq!(Record::parse(&record.to_string()).unwrap(), record);
}

#[test]
fn the_general_symptoms_use_only_facts_that_exist() {
    let conditions = HABITS.iter().chain(DIFFERENCES).flat_map(|it| it.fits);
    let circumstances = CIRCUMSTANCES.iter().map(|it| format!("only {}", it.0));
    for condition in conditions.map(ToString::to_string).chain(circumstances) {
        check_condition(&condition, &[], &SUBJECT).unwrap();
    }
    assert!(check_condition("some too-low", &[], &SUBJECT).is_err());
}
