//! Answers the system calls that the filter passes on to us. It notes each refusal, so that a
//! report can name it, and sets permissions and dates in the scratch folder on the program's behalf.
//!
//! It lets no call proceed but those that Landlock then checks, since the program could change a
//! call's arguments after we have read them.

use super::errno::checked;
use super::file_calls::{self, Effect, Name, Named};
use super::limits::OPEN_FILES;
use super::listener::{Answer, Call, Listener};
use super::refusal::{Log, Refusal};
use super::{files, syscalls};
use libc::c_int;
use runner::Access;
use std::ffi::CString;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};

/// Libraries look here for what they can do without, so a refusal explains no failure.
const PROBED: [&str; 8] = [
    "/proc/self/cgroup",
    "/proc/self/maps",
    "/proc/self/mountinfo",
    "/proc/stat",
    "/proc/sys/vm",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
];

pub struct Supervisor {
    /// Each path both as it was given and with its links followed.
    access: Access,
    log: Log,
}

impl Supervisor {
    pub fn new(access: &Access, log: Log) -> Supervisor {
        let both_ways = |paths: &[PathBuf]| {
            let real = paths.iter().flat_map(|path| path.canonicalize());
            real.chain(paths.iter().cloned()).collect()
        };
        let access = Access {
            read: both_ways(&access.read),
            write: both_ways(&access.write),
        };
        Supervisor { access, log }
    }

    /// Returns once the program is gone.
    pub fn serve(&self, listener: &Listener) {
        while let Some(call) = listener.next_call() {
            listener.answer(&call, self.answer(&call));
        }
    }

    fn answer(&self, call: &Call) -> Answer {
        let Some(&(_, effect, names)) = file_calls::all().find(|known| known.0 == call.number)
        else {
            let (refusal, error) = syscalls::refusal_of(call.number);
            refusal.inspect(|&refusal| self.log.note(refusal));
            return Answer::Error(error);
        };
        let done = match effect {
            Effect::Open { flags } => {
                let changes = libc::O_ACCMODE | libc::O_CREAT | libc::O_TRUNC;
                self.note_if_outside(call, names, call.arguments[flags] as c_int & changes != 0);
                self.note_if_out_of_descriptors(call);
                return Answer::Proceed;
            }
            Effect::Write => {
                self.note_if_outside(call, names, true);
                return Answer::Proceed;
            }
            Effect::SetMode { mode } => self.set_mode(call, names[0], call.arguments[mode]),
            Effect::SetTimes { times, flags } => {
                self.set_times(call, names[0], call.arguments[times], call.arguments[flags])
            }
        };
        match done {
            Ok(()) => Answer::Done,
            Err(error) => Answer::Error(error.raw_os_error().unwrap_or(libc::EINVAL)),
        }
    }

    /// This only chooses words, so it need not follow links as Landlock does.
    fn note_if_outside(&self, call: &Call, names: &[Name], writes: bool) {
        let is_open = |path: &Path| {
            let is_writable = is_below(path, &self.access.write) || path == Path::new(files::NULL);
            let is_readable = is_below(path, &self.access.read) || is_below(path, &files::SYSTEM);
            is_writable || (!writes && (is_readable || is_below(path, &PROBED)))
        };
        let mut paths = names.iter().filter_map(|name| {
            let Named { start, path } = name.read(call).ok()?;
            Some(without_dots(&start.read_link().ok()?.join(path?)))
        });
        if !paths.all(|path| is_open(&path)) {
            self.log.note(if writes {
                Refusal::WritingOutside
            } else {
                Refusal::ReadingOutside
            });
        }
    }

    /// The lowest free descriptor is always given out, so the last is in use only once all were.
    fn note_if_out_of_descriptors(&self, call: &Call) {
        let last = format!("/proc/{}/fd/{}", call.thread, OPEN_FILES - 1);
        if Path::new(&last).is_symlink() {
            self.log.note(Refusal::OpenFiles);
        }
    }

    fn set_mode(&self, call: &Call, name: Name, mode: u64) -> io::Result<()> {
        // Not set-user-id or set-group-id, which would lend out the teacher's rights.
        let permissions = Permissions::from_mode(mode as u32 & 0o1777);
        let file = self.hold_own_file(name.read(call)?, 0)?;
        fs::set_permissions(link_to(&file), permissions)
    }

    fn set_times(&self, call: &Call, name: Name, address: u64, flags: u64) -> io::Result<()> {
        type Times = [libc::timespec; 2];
        let mut times: Option<Times> = None;
        if address != 0 {
            let bytes = file_calls::read_memory(call, address, size_of::<Times>())?;
            if bytes.len() < size_of::<Times>() {
                return Err(io::Error::from_raw_os_error(libc::EFAULT));
            }
            // SAFETY: there are enough bytes, and any are valid for these integers.
            times = Some(unsafe { bytes.as_ptr().cast::<Times>().read_unaligned() });
        }
        let named = name.read(call)?;
        let is_of_link = flags as c_int & libc::AT_SYMLINK_NOFOLLOW != 0 && named.path.is_some();
        let file = self.hold_own_file(named, if is_of_link { libc::O_NOFOLLOW } else { 0 })?;
        let link = CString::new(link_to(&file))?;
        let times = times
            .as_ref()
            .map_or(std::ptr::null(), |both| both.as_ptr());
        // SAFETY: `link` ends with a zero, and `times` is null or points to two times.
        checked(unsafe { libc::utimensat(libc::AT_FDCWD, link.as_ptr(), times, 0) }).map(drop)
    }

    /// Takes hold of the file first, and only then asks where it is, so that the program cannot
    /// put another in its place.
    fn hold_own_file(&self, named: Named, flags: c_int) -> io::Result<File> {
        let mut path = named.start;
        path.extend(named.path);
        let mut options = File::options();
        let file = options
            .read(true)
            .custom_flags(libc::O_PATH | flags)
            .open(path)?;
        if is_below(&fs::read_link(link_to(&file))?, &self.access.write) {
            return Ok(file);
        }
        self.log.note(Refusal::WritingOutside);
        Err(io::Error::from_raw_os_error(libc::EACCES))
    }
}

fn link_to(file: &File) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}

fn is_below(path: &Path, folders: &[impl AsRef<Path>]) -> bool {
    folders.iter().any(|folder| path.starts_with(folder))
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
