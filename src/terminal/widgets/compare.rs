//! The Compare view: two boards on one clock, over a chart of all five strategies.

use itertools::Itertools;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Offset, Spacing};
use ratatui::prelude::*;
use ratatui::symbols::bar;
use ratatui::widgets::{Bar, BarChart};

use super::board::{BoardSize, draw_board};
use super::context::DrawContext;
use crate::app::{
    Action, App, Chart, ChartBar, CompareAction, CompareView, Lane, Sentence, Side, Tone,
};
use crate::messages::Message;
use crate::strategy::Strategy;
use crate::text::cells::{padding, width};
use crate::text::numbers::grouped;

const SIDES: [Side; 2] = [Side::Left, Side::Right];
/// Beside a board: its rule and its counters.
const LEAST_TEXT: u16 = 14;
/// Beside the longest figure of a chart.
const LEAST_BAR: u16 = 6;
/// The chart takes whole numbers, so a bar is measured in this many parts.
const BAR_PARTS: u64 = 10_000;
/// Two boxes and the longest name.
const NAMES: u16 = 26;

pub struct CompareWidget<'a> {
    app: &'a App,
    context: &'a DrawContext,
    view: CompareView,
    lanes: [Rect; 2],
    /// The names and the two charts. There are none while the boards need the room.
    charts: Option<[Rect; 3]>,
    /// Blank rows between the bars.
    gap: u16,
    board_width: u16,
}

impl<'a> CompareWidget<'a> {
    pub fn new(app: &'a App, context: &'a DrawContext, area: Rect) -> Self {
        let joined = |layout: Layout| layout.spacing(Spacing::Overlap(1));
        let lanes_in =
            |race: Rect| -> [Rect; 2] { race.layout(&joined(Layout::horizontal([Fill(1); 2]))) };
        let gap = u16::from(area.height >= 42);
        let [race, chart] = area.layout(&joined(Layout::vertical([Fill(1), Length(7 + 4 * gap)])));
        let charts: [Rect; 3] =
            chart.layout(&joined(Layout::horizontal([Length(NAMES), Fill(1), Fill(1)])));
        // Both boards are made to fit the narrower lane, so that they are alike.
        let size = app.size();
        let lanes = lanes_in(race);
        let inside = lanes[0].width.min(lanes[1].width) - 2;
        let shape = BoardSize::within(size, inside - LEAST_TEXT - 1, race.height - 2);
        let board_width = shape.map_or(u16::from(size.n()) + 1, BoardSize::width);
        // If the largest figure does not fit with all its digits, every large one is rounded.
        let longest = grouped(app.compare.most_steps()).len();
        let room = (inside - board_width - 1).min(charts[1].width.saturating_sub(LEAST_BAR + 4));
        let count = if longest <= room.into() { Message::exact } else { Message::rounded };
        let view = app.compare_view(count);
        let mut widget = Self { app, context, view, lanes, charts: Some(charts), gap, board_width };

        // Queens of one character cannot be seen across a room. The boards are empty before and
        // after a race, so the chart has its turn then.
        let is_small = |shape: Option<BoardSize>| shape.is_none_or(|shape| shape.scale() < 2);
        let larger = BoardSize::within(size, inside, area.height - 3);
        if app.compare.is_under_way() && is_small(shape) && !is_small(larger) {
            widget.lanes = lanes_in(area);
            widget.charts = None;
        }
        widget
    }

    /// Gives the sentence for the caption.
    pub fn draw(self, buf: &mut Buffer) -> Sentence {
        for ((side, lane), area) in SIDES.into_iter().zip(&self.view.lanes).zip(self.lanes) {
            self.lane(side, lane, area, buf);
        }
        if let Some([names, first, all]) = self.charts {
            self.names(names, buf);
            self.bars(&self.view.charts[0], first, buf);
            self.bars(&self.view.charts[1], all, buf);
        }
        self.view.sentence
    }

