//! The judge of `read_file`. It cannot be recorded, since each call needs a file on disk.

use fastrand::Rng;
use grading::{Broken, Call, Diagnosis, Property, Shown, Trial};

use crate::kit::{Evidence, Symptom, shorter, symptoms};

const READS_ROWS: &str = "A good file gives a row of 0s and 1s for each line that is not empty.";
const REFUSES_CHARACTER: &str = "Any character but 0 and 1 gives an Err of the kind InvalidData.";
const REFUSES_UNEVEN: &str = "Rows of different lengths give an Err of the kind InvalidData.";
const PASSES_ERROR_ON: &str = "A file that cannot be read gives an Err.";

const INVALID: &str = "InvalidData";

pub struct ReadFile;

/// `None` is a file that does not exist.
type File = Option<Vec<u8>>;
/// An error is its kind and its message.
type Answer = Result<Vec<Vec<u8>>, (String, String)>;

#[rustfmt::skip]
const DRAWN: &[&[u8]] = &[
    b"01\n", b"001\n110\n", b"0\n1\n1\n", b"01\n01\n", b"01", b"01\n10", b"01\r\n", b"01\r\n10\r\n",
    b"01\r\n10", b"01\r\n10\n", b"", b"\n", b"01\n\n", b"\n01\n", b"01\n\n10\n", b"01\r\n\r\n10\r\n",
    b"0x\n", b"02\n", b"9\n", b"0 1\n", b"01 \n", b" 01\n", b"01\n \n", b"0\t\n", b"#.\n", b"0/\n",
    b"01\n1x\n", b"0x\n10\n", b"0,1\n", b"0\xc3\xa9\n", b"0\xc4\xb0\n", b"01\n\xff\xfe\n",
    b"01\n1\n", b"0\n11\n", b"01\n10\n1", b"01\n1\n10\n", b"01\n011\n0\n", b"01\n\n1\n",
];

impl Property for ReadFile {
    type Input = File;
    type Output = Answer;

    fn inputs(&self, rng: &mut Rng) -> Vec<File> {
        let mut inputs: Vec<File> = DRAWN.iter().map(|bytes| Some(bytes.to_vec())).collect();
        inputs.push(None);
        let small: Vec<_> = (0..8).map(|_| (rng.usize(1..7), rng.usize(1..7))).collect();
        for (rows, cols) in small.into_iter().chain([(50, 50), (300, 2), (2, 300)]) {
            let mut bytes = Vec::new();
            for _ in 0..rows {
                bytes.extend((0..cols).map(|_| rng.u8(b'0'..=b'1')));
                bytes.push(b'\n');
            }
            inputs.push(Some(bytes));
        }
        inputs
    }

    fn call(&self, file: &File) -> Call {
        let source = match file {
            Some(bytes) => format!(
                "let path = std::env::temp_dir().join(\"maze.txt\");\n\
                 std::fs::write(&path, b\"{}\").unwrap();\n\
                 read_file(&path)",
                bytes.escape_ascii()
            ),
            None => r#"read_file(&maze_file("no_such_maze"))"#.to_owned(),
        };
        Call::new("read_file").arg(file).with_source(source)
    }

    fn verify(&self, file: &File, answer: &Answer) -> Result<(), Broken> {
        let rule = match (right(file), answer) {
            (Ok(rows), Ok(yours)) if rows == format!("{yours:?}") => return Ok(()),
            (Err(PASSES_ERROR_ON), Err(_)) => return Ok(()),
            (Err(_), Err((kind, _))) if kind == INVALID => return Ok(()),
            (right, _) => right.err().unwrap_or(READS_ROWS),
        };
        let detail = match (answer, rule) {
            (Ok(_), READS_ROWS) => "Your rows are not those of the file.".to_owned(),
            (Ok(_), _) => "You return Ok.".to_owned(),
            (Err((kind, _)), _) => format!("You return an Err of the kind {kind}."),
        };
        Err(Broken::new(rule, detail))
    }

    fn show(&self, file: &File, answer: Option<&Answer>) -> Shown {
        let expected = match right(file) {
            Ok(rows) => format!("Ok({rows})"),
            Err(PASSES_ERROR_ON) => "Err(NotFound)".to_owned(),
            Err(_) => format!("Err({INVALID})"),
        };
        let actual = answer.map(|answer| match answer {
            Ok(rows) => format!("Ok({rows:?})"),
            Err((kind, message)) => format!("Err({kind}: {message:?})"),
        });
        Shown {
            expected: Some(expected),
            actual,
            picture: Vec::new(),
        }
    }

