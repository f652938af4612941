//! A picture is shown, or the teacher is told why it is not.

use crate::drawing::{article, written};
use lesson::Pictures;
use testkit::TempCourse;

const GIF: &str = "GIF89a";

fn faults(copy: &TempCourse) -> Vec<String> {
    let course = copy.open();
    Pictures::of(&course, &course.weeks()[0]).unwrap().faults
}

#[test]
fn a_picture_is_found_however_its_address_is_spelled() {
    for address in [
        "my%20pictures/%C3%A9.gif",
        "<my pictures/é.gif>",
        "./my%20pictures/é.gif?raw=true",
        "data:image/gif;base64,R0lGODlh",
    ] {
        let copy = written(&format!("![a dot]({address})"));
        copy.write("exercises/week05/my pictures/é.gif", GIF);
        let expected = r#"<img alt="a dot" src="data:image/gif;base64,R0lGODlh">"#;
        assert!(article(&copy).contains(expected), "{address}");
        assert_eq!(faults(&copy), [""; 0]);
    }
}

#[test]
fn a_picture_that_cannot_be_shown_has_its_cause_and_leaves_its_words() {
    let copy = written("");
    copy.write("exercises/dot.gif", GIF);
    copy.write("exercises/week05/.hidden/dot.gif", GIF);
    copy.write("exercises/week05/pointer.png", "version git-lfs");
    copy.write("exercises/week05/bare.svg", "<svg></svg>");
    copy.write("exercises/week05/huge.gif", GIF.repeat(1 << 20));
    for (address, cause) in [
        ("gone.png", "there is no file exercises/week05/gone.png"),
        ("../dot.gif", "not a path inside exercises/week05/"),
        ("%2E%2E/dot.gif", "not a path inside"),
        ("https://example.com/dot.png", "pages fetch nothing"),
        (".hidden/dot.gif", "not handed out"),
        ("src/lib.rs", "not named as a PNG"),
        ("pointer.png", "holds no PNG"),
        ("bare.svg", "xmlns"),
        ("huge.gif", "limit of 4 MB"),
    ] {
        copy.write("exercises/week05/README.md", format!("![a dot]({address})"));
        let faults = faults(&copy);
        assert!(faults.len() == 1 && faults[0].contains(cause), "{faults:?}");
        assert!(article(&copy).contains("<p>[picture: a dot]</p>"));
    }
}

#[test]
fn a_contract_may_show_a_picture() {
    let copy = written("<!-- exercise: todo01 -->");
    let starter = copy.read("checks/week05/starter.txt");
    let with_picture = starter.replace("Returns:", "Returns: ![a dot](dot.gif)");
    copy.write("checks/week05/starter.txt", with_picture);
    assert_eq!(faults(&copy).len(), 1);
    copy.write("exercises/week05/dot.gif", GIF);
    assert!(article(&copy).contains("<img alt=\"a dot\""));
}