    fn lane(&self, side: Side, lane: &Lane, area: Rect, buf: &mut Buffer) {
        let context = self.context;
        let theme = self.context.theme;
        let name = context.text(lane.strategy.title());
        let title = Message::verbatim(format!("{} {name}", side as u8 + 1));
        context.section_with_note(title, Some(lane.steps.clone()), area.width).render(area, buf);
        context.on_click(
            Rect { height: 1, ..area },
            Action::Compare(CompareAction::NextStrategy(side)),
        );

        let inside = area.inner(Margin::new(1, 1));
        let counters = [
            context.styled(msg!(race_placements), theme.faint),
            context.styled(&lane.placements, theme.foreground(Tone::Now).bold()),
            context.styled(msg!(race_solution_count), theme.faint),
            context.styled(&lane.solutions, theme.foreground(Tone::Solved).bold()),
        ];
        let scene = &self.app.motion.show(side as usize, &lane.scene);
        if self.charts.is_none() {
            let [above, below] = inside.layout(&Layout::vertical([Fill(1), Length(1)]));
            draw_board(scene, context, None, above, buf);
            let spaced = Itertools::intersperse(counters.into_iter(), Span::raw(" "));
            return Line::from_iter(spaced).centered().render(below, buf);
        }
        let [left, text] =
            inside.layout(&Layout::horizontal([Length(self.board_width), Fill(1)]).spacing(1));
        draw_board(scene, context, None, left, buf);
        let mut lines = Vec::from(counters.map(Line::from));
        let finished = context.styled(msg!(race_finished), theme.foreground(Tone::Solved));
        lines.push(if lane.is_finished { finished.into() } else { Line::default() });
        lines.extend(context.wrapped(&lane.rule, Style::new(), text.width));
        Text::from(lines).render(text.centered_vertically(Length(11)), buf);
    }

    fn names(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.context.theme;
        self.context.section(msg!(race_chart_title)).render(area, buf);
        let rows = area.inner(Margin::new(1, 1)).rows().step_by(1 + usize::from(self.gap));
        for (row, &strategy) in rows.zip(Strategy::ALL) {
            let mut line = self.context.buttons();
            for side in SIDES {
                let is_chosen = self.view.lanes[side as usize].strategy == strategy;
                let chosen =
                    Span::styled(format!("[{}]", side as u8 + 1), theme.foreground(Tone::Now));
                let choose = Action::Compare(CompareAction::SetStrategy(side, strategy));
                line.push(
                    if is_chosen { chosen } else { Span::styled("[ ]", theme.faint) },
                    choose,
                );
            }
            line.push(format!(" {}", self.context.text(strategy.title())), None);
            line.render(row, buf);
        }
    }

    fn bars(&self, chart: &Chart, area: Rect, buf: &mut Buffer) {
        let context = self.context;
        let theme = self.context.theme;
        context.section(&chart.title).render(area, buf);
        let inside = area.inner(Margin::new(1, 1));
        if chart.bars.is_empty() {
            return (Span::raw(" ") + context.styled(msg!(board_counting), theme.faint))
                .render(inside, buf);
        }
        // Both charts leave the same room for figures, so that their bars share one scale.
        let text = |bar: &ChartBar| context.text(&bar.figure);
        let all_bars = self.view.charts.iter().flat_map(|chart| &chart.bars);
        let widest = all_bars.map(|bar| width(&text(bar))).fold(0, usize::max);
        let bars = chart.bars.iter().map(|bar| {
            let label = text(bar);
            let length = bar.length * BAR_PARTS as f64;
            Bar::with_label(padding(&label, widest) + &label, length as u64)
                .text_value("")
                .style(if bar.is_racing { theme.foreground(Tone::Now) } else { theme.faint })
        });
        BarChart::horizontal(Vec::from_iter(bars))
            .max(BAR_PARTS)
            .bar_gap(self.gap)
            .bar_set(bar::Set { full: "■", ..bar::NINE_LEVELS })
            .render(inside.offset(Offset::new(1, 0)).intersection(inside), buf);
    }
}
