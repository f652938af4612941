//! How much a confined process may use, and the part of that which the kernel enforces.

use std::io;

pub const GIB: u64 = 1 << 30;

/// For each process. The program's are a backstop: the runner's own limits come first.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu_seconds: u64,
    pub memory: Memory,
    pub file_bytes: u64,
}

#[derive(Clone, Copy)]
pub enum Memory {
    /// What can be written to. A linker reserves far more than that.
    Data(u64),
    /// All that is reserved, used or not.
    AddressSpace(u64),
}

pub const COMPILER_BYTES: u64 = 2 * GIB;
pub const COMPILER: Limits = Limits {
    cpu_seconds: 20,
    memory: Memory::Data(COMPILER_BYTES),
    file_bytes: 256 << 20,
};

/// Each thread reserves 2 MiB until it is joined, and uses next to none of that. So this is
/// generous, and `usage` holds the program to `RESIDENT_BYTES`.
pub const RESERVED_BYTES: u64 = 32 * GIB;
pub const RESIDENT_BYTES: u64 = GIB;
/// Few enough that one submission leaves the system enough for the others.
pub const THREADS: u64 = 4096;
pub const PROGRAM: Limits = Limits {
    cpu_seconds: 120,
    memory: Memory::AddressSpace(RESERVED_BYTES),
    file_bytes: 16 << 20,
};

pub const OPEN_FILES: u64 = 1024;

impl Limits {
    /// Puts them on the calling process. It allocates nothing, so it is safe after a fork.
    pub fn enforce(self) -> io::Result<()> {
        let memory = match self.memory {
            Memory::Data(bytes) => (libc::RLIMIT_DATA, bytes),
            Memory::AddressSpace(bytes) => (libc::RLIMIT_AS, bytes),
        };
        for (resource, most) in [
            (libc::RLIMIT_CPU, self.cpu_seconds),
            memory,
            (libc::RLIMIT_FSIZE, self.file_bytes),
            (libc::RLIMIT_NOFILE, OPEN_FILES),
            (libc::RLIMIT_CORE, 0),
        ] {
            let mut limit = libc::rlimit {
                rlim_cur: 0,
                rlim_max: 0,
            };
            // SAFETY: `limit` outlives the call.
            super::errno::checked(unsafe { libc::getrlimit(resource, &mut limit) })?;
            limit.rlim_max = most.min(limit.rlim_max);
            limit.rlim_cur = limit.rlim_max;
            // SAFETY: the same.
            super::errno::checked(unsafe { libc::setrlimit(resource, &limit) })?;
        }
        Ok(())
    }
}
