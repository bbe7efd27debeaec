//! What the squares of each view mean.

use super::Mark::{AttackLine, Danger, Hint, NewAttack, Queen};
use super::QueenState::{AtFault, Forgotten, Lifted, Newest, Standing};
use super::SquareState::{Attacked, Blocked, Examined, Failed, Open, Tried};
use super::scene::Tile;
use super::{Mark, Scene, SquareState};
use crate::app::App;
use crate::app::view::View;
use crate::messages::Label;
use crate::program::Safety;
use crate::puzzle::Square;

/// A square, what it means, and the views in which it is seen.
type Meaning = (SquareState, Option<Mark>, Label, &'static [View]);

const MOVING: &[View] = &[View::Search, View::Practice, View::Compare];
const LEGEND: [Meaning; 13] = [
    (Open, None, Label::Safe, MOVING),
    (Attacked, None, Label::Attacked, MOVING),
    (Attacked, Some(Queen(Standing)), Label::Queen, MOVING),
    (Attacked, Some(Queen(Newest)), Label::JustPlaced, &[View::Search, View::Compare]),
    (Attacked, Some(NewAttack), Label::NewlyAttacked, &[View::Search]),
    (Open, Some(Queen(Lifted)), Label::JustRemoved, &[View::Search, View::Compare]),
    (Tried, None, Label::AlreadyTried, &[View::Search]),
    (Failed, None, Label::Failed, &[View::Search]),
    (Attacked, Some(Queen(AtFault)), Label::Attacker, &[View::Search, View::Practice]),
    (Attacked, Some(AttackLine), Label::AttackPath, &[View::Practice]),
    (Open, Some(Hint), Label::GoodSquare, &[View::Practice]),
    (Open, Some(Queen(Standing)), Label::SolutionQueen, &View::ALL),
    (Open, None, Label::EmptySquare, &[View::Solutions]),
];

const UNDER_A_BUG: [Meaning; 3] = [
    (Blocked, None, Label::Blocked, &[View::Search]),
    (Open, Some(Danger), Label::Misjudged, &[View::Search]),
    (Attacked, Some(Queen(Forgotten)), Label::Forgotten, &[View::Search]),
];

#[derive(Clone)]
pub struct LegendEntry {
    pub tile: Tile,
    pub has_cursor: bool,
    pub meaning: Label,
}

/// What `square` shows, in words, for someone who cannot see the board.
pub fn meaning(scene: &Scene, square: Square) -> Label {
    let Tile { ground, mark } = scene.tile(square);
    match (mark, ground) {
        (Some(Queen(Standing)), _) => Label::Queen,
        (Some(Queen(Newest)), _) => Label::JustPlaced,
        (Some(Queen(AtFault)), _) => Label::Attacker,
        (Some(Queen(Lifted)), _) => Label::JustRemoved,
        (Some(Queen(Forgotten)), _) => Label::Forgotten,
        (_, Failed) => Label::Failed,
        (_, Examined) => Label::Examined,
        (Some(AttackLine), _) => Label::AttackPath,
        (Some(Danger), _) => Label::Misjudged,
        (Some(Hint), _) => Label::GoodSquare,
        (_, Tried) => Label::AlreadyTried,
        (_, Blocked) => Label::Blocked,
        (_, Attacked) => Label::Attacked,
        (_, Open) if scene.shows_attacks => Label::Safe,
        (_, Open) => Label::EmptySquare,
    }
}

impl App {
    pub fn legend(&self) -> Vec<LegendEntry> {
        let mut all = LEGEND.to_vec();
        if self.program().bug.is_some() {
            all.extend(UNDER_A_BUG);
        }
        if self.program().safety != Safety::Flags {
            all.push((Examined, None, Label::Examined, &[View::Search]));
        }
        let mut entries = Vec::new();
        for (ground, mark, meaning, views) in all {
            if views.contains(&self.view) {
                entries.push(LegendEntry {
                    tile: Tile { ground, mark },
                    has_cursor: false,
                    meaning,
                });
            }
        }
        if matches!(self.view, View::Search | View::Practice) {
            let tile = Tile { ground: Open, mark: None };
            entries.push(LegendEntry { tile, has_cursor: true, meaning: Label::Cursor });
        }
        entries
    }
}
