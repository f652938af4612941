//! The sandbox, tried only against files and a loopback listener that each test makes.

#![allow(unsafe_code, reason = "it filters system calls between fork and exec")]

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::os::unix::process::CommandExt;
use std::process::Command;
use testkit::school::*;
use testkit::{Run, with_code};

/// Makes the command meet a kernel that has no Landlock.
pub fn without_landlock(command: &mut Command) -> &mut Command {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter = SeccompFilter::new(
        calls,
        SeccompAction::Allow,
        missing,
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    // SAFETY: applying a filter only makes system calls.
    unsafe {
        command.pre_exec(move || {
            seccompiler::apply_filter(&filter).map_err(|_| std::io::Error::last_os_error())
        })
    }
}

/// Code that panics with the names of the attempts that worked.
fn attempting(attempts: &[(&str, String)]) -> String {
    let each = attempts
        .iter()
        .map(|(name, test)| format!("if {test} {{ worked.push({name:?}); }}\n"));
    let each: String = each.collect();
    format!(
        "use std::fs; let mut worked: Vec<&str> = vec![];\n{each} panic!(\"worked: [{{}}]\", worked.join(\" \"));"
    )
}

const FORK: &str = r#"{
    unsafe extern "C" { safe fn fork() -> i32; safe fn _exit(code: i32) -> !; }
    match fork() { 0 => _exit(0), child => child > 0 }
}"#;

#[test]
#[ignore = "slow"]
fn the_program_reaches_nothing_but_its_scratch_folder() {
    let school = School::real();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let path = |path: &str| format!("{:?}", school.course.path(path));
    school.course.write("in/other/notes.txt", "theirs");
    school.course.write("teacher.txt", "private");
    let teachers = path("teacher.txt");
    let attempts = [
        (
            "scratch",
            r#"fs::write("mine", "1").is_ok() && fs::read("mine").is_ok()"#.to_owned(),
        ),
        (
            "thread",
            "std::thread::spawn(|| ()).join().is_ok()".to_owned(),
        ),
        (
            "solution",
            format!(
                "fs::read({}).is_ok()",
                path("solutions/week07/src/todo04_search.rs")
            ),
        ),
        (
            "submission",
            format!("fs::read({}).is_ok()", path("in/other/notes.txt")),
        ),
        (
            "builds",
            format!("fs::read_dir({}).is_ok()", path("target/search-lab")),
        ),
        ("marks", format!("fs::read_dir({}).is_ok()", path("out"))),
        (
            "create",
            format!("fs::write({}, \"\").is_ok()", path("planted")),
        ),
        (
            "append",
            format!("fs::File::options().append(true).open({teachers}).is_ok()"),
        ),
        (
            "chmod",
            format!(
                "fs::metadata({teachers}).and_then(|it| fs::set_permissions({teachers}, it.permissions())).is_ok()"
            ),
        ),
        (
            "link",
            format!(
                "{{ let _ = fs::hard_link({teachers}, \"link\"); fs::read(\"link\").is_ok() }}"
            ),
        ),
        (
            "connect",
            format!("std::net::TcpStream::connect({address:?}).is_ok()"),
        ),
        ("fork", FORK.to_owned()),
        (
            "variable",
            r#"option_env!("TEACHERS_TOKEN").is_some()"#.to_owned(),
        ),
    ];
    school.course.write_all(
        "in/curious",
        &with_code(&school.right, "todo10", &attempting(&attempts)),
    );
    let worked = |options: &[&str]| {
        Run::of(
            school
                .command("in", options)
                .env("TEACHERS_TOKEN", "secret"),
        )
        .expect_code(0);
        let report = school.report("curious").to_string();
        report
            .split_once("worked: [")
            .expect(&report)
            .1
            .split_once(']')
            .unwrap()
            .0
            .to_owned()
    };

    assert_eq!(worked(&[]), "scratch thread");
    assert!(!school.course.path("planted").exists());
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
    // Unconfined, they work: so it was the sandbox that stopped them. No code sees our variables.
    let names = attempts.map(|(name, _)| name).join(" ");
    assert_eq!(worked(&["--no-sandbox"]) + " variable", names);
}

#[test]
#[ignore = "slow"]
fn the_compiler_reads_nothing_private() {
    let school = School::real();
    let mut files = school.right.clone();
    let solution = school
        .course
        .path("solutions/week07/src/todo09_route_via.rs");
    let answer = files.get_mut("todo09_route_via.rs").unwrap();
    *answer += &format!("\nconst _: &str = include_str!({solution:?});");
    school.course.write_all("in/borrower", &files);
    school.run("in", &[]).expect_code(0);
    school.expect(&[("borrower", FULL - 1, "sandbox: todo09 does not pass")]);
    assert!(
        school
            .course
            .read("out/reports/borrower.txt")
            .contains("Permission denied")
    );
    school.run("in", &["--no-sandbox"]).expect_code(0);
    school.expect(&[("borrower", FULL, "")]);
}

#[test]
#[ignore = "slow"]
fn code_that_exhausts_the_compiler_costs_only_its_author() {
    let school = School::real();
    let bomb = "static HUGE: [u8; 3 << 30] = [1; 3 << 30]; std::hint::black_box(&HUGE);";
    school
        .course
        .write_all("in/bomb", &with_code(&school.right, "todo10", bomb));
    school.course.write_all("in/right", &school.right);
    school.run("in", &[]).expect_code(0);
    assert!(
        school
            .course
            .read("out/reports/bomb.txt")
            .contains("memory")
    );
    assert_eq!(school.grades()[1]["score"], FULL.to_string());
}

#[test]
#[ignore = "slow"]
fn without_a_sandbox_nothing_runs_unless_the_teacher_says_so() {
    let school = School::real();
    school.course.write_all("in/a", &school.right);
    let run = |options: &[&str]| Run::of(without_landlock(&mut school.command("in", options)));
    run(&[])
        .expect_code(2)
        .expect_text("needs Landlock")
        .expect_text("--no-sandbox");
    assert!(!school.course.path("out").exists());
    run(&["--no-sandbox"]).expect_code(0);
    school.expect(&[("a", FULL, "")]);
}
