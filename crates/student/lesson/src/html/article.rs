//! The text of a lesson as HTML, with its contract cards and the places for its figures.

use super::direction::Direction;
use super::figures::Recorded;
use super::inline;
use super::page::ENGLISH;
use super::timetable;
use crate::card::Card;
use crate::document::{Block, Span, Table, plain_text};
use crate::highlight::{self, Token};
use crate::{Lesson, Pictures};
use course::{Kind, escape_markup};
use std::collections::HashMap;

/// A line of the contents: a `##` heading, or an exercise's card.
pub struct Entry {
    pub id: String,
    pub html: String,
    pub class: &'static str,
}

pub struct Article<'a> {
    pub html: String,
    pub contents: Vec<Entry>,
    pub missing_figures: Vec<String>,
    /// Of the element that is being written; at the end, of the whole lesson.
    pub direction: Direction,
    lesson: &'a Lesson<'a>,
    lessons: &'a [Lesson<'a>],
    recorded: &'a Recorded,
    pictures: &'a Pictures,
    /// How often each id has been asked for.
    ids: HashMap<String, usize>,
    in_card: bool,
}

impl<'a> Article<'a> {
    pub fn write(
        lesson: &'a Lesson,
        lessons: &'a [Lesson],
        recorded: &'a Recorded,
        pictures: &'a Pictures,
    ) -> Article<'a> {
        let mut article = Article {
            html: String::new(),
            contents: Vec::new(),
            missing_figures: Vec::new(),
            direction: Direction::of_blocks(&lesson.blocks).unwrap_or(Direction::LeftToRight),
            lesson,
            lessons,
            recorded,
            pictures,
            ids: HashMap::from(["main", "theme", "recorded"].map(|taken| (taken.into(), 1))),
            in_card: false,
        };
        if !matches!(lesson.blocks.first(), Some(Block::Heading(1, _))) {
            article.html = format!(
                "<h1 dir=\"auto\">{}</h1>\n",
                escape_markup(&lesson.week.title)
            );
        }
        let text = article.blocks(&lesson.blocks);
        article.html += &text;
        article
    }

    fn blocks(&mut self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&mut self, block: &Block) -> String {
        let own = Direction::of_blocks(std::slice::from_ref(block));
        self.running(own, |article, dir| article.element(block, dir))
    }

    /// Writes an element that runs in its `own` direction, if it has one. `write` gets its attribute.
    fn running(
        &mut self,
        own: Option<Direction>,
        write: impl FnOnce(&mut Self, &str) -> String,
    ) -> String {
        let outer = self.direction;
        self.direction = own.unwrap_or(outer);
        let html = write(self, self.direction.attribute(outer));
        self.direction = outer;
        html
    }

    fn element(&mut self, block: &Block, dir: &str) -> String {
        match block {
            Block::Heading(_, spans) if self.in_card => {
                format!("<h4{dir}>{}</h4>\n", self.text(spans))
            }
            Block::Heading(level, spans) => {
                let id = self.id(&plain_text(spans));
                if *level == 2 {
                    self.contents.push(Entry {
                        id: id.clone(),
                        html: inline::unstyled(spans),
                        class: "section",
                    });
                }
                format!(
                    "<h{level} id=\"{id}\"{dir}>{}</h{level}>\n",
                    self.text(spans)
                )
            }
            Block::Paragraph(spans) => format!("<p{dir}>{}</p>\n", self.text(spans)),
            Block::Code { language, text } => code(language, text),
            Block::Quote(inner) => {
                format!("<blockquote{dir}>{}</blockquote>\n", self.blocks(inner))
            }
            Block::List { first, items } => {
                let items = items
                    .iter()
                    .map(|item| format!("<li>{}</li>\n", self.blocks(item)));
                let items: String = items.collect();
                match first {
                    Some(first) => format!("<ol start=\"{first}\"{dir}>\n{items}</ol>\n"),
                    None => format!("<ul{dir}>\n{items}</ul>\n"),
                }
            }
            Block::Table(table) => self.table(table, dir),
            Block::Rule => "<hr>\n".into(),
            Block::Figure(_) | Block::Card(_) if self.in_card => String::new(),
            Block::Figure(name) => self.recorded.figure(name).unwrap_or_else(|| {
                self.missing_figures.push(name.clone());
                String::new()
            }),
            Block::Card(marker) => self.lesson.card(marker).map_or(String::new(), |card| {
                let own = Direction::of_blocks(&card.contract);
                self.running(own, |article, dir| article.card(card, dir))
            }),
        }
    }

    fn text(&self, spans: &[Span]) -> String {
        inline::html(spans, self.pictures, self.lessons)
    }

    /// An id that is not taken yet, made as GitHub makes it, so that `#links` work in both.
    fn id(&mut self, title: &str) -> String {
        let mut id = title.to_lowercase().replace(' ', "-");
        // The second kind has `_`, and the marks that join letters in scripts such as Hindi's.
        id.retain(|letter| {
            letter.is_alphanumeric() || unicode_ident::is_xid_continue(letter) || letter == '-'
        });
        let uses = self
            .ids
            .entry(id.clone())
            .or_insert(usize::from(id.is_empty()));
        *uses += 1;
        match *uses - 1 {
            0 => id,
            earlier => format!("{id}-{earlier}"),
        }
    }

    fn table(&self, table: &Table, dir: &str) -> String {
        let times = timetable::column(table);
        let class = if times.is_some() {
            " class=\"timetable\""
        } else {
            ""
        };
        let mut html = format!("<div class=\"table\" tabindex=\"0\"{dir}><table{class}>\n<thead>");
        for (index, row) in table.rows.iter().enumerate() {
            html += "<tr>";
            for (cell, &right) in row.iter().zip(&table.right_aligned) {
                let class = if right { " class=\"right\"" } else { "" };
                // The cell keeps its column's alignment, whichever way its words run.
                let text = match Direction::of(cell) {
                    Some(own) if own != self.direction => {
                        format!(
                            "<span{}>{}</span>",
                            own.attribute(self.direction),
                            self.text(cell)
                        )
                    }
                    _ => self.text(cell),
                };
                html += &match text {
                    text if index == 0 && !text.is_empty() => {
                        format!("<th scope=\"col\"{class}>{text}</th>")
                    }
                    text => format!("<td{class}>{text}</td>"),
                };
            }
            html += times.as_ref().map_or("", |cells| &cells[index]);
            // On paper, each page repeats a `thead`.
            html += if index == 0 {
                "</tr></thead>\n<tbody>"
            } else {
                "</tr>\n"
            };
        }
        html + "</tbody></table></div>\n"
    }

    fn card(&mut self, card: &Card, dir: &str) -> String {
        let (class, badge) = match card.kind {
            Kind::Predict => ("warmup predict", "predict"),
            Kind::Write => ("warmup", "write"),
            Kind::Todo => ("todo", "write"),
            Kind::Repair => ("todo", "repair"),
            Kind::Upgrade => ("upgrade", "optional"),
        };
        let id = self.id(&card.id);
        self.contents.push(Entry {
            id: id.clone(),
            html: escape_markup(&card.title),
            class: "exercise",
        });
        self.in_card = true;
        let mut html = format!(
            "<section class=\"card {class}\" id=\"{id}\"{dir}>\n\
             <header><h3 {ENGLISH}>{}</h3><span class=\"badge\" {ENGLISH}>{badge}</span><code class=\"file\">{}</code></header>\n\
             <div class=\"contract\">\n{}</div>\n",
            escape_markup(&card.title),
            escape_markup(&card.path),
            self.blocks(&card.contract),
        );
        for (number, hint) in (1..).zip(&card.hints) {
            let is_answer = card.kind == Kind::Predict && number == card.hints.len();
            let name = if is_answer {
                "Answer".into()
            } else {
                format!("Hint {number}")
            };
            html += &format!(
                "<details><summary {ENGLISH}>{name}</summary>\n{}</details>\n",
                self.blocks(hint)
            );
        }
        self.in_card = false;
        html + "</section>\n"
    }
}

fn code(language: &str, text: &str) -> String {
    let mut html = String::new();
    for (token, piece) in highlight::tokens(language, text.trim_end()) {
        html += &match token {
            Token::Plain => escape_markup(piece),
            _ => format!(
                "<span class=\"{}\">{}</span>",
                format!("{token:?}").to_lowercase(),
                escape_markup(piece)
            ),
        };
    }
    let class = if language == "output" {
        " class=\"output\""
    } else {
        ""
    };
    // A block that scrolls sideways must be within reach of the keyboard.
    format!("<pre{class} tabindex=\"0\"><code>{html}</code></pre>\n")
}
