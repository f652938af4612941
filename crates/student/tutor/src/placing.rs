//! Reads a file as Rust, and decides where its probes go and which variables each can see.

mod bounds;
mod syntax;
mod uses;

use crate::probes::{Declared, File, Insertion, Job, Moment, Probe, Probes, RETURNED, Read, Site};
use proc_macro2::Span;
use std::mem;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, FnArg, Item, Pat, ReturnType, Signature, Stmt, Type};

const FRAME: &str = "let __frame = ::harness::probe::Frame::enter();";
const LENSES: &str = "use ::harness::probe::{Opaque as _, Printable as _};";
/// Parsing is recursive, and a student's file may nest as deeply as rustc allows.
const STACK_BYTES: usize = 256 << 20;

/// Adds the next file, with its sites and probes. One that cannot be parsed gets none.
pub fn add_file(probes: &mut Probes, index: usize, path: String, text: &str, with_tests: bool) {
    let mut insertions = place(probes, text, with_tests);
    // A stable sort, so what opens or closes at one place stays nested.
    insertions.sort_by_key(|insertion| insertion.offset);
    probes.files.push(File {
        index,
        path,
        text: text.to_string(),
        insertions,
    });
}

fn place(probes: &mut Probes, text: &str, with_tests: bool) -> Vec<Insertion> {
    let mut placer = Placer {
        probes,
        text,
        with_tests,
        insertions: Vec::new(),
        function: Function::default(),
        block_end: 0,
        loops: Vec::new(),
        method: None,
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let work = || {
            syn::parse_str(text)
                .map(|file| placer.visit_file(&file))
                .is_ok()
        };
        thread
            .spawn_scoped(scope, work)
            .expect("a thread can be started");
    });
    placer.insertions
}

struct Placer<'a> {
    probes: &'a mut Probes,
    text: &'a str,
    with_tests: bool,
    insertions: Vec<Insertion>,
    function: Function,
    block_end: usize,
    /// The bytes of each loop around the code that is being read, the outermost first.
    loops: Vec<Range<usize>>,
    /// The method whose arguments are being read.
    method: Option<String>,
}

/// The function or closure that is being read. A closure sees only its own variables, because a
/// probe of another would change what it captures.
#[derive(Default)]
struct Function {
    name: String,
    /// Such as `: Vec<u32>`, or empty if it cannot be written.
    result_type: String,
    scope: Vec<Binding>,
    /// The variables of the functions around it.
    outer: Vec<Binding>,
}

#[derive(Clone, Copy)]
struct Binding {
    variable: usize,
    assignments: usize,
    /// A parameter that is a reference, and so outlives the function.
    is_lent: bool,
}

/// What happens at the end of a block.
#[derive(Clone, Copy, PartialEq)]
enum End {
    Nothing,
    /// It goes back to the head of its loop, on this line.
    Repeats(usize),
    ReturnsNothing,
    ReturnsValue,
}

