//! Taking over the terminal, and giving it back however the app ends.

use std::io::{self, BufWriter, Stdout, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::style::{Print, ResetColor, force_color_output};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::paint::paint;

/// Holds a whole frame, so that it goes out in one write and does not tear.
const WRITE_BUFFER: usize = 1 << 19;
/// A window that claims to be larger than this gets its top left corner drawn.
const LARGEST: Rect = Rect::new(0, 0, 1000, 400);

static IS_ENTERED: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    out: BufWriter<Stdout>,
    /// The frame on show, or `None` if the terminal may be showing anything.
    showing: Option<Buffer>,
    /// The frame before it, kept for its memory.
    spare: Buffer,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        // Under NO_COLOR crossterm would cancel bold and reverse, which the mono theme needs.
        force_color_output(true);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // The panic may be on another thread, and the app cannot go on without its screen.
            std::process::exit(2);
        }));
        let out = BufWriter::with_capacity(WRITE_BUFFER, stdout());
        let screen = Self { out, showing: None, spare: Buffer::default() };
        enter()?;
        Ok(screen)
    }

    pub fn draw<T>(&mut self, render: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let (columns, rows) = terminal::size()?;
        let mut frame = std::mem::take(&mut self.spare);
        frame.resize(Rect::new(0, 0, columns, rows).intersection(LARGEST));
        let rendered = render(&mut frame);

        queue!(self.out, BeginSynchronizedUpdate)?;
        paint(&mut self.out, self.showing.as_ref().filter(|old| old.area == frame.area), &frame)?;
        execute!(self.out, EndSynchronizedUpdate)?;
        self.spare = self.showing.replace(frame).unwrap_or_default();
        Ok(rendered)
    }

    /// Makes the next frame paint every cell.
    pub fn forget(&mut self) {
        self.showing = None;
    }

    /// Gives the terminal back and lets `signal` do what it always does. If the process is still
    /// here after that, it has been continued, and takes the terminal again.
    #[cfg(unix)]
    pub fn obey(&mut self, signal: i32) -> io::Result<()> {
        leave();
        signal_hook::low_level::emulate_default_handler(signal)?;
        self.forget();
        enter()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    IS_ENTERED.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    // Without wrapping, painting the last cell cannot scroll the screen.
    execute!(stdout(), EnterAlternateScreen, DisableLineWrap, EnableMouseCapture, cursor::Hide)
}

/// Silent, and harmless to repeat: the terminal may be gone, with nobody left to tell.
fn leave() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            stdout(),
            EndSynchronizedUpdate,
            ResetColor,
            DisableMouseCapture,
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Whether symbols such as `─` take two cells, as they can in East Asian terminals. A terminal
/// that does not answer costs two seconds, so only those locales are asked.
pub fn draws_symbols_wide() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.is_empty());
    if !locale.is_some_and(|locale| {
        ["zh", "ja", "ko"].contains(&locale.split(['_', '.', '-']).next().unwrap_or_default())
    }) {
        return false;
    }
    let probe = "─×→█";
    let end =
        execute!(stdout(), cursor::MoveTo(0, 0), Print(probe)).and_then(|()| cursor::position());
    let _ = execute!(stdout(), Clear(ClearType::All));
    end.is_ok_and(|(column, _)| usize::from(column) > probe.chars().count())
}
