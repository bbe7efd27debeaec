//! The Solutions view: a gallery, and the selected solution large.

use ratatui::layout::Rect;

use super::board::{self, Scene, miniature};
use super::canvas::{
    Canvas, inset, scroll_to, split_bottom, split_left, split_right, split_top, width, wrap,
};
use crate::app::{Action, App, Gallery, Jump};
use crate::index::{Index, Position};
use crate::numbers::{counted, digits};
use crate::puzzle::{Board, Solution, Symmetry};

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) -> Rect {
    let (theme, gallery, size) = (canvas.theme, &app.gallery, app.size());
    let (rest, banner) = split_bottom(area, super::banner_rows(area));
    let selected = app.index.get().and_then(|index| {
        let position = index.at_solution(gallery.selected)?;
        Some((index, position.solver().solution()?, position))
    });
    let Some((index, solution, position)) = selected else {
        let text = super::why_no_solutions(app.index.get());
        board::draw(canvas, rest, &Scene::new(Board::empty(size), false));
        canvas.banner(banner, &text, theme.bar);
        return banner;
    };

    let total = index.solutions();
    let caption = format!("solution {} of {total}: {solution}", gallery.selected);
    let longest = format!("solution {total} of {total}: {solution}");
    let (top, coordinates) = split_bottom(rest, wrap(&longest, inset(rest).width).len() as u16);
    canvas.paragraph(inset(coordinates), &caption, theme.text);

    let n = u16::from(size.n());
    let tile_width = n.max(digits(total) + 1) + 1;
    let detail_width = [(2 * n - 1).max(14 + digits(total)), n.max(14)]
        .into_iter()
        .find(|width| tile_width + board::extent(size, 1).0 + width + 3 <= top.width)
        .map_or(0, |width| width + 1);
    let for_board = top
        .width
        .saturating_sub(detail_width + tile_width + 2)
        .min((top.width * 9 / 20).max(board::extent(size, 1).0));
    let board_width = board::extent(size, board::scale(size, for_board, top.height)).0;
    let (rest, detail) = split_right(top, detail_width);
    let (shelf, large) = split_right(rest, board_width + 1);

    let tile = gallery.tile(index, &solution);
    tiles(canvas, split_left(shelf, 1).1, gallery, index, tile, tile_width);
    board::draw(canvas, large, &Scene::solved(solution.board(), theme.solution));
    details(canvas, detail, &solution, index);
    canvas.banner(banner, &sentence(gallery, tile, &solution, &position), theme.bar);
    banner
}

/// Draws only the tiles that are in sight, so the length of the gallery does not matter.
fn tiles(
    canvas: &mut Canvas,
    area: Rect,
    gallery: &Gallery,
    index: &Index,
    (selected, count): (u64, u64),
    tile_width: u16,
) {
    let theme = canvas.theme;

    let title = match gallery.folded() {
        Some(_) if count == 1 => "1 family".to_owned(),
        Some(_) => format!("{count} families"),
        None => counted(count, "solution"),
    };
    let n = u16::from(index.size().n());
    // A few boards, such as the twelve families, are drawn at twice the size if they all fit.
    let doubled = (tile_width.max(2 * n + 2), n + 1);
    let room = u64::from(area.width / doubled.0) * u64::from(area.height / doubled.1);
    let (tile_width, tile_height) = if count <= room {
        doubled
    } else {
        (tile_width, 1 + if canvas.ascii { n } else { n.div_ceil(2) })
    };
    // The heading gives way where it would cost a whole row of tiles.
    let has_heading = area.width >= width(&title) + 3 && !area.height.is_multiple_of(tile_height);
    if has_heading {
        canvas.heading(split_right(area, 1).0, &title);
    }
    let area = split_top(area, has_heading.into()).1;
    let (across, down) = (
        u64::from((area.width / tile_width).max(1)),
        u64::from((area.height / tile_height).max(1)),
    );
    let top = scroll_to(
        canvas.drawn.shown.gallery_top,
        (selected - 1) / across,
        down,
        count.div_ceil(across),
    );
    (canvas.drawn.shown.gallery_top, canvas.drawn.shown.tiles_across, canvas.drawn.scrollable) =
        (top, across, area);

    let (first, visible) = (top * across + 1, (across * down) as usize);
    let boards: Vec<(u64, Solution)> = match gallery.folded() {
        Some(families) => families
            .from(first)
            .take(visible)
            .map(|family| (family.first_number.into(), family.first))
            .collect(),
        None => index.solutions_from(first).take(visible).collect(),
    };
    for (at, (number, solution)) in (0..).zip(boards) {
        let (x, y) = (
            area.x + (at % across) as u16 * tile_width,
            area.y + (at / across) as u16 * tile_height,
        );
        let place = Rect::new(x, y, tile_width - 1, tile_height).intersection(area);
        let (label, picture) = split_top(place, 1);
        let (marker, style) =
            if first + at == selected { ("►", theme.place) } else { (" ", theme.faint) };
        let mut text = format!("{marker}{number}");

        if gallery.folded().is_some() && width(&text) + 3 <= label.width {
            text += &format!(" ×{}", solution.family_size());
        }
        canvas.fill(label, style);
        canvas.pen(label, 0).put(&text, style);
        miniature::draw(canvas, picture, &solution.board());
        canvas.target(place, Action::Jump(Jump::ToSolution(number)));
    }
}

