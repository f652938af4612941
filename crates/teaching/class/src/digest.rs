//! A name for some bytes, which nobody can make other bytes have.

use sha2::{Digest, Sha256};

/// SHA-256 in hexadecimal. Where one part ends and the next begins counts too.
pub fn digest(parts: &[&[u8]]) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    format!("{:x}", hasher.finalize())
}
