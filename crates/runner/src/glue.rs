//! The Rust that turns a week's library into a program which answers calls.

use crate::Purpose;
use anyhow::Result;
use course::{Exercise, Kind, Week, lex};
use harness::protocol::{Call, MAIN_SUFFIX};
use std::collections::BTreeMap;
use std::fmt::Write;

/// Holds our files inside the week's `src`, so that a path tells whose code it is.
pub const FOLDER: &str = "__grader";
pub const ROOT: &str = "src/lib.rs";
pub const SIGNATURES_FILE: &str = "signatures.rs";

const CHECKPOINT_READS: u64 = 500_000;

/// Returns the checkpoint's value as a `String`, spelled by `{:?}`.
pub fn checkpoint_call(exercise: &Exercise, index: usize) -> Call {
    Call::new(&format!("{}/{index}", exercise.id)).max_reads(CHECKPOINT_READS)
}

/// Runs a warm-up's program. Returns `()`, and the reply's `output` is what it printed.
pub fn main_call(exercise: &Exercise) -> Call {
    Call::new(&format!("{}{MAIN_SUFFIX}", exercise.id))
}

/// Returns the student's prediction as a `String`.
pub fn prediction_call(exercise: &Exercise) -> Call {
    Call::new(&format!("{}/prediction", exercise.id))
}

/// Every file of a build but the exercises, by its path in the week.
pub fn files(week: &Week, purpose: Purpose) -> Result<BTreeMap<String, String>> {
    let starter = week.starter.files();
    let mut files =
        BTreeMap::from_iter(starter.map(|(path, text)| (path.to_string(), text.to_string())));
    for exercise in &week.exercises {
        files.remove(&exercise.file());
    }
    let mut add = |name: &str, code: String| files.insert(format!("src/{FOLDER}/{name}"), code);
    add(SIGNATURES_FILE, signatures(week));
    add("checkpoints.rs", checkpoints(week));
    let mut bridges = vec!["checkpoints"];
    let for_views = (purpose != Purpose::Grading).then_some("view_bridge");
    for name in for_views.into_iter().chain(["bridge"]) {
        let file_name = format!("{name}.rs");
        if let Some(code) = week.bridge(&file_name)? {
            add(&file_name, code);
            bridges.push(name);
        }
    }
    *files.entry(ROOT.to_string()).or_default() += &root_ending(&bridges);
    Ok(files)
}

/// What follows the week's own lib.rs, so that its lines keep their numbers. The modules are
/// private, so that rustc never suggests importing from them.
fn root_ending(bridges: &[&str]) -> String {
    let modules = String::from_iter(bridges.iter().map(|name| format!("mod {name}; ")));
    let answers = String::from_iter(bridges.iter().map(|name| format!("{name}::answer, ")));
    format!(
        "#[macro_use] extern crate harness;\n\
         mod {FOLDER} {{ mod signatures; {modules}pub fn main() {{ harness::serve(&[{answers}]) }} }}\n\
         pub fn main() {{ {FOLDER}::main() }}\n"
    )
}

/// A bridge for checkpoints, warm-up programs and predictions.
fn checkpoints(week: &Week) -> String {
    let mut code = String::from(
        "use crate::*;\n\
         pub fn answer(__request: &mut harness::Request) -> Option<harness::Answer> {\n\
         Some(match __request.function() {\n",
    );
    let mut add = |call: Call, answer: String| {
        let _ = writeln!(code, "{:?} => harness::Answer::{answer},", call.function());
    };
    for exercise in &week.exercises {
        let module = exercise.module();
        for (index, source) in exercise.checkpoints.iter().enumerate() {
            let answer = format!("debug(&{{\n{source}\n}})");
            add(checkpoint_call(exercise, index), answer);
        }
        if exercise.kind.is_warm_up() {
            add(main_call(exercise), format!("new(&{module}::main())"));
        }
        if exercise.kind == Kind::Predict {
            let answer = format!("new(&{module}::prediction())");
            add(prediction_call(exercise), answer);
        }
    }
    code + "_ => return None,\n})\n}\n"
}

/// For each exercise, one line that compiles only if its functions fit the stub's signatures.
fn signatures(week: &Week) -> String {
    let mut code = String::new();
    for exercise in &week.exercises {
        let (stub, module) = (week.stub(exercise), exercise.module());
        let mut line = format!("mod {} {{ {}", exercise.id, lex::imports(stub).join(" "));
        for item in lex::public_items(stub) {
            let (header, name) = (item.header, item.name);
            let _ = match item.parameters.map(|names| names.join(", ")) {
                Some(names) => write!(line, " {header} {{ crate::{module}::{name}({names}) }}"),
                None => write!(line, " use crate::{module}::{name};"),
            };
        }
        let _ = writeln!(code, "{} }}", line.replace('\n', " "));
    }
    code
}
