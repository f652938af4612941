//! Finds the text of secrets in a student's copy, and tells what is given on purpose.

use crate::answers::code_of;
use crate::passages::{Passages, Share, squeeze};
use crate::secrets::{Known, Secret};
use crate::week_crate::{self, Texts};
use handout::week_of;
use std::collections::{HashMap, HashSet};

/// Recognises copies of the files of solutions/.
pub struct Copies {
    secrets: Vec<Secret>,
    passages: Passages,
    /// For each passage, the index of its secret.
    owners: Vec<usize>,
    /// The indices of the secrets whose whole code this is.
    wholes: HashMap<Vec<u8>, Vec<usize>>,
}

/// One thing that gives a secret away, by its index.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sign {
    Passage(usize),
    WholeFile(usize),
}

/// What the code of a student's copy has on purpose.
#[derive(Default)]
pub struct Given {
    /// Given whole, and so no secret anywhere.
    public: HashSet<Sign>,
    /// Given in part, and no leak in this file alone.
    in_part: HashSet<(String, Sign)>,
    /// The paths of the solutions that the copy has.
    released: HashSet<String>,
}

impl Copies {
    pub fn of(all: Vec<Known>) -> Copies {
        let (mut secrets, mut passages, mut owners) = (Vec::new(), Vec::new(), Vec::new());
        let mut wholes: HashMap<_, Vec<_>> = HashMap::new();
        for (index, known) in all.into_iter().enumerate() {
            secrets.push(known.secret);
            owners.extend(std::iter::repeat_n(index, known.passages.len()));
            passages.extend(known.passages);
            if let Some(code) = known.whole {
                wholes.entry(code).or_default().push(index);
            }
        }
        Copies {
            secrets,
            passages: Passages::new(passages),
            owners,
            wholes,
        }
    }

    pub fn given_by(&self, files: &Texts) -> Given {
        let mut given = Given::default();
        for (path, text) in files {
            if !week_crate::is_source(path, files) {
                continue;
            } else if path.starts_with("solutions/") {
                given.released.insert(path.clone());
            }
            let code = code_of(text);
            for (sign, share) in self.signs_in(&code, &code) {
                match share {
                    _ if !may_give(path, self.secret(sign)) => false,
                    Share::Whole => given.public.insert(sign),
                    Share::Most => given.in_part.insert((path.clone(), sign)),
                };
            }
        }
        given
    }

    /// The secrets that a file gives away.
    pub fn find(&self, path: &str, text: &str, given: &Given) -> Vec<&Secret> {
        let signs = self.signs_in(&squeeze(text.as_bytes()), &code_of(text));
        let mut secrets = Vec::new();
        for (sign, _) in signs {
            let secret = self.secret(sign);
            let is_given = given.public.contains(&sign)
                || given.in_part.contains(&(path.to_owned(), sign))
                || given.released.contains(&secret.path());
            // A record may have a hidden call by chance, and does not tell that it is one.
            let is_chance =
                !secret.is_answer() && path.starts_with(&format!("checks/{}/cases/", secret.week));
            if !is_given && !is_chance && !secrets.contains(&secret) {
                secrets.push(secret);
            }
        }
        secrets
    }

    /// `text` is squeezed, and `code` is the same without its comments.
    fn signs_in(&self, text: &[u8], code: &[u8]) -> Vec<(Sign, Share)> {
        let passages = self.passages.find_in(text).into_iter();
        let passages = passages.map(|(index, share)| (Sign::Passage(index), share));
        let wholes = self.wholes.get(code).into_iter().flatten();
        let wholes = wholes.map(|&index| (Sign::WholeFile(index), Share::Whole));
        passages.chain(wholes).collect()
    }

    fn secret(&self, sign: Sign) -> &Secret {
        match sign {
            Sign::Passage(index) => &self.secrets[self.owners[index]],
            Sign::WholeFile(index) => &self.secrets[index],
        }
    }
}

/// Whether it is on purpose if this source file of a week has the secret.
fn may_give(path: &str, secret: &Secret) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    let is_other_exercise = course::is_exercise_file(name) && !path.ends_with(&secret.file);
    let is_other_week = week_of(path) != Some(&secret.week);
    secret.is_answer() && (path.starts_with("solutions/") || is_other_week || is_other_exercise)
}
