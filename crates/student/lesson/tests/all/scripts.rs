//! Lessons in other scripts than Latin.

use crate::drawing::{article, written};

#[test]
fn a_block_runs_as_its_words_do() {
    let html = article(&written(
        "This lesson has more English words than it has others, by a long way.\n\n\
         BFS هي خوارزمية بحث\n\n`let x = a + b` שלום\n\nThe word سلام means peace.\n\n- واحد\n- 2",
    ));
    for expected in [
        "<p dir=\"rtl\">BFS",
        "<p dir=\"rtl\"><code>",
        "<p>The word",
        "<ul dir=\"rtl\">\n<li><p>واحد</p>\n</li>\n<li><p>2",
    ] {
        assert!(html.contains(expected), "{expected} in {html}");
    }
}

#[test]
fn a_link_reaches_a_heading_in_any_script() {
    for (heading, link, id) in [
        ("खोज क्या है?", "खोज-क्या-है", "खोज-क्या-है"),
        ("தமிழ் ค้นหา", "தமிழ்-ค้นหา", "தமிழ்-ค้นหา"),
        ("Été", "%C3%89t%C3%A9", "été"),
    ] {
        let html = article(&written(&format!("## {heading}\n[go](#{link})")));
        assert!(html.contains(&format!("<h2 id=\"{id}\">")), "{html}");
        assert!(html.contains(&format!("href=\"#{id}\"")), "{html}");
    }
}
