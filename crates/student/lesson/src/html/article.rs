//! The text of a lesson as HTML, with its contract cards and the places for its figures.

use super::figures::Recorded;
use super::inline;
use super::timetable;
use crate::Lesson;
use crate::card::Card;
use crate::document::{Block, Span, Table, plain_text};
use crate::highlight::{self, Token};
use course::{Kind, escape_markup};
use std::collections::HashMap;

/// A line of the contents: a `##` heading, or an exercise's card.
pub struct Entry {
    pub id: String,
    pub title: String,
    pub class: &'static str,
}

pub struct Article<'a> {
    pub html: String,
    pub contents: Vec<Entry>,
    pub missing_figures: Vec<String>,
    lesson: &'a Lesson<'a>,
    lessons: &'a [Lesson<'a>],
    recorded: &'a Recorded,
    /// How often each id has been asked for.
    ids: HashMap<String, usize>,
    in_card: bool,
}

impl<'a> Article<'a> {
    pub fn write(lesson: &'a Lesson, lessons: &'a [Lesson], recorded: &'a Recorded) -> Article<'a> {
        let mut article = Article {
            html: String::new(),
            contents: Vec::new(),
            missing_figures: Vec::new(),
            lesson,
            lessons,
            recorded,
            ids: HashMap::from(["main", "theme", "recorded"].map(|taken| (taken.into(), 1))),
            in_card: false,
        };
        if !matches!(lesson.blocks.first(), Some(Block::Heading(1, _))) {
            article.html = format!("<h1>{}</h1>\n", escape_markup(&lesson.week.title));
        }
        let text = article.blocks(&lesson.blocks);
        article.html += &text;
        article
    }

    fn blocks(&mut self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&mut self, block: &Block) -> String {
        match block {
            Block::Heading(_, spans) if self.in_card => format!("<h4>{}</h4>\n", self.text(spans)),
            Block::Heading(level, spans) => {
                let title = plain_text(spans);
                let id = self.id(&title);
                if *level == 2 {
                    self.contents.push(Entry {
                        id: id.clone(),
                        title,
                        class: "section",
                    });
                }
                format!("<h{level} id=\"{id}\">{}</h{level}>\n", self.text(spans))
            }
            Block::Paragraph(spans) => format!("<p>{}</p>\n", self.text(spans)),
            Block::Code { language, text } => code(language, text),
            Block::Quote(inner) => format!("<blockquote>{}</blockquote>\n", self.blocks(inner)),
            Block::List { first, items } => {
                let items = items
                    .iter()
                    .map(|item| format!("<li>{}</li>\n", self.blocks(item)));
                let items: String = items.collect();
                match first {
                    Some(first) => format!("<ol start=\"{first}\">\n{items}</ol>\n"),
                    None => format!("<ul>\n{items}</ul>\n"),
                }
            }
            Block::Table(table) => self.table(table),
            Block::Rule => "<hr>\n".into(),
            Block::Figure(_) | Block::Card(_) if self.in_card => String::new(),
            Block::Figure(name) => self.recorded.figure(name).unwrap_or_else(|| {
                self.missing_figures.push(name.clone());
                String::new()
            }),
            Block::Card(marker) => self
                .lesson
                .card(marker)
                .map_or(String::new(), |card| self.card(card)),
        }
    }

    fn text(&self, spans: &[Span]) -> String {
        inline::html(spans, self.lesson, self.lessons)
    }

    /// An id that is not taken yet, made as GitHub makes it, so that `#links` work in both.
    fn id(&mut self, title: &str) -> String {
        let mut id = title.to_lowercase().replace(' ', "-");
        id.retain(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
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

    fn table(&self, table: &Table) -> String {
        let times = timetable::column(table);
        let class = if times.is_some() {
            " class=\"timetable\""
        } else {
            ""
        };
        let mut html = format!("<div class=\"table\" tabindex=\"0\"><table{class}>\n");
        for (index, row) in table.rows.iter().enumerate() {
            html += "<tr>";
            for (cell, &right) in row.iter().zip(&table.right_aligned) {
                let class = if right { " class=\"right\"" } else { "" };
                html += &match self.text(cell) {
                    text if index == 0 && !text.is_empty() => {
                        format!("<th scope=\"col\"{class}>{text}</th>")
                    }
                    text => format!("<td{class}>{text}</td>"),
                };
            }
            html += times.as_ref().map_or("", |cells| &cells[index]);
            html += "</tr>\n";
        }
        html + "</table></div>\n"
    }

    fn card(&mut self, card: &Card) -> String {
        let (class, badge) = match card.kind {
            Kind::Predict => ("warmup", "predict"),
            Kind::Write => ("warmup", "write"),
            Kind::Todo => ("todo", "write"),
            Kind::Repair => ("todo", "repair"),
            Kind::Upgrade => ("upgrade", "optional"),
        };
        let id = self.id(&card.id);
        self.contents.push(Entry {
            id: id.clone(),
            title: card.title.clone(),
            class: "exercise",
        });
        self.in_card = true;
        let mut html = format!(
            "<section class=\"card {class}\" id=\"{id}\">\n\
             <header><h3>{}</h3><span class=\"badge\">{badge}</span><code class=\"file\">{}</code></header>\n\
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
                "<details><summary>{name}</summary>\n{}</details>\n",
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
