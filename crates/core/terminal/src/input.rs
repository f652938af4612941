//! The few kinds of input that the full-screen commands understand.

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Tab,
    BackTab,
    Backspace,
    Escape,
    /// Ctrl-C or Ctrl-D: leave the program.
    Interrupt,
    Resize,
    /// The left button went down on a glyph with this target.
    Click((i32, i32)),
    /// The mouse moved onto a glyph with this target, with the left button held.
    Drag((i32, i32)),
    /// The left button came up.
    Release,
}

impl Input {
    /// Whether this key closes the screen that it was pressed on.
    pub fn leaves(self) -> bool {
        matches!(
            self,
            Input::Char('q' | 'Q') | Input::Escape | Input::Interrupt
        )
    }

    /// The change of `(row, col)` that an arrow key stands for.
    pub fn arrow(self) -> Option<(i32, i32)> {
        match self {
            Input::Up => Some((-1, 0)),
            Input::Down => Some((1, 0)),
            Input::Left => Some((0, -1)),
            Input::Right => Some((0, 1)),
            _ => None,
        }
    }

    pub(crate) fn from_event(
        event: Event,
        target_at: &dyn Fn(u16, u16) -> Option<(i32, i32)>,
    ) -> Option<Input> {
        Some(match event {
            Event::Resize(..) => Input::Resize,
            Event::Mouse(mouse) => {
                let target = target_at(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Input::Click(target?),
                    MouseEventKind::Drag(MouseButton::Left) => Input::Drag(target?),
                    MouseEventKind::Up(MouseButton::Left) => Input::Release,
                    _ => return None,
                }
            }
            Event::Key(key) if key.kind != KeyEventKind::Release => match key.code {
                KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
                    'c' | 'd' => Input::Interrupt,
                    'j' => Input::Enter,
                    _ => return None,
                },
                KeyCode::Char(symbol) => Input::Char(symbol),
                KeyCode::Up => Input::Up,
                KeyCode::Down => Input::Down,
                KeyCode::Left => Input::Left,
                KeyCode::Right => Input::Right,
                KeyCode::Home => Input::Home,
                KeyCode::End => Input::End,
                KeyCode::PageUp => Input::PageUp,
                KeyCode::PageDown => Input::PageDown,
                KeyCode::Enter => Input::Enter,
                KeyCode::Tab => Input::Tab,
                KeyCode::BackTab => Input::BackTab,
                KeyCode::Backspace | KeyCode::Delete => Input::Backspace,
                KeyCode::Esc => Input::Escape,
                _ => return None,
            },
            _ => return None,
        })
    }
}
