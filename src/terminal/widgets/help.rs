//! The help: the keys by purpose, and a legend drawn by the board's own painter.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::bars::key_hint;
use super::board::SquareWidget;
use super::context::DrawContext;
use super::prompt::draw_dialog;
use crate::app::{App, AppAction, Group, LegendEntry, Tone};
use crate::messages::Message;
use crate::text::cells::padding;

const LABEL_WIDTH: usize = 10;
const COLUMN_WIDTH: u16 = 38;

pub struct Help<'a> {
    context: &'a DrawContext,
    columns: Vec<Column>,
    per_page: usize,
    page: usize,
}

enum Column {
    Keys(Vec<Group>),
    Legend(Vec<LegendEntry>),
}

impl<'a> Help<'a> {
    pub fn new(app: &App, context: &'a DrawContext, area: Rect, page: usize) -> Self {
        let mut columns = key_columns(app.keys(), area.height);
        // The legend is the second column. If it needs more, those come after all the keys.
        let per_column = usize::from(area.height.saturating_sub(3) / 2).max(1);
        for (number, entries) in app.legend().chunks(per_column).enumerate() {
            let place = if number == 0 { 1 } else { columns.len() };
            columns.insert(place, Column::Legend(entries.to_vec()));
        }
        let per_page =
            usize::from(area.width.saturating_sub(4) / COLUMN_WIDTH).clamp(1, columns.len());
        Self { context, columns, per_page, page }
    }

    pub fn pages(&self) -> usize {
        self.columns.len().div_ceil(self.per_page)
    }

    fn keys(&self, groups: &[Group], area: Rect, buf: &mut Buffer) {
        let mut rows = area.rows();
        for group in groups {
            self.heading(&group.title, rows.next().unwrap_or_default(), buf);
            for (binding, row) in group.bindings.iter().zip(rows.by_ref()) {
                let mut line = self.context.buttons();
                let gap = padding(&binding.label, LABEL_WIDTH);
                key_hint(&mut line, self.context, binding, gap + &self.context.text(&binding.help));
                line.render(row, buf);
            }
            rows.next();
        }
    }

    fn legend(&self, meanings: &[LegendEntry], area: Rect, buf: &mut Buffer) {
        let area = Rect { x: area.x + 2, width: area.width - 2, ..area };
        self.heading(&msg!(legend_title), area, buf);
        for (at, &LegendEntry { tile, has_cursor, ref meaning }) in (0..).zip(meanings) {
            let row = Rect { y: area.y + 1 + 2 * at, height: 2, ..area };
            let [square, words] = row.layout(&Layout::horizontal([Length(4), Fill(1)]).spacing(2));
            let is_light = at % 2 == 0;
            let context = self.context;
            SquareWidget { tile, is_light, has_cursor, has_label: false, context }
                .render(square, buf);
            Line::raw(context.text(meaning)).render(words, buf);
        }
    }

    fn heading(&self, title: &Message, area: Rect, buf: &mut Buffer) {
        self.context.styled(title, self.context.theme.foreground(Tone::Now)).render(area, buf);
    }
}

impl Widget for Help<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let page = self.page.min(self.pages() - 1);
        let heights = self.columns.iter().map(|column| match column {
            Column::Keys(groups) => height(groups),
            Column::Legend(meanings) => 1 + 2 * meanings.len() as u16,
        });
        let note = if page + 1 < self.pages() {
            (msg!(prompt_next_page), AppAction::Help)
        } else {
            (msg!(prompt_close_help), AppAction::Close)
        };
        let size = Size::new(self.per_page as u16 * COLUMN_WIDTH, heights.max().unwrap_or(0));
        let inside = draw_dialog(msg!(prompt_help_title), note, size, self.context, area, buf);
        let places = Layout::horizontal(vec![Length(COLUMN_WIDTH); self.per_page]).split(inside);
        for (column, &place) in self.columns.iter().skip(page * self.per_page).zip(places.iter()) {
            match column {
                Column::Keys(groups) => self.keys(groups, place, buf),
                Column::Legend(meanings) => self.legend(meanings, place, buf),
            }
        }
    }
}

/// Puts as many groups in each column as fit in a dialog of this height.
fn key_columns(groups: Vec<Group>, dialog_height: u16) -> Vec<Column> {
    let mut columns: Vec<Vec<Group>> = Vec::new();
    for group in groups {
        // A blank row, the group's heading, its keys, and the two borders of the dialog.
        let needed = 2 + group.bindings.len() as u16 + 2;
        match columns.last_mut() {
            Some(column) if height(column) + needed <= dialog_height => column.push(group),
            _ => columns.push(vec![group]),
        }
    }
    columns.into_iter().map(Column::Keys).collect()
}

/// With a heading over each group, and a blank row between them.
fn height(groups: &[Group]) -> u16 {
    groups.iter().map(|group| group.bindings.len() as u16 + 2).sum::<u16>() - 1
}
