//! The types that a case can pass, and how a value of each is spelled in Rust.

use harness::cases::FileContents;
use harness::value::{Fields, Float, Value, series};
use std::fmt;
use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The type, spelled so that it needs no import.
    pub rust: String,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Int {
        min: i128,
        max: i128,
    },
    Float,
    Bool,
    Char,
    Text {
        is_owned: bool,
    },
    Tuple(Vec<Shape>),
    Collection(Box<Collection>),
    /// An enum, or a struct as its one variant. `is_declared` is false for those of std.
    Variants {
        variants: Vec<Variant>,
        is_declared: bool,
    },
    /// A `Box` or an `Rc`.
    Boxed(Box<Shape>),
    /// One of the types that this stands inside.
    Recursive(Knot),
    /// A type of the course's libraries, whose `{:?}` is the Rust that builds it.
    Library,
    /// One of these Rust expressions, which a case names by its text.
    Choice(Vec<String>),
    /// A path, for which a case holds the file's contents, or `None` if there is no file.
    File,
}

/// Leads to a type's shape, once all of that has been read.
#[derive(Clone, Default)]
pub struct Knot(pub Arc<OnceLock<Shape>>);

impl Knot {
    pub fn shape(&self) -> &Shape {
        self.0.get().expect("a finished shape has its knots tied")
    }
}

/// The shapes around two knots say which types they lead to.
impl PartialEq for Knot {
    fn eq(&self, _: &Knot) -> bool {
        true
    }
}

impl fmt::Debug for Knot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Knot")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Collection {
    /// For a map, a pair of key and value.
    pub item: Shape,
    pub kind: CollectionKind,
    /// What stands before the bracketed items, such as `vec!` or `HashSet::from(`.
    pub opening: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CollectionKind {
    List,
    Array(usize),
    Set,
    Map,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    /// Such as `Mode::Bfs`, `Some` or `Point`, or for a type with private fields, `Ratio::new`.
    pub path: String,
    /// Empty unless its fields have names.
    pub field_names: Vec<String>,
    pub fields: Vec<Shape>,
}

impl Variant {
    pub fn is_recursive(&self) -> bool {
        self.fields.iter().any(Shape::is_recursive)
    }

    pub fn name(&self) -> &str {
        self.path.rsplit("::").next().unwrap_or_default()
    }

    pub fn value(&self, fields: Vec<Value>) -> Value {
        if self.field_names.is_empty() {
            return Value::Named(self.path.clone(), fields);
        }
        let names = self.field_names.iter().cloned();
        Value::Struct(self.path.clone(), Fields(names.zip(fields).collect()))
    }

    /// The Rust that builds this variant from these expressions.
    pub fn spell(&self, fields: &[String]) -> String {
        let path = &self.path;
        if fields.is_empty() {
            path.clone()
        } else if self.field_names.is_empty() {
            format!("{path}({})", fields.join(", "))
        } else {
            let named = self.field_names.iter().zip(fields);
            let named: Vec<_> = named
                .map(|(name, field)| format!("{name}: {field}"))
                .collect();
            format!("{path} {{ {} }}", named.join(", "))
        }
    }

    /// The value's fields, in the order in which they are declared.
    pub fn fields_of<'a>(&self, value: &'a Value) -> Option<Vec<&'a Value>> {
        let Value::Struct(_, given) = value else {
            return Some(value.parts());
        };
        let find = |name: &String| given.get(name);
        self.field_names.iter().map(find).collect()
    }
}

impl Shape {
    /// The value as a Rust expression of this type; `None` if it is not one.
    pub fn literal(&self, value: &Value) -> Option<String> {
        Some(match (&self.form, value) {
            (Form::Recursive(knot), _) => knot.shape().literal(value)?,
            (Form::Boxed(inner), _) => {
                let pointer = self.rust.split('<').next()?;
                format!("{pointer}::new({})", inner.literal(value)?)
            }
            (_, Value::Named(name, parts)) if value.is_short_form() => self.series(name, parts)?,
            (Form::Int { min, max }, Value::Int(number)) if (min..=max).contains(&number) => {
                number.to_string()
            }
            (Form::Float, Value::Float(Float(number))) if number.is_finite() => value.to_string(),
            (Form::Float, Value::Int(number)) => format!("{number}.0"),
            (Form::Bool, Value::Bool(_))
            | (Form::Char, Value::Char(_))
            | (Form::Text { is_owned: false }, Value::Text(_)) => value.to_string(),
            (Form::Text { .. }, Value::Text(_)) => format!("{value}.to_string()"),
            (Form::Tuple(shapes), Value::Tuple(items)) => {
                format!("({})", literals(shapes, items.iter().collect())?.join(", "))
            }
            (Form::Collection(collection), _) => collection.literal(value)?,
            (Form::Variants { variants, .. }, _) => {
                let variant = variants.iter().find(|it| Some(it.name()) == value.name())?;
                variant.spell(&literals(&variant.fields, variant.fields_of(value)?)?)
            }
            (Form::Library, Value::Named(..) | Value::Chain(_)) => {
                let type_name = self.rust.rsplit("::").next()?;
                Some(value.to_string()).filter(|it| it.starts_with(type_name))?
            }
            (Form::Choice(choices), Value::Text(text)) if choices.contains(text) => {
                value.to_string()
            }
            (Form::File, _)
                if value.name() == Some("None") || value.to::<FileContents>().is_some() =>
            {
                value.to_string()
            }
            _ => return None,
        })
    }

