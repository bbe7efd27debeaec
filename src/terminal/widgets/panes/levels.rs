//! The work so far: the counters, and the queens placed in each column against the total.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::PaneSize;
use super::widget::PaneWidget;
use crate::app::Tone;
use crate::messages::Message;
use crate::program::Program;
use crate::terminal::widgets::context::DrawContext;
use crate::text::cells::{padding, width};
use crate::timeline::Counters;

pub struct LevelsPane<'a> {
    pub counters: &'a Counters,
    pub program: Program,
    pub context: &'a DrawContext,
}

impl PaneWidget for LevelsPane<'_> {
    fn size_needed(&self, _: u16) -> PaneSize {
        let Counters { levels, ruled_out, .. } = self.counters;
        PaneSize::exactly(34, levels.len() + 2 + usize::from(ruled_out.is_some()))
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        let Counters { levels, ruled_out, .. } = self.counters;
        let theme = self.context.theme;
        let area = area.inner(Margin::new(1, 0));
        let heights = [Fill(1), Length(2), Length(ruled_out.is_some().into())];
        let [chart, counters, last_row] = area.layout(&Layout::vertical(heights));
        if let Some(ruled_out) = *ruled_out {
            self.ruled_out(ruled_out, last_row.width).render(last_row, buf);
        }
        let context = self.context;
        let figure = |count: u64| {
            if area.width < 44 {
                context.text(Message::abbreviated(count))
            } else {
                context.text(Message::exact(count))
            }
        };

        let widest = self.counters.widest_level();
        // A count on its way up can be wider than its total: `99,999` is wider than `132k`.
        let on_the_way = [widest.min(99_999), if widest >= 100_000 { 10_000_000 } else { 0 }];
        let counts = levels.iter().map(|&(_, all)| all).chain(on_the_way);
        let figures = counts.map(|count| width(&figure(count))).fold(0, usize::max);
        let aligned = |count: u64| padding(&figure(count), figures) + &figure(count);
        let name = context.text(self.program.level_heading());
        let of = context.text(msg!(levels_out_of));
        let room = chart.width.saturating_sub(2 * figures as u16 + 12);
        let length = |count: u64| (count * u64::from(room)).div_ceil(widest) as usize;
        let hidden = levels.len().saturating_sub(chart.height.into());
        let mut rows = Vec::new();
        for (level, &(so_far, all)) in (self.program.number(0)..).zip(levels).skip(hidden) {
            let label = Line::styled(format!("{name} {level:>2}"), theme.keyword);
            let done = Span::styled("■".repeat(length(so_far)), theme.foreground(Tone::Now));
            let left = Span::styled("·".repeat(length(all) - length(so_far)), theme.faint);
            let total = Span::styled(format!(" {of} {}", aligned(all)), theme.faint);
            rows.push(Row::new([label, done + left, Span::raw(aligned(so_far)) + total]));
        }
        Widget::render(Table::new(rows, [Length(6), Length(room), Fill(1)]), chart, buf);

        let counter = |(name, count): (Message, Option<u64>)| {
            count.map(|count| {
                context.styled(name, theme.faint) + Span::raw(format!(" {}", figure(count)))
            })
        };
        let [placed, removed, tests, dead_ends] = self.counters.totals();
        let rows = [[placed, removed], [tests, dead_ends]];
        let rows = rows.map(|row| Row::new(row.into_iter().filter_map(counter)));
        Widget::render(Table::new(rows, [Fill(1); 2]), counters, buf);
    }
}

impl LevelsPane<'_> {
    /// In the fullest form that fits `width`.
    fn ruled_out(&self, boards: u128, room: u16) -> Line<'static> {
        let counters = self.counters;
        let all = self.counters.full_boards();
        // The form depends on the total, so that it does not change while the search runs.
        for (longest, form) in counters.pruned(all).into_iter().zip(counters.pruned(boards)) {
            if width(&self.context.text(longest)) <= room.into() {
                return Line::raw(self.context.text(form));
            }
        }
        // It is rounded down, so that it never claims all of them.
        let hundredths = boards * 10_000 / all;
        let text = format!("{}.{:02}", hundredths / 100, hundredths % 100);
        Line::raw(self.context.text(msg!(levels_pruned_share, text, n = counters.levels.len())))
    }
}
