//! Compiles `maze` and `harness` for students' programs now, so that the first verdict is as quick
//! as the rest.

#[path = "src/support/recipe.rs"]
mod recipe;

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let rustc = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    recipe::compile(&rustc, &out)?;
    let version = Command::new(&rustc).arg("-vV").output()?.stdout;
    fs::write(out.join("version.txt"), version)?;
    println!("cargo::rustc-env=SUPPORT_HASH={:016x}", recipe::hash());
    Ok(())
}
