#[expect(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../../tests/support/pty.rs"]
mod pty;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::input::translate_key;
use super::screen::Screen;
use crate::app::{Action, App, Key, Settings};
use crate::puzzle::Size;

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

#[test]
fn painting_differences_leaves_the_terminal_showing_each_frame() {
    let colour = |colour| match colour {
        Color::Indexed(entry) => vt100::Color::Idx(entry),
        _ => vt100::Color::Default,
    };
    let mut app = App::new(Size::default(), Settings::default());
    let mut terminal = vt100::Parser::new(pty::cells(24), pty::cells(80), 0);
    let mut old = None;
    for key in "eeoeu4tiyp?y  eyoe".chars() {
        app.update(app.action_for(Key::Char(key)).unwrap_or(Action::Close));
        let (mut frame, mut bytes) = (Buffer::empty(Rect::new(0, 0, 80, 24)), Vec::new());
        crate::ui::draw(&app, &mut frame);
        crossterm::style::force_color_output(true);
        super::paint::paint(&mut bytes, old.as_ref(), &frame).unwrap();
        terminal.process(&bytes);
        for at in frame.area.positions() {
            let (wanted, shown) = (&frame[at], terminal.screen().cell(at.y, at.x).unwrap());
            assert_eq!((shown.contents(), shown.bgcolor()), (wanted.symbol(), colour(wanted.bg)));
            assert!(wanted.symbol() == " " || shown.fgcolor() == colour(wanted.fg));
            let flags = [Modifier::BOLD, Modifier::REVERSED, Modifier::UNDERLINED];
            assert_eq!(
                [shown.bold(), shown.inverse(), shown.underline()],
                flags.map(|flag| wanted.modifier.contains(flag))
            );
        }
        old = Some(frame);
    }
}
