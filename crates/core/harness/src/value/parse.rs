//! Reads `{:?}` text, and the Rust literals that spell the same values.

use super::{Fields, Float, Value};

/// The text may come from a student's program, and must not overflow the stack.
const MAX_DEPTH: usize = 100;

impl Value {
    /// Never fails: text that it cannot read becomes [`Value::Other`].
    pub fn parse(text: &str) -> Value {
        value(text).unwrap_or_else(|| Value::other(text))
    }
}

fn value(text: &str) -> Option<Value> {
    let mut parser = Parser {
        rest: text,
        depth: 0,
    };
    let value = parser.value()?;
    parser.rest.trim().is_empty().then_some(value)
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn value(&mut self) -> Option<Value> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return None;
        }
        // A borrowed value is the same value.
        let _ = self.skip("&mut ") || self.skip("&");
        let first = self.atom()?;
        let mut methods = Vec::new();
        while self.skip(".") {
            match (self.named()?, &first) {
                (Value::Named(name, _), Value::Text(_)) if name.starts_with("to_") => {}
                (method, _) => methods.push(method),
            }
        }
        self.depth -= 1;
        if methods.is_empty() {
            return Some(first);
        }
        methods.insert(0, first);
        Some(Value::Chain(methods))
    }

    fn atom(&mut self) -> Option<Value> {
        if self.skip("[") || self.skip("vec![") {
            Some(Value::List(self.items("]")?))
        } else if self.skip("(") {
            Some(Value::Tuple(self.items(")")?))
        } else if self.skip("{") {
            self.set_or_map()
        } else if self.skip("\"") {
            Some(Value::Text(self.quoted('"')?))
        } else if self.skip("'") {
            self.quoted('\'')?.parse().ok().map(Value::Char)
        } else if self
            .rest
            .starts_with(|it: char| it == '-' || it.is_ascii_digit())
        {
            self.number()
        } else {
            self.named()
        }
    }

    fn items(&mut self, closing: &str) -> Option<Vec<Value>> {
        let mut items = Vec::new();
        while !self.skip(closing) {
            items.push(self.value()?);
            self.end_of_item(closing)?;
        }
        Some(items)
    }

    fn end_of_item(&mut self, closing: &str) -> Option<()> {
        (self.skip(",") || self.rest.starts_with(closing)).then_some(())
    }

    fn set_or_map(&mut self) -> Option<Value> {
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        while !self.skip("}") {
            let first = self.value()?;
            if self.skip(":") {
                entries.push((first, self.value()?));
            } else {
                items.push(first);
            }
            self.end_of_item("}")?;
        }
        if items.is_empty() {
            entries.sort_unstable();
            return Some(Value::Map(entries));
        }
        items.sort_unstable();
        entries.is_empty().then_some(Value::Set(items))
    }

    fn named(&mut self) -> Option<Value> {
        let start = self.rest;
        self.word()?;
        while let Some(rest) = self.rest.strip_prefix("::") {
            self.rest = rest;
            self.word()?;
        }
        let path = &start[..start.len() - self.rest.len()];
        if self.skip("(") {
            let mut items = self.items(")")?;
            // `HashMap::from([..])` and `Box::new(..)` add nothing to what they hold.
            let is_pointer = matches!(path, "Box::new" | "std::rc::Rc::new" | "Rc::new");
            if items.len() == 1 && (path.ends_with("::from") || is_pointer) {
                return items.pop();
            }
            return Some(Value::Named(path.to_string(), items));
        }
        if self.skip("{") {
            return Some(Value::Struct(path.to_string(), self.fields()?));
        }
        Some(match path {
            "true" | "false" => Value::Bool(path == "true"),
            "NaN" => Value::Float(Float(f64::NAN)),
            "inf" => Value::Float(Float(f64::INFINITY)),
            _ => Value::Named(path.to_string(), Vec::new()),
        })
    }

    fn fields(&mut self) -> Option<Fields> {
        let mut fields = Vec::new();
        while !self.skip("}") {
            self.skip("r#");
            let name = self.word()?.to_string();
            self.skip(":").then_some(())?;
            fields.push((name, self.field_value()?));
            self.end_of_item("}")?;
        }
        Some(Fields(fields))
    }

    /// One that cannot be read, such as `1.5s`, is kept as text. The others then still go by name.
    fn field_value(&mut self) -> Option<Value> {
        let (start, depth) = (self.rest, self.depth);
        if let Some(value) = self.value()
            && self.rest.starts_with([',', '}'])
        {
            return Some(value);
        }
        (self.rest, self.depth) = (start, depth);
        let mut open = 0_usize;
        while open > 0 || !self.rest.starts_with([',', '}']) {
            let letter = self.rest.chars().next()?;
            self.rest = &self.rest[letter.len_utf8()..];
            match letter {
                '(' | '[' | '{' => open += 1,
                ')' | ']' | '}' => open = open.checked_sub(1)?,
                '"' | '\'' => drop(self.quoted(letter)?),
                _ => {}
            }
        }
        Some(Value::other(start[..start.len() - self.rest.len()].trim()))
    }

    fn word(&mut self) -> Option<&'a str> {
        let word = self.take_while(|it| it.is_alphanumeric() || it == '_');
        word.starts_with(|it: char| !it.is_numeric())
            .then_some(word)
    }

    fn number(&mut self) -> Option<Value> {
        let text = self.take_while(|it| it.is_ascii_alphanumeric() || "-._".contains(it));
        if let Ok(number) = text.parse() {
            return Some(Value::Int(number));
        }
        let text = text.replace('_', "");
        // A whole number too large for `Int` must not be compared loosely, as a float would be.
        if !text.contains(['.', 'e', 'i']) {
            return text.parse().ok().map(Value::Int);
        }
        text.parse().ok().map(|it| Value::Float(Float(it)))
    }

    fn quoted(&mut self, quote: char) -> Option<String> {
        let mut text = String::new();
        let mut letters = self.rest.chars();
        loop {
            text.push(match letters.next()? {
                letter if letter == quote => break,
                '\\' => match letters.next()? {
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    '0' => '\0',
                    'u' => {
                        let (digits, rest) = letters.as_str().strip_prefix('{')?.split_once('}')?;
                        letters = rest.chars();
                        char::from_u32(u32::from_str_radix(digits, 16).ok()?)?
                    }
                    escaped @ ('\\' | '"' | '\'') => escaped,
                    _ => return None,
                },
                letter => letter,
            });
        }
        self.rest = letters.as_str();
        Some(text)
    }

    fn take_while(&mut self, keep: fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|it| !keep(it)).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    /// Passes over white space, and then over `token` if that comes next.
    fn skip(&mut self, token: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        let rest = self.rest.strip_prefix(token);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }
}
