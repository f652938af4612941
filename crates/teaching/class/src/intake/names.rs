//! What a file's name says: whose it is, and whether it matters.

use gradebook::{People, Platform};

/// A student's number in a platform's bulk download, and in its gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Account {
    pub platform: Platform,
    pub id: u64,
}

/// The name of a file or folder at the top of the submissions' folder or zip, taken apart.
#[derive(Debug, Default, PartialEq)]
pub struct Label {
    pub student: String,
    /// Whose form the name has. It may still have no account, as where marking is anonymous.
    pub platform: Option<Platform>,
    pub account: Option<Account>,
    pub late: bool,
    /// The name that the student gave the file. Empty for a folder that only stands for the student.
    pub file: String,
    /// Canvas numbers its uploads in order.
    pub upload: u64,
    /// What the platform put before the file's name. A file that goes back must begin so too.
    pub prefix: String,
}

const ARCHIVE_ENDINGS: [&str; 5] = [".tar.gz", ".tgz", ".zip", ".tar", ".gz"];
/// What Canvas calls typed text and links, which are no uploads.
const TYPED: [&str; 2] = ["text.html", "link.html"];

impl Label {
    /// Where a name can be read in several ways, `people` may tell which is meant.
    pub fn parse(name: &str, is_folder: bool, people: &People) -> Label {
        // A folder such as `smith_2026_07_final` is not from Canvas, whose downloads are flat.
        let from_platform = match moodle(name, is_folder) {
            None if !is_folder => anonymous(name).or_else(|| canvas(name, people)),
            found => found,
        };
        let student = match from_platform {
            Some(label) if label.is_dated_by_hand(name, people) => label.student,
            Some(label) => return label,
            None if is_folder => name.to_owned(),
            None => stem(name).to_owned(),
        };
        Label {
            student,
            file: if is_folder { "" } else { name }.to_owned(),
            ..Label::default()
        }
    }

    /// `Bo Birch_2027_01_05.tgz` has the form of a file from Canvas, but its numbers are a date.
    fn is_dated_by_hand(&self, name: &str, people: &People) -> bool {
        let Some(Account {
            platform: Platform::Canvas,
            id,
        }) = self.account
        else {
            return false;
        };
        let rest = &name[self.student.len()..];
        // Canvas writes no space in a name.
        let is_unknown = !people.list.is_empty() && people.with_id(id).is_none();
        !self.is_confirmed_by(people)
            && (date_at_start(&numbers_in(rest)).is_some() && id < 3000
                || is_unknown && self.student.contains(' '))
    }

    pub fn is_anonymous(&self) -> bool {
        let code = self.prefix.trim_start_matches("LATE_");
        self.platform == Some(Platform::Canvas)
            && self.account.is_none()
            && code.starts_with("anon_")
    }

    pub fn is_typed(&self) -> bool {
        self.platform == Some(Platform::Canvas) && self.upload == 0 && TYPED.contains(&&*self.file)
    }

    /// Whether the student and the number are one row's of the gradebook.
    pub fn is_confirmed_by(&self, people: &People) -> bool {
        let person = self.account.and_then(|it| people.with_id(it.id));
        person.is_some_and(|it| people.may_be(&self.student, it))
    }
}

/// `<Full Name or group>[_<id>]_assignsubmission_<plugin>[_<file>]`
fn moodle(name: &str, is_folder: bool) -> Option<Label> {
    let (who, rest) = name.split_once("_assignsubmission_")?;
    let numbered = who
        .rsplit_once('_')
        .and_then(|(student, id)| Some((student, id.parse().ok()?)));
    let (platform, file) = (Platform::Moodle, rest.split_once('_').map_or("", |it| it.1));
    let student = numbered.map_or(who, |(student, _)| student);
    let prefix = match name.strip_suffix(file) {
        Some(prefix) if !is_folder && !file.is_empty() => prefix.to_owned(),
        _ => format!("{name}/"),
    };
    Some(Label {
        student: student.to_owned(),
        platform: Some(platform),
        account: numbered.map(|(_, id)| Account { platform, id }),
        file: file.to_owned(),
        // Moodle writes `_` for `*` and `?`, and then drops a file with that name when it comes back.
        // Nor can a file reach the default group, which has no number.
        prefix: match numbered {
            Some(_) => student.replace('_', " ") + &prefix[student.len()..],
            None => String::new(),
        },
        ..Label::default()
    })
}

/// `[LATE_]anon_<code>_<attachment id>_<file>`
fn anonymous(name: &str) -> Option<Label> {
    let on_time = name.strip_prefix("LATE_").unwrap_or(name);
    let (code, rest) = on_time.strip_prefix("anon_")?.split_once('_')?;
    let (upload, file) = match rest.split_once('_') {
        _ if TYPED.contains(&rest) => (0, rest),
        numbered => (numbered?.0.parse().ok()?, numbered?.1),
    };
    Some(Label {
        student: format!("anon_{code}"),
        platform: Some(Platform::Canvas),
        account: None,
        late: on_time != name,
        file: file.to_owned(),
        upload,
        prefix: name.strip_suffix(file)?.to_owned(),
    })
}

