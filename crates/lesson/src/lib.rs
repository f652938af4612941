//! pulldown-cmark.
