//! Markdown, read into the few shapes that the terminal and the pages both draw.

use crate::formula::{self, Formula};
use anyhow::{Result, ensure};
use pulldown_cmark::{Alignment, CodeBlockKind, Event, Parser, Tag};
use std::iter::Peekable;
use std::vec::IntoIter;

const MAX_BYTES: usize = 1 << 20;
/// Reading and drawing recurse, so depth must be bounded.
const MAX_DEPTH: usize = 40;

/// One piece of a lesson, from top to bottom.
pub enum Block {
    Heading(usize, Vec<Span>),
    Paragraph(Vec<Span>),
    Code {
        language: String,
        text: String,
    },
    Quote(Vec<Block>),
    /// `first` is the number of the first item, in a numbered list.
    List {
        first: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Table(Table),
    Rule,
    /// `<!-- figure: NAME -->`
    Figure(String),
    /// `<!-- exercise: ID -->`
    Card(String),
}

pub struct Table {
    pub right_aligned: Vec<bool>,
    /// The first row is the header. Every row has a cell for each column.
    pub rows: Vec<Vec<Vec<Span>>>,
}

/// A run of text that looks the same throughout. A `\n` in it is a forced line break.
#[derive(Clone, Default)]
pub struct Span {
    pub text: String,
    pub code: bool,
    pub strong: bool,
    pub emphasis: bool,
    pub link: Option<String>,
    /// Where the picture is, if the text describes one.
    pub image: Option<String>,
    /// The text is then its source.
    pub formula: Option<Formula>,
}

impl Span {
    fn with_formula(self, formula: Formula) -> Span {
        Span {
            text: formula.source(),
            formula: Some(formula),
            ..self
        }
    }
}

pub fn plain_text(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// Every block, with those inside quotes and lists, in reading order.
pub fn flatten(blocks: &[Block]) -> Vec<&Block> {
    let mut all = Vec::new();
    for block in blocks {
        all.push(block);
        match block {
            Block::Quote(inner) => all.extend(flatten(inner)),
            Block::List { items, .. } => all.extend(items.iter().flat_map(|item| flatten(item))),
            _ => {}
        }
    }
    all
}

/// Every span of the blocks, in reading order.
pub fn all_spans(blocks: &[Block]) -> Vec<&Span> {
    let mut all = Vec::new();
    for block in flatten(blocks) {
        match block {
            Block::Heading(_, spans) | Block::Paragraph(spans) => all.extend(spans),
            Block::Table(table) => all.extend(table.rows.iter().flatten().flatten()),
            _ => {}
        }
    }
    all
}

pub fn figure_names(blocks: &[Block]) -> Vec<String> {
    let names = flatten(blocks).into_iter().filter_map(|block| match block {
        Block::Figure(name) => Some(name.clone()),
        _ => None,
    });
    names.collect()
}

pub fn parse(markdown: &str) -> Result<Vec<Block>> {
    ensure!(
        markdown.len() <= MAX_BYTES,
        "it is over the limit of 1 MB; shorten it"
    );
    // The parser takes a lone CR for a line end everywhere but in code.
    let markdown = formula::respelled(&markdown.replace('\r', "\n"));
    let events: Vec<Event> = Parser::new_ext(&markdown, formula::OPTIONS).collect();
    let mut depth = 0;
    for event in &events {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        ensure!(
            depth <= MAX_DEPTH,
            "its lists or quotes are nested too deeply; flatten them"
        );
    }
    Ok(Reader(events.into_iter().peekable()).blocks())
}

struct Reader<'a>(Peekable<IntoIter<Event<'a>>>);

impl Reader<'_> {
    /// Reads up to the end of the enclosing element, and past it.
    fn blocks(&mut self) -> Vec<Block> {
        let mut blocks = Vec::new();
        loop {
            // The items of a tight list hold text with no paragraph around it.
            let loose = self.spans(&Span::default());
            if !loose.is_empty() {
                blocks.push(Block::Paragraph(loose));
            }
            match self.0.next() {
                Some(Event::Start(Tag::HtmlBlock)) => blocks.extend(markup(&self.verbatim())),
                Some(Event::Start(tag)) => blocks.push(self.block(tag)),
                Some(Event::Rule) => blocks.push(Block::Rule),
                _ => return blocks,
            }
        }
    }

