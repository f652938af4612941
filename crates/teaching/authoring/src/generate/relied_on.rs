//! Finds the given code that an exercise's checks rely on, by comparing its stub with its solution.

use course::{AnswerFile, Exercise, Given, Layout, Week, lex};
use std::collections::BTreeSet;

const COMPARISONS: [&str; 3] = ["PartialEq", "PartialOrd", "Ord"];

/// Adds to what `given` says of the exercise's files.
pub fn add(given: &mut Given, week: &Week, exercise: &Exercise, solution: &AnswerFile) {
    let (stub, solution) = (
        &week.stub_listing(exercise),
        &solution.without_markers().listing(),
    );
    let inline = lex::test_items(stub);
    let mut checks = String::from_iter(inline.iter().map(|item| &stub[item.range.clone()]));
    checks.extend(week.starter.file(&exercise.tests_file()));
    checks += &[&exercise.checkpoints[..], &exercise.panics]
        .concat()
        .join("\n");
    let (named, has_tests) = (
        BTreeSet::from_iter(lex::words(&checks)),
        week.has_tests(exercise),
    );
    let finished = lex::definitions(solution);
    for definition in lex::definitions(stub)
        .iter()
        .filter(|definition| definition.is_top_level)
    {
        let (text, name) = (&stub[definition.range.clone()], &definition.name);
        let Some(twin) = finished
            .iter()
            .find(|twin| lex::is_same_code(text, &solution[twin.range.clone()]))
        else {
            continue;
        };
        let is_test = inline
            .iter()
            .any(|item| item.range.contains(&definition.range.start));
        let compares = |a_trait: &&str| name.starts_with(&format!("{a_trait} for "));
        match definition.keyword {
            "const" | "static" | "trait" | "macro_rules" if named.contains(&**name) => {
                given.definitions.push(text.to_string())
            }
            // Where code is to be mended, any function may be a right place to do that.
            "fn" if has_tests
                && named.contains(&**name)
                && !week.is_to_mend(exercise)
                && !is_test =>
            {
                given.definitions.push(text.to_string())
            }
            "impl" if has_tests && COMPARISONS.iter().any(compares) => {
                given.definitions.push(text.to_string())
            }
            "struct" | "enum" if has_tests => {
                let derived = [
                    derived_at(stub, definition.range.start),
                    derived_at(solution, twin.range.start),
                ];
                let shared = COMPARISONS
                    .iter()
                    .filter(|a_trait| derived.iter().all(|all| all.contains(a_trait)));
                given
                    .derived
                    .extend(shared.map(|a_trait| format!("{a_trait} for {name}")));
            }
            _ => {}
        }
    }
    let is_only_built = checks.trim().is_empty()
        && exercise.runs.is_empty()
        && !exercise.kind.is_warm_up()
        && (week.layout == Layout::Programs || !exercise.is_recorded);
    if is_only_built {
        let is_name = |word: &&str| *word != "main" && syn::parse_str::<syn::Ident>(word).is_ok();
        let [stub, solution] =
            [stub, solution].map(|code| BTreeSet::from_iter(lex::words(code).filter(is_name)));
        given.words = stub
            .intersection(&solution)
            .map(|word| word.to_string())
            .collect();
    }
}

/// The words of the attributes of the type whose keyword is at `start`.
fn derived_at(code: &str, start: usize) -> Vec<&str> {
    let ends = [";", "}"]
        .into_iter()
        .flat_map(|end| lex::find_all(&code[..start], &[end]));
    lex::words(&code[ends.max().unwrap_or(0)..start]).collect()
}
