//! The call stack: one frame for each column, the running one last.

use ratatui::layout::Rect;

use crate::puzzle::Square;
use crate::search::{Event, Solver, Stop};
use crate::ui::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, area: Rect, solver: &Solver) {
    let theme = canvas.theme;
    let area = canvas.heading(area, "Call stack");
    let Some(stop) = solver.last_stop() else {
        canvas.pen(area, 0).put("►solve(i=1) starts", theme.bar);
        return;
    };
    let frame = |at: Square| format!("solve(i={}) j={}", at.column, at.row);
    let running = stop.square();
    let callers = solver.queens().take(running.column.offset());
    let mut lines: Vec<_> =
        callers.map(|queen| (format!(" {} waits", frame(queen)), theme.text)).collect();

    let is_last_column = running.column.number() == solver.size().n();
    let (doing, style) = match stop {
        Stop::Reject(_) => ("rejects", theme.failure),
        Stop::Step(Event::Place(_)) if is_last_column => ("prints", theme.solution),
        Stop::Step(Event::Place(_)) => ("places", theme.place),
        Stop::Step(Event::Remove(_)) => ("resumes", theme.remove),
    };
    lines.push((format!("►{} {doing}", frame(running)), style));
    if matches!(stop, Stop::Step(Event::Remove(_))) && !is_last_column {
        lines
            .push((format!(" solve(i={}) has returned", running.column.number() + 1), theme.faint));
    }

    let hidden = lines.len().saturating_sub(area.height.into());
    if hidden > 0 && hidden < lines.len() {
        lines[hidden] = (format!(" … {} more calls wait", hidden + 1), theme.faint);
    }
    for (row, (text, style)) in (0..).zip(&lines[hidden..]) {
        canvas.pen(area, row).put(text, *style);
    }
}
