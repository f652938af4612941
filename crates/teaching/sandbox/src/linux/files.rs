//! The Landlock rules: which files confined code may read, and where it may write.

use anyhow::{Context, Result, bail};
use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    make_bitflags, path_beneath_rules,
};
use runner::Access;
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::{Path, PathBuf};

/// The first version that guards truncation. Later ones add only what the seccomp filter closes anyway.
const VERSION: ABI = ABI::V3;

/// Programs and libraries. Not all of /usr, since containers often keep their work in /usr/src.
pub const SYSTEM: [&str; 15] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/libexec",
    "/nix/store",
    "/etc/ld.so.cache",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
];
pub const NULL: &str = "/dev/null";

pub fn is_system(path: &Path) -> bool {
    path.canonicalize()
        .is_ok_and(|path| SYSTEM.iter().any(|system| path.starts_with(system)))
}

pub fn ensure_hidden(private: &[PathBuf], access: &Access) -> Result<()> {
    let is_open =
        |path: &&PathBuf| is_system(path) || access.read.iter().any(|open| path.starts_with(open));
    match private.iter().find(is_open) {
        Some(path) => bail!(
            "{} lies in a folder of the system or the compiler, which confined code can read. Move it",
            path.display()
        ),
        None => Ok(()),
    }
}

pub fn ruleset(program: &Path, access: &Access) -> Result<OwnedFd> {
    let read = AccessFs::from_read(VERSION);
    // No devices, pipes or sockets. A link leads no further than these rules allow.
    let write = make_bitflags!(AccessFs::{
        ReadFile | ReadDir | WriteFile | Truncate | MakeReg | MakeDir | MakeSym | RemoveFile
            | RemoveDir | Refer
    });
    let ruleset = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(VERSION))
        .ok()
        .context(
            "it needs Landlock, from Linux 6.2 or later, which this kernel lacks or has turned off",
        )?
        .create()?
        // A rule for a single file then drops the rights that only folders have.
        .set_compatibility(CompatLevel::BestEffort)
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules([program], read))?
        .add_rules(path_beneath_rules(&access.read, read))?
        .add_rules(path_beneath_rules([NULL], write))?
        .add_rules(path_beneath_rules(&access.write, write))?;
    Option::from(ruleset).context("Landlock made no ruleset")
}

/// Puts the rules on the calling process for good. Unlike the crate's own method, it is safe after a fork.
pub fn enforce(ruleset: &OwnedFd) -> io::Result<()> {
    // SAFETY: neither call takes a pointer, and the descriptor is open.
    let failed = unsafe {
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1_u64, 0_u64, 0_u64, 0_u64) != 0
            || libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) != 0
    };
    if failed {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}
