//! What the squares of each view mean.

use super::Mark::{AttackLine, Danger, Hint, NewAttack, Queen};
use super::QueenState::{AtFault, Forgotten, Lifted, Newest, Standing, ToRemove};
use super::SquareState::{Attacked, Blocked, Examined, Failed, Open, Tried};
use super::{Scene, Tile};
use crate::app::{App, View};
use crate::messages::Message;
use crate::program::Safety;
use crate::puzzle::Square;

#[derive(Clone)]
pub struct LegendEntry {
    pub tile: Tile,
    pub has_cursor: bool,
    pub meaning: Message,
}

/// What `square` shows, in words, for someone who cannot see the board.
pub fn meaning(scene: &Scene, square: Square) -> Message {
    let Tile { ground, mark } = scene.tile(square);
    match (mark, ground) {
        (Some(Queen(Standing)), _) => msg!(legend_queen),
        (Some(Queen(Newest)), _) => msg!(legend_just_placed),
        (Some(Queen(AtFault)), _) => msg!(legend_attacker),
        (Some(Queen(Lifted)), _) => msg!(legend_just_removed),
        (Some(Queen(Forgotten)), _) => msg!(legend_forgotten),
        (Some(Queen(ToRemove)), _) => msg!(legend_queen_to_remove),
        (_, Failed) => msg!(legend_failed),
        (_, Examined) => msg!(legend_examined),
        (Some(AttackLine), _) => msg!(legend_attack_path),
        (Some(Danger), _) => msg!(legend_misjudged),
        (Some(Hint), _) => msg!(legend_good_square),
        (_, Tried) => msg!(legend_already_tried),
        (_, Blocked) => msg!(legend_blocked),
        (_, Attacked) => msg!(legend_attacked),
        (_, Open) if scene.shows_attacks => msg!(legend_safe),
        (_, Open) => msg!(legend_empty_square),
    }
}

impl App {
    pub fn legend(&self) -> Vec<LegendEntry> {
        use View::{Compare, Practice, Search, Solutions};
        let shown_in = |views: &[View]| views.contains(&self.view);
        let is_search = self.view == Search;
        let is_practice = self.view == Practice;
        let has_moves = self.view != Solutions;
        let has_bug = is_search && self.program().bug.is_some();
        let shows_attacks = has_moves && !self.settings.hides_attacks;
        // A queen's own square is shaded with those that it attacks.
        let shaded = if shows_attacks { Attacked } else { Open };
        let has_test = is_search && self.program().safety != Safety::Flags;
        let all = [
            (Open, None, msg!(legend_safe), shows_attacks),
            (Open, None, msg!(legend_empty_square), !shows_attacks),
            (Attacked, None, msg!(legend_attacked), shows_attacks),
            (shaded, Some(Queen(Standing)), msg!(legend_queen), has_moves),
            (shaded, Some(Queen(Newest)), msg!(legend_just_placed), shown_in(&[Search, Compare])),
            (Attacked, Some(NewAttack), msg!(legend_newly_attacked), is_search && shows_attacks),
            (Open, Some(Queen(Lifted)), msg!(legend_just_removed), shown_in(&[Search, Compare])),
            (Tried, None, msg!(legend_already_tried), is_search),
            (Failed, None, msg!(legend_failed), is_search),
            (shaded, Some(Queen(AtFault)), msg!(legend_attacker), shown_in(&[Search, Practice])),
            (shaded, Some(AttackLine), msg!(legend_attack_path), is_practice),
            (Open, Some(Hint), msg!(legend_good_square), is_practice),
            (shaded, Some(Queen(ToRemove)), msg!(legend_queen_to_remove), is_practice),
            (Open, Some(Queen(Standing)), msg!(legend_solution_queen), shows_attacks || !has_moves),
            (Blocked, None, msg!(legend_blocked), has_bug && shows_attacks),
            (Open, Some(Danger), msg!(legend_misjudged), has_bug && shows_attacks),
            (shaded, Some(Queen(Forgotten)), msg!(legend_forgotten), has_bug),
            (Examined, None, msg!(legend_examined), has_test),
        ];
        let mut entries = Vec::new();
        for (ground, mark, meaning, _) in all.into_iter().filter(|&(.., is_shown)| is_shown) {
            entries.push(LegendEntry { tile: Tile { ground, mark }, has_cursor: false, meaning });
        }
        if shown_in(&[Search, Practice]) {
            let meaning = msg!(legend_cursor);
            entries.push(LegendEntry { tile: Tile::default(), has_cursor: true, meaning });
        }
        entries
    }
}
