//! Puts a plain sentence above the compile errors that beginners meet most.

use crate::{Diagnosis, Failure};
use serde::Deserialize;
use std::path::Path;
use std::sync::LazyLock;

#[derive(Deserialize)]
struct Catalogue {
    error: Vec<Advice>,
}

#[derive(Deserialize)]
struct Advice {
    id: String,
    signs: Vec<String>,
    says: String,
    hint: String,
    #[serde(default)]
    hides: Vec<String>,
    #[cfg(test)]
    example: String,
}

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let text = include_str!("compile_advice/errors.toml");
    course::parse_toml(Path::new("errors.toml"), text).expect("a test reads it")
});

fn advice_on(error: &str) -> Option<&'static Advice> {
    let fits = |advice: &&Advice| advice.signs.iter().all(|sign| error.contains(sign));
    CATALOGUE.error.iter().find(fits)
}

/// The failure of a file for which rustc gave this error.
pub fn explain(error: &str) -> Failure {
    let Some(advice) = advice_on(error) else {
        return Failure::from_compile_error(error);
    };
    let is_hidden = |line: &str| {
        line.trim_start().starts_with("= ") && advice.hides.iter().any(|it| line.contains(it))
    };
    let shown: Vec<_> = error.lines().filter(|line| !is_hidden(line)).collect();
    Failure {
        diagnosis: Some(Diagnosis::new(&advice.id, &advice.says, &advice.hint)),
        // Nothing is given away by this hint, so it is not kept back.
        detail: advice.hint.clone(),
        ..Failure::from_compile_error(shown.join("\n").trim_end_matches(['\n', ' ', '|']))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use std::process::{Command, Stdio};

    fn first_error(code: &str) -> String {
        let mut rustc = Command::new("rustc")
            .args(["-", "--edition=2024", "--crate-type=lib", "-Awarnings"])
            .args(["--emit=mir=-", "--error-format=json"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let input = rustc.stdin.take();
        input.unwrap().write_all(code.as_bytes()).unwrap();
        let said = String::from_utf8(rustc.wait_with_output().unwrap().stderr).unwrap();
        let first: serde_json::Value =
            serde_json::from_str(said.lines().next().expect(code)).unwrap();
        first["rendered"].as_str().unwrap().to_string()
    }

    #[test]
    fn each_example_gets_its_own_advice_from_the_real_compiler() {
        let missed = CATALOGUE.error.iter().filter_map(|advice| {
            let error = first_error(&advice.example);
            let found = advice_on(&error).map(|it| &it.id);
            (found != Some(&advice.id)).then(|| format!("{} gets {found:?}\n{error}", advice.id))
        });
        let missed: String = missed.collect();
        assert!(missed.is_empty(), "{missed}");
    }
}
