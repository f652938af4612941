//! Retells an error about a move or a loan beside the student's own lines: made here, moved or lent
//! here, used here. It reads rustc's message, so it serves a stub's stored error too.

use course::lex;
use serde::{Deserialize, Serialize};

const CODES: [&str; 7] = [
    "E0382", "E0499", "E0502", "E0503", "E0505", "E0506", "E0597",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoryLine {
    /// Counted from 1.
    pub number: usize,
    pub code: String,
    /// None for a line that only stands between two others.
    pub remarks: Vec<(Beat, String)>,
}

/// In the order in which they happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Beat {
    Made,
    Moved,
    Lent,
    /// What Rust refuses.
    Clash,
    StillInUse,
}

/// Words that rustc has put under a line.
struct Label<'a> {
    number: usize,
    words: &'a str,
}

/// `source` is the file that the error is in. `None` unless the whole story is plain.
pub fn of(error: &str, source: &str) -> Option<Vec<StoryLine>> {
    let heading = error.lines().next()?;
    let code = CODES.into_iter().find(|code| heading.contains(code))?;
    let place = heading.split('`').nth(1)?.trim_start_matches('*');
    let lines = Vec::from_iter(source.lines());
    let labels = labels(error, &lines)?;
    let teller = Teller {
        code,
        heading,
        place,
        lines: &lines,
        labels: &labels,
    };
    // By the numbers of the lines, which start from 1.
    let mut remarks: Vec<Vec<(Beat, String)>> = vec![Vec::new(); lines.len() + 2];
    for label in &labels {
        remarks[label.number].extend(teller.remark(label));
    }
    let has = |beat| remarks.iter().flatten().any(|(own, _)| *own == beat);
    if !has(Beat::Clash)
        || !(has(Beat::Moved) || has(Beat::Lent) || error.contains("previous iteration"))
    {
        return None;
    }
    let first = remarks.iter().position(|remarks| !remarks.is_empty())?;
    if let Some(number) = teller.declaration(first).filter(|_| !has(Beat::Made)) {
        remarks[number].push((Beat::Made, format!("`{}` is made here", teller.name())));
    }
    let has_remark = |number: usize| !remarks[number].is_empty();
    let is_told =
        |&number: &usize| has_remark(number) || has_remark(number - 1) && has_remark(number + 1);
    let story = (1..=lines.len()).filter(is_told).map(|number| {
        let mut remarks = remarks[number].clone();
        remarks.sort();
        remarks.dedup();
        StoryLine {
            number,
            code: lines[number - 1].to_string(),
            remarks,
        }
    });
    Some(story.collect())
}

/// Those of the message's first part. `None` if it quotes other code than `lines`.
fn labels<'a>(error: &'a str, lines: &[&str]) -> Option<Vec<Label<'a>>> {
    let rows = error
        .lines()
        .skip(1)
        .take_while(|row| !row.starts_with(char::is_alphabetic));
    let (mut labels, mut number) = (Vec::new(), 0);
    for (margin, rest) in rows.filter_map(|row| row.split_once('|')) {
        if let Ok(own @ 1..) = margin.trim().parse::<usize>() {
            let squeezed = |code: &str| code.replace([' ', '\t', '|', '/'], "");
            (squeezed(lines.get(own - 1)?) == squeezed(rest)).then_some(())?;
            number = own;
        } else if margin.trim().is_empty() && number > 0 {
            let words = rest.trim_start_matches([' ', '^', '-', '|', '_']);
            labels.push(Label { number, words });
        }
    }
    Some(labels)
}

struct Teller<'a> {
    code: &'a str,
    heading: &'a str,
    /// What is moved or lent, such as `list` or `self.items`.
    place: &'a str,
    lines: &'a [&'a str],
    labels: &'a [Label<'a>],
}

