//! Keeps the two lists of a course's weeks, in its Cargo.toml and its course.toml. Both files are the
//! teacher's, so their comments and layout stay.

use anyhow::{Context, Result};
use course::{Course, Outline, read_text};
use toml_edit::{Array, DocumentMut, RawString, Value};

const INDENT: &str = "    ";

/// The workspace's manifest, with `week` among its members, and without any folder of exercises/
/// that `keep` refuses.
pub fn with_member(manifest: &str, week: &str, keep: impl Fn(&str) -> bool) -> Result<String> {
    let keep = |member: &str| member.strip_prefix("exercises/").is_none_or(&keep);
    let wanted = [format!("exercises/{week}")];
    edit(manifest, &["workspace", "members"], keep, &wanted).context(
        "the course's Cargo.toml is not valid TOML, or has no `members = [..]` under [workspace]. \
         Mend it, and run this again",
    )
}

/// New text for [`Outline::PATH`], if it has a list of weeks that lacks some. They are added in the
/// order that they already have.
pub fn outline_with_every_week(course: &Course) -> Option<String> {
    let text = read_text(&course.root().join(Outline::PATH)).ok()?;
    edit(&text, &["weeks"], |_| true, &names(course)).filter(|edited| *edited != text)
}

/// Text for [`Outline::PATH`] that lists every week, and then `week`.
pub fn outline_with(course: &Course, week: &str) -> Result<String> {
    let path = course.root().join(Outline::PATH);
    let text = if path.exists() {
        read_text(&path)?
    } else {
        "format_version = 1\n".to_owned()
    };
    let mut names = names(course);
    names.push(week.to_owned());
    let edited = || {
        let mut outline: DocumentMut = text.parse().ok()?;
        let mut empty = Array::new();
        empty.set_trailing("\n");
        outline.entry("weeks").or_insert(toml_edit::value(empty));
        edit(&outline.to_string(), &["weeks"], |_| true, &names)
    };
    edited().with_context(|| format!("cannot add {week} to `weeks` in {}", path.display()))
}

fn names(course: &Course) -> Vec<String> {
    let weeks = course.weeks().iter();
    weeks.map(|week| week.name.clone()).collect()
}

/// Removes from the list at `keys` each name that `keep` refuses, then appends each of `wanted` that
/// it lacks. `None` if the text is not TOML, or has no list of strings there.
fn edit(
    text: &str,
    keys: &[&str],
    keep: impl Fn(&str) -> bool,
    wanted: &[String],
) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let mut item = document.as_item_mut();
    for key in keys {
        item = item.get_mut(key)?;
    }
    let list = item.as_array_mut()?;
    for index in (0..list.len()).rev() {
        if !keep(list.get(index)?.as_str()?) {
            remove(list, index);
        }
    }
    for name in wanted {
        if !list.iter().any(|listed| listed.as_str() == Some(name)) {
            append(list, name);
        }
    }
    Some(document.to_string())
}

/// The comments around the item stay.
fn remove(list: &mut Array, index: usize) {
    let removed = list.remove(index);
    let around = text_of(removed.decor().prefix()) + &text_of(removed.decor().suffix());
    let comments = around.trim_end();
    let with_comments = |following: String| match following.contains('\n') {
        true => format!("{comments}{following}"),
        false => around.clone(),
    };
    if let Some(next) = list.get_mut(index) {
        let prefix = with_comments(text_of(next.decor().prefix()));
        next.decor_mut().set_prefix(prefix);
    } else if around.contains('\n') {
        list.set_trailing(with_comments(text_of(Some(list.trailing()))));
    }
}

/// On a line of its own, if the list's `]` is.
fn append(list: &mut Array, name: &str) {
    // Without a final comma, what stands before the `]` belongs to the last item.
    let mut ending = String::new();
    if let Some(last) = list.iter_mut().last() {
        ending = text_of(last.decor().suffix());
        last.decor_mut().set_suffix("");
    }
    ending += &text_of(Some(list.trailing()));
    let prefix = if ending.contains('\n') {
        list.set_trailing("\n");
        list.set_trailing_comma(true);
        format!("{}\n{INDENT}", ending.trim_end())
    } else if list.is_empty() {
        String::new()
    } else {
        " ".to_owned()
    };
    list.push_formatted(Value::from(name).decorated(prefix, ""));
}

fn text_of(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or("").to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Removes "old" and adds "new".
    #[track_caller]
    fn check(before: &str, after: &str) {
        let file = |list: &str| format!("# a = []\n[table]\nb = [\"old\"]\na = {list} # ]\n");
        let edited = |text: &str| {
            edit(text, &["table", "a"], |name| name != "old", &["new".into()]).unwrap()
        };
        assert_eq!(edited(&file(before)), file(after));
        assert_eq!(edited(&file(after)), file(after));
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
            "[\n    # why\n    'old',\n]",
            "[\n    # why\n    \"new\",\n]",
        );
        check(
            "[\n    # why, and ]\n    'old',\n    'x' # no, comma\n]",
            "[\n    # why, and ]\n    'x', # no, comma\n    \"new\",\n]",
        );
        check("[\n 'old' # c\n , 'x']", "[\n  # c\n 'x', \"new\"]");
    }

    #[test]
    fn anything_but_a_list_of_names_is_left_alone() {
        for text in ["", "a = 1", "a = [1]", "a = [", "[b]\na = []"] {
            assert_eq!(edit(text, &["a"], |_| true, &[]), None, "{text}");
        }
    }

    #[test]
    fn unlisted_weeks_are_added_without_changing_the_order() {
        let root = tempfile::tempdir().unwrap();
        let week = "format_version = 2\ntitle = 'T'\n[[exercise]]\nid = 'todo01'\nname = 'a'\nkind = 'todo'";
        for name in ["intro", "lab1", "lab2", "lab10"] {
            let folder = root.path().join("checks").join(name);
            std::fs::create_dir_all(&folder).unwrap();
            std::fs::write(folder.join("week.toml"), week).unwrap();
        }
        let open = || Course::find_ungenerated(Some(root.path())).unwrap();
        assert_eq!(outline_with_every_week(&open()), None);
        let updated = |outline: &str| {
            std::fs::write(root.path().join(Outline::PATH), outline).unwrap();
            outline_with_every_week(&open())
        };
        let all = "weeks = [\"lab1\", \"gone\", \"intro\", \"lab2\", \"lab10\"] # mine\n";
        assert_eq!(
            updated("weeks = [\"lab1\", \"gone\"] # mine\n").unwrap(),
            all
        );
        assert_eq!(updated(all), None);
        assert_eq!(updated("title = 'No list'"), None);
    }
}
