//! A board of queens and nothing else, one cell wide for each column.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::puzzle::{Board, Row, Square};
use crate::ui::canvas::Canvas;

/// Draws two rows of the board in each row of text, which keeps the squares square. ASCII has no
/// half blocks, so it uses letters when `area` is tall enough for them.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &Board) {
    let size = board.size();
    let rows: Vec<Row> = size.rows().collect();
    let rows_per_line = if canvas.ascii && area.height >= u16::from(size.n()) { 1 } else { 2 };
    let colours = canvas.theme.miniature.filter(|_| !canvas.ascii);
    for (y, rows) in (area.y..area.bottom()).zip(rows.chunks(rows_per_line)) {
        for (x, column) in (area.x..area.right()).zip(size.columns()) {
            let upper = Square::new(rows[0], column);
            let lower = rows.get(1).map(|&row| Square::new(row, column));
            if let Some([light, dark, queen]) = colours {
                let colour = |square: Square| match (board.has_queen(square), square.is_light()) {
                    (true, _) => queen,
                    (false, true) => light,
                    (false, false) => dark,
                };
                canvas.glyph(
                    x,
                    y,
                    '▀',
                    Style { bg: lower.map(colour), ..Style::new().fg(colour(upper)) },
                );
                continue;
            }
            let glyph =
                match (board.has_queen(upper), lower.is_some_and(|square| board.has_queen(square)))
                {
                    (true, _) if rows_per_line == 1 => 'Q',
                    (true, true) => '█',
                    (true, false) => '▀',
                    (false, true) => '▄',
                    (false, false) => '·',
                };
            canvas.glyph(x, y, glyph, Style::new());
        }
    }
}
