//! Makes a stub from a solution, by the markers in it.

use crate::syntax::source;
use anyhow::{Result, bail};
use course::{ANSWER_BEGIN, ANSWER_END, CHECKPOINTS_HEADING, STUB_PREFIX};
use syn::spanned::Spanned;
use syn::{ImplItem, Item, ReturnType, Type, TypeParamBound};

const COMMENT_WIDTH: usize = 96;

/// `None` if it has no markers.
pub fn from_solution(path: &str, solution: &str) -> Result<Option<String>> {
    let mut stub = String::new();
    let mut open_since = None;
    for (number, line) in (1..).zip(solution.lines()) {
        let (code, stub_code) = (line.trim(), line.trim_start().strip_prefix(STUB_PREFIX));
        match (open_since, stub_code) {
            (_, Some(stub_code)) => {
                let indent = &line[..line.len() - line.trim_start().len()];
                let stub_code = stub_code.strip_prefix(' ').unwrap_or(stub_code);
                push_line(&mut stub, format!("{indent}{stub_code}").trim_end());
            }
            (None, _) if code == ANSWER_BEGIN => open_since = Some(number),
            (Some(_), _) if code == ANSWER_END => open_since = None,
            // A marker that is passed over would hand the answer out.
            _ if looks_like_marker(code) => bail!(
                "{path}:{number}: this marker is misspelt or out of place. An answer stands \
                 between a line `{ANSWER_BEGIN}` and a line `{ANSWER_END}`."
            ),
            (None, _) => push_line(&mut stub, line),
            (Some(_), _) => {}
        }
    }
    if let Some(number) = open_since {
        bail!("{path}:{number}: this answer has no `{ANSWER_END}`.");
    }
    if let Some(number) = unmarked_answer(solution).filter(|_| solution.contains(ANSWER_BEGIN)) {
        bail!(
            "{path}:{number}: this `todo!` follows code that is not marked as an answer, so students \
             would get both. Put that code between a line `{ANSWER_BEGIN}` and a line `{ANSWER_END}`."
        );
    }
    let has_answer = solution.contains(ANSWER_BEGIN);
    Ok(has_answer.then(|| with_typed_todos(stub.trim_end().to_string() + "\n")))
}

/// The number of a `STUB` line with a `todo!` that takes the place of no marked answer.
fn unmarked_answer(solution: &str) -> Option<usize> {
    let lines: Vec<&str> = solution.lines().map(str::trim).collect();
    let is_code =
        |line: &&&str| !line.is_empty() && (!line.starts_with("//") || looks_like_marker(line));
    let unmarked = (0..lines.len()).find(|&at| {
        let (before, after) = lines.split_at(at);
        let last_marker = before.iter().rfind(|line| looks_like_marker(line));
        let [previous, next] = [before.iter().rfind(is_code), after.iter().find(is_code)];
        after[0].starts_with(STUB_PREFIX)
            && after[0].contains("todo!")
            && last_marker != Some(&ANSWER_BEGIN)
            && previous.is_some_and(|line| *line != ANSWER_END && !line.ends_with('{'))
            && next.is_some_and(|line| line.starts_with('}'))
    });
    unmarked.map(|at| at + 1)
}

/// A `todo!()` alone gives `impl Trait` no type, so it would not compile.
fn with_typed_todos(mut stub: String) -> String {
    let items = syn::parse_file(&stub).map_or(Vec::new(), |it| it.items);
    let functions = items.iter().flat_map(|item| match item {
        Item::Fn(it) => vec![(&it.sig, &*it.block)],
        Item::Impl(block) => (block.items.iter())
            .filter_map(|item| match item {
                ImplItem::Fn(it) => Some((&it.sig, &it.block)),
                _ => None,
            })
            .collect(),
        _ => Vec::new(),
    });
    for (signature, body) in functions.rev() {
        let (ReturnType::Type(_, returns), Some(last)) = (&signature.output, body.stmts.last())
        else {
            continue;
        };
        let Some(stand_in) = stand_in(returns) else {
            continue;
        };
        let (code, end) = (source(last), last.span().byte_range().end);
        if code.starts_with("todo!") && code.ends_with(')') && stub[end..].starts_with('\n') {
            stub.insert_str(end, &format!(" as {stand_in} // Replace this whole line."));
        }
    }
    stub
}

/// A type that has the traits of this `impl Trait`.
fn stand_in(returns: &Type) -> Option<String> {
    let Type::ImplTrait(opaque) = returns else {
        return None;
    };
    opaque.bounds.iter().find_map(|bound| {
        let TypeParamBound::Trait(bound) = bound else {
            return None;
        };
        let last = bound.path.segments.last()?;
        Some(match last.ident.to_string().as_str() {
            "Fn" | "FnMut" | "FnOnce" => format!("fn{}", source(&last.arguments)),
            "Display" | "Debug" => "String".to_string(),
            name if name.ends_with("Iterator") => "std::iter::Empty<_>".to_string(),
            _ => return None,
        })
    })
}

fn looks_like_marker(code: &str) -> bool {
    let squeezed = code.to_uppercase().replace(' ', "");
    squeezed.contains("//BEGINANSWER") || squeezed.contains("//ENDANSWER")
}

/// Dropping a region must not leave two blank lines together.
fn push_line(stub: &mut String, line: &str) {
    if !(line.is_empty() && stub.ends_with("\n\n")) {
        stub.extend([line, "\n"]);
    }
}

/// Adds Markdown to the end of the contract: what it says of the method, and the checkpoints.
pub fn with_demands(stub: &str, method: &str, checkpoints: &str) -> String {
    let mut added = String::new();
    if !method.is_empty() {
        added += &format!("\n{}\n", terminal::wrap(method, COMMENT_WIDTH).join("\n"));
    }
    if !checkpoints.is_empty() {
        added += &format!("\n{CHECKPOINTS_HEADING}\n\n{checkpoints}");
    }
    let comment = |line| format!("//! {line}").trim_end().to_string() + "\n";
    let added: String = added.lines().map(comment).collect();
    let (contract, code) = course::split_contract(stub);
    format!("{contract}{added}{code}")
}
