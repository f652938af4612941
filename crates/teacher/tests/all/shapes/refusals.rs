//! Where the sandbox refuses something, the report says what. Each attempt stays inside the test's
//! own folder and process.

use super::week::{Lab, marked};

const THREADS: &str = "for _ in 0..5000 { std::thread::spawn(|| loop { std::thread::park() }); }
                       std::thread::sleep(std::time::Duration::from_millis(1500));";

#[test]
fn a_failure_names_what_was_refused_and_no_other_does() {
    let one = format!("pub fn one() -> u32 {{{}}}", marked("1", "todo!()"));
    let lab = Lab::new("").with("todo01_one", &one, "cases = false\ncheckpoints = ['one()']");
    lab.generate().expect_code(0);
    lab.0.write("outside.txt", "text");
    let outside = format!("{:?}", lab.0.path("outside.txt"));
    let attempts = [
        (
            "std::net::TcpListener::bind(\"127.0.0.1:0\").unwrap();".to_string(),
            "opening a network socket",
        ),
        (
            "std::process::Command::new(\"/bin/true\").status().unwrap();".to_string(),
            "starting another process",
        ),
        (
            format!("std::fs::read({outside}).unwrap();"),
            "reading a file outside the scratch folder",
        ),
        (
            format!("if std::fs::write({outside}, \"\").is_err() {{ return 0; }}"),
            "changing a file outside the scratch folder",
        ),
        (
            format!("include_str!({outside});"),
            "including a file from outside the week",
        ),
        (
            "std::fs::write(\"large\", vec![0; 17 << 20]).unwrap();".to_string(),
            "a file of over 16 MiB",
        ),
        (
            "let _all: Vec<_> = (0..2000).map(|_| std::fs::File::create(\"a\").unwrap()).collect();"
                .to_string(),
            "more than 1024 open files",
        ),
        (THREADS.to_string(), "more than 4096 threads at once"),
        (
            "std::thread::spawn(std::thread::available_parallelism).join().unwrap().unwrap();
             if true { return 2; }"
                .to_string(),
            "",
        ),
    ];
    for (index, (code, _)) in attempts.iter().enumerate() {
        lab.answer("one", &[("todo!()", &format!("{code} 1"))]);
        let handed_in = lab.0.path(&format!("in/s{index}/exercises"));
        testkit::copy_folder(&lab.0.path("exercises"), &handed_in);
    }
    let class = ["class", "lab", "in", "--out", "out"];
    lab.0.teacher(&class).expect_code(0);
    for (index, (code, refused)) in attempts.iter().enumerate() {
        let report = lab.0.read(&format!("out/reports/s{index}.txt"));
        let words = report.split_whitespace().collect::<Vec<_>>().join(" ");
        let said = words.split_once("sandbox, which does not allow ");
        let said = said.and_then(|(_, rest)| rest.split('.').next());
        assert_eq!(said.unwrap_or_default(), *refused, "{code}\n{report}");
    }
    assert_eq!(lab.0.read("outside.txt"), "text");
}
