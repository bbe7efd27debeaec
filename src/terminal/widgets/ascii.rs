//! `--ascii`: one pass over the finished frame, so that no pane can forget it.
//!
//! It changes only the drawing. Chinese stays, since every terminal agrees on its width.

use ratatui::buffer::Buffer;

use crate::text::cells::is_wide;

pub fn convert(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        let glyph = cell.symbol().chars().next().unwrap_or(' ');
        if !glyph.is_ascii() && !is_wide(cell.symbol()) {
            cell.set_char(stand_in(glyph).unwrap_or('?'));
        }
    }
}

pub fn stand_in(glyph: char) -> Option<char> {
    Some(match glyph {
        '×' => 'x',
        '✗' => 'X',
        '←' | '◄' | '‹' => '<',
        '→' | '►' | '›' => '>',
        '↑' => '^',
        '↓' => 'v',
        '─' => '-',
        '━' | '■' => '=',
        '│' => '|',
        '·' | '…' | '░' => '.',
        '✓' | '•' | '●' => '*',
        '○' | '▄' | '°' => 'o',
        '⊘' => '0',
        '▒' => ':',
        '▀' => '"',
        '♛' | '♕' => 'Q',
        '┃' | '▁'..='█' => '#',
        '┌'..='╋' | '╭'..='╰' => '+',
        _ => return None,
    })
}