/// The handout's grid and, if there is room, the solution that each symmetry gives.
fn details(canvas: &mut Canvas, area: Rect, solution: &Solution, index: &Index) {
    let theme = canvas.theme;
    let n = u16::from(solution.size().n());
    let (grid, rest) = split_top(canvas.heading(area, "Handout"), n);
    for (row, line) in (0..).zip(solution.board().to_string().lines()) {
        let mut pen = canvas.pen(grid, row);
        for glyph in line.chars().filter(|&glyph| glyph != ' ' || area.width >= 2 * n - 1) {
            pen.repeat(glyph, 1, if glyph == 'Q' { theme.accent } else { theme.faint });
        }
    }
    let number_width = digits(index.solutions());
    if usize::from(rest.height) <= Symmetry::ALL.len() || rest.width < 14 + number_width {
        return;
    }
    let family = canvas.heading(rest, "Family");
    let numbers = index.numbers_of_images(solution);
    for (row, (symmetry, number)) in (0..).zip(Symmetry::ALL.into_iter().zip(numbers)) {
        let style = if number == numbers[0] { theme.accent } else { theme.text };
        let text = format!("{:13} {number:>1$}", name(symmetry), usize::from(number_width));
        canvas.pen(family, row).button(&text, style, Action::Transform(symmetry));
    }
}

fn name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "as it is",
        Symmetry::QuarterTurn => "quarter turn",
        Symmetry::HalfTurn => "half turn",
        Symmetry::ThreeQuarterTurn => "3/4 turn",
        Symmetry::LeftRight => "mirror |",
        Symmetry::TopBottom => "mirror -",
        Symmetry::Falling => "mirror \\",
        Symmetry::Rising => "mirror /",
    }
}

fn sentence(
    gallery: &Gallery,
    (family, families): (u64, u64),
    solution: &Solution,
    position: &Position,
) -> String {
    if let Some((from, symmetry)) = gallery.came_from {
        let how = match symmetry {
            Symmetry::Identity => "Leaving it as it is",
            Symmetry::QuarterTurn => "A quarter turn clockwise",
            Symmetry::HalfTurn => "A half turn",
            Symmetry::ThreeQuarterTurn => "A quarter turn anticlockwise",
            _ => "That mirror",
        };
        return format!("{how} takes solution {from} to solution {}.", gallery.selected);
    }
    if !gallery.is_folded {
        return format!("The search finds it at step {}. Enter goes there.", position.step());
    }
    if gallery.folded().is_none() {
        return "Finding the families…".to_owned();
    }

    let members = match solution.family_size() {
        8 => "8 members: 4 turns, each one mirrored",
        4 => "only 4 members: a half turn changes nothing",
        2 => "only 2 members: a quarter turn changes nothing",
        _ => "only 1 member: no turn or mirror changes it",
    };
    format!("Family {family} of {families} has {members}.")
}
