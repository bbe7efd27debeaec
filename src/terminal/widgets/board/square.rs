//! One square, at any size.

use ratatui::prelude::*;

use super::sprite;
use crate::app::{Mark, QueenState, SquareState, Tile};
use crate::messages::Message;
use crate::terminal::widgets::context::DrawContext;
use crate::text::cells::width;

pub struct SquareWidget<'a> {
    pub tile: Tile,
    pub is_light: bool,
    pub has_cursor: bool,
    /// Whether a number will be written on it.
    pub has_label: bool,
    pub context: &'a DrawContext,
}

impl Widget for SquareWidget<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Tile { ground, mark } = self.tile;
        let theme = self.context.theme;
        buf.set_style(area, theme.ground(ground, self.is_light, self.has_cursor));
        if ground == SquareState::Failed && !theme.has_colour {
            area.positions().for_each(|at| put(at, '▒', Style::new(), buf));
        }
        // With no colour, only another sign can set a line of attack apart.
        let line = if theme.has_colour { "×" } else { "*" };
        let plain = Style::new();
        let bold = Style::new().bold();
        let like = |queen: QueenState| theme.piece(queen, ground).bold();
        // A word needs a margin, or it would run into the next square's.
        let word_or = |word: Message, sign: &str| {
            let word = self.context.text(word);
            if width(&word) < area.width.into() { word } else { sign.to_owned() }
        };
        let above_label =
            Rect { height: area.height - u16::from(self.has_label && area.height > 1), ..area };
        let mut sign = |text: &str, style: Style| centre(text, style, above_label, buf);
        match (mark, ground) {
            (Some(Mark::Queen(piece)), _) => self.queen(piece, area, buf),
            (_, SquareState::Failed) => sign("✗", bold),
            (_, SquareState::Examined) => sign("?", bold),
            // A cross beside every number would make the numbers hard to read.
            (Some(Mark::NewAttack), _) | (None, SquareState::Attacked | SquareState::Open)
                if self.has_label => {}
            (Some(Mark::NewAttack), _) => sign("×", like(QueenState::Newest)),
            (Some(Mark::AttackLine), _) => sign(line, like(QueenState::AtFault)),
            (Some(Mark::Danger), _) => sign("!", like(QueenState::AtFault)),
            (Some(Mark::Hint), _) => sign(&word_or(msg!(board_hint_square), "+"), plain),
            (None, SquareState::Tried) => sign(&word_or(msg!(board_tried_square), "○"), plain),
            (None, SquareState::Blocked) => sign(&word_or(msg!(board_blocked_square), "⊘"), plain),
            (None, SquareState::Attacked) => sign("×", plain),
            (None, SquareState::Open) if !theme.has_colour => sign("·", plain),
            (None, SquareState::Open) => {}
        }
        if self.has_cursor {
            corners(area, buf);
        }
    }
}

impl SquareWidget<'_> {
    fn queen(&self, piece: QueenState, area: Rect, buf: &mut Buffer) {
        let foreground = self.context.theme.piece(piece, self.tile.ground);
        for (at, glyph) in
            sprite::cells(area.height, self.context.is_ascii, area.x.into(), area.y.into())
        {
            put(at, glyph, foreground, buf);
        }
        // One glyph is too thin to see across a room, so the whole square takes the queen's colour.
        let is_examined = self.tile.ground == SquareState::Examined;
        if area.height == 1 && piece.is_on_board() && !self.has_cursor && !is_examined {
            buf.set_style(area, foreground.patch(self.context.theme.inverse(self.tile.ground)));
        }
        // A square this small is less cluttered if only its colour shows the newest queen.
        let is_plain = piece == QueenState::Newest && !is_examined && self.context.theme.has_colour;
        let Some(sign) = piece.sign(self.tile.ground).filter(|_| !is_plain) else { return };
        for x in [area.right() - 1, area.x].into_iter().take(area.height.into()) {
            put(Position::new(x, area.bottom() - 1), sign, foreground.bold(), buf);
        }
    }
}

fn centre(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    let left = area.x + (area.width - width(text) as u16) / 2;
    let row = Rect::new(left, area.y + (area.height - 1) / 2, width(text) as u16, 1);
    Span::styled(text, style).render(row, buf);
}

/// Marks the cursor in a way that needs no colour.
fn corners(area: Rect, buf: &mut Buffer) {
    let left = area.x;
    let right = area.right() - 1;
    let top = area.y;
    let bottom = area.bottom() - 1;
    let all = [(left, bottom, '┗'), (right, bottom, '┛'), (left, top, '┏'), (right, top, '┓')];
    let pointer = [(right, top, '◄')];
    for &(x, y, glyph) in if top == bottom { &pointer[..] } else { &all[..] } {
        // The cursor must not cover the tips of a small queen's crown.
        if y == bottom || buf.cell((x, y)).is_some_and(|cell| cell.symbol() == " ") {
            put(Position::new(x, y), glyph, Style::new(), buf);
        }
    }
}

fn put(at: Position, glyph: char, style: Style, buf: &mut Buffer) {
    if let Some(cell) = buf.cell_mut(at) {
        cell.set_char(glyph).set_style(style);
    }
}
