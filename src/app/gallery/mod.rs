//! The Solutions view: which solution is selected, and whether the gallery shows families.

mod view;

pub use view::*;

use super::scroll::{ListExtent, Scroll};
use super::{ActionResult, Direction, GalleryAction, Grid, Job, Way, job};
use crate::index::{Families, Index};
use crate::program::Program;
use crate::puzzle::{Solution, Symmetry};

#[derive(Default)]
pub struct Gallery {
    /// A solution number. When folded, the gallery selects that solution's family.
    pub selected: u64,
    pub is_folded: bool,
    /// The solution that was just turned or mirrored into the selected one, and how.
    came_from: Option<(u64, Symmetry)>,
    pub(super) families: Option<Job<Families>>,
    scroll: Scroll,
}

/// The selected solution, and its place in the gallery.
#[derive(Clone, Copy)]
pub struct Selection {
    solution: Solution,
    /// The number of the solution that each symmetry makes of it.
    images: [u64; 8],
    /// The number of its tile, from 1, and how many tiles there are.
    tile: u64,
    pub tiles: u64,
    is_folded: bool,
}

impl Gallery {
    pub(super) fn new() -> Self {
        Self { selected: 1, ..Self::default() }
    }

    /// `None` if the board has no solution.
    fn selection(&self, index: &Index, program: Program) -> Option<Selection> {
        let solution = index.at_solution(self.selected)?.solver().solution()?;
        let family =
            self.folded().and_then(|all| Some((all.of(&solution)?.number.into(), all.count())));
        let (tile, tiles) = family.unwrap_or((self.selected, index.solutions()));
        let numbers = index.numbers_of_images(&solution);
        let images =
            Symmetry::ALL.map(|symmetry| numbers[program.shown_symmetry(symmetry) as usize]);
        Some(Selection { solution, images, tile, tiles, is_folded: family.is_some() })
    }

    pub(super) fn update(
        &mut self,
        action: GalleryAction,
        index: Option<&Index>,
        program: Program,
        grid: Grid,
    ) -> ActionResult {
        let Some(index) = index else { return ActionResult::Waiting };
        let Some(selection) = self.selection(index, program) else { return ActionResult::Done };
        let Selection { tile, tiles, .. } = selection;
        let rows = selection.rows(grid);
        self.scroll.keep_position(rows);
        self.scroll.follow();
        let mut go_to = |tile: u64| self.select_tile(tile, tiles);
        match action {
            GalleryAction::Move(Direction::Left) => go_to(tile - 1),
            GalleryAction::Move(Direction::Right) => go_to(tile + 1),
            GalleryAction::Move(Direction::Up) => go_to(tile.saturating_sub(grid.across)),
            GalleryAction::Move(Direction::Down) if rows.selected + 1 == rows.total => go_to(tile),
            GalleryAction::Move(Direction::Down) => go_to((tile + grid.across).min(tiles)),
            GalleryAction::Edge(Way::Back) => go_to(1),
            GalleryAction::Edge(Way::Forward) => go_to(tiles),
            GalleryAction::ScrollTo(row) => self.scroll.go_to(row),
            GalleryAction::Select(number) if (1..=index.solutions()).contains(&number) => {
                self.select(number)
            }
            GalleryAction::Select(solution) => {
                let total = index.solutions();
                return ActionResult::Notice(msg!(notice_no_such_solution, solution, total));
            }
            GalleryAction::Transform(symmetry) => {
                self.came_from = Some((self.selected, symmetry));
                self.selected = selection.images[symmetry as usize];
            }
            GalleryAction::ToggleFamilies => {
                self.is_folded = !self.is_folded;
                self.came_from = None;
            }
            GalleryAction::Open => {
                return ActionResult::Open(selection.solution.queens().collect());
            }
        }
        ActionResult::Done
    }

    fn select_tile(&mut self, tile: u64, tiles: u64) {
        if (1..=tiles).contains(&tile) {
            let family = self.folded().and_then(|families| families.from(tile).next());
            self.select(family.map_or(tile, |family| family.first_number.into()));
        }
    }

    pub(super) fn select(&mut self, solution: u64) {
        self.selected = solution;
        self.came_from = None;
        self.scroll.follow();
    }

    /// The families, if the gallery is folded and they have been found.
    fn folded(&self) -> Option<&Families> {
        if self.is_folded { self.families.as_ref()?.get() } else { None }
    }

    pub(super) fn update_jobs(&mut self, is_showing: bool, index: &Job<Index>) {
        job::keep(&mut self.families, is_showing && self.is_folded, || {
            let index = index.share()?;
            Some(Job::start(index.size(), move |progress| Families::build(&index, progress)))
        });
    }
}

impl Selection {
    /// The gallery as a list of rows of tiles.
    pub fn rows(self, Grid { across, down }: Grid) -> ListExtent {
        let selected = (self.tile - 1) / across;
        let total = self.tiles.div_ceil(across);
        ListExtent { selected, visible: down, total }
    }
}