    fn block(&mut self, tag: Tag) -> Block {
        match tag {
            Tag::Heading { level, .. } => Block::Heading(level as usize, self.line()),
            Tag::BlockQuote(_) => Block::Quote(self.blocks()),
            Tag::CodeBlock(kind) => {
                let info = match &kind {
                    CodeBlockKind::Fenced(info) => info,
                    CodeBlockKind::Indented => "",
                };
                let language = info.split([' ', ',']).next().unwrap_or("").to_string();
                let text = self.verbatim();
                if language == formula::FENCE_LANGUAGE {
                    Block::Paragraph(vec![Span::default().with_formula(Formula::display(&text))])
                } else {
                    Block::Code { language, text }
                }
            }
            Tag::List(first) => {
                let mut items = Vec::new();
                while self.enter() {
                    items.push(self.blocks());
                }
                Block::List { first, items }
            }
            Tag::Table(columns) => {
                let mut rows = Vec::new();
                while self.enter() {
                    let mut row = Vec::new();
                    while self.enter() {
                        row.push(self.line());
                    }
                    row.resize(columns.len(), Vec::new());
                    rows.push(row);
                }
                let right_aligned = columns.iter().map(|to| *to == Alignment::Right).collect();
                Block::Table(Table {
                    right_aligned,
                    rows,
                })
            }
            _ => Block::Paragraph(self.line()),
        }
    }

    /// Steps into the next child element, or out of its parent if there is none.
    fn enter(&mut self) -> bool {
        matches!(self.0.next(), Some(Event::Start(_)))
    }

    fn verbatim(&mut self) -> String {
        let mut all = String::new();
        while let Some(Event::Text(text) | Event::Html(text)) = self.0.next() {
            all += &text;
        }
        all
    }

    fn line(&mut self) -> Vec<Span> {
        let spans = self.spans(&Span::default());
        self.0.next();
        spans
    }

    fn spans(&mut self, base: &Span) -> Vec<Span> {
        let mut spans = Vec::new();
        while let Some(event) = self.0.next_if(is_inline) {
            let mut span = base.clone();
            match event {
                Event::Start(tag) => {
                    match tag {
                        Tag::Strong => span.strong = true,
                        Tag::Link { dest_url, .. } => span.link = Some(dest_url.to_string()),
                        Tag::Image { dest_url, .. } => span.image = Some(dest_url.to_string()),
                        _ => span.emphasis = true,
                    }
                    let inner = self.spans(&span);
                    self.0.next();
                    if span.image.is_none() {
                        spans.extend(inner);
                        continue;
                    }
                    span.text = plain_text(&inner);
                }
                Event::InlineHtml(html) if html.starts_with("<!--") => continue,
                // Tags stay text: `Vec<Cell>` is far likelier than markup.
                Event::Text(text) | Event::InlineHtml(text) => span.text = text.to_string(),
                Event::Code(text) => (span.text, span.code) = (text.to_string(), true),
                Event::InlineMath(tex) => span = span.with_formula(Formula::inline(&tex)),
                Event::DisplayMath(tex) => span = span.with_formula(Formula::display(&tex)),
                Event::HardBreak => span.text.push('\n'),
                _ => span.text.push(' '),
            }
            spans.push(span);
        }
        spans
    }
}

fn is_inline(event: &Event) -> bool {
    match event {
        Event::Start(tag) => matches!(
            tag,
            Tag::Emphasis | Tag::Strong | Tag::Link { .. } | Tag::Image { .. }
        ),
        Event::End(_) | Event::Rule => false,
        _ => true,
    }
}

/// A block of HTML: markers are kept, other comments dropped, and the rest is shown as text.
fn markup(html: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut rest = html.trim();
    while let Some((comment, after)) = rest
        .strip_prefix("<!--")
        .and_then(|open| open.split_once("-->"))
    {
        match comment
            .split_once(':')
            .map(|(kind, name)| (kind.trim(), name.trim()))
        {
            Some(("figure", name)) => blocks.push(Block::Figure(name.to_string())),
            Some(("exercise", id)) => blocks.push(Block::Card(id.to_string())),
            _ => {}
        }
        rest = after.trim_start();
    }
    if !rest.is_empty() {
        blocks.push(Block::Paragraph(vec![Span {
            text: rest.to_string(),
            ..Span::default()
        }]));
    }
    blocks
}
