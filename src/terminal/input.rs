//! Keys, the mouse and signals, gathered by threads into one channel.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::app::{Direction, Key, Way};

pub enum Message {
    Key(Key),
    Click(Position),
    Drag(Position),
    Wheel(Position, Way),
    Resized,
    Failed(io::Error),
    #[cfg(unix)]
    Signal(i32),
}

pub fn forward_events(sender: Sender<Message>) {
    thread::spawn(move || {
        loop {
            let message = match event::read() {
                Ok(Event::Key(key)) => translate_key(key).map(Message::Key),
                Ok(Event::Mouse(mouse)) => translate_mouse(mouse),
                Ok(Event::Resize(..)) => Some(Message::Resized),
                Ok(_) => None,
                Err(error) => return sender.send(Message::Failed(error)),
            };
            message.map_or(Ok(()), |message| sender.send(message))?;
        }
    });
}

#[cfg(unix)]
pub fn forward_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(Message::Signal(signal)))
    });
    Ok(())
}

pub(super) fn translate_key(event: KeyEvent) -> Option<Key> {
    // Windows reports the release of each key as well.
    if event.is_release() {
        return None;
    }
    // AltGr arrives as Ctrl+Alt, and types an ordinary character.
    let is_control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    Some(match event.code {
        KeyCode::Char(letter) if is_control => Key::Control(letter.to_ascii_lowercase()),
        KeyCode::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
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

fn translate_mouse(event: MouseEvent) -> Option<Message> {
    let at = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Message::Click(at)),
        MouseEventKind::Drag(MouseButton::Left) => Some(Message::Drag(at)),
        MouseEventKind::ScrollUp => Some(Message::Wheel(at, Way::Back)),
        MouseEventKind::ScrollDown => Some(Message::Wheel(at, Way::Forward)),
        _ => None,
    }
}
