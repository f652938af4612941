//! The one generated file of each exercise: its signatures, and all that makes its calls.

use crate::Purpose;
use crate::calls::{
    case_call, checkpoint_call, count_call, inputs_call, main_call, panic_call, prediction_call,
    run_call,
};
use course::{CaseCalls, Exercise, Kind, Layout, Week, lex};
use harness::protocol::Call;

/// What a piece of an exercise's checks was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Signatures,
    /// Also the calls that must panic.
    Checkpoints,
    /// The calls of `main` and of a prediction.
    Main,
    Cases,
    Generator,
    Tests,
}

/// An exercise that is the root may forbid unused imports, or have an `Option` of its own.
const OPENING: &str = "use crate::*;\n\
    const _: fn() = __grader::main;\n\
    pub fn __answer(__request: &mut harness::Request) -> std::option::Option<harness::Answer> {\n\
    match __request.function() {";

#[derive(Default)]
pub struct ChecksFile {
    pub code: String,
    /// The offset at which each part begins, in order.
    parts: Vec<(usize, Part)>,
}

impl ChecksFile {
    pub fn of(week: &Week, exercise: &Exercise, purpose: Purpose) -> ChecksFile {
        let (mut file, path) = (ChecksFile::default(), week.rust_path(exercise));
        // A trace adds `Debug` to the bounds of type parameters.
        if purpose != Purpose::Tracing {
            file.add(Part::Signatures, &signatures(week, exercise));
        }
        file.add(Part::Checkpoints, OPENING);
        // A checkpoint may name a collection as its exercise does.
        let mut imports = lex::imports(week.stub(exercise));
        imports
            .retain(|import| import.starts_with("use std::collections::") && !import.contains('*'));
        let imports = String::from_iter(
            imports
                .iter()
                .map(|import| format!("#[allow(unused_imports)] {import}")),
        );
        let hidden = week.hidden.of(exercise).map(|checkpoint| &checkpoint.call);
        for (index, source) in exercise.checkpoints.iter().chain(hidden).enumerate() {
            let source = runnable(week, source);
            // The value is spelled inside the block, since it may borrow from the statements.
            let (statements, value) = lex::split_last_statement(&source);
            let answer = format!(
                "{{ {imports} {{\n{statements}\nlet __spelled = harness::cases::spell(&{{\n{value}\n}});\n\
                 harness::cases::only(__spelled) }} }}"
            );
            file.add_arm(
                Part::Checkpoints,
                &checkpoint_call(exercise, index),
                &answer,
            );
        }
        for (index, source) in exercise.panics.iter().enumerate() {
            let source = runnable(week, source);
            let answer = format!("{{ let _ = {{\n{source}\n}}; harness::cases::nothing() }}");
            file.add_arm(Part::Checkpoints, &panic_call(exercise, index), &answer);
        }
        if week.has_main(exercise) {
            let answer = format!(
                "{{ harness::tests::expect_success(\n{path}::main()\n); harness::cases::nothing() }}"
            );
            file.add_arm(Part::Main, &main_call(exercise), &answer);
        }
        if !exercise.runs.is_empty() {
            let answer = format!("harness::tests::exit_with(\n{path}::main()\n)");
            file.add_arm(Part::Main, &run_call(exercise), &answer);
        }
        if exercise.kind == Kind::Predict {
            let answer = format!("harness::cases::only({path}::prediction().into())");
            file.add_arm(Part::Main, &prediction_call(exercise), &answer);
        }
        let cases = week.case_calls.get(&exercise.id);
        if let Some(cases) = cases {
            let answer = format!(
                "__{}(&harness::cases::Step::all_in(__request))?",
                exercise.id
            );
            file.add_arm(Part::Cases, &case_call(exercise, ""), &answer);
            if let Some(generator) = &cases.generator {
                let answer = format!("harness::cases::generate(__request, {generator})");
                file.add_arm(Part::Generator, &inputs_call(exercise), &answer);
            }
        }
        file.closed(cases)
    }

    /// It takes only the calls whose steps are counted.
    pub fn for_counting(week: &Week, exercise: &Exercise) -> ChecksFile {
        let (mut file, cases) = (ChecksFile::default(), week.case_calls.get(&exercise.id));
        file.add(Part::Cases, OPENING);
        if exercise.growth.is_some() && cases.is_some() {
            let answer = format!("harness::steps::count(__request, __{})?", exercise.id);
            file.add_arm(Part::Cases, &count_call(exercise, ""), &answer);
        }
        file.closed(cases)
    }

    fn closed(mut self, cases: Option<&CaseCalls>) -> ChecksFile {
        self.add(Part::Cases, "_ => std::option::Option::None,\n}\n}");
        self.add(Part::Cases, cases.map_or("", |cases| &cases.code));
        self
    }

    /// The part that holds the byte at this offset.
    pub fn part_at(&self, offset: usize) -> Part {
        let mut begun = self.parts.iter().filter(|(start, _)| *start <= offset);
        begun
            .next_back()
            .map_or(Part::Signatures, |(_, part)| *part)
    }

    fn add(&mut self, part: Part, code: &str) {
        self.parts.push((self.code.len(), part));
        self.code.extend([code, "\n"]);
    }

    fn add_arm(&mut self, part: Part, call: &Call, answer: &str) {
        let name = call.function();
        self.add(
            part,
            &format!("{name:?} => std::option::Option::Some({answer}),"),
        );
    }
}

/// A checkpoint may `.await` with no runtime of its own.
fn runnable(week: &Week, source: &str) -> String {
    let has = |word| source.contains(word) && lex::words(source).any(|own| own == word);
    if has("await") && !has("block_on") {
        course::blocking_on(&format!("\n{source}\n"), week.dependencies.has_tokio())
    } else {
        source.to_string()
    }
}

/// Compiles only if the exercise's functions fit the stub's signatures. Those of a stub that does
/// not compile may be what has to change, and only modules have callers.
fn signatures(week: &Week, exercise: &Exercise) -> String {
    if week.layout != Layout::Modules || week.has_broken_stub(exercise) {
        return String::new();
    }
    let (stub, module) = (week.stub(exercise), exercise.module());
    let mut code = lex::imports(stub).join(" ");
    for item in lex::public_items(stub) {
        let (header, name) = (item.header, item.name);
        let is_open = week.leaves_bounds_open(exercise) && header.contains(&format!("{name}<"));
        let parameters = item.parameters.filter(|_| !is_open);
        code += &match parameters.map(|names| names.join(", ")) {
            Some(names) => format!(" {header} {{ crate::{module}::{name}({names}) }}"),
            None => format!(" use crate::{module}::{name};"),
        };
    }
    format!("mod __signatures {{ {code} }}")
}
