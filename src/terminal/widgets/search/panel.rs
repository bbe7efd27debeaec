//! The panel beside the board: which panes it has room for, and where each goes.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Flex, Spacing};
use ratatui::prelude::*;

use crate::app::{Action, AppAction, Pane, Tone};
use crate::messages::Message;
use crate::terminal::widgets::panes::{self, PaneData, PaneSize};

/// Enough for the whole of the handout's `solve`.
const DEFAULT_CODE_HEIGHT: u16 = 11;

pub struct Panel {
    area: Rect,
    /// Each with its border, in the order of drawing.
    pub places: Vec<(Pane, Rect)>,
    /// The panes that were asked for, but do not fit.
    pub left_out: Vec<Pane>,
}

type PaneRow = Vec<(Pane, PaneSize)>;

/// The panes to show if there is room, the most wanted first.
pub fn wanted(data: PaneData, has_spare_room: bool) -> Vec<Pane> {
    let all = [Pane::Score].into_iter().chain(data.app.wanted_panes(has_spare_room));
    all.filter(|&pane| panes::widget(pane, data).is_some()).collect()
}

impl Panel {
    pub fn new(data: PaneData, area: Rect) -> Self {
        let inside = area.inner(Margin::new(1, 1));
        // Until the user chooses panes, Code is shown only if nothing is cramped for it.
        let is_default = data.app.panes.chosen().is_none();
        let wanted = wanted(data, true);
        let mut shown: Vec<(Pane, PaneSize)> = Vec::new();
        for &pane in &wanted {
            let Some(widget) = panes::widget(pane, data) else { continue };
            let mut size = widget.size_needed(inside.width);
            if data.app.search.playhead.traced().is_some() {
                // The lesser panes must not take the room of a student's source.
                if pane == Pane::Code && shown.is_empty() {
                    size.height = size.preferred_height.min(inside.height / 2 + 2).max(size.height);
                }
            } else if is_default && pane == Pane::Code {
                size.height = size.preferred_height.min(DEFAULT_CODE_HEIGHT);
            } else if is_default {
                size.height = size.preferred_height;
            }
            let more = [&shown[..], &[(pane, size)]].concat();
            let rows = pane_rows(&more, inside.width);
            let needed: u16 = rows.iter().map(|row| tallest(row, |size| size.height) + 1).sum();
            let is_narrow = size.least_width > inside.width;
            if !is_narrow && (shown.is_empty() || needed <= inside.height + 1) {
                shown = more;
            }
        }

        let pane_rows = pane_rows(&shown, inside.width);
        let mut heights = Vec::new();
        for (row, height) in pane_rows.iter().zip(share_height(&pane_rows, inside.height)) {
            let grows = row.iter().any(|(_, size)| size.grows);
            heights.push(if grows { Min(height + 2) } else { Length(height + 2) });
        }
        let joined = |layout: Layout| layout.spacing(Spacing::Overlap(1)).flex(Flex::Legacy);
        let mut places = Vec::new();
        for (group, &row) in
            pane_rows.iter().zip(joined(Layout::vertical(heights)).split(area).iter())
        {
            let widths = group.iter().map(|(_, size)| Length(size.width + 2));
            places.extend(
                group
                    .iter()
                    .map(|&(pane, _)| pane)
                    .zip(joined(Layout::horizontal(widths)).split(row).iter().copied()),
            );
        }
        let mut left_out = if is_default { Vec::new() } else { wanted };
        left_out.retain(|&pane| shown.iter().all(|&(other, _)| other != pane));
        Self { area, places, left_out }
    }

    pub fn shows(&self, pane: Pane) -> bool {
        self.places.iter().any(|&(shown, _)| shown == pane)
    }

    pub fn render(&self, data: PaneData, buf: &mut Buffer) {
        for &(pane, area) in &self.places {
            let note = data.app.note_on(pane, data.view);
            data.context.section_with_note(pane.name(), note, area.width).render(area, buf);
            if let Some(widget) = panes::widget(pane, data) {
                widget.render(area.inner(Margin::new(1, 1)), buf);
            }
        }
        if !self.places.is_empty() {
            let border = Rect { y: self.area.bottom() - 1, height: 1, ..self.area };
            self.tabs(data, border.inner(Margin::new(1, 0)), buf);
        }
    }

