//! Turns `#[test]`s into functions that `harness` can call. Every line keeps its number.

use course::lex::{self, Attributed};
use course::{Exercise, Given};
use std::ops::Range;

/// Goes before the name of a given module of tests, which the student's file may have too.
pub const GIVEN_PREFIX: &str = "__given_";
/// Around what is put into a line, so that it can be taken out of rustc's messages.
pub const INSERTED: (&str, &str) = ("/*<*/", "/*>*/");

/// A condition that holds, in place of `test`.
const ALWAYS: &str = "all()";
const MAX_SHOWN_CHARS: usize = 4000;

/// A file of tests. `module` is its name, unless it is the root of its crate as it is for cargo.
pub fn of_file(exercise: &Exercise, code: &str, module: Option<String>) -> String {
    let mut edits = Edits::default();
    for test in lex::test_functions(code) {
        edits.register(exercise, code, &test);
    }
    if let Some(module) = module {
        for start in lex::find_all(code, &["crate", "::"]) {
            let end = start + "crate".len();
            edits.0.push((end..end, format!("::{module}")));
        }
    }
    edits.apply(code)
}

/// The student's file. Where tests are theirs to write, it has those, and any that they have added.
pub fn own(exercise: &Exercise, stub: &str, source: &str) -> String {
    let mut edits = Edits::default();
    edits.enable(lex::test_conditions(source));
    if !exercise.own_tests.is_empty() {
        for item in lex::test_items(source) {
            edits.enable(item.only_for_tests());
        }
        let given = lex::test_functions(stub);
        for test in lex::test_functions(source) {
            if is_own(exercise, &test) || given.iter().all(|given| given.name != test.name) {
                edits.register(exercise, source, &test);
            } else {
                // It stays as a plain function, so that what it imports is still used.
                test.test_attributes()
                    .for_each(|it| edits.blank(source, it.1.clone()));
            }
        }
    }
    edits.apply(source)
}

/// The stub's other tests, alone, to be included at the end of the student's file.
pub fn given(exercise: &Exercise, stub: &str, source: &str) -> String {
    fn tests_in(code: &str) -> Vec<&str> {
        let items = lex::test_items(code).into_iter();
        items.map(|item| &code[item.range]).collect()
    }
    // An untouched copy has the line numbers that the student sees.
    let is_untouched = tests_in(source) == tests_in(stub);
    let code = if is_untouched { source } else { stub };
    let (own, given): (Vec<_>, Vec<_>) = lex::test_functions(code)
        .into_iter()
        .partition(|test| is_own(exercise, test));
    let (mut edits, mut end) = (Edits::default(), 0);
    for item in lex::test_items(code) {
        let is_inside = |test: &&Attributed| item.range.contains(&test.range.start);
        // With tests of their own, the student's copy of a helper is compiled.
        if !own.is_empty() && !given.iter().any(|test| is_inside(&test)) {
            continue;
        }
        edits.blank(code, end..item.range.start);
        end = item.range.end;
        edits.enable(item.only_for_tests());
        let conditions = lex::test_conditions(code).into_iter();
        edits.enable(conditions.filter(|word| item.range.contains(&word.start)));
        if item.is_module {
            let start = item.name_start;
            edits.0.push((start..start, GIVEN_PREFIX.to_string()));
        }
        for test in own.iter().filter(is_inside) {
            // As the stub has it, it may not even parse.
            edits.blank(code, test.range.clone());
        }
        for test in given.iter().filter(is_inside) {
            edits.register(exercise, code, test);
        }
    }
    edits.blank(code, end..code.len());
    edits.apply(code)
}

