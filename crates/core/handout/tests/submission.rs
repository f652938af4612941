use course::Week;
use handout::submission::{COVER_FILE, Cover, checks_of};
use std::io::Read;

fn cover(names: &[&str]) -> anyhow::Result<Cover> {
    let names: Vec<String> = names.iter().map(|name| name.to_string()).collect();
    Cover::new("week07", &names)
}

#[test]
fn an_archive_holds_its_cover_and_the_exact_bytes() {
    let cover = cover(&[" Zoë \"Z\" O'Neil ", "李雷", "李雷"]).unwrap();
    assert_eq!(cover.authors(), ["Zoë \"Z\" O'Neil", "李雷"]);
    let files = [(
        "src/todo01_step_cost.rs".to_owned(),
        &b"\xef\xbb\xbf// \xff\r\n"[..],
    )];
    let packed = cover.pack(&files).unwrap();
    assert_eq!(packed, cover.pack(&files).unwrap());

    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&packed[..]));
    let mut found = Vec::new();
    for entry in archive.entries().unwrap() {
        let (mut entry, mut bytes) = (entry.unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        found.push((String::from_utf8(entry.path_bytes().into()).unwrap(), bytes));
    }
    assert_eq!(found.len(), 2);
    assert_eq!(found[0].0, COVER_FILE);
    assert_eq!(Cover::parse(&found[0].1).unwrap(), cover);
    assert_eq!(found[1].0, "exercises/week07/src/todo01_step_cost.rs");
    assert_eq!(found[1].1, files[0].1);
}

#[test]
fn names_that_cannot_be_shown_are_refused() {
    let error = |names: &[&str]| cover(names).unwrap_err().to_string();
    assert!(error(&[]).contains("from 1 to 10"));
    assert!(error(&["a"; 11]).contains("from 1 to 10"));
    assert!(error(&["  "]).contains("empty"));
    assert!(error(&[&"x".repeat(101)]).contains("longer"));
    assert!(error(&["a\x1b[2Jb"]).contains("control character"));
}

#[test]
fn a_cover_of_another_version_or_shape_is_refused() {
    let error = |text: &str| Cover::parse(text.as_bytes()).unwrap_err().to_string();
    assert!(error(r#"{"format_version": 2}"#).contains("version 2"));
    assert!(error("[]").contains("no format_version"));
    assert!(error("{").contains("not JSON"));
    assert!(error(r#"{"format_version": 1, "week": "w", "authors": 3}"#).contains("list of names"));
}

const WEEK: [(&str, &str); 5] = [
    (
        "week.toml",
        "format_version = 2\ntitle = \"Doubling\"\n[[exercise]]\nid = \"todo01\"\nname = \"double\"\n\
         kind = \"todo\"\ncheckpoints = ['double(2)']\nhints = [\"Add.\"]\n",
    ),
    (
        "starter.txt",
        "format_version 1\n>>>> file README.md\nA lesson.\n>>>> file src/provided.rs\nconst TWO: u8 = 2;\n\
         >>>> file src/todo01_double.rs\n//! A contract.\nfn double() {}\n\
         >>>> file tests/todo01_double.rs\nfn a_test() {}\n",
    ),
    ("cases/todo01.calls.txt", "calls\n"),
    ("cases/todo01.txt", "double(3) => 6\n"),
    (
        "snapshots/todo01_checkpoints.snap",
        "---\nsource: here\n---\ndouble(2)\n  => 4\n",
    ),
];

/// The week above, with `old` replaced by `new` in every file, and with empty `strays`.
fn week_with(old: &str, new: &str, strays: &[&str]) -> (tempfile::TempDir, Week) {
    let course = tempfile::tempdir().unwrap();
    let folder = course.path().join("week07");
    for (path, text) in WEEK
        .into_iter()
        .chain(strays.iter().map(|path| (*path, "")))
    {
        std::fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        std::fs::write(folder.join(path), text.replace(old, new)).unwrap();
    }
    (course, Week::read(&folder).unwrap())
}

#[test]
fn the_checks_change_their_name_only_with_what_decides_a_verdict() {
    let checks = |old, new, strays: &[&str]| checks_of(&week_with(old, new, strays).1);
    let original = checks("\n", "\n", &[]);
    assert_eq!(original, "b04eeba721d1fdf9", "archives hold this name");
    for (old, new) in [
        ("\n", "\r\n"),
        ("A lesson", "The lesson"),
        ("A contract", "The contract"),
        ("Add.", "Multiply."),
        ("Doubling\"", "Twice\" # renamed"),
        ("source: here", "source: there"),
    ] {
        assert_eq!(checks(old, new, &[]), original, "{new}");
    }
    let strays = ["notes.txt", "cases/._todo01.txt", "snapshots/a.snap.new"];
    assert_eq!(checks("\n", "\n", &strays), original);
    for (old, new) in [
        ("=> 6", "=> 7"),
        ("=> 4", "=> 5"),
        ("u8 = 2", "u8 = 3"),
        ("a_test", "another_test"),
        ("hints", "forbids = ['pow']\nhints"),
    ] {
        assert_ne!(checks(old, new, &[]), original, "{new}");
    }
    assert_ne!(checks("\n", "\n", &["check/rules.rs"]), original);
    let (_course, checked) = week_with("\n", "\n", &[]);
    std::fs::write(checked.checks_folder.join("check.rs"), "pub fn double() {}").unwrap();
    assert_ne!(checks_of(&checked), original);
}

#[test]
fn a_cover_records_the_checks_and_an_older_one_has_none() {
    let (_course, week) = week_with("\n", "\n", &[]);
    let packed = cover(&["Ann"])
        .unwrap()
        .checked_by(&week)
        .pack(&[])
        .unwrap();
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&packed[..]));
    let mut entry = archive.entries().unwrap().next().unwrap().unwrap();
    let mut bytes = Vec::new();
    entry.read_to_end(&mut bytes).unwrap();
    let read = Cover::parse(&bytes).unwrap();
    assert_eq!(read.checks(), Some(&*checks_of(&week)));

    let older = br#"{"format_version": 1, "week": "week07", "authors": ["Ann"]}"#;
    assert_eq!(Cover::parse(older).unwrap().checks(), None);
}
