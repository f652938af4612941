//! The rules of `read_file`. An error may have any message.

use checker::{Broken, Checked, Example, Shown, Value};
use harness::cases::FileContents;

const READS_ROWS: &str =
    "A good file must give a row of 0s and 1s for each line that is not empty.";
const REFUSES_CHARACTER: &str =
    "Any character but 0 and 1 must give an Err of the kind InvalidData.";
const REFUSES_UNEVEN: &str = "Rows of different lengths must give an Err of the kind InvalidData.";
const PASSES_ERROR_ON: &str = "A file that cannot be read must give an Err.";

const INVALID: &str = "InvalidData";

/// The rows, or an `io::Error`.
type Read = Result<Vec<Vec<u8>>, Value>;

pub fn check(file: &Value, read: &Read) -> Checked {
    let rule = match (right(file), read) {
        (Ok(rows), Ok(yours)) if rows == format!("{yours:?}") => return Ok(()),
        (Err(PASSES_ERROR_ON), Err(_)) => return Ok(()),
        (Err(_), Err(error)) if kind(error) == INVALID => return Ok(()),
        (right, _) => right.err().unwrap_or(READS_ROWS),
    };
    let detail = match (read, rule) {
        (Ok(_), READS_ROWS) => "Your rows are not those of the file.".to_owned(),
        (Ok(_), _) => "You return Ok.".to_owned(),
        (Err(error), _) => format!("You return an Err of the kind {}.", kind(error)),
    };
    Err(Broken::new(rule, detail))
}

pub fn show(call: &Example) -> Shown {
    let expected = match right(&call.arguments[0]) {
        Ok(rows) => format!("Ok({rows})"),
        Err(PASSES_ERROR_ON) => "Err(NotFound)".to_owned(),
        Err(_) => format!("Err({INVALID})"),
    };
    let actual = call.result().map(|read: Read| match read {
        Ok(rows) => format!("Ok({rows:?})"),
        Err(error) => match error.field("error").or(error.field("message")) {
            Some(message) => format!("Err({}: {message})", kind(&error)),
            None => format!("Err({})", kind(&error)),
        },
    });
    Shown {
        picture: Vec::new(),
        values: Some((Some(expected), actual)),
    }
}

pub fn fact(name: &str, call: &Example) -> Option<bool> {
    let file = &call.arguments[0];
    let bytes = file.to().map_or(Vec::new(), |FileContents(bytes)| bytes);
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let rows = || call.result::<Read>()?.ok();
    // Whether the result has the file's rows, but with these two numbers for 0 and 1.
    let has_digits = |zero: &str, one: &str| {
        let changed = right(file)
            .ok()?
            .replace('0', "z")
            .replace('1', one)
            .replace('z', zero);
        Some(changed == format!("{:?}", rows()?))
    };
    Some(match name {
        "good-file" => right(file).is_ok(),
        "empty-file" => bytes.is_empty(),
        "large-file" => bytes.len() > 100,
        "windows-line-ends" => bytes.contains(&b'\r'),
        "empty-line" => lines.any(|line| line == b"\n" || line == b"\r\n"),
        "last-line-ended" => bytes.ends_with(b"\n"),
        "other-digits" => bytes.iter().any(|byte| (b'2'..=b'9').contains(byte)),
        "spaces" => bytes.contains(&b' '),
        "gives-rows" => rows().is_some(),
        "last-row-empty" => rows()?.last().is_some_and(Vec::is_empty),
        "gives-codes" => has_digits("48", "49")?,
        "swaps-digits" => has_digits("1", "0")?,
        _ => return None,
    })
}

/// `{:?}` prints an `io::Error` with a field `kind`, or as `Kind(..)`.
fn kind(error: &Value) -> &str {
    let kind = error.field("kind").or(error.parts().first().copied());
    kind.and_then(Value::name).unwrap_or("Other")
}

/// The rows as `{:?}` prints them, or the rule that asks for an error.
fn right(file: &Value) -> Result<String, &'static str> {
    let FileContents(bytes) = file.to().ok_or(PASSES_ERROR_ON)?;
    let text = String::from_utf8_lossy(&bytes);
    if !text.chars().all(|character| "01\r\n".contains(character)) {
        return Err(REFUSES_CHARACTER);
    }
    let lines = text.split_whitespace();
    let rows: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
    if rows.iter().any(|row| row.len() != rows[0].len()) {
        return Err(REFUSES_UNEVEN);
    }
    Ok(format!("{rows:?}").replace('\'', ""))
}
