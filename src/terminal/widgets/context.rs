//! What every widget shares while a frame is drawn: the theme, and the record of click targets.

use std::borrow::Borrow;
use std::cell::RefCell;

use ratatui::prelude::*;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::{Block, BorderType};

use super::theme::Theme;
use crate::app::{Action, Phrase, Settings, Way};
use crate::messages::{Locale, Message};
use crate::text::cells;

pub struct DrawContext {
    pub theme: &'static Theme,
    pub is_ascii: bool,
    locale: Locale,
    targets: RefCell<ClickTargets>,
}

#[derive(Default)]
pub struct ClickTargets {
    /// Later ones lie on top of earlier ones.
    clicks: Vec<(Rect, Option<Action>)>,
    sliders: Vec<Slider>,
    wheels: Vec<(Rect, [Action; 2])>,
}

/// A timeline or a scrollbar: each of its cells, with what a click there does.
pub type Slider = Vec<(Position, Action)>;

/// A line of text, of which some spans can be clicked.
pub struct Buttons<'a> {
    context: &'a DrawContext,
    spans: Vec<(Span<'a>, Option<Action>)>,
}

impl DrawContext {
    pub fn new(settings: Settings) -> Self {
        Self {
            theme: Theme::named(settings.theme),
            is_ascii: settings.ascii,
            locale: settings.locale,
            targets: RefCell::default(),
        }
    }

    /// `message` in the language of the screen.
    pub fn text(&self, message: impl Borrow<Message>) -> String {
        self.locale.text(message)
    }

    pub fn span(&self, phrase: &Phrase) -> Span<'static> {
        Span::styled(self.text(&phrase.text), self.theme.style(phrase.emphasis))
    }

    pub fn styled(&self, message: impl Borrow<Message>, style: Style) -> Span<'static> {
        Span::styled(self.text(message), style)
    }

    /// `message` in lines that fit `width`.
    pub fn wrapped(
        &self,
        message: impl Borrow<Message>,
        style: Style,
        width: u16,
    ) -> Vec<Line<'static>> {
        let rows = cells::wrap(&self.text(message), width.into(), 0);
        rows.into_iter().map(|row| Line::styled(row, style)).collect()
    }

    /// A titled box. Boxes that overlap by one cell join into one panel.
    pub fn section(&self, title: impl Borrow<Message>) -> Block<'static> {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.border)
            .merge_borders(MergeStrategy::Fuzzy)
            .title(Line::styled(format!(" {} ", self.text(title)), self.theme.strong))
    }

    /// A box with a quiet remark at the right end of its border, if `width` has room for that.
    pub fn section_with_note(
        &self,
        title: Message,
        note: Option<Message>,
        width: u16,
    ) -> Block<'static> {
        let title = self.text(title);
        let note = note.map(|note| format!(" {} ", self.text(note)));
        let room = usize::from(width).saturating_sub(cells::width(&title) + 4);
        let section = self.section(Message::verbatim(title));
        match note {
            Some(note) if cells::width(&note) <= room => {
                section.title(Line::styled(note, self.theme.faint).right_aligned())
            }
            _ => section,
        }
    }

    /// With no action, the area only shields what lies under it.
    pub fn on_click(&self, area: Rect, action: impl Into<Option<Action>>) {
        self.targets.borrow_mut().clicks.push((area, action.into()));
    }

    /// Makes a row or a column of cells follow clicks and drags. `action` takes a cell's number.
    pub fn on_slide(&self, area: Rect, action: impl Fn(u64) -> Action) {
        let slider: Slider = area.positions().zip((0..).map(action)).collect();
        for &(at, action) in &slider {
            self.on_click(Rect::new(at.x, at.y, 1, 1), action);
        }
        self.targets.borrow_mut().sliders.push(slider);
    }

    pub fn on_wheel(&self, area: Rect, action: impl Fn(Way) -> Action) {
        self.targets.borrow_mut().wheels.push((area, [Way::Back, Way::Forward].map(action)));
    }

    /// Hides all that has been drawn so far from the wheel, and from clicks in `area`.
    pub fn cover(&self, area: Rect, on_click: Action) {
        self.targets.borrow_mut().wheels.clear();
        self.on_click(area, on_click);
    }

    pub fn buttons(&self) -> Buttons<'_> {
        Buttons { context: self, spans: Vec::new() }
    }

    pub fn into_targets(self) -> ClickTargets {
        self.targets.into_inner()
    }
}

impl ClickTargets {
    pub fn click(&self, at: Position) -> Option<Action> {
        self.clicks.iter().rev().find(|(area, _)| area.contains(at))?.1
    }

    /// The slider that a click here takes hold of.
    pub fn slider(&self, at: Position) -> Option<Slider> {
        let cell = (at, self.click(at)?);
        self.sliders.iter().find(|slider| slider.contains(&cell)).cloned()
    }

    pub fn wheel(&self, at: Position, way: Way) -> Option<Action> {
        self.wheels
            .iter()
            .find(|(area, _)| area.contains(at))
            .map(|(_, actions)| actions[way as usize])
    }
}

impl<'a> Buttons<'a> {
    pub fn push(&mut self, span: impl Into<Span<'a>>, action: impl Into<Option<Action>>) {
        self.spans.push((span.into(), action.into()));
    }

    pub fn width(&self) -> u16 {
        self.spans.iter().map(|(span, _)| span.width() as u16).sum()
    }
}

impl Widget for Buttons<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut x = area.x;
        for (span, action) in self.spans {
            let place = Rect::new(x, area.y, span.width() as u16, 1).intersection(area);
            x = x.saturating_add(span.width() as u16);
            span.render(place, buf);
            action.into_iter().for_each(|action| self.context.on_click(place, action));
        }
    }
}
