//! All that the sandbox refuses, in words that follow "it does not allow".

use super::limits::{self, GIB};
use runner::Refused;
use std::sync::{Arc, Mutex, PoisonError};

/// From the least telling to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refusal {
    OtherCall,
    ReadingOutside,
    WritingOutside,
    Signal,
    Process,
    Network,
    OpenFiles,
    ReservedMemory,
    FileSize,
    Threads,
    ResidentMemory,
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Refused {
        use Refusal::*;
        let what = match refusal {
            OtherCall => "a system call that ordinary Rust does not make".into(),
            ReadingOutside => "reading a file outside the scratch folder".into(),
            WritingOutside => "changing a file outside the scratch folder".into(),
            Signal => "sending a signal to another process".into(),
            Process => "starting another process".into(),
            Network => "opening a network socket".into(),
            OpenFiles => format!("more than {} open files", limits::OPEN_FILES),
            ReservedMemory => format!(
                "reserving more than {} GiB of memory",
                limits::RESERVED_BYTES / GIB
            ),
            FileSize => format!("a file of over {} MiB", limits::PROGRAM.file_bytes >> 20),
            Threads => format!("more than {} threads at once", limits::THREADS),
            ResidentMemory => format!(
                "using more than {} GiB of memory",
                limits::RESIDENT_BYTES / GIB
            ),
        };
        Refused {
            what,
            is_fatal: matches!(refusal, FileSize | Threads | ResidentMemory),
        }
    }
}

/// The most telling refusal that one program has met. Its clones share that.
#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<Option<Refusal>>>);

impl Log {
    pub fn note(&self, refusal: Refusal) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *kept = (*kept).max(Some(refusal));
    }

    pub fn most_telling(&self) -> Option<Refusal> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The compiler is not watched, but its errors tell.
pub fn behind_compile_error(error: &str) -> Option<String> {
    let headline = error.lines().next()?;
    let says = |sign: &str| headline.contains(sign);
    if says("Permission denied (os error 13)") {
        Some("including a file from outside the week".into())
    } else if says("ran out of time or memory") || says("more memory than available") {
        Some(format!(
            "a build that takes more than {} GiB of memory or {} seconds",
            limits::COMPILER_BYTES / GIB,
            limits::COMPILER.cpu_seconds
        ))
    } else {
        None
    }
}
