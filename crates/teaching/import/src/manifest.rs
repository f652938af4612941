//! Takes from a source's Cargo.toml only what is plain data. cargo is never run on it.

use crate::source::Source;
use crate::spelling::quoted;
use anyhow::{Result, anyhow, bail};
use course::lex;
use std::collections::BTreeMap;
use std::path::Path;
use toml::{Table, Value};

#[derive(Default)]
pub struct Manifest(Table);

impl Manifest {
    /// An empty one if the file is missing.
    pub fn read(source: &Source, path: &Path) -> Result<Manifest> {
        Ok(Manifest(parse_toml(source, path)?.unwrap_or_default()))
    }

    pub fn text(&self, table: &str, key: &str) -> Option<&str> {
        self.0.get(table)?.get(key)?.as_str()
    }

    /// The nearest that a week can have.
    pub fn edition(&self) -> &'static str {
        let is_there = |key| self.0.get("package").map(|it| it.get(key).is_some());
        match self.text("package", "edition") {
            Some("2015" | "2018") => "2018",
            Some("2021") => "2021",
            None if is_there("edition") == Some(false) => "2018",
            _ => "2024",
        }
    }

    pub fn credit(&self) -> Vec<(&'static str, String)> {
        let shared = self.0.get("workspace").and_then(|it| it.get("package"));
        let fact = |key: &str| {
            let packages = [shared, self.0.get("package")].into_iter().flatten();
            let values = packages.filter_map(|it| it.get(key));
            let values =
                values.flat_map(|it| it.as_array().map_or(std::slice::from_ref(it), |all| all));
            values
                .filter_map(Value::as_str)
                .collect::<Vec<_>>()
                .join(", ")
        };
        vec![
            ("The project's authors", fact("authors")),
            ("Repository", fact("repository")),
            ("Licence", fact("license")),
        ]
    }

    /// The name and the `path` of each dependency that has one, and a manifest with the others.
    pub fn split_off_paths(&self) -> (Vec<(String, String)>, Manifest) {
        let (mut local, mut others) = (Vec::new(), self.0.clone());
        for key in ["dependencies", "dev-dependencies"] {
            let Some(table) = others.get_mut(key).and_then(Value::as_table_mut) else {
                continue;
            };
            table.retain(|name, dependency| {
                let path = dependency.get("path").and_then(Value::as_str);
                local.extend(path.map(|path| (name.to_string(), path.to_string())));
                path.is_none()
            });
        }
        (local, Manifest(others))
    }

    pub fn runs_while_building(&self) -> bool {
        let has = |table: &str, key: &str| {
            self.0
                .get(table)
                .and_then(|table| table.get(key))
                .is_some_and(|value| value.as_bool() != Some(false))
        };
        has("package", "build") || has("lib", "proc-macro") || has("lib", "proc_macro")
    }

    /// Each crate as week.toml spells it. One that cannot be taken is an error if `code` names it.
    pub fn dependencies(&self, code: &str) -> Result<BTreeMap<String, String>> {
        let tables = ["dev-dependencies", "dependencies"].map(|key| self.0.get(key)?.as_table());
        let mut dependencies = BTreeMap::new();
        for (name, value) in tables.into_iter().flatten().flatten() {
            match spelled(value) {
                Ok(spelled) => drop(dependencies.insert(name.clone(), spelled)),
                Err(reason) if names_crate(code, name) => {
                    bail!("its dependency {name} {reason}, and only crates.io's are taken")
                }
                Err(_) => {}
            }
        }
        Ok(dependencies)
    }
}

pub fn parse_toml<T: serde::de::DeserializeOwned>(
    source: &Source,
    path: &Path,
) -> Result<Option<T>> {
    let parse = |text: String| {
        toml::from_str(&text).map_err(|error| {
            let before = text.bytes().take(error.span().map_or(0, |it| it.start));
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            anyhow!("{}:{line}: {}", source.shown(path), error.message())
        })
    };
    source.read(path)?.map(parse).transpose()
}

pub fn names_crate(code: &str, name: &str) -> bool {
    !lex::find_all(code, &[&name.replace('-', "_")]).is_empty()
}

/// The crates that the course's workspace has or uses.
pub fn locked_crates(root: &Path) -> impl Iterator<Item = String> {
    let mut lock: Table = course::read_toml(&root.join("Cargo.lock")).unwrap_or_default();
    let packages = lock
        .remove("package")
        .and_then(|it| it.try_into::<Vec<Table>>().ok());
    let packages = packages.into_iter().flatten();
    packages.filter_map(|it| Some(it.get("name")?.as_str()?.replace('-', "_")))
}

fn spelled(dependency: &Value) -> Result<String> {
    let table = match dependency {
        Value::String(version) => return Ok(quoted(version)),
        Value::Table(table) => table,
        _ => bail!("has no version"),
    };
    let mut pairs = Vec::new();
    for (key, value) in table {
        let key = key.replace('_', "-");
        let value = match (key.as_str(), value) {
            ("version" | "package", Value::String(text)) => quoted(text),
            ("default-features", Value::Boolean(it)) => it.to_string(),
            ("features", Value::Array(features)) => {
                let features = features.iter().filter_map(Value::as_str).map(quoted);
                format!("[{}]", features.collect::<Vec<_>>().join(", "))
            }
            ("optional", _) => continue,
            _ => bail!("is given by `{key}`"),
        };
        pairs.push(format!("{key} = {value}"));
    }
    Ok(format!("{{ {} }}", pairs.join(", ")))
}
