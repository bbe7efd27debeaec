//! Taking over the terminal, and giving it back however the app ends.

use std::io::{self, stdout};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::{Attribute, Print, SetAttribute, force_color_output};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use ratatui::Frame;
use ratatui::layout::Rect;

use super::painter::Painter;
use super::writer::FrameWriter;

/// A window that claims to be larger than this gets its top left corner drawn.
const LARGEST: Rect = Rect::new(0, 0, 1000, 400);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HAS_MOUSE: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    painter: Painter<FrameWriter>,
}

impl Screen {
    pub fn open(has_mouse: bool) -> io::Result<Self> {
        // Under NO_COLOR crossterm would cancel bold and reverse, which the mono theme needs.
        force_color_output(true);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // The panic may be on another thread, and the app cannot go on without its screen.
            std::process::exit(2);
        }));
        HAS_MOUSE.store(has_mouse, SeqCst);
        let mut screen = Self { painter: Painter::new(FrameWriter::default())? };
        screen.take_over()?;
        Ok(screen)
    }

    /// Takes the terminal if it has been given back and may be had again.
    pub fn take_over(&mut self) -> io::Result<()> {
        if IS_TAKEN.load(SeqCst) || is_in_background() {
            return Ok(());
        }
        IS_TAKEN.store(true, SeqCst);
        self.invalidate();
        terminal::enable_raw_mode()?;
        // Without wrapping, painting the last cell cannot scroll the screen.
        execute!(stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
        // The old Windows console has no such thing, and works without.
        let _ = execute!(stdout(), EnableBracketedPaste);
        if HAS_MOUSE.load(SeqCst) {
            capture_mouse()?;
        }
        Ok(())
    }

    /// Whether the frame on show does not fill the window. A resize is not always announced.
    pub fn is_stale(&self) -> io::Result<bool> {
        Ok(self.painter.showing != Some(window()?))
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if !IS_TAKEN.load(SeqCst) {
            return Ok(());
        }
        self.painter.paint(window()?, render)
    }

    /// Makes the next frame paint every cell.
    pub fn invalidate(&mut self) {
        self.painter.showing = None;
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        leave();
    }
}

fn window() -> io::Result<Rect> {
    terminal::size().map(|(columns, rows)| Rect::new(0, 0, columns, rows).intersection(LARGEST))
}

/// Clicks, drags and the wheel. crossterm's own command asks for every move of the mouse too, and
/// those reports would still be arriving at the shell's prompt.
fn capture_mouse() -> io::Result<()> {
    if cfg!(windows) {
        execute!(stdout(), crossterm::event::EnableMouseCapture)
    } else {
        execute!(stdout(), Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h"))
    }
}

/// Silent, and harmless to repeat: the terminal may be gone, with nobody left to tell.
pub fn leave() {
    if IS_TAKEN.swap(false, SeqCst) {
        let mut out = stdout();
        let _ = execute!(
            out,
            EndSynchronizedUpdate,
            SetAttribute(Attribute::Reset),
            DisableBracketedPaste
        );
        if HAS_MOUSE.load(SeqCst) {
            let _ = execute!(out, DisableMouseCapture);
        }
        let _ = execute!(out, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// Whether symbols such as `─` take two cells, as they can in East Asian terminals. A terminal
/// that does not answer costs two seconds, so only those locales are asked. Windows names no
/// locale, but always answers.
pub fn draws_symbols_wide() -> bool {
    let mut locales =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let is_east_asian = locales.find(|locale| !locale.is_empty()).is_some_and(|locale| {
        ["zh", "ja", "ko"].contains(&locale.split(['_', '.', '-']).next().unwrap_or_default())
    });
    if !(is_east_asian || cfg!(windows)) || !IS_TAKEN.load(SeqCst) {
        return false;
    }
    let probe = "─×→█";
    let end =
        execute!(stdout(), cursor::MoveTo(0, 0), Print(probe)).and_then(|()| cursor::position());
    let _ = execute!(stdout(), Clear(ClearType::All));
    end.is_ok_and(|(column, _)| usize::from(column) > probe.chars().count())
}

/// A job in the background must leave the terminal to the shell.
fn is_in_background() -> bool {
    #[cfg(unix)]
    return nix::unistd::tcgetpgrp(stdout()).is_ok_and(|group| group != nix::unistd::getpgrp());
    #[cfg(windows)]
    return false;
}
