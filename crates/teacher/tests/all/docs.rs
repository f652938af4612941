//! The manual's links, and the pages that the programs name.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::path::Path;
use testkit::{TempCourse, repository};

/// Where a page leads, and where a link into it may land.
#[derive(Default)]
struct Page {
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn read(path: &Path) -> Page {
        let text = course::read_text(path).unwrap();
        let (mut page, mut words) = (Page::default(), String::new());
        for event in Parser::new_ext(&text, Options::ENABLE_TABLES) {
            match event {
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string());
                }
                Event::Start(Tag::Heading { .. }) => words.clear(),
                Event::Text(text) | Event::Code(text) => words += &text,
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor_of(&words)),
                _ => {}
            }
        }
        page
    }
}

/// As GitHub makes it.
fn anchor_of(heading: &str) -> String {
    let mut anchor = heading.to_lowercase().replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    anchor
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = match file {
        "" => page.to_owned(),
        _ => page.with_file_name(file),
    };
    target.exists() && (anchor.is_empty() || Page::read(&target).anchors.contains(&anchor.into()))
}

/// Follows each relative link of the pages in `root` itself, and in its docs/.
#[track_caller]
pub fn assert_links_resolve(root: &Path) {
    let mut pages = handout::files_below(root);
    pages
        .retain(|path| path.ends_with(".md") && (path.starts_with("docs/") || !path.contains('/')));
    assert!(pages.len() > 1, "{pages:?}");
    let mut dead = Vec::new();
    for path in pages {
        let page = root.join(&path);
        for link in Page::read(&page).links {
            if !link.contains("://") && !resolves(&page, &link) {
                dead.push(format!("{path}: {link}"));
            }
        }
    }
    assert!(dead.is_empty(), "dead links: {dead:#?}");
}

#[test]
fn every_link_and_anchor_resolves() {
    assert_links_resolve(repository());
}

#[test]
fn a_new_course_has_no_dead_link() {
    assert_links_resolve(TempCourse::new_course("Rust 101").root());
}

#[test]
fn the_readme_lists_every_page() {
    let links = Page::read(&repository().join("README.md")).links;
    for page in handout::files_below(&repository().join("docs")) {
        assert!(links.contains(&format!("docs/{page}")), "{page}");
    }
}

#[test]
fn every_page_that_a_message_or_a_comment_names_exists() {
    let mut missing = Vec::new();
    for path in handout::files_below(repository()) {
        if !(path.ends_with(".rs") || path.ends_with(".toml")) || path.contains("/tests/") {
            continue;
        }
        let text = course::read_text(&repository().join(&path)).unwrap();
        // A path in quotes of its own is data, such as where an earlier release had a page.
        for (start, _) in text.match_indices(" docs/") {
            let word = text[start..].split_whitespace().next().unwrap();
            if let Some((page, _)) = word.split_once(".md")
                && !repository().join(format!("{page}.md")).is_file()
            {
                missing.push(format!("{path}: {page}.md"));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}
