//! A row of settings above a picture that follows them.

use super::border::into_border;
use crate::layout::flow;
use crate::palette;
use crate::panel::Panel;
use crate::player::Exit;
use crate::window::Window;
use std::io;
use terminal::{Input, Line, Style, Terminal};

pub struct Field {
    pub name: &'static str,
    pub choices: Vec<String>,
    pub chosen: usize,
}

pub struct Form {
    title: String,
    /// What Enter does.
    action: &'static str,
    pub fields: Vec<Field>,
    selected: usize,
}

pub enum Event {
    Changed,
    Accepted,
    Left(Exit),
}

impl Form {
    pub fn new(title: String, action: &'static str, fields: Vec<Field>) -> Form {
        Form {
            title,
            action,
            fields,
            selected: 0,
        }
    }

    /// Shows the form until a setting changes or the viewer is done with it.
    pub fn next_event(
        &mut self,
        terminal: &mut Terminal,
        caption: &str,
        picture: &dyn Fn(&Window) -> Vec<Line>,
    ) -> io::Result<Event> {
        let count = self.fields.len();
        loop {
            self.draw(terminal, caption, picture)?;
            let field = &mut self.fields[self.selected];
            match terminal.input(None)? {
                Some(Input::Interrupt) => return Ok(Event::Left(Exit::Quit)),
                Some(Input::Char('q' | 'Q') | Input::Escape) => return Ok(Event::Left(Exit::Back)),
                Some(Input::Char('m')) => return Ok(Event::Left(Exit::Menu)),
                Some(Input::Enter | Input::Char(' ')) => return Ok(Event::Accepted),
                Some(Input::Tab | Input::Down) => self.selected = (self.selected + 1) % count,
                Some(Input::BackTab | Input::Up) => {
                    self.selected = (self.selected + count - 1) % count;
                }
                Some(Input::Left) if field.chosen > 0 => {
                    field.chosen -= 1;
                    return Ok(Event::Changed);
                }
                Some(Input::Right) if field.chosen + 1 < field.choices.len() => {
                    field.chosen += 1;
                    return Ok(Event::Changed);
                }
                _ => {}
            }
        }
    }

    pub fn draw(
        &self,
        terminal: &mut Terminal,
        caption: &str,
        picture: &dyn Fn(&Window) -> Vec<Line>,
    ) -> io::Result<()> {
        let mut panel = Panel {
            title: self.title.clone(),
            caption: Line::new().plain(caption),
            keys: vec![
                ("←→", "change"),
                ("tab", "next setting"),
                ("enter", self.action),
                ("q", "back"),
            ],
            ..Panel::default()
        };
        let window = panel.window(terminal);
        let mut row = flow(&self.items(), window.page);
        if row.len() == 1 {
            row = Vec::from_iter(into_border(row.remove(0), &mut panel, &window));
        }
        let picture = picture(&window.less_rows(row.len()));
        terminal.draw(panel.around([window.centred(row), picture].concat(), &window))
    }

    fn items(&self) -> Vec<Line> {
        let item = |(index, field): (usize, &Field)| {
            let is_selected = index == self.selected;
            let style = if is_selected {
                Style::colored(palette::BLUE).bold()
            } else {
                Style::BOLD
            };
            let arrow = |arrow, has_more| if is_selected && has_more { arrow } else { ' ' };
            let value = format!(
                "{}{}{}",
                arrow('◂', field.chosen > 0),
                field.choices[field.chosen],
                arrow('▸', field.chosen + 1 < field.choices.len())
            );
            // As wide as its widest choice, so that the others keep still.
            let widths = field.choices.iter().map(|it| terminal::columns(it));
            let value = Line::new().styled(&value, style);
            Line::new()
                .muted(&format!("{} ", field.name))
                .then(&value.fitted(widths.max().unwrap_or(0) + 2))
        };
        self.fields.iter().enumerate().map(item).collect()
    }
}
