#[expect(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../../tests/support/pty.rs"]
mod pty;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::input::translate_key;
use super::screen::Screen;
use crate::app::Key;

#[test]
fn modifiers_and_case_are_tolerated_and_releases_ignored() {
    let press = |glyph, modifiers| translate_key(KeyEvent::new(KeyCode::Char(glyph), modifiers));
    assert_eq!(press('Q', KeyModifiers::SHIFT), Some(Key::Char('q')));
    assert_eq!(press('?', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('?')));
    assert_eq!(press('c', KeyModifiers::CONTROL), Some(Key::Control('c')));
    assert_eq!(press('h', KeyModifiers::CONTROL), Some(Key::Backspace));
    let release =
        KeyEvent::new_with_kind(KeyCode::Right, KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(translate_key(release), None);
}

/// No input makes the real app panic, so this test starts its own binary again, to panic there.
#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    const IS_CHILD: &str = "QUEENS_TEST_CHILD";
    if std::env::var_os(IS_CHILD).is_some() {
        let _screen = Screen::enter().unwrap();
        let _ = std::thread::spawn(|| panic!("on purpose")).join();
        unreachable!("the panic hook ends the process");
    }
    let arguments = ["a_panic_on_any_thread_restores_the_terminal", "--nocapture"];
    let mut command = pty::command(std::env::current_exe().unwrap(), &arguments);
    command.env(IS_CHILD, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut pty = pty::Pty::spawn(command, pty::window(80, 24));
    pty.wait_for("on purpose").wait_until_restored();
    assert!(String::from_utf8_lossy(&pty.bytes).contains("\x1b[?1049h"));
    assert_eq!(pty.child.wait().unwrap().exit_code(), 2);
}
