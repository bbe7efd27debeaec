//! The one sentence under every view.

use ratatui::prelude::*;

use super::context::DrawContext;
use crate::app::Sentence;
use crate::text::cells::{width, wrap};

pub fn draw_caption(sentence: &Sentence, context: &DrawContext, area: Rect, buf: &mut Buffer) {
    let Sentence { tone, tag, text, detail } = sentence;
    let theme = context.theme;
    let tag = context.text(tag);
    let text = context.text(text);
    let area = area.inner(Margin::new(1, 0));
    let tag = Span::styled(format!(" {tag} "), theme.highlight(*tone).bold());
    let indent = tag.width() + 1;
    let room = usize::from(area.width);
    let mut lines = Vec::new();
    for row in wrap(&text, room, indent) {
        lines.push(Line::from(Span::styled(row, theme.strong)));
    }
    // The detail goes under the sentence, or else after it. It is left out rather than cut off.
    if let Some(detail) = detail {
        let detail = &context.text(detail);
        let below = wrap(detail, room, indent.min(room.saturating_sub(width(detail))));
        let used = lines.last().map_or(0, Line::width);
        let after = wrap(detail, room, used + 1);
        let spare = usize::from(area.height).saturating_sub(lines.len());
        let faint = |row: &String| Line::styled(row.clone(), theme.faint);
        if below.len() <= spare {
            lines.extend(below.iter().map(faint));
        } else if let (Some(last), [first, rest @ ..]) = (lines.last_mut(), &after[..])
            && rest.len() <= spare
            && width(first) <= room
        {
            last.push_span(Span::styled(format!(" {}", first.trim_start()), theme.faint));
            lines.extend(rest.iter().map(faint));
        }
    }
    Text::from(lines).render(area, buf);
    tag.render(area, buf);
}
