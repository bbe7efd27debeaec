//! The recursive `solve`, with the lines that have just run marked.

use ratatui::layout::Offset;
use ratatui::prelude::*;

use super::{Need, PaneWidget, Sources};
use crate::app::{Action, AppAction};

pub struct Code<'a>(Sources<'a>);

impl<'a> PaneWidget<'a> for Code<'a> {
    fn new(sources: Sources<'a>) -> Option<Self> {
        Some(Self(sources))
    }

    fn least_width(&self) -> u16 {
        self.0.listing.lines.iter().map(|(code, _)| code.len() as u16).fold(0, u16::max)
    }

    fn need(&self, _: u16) -> Need {
        // At a pinch, it does without its last braces.
        let lines = &self.0.listing.lines;
        let height = lines.iter().rposition(|(code, _)| code.trim() != "}").unwrap_or(0) as u16 + 1;
        Need { height, ..Need::exactly(self.least_width() + 2, lines.len()) }
    }

    fn note(&self) -> String {
        self.0.listing.language.name().to_owned()
    }
}

impl Widget for Code<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Sources { moment, listing, stage, .. } = self.0;
        let theme = stage.theme;
        stage.on_click(
            Rect { height: 1, ..area }.offset(Offset::new(0, -1)),
            Action::App(AppAction::NextLanguage),
        );
        let margin = i32::from(area.width > self.least_width());
        for (row, (code, role)) in area.rows().zip(&listing.lines) {
            if *role == Some(moment.running) {
                // The arrow stands on the border, which leaves the code a column more.
                let ink = theme.ink(moment.happening.tone());
                Span::styled("►", ink).render(row.offset(Offset::new(-1, 0)), buf);
                buf.set_style(row, theme.stripe.patch(ink).bold());
            }
            let words = code.split_inclusive(|glyph: char| !glyph.is_alphanumeric()).map(|word| {
                let is_keyword = ["void", "int", "static", "for", "if", "else", "def", "in", "and"]
                    .contains(&word.trim());
                if is_keyword { Span::styled(word, theme.keyword) } else { Span::raw(word) }
            });
            Line::from_iter(words)
                .render(row.offset(Offset::new(margin, 0)).intersection(area), buf);
        }
    }
}
