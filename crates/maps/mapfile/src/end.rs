//! The start or the goal, as messages name it.

/// One end of the route. It indexes a builder's marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

impl End {
    /// Its name, its flag, and which open cell stands in for it.
    pub fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            End::Start => ("start", "--from", "first"),
            End::Goal => ("goal", "--to", "last"),
        }
    }
}
