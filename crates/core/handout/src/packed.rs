//! Files that a build script packed into a binary, by way of build/pack.rs.

use crate::receipt::{self, Giver, Receipt};
use crate::sources::Files;

pub struct Packed {
    pub contents: &'static [u8],
    /// Each file's path, and its start and length in `contents`.
    pub index: &'static [(&'static str, usize, usize)],
}

impl Packed {
    /// Each file's path from the course's root, and its contents.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, &'static [u8])> {
        let (contents, index) = (self.contents, self.index.iter());
        index.map(move |&(path, start, length)| (path, &contents[start..][..length]))
    }

    pub fn get(&self, wanted: &str) -> Option<&'static [u8]> {
        let found = self.files().find(|(path, _)| *path == wanted);
        found.map(|(_, bytes)| bytes)
    }

    /// Who chose the course that the program was built in.
    pub fn giver(&self) -> Giver {
        let receipt = self.get(receipt::FILE).and_then(Receipt::parse);
        receipt.map_or(Giver::Grader, |receipt| receipt.giver)
    }

    pub fn to_files(&self) -> Files {
        let files = self.files();
        course::by_path(files.map(|(path, bytes)| (path.to_owned(), bytes.to_vec())))
    }
}
