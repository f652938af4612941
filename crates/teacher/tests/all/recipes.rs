//! Follows docs/author/recipes.md to the letter. Other tests take their examples from it too.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use testkit::{Run, TempCourse, repository};

pub const PAGE: &str = "docs/author/recipes.md";

/// A code block of the manual.
struct Block {
    /// The nearest heading above it.
    heading: String,
    /// The paragraph before it, without backticks.
    lead: String,
    language: String,
    code: String,
}

fn blocks_of(page: &str) -> Vec<Block> {
    let text = course::read_text(&repository().join(page)).unwrap();
    let mut blocks = Vec::new();
    let [mut heading, mut lead, mut language, mut words] = [const { String::new() }; 4];
    for event in Parser::new(&text) {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::Paragraph) => words.clear(),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                language = name.to_string();
                words.clear();
            }
            Event::Text(text) | Event::Code(text) => words += &text,
            Event::End(TagEnd::Heading(_)) => heading = words.clone(),
            Event::End(TagEnd::Paragraph) => lead = words.clone(),
            Event::End(TagEnd::CodeBlock) => blocks.push(Block {
                heading: heading.clone(),
                lead: lead.clone(),
                language: language.clone(),
                code: words.clone(),
            }),
            _ => {}
        }
    }
    blocks
}

/// The code of a page's first block in `language` under `heading`.
pub fn code(page: &str, heading: &str, language: &str) -> String {
    let mut blocks = blocks_of(page).into_iter();
    let block = blocks.find(|block| block.heading == heading && block.language == language);
    block.expect(heading).code
}

impl Block {
    /// Writes the file that the paragraph before it names, or adds to that file.
    fn copy_into(&self, course: &TempCourse, rename: impl Fn(&str) -> String) {
        let (lead, code) = (rename(&self.lead), rename(&self.code));
        let path_after = |verb| lead.strip_prefix(verb)?.strip_suffix(':');
        if let Some(path) = path_after("Write ") {
            course.write(path, code);
        } else if let Some(path) = path_after("Add to ") {
            course.write(path, format!("{}\n{code}", course.read(path)));
        } else {
            let is_no_file = ["sh", "text"].contains(&self.language.as_str());
            assert!(is_no_file, "no file is named for this block: {code}");
        }
    }
}

/// Copies the files under these headings, with `week` in place of the page's first week.
pub fn copy(course: &TempCourse, week: &str, headings: &[&str]) {
    let blocks = blocks_of(PAGE);
    for heading in headings {
        let chosen = Vec::from_iter(blocks.iter().filter(|block| block.heading == *heading));
        assert!(!chosen.is_empty(), "{heading}");
        for block in chosen {
            block.copy_into(course, |text| text.replace("week01", week));
        }
    }
}

/// Whether each exercise of every week passes, by its file.
fn passes_by_file(run: &Run) -> Vec<(String, bool)> {
    let report = run.json();
    let weeks = report["weeks"].as_array().unwrap();
    let exercises = weeks
        .iter()
        .flat_map(|week| week["exercises"].as_array().unwrap());
    exercises
        .map(|exercise| (exercise["file"].to_string(), exercise["status"] == "passed"))
        .collect()
}

#[test]
#[ignore = "slow"]
fn every_recipe_is_sound_and_its_stub_fails_and_its_solution_passes() {
    let (course, home) = (
        TempCourse::new_course("Rust 101"),
        tempfile::tempdir().unwrap(),
    );
    let handout = home.path().join("for-students");
    let blocks = blocks_of(PAGE);
    for block in &blocks {
        block.copy_into(&course, str::to_owned);
        if block.language != "sh" {
            continue;
        }
        // The course is made already, and every command runs in it.
        let is_done =
            |line: &str| line.starts_with("teacher new-course ") || line.starts_with("cd ");
        for line in block.code.lines().filter(|line| !is_done(line)) {
            let words = line.strip_prefix("teacher ").expect(line).split(' ');
            let args = words.map(|word| match word {
                "../for-students" => handout.to_str().unwrap(),
                _ => word,
            });
            course.teacher(&Vec::from_iter(args)).expect_code(0);
        }
    }
    assert!(handout.join("exercises/week01").is_dir());

    let entries = blocks
        .iter()
        .filter(|block| block.code.contains("[[exercise]]"));
    let expected = entries.count() + ["warmup01", "todo01"].len();
    let stubs = passes_by_file(&course.grader(&["check", "--format", "json"]));
    let solutions = passes_by_file(&course.grader(&["check", "--solutions", "--format", "json"]));
    assert_eq!((stubs.len(), solutions.len()), (expected, expected));
    assert!(stubs.iter().all(|(_, passes)| !passes), "{stubs:?}");
    assert!(solutions.iter().all(|(_, passes)| *passes), "{solutions:?}");
}
