//! Compiles `harness` for students' programs now, so that the first verdict does not wait for it.

#[path = "src/support/recipe.rs"]
#[expect(dead_code, reason = "the runner uses the rest")]
mod recipe;

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let rustc = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    if !recipe::command(&rustc, &out, "harness", recipe::HARNESS, &[])?
        .status()?
        .success()
    {
        return Err(std::io::Error::other("harness does not compile"));
    }
    let version = Command::new(&rustc).arg("-vV").output()?.stdout;
    fs::write(out.join("version.txt"), version)
}
