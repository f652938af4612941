//! The general symptoms: words for wrong answers that no teacher foresaw.
//!
//! Each says what was seen, and puts any guess at the cause in its hint.

use super::diagnosis::Symptom;
use crate::Diagnosis;
use harness::value::Value;
use runner::Accident;

pub const TRACE_THAT_CASE: &str =
    "Trace the call below by hand. What does the contract ask for in that case?";

pub fn always_the_same(value: &Value) -> Diagnosis {
    Diagnosis::new(
        "always-the-same",
        format!(
            "You return {:.60} for every input that was tried.",
            value.to_string()
        ),
        "Does what you return depend on the parameters? Is it the variable that you changed?",
    )
}

pub fn out_by(amount: f64) -> Diagnosis {
    let (size, way) = (
        amount.abs() as f32,
        if amount > 0.0 { "high" } else { "low" },
    );
    Diagnosis::new(
        if size == 1.0 {
            "off-by-one"
        } else {
            "off-by-a-constant"
        },
        format!("Every wrong number that you gave is {size} too {way}."),
        "Look at the value that you start from, and at the first and last time round a loop.",
    )
}

pub fn only_when(id: &str, words: &str, hint: &str) -> Diagnosis {
    Diagnosis::new(id, format!("In every call that goes wrong, {words}."), hint)
}

/// What is true of every failure.
pub const HABITS: &[Symptom] = &[
    Symptom {
        id: "opposite",
        fits: &["always opposite"],
        says: "Your answer is the opposite of the right one for every input that was tried.",
        hint: "Read your test aloud. When is it true?",
    },
    Symptom {
        id: "unchanged",
        fits: &["always unchanged"],
        says: "Your result is what you were given, unchanged.",
        hint: "Is the value that you worked on the one that you return, or is it a copy?",
    },
    Symptom {
        id: "reversed",
        fits: &["every reversed"],
        says: "You have the right items, but in reverse order.",
        hint: "In which order do you meet the items, and to which end do you add each?",
    },
    Symptom {
        id: "wrong-order",
        fits: &["every wrong-order"],
        says: "You have the right items, but in another order.",
        hint: "Which order does the contract ask for, and which line of yours decides the order?",
    },
    Symptom {
        id: "wrong-case",
        fits: &["every other-case"],
        says: "Your text is right but for its capitals.",
        hint: "What does the contract say about upper and lower case?",
    },
    Symptom {
        id: "wrong-spacing",
        fits: &["every other-spacing"],
        says: "Your text is right but for its spaces or line ends.",
        hint: "Look between the parts, and at both ends.",
    },
    Symptom {
        id: "first-missing",
        fits: &["every first-missing"],
        says: "In every call that goes wrong, the first item is missing.",
        hint: "Where does your loop start? Positions count from 0.",
    },
    Symptom {
        id: "last-missing",
        fits: &["every last-missing"],
        says: "In every call that goes wrong, the last item is missing.",
        hint: "Where does your loop stop? Is anything still left to add when it does?",
    },
    Symptom {
        id: "ends-missing",
        fits: &["every ends-missing"],
        says: "In every call that goes wrong, both the first item and the last are missing.",
        hint: "Look at where your loop starts, and where it stops.",
    },
    Symptom {
        id: "extra-first",
        fits: &["every extra-first"],
        says: "In every call that goes wrong, there is one item too many, at the front.",
        hint: "What does your result hold before the loop, and where does the loop start?",
    },
    Symptom {
        id: "extra-last",
        fits: &["every extra-last"],
        says: "In every call that goes wrong, there is one item too many, at the end.",
        hint: "Does your loop go round once too often, or is something added after it?",
    },
    Symptom {
        id: "wrong-sign",
        fits: &["every wrong-sign"],
        says: "Every wrong number that you gave has the right size and the wrong sign.",
        hint: "Look at the order of a subtraction, and at whether the result may be negative.",
    },
    Symptom {
        id: "rounded",
        fits: &["every rounded"],
        says: "You give a whole number where the right one has a fraction.",
        hint: "Dividing whole numbers drops the fraction. Convert with `as f64` before you divide.",
    },
];

/// Kinds of input: the fact that is also the id, words to follow "in every call", and a hint.
pub const CIRCUMSTANCES: &[(&str, &str, &str)] = &[
    (
        "empty-input",
        "an input is empty",
        "It has no first item and no last. What does the contract ask for then?",
    ),
    (
        "single-item",
        "an input has just one item",
        "That item is both the first and the last. How often does your loop run?",
    ),
    ("zero-input", "the input has a 0 in it", TRACE_THAT_CASE),
    (
        "negative-input",
        "the input has a negative number in it",
        "Does a starting value, a comparison or a `%` assume that numbers are positive?",
    ),
    (
        "all-negative-input",
        "a list holds only negative numbers",
        "Does a starting value of 0 assume that some number is at least that?",
    ),
    (
        "repeated-input",
        "the input has the same item more than once",
        "What should happen on a tie, or the second time that you meet an item?",
    ),
    (
        "equal-arguments",
        "two of the arguments are equal",
        "Look at each `<` and `>`. Which way should a tie go?",
    ),
    (
        "capital-input",
        "the input has a capital letter in it",
        "'A' and 'a' are different characters. What does the contract say about case?",
    ),
    (
        "spaced-input",
        "the input has white space in it",
        TRACE_THAT_CASE,
    ),
    (
        "accented-input",
        "the input has a character such as é in it",
        "Such a character takes several bytes. `len()` and `[a..b]` count bytes; `chars()` does not.",
    ),
    (
        "large-input",
        "the input is large",
        "Is there a fixed limit in your code, or a type such as u8 that is too small?",
    ),
];

