//! Values, and the wire format.

mod value;
mod wire;
