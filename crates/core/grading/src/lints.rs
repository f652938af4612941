//! Holds an exercise with `lints = true` to clippy.

use crate::failure::{Failure, Fault};
use course::lex;

/// `said` is the first thing that clippy says about `source`.
pub fn check(stub: &str, source: &str, said: Option<&str>) -> Option<Failure> {
    if let Some(said) = said {
        let rule = "Clippy has advice on this file.";
        let detail = "Change the code until it has nothing to say.";
        let fault = |quoted| Fault::Code { quoted };
        return Some(Failure::with_compiler_message(fault, rule, detail, said));
    }
    let mut allowed = lex::lint_exemptions(stub);
    let added = lex::lint_exemptions(source).into_iter().find(|exemption| {
        let position = allowed.iter().position(|it| it == exemption);
        position.map(|at| allowed.swap_remove(at)).is_none()
    })?;
    let rule = "The file turns a lint off.";
    let detail = "Remove this, and follow clippy's advice instead:";
    let quoted = Some(added);
    Some(Failure::new(Fault::Code { quoted }, rule, detail))
}
