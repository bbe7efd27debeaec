//! Queens that can be seen across a room.
//!
//! Each asset holds sprites from small to large, twice as wide as tall, with a blank line between
//! them. Bars at both ends of a row keep editors from trimming its spaces.

use ratatui::layout::Position;

const BLOCKS: &str = include_str!("../../../../assets/sprites/blocks.txt");
const ASCII: &str = include_str!("../../../../assets/sprites/ascii.txt");

/// The inked cells of the largest queen that fits a square `scale` rows tall, with its corner at
/// `left` and `top`. A queen in flight may be partly off the screen.
pub fn cells(
    scale: u16,
    is_ascii: bool,
    left: i32,
    top: i32,
) -> impl Iterator<Item = (Position, char)> {
    let rows: Vec<&str> =
        if is_ascii { ASCII } else { BLOCKS }.lines().map(|row| row.trim_matches('|')).collect();
    let fitting =
        rows.split(|row| row.is_empty()).rfind(|sprite| sprite.len() <= usize::from(scale));
    let sprite = fitting.map_or_else(|| vec!["♛"], <[&str]>::to_vec);
    let margin = i32::from(scale) - sprite.len() as i32;
    (top + margin / 2..).zip(sprite).flat_map(move |(y, row)| {
        let inked = (left + margin..).zip(row.chars()).filter(|&(_, glyph)| glyph != ' ');
        inked.filter_map(move |(x, glyph)| {
            Some((Position::new(x.try_into().ok()?, y.try_into().ok()?), glyph))
        })
    })
}
