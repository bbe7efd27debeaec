//! The Solutions view: which solution is selected, and whether the gallery shows families.

use super::job::{self, Job};
use super::{Action, Direction, Jump, Outcome, Way};
use crate::index::{Families, Index};
use crate::puzzle::{Solution, Symmetry};

pub struct Gallery {
    /// A solution number. When folded, the gallery selects that solution's family.
    pub selected: u64,
    pub is_folded: bool,
    /// The solution that was just turned or mirrored into the selected one, and how.
    pub came_from: Option<(u64, Symmetry)>,
    pub families: Option<Job<Families>>,
}

impl Gallery {
    pub(super) fn new() -> Self {
        Self { selected: 1, is_folded: false, came_from: None, families: None }
    }

    /// The families, if the gallery is folded and they have been found.
    pub fn folded(&self) -> Option<&Families> {
        self.families.as_ref().filter(|_| self.is_folded)?.get()
    }

    /// The number of the selected tile, which shows `solution`, and how many tiles there are.
    pub fn tile(&self, index: &Index, solution: &Solution) -> (u64, u64) {
        let in_families = |families: &Families| {
            Some((u64::from(families.of(solution)?.number), families.count()))
        };
        self.folded().and_then(in_families).unwrap_or((self.selected, index.solutions()))
    }

    pub(super) fn update(
        &mut self,
        action: Action,
        index: Option<&Index>,
        tiles_across: u64,
    ) -> Outcome {
        let Some(index) = index else { return Outcome::Waiting };
        let Some(solution) = index.solution(self.selected) else { return Outcome::Done };
        let (tile, tiles) = self.tile(index, &solution);
        let is_on_last_row = (tile - 1) / tiles_across == (tiles - 1) / tiles_across;
        match action {
            Action::Move(Direction::Left) => self.select_tile(tile - 1, tiles),
            Action::Move(Direction::Right) => self.select_tile(tile + 1, tiles),
            Action::Move(Direction::Up) | Action::Scroll(Way::Back) => {
                self.select_tile(tile.saturating_sub(tiles_across), tiles)
            }
            Action::Move(Direction::Down) | Action::Scroll(Way::Forward) if !is_on_last_row => {
                self.select_tile((tile + tiles_across).min(tiles), tiles);
            }
            Action::Edge(way) => self.select_tile(if way == Way::Back { 1 } else { tiles }, tiles),
            Action::Jump(Jump::ToSolution(number)) => {
                (self.selected, self.came_from) = (number, None)
            }
            Action::Transform(symmetry) => {
                self.came_from = Some((self.selected, symmetry));
                self.selected = index.number_of(&solution.image(symmetry));
            }
            Action::ToggleFamilies => (self.is_folded, self.came_from) = (!self.is_folded, None),
            _ => {}
        }
        Outcome::Done
    }

    fn select_tile(&mut self, tile: u64, tiles: u64) {
        if (1..=tiles).contains(&tile) {
            let family = self.folded().and_then(|families| families.from(tile).next());
            self.selected = family.map_or(tile, |family| family.first_number.into());
            self.came_from = None;
        }
    }

    pub(super) fn tend_jobs(&mut self, is_showing: bool, index: &Job<Index>) {
        job::keep(&mut self.families, is_showing && self.is_folded, || {
            let index = index.share()?;
            Some(Job::start(index.size(), move |progress| Families::build(&index, progress)))
        });
    }
}
