//! Turns a tree back into a typed value.

use super::Value;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::hash::Hash;
use std::rc::Rc;

/// A type that a recorded case can pass as an argument.
pub trait FromValue: Sized {
    /// `None` if the tree has another shape.
    fn from_value(value: &Value) -> Option<Self>;

    /// A map's items are its pairs, so only a pair can be made of one.
    #[doc(hidden)]
    fn from_pair(_key: &Value, _value: &Value) -> Option<Self> {
        None
    }
}

impl Value {
    pub fn to<T: FromValue>(&self) -> Option<T> {
        T::from_value(self)
    }
}

impl FromValue for Value {
    fn from_value(value: &Value) -> Option<Self> {
        Some(value.clone())
    }
}

macro_rules! scalars {
    ($($($type:ty),+: $pattern:pat => $result:expr;)*) => {$($(
        impl FromValue for $type {
            fn from_value(value: &Value) -> Option<Self> {
                match value {
                    $pattern => $result,
                    _ => None,
                }
            }
        }
    )+)*};
}

scalars! {
    u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, isize:
        Value::Int(number) => (*number).try_into().ok();
    i128: Value::Int(number) => Some(*number);
    f32: Value::Float(number) => Some(number.0 as f32);
    f64: Value::Float(number) => Some(number.0);
    bool: Value::Bool(truth) => Some(*truth);
    char: Value::Char(letter) => Some(*letter);
    String: Value::Text(text) => Some(text.clone());
    // A record is small, so what is leaked is too.
    &str: Value::Text(text) => Some(text.clone().leak());
    (): Value::Tuple(items) => items.is_empty().then_some(());
}

macro_rules! tuples {
    ($(($($index:tt $item:ident)*))*) => {$(
        impl<$($item: FromValue),*> FromValue for ($($item,)*) {
            fn from_value(value: &Value) -> Option<Self> {
                match value {
                    Value::Tuple(items) if items.len() == [$($index),*].len() => {
                        Some(($(items[$index].to::<$item>()?,)*))
                    }
                    _ => None,
                }
            }
        }
    )*};
}

impl<A: FromValue, B: FromValue> FromValue for (A, B) {
    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Tuple(items) if items.len() == 2 => Self::from_pair(&items[0], &items[1]),
            _ => None,
        }
    }

    fn from_pair(key: &Value, value: &Value) -> Option<Self> {
        Some((key.to()?, value.to()?))
    }
}

tuples!((0 A 1 B 2 C) (0 A 1 B 2 C 3 D) (0 A 1 B 2 C 3 D 4 E));

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value) -> Option<Self> {
        let mut converted = Vec::new();
        match value {
            Value::List(items) | Value::Set(items) => {
                for item in items {
                    converted.push(item.to()?);
                }
            }
            Value::Map(entries) => {
                for (key, value) in entries {
                    converted.push(T::from_pair(key, value)?);
                }
            }
            _ => return None,
        }
        Some(converted)
    }
}

macro_rules! collections {
    ($([$($generics:tt)*] $type:ty, of $item:ty;)*) => {$(
        impl<$($generics)*> FromValue for $type {
            fn from_value(value: &Value) -> Option<Self> {
                Some(value.to::<Vec<$item>>()?.into_iter().collect())
            }
        }
    )*};
}

collections! {
    [T: FromValue] VecDeque<T>, of T;
    [T: FromValue + Ord] BTreeSet<T>, of T;
    [T: FromValue + Eq + Hash] HashSet<T>, of T;
    [K: FromValue + Ord, V: FromValue] BTreeMap<K, V>, of (K, V);
    [K: FromValue + Eq + Hash, V: FromValue] HashMap<K, V>, of (K, V);
}

impl<T: FromValue, const LENGTH: usize> FromValue for [T; LENGTH] {
    fn from_value(value: &Value) -> Option<Self> {
        value.to::<Vec<T>>()?.try_into().ok()
    }
}

impl<T: FromValue> FromValue for &[T] {
    fn from_value(value: &Value) -> Option<Self> {
        Some(value.to::<Vec<T>>()?.leak())
    }
}

impl<T: FromValue> FromValue for &T {
    fn from_value(value: &Value) -> Option<Self> {
        Some(Box::leak(value.to()?))
    }
}

impl<T: FromValue> FromValue for Box<T> {
    fn from_value(value: &Value) -> Option<Self> {
        value.to().map(Box::new)
    }
}

impl<T: FromValue> FromValue for Rc<T> {
    fn from_value(value: &Value) -> Option<Self> {
        value.to().map(Rc::new)
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: &Value) -> Option<Self> {
        match (value.name()?, &value.parts()[..]) {
            ("None", []) => Some(None),
            ("Some", [inner]) => Some(Some(inner.to()?)),
            _ => None,
        }
    }
}

impl<T: FromValue, E: FromValue> FromValue for Result<T, E> {
    fn from_value(value: &Value) -> Option<Self> {
        match (value.name()?, &value.parts()[..]) {
            ("Ok", [inner]) => Some(Ok(inner.to()?)),
            ("Err", [inner]) => Some(Err(inner.to()?)),
            _ => None,
        }
    }
}
