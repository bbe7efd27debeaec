//! The Solutions view: the selected solution large, a gallery, and the selection's details.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Direction as Axis, Flex, Spacing};
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::board::{beside_panel, draw_board, draw_miniature, draw_squares, miniature_size};
use super::context::DrawContext;
use super::scrollbar::draw_scrollbar;
use crate::app::{
    Action, App, Direction, GalleryAction, GalleryContents, GalleryView, Grid, Sentence, Tone, Way,
};
use crate::index::Index;
use crate::text::numbers::digits;

pub struct GalleryWidget<'a> {
    app: &'a App,
    context: &'a DrawContext,
    view: GalleryView,
    /// The large board, the gallery and the details.
    areas: [Rect; 3],
    /// The size of each small board.
    tile: Size,
    pub grid: Grid,
}

impl<'a> GalleryWidget<'a> {
    pub fn new(app: &'a App, context: &'a DrawContext, area: Rect) -> Self {
        let size = app.size();
        let n = u16::from(app.size().n());
        let view = app.gallery_view();
        let tiles = view.contents.as_ref().map_or(0, |contents| contents.selection.tiles);
        let number_width = number_width(app);
        let least = (area.width / 2).max(44).min(area.width - 2 * n - 4);
        let [board, panel] = beside_panel(size, Some(least), area);

        let grid_of = |tile: Size, list: Rect| Grid {
            across: (list.width.saturating_sub(1) / (tile.width.max(number_width + 1) + 1)).into(),
            down: (list.height.saturating_sub(2) / (tile.height + 1)).into(),
        };
        let holds_all = |tile: Size, list: Rect| {
            let Grid { across, down } = grid_of(tile, list);
            across * down >= tiles
        };
        // Hide the details if that makes room for three tiles across, or for all the tiles.
        let smallest = miniature_size(size, context.is_ascii);
        let beside = Layout::horizontal([Fill(1), Length((2 * n - 1).max(13 + number_width) + 2)]);
        let [list, details] = panel.layout(&beside.spacing(Spacing::Overlap(1)));
        let has_details = view.contents.is_some()
            && (holds_all(smallest, list)
                || (grid_of(smallest, list).across >= 3 && !holds_all(smallest, panel)));
        let (list, details) = if has_details { (list, details) } else { (panel, Rect::ZERO) };

        let larger = (1..=4).rev().map(|scale| Size::new(2 * n * scale, n * scale));
        let tile = larger.into_iter().find(|&tile| holds_all(tile, list)).unwrap_or(smallest);
        let Grid { across, down } = grid_of(tile, list);
        let across = across.min(tiles).max(1);
        let grid = Grid { across, down: down.min(tiles.div_ceil(across)).max(1) };
        Self { app, context, view, areas: [board, list, details], tile, grid }
    }

    /// Gives the sentence for the caption.
    pub fn draw(self, area: Rect, buf: &mut Buffer) -> Sentence {
        let Self { view, context, areas: [board, _, details], .. } = &self;
        match &view.contents {
            None => draw_board(&view.scene, context, None, area, buf),
            Some(contents) => {
                draw_board(&view.scene, context, None, *board, buf);
                if !details.is_empty() {
                    self.details(contents, buf);
                }
                self.tiles(contents, buf);
            }
        }
        self.view.sentence
    }

    /// Draws only the tiles that are in sight, so the length of the gallery does not matter.
    fn tiles(&self, contents: &GalleryContents, buf: &mut Buffer) {
        let context = self.context;
        let list = self.areas[1];
        let Grid { across, down } = self.grid;
        context.section(&contents.title).render(list, buf);
        let inside = list.inner(Margin::new(1, 1));
        let width = self.tile.width.max(number_width(self.app) + 1);
        let spread = |direction: Axis, count: u64, length: u16, room: u16| {
            let gap = (room / count as u16)
                .saturating_sub(length)
                .max(u16::from(direction == Axis::Horizontal));
            Layout::new(direction, vec![Length(length); count as usize])
                .spacing(gap)
                .flex(Flex::Center)
                .split(inside)
        };
        let rows = spread(Axis::Vertical, down, self.tile.height + 1, inside.height);
        let columns = spread(Axis::Horizontal, across, width, inside.width);
        let places =
            rows.iter().flat_map(|row| columns.iter().map(|column| column.intersection(*row)));

        let top = self.app.gallery.top_row(contents, self.grid);
        for (place, tile) in places.zip(self.app.gallery_tiles(top * across + 1, across * down)) {
            let (marker, style) = if tile.is_selected {
                ("►", context.theme.highlight(Tone::Solved))
            } else {
                (" ", context.theme.faint)
            };
            let mut label = format!("{marker}{}", tile.number);
            if let Some(family_size) = tile.family_size
                && digits(tile.number) + 4 <= width
            {
                label += &format!(" ×{family_size}");
            }
            let [above, picture] = place.layout(&Layout::vertical([Length(1), Fill(1)]));
            Paragraph::new(label).style(style).render(above, buf);
            let scene = &tile.scene;
            if self.tile.width > scene.size.n().into() {
                draw_squares(scene, context, picture, buf);
            } else {
                draw_miniature(scene, !tile.is_selected, context, picture, buf);
            }
            context.on_click(place, Action::Gallery(GalleryAction::Select(tile.number)));
        }
        context.on_wheel(inside, |way| {
            Action::Gallery(GalleryAction::Move(if way == Way::Back {
                Direction::Up
            } else {
                Direction::Down
            }))
        });
        let total = contents.selection.rows(self.grid).total;
        let scroll_to = |top| Action::Gallery(GalleryAction::ScrollTo(top));
        draw_scrollbar(top..top + down, total, scroll_to, context, inside, buf);
    }

    /// The handout's grid and, if there is room, the solution that each symmetry gives.
    fn details(&self, contents: &GalleryContents, buf: &mut Buffer) {
        let theme = self.context.theme;
        let area = self.areas[2];
        let grid_height = u16::from(self.app.size().n()) + 2;
        let has_family =
            usize::from(area.height) > usize::from(grid_height) + contents.family.len();
        let heights = [Length(if has_family { grid_height } else { area.height }), Fill(1)];
        let [grid, family] = area.layout(&Layout::vertical(heights).spacing(Spacing::Overlap(1)));
        let style = |glyph: char| if glyph == 'Q' { theme.strong } else { theme.faint };
        let span = |glyph: char| Span::styled(glyph.to_string(), style(glyph));
        let text: Text =
            contents.as_text.lines().map(|line| Line::from_iter(line.chars().map(span))).collect();
        Paragraph::new(text)
            .centered()
            .block(self.context.section(msg!(gallery_as_text)))
            .render(grid, buf);
        if !has_family {
            return;
        }
        self.context.section(msg!(gallery_family)).render(family, buf);
        let rows = family.inner(Margin::new(1, 1)).rows();
        for (row, (symmetry, name, number)) in rows.zip(&contents.family) {
            let style = if *number == self.app.gallery.selected {
                theme.foreground(Tone::Solved)
            } else {
                theme.faint
            };
            self.context.styled(name, style).render(row, buf);
            Line::raw(number.to_string()).right_aligned().render(row, buf);
            self.context.on_click(row, Action::Gallery(GalleryAction::Transform(*symmetry)));
        }
    }
}

fn number_width(app: &App) -> u16 {
    digits(app.index.get().map_or(0, Index::solutions))
}
