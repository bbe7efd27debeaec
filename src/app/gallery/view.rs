//! The gallery and its selected solution, as scenes and in words.

use super::{Gallery, Selection};
use crate::app::board::Scene;
use crate::app::{App, Grid, Sentence, Tone};
use crate::index::Index;
use crate::messages::Message;
use crate::puzzle::{Board, Solution, Symmetry};
use crate::timeline::Playhead;

impl App {
    pub fn gallery_view(&self) -> GalleryView {
        let size = self.size();
        let program = self.program();
        let empty = |sentence: Sentence| {
            let scene = Scene::solved(&Board::empty(size)).shown(program);
            GalleryView { scene, sentence, contents: None }
        };
        let Some(index) = self.index.get() else {
            return empty(Tone::Neutral.says(msg!(tag_wait), msg!(board_counting_solutions)));
        };
        let Some(selection) = self.gallery.selection(index, program) else {
            return empty(
                Tone::Failure.says(msg!(tag_no_solution), msg!(caption_no_solution, size)),
            );
        };
        let Selection { solution, images, tiles, .. } = selection;
        let title = if selection.is_folded {
            msg!(gallery_families, count = Message::exact(tiles))
        } else {
            msg!(gallery_solutions, count = Message::exact(tiles))
        };
        let family = Symmetry::ALL.map(|it| (it, symmetry_name(it), images[it as usize]));
        let as_text = program.shown_board(size, solution.queens()).to_string();
        GalleryView {
            scene: Scene::solved(&solution.board()).shown(program),
            sentence: self.gallery.sentence(&selection, index, &self.search.playhead),
            contents: Some(GalleryContents { title, selection, as_text, family }),
        }
    }

    /// Up to `count` tiles, from the one at place `first`, counted from 1.
    pub fn gallery_tiles(&self, first: u64, count: u64) -> Vec<GalleryTile> {
        let gallery = &self.gallery;
        let program = self.program();
        let Some(index) = self.index.get() else { return Vec::new() };
        let Some(selection) = gallery.selection(index, program) else { return Vec::new() };
        let solutions: Box<dyn Iterator<Item = (u64, Solution)>> = match gallery.folded() {
            Some(all) => Box::new(all.from(first).map(|it| (it.first_number.into(), it.first))),
            None => Box::new(index.solutions_from(first)),
        };
        let mut tiles = Vec::new();
        for (place, (number, solution)) in (first..first + count).zip(solutions) {
            tiles.push(GalleryTile {
                number,
                scene: Scene::solved(&solution.board()).shown(program),
                pairs: program.pairs(solution.queens()),
                is_selected: place == selection.tile,
                family_size: selection.is_folded.then(|| solution.family_size()),
            });
        }
        tiles
    }
}

impl Gallery {
    fn sentence(&self, selection: &Selection, index: &Index, search: &Playhead) -> Sentence {
        let program = search.program();
        let queens = Vec::from_iter(selection.solution.queens());
        let family = selection.tile;
        let total = selection.tiles;
        let detail = match self.came_from {
            Some((from, symmetry)) => describe(symmetry, from, self.selected),
            None if selection.is_folded => {
                msg!(gallery_family_of, family, total, members = selection.solution.family_size())
            }
            None if self.is_folded => msg!(gallery_finding_families),
            // The gallery has every solution. A bug, or a student's program, may find others.
            None => match search.with_queens(&queens, index) {
                Ok(found) => msg!(gallery_found_at_step, step = found.step()),
                Err(_) => msg!(gallery_not_reached),
            },
        };
        let total = index.solutions();
        let pairs = program.pairs(queens);
        let text = msg!(caption_solution_of, solution = self.selected, total, pairs);
        Tone::Solved.says(msg!(tag_solved), text).and(detail)
    }

    /// The first row of tiles in sight, counted from 0.
    pub fn top_row(&self, contents: &GalleryContents, grid: Grid) -> u64 {
        self.scroll.top(contents.selection.rows(grid))
    }
}

fn describe(symmetry: Symmetry, from: u64, to: u64) -> Message {
    match symmetry.degrees() {
        Some(0) => msg!(gallery_unchanged, to),
        Some(degrees) => msg!(gallery_rotated, from, degrees, to),
        None => msg!(gallery_mirrored, from, to),
    }
}

fn symmetry_name(symmetry: Symmetry) -> Message {
    match (symmetry, symmetry.degrees()) {
        (Symmetry::LeftRight, _) => msg!(symmetry_mirror_left_right),
        (Symmetry::TopBottom, _) => msg!(symmetry_mirror_top_bottom),
        (Symmetry::Falling, _) => msg!(symmetry_mirror_falling),
        (Symmetry::Rising, _) => msg!(symmetry_mirror_rising),
        (_, Some(degrees @ 1..)) => msg!(symmetry_rotation, degrees),
        _ => msg!(symmetry_identity),
    }
}

pub struct GalleryView {
    /// The selected solution, or else an empty board.
    pub scene: Scene,
    pub sentence: Sentence,
    /// `None` if the board has no solution, or they are still being counted.
    pub contents: Option<GalleryContents>,
}

/// The tiles are not here. There may be millions, so only those in sight are asked for.
pub struct GalleryContents {
    pub title: Message,
    pub selection: Selection,
    /// The selected solution as the handout's grid.
    pub as_text: String,
    /// The number of the solution that each symmetry makes of it, with the name of that symmetry.
    pub family: [(Symmetry, Message, u64); 8],
}

/// One small board.
pub struct GalleryTile {
    pub number: u64,
    pub scene: Scene,
    /// Its queens' coordinates.
    pub pairs: String,
    pub is_selected: bool,
    /// If the tile stands for a whole family.
    pub family_size: Option<usize>,
}