    /// Whole lines go, so that no line ending is cut in half.
    fn shrink(&self, file: &File) -> Vec<File> {
        let fewer = shorter(&lines_with_endings(file), 1).into_iter();
        fewer.map(|lines| Some(lines.concat())).collect()
    }

    fn diagnose(&self, trials: &[Trial<File, Answer>]) -> Option<Diagnosis> {
        let seen = Evidence::new(trials);
        let diagnosis = seen.diagnose(SYMPTOMS);
        diagnosis.or_else(|| symptoms::accident(&seen))
    }
}

fn bytes(file: &File) -> &[u8] {
    file.as_deref().unwrap_or_default()
}

fn lines_with_endings(file: &File) -> Vec<&[u8]> {
    bytes(file).split_inclusive(|&byte| byte == b'\n').collect()
}

/// The rows as `{:?}` prints them, or the rule that asks for an error.
fn right(file: &File) -> Result<String, &'static str> {
    let text = String::from_utf8_lossy(file.as_ref().ok_or(PASSES_ERROR_ON)?);
    if !text.chars().all(|it| "01\r\n".contains(it)) {
        return Err(REFUSES_CHARACTER);
    }
    let lines = text.split_whitespace();
    let rows: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return Err(REFUSES_UNEVEN);
    }
    Ok(format!("{rows:?}").replace('\'', ""))
}

fn has_empty_line(file: &File) -> bool {
    let is_empty = |line: &[u8]| line == b"\n" || line == b"\r\n";
    lines_with_endings(file).into_iter().any(is_empty)
}

/// The first failure is on a good file of which `test` holds.
fn fails_on(seen: &Evidence<File, Answer>, test: fn(&File) -> bool) -> bool {
    seen.first_input()
        .is_some_and(|file| right(file).is_ok() && test(file))
}

/// The answer has the file's rows, but with these two numbers for 0 and 1.
fn has_digits(file: &File, answer: &Answer, [zero, one]: [u8; 2]) -> bool {
    let (Ok(rows), Ok(yours)) = (right(file), answer) else {
        return false;
    };
    let change = |character| match character {
        '0' => zero.to_string(),
        '1' => one.to_string(),
        other => other.to_string(),
    };
    rows.chars().map(change).collect::<String>() == format!("{yours:?}")
}

/// One file is not enough, since rows in the wrong order can look like this too.
fn swaps_digits(seen: &Evidence<File, Answer>) -> bool {
    let is_swapped = |file: &File, answer: &Answer| has_digits(file, answer, [1, 0]);
    let is_plain =
        |file: &File| right(file).is_ok() && bytes(file).ends_with(b"\n") && !has_empty_line(file);
    seen.first_wrong(&is_swapped)
        && seen.every_call(&|file, answer| match answer {
            Some(answer @ Ok(_)) if is_plain(file) => is_swapped(file, answer),
            _ => true,
        })
}

/// The first failure is that this bad file is accepted, and `test` holds of its bytes.
fn accepts(seen: &Evidence<File, Answer>, rule: &str, test: fn(&[u8]) -> bool) -> bool {
    seen.first_breaks(rule) && seen.first_wrong(&|file, answer| answer.is_ok() && test(bytes(file)))
}

