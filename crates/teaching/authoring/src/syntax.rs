//! From syn's tree back to the file.

use syn::spanned::Spanned;

/// The text that a piece of syntax was read from.
pub fn source(syntax: &impl Spanned) -> String {
    syntax.span().source_text().unwrap_or_default()
}
