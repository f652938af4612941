use super::*;
use crate::case::agree;
use crate::marks::mark;
use crate::record::Entry;
use crate::returned::Returned;
use checker::Broken;
use harness::value::Tolerance;
use runner::Accident;
use std::fmt::Debug;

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
    let case = |list: Vec<i32>| Entry {
        call: format!("f({list:?})"),
        expected: Some(format!("{:?}", right(&list).unwrap())),
        tags: list
            .contains(&7)
            .then(|| "it has a 7".to_string())
            .into_iter()
            .collect(),
        ..Entry::default()
    };
    let entries = lists().into_iter().map(case).collect();
    Record::new(TOLERANCE, entries)
}

fn trials<T: Debug>(record: &Record, answer: Function<T>) -> Vec<Trial> {
    let trial = |(case, list): (_, Vec<i32>)| {
        let case: &Entry = case;
        let result = answer(&list).map(|it| format!("{it:?}"));
        let panic = Accident::Panicked {
            message: String::new(),
            place: None,
        };
        Trial {
            ran: None,
            passed: result
                .as_ref()
                .is_some_and(|it| agree(case.right_answer().unwrap(), it, TOLERANCE)),
            outcome: result
                .map(|result| Returned {
                    result,
                    reduced: None,
                })
                .ok_or(panic),
            broken: None,
            output: String::new(),
            printed: String::new(),
            made: Default::default(),
            tally: None,
        }
    };
    record.entries.iter().zip(lists()).map(trial).collect()
}

fn id<T: Debug>(record: &Record, answer: Function<T>) -> String {
    id_among(record, &trials(record, answer), &Lists::default())
}

fn id_among(record: &Record, trials: &[Trial], lists: &Lists) -> String {
    let Some((first, _)) = crate::case::first_failure(trials) else {
        return String::new();
    };
    let diagnosis = diagnose(record, trials, first, lists, &mut Consultant::new(None));
    diagnosis.unwrap().map(|named| named.id).unwrap_or_default()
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
    let fingerprint = trials(&record, skips_first).iter().map(mark).collect();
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
    for case in &mut record.entries {
        case.source = format!("let list = [];\n{}", case.call);
    }
    record.entries[1].example = record.entries[1].expected.take();
    assert_eq!(Record::parse(&record.to_string()).unwrap(), record);
    let released = record
        .to_string()
        .replace("format_version 2", "format_version 1");
    assert_eq!(Record::parse(&released).unwrap(), record);
}

#[test]
fn the_general_symptoms_use_only_facts_that_exist() {
    let symptoms = general::habits().iter().chain(general::differences());
    let conditions = symptoms.flat_map(Symptom::readings).flatten();
    let circumstances = general::CIRCUMSTANCES
        .iter()
        .map(|(fact, ..)| format!("only {fact}"));
    let check =
        |condition: &str| check_condition(condition, &record(sum), &mut Consultant::new(None));
    for condition in conditions.chain(circumstances) {
        check(&condition).unwrap();
    }
    assert!(check("some too-low").is_err());
    assert!(check("every too-lwo").is_err());
}

fn symptoms(lists: &str) -> Result<Symptoms> {
    let mut symptoms = Symptoms::default();
    symptoms.add(
        "symptoms.toml".as_ref(),
        &format!("format_version = 1\n{lists}"),
    )?;
    Ok(symptoms)
}

#[test]
fn a_list_is_tried_in_order_with_each_choice_and_with_borrowed_words() {
    let symptoms = symptoms(
        "list.general = [{ id = 'lent', fits = ['first panics'], says = 'Lent.' }]
         list.own = [
             { id = 'many', fits = ['several breaks rule {}'], for_any = { from = 1, to = 2 }, says = 'Many.' },
             { id = 'lent', fits = ['every breaks {}'], for_any = ['none', 'rule'] },
         ]",
    )
    .unwrap();
    assert_eq!(symptoms.list("own")[1].says, "Lent.");
    let lists = Lists {
        own: symptoms.list("own").iter().collect(),
        general: &[],
    };
    let record = record(sum);
    let id_with = |rules: &[&str]| {
        let mut trials = trials(&record, sum);
        for (trial, rule) in trials[20..].iter_mut().zip(rules) {
            (trial.passed, trial.broken) = (false, Some(Broken::new(rule, "")));
        }
        id_among(&record, &trials, &lists)
    };
    assert_eq!(id_with(&["rule 1", "rule 2", "rule 2", "rule 2"]), "many");
    assert_eq!(id_with(&["rule 1", "rule 1", "rule 2", "rule 2"]), "lent");
}

#[test]
fn a_symptom_that_lacks_words_or_conditions_is_refused() {
    for (entry, expected) in [
        ("fits = ['first panics']", "it needs `says`"),
        ("says = 'A.'", "it needs `fits`"),
        (
            "says = 'A.', fits = ['first fails'], for_any = { from = 2, to = 1 }",
            "from 1 to 1000",
        ),
        (
            "says = 'A.', fits = ['first fails'], for_any = 3",
            "a list of texts",
        ),
    ] {
        let error = symptoms(&format!("list.own = [{{ id = 'a', {entry} }}]"))
            .err()
            .unwrap();
        assert!(format!("{error:#}").contains(expected), "{error:#}");
    }
}
