//! anyhow.
