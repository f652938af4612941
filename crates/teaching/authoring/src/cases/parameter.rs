//! What a function takes, and how it is passed.

use super::shape::Shape;

pub struct Parameter {
    pub name: String,
    /// The type as it is written, without its `&`.
    pub written: String,
    pub shape: Shape,
    pub passing: Passing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Owned,
    Borrowed,
    Mutable,
}

impl Passing {
    pub fn prefix(self) -> &'static str {
        match self {
            Passing::Owned => "",
            Passing::Borrowed => "&",
            Passing::Mutable => "&mut ",
        }
    }
}
