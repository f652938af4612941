//! A quick hash that, unlike std's, is the same in every release.

/// FNV-1a. It detects accidents, not forgeries.
pub fn digest(bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    // In an unoptimised build, an iterator would take most of the time.
    let mut rest = bytes;
    while let [byte, later @ ..] = rest {
        hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
        rest = later;
    }
    hash
}
