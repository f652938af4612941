//! Names for students' files that are safe in a link and on every system, and that differ even where
//! case does not count.

use std::collections::BTreeSet;

const MAX_NAME_CHARS: usize = 50;
/// Windows keeps these for devices.
const RESERVED: [&str; 5] = ["", "aux", "con", "nul", "prn"];

#[derive(Default)]
pub struct FileNames {
    taken: BTreeSet<String>,
}

impl FileNames {
    /// Gives none of these.
    pub fn after<'a>(taken: impl Iterator<Item = &'a str>) -> FileNames {
        FileNames {
            taken: taken.map(str::to_lowercase).collect(),
        }
    }

    pub fn take(&mut self, student: &str, id: Option<u64>) -> String {
        let safe = |c: char| {
            if c.is_alphanumeric() || c == '-' {
                c
            } else {
                '_'
            }
        };
        let mut base: String = student.chars().take(MAX_NAME_CHARS).map(safe).collect();
        if let Some(id) = id {
            base += &format!("_{id}");
        }
        let (mut name, mut copy) = (base.clone(), 1);
        while RESERVED.contains(&&*name.to_lowercase()) || !self.taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{base}~{copy}");
        }
        name
    }
}

/// The same for all the submissions of one student.
pub fn owner(file_name: &str) -> String {
    file_name
        .split('~')
        .next()
        .unwrap_or_default()
        .to_lowercase()
}