    /// Names the panes that are not shown, as fully and as loosely spaced as there is room for.
    pub fn tabs(&self, data: PaneData, area: Rect, buf: &mut Buffer) {
        let theme = data.context.theme;
        let open = |pane: Pane| Some(Action::App(AppAction::TogglePane(pane)));
        let mut closed: Vec<Pane> = Pane::all().chain([Pane::Output]).collect();
        closed.retain(|&pane| {
            !self.shows(pane)
                && !self.left_out.contains(&pane)
                && panes::widget(pane, data).is_some()
        });
        let line = |missing: &Message,
                    closed: &[Pane],
                    between: &'static str,
                    name: fn(Pane) -> Message| {
            let mut line = data.context.buttons();
            if let Some(&first) = self.left_out.first() {
                let text = format!(" {}", data.context.text(missing));
                line.push(Span::styled(text, theme.foreground(Tone::Pointer)), open(first));
            }
            for &pane in closed {
                let name = data.context.text(name(pane));
                line.push(if line.width() == 0 { " " } else { between }, None);
                line.push(Span::styled(pane.key().to_string(), theme.key), open(pane));
                line.push(Span::styled(format!(" {name}"), theme.faint), open(pane));
            }
            line.push(if line.width() == 0 { "" } else { " " }, None);
            line
        };
        let panes = self.left_out.iter().map(|pane| pane.name());
        let names = msg!(pane_no_room_for, panes = Message::list(panes));
        let forms = [
            line(&names, &closed, "  ", Pane::name),
            line(&names, &closed, " ", Pane::name),
            line(&names, &closed, " ", Pane::short_name),
            line(&names, &[], "", Pane::name),
        ];
        let count = || {
            line(
                &msg!(pane_no_room_for_some, count = self.left_out.len() as u64),
                &[],
                "",
                Pane::name,
            )
        };
        forms
            .into_iter()
            .find(|line| line.width() <= area.width)
            .unwrap_or_else(count)
            .render(area, buf);
    }
}

/// Puts neighbouring panes in one row where they fit side by side.
fn pane_rows(shown: &[(Pane, PaneSize)], width: u16) -> Vec<PaneRow> {
    let mut pane_rows: Vec<PaneRow> = Vec::new();
    // In the order of their keys, but the stack is narrow, and sits well beside the code.
    let mut shown = shown.to_vec();
    shown.sort_by_key(|&(pane, _)| {
        (pane != Pane::Score, !matches!(pane, Pane::Code | Pane::Stack), pane as u8)
    });
    for (pane, size) in shown {
        match pane_rows.last_mut() {
            Some(group)
                if group.iter().map(|(_, size)| size.width + 1).sum::<u16>() + size.width
                    <= width =>
            {
                group.push((pane, size));
            }
            _ => pane_rows.push(vec![(pane, size)]),
        }
    }
    pane_rows
}

/// Each row gets its least height. What is left goes to them in turn, up to what they prefer.
fn share_height(pane_rows: &[PaneRow], room: u16) -> Vec<u16> {
    let mut heights: Vec<u16> =
        pane_rows.iter().map(|row| tallest(row, |size| size.height)).collect();
    let used: u16 = heights.iter().map(|height| height + 1).sum();
    let mut spare = (room + 1).saturating_sub(used);
    for _ in 0..room {
        for (row, height) in pane_rows.iter().zip(&mut heights) {
            if spare > 0 && *height < tallest(row, |size| size.preferred_height) {
                *height += 1;
                spare -= 1;
            }
        }
    }
    heights
}

fn tallest(group: &PaneRow, height: fn(&PaneSize) -> u16) -> u16 {
    group.iter().map(|(_, size)| height(size)).fold(0, u16::max)
}

impl Pane {
    pub fn short_name(self) -> Message {
        match self {
            Self::Arrays => msg!(pane_short_arrays),
            Self::Levels => msg!(pane_short_levels),
            Self::Solutions => msg!(pane_short_solutions),
            _ => self.name(),
        }
    }
}
