//! Draws an [`App`] into a buffer. Drawing changes nothing: what a frame had room for, and what
//! can be clicked in it, come back as [`Drawn`].

mod ascii;
mod bars;
mod board;
mod canvas;
mod compare;
mod gallery;
mod overlay;
mod practice;
mod search;
mod theme;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::app::{Action, App, Jump, Shown, View, Way};
use crate::index::Index;
use canvas::{Canvas, centred, split_bottom, split_top, wrap};
use theme::Theme;

/// The narrowest window in which the header and the narration make sense.
const LEAST_WIDTH: u16 = 44;

#[derive(Default)]
pub struct Drawn {
    pub shown: Shown,
    /// Later targets lie on top of earlier ones.
    targets: Vec<(Rect, Action)>,
    scrollable: Rect,
}

impl Drawn {
    pub fn click(&self, at: Position) -> Option<Action> {
        self.targets.iter().rev().find(|(area, _)| area.contains(at)).map(|&(_, action)| action)
    }

    /// Only the timeline follows a drag.
    pub fn drag(&self, at: Position) -> Option<Action> {
        self.click(at).filter(|action| matches!(action, Action::Jump(Jump::ToStep(_))))
    }

    pub fn wheel(&self, at: Position, way: Way) -> Option<Action> {
        self.scrollable.contains(at).then_some(Action::Scroll(way))
    }
}

pub fn draw(app: &App, buffer: &mut Buffer) -> Drawn {
    let area = buffer.area;
    let drawn =
        Drawn { shown: Shown { panes: Vec::new(), ..app.shown().clone() }, ..Drawn::default() };
    let mut canvas = Canvas {
        buffer,
        theme: Theme::named(app.settings.theme),
        ascii: app.settings.ascii,
        drawn,
    };
    canvas.fill(area, Style::new());

    let (least_width, least_height) = least_window(app);
    if area.width < least_width || area.height < least_height {
        let text = format!(
            "Enlarge the window to {least_width}×{least_height}. It is {}×{}. q quits.",
            area.width, area.height
        );
        let lines = wrap(&text, area.width).len() as u16;
        canvas.paragraph(centred(area, canvas::width(&text), lines), &text, canvas.theme.text);
    } else {
        let (header, rest) = split_top(area, 1);
        let (body, footer) = split_bottom(rest, 1);
        bars::header(&mut canvas, header, app);
        let banner = match app.view {
            View::Search => search::draw(&mut canvas, body, app),
            View::Solutions => gallery::draw(&mut canvas, body, app),
            View::Practice => practice::draw(&mut canvas, body, app),
            View::Compare => compare::draw(&mut canvas, body, app),
        };
        if let Some(notice) = &app.notice {
            canvas.banner(banner, notice, canvas.theme.pointer);
        }
        bars::footer(&mut canvas, footer, app.scopes());
        overlay::draw(&mut canvas, body, app);
    }
    if canvas.ascii {
        ascii::convert(canvas.buffer);
    }
    canvas.drawn
}

/// The smallest board, with the bars and the sentences that always stay.
fn least_window(app: &App) -> (u16, u16) {
    let n = u16::from(app.size().n());
    match app.view {
        View::Search => (LEAST_WIDTH, n + 8),
        View::Solutions => (LEAST_WIDTH.max(3 * n + 16), n + 8),
        View::Practice => (LEAST_WIDTH.max(2 * n + 30), (n + 6).max(16)),
        View::Compare => (60, n.div_ceil(2) + 16),
    }
}

/// Every sentence fits one row of an 80-column window, and two rows of any narrower one.
fn banner_rows(area: Rect) -> u16 {
    if area.width < 80 { 2 } else { 1 }
}

/// What stands in place of a list or a gallery that has nothing to show.
fn why_no_solutions(index: Option<&Index>) -> String {
    index.map_or_else(|| "Counting the solutions…".to_owned(), |index| index.size().no_solution())
}
