//! A choice that is made before a view plays.

/// Something that the viewer chooses before a view plays. Read it with `Recorder::chosen`.
pub struct Setting {
    /// The name of its view.
    pub view: &'static str,
    /// One word, which no other setting of the week has.
    pub name: &'static str,
    /// A word each.
    pub choices: &'static [&'static str],
    /// The index of the choice that it starts at.
    pub usual: usize,
}
