//! The crates that a week uses, as `[dependencies]` in its week.toml gives them.

use std::path::{Path, PathBuf};
use toml::{Table, Value};

const TOKIO: &str = "tokio";

#[derive(Clone, Debug, Default)]
pub struct Dependencies {
    entries: Table,
    /// What a `path` starts from. The week's three folders are equally deep, so any will do.
    folder: PathBuf,
    /// The versions that the teacher had, as a Cargo.lock.
    pub lock: Option<String>,
}

impl Dependencies {
    /// In the week's folder of checks/.
    pub const LOCK_FILE: &str = "crates.lock";

    pub(crate) fn new(mut entries: Table, folder: &Path) -> Dependencies {
        entries.get_mut(TOKIO).and_then(with_paused_clock);
        Dependencies {
            entries,
            folder: folder.to_path_buf(),
            lock: None,
        }
    }

    pub fn has_tokio(&self) -> bool {
        self.entries.contains_key(TOKIO)
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The lines of a `[dependencies]` table for the week's own crate.
    pub fn as_written(&self) -> String {
        lines(&self.entries)
    }

    /// The same for a crate that may be anywhere.
    pub fn with_full_paths(&self) -> String {
        let mut entries = self.entries.clone();
        for path in entries
            .iter_mut()
            .filter_map(|(_, entry)| entry.get_mut("path"))
        {
            let full = self.folder.join(path.as_str().unwrap_or_default());
            *path = Value::from(&*full.to_string_lossy());
        }
        lines(&entries)
    }

    /// The name and the folder of each crate that is given by `path`.
    pub fn local_crates(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        self.entries.iter().filter_map(|(name, entry)| {
            Some((&**name, self.folder.join(entry.get("path")?.as_str()?)))
        })
    }

    /// The files of those crates, since no version tells when they change.
    pub fn local_files(&self) -> Vec<PathBuf> {
        let mut waiting: Vec<_> = (self.local_crates())
            .flat_map(|(_, folder)| [folder.join("Cargo.toml"), folder.join("src")])
            .collect();
        let mut files = Vec::new();
        while let Some(path) = waiting.pop() {
            match path.read_dir() {
                Ok(entries) => waiting.extend(entries.flatten().map(|entry| entry.path())),
                Err(_) => files.push(path),
            }
        }
        files.sort();
        files
    }
}

/// Rust that runs this code, which may `.await`, to its end. Without tokio, nothing can keep it waiting.
pub fn blocking_on(code: &str, has_tokio: bool) -> String {
    if has_tokio {
        return format!(
            "tokio::runtime::Builder::new_current_thread().enable_all().start_paused(true)\
             .build().unwrap().block_on(async {{ {code} }})"
        );
    }
    format!(
        "({{ let mut future = std::pin::pin!(async {{ {code} }}); \
         let mut context = std::task::Context::from_waker(std::task::Waker::noop()); loop {{ \
         if let std::task::Poll::Ready(result) = std::future::Future::poll(future.as_mut(), &mut context) \
         {{ break result }} }} }})"
    )
}

/// The cases of an `async fn` run on tokio's paused clock, so that no `sleep` takes any time.
fn with_paused_clock(tokio: &mut Value) -> Option<()> {
    if tokio.is_str() {
        let mut table = Table::new();
        table.insert("version".to_string(), tokio.clone());
        *tokio = Value::Table(table);
    }
    let features = tokio.as_table_mut()?.entry("features");
    let features = features
        .or_insert(Value::Array(Vec::new()))
        .as_array_mut()?;
    let wanted = Value::from("test-util");
    if !features.contains(&wanted) {
        features.push(wanted);
    }
    Some(())
}

fn lines(entries: &Table) -> String {
    let lines = entries.iter().map(|(name, it)| pair(name, it) + "\n");
    lines.collect()
}

fn pair(key: &str, value: &Value) -> String {
    let is_bare = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    if key.chars().all(is_bare) {
        format!("{key} = {}", inline(value))
    } else {
        format!("{} = {}", inline(&Value::from(key)), inline(value))
    }
}

/// On one line. JSON spells all but a table as TOML does.
fn inline(value: &Value) -> String {
    match value {
        Value::Table(table) => {
            let pairs: Vec<_> = table.iter().map(|(key, it)| pair(key, it)).collect();
            format!("{{ {} }}", pairs.join(", "))
        }
        _ => serde_json::to_string(value).unwrap_or_default(),
    }
}
