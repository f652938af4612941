//! Opens an exercise in the student's own editor, at the line to look at.

use anyhow::{Result, bail};
use grading::Verdict;
use std::env;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

/// Tried in turn, if the student has named none.
const USUAL: &[&str] = if cfg!(windows) {
    &["code.cmd", "notepad"]
} else if cfg!(target_os = "macos") {
    &["code", "open -t"]
} else {
    &["code", "nano", "vi"]
};

/// Waits for the editor. One with a window of its own mostly returns at once.
pub fn open(root: &Path, verdict: &Verdict) -> Result<()> {
    let file = std::path::absolute(root.join(&verdict.file))?;
    let failing = verdict.status.fault().and_then(|failure| failure.line);
    let line =
        failing.unwrap_or_else(|| line_to_start_at(&course::read_text(&file).unwrap_or_default()));
    let named = ["VISUAL", "EDITOR"]
        .into_iter()
        .flat_map(env::var)
        .find(|editor| !editor.trim().is_empty());
    let editors = named.as_deref().map_or(USUAL.to_vec(), |named| vec![named]);
    for editor in &editors {
        match terminal::lend_to(&mut command(editor, &file, line)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => bail!("cannot start {editor}: {error}. Set EDITOR to another editor."),
            Ok(_) => return Ok(()),
        }
    }
    bail!(
        "cannot find {}. Set the variable EDITOR to your editor's command, or open {}:{line} yourself.",
        editors.join(" or "),
        verdict.file
    )
}

/// That of the first `todo!`, or else of the first function.
fn line_to_start_at(source: &str) -> u32 {
    let first = |words: &[&str]| course::lex::find_all(source, words).into_iter().next();
    let found = first(&["todo", "!"])
        .or(first(&["pub", "fn"]))
        .or(first(&["fn"]));
    found.map_or(0, |found| source[..found].matches('\n').count() as u32) + 1
}

/// `editor` is a program's path, or its name and any arguments. No shell reads it.
fn command(editor: &str, file: &Path, line: u32) -> Command {
    let mut words = match editor
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.split_once('"'))
    {
        Some((program, rest)) => [program]
            .into_iter()
            .chain(rest.split_whitespace())
            .collect(),
        None if Path::new(editor).is_file() => vec![editor],
        None => Vec::from_iter(editor.split_whitespace()),
    };
    let program = words.remove(0);
    let mut command = Command::new(program);
    command.args(words);
    let mut place = file.as_os_str().to_owned();
    place.push(format!(":{line}"));
    let name = Path::new(program).file_stem().unwrap_or_default();
    match &*name.to_string_lossy().to_lowercase() {
        "code" | "code-insiders" | "codium" | "cursor" => command.arg("--goto").arg(place),
        "subl" | "zed" | "hx" | "helix" => command.arg(place),
        "idea" | "rustrover" | "clion" | "kate" | "mate" => {
            command.args(["--line", &line.to_string()]).arg(file)
        }
        "notepad++" => command.arg(format!("-n{line}")).arg(file),
        "notepad" | "open" | "xdg-open" => command.arg(file),
        _ => command.arg(format!("+{line}")).arg(file),
    };
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editor_is_told_the_line_in_its_own_way() {
        for (editor, words) in [
            ("vim", "vim|+7|a b.rs"),
            ("code --wait", "code|--wait|--goto|a b.rs:7"),
            ("\"/my apps/subl\" -n", "/my apps/subl|-n|a b.rs:7"),
            ("Notepad.exe", "Notepad.exe|a b.rs"),
        ] {
            let command = command(editor, Path::new("a b.rs"), 7);
            let all = [command.get_program()]
                .into_iter()
                .chain(command.get_args());
            assert_eq!(Vec::from_iter(all).join("|".as_ref()), words);
        }
    }

    #[test]
    fn work_starts_at_a_todo_that_is_no_comment() {
        assert_eq!(line_to_start_at("// todo!()\nfn f() {\n    todo!()\n}"), 3);
        assert_eq!(line_to_start_at("//! A fn.\n\nfn f() {}"), 3);
    }
}
