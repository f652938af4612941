//! Reading, writing and generating maps.

mod advice;
mod common;
mod generating;
mod properties;
mod reading;
mod text_maps;
