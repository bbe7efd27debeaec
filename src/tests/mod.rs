//! The app as a user meets it: keys and clicks go in, and screens come out.

mod bugs;
mod diagonals;
mod keeping;
mod languages;
mod lesson;
mod mouse;
mod pictures;
mod predict;
mod programs;
mod repainting;
mod robustness;
mod screens;
mod truth;
mod walks;

use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::app::{App, Direction, Key, SearchAction, ThemeName, Way};
use crate::terminal::widgets::{Input, Ui, stand_in};
use crate::testing::english;
use crate::text::cells;

struct Session {
    app: App,
    ui: Ui,
    buffer: Buffer,
}

/// The app as these flags open it, at 80×24 and with no motion.
fn open(flags: &str) -> Session {
    Session::new(flags, 80, 24)
}

impl Session {
    fn new(flags: &str, width: u16, height: u16) -> Self {
        let mut app = app_with(flags);
        app.settings.no_motion = true;
        if !flags.contains("--theme") {
            app.settings.theme = ThemeName::Dark;
        }
        let mut session = Self { app, ui: Ui::default(), buffer: Buffer::default() };
        session.resize(width, height).wait();
        session
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        self.buffer = terminal.draw(|frame| self.ui.draw(&self.app, frame)).unwrap().buffer.clone();
        self
    }

    fn draw(&mut self) -> &mut Self {
        self.resize(self.buffer.area.width, self.buffer.area.height)
    }

    /// Acts, but does not wait or draw.
    fn give(&mut self, input: Input) -> &mut Self {
        self.ui.action_for(&self.app, input).and_then(|action| self.ui.act(&mut self.app, action));
        self
    }

    /// Waits for any background job, and draws.
    fn wait(&mut self) -> &mut Self {
        self.app.tick(Duration::ZERO);
        while self.app.progress().is_some() {
            std::thread::sleep(Duration::from_millis(1));
            self.app.tick(Duration::ZERO);
        }
        self.draw()
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for glyph in keys.chars() {
            self.give(key(glyph)).wait();
        }
        self
    }

    fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.give(Input::Click(Position { x, y })).wait()
    }

    #[track_caller]
    fn click_on(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.click(at.x, at.y)
    }

    #[track_caller]
    fn find(&self, text: &str) -> Position {
        let screen = self.text();
        let found = (0..).zip(screen.lines()).find_map(|(y, line)| {
            Some(Position::new(cells::width(&line[..line.find(text)?]) as u16, y))
        });
        let Some(at) = found else { panic!("no {text:?} in\n{screen}") };
        at
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }

    fn text(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        let mut text = String::new();
        for row in rows {
            let mut line = String::new();
            let mut x = 0;
            // As in a terminal, a wide character hides the next cell.
            while let Some(cell) = row.get(x) {
                line += cell.symbol();
                x += 1 + usize::from(cells::is_wide(cell.symbol()));
            }
            text += line.trim_end();
            text.push('\n');
        }
        text
    }
}

fn key(glyph: char) -> Input {
    Input::Key(match glyph {
        '←' => Key::Arrow(Direction::Left),
        '→' => Key::Arrow(Direction::Right),
        '↑' => Key::Arrow(Direction::Up),
        '↓' => Key::Arrow(Direction::Down),
        '⇱' => Key::Home,
        '⇲' => Key::End,
        '⇞' => Key::PageUp,
        '⌫' => Key::Backspace,
        '⎋' => Key::Escape,
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        _ => Key::Char(glyph),
    })
}

/// The flags that choose `program`, each after a space.
fn flags_of(program: crate::program::Program) -> String {
    let playhead = crate::timeline::Playhead::start(Default::default(), program);
    crate::app::Moment::of_program(&App::new(playhead, None, Default::default())).arguments()
}

/// The app as these flags would open it.
fn app_with(flags: &str) -> App {
    try_app_with(flags).unwrap()
}

fn try_app_with(flags: &str) -> anyhow::Result<App> {
    let words = flags.split('"').enumerate().flat_map(|(at, part)| {
        if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
    });
    let cli =
        <crate::cli::Cli as clap::Parser>::try_parse_from(["queens"].into_iter().chain(words))?;
    Ok(cli.moment.open(Default::default(), crate::index::Index::build)?)
}

impl Session {
    /// Starts the count again, and holds it back until the returned value is dropped.
    fn hold_count(&mut self) -> impl Sized + use<> {
        let gate = std::sync::Arc::new(());
        let size = self.app.size();
        let holder = std::sync::Arc::downgrade(&gate);
        self.app.index = crate::app::Job::start(size, move |progress| {
            while holder.strong_count() > 0 {
                std::thread::sleep(Duration::from_millis(1));
            }
            crate::index::Index::build_watched(size, progress)
        });
        gate
    }
}
