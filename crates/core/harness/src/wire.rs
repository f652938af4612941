//! How values cross between the grader and a student's program.

use crate::lock::lock;
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::sync::Mutex;

/// A value that can be sent as bytes. The bytes carry no types, so both sides must name the same
/// shape; all integer types share one.
pub trait Wire: Sized {
    fn put(&self, out: &mut Vec<u8>);

    /// Takes one value from the front of `input`, which may hold anything.
    fn take(input: &mut &[u8]) -> Option<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.put(&mut out);
        out
    }

    fn from_bytes(mut input: &[u8]) -> Option<Self> {
        let value = Self::take(&mut input)?;
        input.is_empty().then_some(value)
    }
}

fn put_integer(number: i128, out: &mut Vec<u8>) {
    let mut zigzag = ((number << 1) ^ (number >> 127)) as u128;
    while zigzag >= 0x80 {
        out.push(zigzag as u8 | 0x80);
        zigzag >>= 7;
    }
    out.push(zigzag as u8);
}

fn take_integer(input: &mut &[u8]) -> Option<i128> {
    let mut zigzag = 0u128;
    let mut shift = 0;
    while let [byte, rest @ ..] = *input
        && shift < 70
    {
        *input = rest;
        zigzag |= ((*byte & 0x7f) as u128) << shift;
        if *byte < 0x80 {
            return Some((zigzag >> 1) as i128 ^ -((zigzag & 1) as i128));
        }
        shift += 7;
    }
    None
}

/// Every item takes at least a byte, so a larger count is a lie and must not be allocated for.
fn take_count(input: &mut &[u8]) -> Option<usize> {
    usize::take(input).filter(|&count| count <= input.len())
}

pub(crate) fn put_bytes(bytes: &[u8], out: &mut Vec<u8>) {
    bytes.len().put(out);
    out.extend_from_slice(bytes);
}

pub(crate) fn take_bytes(input: &mut &[u8]) -> Option<Vec<u8>> {
    let count = take_count(input)?;
    let (bytes, rest) = input.split_at(count);
    *input = rest;
    Some(bytes.to_vec())
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Wire for $integer {
            fn put(&self, out: &mut Vec<u8>) {
                put_integer(*self as i128, out);
            }
            fn take(input: &mut &[u8]) -> Option<Self> {
                let wide = take_integer(input)?;
                if wide as Self as i128 == wide { Some(wide as Self) } else { None }
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

macro_rules! tuples {
    ($(($($index:tt $item:ident)*))*) => {$(
        impl<$($item: Wire),*> Wire for ($($item,)*) {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$index.put(out);)*
            }
            fn take(input: &mut &[u8]) -> Option<Self> {
                Some(($($item::take(input)?,)*))
            }
        }
    )*};
}
tuples!((0 A 1 B) (0 A 1 B 2 C) (0 A 1 B 2 C 3 D) (0 A 1 B 2 C 3 D 4 E));

impl Wire for () {
    fn put(&self, out: &mut Vec<u8>) {
        false.put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        bool::take(input).map(drop)
    }
}

impl Wire for bool {
    fn put(&self, out: &mut Vec<u8>) {
        u8::from(*self).put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        match take_integer(input)? {
            0 => Some(false),
            1 => Some(true),
            _ => None,
        }
    }
}

impl Wire for f64 {
    fn put(&self, out: &mut Vec<u8>) {
        self.to_bits().put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        u64::take(input).map(f64::from_bits)
    }
}

impl Wire for char {
    fn put(&self, out: &mut Vec<u8>) {
        u32::from(*self).put(out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        char::from_u32(u32::take(input)?)
    }
}

impl Wire for String {
    fn put(&self, out: &mut Vec<u8>) {
        put_bytes(self.as_bytes(), out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        String::from_utf8(take_bytes(input)?).ok()
    }
}

/// Each different text that is taken is kept for ever, so this is for names from a short list.
impl Wire for &str {
    fn put(&self, out: &mut Vec<u8>) {
        put_bytes(self.as_bytes(), out);
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        static KEPT: Mutex<Vec<&str>> = Mutex::new(Vec::new());
        let (text, mut kept) = (String::take(input)?, lock(&KEPT));
        let place = kept.binary_search(&text.as_str()).unwrap_or_else(|place| {
            kept.insert(place, text.leak());
            place
        });
        Some(kept[place])
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_some().put(out);
        if let Some(value) = self {
            value.put(out);
        }
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        Some(if bool::take(input)? {
            Some(T::take(input)?)
        } else {
            None
        })
    }
}

impl<T: Wire, E: Wire> Wire for Result<T, E> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_ok().put(out);
        match self {
            Ok(value) => value.put(out),
            Err(error) => error.put(out),
        }
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        Some(if bool::take(input)? {
            Ok(T::take(input)?)
        } else {
            Err(E::take(input)?)
        })
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.len().put(out);
        for item in self {
            item.put(out);
        }
    }
    fn take(input: &mut &[u8]) -> Option<Self> {
        let count = take_count(input)?;
        let mut items = Vec::with_capacity(count);
        while items.len() < count {
            items.push(T::take(input)?);
        }
        Some(items)
    }
}

/// A map has the shape of a `Vec` of its pairs, which is much quicker to take.
macro_rules! maps {
    ($($map:ident: [$($bound:tt)*])*) => {$(
        impl<K: Wire + $($bound)*, V: Wire> Wire for $map<K, V> {
            fn put(&self, out: &mut Vec<u8>) {
                self.len().put(out);
                for (key, value) in self {
                    key.put(out);
                    value.put(out);
                }
            }
            fn take(input: &mut &[u8]) -> Option<Self> {
                Some(Vec::<(K, V)>::take(input)?.into_iter().collect())
            }
        }
    )*};
}
maps!(HashMap: [Eq + Hash] BTreeMap: [Ord]);
