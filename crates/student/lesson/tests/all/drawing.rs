//! How Markdown is drawn, whatever it holds.

use lesson::Lesson;
use testkit::TempCourse;

const README: &str = "exercises/week05/README.md";

pub fn terminal(copy: &TempCourse, width: usize) -> Vec<String> {
    let course = copy.open();
    let lesson = Lesson::read(&course, &course.weeks()[0]).unwrap();
    lesson
        .lines(width, false, "grader")
        .iter()
        .map(|line| line.text())
        .collect()
}

/// The part of the week's page that comes from its lesson.
pub fn article(copy: &TempCourse) -> String {
    let course = copy.open();
    let lessons: Vec<_> = course
        .weeks()
        .iter()
        .map(|week| Lesson::read(&course, week).unwrap())
        .collect();
    let page = lesson::pages(&course, &lessons, course.weeks())
        .unwrap()
        .remove(1)
        .html;
    page[page.find("<main").unwrap()..page.rfind("</main>").unwrap()].to_string()
}

pub fn written(markdown: &str) -> TempCourse {
    let copy = TempCourse::fresh(&["week05", "week07"]);
    copy.write(README, markdown);
    copy
}

#[track_caller]
fn check(markdown: &str, width: usize, expected: &[&str]) {
    assert_eq!(terminal(&written(markdown), width), expected);
}

#[test]
fn prose_is_reflowed_under_its_marks() {
    check(
        "# Title\n\n9. one `two`\n   three four five\n10. a Vec<Cell>\n\n> see\n> [this](https://example.com)\n\n<!-- a note -->",
        26,
        &[
            "Title",
            "═════",
            "",
            " 9. one `two` three four",
            "    five",
            "10. a Vec<Cell>",
            "",
            "┃ see this",
            "┃ (https://example.com)",
        ],
    );
}

#[test]
fn a_table_wraps_and_then_turns_into_records() {
    let table = "| n | what it does | then |\n| --: | --- | --- |\n| 10 | takes the oldest cell | spreads in rings |";
    check(
        table,
        30,
        &[
            " n  what it does  then",
            "──  ────────────  ────────────",
            "10  takes the     spreads in",
            "    oldest cell   rings",
        ],
    );
    check(
        table,
        24,
        &[
            "• n: 10",
            "  what it does: takes",
            "  the oldest cell",
            "  then: spreads in rings",
        ],
    );
}

#[test]
fn chinese_and_emoji_take_two_columns() {
    check("广度优先搜索很有趣", 12, &["广度优先搜索", "很有趣"]);
    let table = "| 名字 | n |\n| - | - |\n| 🐭 | 1 |";
    check(table, 20, &["名字  n", "────  ─", "🐭    1"]);
}

#[test]
fn wide_pictures_are_stacked_and_long_code_is_folded() {
    check(
        "```text\n#########     S........\n#.......#     .........\n#########     ........G\n```",
        20,
        &[
            "  #########",
            "  #.......#",
            "  #########",
            "",
            "  S........",
            "  .........",
            "  ........G",
        ],
    );
    check(
        "```rust\nlet answer = first + second;\n```",
        20,
        &["  let answer =", "  ↪ first + second;"],
    );
}

#[test]
fn every_lesson_fits_and_loses_no_letter_when_narrow() {
    let copy = TempCourse::fresh(&["week05", "week06", "week07", "week08", "week09"]);
    let course = copy.open();
    for week in course.weeks() {
        let lesson = Lesson::read(&course, week).unwrap();
        let letters = |width: usize| {
            let lines = lesson.lines(width, true, "grader");
            assert!(
                lines.iter().all(|line| line.width() <= width),
                "{} at {width}",
                week.name
            );
            let text: String = lines.iter().map(|line| line.text()).collect();
            assert!(!text.contains("<!--") && !text.contains("```") && !text.contains("**"));
            let text = text.replace(&format!("│ exercises/{}/src/", week.name), "");
            text.chars().filter(|c| c.is_alphanumeric()).count()
        };
        // A narrow card drops its file's folder, and records repeat their table's header.
        assert!(
            letters(40).min(letters(20)) >= letters(100),
            "{}",
            week.name
        );
    }
}

#[test]
fn links_lead_to_pages_or_to_nothing() {
    let html = article(&written(
        "[next](../week07/README.md#the-plan) [file](src/lib.rs) [bad](javascript:alert(1)) [web](https://example.com/?a&b)",
    ));
    let expected = r#"<a href="week07.html#the-plan">next</a> file bad <a href="https://example.com/?a&amp;b">web</a>"#;
    assert!(html.contains(expected), "{html}");
}

#[test]
fn headings_that_repeat_get_ids_of_their_own() {
    let html = article(&written("## Try it!\n## Try it\n## Main"));
    for id in ["try-it", "try-it-1", "main-1"] {
        assert!(html.contains(&format!("<h2 id=\"{id}\">")), "{html}");
    }
}

#[test]
fn any_markdown_fits_and_stays_text() {
    #[rustfmt::skip]
    const PIECES: &[&str] = &[
        "\n", "\n", "\n\n", "\r", " ", "    ", "\t", "# ", "> ", "- ", "999999999. ", "*", "**", "`", "\n```rust\n",
        "\n```text\n", "\n```\n", "|", "\n|a|Minutes|\n|-|-:|\n", "|7|", "[", "![", "](x)", "\\\n", "---", "<script>",
        "<!--", "-->", "\n<!-- exercise: todo04 -->\n", "\n<!-- figure: bfs -->\n", "&#27;", "\x1b[2J", "\0", "é", "'",
        "\"", "r#", "/*", "$", "$$", "\n$$\n", "\\(", "\\)", "\\[", "\\]",
        "word", "averyveryveryveryveryverylongword",
    ];
    let copy = written("");
    let course = copy.open();
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..300 {
        let markdown: String = (0..rng.usize(..40))
            .map(|_| PIECES[rng.usize(..PIECES.len())])
            .collect();
        copy.write(README, &markdown);
        let lesson = Lesson::read(&course, &course.weeks()[0]).unwrap();
        let width = rng.usize(20..60);
        for line in lesson.lines(width, rng.bool(), "grader") {
            assert!(
                line.width() <= width && !line.text().contains(char::is_control),
                "{markdown:?}"
            );
        }
    }
    for _ in 0..30 {
        let markdown: String = (0..200)
            .map(|_| PIECES[rng.usize(..PIECES.len())])
            .collect();
        copy.write(README, &markdown);
        let html = article(&copy);
        assert!(
            !html.contains("<script") && !html.contains("<!--") && !html.contains('\x1b'),
            "{markdown:?}"
        );
    }
}
