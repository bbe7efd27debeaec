//! Where everything goes. The layout depends only on the app and the window's size, so updating
//! and drawing work out the same one.
//!
//! ```text
//!  Search  Solutions  Practice  Compare      paused 2/s  ‹ 8×8 ›    header
//!          column       ╭ Code ──────────────────────────────────╮
//!       1  2  3  4      │                                        │
//!  r 1                  ├ Solutions ──────────────────────────────┤    body: the view's own
//!  o 2     board        │                                        │
//!  w 3                  ╰ 2 Arrays  3 Stack  4 Tree  5 Levels ────╯
//!  PLACE  It places a queen on (3,2): the first safe row …          caption
//!  ━━━━━━●───────────────────────────────────── step 2 of 4112      timeline, in Search
//!  Space play  ←→ step  ↑↓ solutions  Tab view  ? help  q quit         footer
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::bars::{draw_footer, draw_header};
use super::caption::draw_caption;
use super::compare::CompareWidget;
use super::context::DrawContext;
use super::gallery::GalleryWidget;
use super::help::Help;
use super::menu::draw_menu;
use super::practice::draw_practice;
use super::prompt::draw_prompt;
use super::search::{SearchWidget, draw_timeline};
use crate::app::{Action, App, AppAction, Capacity, Overlay, View};

/// The narrowest window in which the header and the caption make sense.
const LEAST_WIDTH: u16 = 46;
/// The shortest in which the help does.
const LEAST_HEIGHT: u16 = 16;

/// The header, the body, the caption, the timeline and the footer. `None` if they do not fit.
fn rows(app: &App, area: Rect) -> Option<[Rect; 5]> {
    // A long solution wraps, and what the gallery says of it needs a row of its own.
    let n = u16::from(app.size().n());
    let wraps = app.view == View::Solutions && n > 8 && 40 + 7 * n > area.width;
    let caption = 2 + u16::from(area.width < 80) + u16::from(wraps);
    let timeline = u16::from(app.view == View::Search);
    let heights = [Length(1), Fill(1), Length(caption), Length(timeline), Length(1)];
    let least = least_window(app);
    let fits = area.width >= least.width && area.height >= least.height;
    fits.then(|| area.layout(&Layout::vertical(heights)))
}

pub fn capacity(app: &App, context: &DrawContext, area: Rect) -> Capacity {
    let mut capacity = match (app.view, rows(app, area)) {
        (View::Search, Some([_, body, ..])) => SearchWidget::new(app, context, body).capacity(),
        (View::Solutions, Some([_, body, ..])) => {
            Capacity { tiles: GalleryWidget::new(app, context, body).grid, ..Capacity::default() }
        }
        _ => Capacity::default(),
    };
    if let Some(Overlay::Help { page }) = app.overlay {
        capacity.help_pages = Help::new(app, context, between_bars(area), page).pages();
    }
    capacity
}

fn between_bars(area: Rect) -> Rect {
    area.inner(Margin::new(0, 1))
}

/// Room for the smallest board, with the bars and the caption.
fn least_window(app: &App) -> Size {
    let n = u16::from(app.size().n());
    let (width, height) = match app.view {
        View::Search => (0, n + 8),
        View::Solutions => (3 * n + 10, n + 8),
        View::Practice => (2 * n + 34, n + 7),
        View::Compare => (66, n.div_ceil(2) + 14),
    };
    Size::new(width.max(LEAST_WIDTH), height.max(LEAST_HEIGHT))
}

pub fn draw(app: &App, context: &DrawContext, area: Rect, buf: &mut Buffer) {
    buf.set_style(area, context.theme.text);
    let Some([header, body, caption, timeline, footer]) = rows(app, area) else {
        let Size { width, height } = least_window(app);
        let has_width = area.width;
        let has_height = area.height;
        let request = msg!(board_window_too_small, width, height, has_width, has_height);
        let lines = context.wrapped(request, Style::new(), area.width);
        let middle = area.centered_vertically(Length(lines.len() as u16));
        return Text::from(lines).centered().render(middle, buf);
    };
    let sentence = match app.view {
        View::Search => SearchWidget::new(app, context, body).draw(buf),
        View::Solutions => GalleryWidget::new(app, context, body).draw(body, buf),
        View::Practice => draw_practice(app, context, body, buf),
        View::Compare => CompareWidget::new(app, context, body).draw(buf),
    };
    if !timeline.is_empty() {
        draw_timeline(app, context, timeline, buf);
    }
    draw_caption(&app.caption(sentence), context, caption, buf);
    draw_header(app, context, header, buf);
    draw_footer(&app.keys(), context, footer, buf);

    let Some(overlay) = &app.overlay else { return };
    let covered = between_bars(area);
    context.cover(covered, Action::App(AppAction::Close));
    match overlay {
        Overlay::Help { page } => Help::new(app, context, covered, *page).render(covered, buf),
        Overlay::Menu(selected) => draw_menu(app, *selected, context, covered, buf),
        Overlay::Prompt(prompt) => draw_prompt(app, prompt, context, covered, buf),
    }
}
