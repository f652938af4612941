//! Builds a library and its tests as [one crate](crate::glue::joined).

use super::{BuildFolder, PROGRAM, Said};
use crate::glue::{Crates, Sources, joined};
use crate::{folders, lints};
use anyhow::Result;
use course::lex;
use std::env::consts::EXE_SUFFIX;
use std::{fs, panic, thread};

/// Holds the [`outline`] with which the two crates last passed their check.
const CHECKED_FILE: &str = "checked-outline";

impl BuildFolder<'_> {
    /// `None` if only a build of the two crates can tell.
    pub(super) fn build_joined(
        &self,
        crates: &Crates,
        driver: &str,
        sources: &Sources,
    ) -> Result<Option<Said>> {
        let (name, note) = (&self.week.name, self.path.join(CHECKED_FILE));
        let mut rustc = self.rustc(sources, &crates.root, name)?;
        rustc.args(joined::flags(&self.week_path));
        let check_if_changed = || {
            let outline = outline(crates);
            if fs::read_to_string(&note).is_ok_and(|checked| checked == outline) {
                return Ok(None);
            }
            let said = self.check_apart(crates, driver, sources)?;
            if said.is_ok() {
                folders::write(&note, &outline)?;
            }
            anyhow::Ok(Some(said))
        };
        let (built, checked) = thread::scope(|scope| {
            let checked = scope.spawn(check_if_changed);
            (self.run(&mut rustc), checked.join())
        });
        let checked = checked.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
        let program = self
            .executable()
            .with_file_name(format!("{name}{EXE_SUFFIX}"));
        Ok(match (built?, checked) {
            (_, Some(Err(said))) => Some(Err(said)),
            (Ok(said), _) => backups::rename(&program, &self.executable())
                .ok()
                .map(|()| Ok(said)),
            (Err(said), None) if said.point_only_into(&format!("{}/src/", self.week_path)) => {
                Some(Err(said))
            }
            (Err(_), _) => None,
        })
    }

    fn check_apart(&self, crates: &Crates, driver: &str, sources: &Sources) -> Result<Said> {
        let name = &self.week.name;
        let check = |root: &str, name: &str, flags: &[&str]| {
            let mut rustc = self.command(&self.runner.compiler.rustc, root, name)?;
            rustc.args(lints::flags(self.week, sources));
            self.run(rustc.arg("--emit=metadata").args(flags))
        };
        let library = check(&crates.root, name, &["--crate-type=rlib"])?;
        if library.is_err() {
            return Ok(library);
        }
        let link = format!("--extern={name}=out/lib{name}.rmeta");
        check(driver, PROGRAM, &["--cfg=test", &link])
    }
}

/// Stands for all the files, but for the bodies of the library's functions.
fn outline(crates: &Crates) -> String {
    let digests = crates.files.iter().map(|(path, code)| {
        let (mut kept, mut end) = (path.clone(), 0);
        let is_of_library = path.starts_with("src/") && path.ends_with(".rs");
        for function in lex::definitions(if is_of_library { code } else { "" }) {
            if let Some(start) = function
                .body_start
                .filter(|&start| function.keyword == "fn" && start >= end)
            {
                kept += &code[end..start];
                end = function.range.end;
            }
        }
        harness::digest((kept + &code[end..]).as_bytes())
    });
    format!("{:016x}", folders::digest(Vec::from_iter(digests)))
}