/// `<name>[_LATE]_<user id>_<attachment id>_<file>`, where typed text has no attachment id.
fn canvas(name: &str, people: &People) -> Option<Label> {
    let words: Vec<&str> = name.split('_').collect();
    let number = |at: usize| words.get(at)?.parse::<u64>().ok();
    let reading = |at: usize| {
        let is_typed = at + 2 == words.len() && TYPED.contains(&words[at + 1]);
        let (upload, rest) = if is_typed {
            (0, at + 1)
        } else {
            (number(at + 1)?, at + 2)
        };
        let (platform, late) = (
            Platform::Canvas,
            at > 1 && words[at - 1].eq_ignore_ascii_case("late"),
        );
        let label = Label {
            student: words[..at - usize::from(late)].join("_"),
            platform: Some(platform),
            account: Some(Account {
                platform,
                id: number(at)?,
            }),
            late,
            file: words.get(rest..).filter(|it| !it.is_empty())?.join("_"),
            upload,
            prefix: words[..rest].join("_") + "_",
        };
        // A group's name may end in a small number, as `team_2` does.
        let is_shorter =
            |other: usize| number(other).is_some() && words[at].len() < words[other].len();
        let is_of_name = !late && words[at].len() <= 2 && is_shorter(at + 1) && is_shorter(at + 2);
        Some((!label.is_confirmed_by(people), is_of_name, label))
    };
    let readings = (1..words.len()).filter_map(reading);
    Some(readings.min_by_key(|it| (it.0, it.1))?.2)
}

/// The runs of digits before the first letter.
fn numbers_in(text: &str) -> Vec<&str> {
    let start = text.split(char::is_alphabetic).next().unwrap_or_default();
    let runs = start.split(|c: char| !c.is_ascii_digit());
    runs.filter(|run| !run.is_empty()).collect()
}

/// The year, if the numbers begin as `2027 01`, `20270105` or `5 1 2027` do.
fn date_at_start<'a>(numbers: &[&'a str]) -> Option<&'a str> {
    let is_year = |text: &str| text.len() == 4 && text.starts_with("20");
    let is_short = |text: &str| text.len() <= 2 && text.parse().is_ok_and(|day: u8| day <= 31);
    match *numbers {
        [year, month, ..] if is_year(year) && is_short(month) => Some(year),
        [day, month, year, ..] if is_short(day) && is_short(month) && is_year(year) => Some(year),
        [whole, ..] if whole.len() == 8 && is_year(&whole[..4]) && is_short(&whole[4..6]) => {
            Some(&whole[..4])
        }
        _ => None,
    }
}

/// A name without the date before or after it, and without the ` (1)` of a second download.
pub fn without_date(name: &str) -> &str {
    let name = match name
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" ("))
    {
        Some((name, copy)) if copy.parse::<u8>().is_ok() => name,
        _ => name,
    };
    if date_at_start(&numbers_in(name)).is_some() {
        return name.trim_start_matches(|c: char| !c.is_alphabetic());
    }
    let mut gaps = name.match_indices(['_', '-', ' ', '.']);
    let dated = gaps.find(|&(at, _)| date_at_start(&numbers_in(&name[at..])).is_some());
    dated.map_or(name, |(at, _)| &name[..at])
}

/// Takes out the `-1`, ` (1)` or `-<uuid>` that platforms and browsers put before the first dot of
/// a second copy.
pub fn without_copy_number(name: &str) -> String {
    let (stem, ending) = name.split_at(name.find('.').unwrap_or(name.len()));
    let parts: Vec<&str> = stem.rsplitn(6, '-').collect();
    let is_hex = |(part, length): (&&str, usize)| {
        part.len() == length && part.chars().all(|it| it.is_ascii_hexdigit())
    };
    if parts.len() == 6 && parts.iter().zip([12, 4, 4, 4, 8]).all(is_hex) {
        return format!("{}{ending}", parts[5]);
    }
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
    // A Moodle group may be called ".NET".
    let is_from_moodle = name.contains("_assignsubmission_") && !name.starts_with("._");
    (name.starts_with('.') && name != ".." && !is_from_moodle)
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
            let label = Label::parse(name, is_folder, &People::default());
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
            ("ab", Some(12), false, "todo01_x-2.rs"),
        );
        check(
            "a_b_LATE_12_3_w-1.tar.gz",
            false,
            ("a_b", Some(12), true, "w-1.tar.gz"),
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
        check(
            "team_2_103_9002_w.tgz",
            false,
            ("team_2", Some(103), false, "w.tgz"),
        );
        check(
            "ab_LATE_12_link.html",
            false,
            ("ab", Some(12), true, "link.html"),
        );
        check(
            "LATE_anon_Q1_9_w.tgz",
            false,
            ("anon_Q1", None, true, "w.tgz"),
        );
        check("All_assignsubmission_file", true, ("All", None, false, ""));
        for dated in [
            "Bo B_2027_01_05.tgz",
            "Bo B_15_12_2027.tgz",
            "Bo B_2027_1_5_final.tgz",
        ] {
            check(dated, false, ("Bo B", None, false, dated));
        }
        check("éé", false, ("éé", None, false, "éé"));
    }
}
