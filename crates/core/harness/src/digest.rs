//! A quick hash that, unlike std's, is the same in every release. It is here because this crate is
//! optimised even in a debug build.

/// FNV-1a. It detects accidents, not forgeries.
pub fn digest(bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    hash
}
