//! The event loop: the only code that knows the terminal and the clock.

mod input;
mod paint;
mod screen;

#[cfg(all(test, unix))]
mod tests;

use std::io::{IsTerminal, stdin, stdout};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use crate::app::{Action, App};
use crate::ui::{self, Drawn};
use input::Message;
use screen::Screen;

/// How often an idle app checks that its terminal still exists. When a terminal closes and its
/// hang-up is ignored, the input thread never hears of it.
const HEARTBEAT: Duration = Duration::from_millis(250);

enum Flow {
    Unchanged,
    Redraw,
    Quit,
}

/// Refuses to start where nobody could see or steer the app.
pub fn require() -> Result<()> {
    const WAY_OUT: &str = "for plain text, run `queens solutions`";
    ensure!(
        stdin().is_terminal() && stdout().is_terminal(),
        "the board needs a terminal for both input and output; {WAY_OUT}"
    );
    ensure!(
        std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "TERM=dumb cannot show the board; {WAY_OUT}"
    );
    Ok(())
}

pub fn run(mut app: App) -> Result<()> {
    // Signals are caught before the terminal changes, so that none can leave it changed.
    let (sender, messages) = std::sync::mpsc::channel();
    #[cfg(unix)]
    input::forward_signals(sender.clone())?;
    let mut screen = Screen::enter()?;
    app.settings.ascii = app.settings.ascii || screen::draws_symbols_wide();
    input::forward_events(sender);
    event_loop(&mut app, &mut screen, &messages)
}

fn event_loop(app: &mut App, screen: &mut Screen, messages: &Receiver<Message>) -> Result<()> {
    let mut drawn = Drawn::default();
    let mut needs_drawing = true;
    let mut last_tick = Instant::now();
    loop {
        if std::mem::take(&mut needs_drawing) {
            drawn = screen.draw(|buffer| ui::draw(app, buffer))?;
            app.record(drawn.shown.clone());
        }
        let due = app.until_next_tick().map(|wait| wait.saturating_sub(last_tick.elapsed()));
        let first = messages.recv_timeout(due.unwrap_or(HEARTBEAT).min(HEARTBEAT)).ok();
        ensure!(stdout().is_terminal(), "the terminal has closed");

        // Time passes before the keys act, so a rest before Space does not count as play.
        needs_drawing = app.tick(std::mem::replace(&mut last_tick, Instant::now()).elapsed());
        // All that is waiting shares one frame, so a held key on a slow link builds no backlog.
        for message in first.into_iter().chain(messages.try_iter()) {
            match handle(message, app, screen, &drawn)? {
                Flow::Unchanged => {}
                Flow::Redraw => needs_drawing = true,
                Flow::Quit => return Ok(()),
            }
        }
    }
}

fn handle(message: Message, app: &mut App, screen: &mut Screen, drawn: &Drawn) -> Result<Flow> {
    let action = match message {
        Message::Key(key) => app.action_for(key),
        Message::Click(at) => drawn.click(at),
        Message::Drag(at) => drawn.drag(at),
        Message::Wheel(at, way) => drawn.wheel(at, way),
        Message::Resized => Some(Action::Repaint),
        Message::Failed(error) => bail!("cannot read the keyboard: {error}"),
        #[cfg(unix)]
        Message::Signal(signal) => {
            screen.obey(signal)?;
            return Ok(Flow::Redraw);
        }
    };
    match action {
        None => return Ok(Flow::Unchanged),
        Some(Action::Quit) => return Ok(Flow::Quit),
        Some(Action::Repaint) => screen.forget(),
        #[cfg(unix)]
        Some(Action::Suspend) => screen.obey(signal_hook::consts::SIGTSTP)?,
        Some(action) => app.update(action),
    }
    Ok(Flow::Redraw)
}
