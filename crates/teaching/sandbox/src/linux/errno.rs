//! Turns the failure of a system call into an error.

use std::io;

/// What a system call returned, or its error.
pub fn checked(returned: libc::c_int) -> io::Result<libc::c_int> {
    if returned < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(returned)
}
