//! What a lesson shows of one exercise. It comes from the stub, never from a student's answer.

use crate::document::{self, Block};
use anyhow::{Context, Result};
use course::{CHECKPOINTS_HEADING, Kind, Week, lex};

/// How the lines that name a part of a contract begin.
const PARTS: [&str; 3] = ["Input:", "Returns:", "Changes:"];

pub struct Card {
    /// The exercise as the lesson's marker names it.
    pub marker: String,
    pub id: String,
    pub kind: Kind,
    /// Such as "TODO 4: take_next".
    pub title: String,
    pub path: String,
    /// The contract with its checkpoints, and the signature and any `main`, or the program to predict.
    pub contract: Vec<Block>,
    /// The last hint of a prediction is its answer.
    pub hints: Vec<Vec<Block>>,
}

impl Card {
    pub fn read(week: &Week, marker: &str) -> Result<Card> {
        let advice = || format!("mend its line <!-- exercise: {marker} -->");
        let exercise = week.exercise(marker).with_context(advice)?;
        let stub = week.stub(exercise);
        let full = week.full_contract(exercise);
        let mut markdown = String::new();
        for line in full.lines().skip_while(|line| line.starts_with("# ")) {
            // In the source each part has a line, which Markdown would run together, or a bullet.
            let text = line.strip_prefix("- ").unwrap_or(line);
            markdown += &match PARTS.iter().find(|part| text.starts_with(**part)) {
                Some(part) => format!("\n**{part}**{}\n", &text[part.len()..]),
                None if line == CHECKPOINTS_HEADING => format!("##{line}\n"),
                None => format!("{line}\n"),
            };
        }
        let mut contract = document::parse(&markdown)?;
        // The stub marks its checkpoints as text only so that rustdoc does not run them.
        if let Some(Block::Code { language, .. }) = contract.last_mut()
            && !exercise.checkpoints.is_empty()
        {
            *language = "rust".into();
        }
        let rust = |text| Block::Code {
            language: "rust".into(),
            text,
        };
        if exercise.kind == Kind::Predict {
            contract.push(rust(program(stub)));
        } else {
            if let Some(main) = given_main(stub, &full) {
                let is_heading = |block: &Block| matches!(block, Block::Heading(..));
                let checkpoints = contract.iter().rposition(is_heading);
                contract.insert(checkpoints.map_or(0, |at| at + 1), rust(main.into()));
            }
            let items = lex::public_items(stub);
            let items = items.iter().filter(|item| item.name != "main");
            let headers: Vec<_> = items.map(|item| item.header).collect();
            if !headers.is_empty() {
                contract.insert(0, rust(headers.join("\n")));
            }
        }
        let hints = week.hints(exercise)?;
        Ok(Card {
            marker: marker.to_string(),
            id: exercise.id.clone(),
            kind: exercise.kind,
            title: format!("{}: {}", exercise.label(), exercise.name),
            path: format!("exercises/{}/{}", week.name, exercise.file()),
            contract,
            hints: hints
                .iter()
                .map(|hint| document::parse(hint))
                .collect::<Result<_>>()?,
        })
    }
}

/// The stub's `main`, if the contract says what it must print and the student does not write it.
fn given_main<'a>(stub: &'a str, contract: &str) -> Option<&'a str> {
    let mut items = lex::top_items(stub).into_iter();
    let main = items.find(|item| item.starts_with("pub fn main("))?;
    let is_given = lex::find_all(main, &["todo", "!"]).is_empty();
    (is_given && contract.contains("`main` must print:")).then_some(main)
}

/// A predict warm-up without its contract and its `prediction` function.
fn program(stub: &str) -> String {
    let (before, after) = stub.split_once("pub fn prediction").unwrap_or((stub, ""));
    let before = before.lines().skip_while(|line| line.starts_with("//!"));
    let mut lines: Vec<_> = before.collect();
    while lines
        .pop_if(|line| line.starts_with("//") || line.is_empty())
        .is_some()
    {}
    lines.extend(after.lines().skip_while(|&line| line != "}").skip(1));
    lines.join("\n").trim().to_string()
}