impl Placer<'_> {
    fn insert(&mut self, offset: usize, code: &str, probe: Option<usize>) {
        self.insertions.push(Insertion {
            offset,
            code: code.to_string(),
            probe,
        });
    }

    fn new_probe(&mut self, inside: Option<usize>, job: Job) -> Option<usize> {
        self.probes.all.push(Probe {
            inside,
            job,
            is_dropped: false,
            absence: None,
        });
        Some(self.probes.all.len() - 1)
    }

    fn name_of(&self, binding: &Binding) -> &str {
        &self.probes.variables[binding.variable].name
    }

    /// The variables in scope, but for those that a later one shadows.
    fn visible(&self) -> Vec<Binding> {
        let scope = &self.function.scope;
        let is_last = |&at: &usize| {
            let mut later = scope[at + 1..].iter();
            later.all(|other| self.name_of(other) != self.name_of(&scope[at]))
        };
        (0..scope.len())
            .filter(is_last)
            .map(|at| scope[at])
            .collect()
    }

    /// A step before this code.
    fn step(&mut self, code: Range<usize>, line: usize, moment: Moment) {
        self.step_of(self.visible(), (code, line), moment, None);
    }

    fn step_of(
        &mut self,
        bindings: Vec<Binding>,
        (code, line): (Range<usize>, usize),
        moment: Moment,
        inside: Option<usize>,
    ) {
        let (site, offset, mut reads) = (self.probes.sites.len(), code.start, Vec::new());
        let opening = format!("if ::harness::probe::begin({site}) {{ {LENSES}");
        self.insert(offset, &opening, inside);
        for binding in &bindings {
            let variable = binding.variable;
            let name = match variable {
                RETURNED => "__result",
                _ => self.name_of(binding),
            };
            let seeing = format!("(&::harness::probe::Lens(&{name})).__see({variable});");
            let read = Read {
                variable,
                assignments: binding.assignments,
                offset,
                block_end: self.block_end,
            };
            let probe = self.new_probe(inside, Job::Reads(read));
            self.insert(offset, &seeing, probe);
            reads.extend(probe);
        }
        self.insert(offset, "::harness::probe::end() };", inside);
        let mut scope = Vec::from_iter(bindings.iter().map(|binding| binding.variable));
        scope.extend((moment == Moment::Item).then_some(RETURNED));
        self.probes.sites.push(Site {
            file: self.probes.files.len(),
            line,
            code,
            function: self.function.name.clone(),
            moment,
            scope,
            reads,
        });
    }

    fn declare(&mut self, name: String, pattern: Span, is_lent: bool) {
        self.function.scope.push(Binding {
            variable: self.probes.variables.len(),
            assignments: 0,
            is_lent,
        });
        self.probes.variables.push(Declared {
            name,
            file: self.probes.files.len(),
            pattern: pattern.byte_range(),
            last_use: pattern.byte_range().start,
            ..Declared::default()
        });
    }

    fn bind(&mut self, pattern: &Pat, is_lent: bool) {
        for (name, span) in names_in(pattern) {
            self.declare(name, span, is_lent);
        }
    }

    /// Whatever `read` binds is in scope only meanwhile.
    fn scoped(&mut self, end: usize, read: impl FnOnce(&mut Self)) {
        let outer = (
            self.function.scope.len(),
            mem::replace(&mut self.block_end, end),
        );
        read(self);
        self.function.scope.truncate(outer.0);
        self.block_end = outer.1;
    }

    fn block(&mut self, block: &Block, end: End) {
        let close = block.brace_token.span.close();
        let (offset, line) = place_of(close);
        self.scoped(offset, |this| {
            for (index, statement) in block.stmts.iter().enumerate() {
                if let Stmt::Item(item) = statement {
                    this.visit_item(item);
                    continue;
                }
                let span = statement.span();
                this.step(span.byte_range(), span.start().line, Moment::Line);
                let is_value = match statement {
                    Stmt::Expr(_, semicolon) => semicolon.is_none(),
                    Stmt::Macro(it) => it.semi_token.is_none(),
                    _ => false,
                };
                if is_value && end == End::ReturnsValue && index + 1 == block.stmts.len() {
                    return this.returned(span, line, |this| this.visit_stmt(statement));
                }
                this.visit_stmt(statement);
            }
            let (line, moment) = match end {
                End::Nothing => return,
                End::Repeats(line) => (line, Moment::Line),
                End::ReturnsNothing | End::ReturnsValue => (line, Moment::Return),
            };
            this.insert(offset, ";", None);
            this.step(offset..offset, line, moment);
        });
    }

    /// Keeps the value at `span` for a last step, in which only it and what was lent are left.
    fn returned(&mut self, span: Span, line: usize, read: impl FnOnce(&mut Self)) {
        let (range, probe) = (span.byte_range(), self.new_probe(None, Job::Reshapes));
        let opening = format!("{{ let __result{} = ", self.function.result_type);
        self.insert(range.start, &opening, probe);
        read(self);
        self.insert(range.end, ";", probe);
        let mut left = self.visible();
        left.retain(|it| it.is_lent);
        left.push(Binding {
            variable: RETURNED,
            assignments: 0,
            is_lent: false,
        });
        self.step_of(left, (range.end..range.end, line), Moment::Return, probe);
        self.insert(range.end, "__result }", probe);
    }

    fn in_function(&mut self, name: String, output: &ReturnType, read: impl FnOnce(&mut Self)) {
        let written = match output {
            ReturnType::Type(_, it) => self.text[it.span().byte_range()].replace('\n', " "),
            ReturnType::Default => "_".to_string(),
        };
        let can_be_written = course::lex::words(&written).all(|word| word != "impl");
        let function = Function {
            name,
            result_type: if can_be_written {
                format!(": {written}")
            } else {
                String::new()
            },
            scope: Vec::new(),
            outer: [&self.function.outer[..], &self.function.scope].concat(),
        };
        let outer = mem::replace(&mut self.function, function);
        read(self);
        self.function = outer;
    }

    fn function(&mut self, signature: &Signature, body: &Block) {
        if signature.constness.is_some() || signature.asyncness.is_some() {
            return;
        }
        self.in_function(signature.ident.to_string(), &signature.output, |this| {
            for input in &signature.inputs {
                match input {
                    FnArg::Receiver(own) => {
                        this.declare("self".into(), own.span(), own.reference.is_some())
                    }
                    FnArg::Typed(it) => this.bind(&it.pat, matches!(*it.ty, Type::Reference(_))),
                }
            }
            let end = match signature.output {
                ReturnType::Default => End::ReturnsNothing,
                ReturnType::Type(..) => End::ReturnsValue,
            };
            this.body(body, signature.ident.span().start().line, end);
        });
    }

    fn body(&mut self, body: &Block, line: usize, end: End) {
        let close = body.brace_token.span.close();
        // Not at the brace, since inner attributes must come first.
        let start = place_of(body.stmts.first().map_or(close, Spanned::span)).0;
        self.insert(start, FRAME, None);
        self.scoped(place_of(close).0, |this| {
            this.step(start..start, line, Moment::Entry)
        });
        self.block(body, end);
    }

    /// Makes a block of an expression, so that `read` can put steps before it.
    fn braced(&mut self, span: Span, read: impl FnOnce(&mut Self)) {
        let range = span.byte_range();
        self.insert(range.start, "{", None);
        self.scoped(range.end, read);
        self.insert(range.end, "}", None);
    }

    fn text_of(&self, attribute: &Attribute) -> &str {
        &self.text[attribute.span().byte_range()]
    }

    /// The given tests must stay as they are, or the stub's are built in their place.
    fn is_left_alone(&self, attributes: &[Attribute]) -> bool {
        let is_test = |it| matches!(self.text_of(it), "#[test]" | "#[cfg(test)]");
        !self.with_tests && attributes.iter().any(is_test)
    }

    /// Without `Debug`, a value of the student's own type could not be shown.
    fn derive_debug(&mut self, item: &Item, attributes: &[Attribute]) {
        let derives = |it| !course::lex::find_all(self.text_of(it), &["Debug"]).is_empty();
        if !attributes.iter().any(derives) {
            let probe = self.new_probe(None, Job::Reshapes);
            self.insert(place_of(item.span()).0, "#[derive(Debug)]", probe);
        }
    }
}

/// The variables that a pattern binds.
fn names_in(pattern: &Pat) -> Vec<(String, Span)> {
    struct Names(Vec<(String, Span)>);
    impl Visit<'_> for Names {
        fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
            let name = pattern.ident.to_string();
            // `None` and constants look like bindings.
            if !name.starts_with(char::is_uppercase) {
                self.0.push((name, pattern.span()));
            }
            visit::visit_pat_ident(self, pattern);
        }
    }
    let mut names = Names(Vec::new());
    names.visit_pat(pattern);
    names.0
}

/// Its first byte, and that byte's line.
fn place_of(span: Span) -> (usize, usize) {
    (span.byte_range().start, span.start().line)
}
