//! Short forms for large arguments, so that a record need not spell out 2,000 items.
//!
//! `__many(3, (__number(2, 5, 1), true))` is `[(1, true), (3, true), (5, true)]`: the item is
//! repeated, and in the copy at index `i`, each hole stands for `i * step % modulus + offset`.

use super::{Float, Value};

/// `__many(count, item)`
pub const MANY: &str = "__many";
/// `__repeated(text, count)`
pub const REPEATED: &str = "__repeated";
/// `__joined(list, separator)`: one text, of letters or words.
pub const JOINED: &str = "__joined";

/// `__nested(count, leaf, wrapper)`: the leaf, put so often in place of the wrapper's [`INNER`].
pub const NESTED: &str = "__nested";
pub const INNER: &str = "__inner";

/// The holes, each with `(step, modulus, offset)`.
pub const NUMBER: &str = "__number";
pub const FLOAT: &str = "__float";
/// That many letters on from `a`.
pub const LETTER: &str = "__letter";
/// `w` and the number.
pub const WORD: &str = "__word";

/// How the name of each of these begins.
const PREFIX: &str = "__";

/// A quick test, which may say yes wrongly.
pub fn may_be_in(text: &str) -> bool {
    text.contains(PREFIX)
}

impl Value {
    pub fn is_short_form(&self) -> bool {
        self.name().is_some_and(|name| name.starts_with(PREFIX))
    }

    /// Spells out every short form in it but [`NESTED`], and fills any other holes for this index.
    pub fn expand(&mut self, index: i128) {
        use Value::{Int, Named, Text};
        let Named(name, parts) = &*self else {
            return self.expand_parts(index);
        };
        *self = match (name.as_str(), &parts[..]) {
            (MANY, [Int(count), item]) => {
                Value::List((0..*count).map(|index| item.expanded(index)).collect())
            }
            (NESTED, _) => return,
            (REPEATED, [Text(text), Int(count)]) => Text(text.repeat(*count as usize)),
            (JOINED, [list, Text(separator)]) => {
                let list = list.expanded(0);
                let text = |item: &Value| item.to::<char>().map(String::from).or(item.to());
                Text(Vec::from_iter(list.parts().into_iter().filter_map(text)).join(separator))
            }
            (hole @ (NUMBER | FLOAT | LETTER | WORD), [Int(step), Int(modulus), Int(offset)]) => {
                let number = index * step % modulus + offset;
                match hole {
                    NUMBER => Int(number),
                    FLOAT => Value::Float(Float(number as f64)),
                    LETTER => Value::Char(char::from(b'a' + number as u8)),
                    _ => Text(format!("w{number}")),
                }
            }
            _ => return self.expand_parts(index),
        };
    }

    #[must_use]
    pub fn expanded(&self, index: i128) -> Value {
        let mut copy = self.clone();
        copy.expand(index);
        copy
    }

    /// The value that a [`NESTED`] stands for. It is too deep for any stack but that of the calls.
    pub(crate) fn unnested(&self) -> Option<Value> {
        let (Some(NESTED), [Value::Int(count), leaf, wrapper]) = (self.name(), &self.parts()[..])
        else {
            return None;
        };
        let mut value = Some((*leaf).clone());
        for index in 0..*count {
            let mut outer = wrapper.expanded(index);
            outer.fill_inner(&mut value);
            value = Some(outer);
        }
        value
    }

    fn fill_inner(&mut self, inner: &mut Option<Value>) {
        if self.name() != Some(INNER) {
            self.parts_mut()
                .into_iter()
                .for_each(|part| part.fill_inner(inner));
        } else if let Some(inner) = inner.take() {
            *self = inner;
        }
    }

    fn expand_parts(&mut self, index: i128) {
        for part in self.parts_mut() {
            part.expand(index);
        }
    }
}
