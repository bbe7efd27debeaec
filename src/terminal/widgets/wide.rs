//! One pass over the finished frame, for characters that are two cells wide.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::text::cells::is_wide;

/// Blanks what is left of each wide character that a box has half covered. `ground` is the style
/// of an empty cell.
pub fn remove_halves(buffer: &mut Buffer, ground: Style) {
    let width = usize::from(buffer.area.width).max(1);
    for row in buffer.content.chunks_mut(width) {
        for x in 0..width {
            let has_room = row.get(x + 1).is_some_and(|next| next.symbol() == " ");
            if !has_room && is_wide(row[x].symbol()) {
                row[x].set_char(' ');
            }
            // ratatui resets the second cell of a wide character, so it would show as a hole.
            if row[x].bg == Color::Reset {
                row[x].bg = ground.bg.unwrap_or_default();
            }
        }
    }
}