// The drawn files add one difficulty at a time, so the first that fails names it.
const SYMPTOMS: &[Symptom<File, Answer>] = &[
    Symptom {
        id: "character-codes",
        says: "Your rows hold 48 and 49, which are the codes of the characters '0' and '1'.",
        hint: "Casting a character gives its code. You want the number that it stands for.",
        fits: |seen| seen.first_wrong(&|file, answer| has_digits(file, answer, *b"01")),
    },
    Symptom {
        id: "digits-swapped",
        says: "You read each 0 as a 1, and each 1 as a 0.",
        hint: "Keep the digits as they are in the file.",
        fits: swaps_digits,
    },
    Symptom {
        id: "windows-line-ends",
        says: "You go wrong on a file whose lines end with \\r\\n, as they do on Windows.",
        hint: "Splitting at '\\n' leaves the '\\r' behind. Which method of a str removes both?",
        fits: |seen| fails_on(seen, |file| bytes(file).contains(&b'\r')),
    },
    Symptom {
        id: "empty-file",
        says: "You go wrong on a file with no rows in it.",
        hint: "That is no error: the answer is Ok, with no rows. Does a line of yours expect a first row?",
        fits: |seen| fails_on(seen, |file| bytes(file).is_empty()),
    },
    Symptom {
        id: "empty-lines",
        says: "You go wrong on a file that has an empty line.",
        hint: "An empty line is not a row, not an error and not the end of the file. Just go on to the next.",
        fits: |seen| fails_on(seen, has_empty_line),
    },
    Symptom {
        id: "last-line-lost",
        says: "You go wrong on a file whose last line has no line ending.",
        hint: "It is a row all the same. `lines()` gives it to you, ending or not.",
        fits: |seen| fails_on(seen, |file| !bytes(file).ends_with(b"\n")),
    },
    Symptom {
        id: "row-after-last-newline",
        says: "The last row that you return is empty.",
        hint: "Splitting at '\\n' gives an empty piece at the end. Do you ignore empty lines, and does each digit get into its row?",
        fits: |seen| {
            seen.first_breaks(READS_ROWS)
                && seen.first_wrong(&|_, it| it.as_ref().is_ok_and(|it| it.last() == Some(&vec![])))
        },
    },
    Symptom {
        id: "large-files",
        says: "You passed the small files that were tried, but went wrong on a large one.",
        hint: "A maze may be of any size. Is there a fixed limit in your code, or a type that is too small?",
        fits: |seen| fails_on(seen, |file| bytes(file).len() > 100),
    },
    Symptom {
        id: "refuses-good-file",
        says: "You return an Err for a file that has nothing wrong with it.",
        hint: "Which of your tests turns it down? A maze may be of any size, and a line ending is not part of a row.",
        fits: |seen| seen.first_breaks(READS_ROWS) && seen.first_wrong(&|_, it| it.is_err()),
    },
    Symptom {
        id: "wrong-rows",
        says: "Here your rows are not the lines of the file.",
        hint: "Does each line start a new row, does each digit go in, and does each row then join the list?",
        fits: |seen| seen.first_breaks(READS_ROWS),
    },
    Symptom {
        id: "wrong-error-kind",
        says: "Here you refuse a bad file, but with the wrong kind of error.",
        hint: "The contract names the kind. It is the first argument of `io::Error::new`.",
        fits: |seen| seen.first_wrong(&|_, answer| answer.is_err()),
    },
    Symptom {
        id: "accepts-other-digits",
        says: "You accept a file that has a digit other than 0 and 1.",
        hint: "`to_digit(10)` is content with 2 to 9, but a maze is not.",
        fits: |seen| {
            accepts(seen, REFUSES_CHARACTER, |it| {
                it.contains(&b'2') || it.contains(&b'9')
            })
        },
    },
    Symptom {
        id: "accepts-spaces",
        says: "You accept a file that has spaces in it.",
        hint: "A space is another character too. Do you trim it off, or skip over it?",
        fits: |seen| accepts(seen, REFUSES_CHARACTER, |text| text.contains(&b' ')),
    },
    Symptom {
        id: "accepts-bad-character",
        says: "You accept a file that has a character other than 0 and 1.",
        hint: "Such a character must not be skipped or guessed at. It ends the function, with an Err.",
        fits: |seen| accepts(seen, REFUSES_CHARACTER, |_| true),
    },
    Symptom {
        id: "accepts-uneven-rows",
        says: "You accept a file whose rows are not all equally long.",
        hint: "Compare every row with the first. Longer and shorter are both wrong.",
        fits: |seen| accepts(seen, REFUSES_UNEVEN, |_| true),
    },
    Symptom {
        id: "hides-missing-file",
        says: "You return Ok for a file that does not exist.",
        hint: "Your caller needs to know. `?` passes the error on.",
        fits: |seen| accepts(seen, PASSES_ERROR_ON, |_| true),
    },
    Symptom {
        id: "panics-on-bad-file",
        says: "Your code panics on a file that is bad or missing, where it should return an Err.",
        hint: "`unwrap`, `expect` and `panic!` stop the whole program. Use `?`, or `return Err(..)`.",
        fits: |seen| {
            seen.first_panics("") && seen.first_input().is_some_and(|it| right(it).is_err())
        },
    },
];
