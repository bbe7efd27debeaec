//! The app in a terminal. This file is its event loop: draw, wait, let time pass, handle input.

mod input;
mod painter;
mod screen;
#[cfg_attr(windows, path = "signals_windows.rs")]
mod signals;
mod threads;
pub mod widgets;
mod writer;

#[cfg(all(test, unix))]
mod tests;

#[cfg(test)]
pub use painter::Painter;
pub use signals::with_signals_blocked;
pub use threads::spawn;

use std::io::{IsTerminal, stdin, stdout};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::app::{App, HostAction, Settings, ThemeName};
use crate::messages::Locale;
use input::LoopEvent;
use screen::Screen;
use widgets::{Input, Ui};

/// How often an idle app checks that its terminal still exists. When a terminal closes and its
/// hang-up is ignored, the input thread never hears of it.
const IDLE_CHECK: Duration = Duration::from_millis(250);

/// Whether anyone could see and steer the app. Where stdin is a pipe, keys are read from the
/// terminal itself.
pub fn is_available() -> bool {
    let has_keys =
        stdin().is_terminal() || cfg!(windows) || std::fs::File::open("/dev/tty").is_ok();
    has_keys && stdout().is_terminal()
}

/// What the environment asks for, where the flags are silent.
pub fn preferred(locale: Locale) -> Settings {
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let theme = if wants_no_colour { ThemeName::Mono } else { ThemeName::Dark };
    Settings { locale, theme, ..Settings::default() }
}

/// Runs the app until it is quit. [`with_signals_blocked`] must have been called.
pub fn run(mut app: App, has_mouse: bool) -> Result<()> {
    ensure!(std::env::var_os("TERM").is_none_or(|term| term != "dumb"), msg!(error_dumb_terminal));
    let (sender, events) = channel();
    let to_loop = sender.clone();
    signals::forward(move |signal| to_loop.send(LoopEvent::Signal(signal)).is_ok())?;
    let mut screen = Screen::open(has_mouse)?;
    app.settings.ascii = app.settings.ascii || screen::draws_symbols_wide();
    spawn(move || input::forward(&sender))?;
    event_loop(&mut app, &mut screen, &events)
}

fn event_loop(app: &mut App, screen: &mut Screen, events: &Receiver<LoopEvent>) -> Result<()> {
    let mut ui = Ui::default();
    let mut needs_drawing = true;
    let mut is_suspending = false;
    let mut last_tick = Instant::now();
    loop {
        // After Ctrl-Z, do not take the terminal again until the stop signal has been handled.
        if !is_suspending {
            screen.take_over()?;
        }
        is_suspending = false;
        if needs_drawing || screen.is_stale()? {
            screen.draw(|frame| ui.draw(app, frame))?;
        }
        let due = app.until_next_tick().map(|wait| wait.saturating_sub(last_tick.elapsed()));
        let first = events.recv_timeout(due.unwrap_or(IDLE_CHECK).min(IDLE_CHECK)).ok();
        ensure!(stdout().is_terminal(), msg!(error_terminal_closed));

        // Advance the clock before handling keys, so that idle time before Space is not played.
        needs_drawing = app.tick(std::mem::replace(&mut last_tick, Instant::now()).elapsed());
        // Handle all waiting input before drawing, so that a held key on a slow link builds no
        // backlog.
        for event in first.into_iter().chain(events.try_iter()) {
            let inputs = match event {
                LoopEvent::Input(input) => vec![input],
                LoopEvent::Pasted(text) => {
                    app.keys_in_paste(&text).into_iter().map(Input::Key).collect()
                }
                LoopEvent::Resized => {
                    screen.invalidate();
                    continue;
                }
                LoopEvent::Signal(signal) => {
                    signals::handle(signal)?;
                    continue;
                }
            };
            for input in inputs {
                let Some(action) = ui.action_for(app, input) else { continue };
                needs_drawing = true;
                match ui.act(app, action) {
                    None => {}
                    Some(HostAction::Quit) => return Ok(()),
                    Some(HostAction::Repaint) => screen.invalidate(),
                    Some(HostAction::Suspend) => {
                        signals::suspend_group()?;
                        is_suspending = true;
                    }
                }
            }
        }
    }
}
