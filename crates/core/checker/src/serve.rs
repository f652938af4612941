//! The main loop of a checker's program.

use crate::example::Example;
use crate::extras::{Extras, Watched};
use crate::protocol::{self, Tried, WRONG_FORM};
use crate::rule::{Broken, Checked};
use harness::protocol::Accident;
use harness::value::FromValue;
use harness::{Answer, Request};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};

/// What the runner's glue lists.
pub struct Program {
    /// The checker of each function, by that function's name.
    pub checkers: &'static [(&'static str, Checker)],
    /// The week's, and then the course's.
    pub extras: &'static [Extras],
}

type Checker = fn(&Example) -> Checked;

thread_local! {
    /// The calls that were last checked, of which facts are then asked.
    static KEPT: RefCell<Vec<Example>> = const { RefCell::new(Vec::new()) };
}

impl Program {
    pub fn answer(&self, request: &mut Request) -> Option<Answer> {
        Some(match request.function() {
            protocol::CHECK => {
                let (still_kept, tried): (usize, Vec<Tried>) = (request.arg(), request.arg());
                let examples: Vec<_> = tried.iter().map(|tried| self.checked(tried)).collect();
                let broken = examples.iter().map(|example| example.broken.clone());
                let answer = Answer::new(&broken.collect::<Vec<_>>());
                KEPT.with_borrow_mut(|kept| drop(kept.splice(still_kept.., examples)));
                answer
            }
            protocol::FACT => {
                let (name, indexes): (String, Vec<usize>) = (request.arg(), request.arg());
                KEPT.with_borrow(|kept| {
                    let holds = |&index: &usize| self.ask(|own| (own.fact)(&name, &kept[index]));
                    Answer::new(&indexes.iter().map(holds).collect::<Vec<_>>())
                })
            }
            protocol::PICTURE => {
                let example = self.checked(&request.arg());
                Answer::new(&self.ask(|own| (own.picture)(&example)))
            }
            protocol::CAPTIONS => {
                let calls: Vec<String> = request.arg();
                let caption = |call: &String| self.ask(|own| (own.caption)(call));
                Answer::new(&calls.iter().map(caption).collect::<Vec<_>>())
            }
            protocol::OVERWORK => {
                let overwork = request.arg();
                Answer::new(&self.ask(|own| (own.overwork)(&overwork)))
            }
            protocol::STEP => {
                let [variables, of_callers]: [Vec<Watched>; 2] = [request.arg(), request.arg()];
                Answer::new(&self.ask(|own| (own.step)(&variables, &of_callers)))
            }
            protocol::SAMPLES => {
                let (types, seed): (Vec<String>, u64) = (request.arg(), request.arg());
                Answer::new(&self.ask(|own| (own.samples)(&types, seed)))
            }
            _ => return None,
        })
    }

    fn checked(&self, tried: &Tried) -> Example {
        let mut example = Example::new(tried);
        if tried.expected.is_none() && tried.outcome.is_ok() {
            let mut checkers = self.checkers.iter();
            let (_, checker) = checkers
                .find(|(name, _)| *name == example.function)
                .unwrap_or_else(|| {
                    panic!("it is missing, or has no `pub fn {}`", example.function)
                });
            // A wrong result may be anything at all, such as an index that is out of range.
            example.broken = match panic::catch_unwind(AssertUnwindSafe(|| checker(&example))) {
                Ok(checked) => checked.err(),
                Err(payload) => Some(not_understood(harness::last_panic(&*payload))),
            };
        }
        example
    }

    /// The first answer that there is. These only explain a verdict, so a panic is no answer.
    fn ask<T>(&self, question: impl Fn(&Extras) -> Option<T>) -> Option<T> {
        let mut extras = self.extras.iter();
        extras.find_map(|own| panic::catch_unwind(AssertUnwindSafe(|| question(own))).ok()?)
    }
}

/// The checker may be the one at fault, so the student is told what happened to it.
fn not_understood(panic: Accident) -> Broken {
    let mut detail = "The checker stopped on it".to_string();
    if let Accident::Panicked { message, place } = panic {
        if let Some(place) = place {
            detail += &format!(", at {}:{}", place.file, place.line);
        }
        detail += &format!(": {message}");
    }
    detail += ". If your result keeps the contract, show this to your teacher.";
    Broken::new(WRONG_FORM, detail)
}

fn misread<T>(what: &str) -> Broken {
    let wanted = std::any::type_name::<T>();
    let detail = format!("The checker cannot read {what} as `{wanted}`.");
    Broken::new(WRONG_FORM, detail)
}

/// A function from a call's arguments, and then its result, to the rule that is broken.
#[diagnostic::on_unimplemented(
    message = "a checker takes the function's arguments and then its result, and returns `Checked`",
    note = "mend it in the week's check.rs",
    note = "take each by value, such as `Vec<i32>` for `&mut Vec<i32>` or `&[i32]`",
    note = "for a type of the week's own, take a `checker::Value`"
)]
pub trait Check<Parameters> {
    fn check(&self, example: &Example) -> Checked;
}

macro_rules! checks {
    ($(($($index:tt $argument:ident)*))*) => {$(
        impl<Function, $($argument: FromValue,)* Returned: FromValue>
            Check<($($argument,)* Returned,)> for Function
        where
            Function: Fn($($argument,)* Returned) -> Checked,
        {
            fn check(&self, example: &Example) -> Checked {
                let indexes: &[usize] = &[$($index),*];
                let (taken, given) = (indexes.len(), example.arguments.len());
                if taken != given {
                    let detail = format!(
                        "The checker's parameters before the result number {taken}, and the \
                         function's {given}."
                    );
                    return Err(Broken::new(WRONG_FORM, detail));
                }
                self(
                    $(example.argument($index).ok_or_else(|| {
                        misread::<$argument>(&format!("argument {}", $index + 1))
                    })?,)*
                    example.result().ok_or_else(|| misread::<Returned>("the result"))?,
                )
            }
        }
    )*};
}

checks! {
    ()
    (0 A)
    (0 A 1 B)
    (0 A 1 B 2 C)
    (0 A 1 B 2 C 3 D)
    (0 A 1 B 2 C 3 D 4 E)
    (0 A 1 B 2 C 3 D 4 E 5 F)
    (0 A 1 B 2 C 3 D 4 E 5 F 6 G)
}
