//! Where file systems differ: what some cannot do at all, and what Windows cannot do just now.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

/// What network drives answer to a lock or a flush, and std has no name for: `ENOTSUP` and `ENOLCK`
/// on macOS, `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED` on Windows, and `ENOLCK` on Linux.
const UNSUPPORTED: &[i32] = if cfg!(target_os = "macos") {
    &[45, 77]
} else if cfg!(windows) {
    &[1, 50]
} else {
    &[37]
};

/// `ERROR_ACCESS_DENIED` and `ERROR_SHARING_VIOLATION`, as while a virus scanner reads a new file.
const HELD: &[i32] = if cfg!(windows) { &[5, 32] } else { &[] };
const RETRIES: u32 = 9;

fn is_among(error: &io::Error, codes: &[i32]) -> bool {
    error
        .raw_os_error()
        .is_some_and(|code| codes.contains(&code))
}

/// Takes it as done if the drive cannot do it at all, since work must go on there.
pub fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::Unsupported || is_among(&error, UNSUPPORTED) => {
            Ok(())
        }
        result => result,
    }
}

/// Like `fs::rename`, but waits up to two seconds for another program to let go of either file.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retried(HELD, || fs::rename(from, to))
}

fn retried(codes: &[i32], mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for retry in 0..RETRIES {
        match attempt() {
            Err(error) if is_among(&error, codes) => {
                thread::sleep(Duration::from_millis(4 << retry))
            }
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_held_file_is_tried_again() {
        let attempts = |code: i32| {
            let mut count = 0;
            let _ = retried(&[32], || {
                count += 1;
                if count < 3 {
                    Err(io::Error::from_raw_os_error(code))
                } else {
                    Ok(())
                }
            });
            count
        };
        assert_eq!((attempts(32), attempts(2)), (3, 1));
    }

    #[test]
    fn a_drive_without_locks_is_no_fault_but_a_full_one_is() {
        let of = |error| unless_unsupported(Err(error)).is_ok();
        assert!(of(io::Error::from_raw_os_error(UNSUPPORTED[0])));
        assert!(!of(ErrorKind::StorageFull.into()));
    }
}
