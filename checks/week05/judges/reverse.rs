use fastrand::Rng;
use grading::Call;

use crate::kit::{OneAnswer, Symptom, shorter};

pub const JUDGE: OneAnswer<String, String> = OneAnswer {
    rule: "The answer has the same characters, last first.",
    inputs,
    call: |text| Call::new("reverse").arg(text),
    source: |text| format!("reverse({text:?})"),
    right: |text| backwards(text),
    picture: |_| Vec::new(),
    shrink: |text| {
        let texts = shorter(&Vec::from_iter(text.chars()), 3);
        Vec::from_iter(texts.iter().map(String::from_iter))
    },
    symptoms: SYMPTOMS,
};

fn backwards(text: &str) -> String {
    text.chars().rev().collect()
}

fn inputs(rng: &mut Rng) -> Vec<String> {
    let drawn = [
        "abc", "abcd", "ab", "a", "", "aab", "Abc", "a bc", " ab ", "a-1", "café", "→ß∞",
    ];
    let mut inputs = Vec::from_iter(drawn.map(String::from));
    for length in [5, 8, 13, 21, 300] {
        inputs.push(String::from_iter((0..length).map(|_| rng.alphanumeric())));
    }
    inputs
}

const SYMPTOMS: &[Symptom<String, String>] = &[
    Symptom {
        id: "unchanged",
        says: "Your text comes back in the order that it went in.",
        hint: "A stack turns things round once: the last one pushed is the first popped.",
        fits: |seen| seen.always(&|text, answer| text == answer),
    },
    Symptom {
        id: "always-empty",
        says: "Your answer is always empty.",
        hint: "Are the popped characters added to the String that you return?",
        fits: |seen| seen.always(&|_, answer| answer.is_empty()),
    },
    Symptom {
        id: "empty-text",
        says: "Your code goes wrong only when the text is empty.",
        hint: "Then there is nothing to pop, and no last position.",
        fits: |seen| seen.every_failure(&|text| text.is_empty()),
    },
    Symptom {
        id: "bytes-for-chars",
        says: "Your code goes wrong only on characters such as é.",
        hint: "Those take several bytes, and len() counts bytes. Work with chars().",
        fits: |seen| seen.every_failure(&|text| !text.is_ascii()),
    },
    Symptom {
        id: "stops-early",
        says: "Your answer starts well, but ends too soon.",
        hint: "Is every character pushed, and do you pop until the stack is empty? It shrinks as you go.",
        fits: |seen| seen.each_wrong(&|text, answer| backwards(text).starts_with(answer)),
    },
    Symptom {
        id: "loses-characters",
        says: "Some of the characters are missing from your answer.",
        hint: "Is every character pushed, and is every one that you pop kept?",
        fits: |seen| seen.first_wrong(&|text, it| it.chars().count() < text.chars().count()),
    },
    Symptom {
        id: "adds-characters",
        says: "Your answer has more characters than the text.",
        hint: "Does your String start out empty, and is just one character added for each pop?",
        fits: |seen| seen.first_wrong(&|text, it| it.chars().count() > text.chars().count()),
    },
    Symptom {
        id: "changes-case",
        says: "You change capital letters to small ones, or the reverse.",
        hint: "Only the order should change.",
        fits: |seen| {
            seen.every_wrong(&|text, it| {
                it.eq_ignore_ascii_case(&backwards(text)) || !text.is_ascii()
            })
        },
    },
    Symptom {
        id: "wrong-order",
        says: "You keep the right characters, but they are not in reverse order.",
        hint: "Push them all first, and only then pop.",
        fits: |seen| {
            seen.every_wrong(&|text, it| !text.is_ascii() || text.chars().all(|c| it.contains(c)))
        },
    },
];