    /// The Rust for a [short form](series) of this type. A hole counts with `i`.
    fn series(&self, name: &str, parts: &[Value]) -> Option<String> {
        use Value::Int;
        let text = |owned: String, is_owned| match is_owned {
            true => owned,
            false => format!("&*{owned}.leak()"),
        };
        if let [Int(0), _, number @ Int(_)] = parts {
            return self.literal(number);
        }
        if let [Int(step), Int(modulus), Int(offset)] = *parts {
            let number = format!("i * {step} % {modulus} + {offset}");
            let number = (number.replace(" * 1 ", " ")).replace(&format!(" % {}", i32::MAX), "");
            let number = number.trim_end_matches(" + 0");
            return Some(match (&self.form, name) {
                (Form::Int { .. }, series::NUMBER) if self.rust == "i32" => number.to_string(),
                (Form::Int { .. }, series::NUMBER) | (Form::Float, series::FLOAT) => {
                    format!("({number}) as {}", self.rust)
                }
                (Form::Char, series::LETTER) => format!("char::from(b'a' + ({number}) as u8)"),
                (Form::Text { is_owned }, series::WORD) => {
                    text(format!("format!(\"w{{}}\", {number})"), *is_owned)
                }
                _ => return None,
            });
        }
        match (&self.form, name, parts) {
            (_, series::INNER, []) => Some("inner".to_string()),
            (_, series::NESTED, [count, leaf, wrapper]) => {
                let (leaf, wrapper) = (self.literal(leaf)?, self.literal(wrapper)?);
                Some(format!("(0..{count}).fold({leaf}, |inner, i| {wrapper})"))
            }
            (Form::Text { is_owned }, series::REPEATED, [unit, count]) => {
                Some(text(format!("{unit}.repeat({count})"), *is_owned))
            }
            (Form::Collection(collection), series::MANY, [count, item]) => {
                let (item, kind) = (collection.item.literal(item)?, self.rust.split_once('<')?.0);
                let blanks = match collection.kind {
                    CollectionKind::Map => "_, _",
                    _ => "_",
                };
                Some(format!(
                    "(0..{count}).map(|i| {item}).collect::<{kind}<{blanks}>>()"
                ))
            }
            _ => None,
        }
    }

    /// Whether a value of it can hold one of a type that it is part of.
    pub fn is_recursive(&self) -> bool {
        let shapes = self.descendants();
        (shapes.iter()).any(|shape| matches!(shape.form, Form::Recursive(_)))
    }

    pub fn is_list_of_lists(&self) -> bool {
        let is_list = |part: &&Shape| matches!(&part.form, Form::Collection(list) if list.kind == CollectionKind::List);
        self.descendants()
            .into_iter()
            .take(2)
            .filter(is_list)
            .count()
            == 2
    }

    /// Whether it is a linked list: each part holds at most one more.
    pub fn is_chain(&self) -> bool {
        let forms = Vec::from_iter(self.descendants().into_iter().map(|shape| &shape.form));
        forms
            .iter()
            .filter(|form| matches!(form, Form::Recursive(_)))
            .count()
            == 1
            && !forms.iter().any(|form| matches!(form, Form::Collection(_)))
    }

    /// This shape and all those inside it.
    pub fn descendants(&self) -> Vec<&Shape> {
        let inner: Vec<&Shape> = match &self.form {
            Form::Tuple(shapes) => shapes.iter().collect(),
            Form::Collection(collection) => vec![&collection.item],
            Form::Variants { variants, .. } => variants.iter().flat_map(|it| &it.fields).collect(),
            Form::Boxed(inner) => vec![inner],
            _ => Vec::new(),
        };
        let mut all = vec![self];
        all.extend(inner.into_iter().flat_map(Shape::descendants));
        all
    }
}

impl Collection {
    fn literal(&self, value: &Value) -> Option<String> {
        let items: Vec<Value> = match value {
            Value::List(items) | Value::Set(items) => items.clone(),
            Value::Map(entries) => {
                let pair = |(key, value): &(Value, Value)| vec![key.clone(), value.clone()];
                entries.iter().map(pair).map(Value::Tuple).collect()
            }
            _ => return None,
        };
        // A call may be sent with the repeats that are left out below, so they must fit too.
        let spelled = items
            .iter()
            .map(|item| Some((item, self.item.literal(item)?)));
        let mut items = spelled.collect::<Option<Vec<_>>>()?;
        match self.kind {
            CollectionKind::Array(length) if length != items.len() => return None,
            CollectionKind::List | CollectionKind::Array(_) => {}
            CollectionKind::Set => {
                items.sort_by_key(|(item, _)| *item);
                items.dedup_by_key(|(item, _)| *item);
            }
            CollectionKind::Map => {
                // Of one key, the last value stays, as it does in a map.
                items.reverse();
                items.sort_by_key(|(pair, _)| pair.parts().first().copied());
                items.dedup_by_key(|(pair, _)| pair.parts().first().copied());
            }
        }
        let items = Vec::from_iter(items.into_iter().map(|(_, literal)| literal)).join(", ");
        let closing = if self.opening.ends_with('(') { ")" } else { "" };
        Some(format!("{}[{items}]{closing}", self.opening))
    }
}

fn literals(shapes: &[Shape], values: Vec<&Value>) -> Option<Vec<String>> {
    if shapes.len() != values.len() {
        return None;
    }
    let pairs = shapes.iter().zip(values);
    pairs.map(|(shape, value)| shape.literal(value)).collect()
}
