//! Whose work a submission is.

#[derive(Clone, Debug, PartialEq)]
pub enum Owner {
    /// With a remark, if less agrees than usual.
    Person(usize, Option<String>),
    /// It has the name of a team or a group.
    Team(Vec<usize>),
    /// Nothing ties it to anyone. With the reason.
    Unknown(String),
    /// The evidence disagrees with itself. With the reason.
    Doubted(String),
}

impl Owner {
    pub fn person(&self) -> Option<usize> {
        match self {
            Owner::Person(person, _) => Some(*person),
            _ => None,
        }
    }
}
