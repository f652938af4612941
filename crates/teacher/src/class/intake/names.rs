//! What a file's name says: whose it is, and whether it matters.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Canvas,
    Moodle,
}

/// A student's number in a platform's bulk download, and in its gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Account {
    pub platform: Platform,
    pub id: u64,
}

/// The name of a file or folder at the top of the submissions' folder or zip, taken apart.
#[derive(Debug, PartialEq)]
pub struct Label {
    pub student: String,
    pub account: Option<Account>,
    pub late: bool,
    /// The name that the student gave the file. Empty for a folder that only stands for the student.
    pub file: String,
    /// Canvas numbers its uploads in order.
    pub upload: u64,
}

const ARCHIVE_ENDINGS: [&str; 5] = [".tar.gz", ".tgz", ".zip", ".tar", ".gz"];

impl Label {
    pub fn parse(name: &str, is_folder: bool) -> Label {
        // A folder such as `smith_2026_07_final` is not from Canvas, whose downloads are flat.
        let from_platform = moodle(name).or_else(|| canvas(name).filter(|_| !is_folder));
        from_platform.unwrap_or_else(|| {
            let (student, file) = if is_folder {
                (name, "")
            } else {
                (stem(name), name)
            };
            Label {
                student: student.to_owned(),
                account: None,
                late: false,
                file: file.to_owned(),
                upload: 0,
            }
        })
    }
}

/// `<Full Name>_<participant id>_assignsubmission_<plugin>[_<file>]`
fn moodle(name: &str) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_')?;
    Some(Label {
        student: student.to_owned(),
        account: Some(Account {
            platform: Platform::Moodle,
            id: id.parse().ok()?,
        }),
        late: false,
        file: rest.split_once('_').map_or("", |(_, file)| file).to_owned(),
        upload: 0,
    })
}

/// `<name>[_LATE]_<user id>_<attachment id>_<file>`
fn canvas(name: &str) -> Option<Label> {
    let words: Vec<&str> = name.split('_').collect();
    (1..words.len().saturating_sub(2)).find_map(|at| {
        let (id, upload) = (words[at].parse().ok()?, words[at + 1].parse().ok()?);
        let late = at > 1 && words[at - 1].eq_ignore_ascii_case("late");
        Some(Label {
            student: words[..at - usize::from(late)].join("_"),
            account: Some(Account {
                platform: Platform::Canvas,
                id,
            }),
            late,
            file: without_copy_number(&words[at + 2..].join("_")),
            upload,
        })
    })
}

/// Takes out the `-1` or ` (1)` that platforms and browsers put before the first dot of a second copy.
pub fn without_copy_number(name: &str) -> String {
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    let numbered = match stem.strip_suffix(')') {
        Some(rest) => rest.rsplit_once('('),
        None => stem.rsplit_once('-'),
    };
    match numbered {
        Some((base, number)) if number.parse::<u8>().is_ok() => {
            format!("{}{ending}", base.trim_end())
        }
        _ => name.to_owned(),
    }
}

fn archive_stem(name: &str) -> Option<&str> {
    ARCHIVE_ENDINGS.iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

pub fn is_archive(name: &str) -> bool {
    archive_stem(name).is_some()
}

pub fn stem(name: &str) -> &str {
    archive_stem(name).unwrap_or_else(|| name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}

/// What git, file managers and archivers leave behind.
pub fn is_litter(name: &str) -> bool {
    (name.starts_with('.') && name != "..")
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// The steps of a path in an archive, which some Windows tools write with backslashes.
pub fn steps(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.split(['/', '\\'])
        .filter(|step| !step.is_empty() && *step != ".")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_taken_apart() {
        let check = |name, is_folder, expected: (&str, Option<u64>, bool, &str)| {
            let label = Label::parse(name, is_folder);
            let id = label.account.map(|account| account.id);
            assert_eq!((&*label.student, id, label.late, &*label.file), expected);
        };
        check("a.b.TAR.GZ", false, ("a.b", None, false, "a.b.TAR.GZ"));
        check(
            "a_2026_07_final",
            true,
            ("a_2026_07_final", None, false, ""),
        );
        check(
            "ab_12_345_todo01_x-2.rs",
            false,
            ("ab", Some(12), false, "todo01_x.rs"),
        );
        check(
            "a_b_LATE_12_3_w-1.tar.gz",
            false,
            ("a_b", Some(12), true, "w.tar.gz"),
        );
        check(
            "late_12_3_4_5_w.zip",
            false,
            ("late", Some(12), false, "4_5_w.zip"),
        );
        check(
            "É B_7_assignsubmission_file",
            true,
            ("É B", Some(7), false, ""),
        );
        check(
            "A_B_7_assignsubmission_file_t_x.rs",
            false,
            ("A_B", Some(7), false, "t_x.rs"),
        );
        check("éé", false, ("éé", None, false, "éé"));
    }
}
