//! Keys and the mouse, read on a thread of their own.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::signals::Signal;
use super::widgets::Input;
use super::writer::IS_QUITTING;
use crate::app::{App, Direction, Key, Overlay, Way};

/// The pieces of one escape sequence come closer together than this, even on a slow link.
const SAME_SEQUENCE: Duration = Duration::from_millis(300);

/// Too short to be felt.
const PAUSE: Duration = Duration::from_millis(50);
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub fn forward(sender: &Sender<LoopEvent>) {
    let mut sequence = Sequence::Outside;
    let mut last_key = Instant::now();
    let mut last_click = None;
    loop {
        let message = match event::read() {
            // Windows reports the release of each key as well.
            Ok(Event::Key(event)) if !event.is_release() => {
                if std::mem::replace(&mut last_key, Instant::now()).elapsed() > SAME_SEQUENCE {
                    sequence = Sequence::Outside;
                }
                let key = (!sequence.consumes(event.code)).then(|| translate_key(event)).flatten();
                // As a terminal does, Ctrl-Z drops the keys around it. A second would stop `fg`.
                while key == Some(Key::Control('z'))
                    && event::poll(PAUSE).unwrap_or(false)
                    && event::read().is_ok()
                {}
                IS_QUITTING.fetch_or(key.is_some_and(Key::quits), Relaxed);
                key.map(|key| LoopEvent::Input(Input::Key(key)))
            }
            Ok(Event::Mouse(event)) => {
                translate_mouse(event, &mut last_click).map(LoopEvent::Input)
            }
            Ok(Event::Paste(text)) => Some(LoopEvent::Pasted(text)),
            Ok(Event::Resize(..)) => Some(LoopEvent::Resized),
            Ok(_) => None,
            // Reading fails while the app is in the background. The loop sees a terminal close.
            Err(_) => {
                std::thread::sleep(PAUSE);
                None
            }
        };
        if message.is_some_and(|message| sender.send(message).is_err()) {
            return;
        }
    }
}

/// When an escape sequence is split, or follows the Esc key, its tail arrives as ordinary keys.
#[derive(Clone, Copy, PartialEq)]
enum Sequence {
    Outside,
    AfterEscape,
    Inside,
}

impl Sequence {
    fn consumes(&mut self, key: KeyCode) -> bool {
        let (next, is_consumed) = match (*self, key) {
            (_, KeyCode::Esc) => (Self::AfterEscape, false),
            (Self::AfterEscape, KeyCode::Char('[' | 'O'))
            | (Self::Inside, KeyCode::Char(' '..='?')) => (Self::Inside, true),
            (Self::Inside, KeyCode::Char('@'..='~')) => (Self::Outside, true),
            _ => (Self::Outside, false),
        };
        *self = next;
        is_consumed
    }
}

pub(super) fn translate_key(event: KeyEvent) -> Option<Key> {
    // AltGr arrives as Ctrl+Alt, and types an ordinary character.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(match event.code {
        KeyCode::Char(_) if held == KeyModifiers::ALT => return None,
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => {
            Key::Control(letter.to_ascii_lowercase())
        }
        KeyCode::Char(letter) => Key::typed(letter),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::F(5) => Key::F5,
        _ => return None,
    })
    // Some terminals send Ctrl-H for Backspace.
    .map(|key| if key == Key::Control('h') { Key::Backspace } else { key })
}

fn translate_mouse(
    event: MouseEvent,
    last_click: &mut Option<(Position, Instant)>,
) -> Option<Input> {
    let at = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            // A hand may slip by one cell between the two clicks.
            let is_double = last_click.take().is_some_and(|(last, time)| {
                last.x.abs_diff(at.x) + last.y.abs_diff(at.y) <= 1 && time.elapsed() < DOUBLE_CLICK
            });
            // A third click starts a new pair.
            *last_click = (!is_double).then(|| (at, Instant::now()));
            Some(if is_double { Input::DoubleClick(at) } else { Input::Click(at) })
        }
        MouseEventKind::Drag(MouseButton::Left) => Some(Input::Drag(at)),
        MouseEventKind::ScrollUp => Some(Input::Wheel(at, Way::Back)),
        MouseEventKind::ScrollDown => Some(Input::Wheel(at, Way::Forward)),
        _ => None,
    }
}

/// What the threads that wait for input and signals send to the loop.
pub enum LoopEvent {
    Input(Input),
    Pasted(String),
    Resized,
    Signal(Signal),
}

impl App {
    /// Pasted text is not keys. Only a prompt takes it, and only if it is a number.
    pub fn keys_in_paste(&self, text: &str) -> Vec<Key> {
        let is_wanted =
            matches!(self.overlay, Some(Overlay::Prompt(_))) && text.trim().parse::<u64>().is_ok();
        text.chars().filter(|glyph| is_wanted && glyph.is_ascii_digit()).map(Key::Char).collect()
    }
}