impl Teller<'_> {
    fn name(&self) -> &str {
        lex::words(self.place).next().unwrap_or(self.place)
    }

    fn remark(&self, label: &Label) -> Option<(Beat, String)> {
        let (place, line) = (self.place, self.lines[label.number - 1]);
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| label.words.contains(phrase));
        let clash = |words: &str| (Beat::Clash, format!("`{place}` {words}"));
        let changes = self.heading.contains("as mutable because");
        Some(if says(&["move occurs because", "declared here"]) {
            let is_own = lex::words(line).any(|word| word == self.name())
                && (says(&["declared"]) || self.declaration(label.number) == Some(label.number));
            is_own.then(|| (Beat::Made, format!("`{}` is made here", self.name())))?
        } else if says(&["previous iteration"]) {
            let verb = if self.code == "E0382" {
                "moved"
            } else {
                "lent"
            };
            let is_used_elsewhere = self
                .labels
                .iter()
                .any(|other| other.words.contains("after move"));
            match is_used_elsewhere {
                true => (
                    Beat::Moved,
                    format!("`{place}` is moved here, in one turn of the loop"),
                ),
                false => clash(&format!(
                    "is {verb} here in one turn of the loop, and needed again in the next"
                )),
            }
        } else if says(&["after move", "after partial move"]) {
            clash("is used here, after the move")
        } else if says(&[
            "moved here",
            "moved into closure",
            "moved due to this",
            "moved due to usage",
        ]) {
            let what = if says(&["partially"]) {
                format!("a part of `{}`", self.name())
            } else {
                format!("`{place}`")
            };
            let to = if says(&["closure"]) {
                Some("into the closure".to_string())
            } else {
                self.recipient(line)
            };
            (
                Beat::Moved,
                format!("{what} is moved {}", to.unwrap_or("here".to_string())),
            )
        } else if marks_later_use(label.words) {
            let holder = self.borrower().filter(|name| name.starts_with('`'));
            (
                Beat::StillInUse,
                holder.map_or("the loan is still needed here".to_string(), |name| {
                    format!("{name} still needs the loan here")
                }),
            )
        } else if self.is_loan(label) {
            let to = self
                .borrower()
                .map_or("here".to_string(), |name| format!("to {name}"));
            let to_do = if says(&["immutable"]) {
                ", to read"
            } else if says(&["mutable"]) {
                ", to change"
            } else {
                ""
            };
            (Beat::Lent, format!("`{place}` is lent {to}{to_do}"))
        } else if says(&["second mutable borrow"]) || (says(&["borrow occurs"]) && changes) {
            clash("is needed here to change it, while it is lent")
        } else if says(&["borrow occurs", "use of borrowed"]) && self.code != "E0505" {
            clash("is used here, while it is lent")
        } else if says(&["move out of"]) {
            clash("is moved here, while it is lent")
        } else if says(&["is assigned to here"]) {
            clash("gets a new value here, while it is lent")
        } else if says(&["dropped here"]) {
            clash("goes out of scope here, while it is lent")
        } else {
            return None;
        })
    }

    /// Whether it marks the loan that came first.
    fn is_loan(&self, label: &Label) -> bool {
        let opening = match self.code {
            "E0499" => "first mutable borrow occurs",
            "E0502" if self.heading.contains("as mutable because") => "immutable borrow occurs",
            "E0502" => "mutable borrow occurs",
            "E0505" => "borrow of",
            "E0597" => "borrowed value does not live",
            _ => return label.words.ends_with("is borrowed here"),
        };
        label.words.starts_with(opening)
    }

    /// The variable that the loan's line sets, if the loan's later use names it too.
    fn borrower(&self) -> Option<String> {
        let loan = self.labels.iter().find(|label| self.is_loan(label))?.number;
        let later = self
            .labels
            .iter()
            .find(|label| marks_later_use(label.words))?
            .number;
        let line = self.lines[loan - 1].trim();
        if line.starts_with("for ") && later == loan {
            return Some("the loop".to_string());
        }
        let (name, _) = assignment(line)?;
        let mut words =
            self.lines[later - 1].split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        (later != loan && words.any(|word| word == name)).then(|| format!("`{name}`"))
    }

    /// Where the line moves the value, if it names that only once.
    fn recipient(&self, line: &str) -> Option<String> {
        let [found] = lex::find_all(line, &[self.name()])[..] else {
            return None;
        };
        if let Some((name, _)) = assignment(line).filter(|(_, value)| *value == self.place) {
            return Some(format!("to `{name}`"));
        }
        let (before, after) = (
            line[..found].trim(),
            line[found..].strip_prefix(self.place)?,
        );
        if before.starts_with("for ") && before.ends_with(" in") && after.trim() == "{" {
            return Some("into the loop".to_string());
        }
        let (callee, arguments) = before.rsplit_once('(')?;
        let is_argument =
            !arguments.contains([')', '[', '{', '|']) && after.starts_with([')', ',']);
        let name = callee
            .rsplit(|letter: char| !letter.is_alphanumeric() && !"_.:".contains(letter))
            .next()?;
        (is_argument && name.starts_with(char::is_alphabetic)).then(|| format!("into `{name}`"))
    }

    /// The nearest line up to this one that declares the variable, within its function.
    fn declaration(&self, last: usize) -> Option<usize> {
        for number in (1..=last).rev() {
            let line = self.lines[number - 1];
            let has = |words: &[&str]| !lex::find_all(line, words).is_empty();
            let name = self.name();
            if has(&["let", name]) || has(&["let", "mut", name]) || has(&["for", name, "in"]) {
                return Some(number);
            } else if has(&["fn"]) {
                return has(&[name, ":"]).then_some(number);
            }
        }
        None
    }
}