/// Plainer differences, for when nothing more telling fits.
pub const DIFFERENCES: &[Symptom] = &[
    Symptom {
        id: "true-too-often",
        fits: &["every true-for-false"],
        says: "In every call that goes wrong, you answer true where it should be false.",
        hint: "A condition is missing or too loose. Which one should turn down the call below?",
    },
    Symptom {
        id: "false-too-often",
        fits: &["every false-for-true"],
        says: "In every call that goes wrong, you answer false where it should be true.",
        hint: "A condition is too strict, or a case is missing. Which test turns down the call below?",
    },
    Symptom {
        id: "too-high",
        fits: &["every too-high"],
        says: "Every wrong number that you gave is too high.",
        hint: "Work out the call below by hand. What do you count or add that you should not?",
    },
    Symptom {
        id: "too-low",
        fits: &["every too-low"],
        says: "Every wrong number that you gave is too low.",
        hint: "Work out the call below by hand. What do you leave out?",
    },
    Symptom {
        id: "not-a-number",
        fits: &["first not-a-number"],
        says: "Here you return NaN or infinity.",
        hint: "Look for a division by 0, or the square root of a negative number.",
    },
    Symptom {
        id: "none-for-some",
        fits: &["first none-for-some"],
        says: "Here you return None where there is an answer.",
        hint: "Trace the call below. Which line decides that there is none?",
    },
    Symptom {
        id: "some-for-none",
        fits: &["first some-for-none"],
        says: "Here you return an answer where there is none.",
        hint: "When does the contract ask for None, and where do you test for that?",
    },
    Symptom {
        id: "err-for-ok",
        fits: &["first err-for-ok"],
        says: "Here you return an error for an input that is fine.",
        hint: "Trace the call below. Which test turns it down?",
    },
    Symptom {
        id: "ok-for-err",
        fits: &["first ok-for-err"],
        says: "Here you accept an input that should give an error.",
        hint: "When does the contract ask for an error, and where do you test for that?",
    },
    Symptom {
        id: "repeats",
        fits: &["first repeats", "first too-long"],
        says: "Here your result holds the same item more than once.",
        hint: "Follow that item. How many times does the line that adds it run?",
    },
    Symptom {
        id: "missing-items",
        fits: &["first too-short", "first not extra-items"],
        says: "Here your result leaves out something that belongs in it.",
        hint: "Follow what is missing through your code. Does the line that would add it run?",
    },
    Symptom {
        id: "extra-items",
        fits: &["first too-long", "first not missing-items"],
        says: "Here your result holds more than belongs in it.",
        hint: "Follow what is extra through your code. Which test should have turned it down?",
    },
    Symptom {
        id: "missing-keys",
        fits: &["first missing-keys"],
        says: "Here a key is missing from your map.",
        hint: "Follow that key through your code. Does the line that would insert it run?",
    },
    Symptom {
        id: "extra-keys",
        fits: &["first extra-keys"],
        says: "Here your map has a key that does not belong in it.",
        hint: "Follow that key through your code. Which line inserts it, and should that have run?",
    },
    Symptom {
        id: "wrong-values",
        fits: &["first wrong-values"],
        says: "Your map has the right keys here, but a wrong value for one of them.",
        hint: "Follow that key. What is stored for it first, and does anything overwrite that?",
    },
    Symptom {
        id: "out-of-order",
        fits: &["first wrong-order"],
        says: "Here you have the right items, but in another order.",
        hint: "Which order does the contract ask for, and which line of yours decides the order?",
    },
    Symptom {
        id: "wrong-items",
        fits: &["first missing-items", "first extra-items"],
        says: "Here your result holds something else in place of what belongs in it.",
        hint: "Work out that one item by hand. Which value do you add, and from what is it made?",
    },
];

/// Signs in the message of a panic that beginners meet often, with an id, words and a hint.
const PANICS: [(&[&str], &str, &str, &str); 6] = [
    (
        &["no entry found for key"],
        "missing-key",
        "Your code looks up a key that is not in the map at that moment.",
        "Square brackets panic on a missing key. Should it be there by now, or may it be absent?",
    ),
    (
        &["on a `None` value"],
        "unwraps-none",
        "Your code unwraps an Option that is None.",
        "Go to the line of the panic. What does None mean there, and what should happen then?",
    ),
    (
        &["subtract with overflow"],
        "below-zero",
        "A subtraction in your code gives a number that its type cannot hold.",
        "A usize or u32 cannot be negative. What if the list is empty, or the count is 0?",
    ),
    (
        &["with overflow"],
        "overflows",
        "A number in your code grows too large for its type.",
        "Go to the line of the panic. How large can the numbers there be, and should they be?",
    ),
    (
        &["index out of bounds", "should be < len", "out of range for"],
        "index-past-end",
        "Your code uses a position that is past the end of a list.",
        "Positions run from 0 to len() - 1, and an empty list has none.",
    ),
    (
        &["divide by zero", "divisor of zero"],
        "divides-by-zero",
        "Your code divides by 0.",
        "Go to the line of the panic. When is that number 0, and what should happen then?",
    ),
];

/// Names a panic that beginners meet often. Judges use this too.
pub fn diagnose_accident(accident: &Accident) -> Option<Diagnosis> {
    let Accident::Panicked { message, .. } = accident else {
        return None;
    };
    let has_sign = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    let (_, id, says, hint) = PANICS.into_iter().find(|panic| has_sign(panic.0))?;
    Some(Diagnosis::new(id, says, hint))
}
