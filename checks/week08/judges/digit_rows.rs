//! The judge of the warm-up `digit_rows`.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use crate::kit::{Evidence, Symptom, shorter, symptoms};

const ROW_A_LINE: &str = "There is a row for each line, with a number for each digit.";

pub struct DigitRows;

type Rows = Vec<Vec<u8>>;

impl Property for DigitRows {
    type Input = String;
    type Output = Rows;

    fn inputs(&self, rng: &mut Rng) -> Vec<String> {
        let drawn = [
            "72",
            "72\n",
            "0",
            "12\n34",
            "007\n9\n",
            "9876543210",
            "12\r\n34\r\n",
            "",
        ];
        let mut inputs = Vec::from_iter(drawn.map(String::from));
        for lines in 1..13 {
            let mut line = |_| String::from_iter((0..2 * lines).map(|_| rng.digit(10))) + "\n";
            inputs.push(String::from_iter((0..lines).map(&mut line)));
        }
        inputs
    }

    fn call(&self, text: &String) -> Call {
        Call::new("digit_rows").arg(text)
    }

    fn source(&self, text: &String) -> String {
        format!("digit_rows({text:?})")
    }

    fn verify(&self, text: &String, rows: &Rows) -> Result<(), Broken> {
        let right = right(text);
        let detail = match rows
            .iter()
            .zip(&right)
            .position(|(yours, due)| yours != due)
        {
            Some(at) => format!("Row {at} should be {:?}.", right[at]),
            None if rows.len() == right.len() => return Ok(()),
            None => format!(
                "The number of rows should be {}, not {}.",
                right.len(),
                rows.len()
            ),
        };
        Err(Broken::new(ROW_A_LINE, detail))
    }

    fn show(&self, text: &String, rows: Option<&Rows>) -> Shown {
        Shown {
            expected: Some(format!("{:?}", right(text))),
            actual: rows.map(|rows| format!("{rows:?}")),
            picture: Vec::new(),
        }
    }

    fn shrink(&self, text: &String) -> Vec<String> {
        let lines = Vec::from_iter(text.split_inclusive('\n'));
        let fewer = shorter(&lines, 1).into_iter();
        Vec::from_iter(fewer.map(|lines| lines.concat()))
    }

    fn diagnose(&self, trials: &[Trial<String, Rows>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let diagnosis = seen.diagnose(SYMPTOMS);
        diagnosis.or_else(|| symptoms::accident(&seen))
    }
}

fn right(text: &str) -> Rows {
    let row = |line: &str| Vec::from_iter(line.bytes().map(|byte| byte - b'0'));
    Vec::from_iter(text.split_whitespace().map(row))
}

const SYMPTOMS: &[Symptom<String, Rows>] = &[
    Symptom {
        id: "character-codes",
        says: "Your rows hold the codes of the characters, such as 55 for '7'.",
        hint: "Casting a character gives its code. Which method gives its value as a digit?",
        fits: |seen| {
            seen.first_wrong(&|text, rows| {
                rows.concat() == text.trim_end().as_bytes() && !text.is_empty()
            })
        },
    },
    Symptom {
        id: "empty-row",
        says: "You return a row with nothing in it.",
        hint: "Splitting at '\\n' gives an empty piece at the end, and `lines()` does not. Does each digit get into its row?",
        fits: |seen| seen.first_wrong(&|_, rows| rows.iter().any(Vec::is_empty)),
    },
    Symptom {
        id: "windows-line-ends",
        says: "You go wrong only on lines that end with \\r\\n.",
        hint: "Splitting at '\\n' leaves the '\\r' behind. Which method of a str removes both?",
        fits: |seen| seen.exactly_when(&|text| text.contains('\r')),
    },
    Symptom {
        id: "rows-not-lines",
        says: "You have all the digits, but not in one row for each line.",
        hint: "Where do you start a new row, and where do you push it: inside which loop?",
        fits: |seen| seen.each_wrong(&|text, rows| rows.concat() == right(text).concat()),
    },
    Symptom {
        id: "digits-lost",
        says: "Some of the digits are missing from your rows.",
        hint: "Every digit from 0 to 9 is a number of its own, and the last line counts too.",
        fits: |seen| seen.first_wrong(&|text, it| it.concat().len() < right(text).concat().len()),
    },
    Symptom {
        id: "extra-numbers",
        says: "Your rows hold more numbers than the text has digits.",
        hint: "Does each line start with a fresh, empty row? A line ending is not a digit.",
        fits: |seen| seen.first_wrong(&|text, it| it.concat().len() > right(text).concat().len()),
    },
];
