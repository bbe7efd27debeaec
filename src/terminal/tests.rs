use std::time::Duration;

#[expect(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../../tests/support/pty.rs"]
mod pty;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::input::translate_key;
use super::screen::Screen;
use crate::app::Key;

#[test]
fn modifiers_case_and_width_are_tolerated() {
    let press = |glyph, modifiers| translate_key(KeyEvent::new(KeyCode::Char(glyph), modifiers));
    assert_eq!(press('Q', KeyModifiers::SHIFT), Some(Key::Char('q')));
    assert_eq!(press('?', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('?')));
    assert_eq!(press('q', KeyModifiers::ALT), None);
    assert_eq!(press('Q', KeyModifiers::ALT | KeyModifiers::SHIFT), None);
    assert_eq!(press('c', KeyModifiers::CONTROL), Some(Key::Control('c')));
    assert_eq!(press('h', KeyModifiers::CONTROL), Some(Key::Backspace));
    for (typed, meant) in "？Ｑ８＋》\u{3000}".chars().zip("?q8+> ".chars()) {
        assert_eq!(press(typed, KeyModifiers::NONE), Some(Key::Char(meant)));
    }
}

/// No input makes the real app panic, so this test starts its own binary again, to panic there.
#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    const IS_CHILD: &str = "QUEENS_TEST_CHILD";
    if std::env::var_os(IS_CHILD).is_some() {
        let _screen = Screen::open(true).unwrap();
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

#[test]
fn a_frame_is_cut_short_only_if_it_is_slow_and_the_user_has_quit() {
    let frame = [b'x'; 10_000];
    let sent = |is_quitting: bool, longest_wait: Duration| {
        let mut out = Vec::new();
        let is_whole = super::writer::send(&frame, &mut out, &is_quitting.into(), longest_wait);
        (is_whole.unwrap(), out.len())
    };
    assert_eq!(sent(true, Duration::ZERO), (false, 4096));
    assert_eq!(sent(true, Duration::MAX), (true, 10_000));
    assert_eq!(sent(false, Duration::ZERO), (true, 10_000));
}
