//! The result of a call.

use runner::Wire;

/// What a student's program sends back, as `{:?}` spells it.
#[derive(Clone, Debug)]
pub struct Returned {
    pub result: String,
    pub reduced: Option<String>,
}

impl Returned {
    pub fn compared(&self) -> &str {
        self.reduced.as_ref().unwrap_or(&self.result)
    }
}

impl Wire for Returned {
    fn put(&self, out: &mut Vec<u8>) {
        self.result.put(out);
        self.reduced.put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let (result, reduced) = Wire::take(input)?;
        Some(Returned { result, reduced })
    }
}
