//! One run of an exercise's `main`, as week.toml gives it.

use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    #[serde(default)]
    pub args: Vec<String>,
    #[serde(default)]
    pub stdin: String,
    /// By their paths in the folder where it runs.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
}

impl Run {
    pub(crate) fn fault(&self) -> Option<String> {
        let is_inside = |path: &&String| {
            let mut steps = path.split('/');
            !path.contains(['\\', ':', '\0']) && steps.all(|step| !matches!(step, "" | "." | ".."))
        };
        if let Some(path) = self.files.keys().find(|path| !is_inside(path)) {
            return Some(format!(
                "the file {path:?} is not inside its folder. Write a name such as \"data/in.txt\""
            ));
        }
        let has_zero = self.args.iter().any(|argument| argument.contains('\0'));
        has_zero
            .then(|| "an argument holds a zero byte, which no system can pass. Remove it".into())
    }

    /// Each argument after a space, as a shell takes it.
    pub fn spelled_arguments(&self) -> String {
        let words = self.args.iter();
        words.map(|word| format!(" {}", quoted(word))).collect()
    }

    /// A line for a shell that makes the files in a folder of their own, and runs `program` there.
    /// Windows' shells differ, so there it only runs the program.
    pub fn command(&self, program: &str) -> String {
        let mut line = format!("{program}{}", self.spelled_arguments());
        if cfg!(windows) {
            return line;
        }
        if !self.stdin.is_empty() {
            line = format!("{} | {line}", printing(&self.stdin));
        }
        if self.files.is_empty() {
            return line;
        }
        let mut steps = vec!["mkdir -p target && cd \"$(mktemp -d target/run.XXXX)\"".to_string()];
        for (path, text) in &self.files {
            let folder = path.rsplit_once('/');
            steps.extend(folder.map(|(folder, _)| format!("mkdir -p ./{}", quoted(folder))));
            steps.push(format!("{} > {}", printing(text), quoted(path)));
        }
        format!("({} &&\n {line})", steps.join(" &&\n "))
    }
}

fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-./=+,:".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_string();
    }
    format!(
        "'{}'",
        word.replace('\'', if cfg!(windows) { "''" } else { "'\\''" })
    )
}

fn printing(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        '\n' => "\\n".to_string(),
        '\\' => "\\\\".to_string(),
        '%' => "%%".to_string(),
        _ if letter.is_ascii_control() => format!("\\{:03o}", letter as u8),
        _ => letter.to_string(),
    });
    format!("printf -- {}", quoted(&String::from_iter(escaped)))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_shell_gets_back_every_argument_and_file_unchanged() {
        const ODD: &str = "-it's $HOME `x` 100% \\n é\t\"\n";
        let run = Run {
            args: vec![ODD.to_string(), "a b/c".to_string()],
            stdin: ODD.to_string(),
            files: [("a b/c".to_string(), ODD.to_string())].into(),
        };
        let command = run.command(r#"sh -c 'printf %s "$0"; cat - "$1"'"#);
        let folder = tempfile::tempdir().unwrap();
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", &command]).current_dir(&folder).output();
        assert_eq!(
            String::from_utf8(output.unwrap().stdout).unwrap(),
            ODD.repeat(3)
        );
    }
}
