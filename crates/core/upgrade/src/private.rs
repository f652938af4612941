//! Migrates the files of a week that students never receive.

use crate::edits::{self, Edit};
use anyhow::{Result, ensure};
use course::normalise;
use handout::Files;
use toml::de::DeTable;

pub fn old_corpus(week: &str) -> String {
    format!("solutions/corpus/{week}.toml")
}

/// The old corpus, today's, and the hidden checkpoints.
pub fn paths(week: &str) -> [String; 3] {
    let private = |name: &str| format!("solutions/{week}/{}/{name}", course::TEACHERS_FOLDER);
    [
        old_corpus(week),
        private("corpus.toml"),
        private("hidden.toml"),
    ]
}

pub fn migrate(week: &str, files: &mut Files) -> Result<()> {
    let [old, corpus, hidden] = paths(week);
    if let Some(bytes) = files.remove(&old) {
        ensure!(
            !files.contains_key(&corpus),
            "{week} has two corpora. Nothing was changed. Move the entries of {old} into {corpus}, \
             delete the first, and run this again."
        );
        files.insert(corpus.clone(), bytes);
    }
    for path in [corpus, hidden] {
        if let Some(bytes) = files.get(&path)
            && let Some(text) = edits::apply(&path, &normalise(bytes), to_format_2)?
        {
            files.insert(path, text.into());
        }
    }
    Ok(())
}

/// An `[[exercise]]` of hidden.toml could spell its `id` as `name`.
fn to_format_2(text: &str, file: &DeTable) -> Vec<Edit> {
    let exercises = edits::exercises(file).into_iter();
    let names = exercises.filter_map(|exercise| exercise.get_key_value("name"));
    let renamed = names.map(|(key, _)| (key.span(), "id".to_owned()));
    renamed.chain(edits::raise_version(text, file)).collect()
}
