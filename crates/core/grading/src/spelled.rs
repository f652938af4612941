//! A judge's call, spelled once: as the Rust that a student can paste, which is also what is sent.

use runner::Call;
use std::fmt::Debug;

/// Needs no bridge, since `teacher generate` writes one for a week of format 2. Each argument is a
/// Rust literal. The reply is the returned value, in a tuple with any arguments that were changed.
#[derive(Clone, Default)]
pub struct Spelled {
    function: String,
    /// Each argument in full.
    literals: Vec<String>,
    /// Each argument as the pasted call has it.
    arguments: Vec<String>,
    bindings: String,
    changed: Vec<String>,
}

impl Spelled {
    pub fn new(function: &str) -> Spelled {
        Spelled {
            function: function.to_string(),
            ..Spelled::default()
        }
    }

    /// An argument that `{:?}` spells as Rust does: a number, a text, or a tuple of those.
    #[must_use]
    pub fn arg(self, value: impl Debug) -> Spelled {
        self.literal(format!("{value:?}"))
    }

    /// Any other argument, such as `Mode::Steps` or `&[1, 2]`.
    #[must_use]
    pub fn literal(self, rust: impl Into<String>) -> Spelled {
        let rust = rust.into();
        self.with(rust.clone(), rust)
    }

    /// An argument that gets a `let` of its own, and is passed by `&`.
    #[must_use]
    pub fn borrowed(mut self, name: &str, rust: String) -> Spelled {
        self.bindings += &format!("let {name} = {rust};\n");
        self.with(rust, format!("&{name}"))
    }

    /// An argument that is passed by `&mut`.
    #[must_use]
    pub fn changed(mut self, name: &str, rust: String) -> Spelled {
        self.bindings += &format!("let mut {name} = {rust};\n");
        self.changed.push(name.to_string());
        self.with(rust, format!("&mut {name}"))
    }

    fn with(mut self, literal: String, argument: String) -> Spelled {
        self.literals.push(literal);
        self.arguments.push(argument);
        self
    }

    pub fn call(&self) -> Call {
        let function = &self.function;
        let mut expression = format!("{function}({})", self.arguments.join(", "));
        if !self.changed.is_empty() {
            expression = format!("({expression}, {})", self.changed.join(", "));
        }
        Call::new(&format!("{function}/spelled"))
            .arg(&format!("{function}({})", self.literals.join(", ")))
            .with_source(format!("{}{expression}", self.bindings))
    }
}
