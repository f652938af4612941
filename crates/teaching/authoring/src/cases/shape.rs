//! The types that a case can pass, and how a value of each is spelled in Rust.

use harness::cases::FileContents;
use harness::value::{Fields, Float, Value};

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
    Boxed(Box<Shape>),
    /// A type of the course's libraries, whose `{:?}` is the Rust that builds it.
    Library,
    /// One of these Rust expressions, which a case names by its text.
    Choice(Vec<String>),
    /// A path, for which a case holds the file's contents, or `None` if there is no file.
    File,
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
    /// Such as `Mode::Bfs`, `Some` or `Point`.
    pub path: String,
    /// Empty unless its fields have names.
    pub field_names: Vec<String>,
    pub fields: Vec<Shape>,
}

impl Variant {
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
    fn fields_of<'a>(&self, value: &'a Value) -> Option<Vec<&'a Value>> {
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
            (Form::Boxed(inner), _) => format!("Box::new({})", inner.literal(value)?),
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
        let mut items = match value {
            Value::List(items) | Value::Set(items) => items.clone(),
            Value::Map(entries) => {
                let pair = |(key, value): &(Value, Value)| vec![key.clone(), value.clone()];
                entries.iter().map(pair).map(Value::Tuple).collect()
            }
            _ => return None,
        };
        match self.kind {
            CollectionKind::Array(length) if length != items.len() => return None,
            CollectionKind::List | CollectionKind::Array(_) => {}
            CollectionKind::Set => {
                items.sort();
                items.dedup();
            }
            CollectionKind::Map => {
                items.sort();
                items.dedup_by(|a, b| a.parts().first() == b.parts().first());
            }
        }
        let items = items.iter().map(|item| self.item.literal(item));
        let items = items.collect::<Option<Vec<_>>>()?.join(", ");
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
