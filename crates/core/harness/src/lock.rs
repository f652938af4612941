//! Locking that survives a student's panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A student's panic may poison any lock, and the next call must still run.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