/// Whether these words, under a line of a borrow error, mark the use that keeps a loan alive.
pub fn marks_later_use(label: &str) -> bool {
    label.contains("later ") || label.contains("might be used")
}

/// The variable and the value of a line such as `let mut kept: String = word;`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    let (target, value) = line.trim().split_once(" = ")?;
    let target = target.trim_start_matches("let ").trim_start_matches("mut ");
    let name = target.split(':').next()?;
    let is_name = name
        .chars()
        .all(|letter| letter.is_alphanumeric() || letter == '_');
    is_name.then(|| (name, value.trim_end_matches(';')))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compile_advice::tests::first_error;

    /// Each remark, after its line's number.
    fn told(body: &str) -> String {
        let source = format!(
            "pub fn f(mut list: Vec<String>) {{\n{}\n}}",
            body.replace("; ", ";\n")
        );
        let lines = of(&first_error(&source), &source).unwrap_or_default();
        let remarks = lines.iter().flat_map(|line| {
            line.remarks
                .iter()
                .map(|(_, words)| format!("{} {words}", line.number))
        });
        Vec::from_iter(remarks).join("; ").replace('`', "")
    }

    #[test]
    fn each_kind_of_error_from_the_real_compiler_is_retold() {
        for (body, story) in [
            (
                "let kept = list; list.len();",
                "2 list is moved to kept; 3 list is used here, after the move",
            ),
            (
                "drop(list); println!(\"{list:?}\");",
                "2 list is moved into drop; 3 list is used here, after the move",
            ),
            (
                "loop { 1; drop(list); }",
                "3 list is moved here in one turn of the loop, and needed again in the next",
            ),
            (
                "let door = &mut list; list.len(); door.clear();",
                "2 list is lent to door, to change; 3 list is used here, while it is lent; 4 door still needs the loan here",
            ),
            (
                "let first = &list[0]; list.clear(); first.len();",
                "2 list is lent to first, to read; 3 list is needed here to change it, while it is lent; 4 first still needs the loan here",
            ),
            (
                "let one = &mut list; list.clear(); one.clear();",
                "2 list is lent to one, to change; 3 list is needed here to change it, while it is lent; 4 one still needs the loan here",
            ),
            (
                "let view = &list; drop(list); view.len();",
                "2 list is lent to view; 3 list is moved here, while it is lent; 4 view still needs the loan here",
            ),
            (
                "let view = &list; list = vec![]; view.len();",
                "2 list is lent to view; 3 list gets a new value here, while it is lent; 4 view still needs the loan here",
            ),
            (
                "for _ in &list {\nlist.clear(); }",
                "2 list is lent to the loop, to read; 2 the loan is still needed here; 3 list is needed here to change it, while it is lent",
            ),
        ] {
            assert_eq!(
                told(body),
                format!("1 list is made here; {story}"),
                "{body}"
            );
        }
        assert_eq!(
            told("let view; {\nlet word = String::new(); view = &word; }\nview.len();"),
            "4 word is made here; 5 word is lent to view; 6 word goes out of scope here, while it is lent; 7 view still needs the loan here"
        );
    }

    #[test]
    fn nothing_is_told_of_another_error_or_of_other_code() {
        assert_eq!(told("let count: u8 = list;"), "");
        let source = "pub fn f(word: String) {\ndrop(word);\ndrop(word);\n}";
        assert_eq!(of(&first_error(source), &format!("\n{source}")), None);
    }
}
