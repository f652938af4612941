//! What the grader asks a checker's program, and how each answer is sent.

use crate::extras::{Diagnosis, Explanation, Overwork, Reading, Watched};
use crate::picture::{Panel, Shown, Tone};
use crate::rule::Broken;
use harness::Wire;

pub use crate::example::Tried;

/// Takes how many of the earlier calls to keep, and a `Vec<Tried>` to keep after them. Returns the
/// rule that each of those breaks, if any.
pub const CHECK: &str = "check";
/// Takes a name and some indexes of those kept, and returns an `Option<bool>` for each.
pub const FACT: &str = "fact";
/// Takes a `Tried`, and returns an `Option<Shown>`.
pub const PICTURE: &str = "picture";
/// Takes calls as Rust, and returns an `Option<String>` for each.
pub const CAPTIONS: &str = "captions";
/// Takes an `Overwork`, and returns an `Option<Explanation>`.
pub const OVERWORK: &str = "overwork";
/// Takes two lists of `Watched`, and returns an `Option<Vec<Panel>>`.
pub const STEP: &str = "step";
/// Takes the types and a seed, and returns the samples, if there are any.
pub const SAMPLES: &str = "samples";

/// The rule that a result breaks if the checker cannot even read it.
pub const WRONG_FORM: &str = "Your result does not have the form that every right one has.";

macro_rules! sent_by_fields {
    ($($type:ident { $($field:ident),* })*) => {$(
        impl Wire for $type {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }
            fn take(input: &mut &[u8]) -> Option<Self> {
                Some($type { $($field: Wire::take(input)?),* })
            }
        }
    )*};
}

sent_by_fields! {
    Broken { rule, detail }
    Diagnosis { id, says, hint }
    Explanation { rule, detail, diagnosis }
    Overwork { reading, has_printed, diagnosis }
    Panel { title, rows }
    Reading { function, is_own, most_read }
    Shown { picture, values }
    Tried { call, expected, outcome, for_picture, tolerance }
    Watched { name, value, before }
}

impl Wire for Tone {
    fn put(&self, out: &mut Vec<u8>) {
        (*self as u8).put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let tones = [Tone::Plain, Tone::Dim, Tone::Good, Tone::Bad, Tone::Focus];
        tones.get(usize::from(u8::take(input)?)).copied()
    }
}
