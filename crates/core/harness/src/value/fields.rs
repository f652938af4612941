//! The fields of a struct or a variant.

use super::Value;
use std::cmp::Ordering;

/// Shown in the order in which they were written, and compared by name.
#[derive(Clone, Debug)]
pub struct Fields(pub Vec<(String, Value)>);

impl Fields {
    /// `{:?}` prints the field `r#type` as `type`, so either spelling finds it.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let plain = |name| str::trim_start_matches(name, "r#");
        let found = self.0.iter().find(|(known, _)| plain(known) == plain(name));
        found.map(|(_, value)| value)
    }

    pub(super) fn by_name(&self) -> Vec<&(String, Value)> {
        let mut fields: Vec<_> = self.0.iter().collect();
        fields.sort_by_key(|(name, _)| name);
        fields
    }
}

impl Ord for Fields {
    fn cmp(&self, other: &Fields) -> Ordering {
        self.by_name().cmp(&other.by_name())
    }
}

impl PartialOrd for Fields {
    fn partial_cmp(&self, other: &Fields) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fields {
    fn eq(&self, other: &Fields) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fields {}
