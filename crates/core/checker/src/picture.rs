//! How a wrong result is shown.

use std::fmt::Debug;

/// One part of a picture. Panels are drawn side by side where they fit.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Panel {
    pub title: String,
    pub rows: Vec<Vec<(String, Tone)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Tone {
    Plain,
    Dim,
    Good,
    Bad,
    Focus,
}

#[derive(Clone, Debug, Default)]
pub struct Shown {
    pub picture: Vec<Panel>,
    /// What stands after "expected" and "actual", in place of the two whole results.
    pub values: Option<(Option<String>, Option<String>)>,
}

impl Shown {
    /// A picture with a right result and the student's, as `{:?}` prints them.
    pub fn beside<T: Debug>(right: &T, yours: Option<&T>, picture: Vec<Panel>) -> Shown {
        let yours = yours.map(|yours| format!("{yours:?}"));
        Shown {
            picture,
            values: Some((Some(format!("{right:?}")), yours)),
        }
    }
}

impl From<Vec<Panel>> for Shown {
    fn from(picture: Vec<Panel>) -> Shown {
        Shown {
            picture,
            values: None,
        }
    }
}
