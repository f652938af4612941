//! The Rust for what week.toml and the stubs ask of each exercise.

use super::only_with;
use crate::calls::{checkpoint_call, main_call, panic_call, prediction_call};
use course::{Kind, Layout, Week, lex};
use harness::protocol::Call;
use std::fmt::Write;

/// A bridge for checkpoints, calls that must panic, programs and predictions.
pub fn checkpoints(week: &Week) -> String {
    // An exercise that is the root may forbid unused imports, or have an `Option` of its own.
    let mut code = String::from(
        "use crate::*;\n\
         const _: fn() = __grader::main;\n\
         pub fn answer(__request: &mut harness::Request) -> std::option::Option<harness::Answer> {\n\
         match __request.function() {\n",
    );
    for exercise in &week.exercises {
        let (path, attribute) = (week.rust_path(exercise), only_with(&[&exercise.id]));
        let mut add = |call: Call, answer: String| {
            let name = call.function();
            let _ = writeln!(
                code,
                "{attribute}\n{name:?} => std::option::Option::Some(harness::Answer::{answer}),"
            );
        };
        let hidden = week.hidden.of(exercise).map(|checkpoint| &checkpoint.call);
        for (index, source) in exercise.checkpoints.iter().chain(hidden).enumerate() {
            let answer = format!("debug(&{{\n{source}\n}})");
            add(checkpoint_call(exercise, index), answer);
        }
        for (index, source) in exercise.panics.iter().enumerate() {
            let answer = format!("new(&{{ let _ = {{\n{source}\n}}; }})");
            add(panic_call(exercise, index), answer);
        }
        if week.has_main(exercise) {
            let answer = format!("new(&harness::tests::expect_success(\n{path}::main()\n))");
            add(main_call(exercise), answer);
        }
        if exercise.kind == Kind::Predict {
            let answer = format!("new(&{path}::prediction())");
            add(prediction_call(exercise), answer);
        }
    }
    code + "_ => std::option::Option::None,\n}\n}\n"
}

/// For each exercise, one line that compiles only if its functions fit the stub's signatures.
/// Those of a stub that does not compile may be what has to change, and only modules have callers.
pub fn signatures(week: &Week) -> String {
    let mut code = String::new();
    for exercise in &week.exercises {
        if week.layout != Layout::Modules || week.has_broken_stub(exercise) {
            code.push('\n');
            continue;
        }
        let (stub, module, id) = (week.stub(exercise), exercise.module(), &exercise.id);
        let imports = lex::imports(stub).join(" ");
        let mut line = format!("{} mod {id} {{ {imports}", only_with(&[id]));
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
