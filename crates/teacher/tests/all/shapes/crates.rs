//! Weeks that use crates.

use super::week::{Lab, MANIFEST, marked};

const DEPENDENCIES: &str = "[dependencies]\nfastrand = '2'\n\
                            unit = { package = 'units', path = '../../crates/units' }";
const ANSWER: &str = "fastrand::Rng::with_seed(seed).u8(..) as u32 * unit::DOZEN";

#[test]
#[ignore = "slow"]
fn only_the_teachers_crates_are_built_and_only_once() {
    let roll = format!(
        "pub fn roll(seed: u64) -> u32 {{{}}}",
        marked(ANSWER, "todo!()")
    );
    let lab = Lab::new(DEPENDENCIES).with("todo01_roll", &roll, "");
    let package = "[package]\nname = 'units'\nedition = '2024'\n";
    lab.0.write("crates/units/Cargo.toml", package);
    lab.0
        .write("crates/units/src/lib.rs", "pub const DOZEN: u32 = 12;");
    let log = "use std::io::Write;\nfn main() { println!(\"cargo::rerun-if-changed=build.rs\"); \
               let log = std::fs::File::options().create(true).append(true).open(\"log\"); \
               write!(log.unwrap(), \"ran \").unwrap(); }";
    lab.0.write("crates/units/build.rs", log);
    let lab = lab
        .with_file(
            "teacher/hidden.toml",
            "[[exercise]]\nid = 'todo01'\ncheckpoints = ['roll(7)']",
        )
        .proved();
    assert!(
        lab.0
            .read("checks/lab/crates.lock")
            .contains("name = \"fastrand\"")
    );

    let students = "exercises/lab/Cargo.toml";
    lab.0.edit(
        students,
        "[dependencies]",
        "[dependencies]\nstrsim = '0.11'",
    );
    lab.0.write("exercises/lab/build.rs", log);
    lab.answer(
        "roll",
        &[("todo!()", "strsim::levenshtein(\"\", \"\") as u32")],
    )
    .expect(&[("roll", "failed", "`strsim`")]);
    lab.answer("roll", &[("todo!()", &ANSWER.replace("unit::DOZEN", "12"))])
        .expect_mark(1);
    assert_eq!(lab.0.read("crates/units/log"), "ran ");
    assert!(!lab.0.path("exercises/lab/log").exists());

    lab.answer("roll", &[("todo!()", ANSWER)])
        .expect(&[("roll", "passed", "")]);
    lab.0
        .write("crates/units/src/lib.rs", "pub const DOZEN: u32 = 13;");
    lab.expect(&[("roll", "failed", "")]);

    lab.0.edit(MANIFEST, "crates/units", "crates/absent");
    lab.generate()
        .expect_code(2)
        .expect_text("[dependencies] in checks/lab/week.toml");
}
