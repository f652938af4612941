//! What `teacher class` was asked to do.

use gradebook::Scaling;
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Options {
    /// A folder or a zip.
    pub submissions: PathBuf,
    pub out: PathBuf,
    pub gradebook: Option<PathBuf>,
    pub column: Option<String>,
    pub scaling: Scaling,
    pub roster: Option<PathBuf>,
    /// Whether a submission marks its whole team.
    pub has_teams: bool,
    /// Whether an earlier run's results may be set aside, if their submissions are gone.
    pub drops_missing: bool,
}
