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
//!  PLACE  Row 3 was the first safe row of column 2, so …            caption
//!  ━━━━━━●───────────────────────────────────── step 2 of 4112      timeline, in Search
//!  Space play  ←→ step  ↑↓ solutions  Tab view  ? help  q quit         footer
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::bars::{Footer, Header};
use super::caption::CaptionWidget;
use super::compare::CompareWidget;
use super::context::DrawContext;
use super::gallery::GalleryWidget;
use super::help::Help;
use super::menu::Menu;
use super::practice::PracticeWidget;
use super::prompt::PromptBox;
use super::search::{SearchWidget, Timeline};
use crate::app::{Action, App, AppAction, Capacity, Overlay, View};
use crate::messages::msg;

/// The narrowest window in which the header and the caption make sense.
const LEAST_WIDTH: u16 = 46;
/// The shortest in which the help does.
const LEAST_HEIGHT: u16 = 16;

pub struct Screen<'a> {
    app: &'a App,
    context: &'a DrawContext,
    /// The header, the body, the caption, the timeline and the footer.
    rows: [Rect; 5],
    /// The size of window that is needed, if this one is too small.
    body: Result<Body<'a>, Size>,
}

enum Body<'a> {
    Search(Box<SearchWidget<'a>>),
    Gallery(Box<GalleryWidget<'a>>),
    Practice(Box<PracticeWidget<'a>>),
    Compare(Box<CompareWidget<'a>>),
}

impl<'a> Screen<'a> {
    pub fn new(app: &'a App, context: &'a DrawContext, area: Rect) -> Self {
        // A long solution wraps, and what the gallery says of it needs a row of its own.
        let wraps = app.view == View::Solutions
            && 40 + 7 * u16::from(app.size().n()) > area.width
            && app.size().n() > 8;
        let caption = 2 + u16::from(area.width < 80) + u16::from(wraps);
        let timeline = u16::from(app.view == View::Search);
        let rows = area.layout(&Layout::vertical([
            Length(1),
            Fill(1),
            Length(caption),
            Length(timeline),
            Length(1),
        ]));
        let least = least_window(app);
        let body =
            (area.width >= least.width && area.height >= least.height).then(|| match app.view {
                View::Search => Body::Search(Box::new(SearchWidget::new(app, context, rows[1]))),
                View::Solutions => {
                    Body::Gallery(Box::new(GalleryWidget::new(app, context, rows[1])))
                }
                View::Practice => Body::Practice(Box::new(PracticeWidget {
                    app,
                    view: app.practice_view(),
                    context,
                })),
                View::Compare => Body::Compare(Box::new(CompareWidget::new(app, context, rows[1]))),
            });
        Self { app, context, rows, body: body.ok_or(least) }
    }

    pub fn capacity(&self) -> Capacity {
        let mut capacity = match &self.body {
            Ok(Body::Search(widget)) => widget.capacity(),
            Ok(Body::Gallery(widget)) => Capacity { tiles: widget.grid, ..Capacity::default() },
            Ok(Body::Practice(_) | Body::Compare(_)) | Err(_) => Capacity::default(),
        };
        if let Some(Overlay::Help { page }) = self.app.overlay {
            capacity.help_pages =
                Help::new(self.app, self.context, self.between_bars(), page).pages();
        }
        capacity
    }

    fn between_bars(&self) -> Rect {
        self.rows[1].union(self.rows[2]).union(self.rows[3])
    }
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

impl Widget for Screen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (app, context, covered) = (self.app, self.context, self.between_bars());
        let [header, body, caption, timeline, footer] = self.rows;
        buf.set_style(area, context.theme.text);
        let widget = match self.body {
            Ok(widget) => widget,
            Err(Size { width, height }) => {
                let (has_width, has_height) = (area.width, area.height);
                let request = msg!(board_window_too_small, width, height, has_width, has_height);
                let lines = context.wrapped(request, Style::new(), area.width);
                let middle = area.centered_vertically(Length(lines.len() as u16));
                return Text::from(lines).centered().render(middle, buf);
            }
        };
        let sentence = match &widget {
            Body::Search(widget) => widget.view.sentence.clone(),
            Body::Gallery(widget) => widget.view.sentence.clone(),
            Body::Practice(widget) => widget.view.sentence.clone(),
            Body::Compare(widget) => widget.view.sentence.clone(),
        };
        match widget {
            Body::Search(widget) => widget.render(body, buf),
            Body::Gallery(widget) => widget.render(body, buf),
            Body::Practice(widget) => widget.render(body, buf),
            Body::Compare(widget) => widget.render(body, buf),
        }
        if !timeline.is_empty() {
            Timeline { app, context }.render(timeline, buf);
        }
        CaptionWidget { sentence: &app.caption(sentence), context }.render(caption, buf);
        Header { app, context }.render(header, buf);
        Footer { groups: &app.keys(), context }.render(footer, buf);

        let Some(overlay) = &app.overlay else { return };
        context.cover(covered, Action::App(AppAction::Close));
        match overlay {
            Overlay::Help { page } => Help::new(app, context, covered, *page).render(covered, buf),
            Overlay::Menu(selected) => {
                Menu { app, selected: *selected, context }.render(covered, buf)
            }
            Overlay::Prompt(prompt) => {
                PromptBox { prompt, request: app.request(prompt.question), context }
                    .render(covered, buf);
            }
        }
    }
}
