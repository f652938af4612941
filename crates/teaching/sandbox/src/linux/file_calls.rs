//! The system calls that name a file, and how to read that name out of a waiting program.

use super::listener::Call;
use Effect::*;
use Name::*;
use libc::*;
use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// Where a call's arguments name a file. Each number is the index of an argument.
#[derive(Clone, Copy)]
pub enum Name {
    /// A path, which may start from the working folder.
    Plain(usize),
    /// A folder's descriptor, and then a path. With no path, the descriptor is the file's own.
    At(usize),
    Descriptor(usize),
}

#[derive(Clone, Copy)]
pub enum Effect {
    Open { flags: usize },
    Write,
    SetMode { mode: usize },
    SetTimes { times: usize, flags: usize },
}

impl Effect {
    /// Landlock has no say in a file's permissions or dates.
    pub fn is_guarded_by_landlock(self) -> bool {
        matches!(self, Open { .. } | Write)
    }
}

pub type FileCall = (c_long, Effect, &'static [Name]);

const CURRENT: &[FileCall] = &[
    (SYS_openat, Open { flags: 2 }, &[At(0)]),
    (SYS_truncate, Write, &[Plain(0)]),
    (SYS_mkdirat, Write, &[At(0)]),
    (SYS_unlinkat, Write, &[At(0)]),
    (SYS_renameat2, Write, &[At(0), At(2)]),
    (SYS_linkat, Write, &[At(0), At(2)]),
    (SYS_symlinkat, Write, &[At(1)]),
    (SYS_fchmod, SetMode { mode: 1 }, &[Descriptor(0)]),
    (SYS_fchmodat, SetMode { mode: 2 }, &[At(0)]),
    (SYS_utimensat, SetTimes { times: 2, flags: 3 }, &[At(0)]),
];

/// Older forms of those calls, which newer processors never had.
#[cfg(target_arch = "x86_64")]
const OLDER: &[FileCall] = &[
    (SYS_open, Open { flags: 1 }, &[Plain(0)]),
    (SYS_mkdir, Write, &[Plain(0)]),
    (SYS_rmdir, Write, &[Plain(0)]),
    (SYS_unlink, Write, &[Plain(0)]),
    (SYS_rename, Write, &[Plain(0), Plain(1)]),
    (SYS_renameat, Write, &[At(0), At(2)]),
    (SYS_link, Write, &[Plain(0), Plain(1)]),
    (SYS_symlink, Write, &[Plain(1)]),
    (SYS_chmod, SetMode { mode: 1 }, &[Plain(0)]),
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[FileCall] = &[];

pub fn all() -> impl Iterator<Item = &'static FileCall> {
    CURRENT.iter().chain(OLDER)
}

/// A file as the program named it. The program's other threads may have changed both parts since.
pub struct Named {
    /// A link under /proc to the folder that `path` starts from, or to the file itself.
    pub start: PathBuf,
    pub path: Option<PathBuf>,
}

impl Name {
    pub fn read(self, call: &Call) -> io::Result<Named> {
        let argument = |index: usize| call.arguments[index];
        let (descriptor, address) = match self {
            Plain(path) => (AT_FDCWD, argument(path)),
            At(folder) => (argument(folder) as c_int, argument(folder + 1)),
            Descriptor(file) => (argument(file) as c_int, 0),
        };
        let start = match descriptor {
            AT_FDCWD => format!("/proc/{}/cwd", call.thread),
            _ => format!("/proc/{}/fd/{descriptor}", call.thread),
        };
        let mut path = None;
        if address != 0 {
            let bytes = read_memory(call, address, PATH_MAX as usize)?;
            let end = bytes.iter().position(|&byte| byte == 0);
            let end = end.ok_or(io::Error::from_raw_os_error(ENAMETOOLONG))?;
            path = Some(Path::new(OsStr::from_bytes(&bytes[..end])).to_owned());
        }
        Ok(Named {
            start: start.into(),
            path,
        })
    }
}

/// Up to `length` bytes, as far as the caller's memory goes.
pub fn read_memory(call: &Call, address: u64, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0_u8; length];
    let part = |start| iovec {
        iov_base: start,
        iov_len: length,
    };
    let (ours, theirs) = (part(bytes.as_mut_ptr().cast()), part(address as _));
    // SAFETY: the kernel writes at most `length` bytes, to `bytes`, and checks the other address.
    let count = unsafe { process_vm_readv(call.thread as pid_t, &ours, 1, &theirs, 1, 0) };
    bytes.truncate(super::errno::checked(count as c_int)? as usize);
    Ok(bytes)
}
