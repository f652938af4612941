//! The small reader of Rust, on the forms that stubs and answers take.

use course::lex;

#[test]
fn finds_public_items_and_their_parameters() {
    let source = "use std::{fmt::Debug, io};\ntype Row = [u8; 2];\npub type Pair = (u8, u8);
        pub fn take<F: Fn(u8) -> u8>(mut all: &mut Vec<(u8, u8)>, by: fn(a: u8) -> std::num::Wrapping<u8>) -> u8 { 0 }
        pub struct Stack { pub items: Vec<u8> }
        impl Stack { pub fn push(&mut self) {} }
        pub(crate) fn helper() {}";
    let items = lex::public_items(source);
    let found: Vec<_> = items
        .into_iter()
        .map(|item| (item.name, item.parameters))
        .collect();
    assert_eq!(
        found,
        [
            ("Pair", None),
            ("take", Some(vec!["all", "by"])),
            ("Stack", None)
        ]
    );
    assert_eq!(
        lex::imports(source),
        ["use std::{fmt::Debug, io};", "type Row = [u8; 2];"]
    );
}

#[test]
fn tells_calls_from_comments_strings_variables_and_own_functions() {
    let source = r##"fn own<'a>(parameter: &'a str) { /* a() /* b() */ c() */ // d()
        let (local, _) = ('"', r#"e() " f()"#); let called = called("g(\")"); own(local).method(passed, parameter) }"##;
    let used = lex::names_used(source);
    for name in ["called", "passed"] {
        assert!(used.contains(&name), "{name} is not in {used:?}");
    }
    for name in [
        "b",
        "c",
        "d",
        "e",
        "f",
        "g",
        "own",
        "local",
        "method",
        "parameter",
    ] {
        assert!(!used.contains(&name), "{name} is in {used:?}");
    }
}

#[test]
fn finds_tests_and_silenced_lints_outside_comments_and_strings() {
    let source = r##"#![allow( unused )]
        // #[test] fn a() {}
        const TEXT: &str = "#[test] fn b() {} #[allow(x)]";
        #[derive(Debug)] struct Kept;
        #[cfg( test )] use std::{fmt, io};
        #[cfg(test)] mod tests {
            #[test] #[should_panic(expected = "]")] fn c() { if true {} }
            macro_rules! each { ($name:ident) => { #[test] fn $name() {} } }
            #[expect(clippy::all)] fn helper() {}
        }"##;
    let tests = lex::test_functions(source);
    let names: Vec<_> = tests.iter().map(|it| it.name).collect();
    assert_eq!(names, ["c", "$name"]);
    assert!(tests[0].has("should_panic") && !tests[1].has("should_panic"));
    assert!(source[tests[0].range.clone()].ends_with("{ if true {} }"));

    let items = lex::test_items(source);
    assert_eq!(items.len(), 2);
    assert!(source[items[0].range.clone()].ends_with("io};"));
    assert!(items[1].is_module && items[1].range.end == source.len());
    assert_eq!(
        lex::lint_exemptions(source),
        ["#![allow(unused)]", "#[expect(clippy::all)]"]
    );
}

#[test]
fn any_text_is_read_without_a_panic() {
    let pieces = [
        "pub ", "fn ", "use ", "é", "x", "'", "\"", "\\", "r#", "/*", "*/", "//", "\n", "(", ")",
        "{", "}", ":", ";", "<", "#[test]", "#![", "#[allow", "[", "]", "mod ",
    ];
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..5000 {
        let source: String = (0..rng.usize(..14))
            .flat_map(|_| rng.choice(pieces))
            .collect();
        assert!(
            lex::public_items(&source)
                .iter()
                .all(|item| item.header.starts_with("pub"))
        );
        assert!(
            lex::public_headers(&source)
                .iter()
                .all(|header| header.starts_with("pub"))
        );
        assert!(
            lex::imports(&source)
                .iter()
                .all(|import| import.ends_with(';'))
        );
        assert!(
            lex::names_used(&source)
                .iter()
                .all(|name| source.contains(name))
        );
        for item in lex::test_items(&source) {
            assert!(source[item.range].starts_with('#'), "{source}");
        }
        for test in lex::test_functions(&source) {
            assert!(source[test.name_start..].starts_with(test.name), "{source}");
        }
        for exemption in lex::lint_exemptions(&source) {
            assert!(exemption.ends_with(']'), "{source}");
        }
    }
}

#[test]
fn a_literal_can_name_something_but_a_comment_cannot() {
    let source = "a(\"{b} // c\", '\"') // d\n/* e */ r#\"prose\"# \"f.rs\" g";
    assert_eq!(lex::possible_names(source), ["a", "b", "c", "f", "rs", "g"]);
}

#[test]
fn an_impl_in_a_type_is_no_block() {
    assert!(!lex::has_impl_block(
        "fn f(a: impl A, b: &impl B) -> impl C {} // impl D {}"
    ));
    assert!(lex::has_impl_block("fn f() { // so:\n impl A {} }"));
}

#[test]
fn only_the_plainest_macros_are_known_to_stay_in_their_file() {
    let plain =
        "fn f() -> ! { if !(a != (b)) && !(c) { println!(\"é m!()\"); vec![1] } } // unsafe";
    assert!(!lex::may_reach_unnamed(plain));
    for code in [
        "sides!(Square, 4);",
        "crate::sides! { Square }",
        "macro_rules! vec { () => {} }",
        "use library::sides as vec;",
        "#[unsafe(no_mangle)] fn f() {}",
        "fn f() {}\u{2028}impl A {}",
    ] {
        assert!(lex::may_reach_unnamed(code), "{code}");
    }
    assert!(lex::loads_module("#[path = \"a.rs\"] mod r#a;"));
    assert!(!lex::loads_module("mod tests { fn f() {} }"));
}

#[test]
fn a_use_of_files_is_seen_and_a_variable_named_path_is_none() {
    assert!(!lex::may_use_system("let path = bfs(\"fs\"); path.len()"));
    for code in [
        "use std::{fs, io};",
        "std::path::Path::new(name).exists()",
        "#[path = \"/a.rs\"] mod a;",
        "include_str!(\"/a.txt\")",
    ] {
        assert!(lex::may_use_system(code), "{code}");
    }
}

#[test]
fn a_formatter_changes_punctuation_but_no_literal() {
    let same = course::lex::is_same_but_for_format;
    assert!(same("f(|a| { a }, \"x\",);", "f(|a| a, \"x\")"));
    assert!(!same("f(\"a,b\")", "f(\"ab\")"));
    assert!(!same("f(';')", "f(',')"));
}

#[test]
fn a_static_keeps_state_and_a_lifetime_does_not() {
    let keeps_state = |code| course::lex::effects([code]).keeps_state;
    assert!(keeps_state("static SEEN: Mutex<u8> = Mutex::new(0);"));
    assert!(keeps_state("std::thread::spawn(work);"));
    assert!(!keeps_state("fn name() -> &'static str { \"static\" }"));
}
