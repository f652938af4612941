//! The arguments that several commands take.

use clap::{Arg, ArgMatches, value_parser};
use std::path::{Path, PathBuf};

const WEEK: &str = "week";
pub const EXERCISE: &str = "exercise";
pub const LAST_EDITED: &str = "the one you edited last";

/// `otherwise` says what is meant if it is left out.
pub fn week(otherwise: &str) -> Arg {
    required_week()
        .required(false)
        .help(format!("The week's name or number [default: {otherwise}]"))
}

pub fn required_week() -> Arg {
    let week = Arg::new(WEEK).value_name("WEEK").required(true);
    week.help("The week's name or number")
}

pub fn exercise(help: &'static str) -> Arg {
    Arg::new(EXERCISE).value_name("EXERCISE").help(help)
}

/// `value_name` is what the help calls it.
pub fn path(name: &'static str, value_name: &'static str) -> Arg {
    let path = Arg::new(name).value_name(value_name);
    path.value_parser(value_parser!(PathBuf))
}

pub fn week_in(args: &ArgMatches) -> Option<&str> {
    args.get_one(WEEK).map(String::as_str)
}

pub fn exercise_in(args: &ArgMatches) -> Option<&str> {
    args.get_one(EXERCISE).map(String::as_str)
}

pub fn path_in<'a>(args: &'a ArgMatches, name: &str) -> Option<&'a Path> {
    args.get_one(name).map(PathBuf::as_path)
}
