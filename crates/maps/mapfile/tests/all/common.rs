//! Reading a map from text, and expecting a map or a refusal.

use mapfile::{Map, Options};

#[track_caller]
pub fn read_with(text: &str, options: &Options) -> Map {
    mapfile::parse(text.as_bytes(), options).unwrap()
}

#[track_caller]
pub fn read(text: &str) -> Map {
    read_with(text, &Options::default())
}

#[track_caller]
pub fn refused_with(text: &str, options: &Options, expected: &str) {
    let error = mapfile::parse(text.as_bytes(), options).unwrap_err();
    assert!(error.to_string().contains(expected), "{text:?}: {error}");
}

#[track_caller]
pub fn refused(text: &str, expected: &str) {
    refused_with(text, &Options::default(), expected);
}

pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}
