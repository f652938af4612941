#[expect(dead_code, reason = "the trainer uses the rest")]
mod labelled;

use wording::{Meaning, meanings};

/// Stale weights, or sentences that were added without training, would fail this.
#[test]
fn the_weights_fit_the_labelled_sentences() {
    let (mut all, mut misread) = (0, 0);
    for contract in labelled::contracts().iter().step_by(5) {
        let read = meanings(&contract.texts());
        all += read.len();
        misread += read
            .iter()
            .zip(&contract.meanings)
            .filter(|(read, label)| read != label)
            .count();
    }
    assert!(all > 1000 && misread * 25 < all, "{misread} of {all}");
}

#[test]
fn wordings_that_it_was_not_trained_on_are_read() {
    for (sentence, meaning) in [
        (
            "Afterwards any arrangement that is a heap will do",
            Some(Meaning::Choice),
        ),
        (
            "If two ferries are as quick, you may name either of them",
            Some(Meaning::Choice),
        ),
        (
            "The ferries may be listed in any order",
            Some(Meaning::Order),
        ),
        (
            "How the error is worded is your own affair",
            Some(Meaning::ErrorText),
        ),
        (
            "Callers never pass a `tide` above 12",
            Some(Meaning::Promise),
        ),
        ("If two ferries are as quick, the earlier one wins", None),
        ("Returns `None` if any `tide` is above 12", None),
        ("", None),
    ] {
        assert_eq!(
            meanings(&[sentence]),
            [Vec::from_iter(meaning)],
            "{sentence}"
        );
    }
}
