//! The numbered list of solutions, in the handout's coordinates.

use ratatui::prelude::*;

use super::widget::PaneWidget;
use super::{PaneData, PaneSize};
use crate::app::{Action, ListedSolution, SearchAction};
use crate::terminal::widgets::scrollbar::draw_scrollbar;
use crate::text::numbers::digits;
use crate::timeline::{Counters, Target};

pub struct SolutionsPane<'a> {
    pub data: PaneData<'a>,
    pub counters: &'a Counters,
}

impl PaneWidget for SolutionsPane<'_> {
    fn size_needed(&self, width: u16) -> PaneSize {
        let rows = |most: u64| {
            self.rows_each(width)
                * self.counters.all_solutions.unwrap_or(most).clamp(1, most) as u16
        };
        PaneSize { least_width: 38, width, height: rows(3), preferred_height: rows(9), grows: true }
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        let context = self.data.context;
        let rows = self.rows_each(area.width);
        let app = self.data.app;
        let window = app.search.solutions_in_sight(app.index.get(), self.listed(area));
        let (Some(first), Some(all)) = (window.first(), self.counters.all_solutions) else {
            let why = self.data.view.why_no_solutions();
            return (Span::raw(" ") + context.styled(why, context.theme.faint)).render(area, buf);
        };
        for (y, solution) in (area.y..).step_by(rows.into()).zip(&window) {
            let place = Rect { y, height: rows, ..area };
            self.item(solution, area.width).render(place, buf);
            context.on_click(place, Action::go_to(Target::Solution(solution.number)));
        }
        context.on_wheel(area, |way| Action::Search(SearchAction::Scroll(way)));
        let scroll_to = |top| Action::Search(SearchAction::ScrollTo(top));
        let top = first.number - 1;
        let visible = window.len() as u64;
        draw_scrollbar(top..top + visible, all, scroll_to, context, area, buf);
    }
}

impl SolutionsPane<'_> {
    /// How many solutions the list shows in `area`.
    pub fn listed(&self, area: Rect) -> u64 {
        (area.height / self.rows_each(area.width)).into()
    }

    fn number_width(&self) -> usize {
        digits(self.counters.all_solutions.unwrap_or(0)).into()
    }

    /// The tick, the number and the space after it. A large board has no second space to spare.
    fn label_width(&self) -> usize {
        4 + self.number_width() + usize::from(self.data.app.size().n() < 13)
    }

    fn pair_width(&self) -> usize {
        self.data.view.program.pair_width(self.data.app.size())
    }

    /// The rows that one solution takes, and whether its label has the first to itself.
    fn shape(&self, width: u16) -> (u16, bool) {
        let rows_after = |margin: usize| {
            // The last pair of a row needs no space after it.
            let across = usize::from(width + 1).saturating_sub(margin) / self.pair_width();
            self.data.app.size().len().div_ceil(across.max(1)) as u16
        };
        let beside = rows_after(self.label_width());
        let below = 1 + rows_after(1);
        (beside.min(below), below < beside)
    }

    fn rows_each(&self, width: u16) -> u16 {
        self.shape(width).0
    }

    fn item(&self, solution: &ListedSolution, width: u16) -> Text<'static> {
        let theme = self.data.context.theme;
        let pair_width = self.pair_width();
        let (rows, has_label_row) = self.shape(width);
        let style = theme.style(solution.emphasis());
        let tick = Span::raw(format!(" {}", solution.sign()));
        let number = format!(" {:>1$}", solution.number, self.number_width());
        let number = format!("{number:0$}", self.label_width() - tick.width());
        let weight = if solution.is_found { Style::new().bold() } else { Style::new() };
        let mut lines = vec![tick + Span::styled(number, weight)];
        let margin = if has_label_row { 1 } else { self.label_width() };
        let across =
            self.data.app.size().len().div_ceil(usize::from(rows) - usize::from(has_label_row));
        for (at, pairs) in solution.pairs.chunks(across).enumerate() {
            let text: String = pairs.iter().map(|pair| format!("{pair:pair_width$}")).collect();
            if at == 0 && !has_label_row {
                lines[0].push_span(text);
            } else {
                lines.push(Line::raw(" ".repeat(margin) + &text));
            }
        }
        let is_striped = rows > 1 && solution.number.is_multiple_of(2);
        Text::from(lines).style(if is_striped { theme.stripe.patch(style) } else { style })
    }
}
