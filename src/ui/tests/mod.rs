//! The app as a user meets it: keys and clicks go in, and screens come out.

mod robustness;
mod screens;
mod walks;

use std::time::Duration;

use super::*;
use crate::app::{Direction, Key, Settings};
use crate::testing::size;

struct Session {
    app: App,
    buffer: Buffer,
    drawn: Drawn,
}

impl Session {
    fn new(n: u8, width: u16, height: u16) -> Self {
        let buffer = Buffer::empty(Rect::new(0, 0, width, height));
        let mut session =
            Self { app: App::new(size(n), Settings::default()), buffer, drawn: Drawn::default() };
        session.act(None);
        session
    }

    /// Acts, waits for any background job, and draws.
    fn act(&mut self, action: Option<Action>) -> &mut Self {
        action.into_iter().for_each(|action| self.app.update(action));
        while self.app.progress().is_some() {
            std::thread::sleep(Duration::from_millis(1));
            self.app.tick(Duration::ZERO);
        }
        self.draw()
    }

    fn draw(&mut self) -> &mut Self {
        self.drawn = draw(&self.app, &mut self.buffer);
        self.app.record(self.drawn.shown.clone());
        self
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for glyph in keys.chars() {
            self.act(self.app.action_for(key(glyph)));
        }
        self
    }

    fn click(&mut self, x: u16, y: u16) -> &mut Self {
        self.act(self.drawn.click(Position { x, y }))
    }

    #[track_caller]
    fn click_on(&mut self, text: &str) -> &mut Self {
        let at = self.find(text);
        self.click(at.x, at.y)
    }

    #[track_caller]
    fn find(&self, text: &str) -> Position {
        let screen = self.text();
        let found = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some(Position::new(canvas::width(&line[..line.find(text)?]), y)));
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
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }
}

fn key(glyph: char) -> Key {
    match glyph {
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
    }
}
