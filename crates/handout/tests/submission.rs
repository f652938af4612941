use handout::submission::{COVER_FILE, Cover};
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