/// Has each given function ask which of its wrong versions is to run, if any.
pub fn with_wrong_versions(given: &Given, source: &str) -> String {
    let (mut edits, (open, close)) = (Edits::default(), INSERTED);
    let functions = lex::definitions(if given.wrong_versions.is_empty() {
        ""
    } else {
        source
    });
    for function in functions {
        let numbered = (1..).zip(&given.wrong_versions).filter(|(_, version)| {
            let text = given.definitions.get(version.function);
            text.is_some_and(|text| {
                lex::is_same_but_for_format(text, &source[function.range.clone()])
            })
        });
        let arms = String::from_iter(
            numbered.map(|(number, version)| format!("{number} => return {}, ", version.body)),
        );
        if let Some(start) = function.body_start.filter(|_| !arms.is_empty()) {
            let switch = format!(
                "{open}#[allow(warnings)] match ::harness::variants::chosen() {{ {arms}_ => {{}} }};{close}"
            );
            edits.0.push((start + 1..start + 1, switch));
        }
    }
    edits.apply(source)
}

fn is_own(exercise: &Exercise, test: &Attributed) -> bool {
    exercise.own_tests.iter().any(|name| name == test.name)
}

/// Ranges of a text, each with what replaces it.
#[derive(Default)]
struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    fn blank(&mut self, code: &str, range: Range<usize>) {
        let blank = |c| if c == '\n' { c } else { ' ' };
        let spaces = code[range.clone()].chars().map(blank).collect();
        self.0.push((range, spaces));
    }

    /// Each range is the word `test` in a condition.
    fn enable(&mut self, words: impl IntoIterator<Item = Range<usize>>) {
        self.0
            .extend(words.into_iter().map(|word| (word, ALWAYS.to_string())));
    }

    /// An ignored test keeps its attribute, so rustc drops it.
    fn register(&mut self, exercise: &Exercise, code: &str, test: &Attributed) {
        if test.has("ignore") {
            return;
        }
        let start = test.range.start;
        let word = test.only_for_tests().unwrap_or_default();
        let conditions = test
            .all("cfg")
            .map(|(text, range)| match range.contains(&word.start) {
                true => text.replacen("test", ALWAYS, 1),
                false => text.to_string(),
            });
        let unless = test
            .ignored_if()
            .map(|condition| format!("#[cfg(not({condition}))]"));
        let conditions = String::from_iter(conditions.chain(unless)).replace('\n', " ");
        let must_panic = test.all("should_panic").next().map(|(attribute, _)| {
            let expected = attribute.split_once('=').map_or("\"\"", |it| it.1);
            let expected = expected.trim_end_matches([']', ')', ',', ' ', '\n']);
            format!("::core::option::Option::Some({})", expected.trim_start())
        });
        let must_panic = must_panic.unwrap_or("::core::option::Option::None".to_string());
        let indent = code[..start].rsplit('\n').next().unwrap_or_default();
        let indent = if indent.trim().is_empty() { indent } else { "" };
        let shown = code[test.range.clone()].replace(&format!("\n{indent}"), "\n");
        let shown: String = shown.chars().take(MAX_SHOWN_CHARS).collect();
        let ((open, close), id, name) = (INSERTED, &exercise.id, test.name);
        self.0.push((
            start..start,
            format!(
                "{open}{conditions}::harness::register_test!({id:?}, {name}, {shown:?}, {must_panic});{close}"
            ),
        ));
        for (_, range) in test.all("test") {
            self.blank(code, range.clone());
        }
        for (attribute, range) in test.all("tokio::test") {
            self.0.push((range.clone(), as_tokio_main(attribute)));
        }
    }

    fn apply(mut self, code: &str) -> String {
        self.0.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut edited, mut end) = (String::new(), 0);
        for (range, text) in self.0 {
            // It may lie inside a range that was blanked.
            if range.start >= end {
                edited.extend([&code[end..range.start], &text]);
                end = range.end;
            }
        }
        edited + &code[end..]
    }
}

/// `#[tokio::main]` does what `#[tokio::test]` does, but leaves a plain function. Its usual runtime
/// is another.
fn as_tokio_main(attribute: &str) -> String {
    const FLAVOR: &str = "flavor = \"current_thread\"";
    let main = attribute.replacen("test", "main", 1);
    match main.split_once('(') {
        Some(_) if main.contains("flavor") => main,
        Some((name, options)) => format!("{name}({FLAVOR}, {options}"),
        None => main.replacen(']', &format!("({FLAVOR})]"), 1),
    }
}
