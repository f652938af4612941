//! Bounds how much an archive library may read, and so hold in memory, before it gives us an entry.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use zip::{ZipArchive, result::ZipResult};

/// Opens a zip whose index is no larger than `limit`.
pub fn open_zip(file: File, limit: u64) -> ZipResult<Zip> {
    let (file, allowance) = Metered::new(io::BufReader::new(file), limit);
    let zip = ZipArchive::new(file)?;
    allowance.store(u64::MAX, Relaxed);
    Ok(zip)
}

pub type Zip = ZipArchive<Metered<io::BufReader<File>>>;

/// A reader that fails once its allowance is used up. The allowance can be changed while an archive holds the reader.
pub struct Metered<R> {
    inner: R,
    allowance: Arc<AtomicU64>,
}

impl<R> Metered<R> {
    pub fn new(inner: R, bytes: u64) -> (Self, Arc<AtomicU64>) {
        let allowance = Arc::new(AtomicU64::new(bytes));
        (
            Metered {
                inner,
                allowance: allowance.clone(),
            },
            allowance,
        )
    }
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        let left = self.allowance.load(Relaxed).checked_sub(count as u64);
        let left =
            left.ok_or_else(|| io::Error::other("its list of files is missing or too long"))?;
        self.allowance.store(left, Relaxed);
        Ok(count)
    }
}

impl<R: Seek> Seek for Metered<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}
