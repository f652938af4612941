//! After an edit to one exercise, no other keeps a verdict that has stopped being true.

use super::week::{Lab, marked};

const PROVIDED: &str = "pub struct Square;
macro_rules! sides {
    ($count:expr) => { impl crate::Square { pub fn sides(&self) -> u32 { $count } } };
}
pub(crate) use sides;
";

#[test]
fn an_impl_that_a_given_macro_writes_bears_on_its_callers() {
    let invocation = marked("crate::provided::sides!(4);", "crate::provided::sides!(0);");
    let one = format!(
        "{invocation}pub fn one() -> u32 {{{}}}",
        marked("1", "todo!()")
    );
    let answer = "crate::Square.sides()";
    let corners = format!("pub fn corners() -> u32 {{{}}}", marked(answer, "todo!()"));
    let lab = Lab::new("")
        .with_file("src/provided.rs", PROVIDED)
        .with("todo01_one", &one, "checkpoints = ['one()']")
        .with("todo02_corners", &corners, "checkpoints = ['corners()']");
    lab.generate().expect_code(0);
    lab.answer("corners", &[("todo!()", answer)]);
    for (count, status) in [("4", "passed"), ("5", "failed"), ("4", "passed")] {
        let invocation = format!("sides!({count})");
        lab.answer("one", &[("sides!(0)", &invocation), ("todo!()", "1")])
            .expect(&[("one", "passed", ""), ("corners", status, "")]);
    }
}
