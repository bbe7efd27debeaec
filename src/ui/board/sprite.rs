//! Queens that can be seen across a room.
//!
//! Each asset holds sprites from small to large, twice as wide as tall, with a blank line between
//! them. Bars at both ends of a row keep editors from trimming its spaces.

const BLOCKS: &str = include_str!("../../../assets/sprites/blocks.txt");
const ASCII: &str = include_str!("../../../assets/sprites/ascii.txt");

/// The rows of the largest queen that fits a square `height` rows tall.
pub fn queen(height: u16, ascii: bool) -> Vec<&'static str> {
    let rows: Vec<&str> =
        if ascii { ASCII } else { BLOCKS }.lines().map(|row| row.trim_matches('|')).collect();
    let fitting =
        rows.split(|row| row.is_empty()).rfind(|sprite| sprite.len() <= usize::from(height));
    fitting.map_or_else(|| vec!["♛ "], <[&str]>::to_vec)
}
