//! `teacher new-week`: starts a week from a small one that already works.

use anyhow::{Result, ensure};
use backups::{Backups, Change};
use course::{Course, Week};
use terminal::Outcome;

/// A week's name is also a crate's, a web page's, and a folder's beside the shared ones.
const RESERVED: &str = "checks corpus kit target tests std core alloc test as async await box break \
    const continue crate do dyn else enum extern false final fn for gen if impl in let loop macro \
    match mod move mut pub ref return self static struct super trait true try type unsafe use \
    where while yield abstract become override priv typeof unsized virtual proc_macro maps \
    src index aux con nul prn";

/// week.toml comes last, so that no command sees half a week.
const TEMPLATE: [(&str, &str); 4] = [
    (
        "exercises/WEEK/README.md",
        include_str!("../template/README.md"),
    ),
    (
        "solutions/WEEK/src/warmup01_count_up.rs",
        include_str!("../template/warmup01_count_up.rs"),
    ),
    (
        "solutions/WEEK/src/todo01_double.rs",
        include_str!("../template/todo01_double.rs"),
    ),
    (
        "checks/WEEK/week.toml",
        include_str!("../template/week.toml"),
    ),
];

/// Whether a new week cannot have this name, though it is well formed.
pub fn is_taken(course: &Course, name: &str) -> bool {
    let has_folder = |parent: &&str| course.root().join(parent).join(name).exists();
    course.week(name).is_ok()
        || RESERVED.split(' ').any(|reserved| reserved == name)
        || ["checks", "exercises", "solutions", "crates"]
            .iter()
            .any(has_folder)
}

/// Whether a run was stopped after it had written the template, which nobody has edited since.
fn is_half_made(course: &Course, name: &str) -> bool {
    let path = |path: &str| course.root().join(path.replace("WEEK", name));
    let is_written = |&(file, text): &(&str, &str)| {
        course::read_text(&path(file))
            .is_ok_and(|found| found == course::normalise(text.as_bytes()))
    };
    !path("checks/WEEK/starter.txt").exists() && TEMPLATE.iter().all(is_written)
}

/// `reserved` are more names that the week may not have.
pub fn run(course: &Course, name: &str, reserved: &[String]) -> Result<Outcome> {
    let course = &crate::generate::settled(course)?;
    let name = match name.parse::<u32>() {
        Ok(number) => format!("week{number:02}"),
        Err(_) => name.to_owned(),
    };
    ensure!(
        Week::is_valid_name(&name) && name.len() <= 40,
        "{name:?} cannot be a week's name. Use up to 40 of a-z, 0-9 and _, starting with a letter, \
         such as week10."
    );
    ensure!(
        !reserved.contains(&name) && (!is_taken(course, &name) || is_half_made(course, &name)),
        "the name {name} is already in use. Choose another."
    );

    let files = TEMPLATE.map(|(path, text)| Change::write(path.replace("WEEK", &name), text));
    Backups::open(course.root())?.overwrite(&format!("new-week {name}"), &files)?;
    let course = Course::find_ungenerated(Some(course.root()))?;
    crate::generate::write(&course, course.week(&name)?)?;
    terminal::write_out(&format!(
        "Now make it yours, as docs/author/recipes.md shows:\n  \
         solutions/{name}/src/      the exercises, solved\n  \
         checks/{name}/week.toml    their checkpoints and hints\n  \
         exercises/{name}/README.md the lesson\n\
         Then run `teacher generate {name}` and `teacher verify {name}`.\n"
    ))?;
    Ok(Outcome::Done)
}
