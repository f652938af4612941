//! A list is edited however it was laid out, and nothing around it changes.

use course::edit_toml_list;

/// Removes "old" and adds "new".
#[track_caller]
fn check(before: &str, after: &str) {
    let file = |list: &str| format!("# a = []\n[table]\nb = [\"old\"]\na = {list} # ]\n");
    let edit = |text: &str| {
        edit_toml_list(text, &["table", "a"], |name| name != "old", &["new".into()]).unwrap()
    };
    assert_eq!(edit(&file(before)), file(after));
    assert_eq!(edit(&file(after)), file(after));
}

#[test]
fn on_one_line() {
    check("[]", r#"["new"]"#);
    check("['old']", r#"["new"]"#);
    check("['old', 'é']", r#"['é', "new"]"#);
    check("['x', 'old', 'old', 'y',]", r#"['x', 'y', "new",]"#);
    check("['new', 'x']", "['new', 'x']");
}

#[test]
fn on_many_lines() {
    check("[\n]", "[\n    \"new\",\n]");
    check(
        "[\n    # why, and ]\n    'old',\n    'x' # no, comma\n]",
        "[\n    # why, and ]\n    'x', # no, comma\n    \"new\",\n]",
    );
    check("[\n 'old' # c\n , 'x']", "[\n # c\n  'x', \"new\"]");
}

#[test]
fn anything_but_a_list_of_names_is_left_alone() {
    for text in ["", "a = 1", "a = [1]", "a = [", "[b]\na = []"] {
        assert_eq!(edit_toml_list(text, &["a"], |_| true, &[]), None, "{text}");
    }
}
