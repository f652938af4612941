//! Confines the compiler and the program when they work on someone else's code.
//! docs/teacher/sandbox.md says what that stops.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod linux;
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
pub use linux::{full, without_landlock};

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
pub use elsewhere::{full, without_landlock};

pub type Sandbox = std::sync::Arc<dyn runner::Confinement>;

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
mod elsewhere {
    use super::Sandbox;
    use anyhow::{Result, bail};
    use std::path::Path;

    pub fn full(work: &Path, _private: &[&Path]) -> Result<Sandbox> {
        without_landlock(work)
    }

    pub fn without_landlock(_work: &Path) -> Result<Sandbox> {
        bail!("the sandbox needs 64-bit Linux")
    }
}
