//! Where the Search view's panes go.
//!
//! ```text
//!  narrow                            wide
//! ┌─────────┬──────────────┐        ┌───────────────┬──────────┬────────┐
//! │         │ code         │        │               │ code     │ stack  │
//! │ board   ├──────────────┤        │               ├──────────┴────────┤
//! │         │ arrays       │        │ board         │ arrays            │
//! ├─────────┴──────────────┤        │               ├──────────┬────────┤
//! │ narration              │        │               │ tree     │ levels │
//! │ solutions              │        │               ├──────────┴────────┤
//! │ counters               │        │               │ solutions         │
//! │ timeline               │        ├───────────────┴───────────────────┤
//! └────────────────────────┘        │ narration, counters, timeline     │
//!                                   └───────────────────────────────────┘
//! ```
//!
//! The board, the narration and the timeline always stay, and so do the solutions unless they are
//! closed. Of the other panes, the one opened longest ago gives way first.

use ratatui::layout::Rect;

use super::{list, tree};
use crate::app::Pane;
use crate::puzzle::Size;
use crate::ui::board;
use crate::ui::canvas::{split_bottom, split_left, split_right, split_top};

/// The longest line of code, which sets the width of every side pane but two.
const WIDE: u16 = 44;
/// The call stack and the levels fit beside another pane.
const SLIM: u16 = 26;
const SHELVES: [&[Pane]; 4] =
    [&[Pane::Code, Pane::Stack], &[Pane::Arrays], &[Pane::Tree, Pane::Levels], &[Pane::Solutions]];

pub struct Layout {
    pub board: Rect,
    pub panes: Vec<(Pane, Rect)>,
    pub banner: Rect,
    /// The counters, or the score while predicting. It is empty when they do not fit.
    pub strip: Rect,
    pub timeline: Rect,
}

/// What the layout must hold.
pub struct Needs<'a> {
    pub size: Size,
    pub open: &'a [Pane],
    pub banner_rows: u16,
    pub wants_strip: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Plan {
    NoSide,
    ListUnder,
    ListBeside,
}

/// Takes the plan that keeps queens legible, then the one that shows the most wanted panes.
pub fn arrange(area: Rect, needs: &Needs) -> Layout {
    let rated = |plan: Plan| {
        let layout = follow(plan, area, needs);
        let scale = board::scale(needs.size, layout.board.width, layout.board.height);
        let shown: Vec<bool> = needs
            .open
            .iter()
            .map(|open| layout.panes.iter().any(|(pane, _)| pane == open))
            .collect();
        let has_side = layout.panes.iter().any(|(_, place)| place.x > area.x + 1);
        ((scale.min(2), shown, has_side || plan == Plan::NoSide, plan), layout)
    };
    let better = |best: (_, Layout), next: (_, Layout)| if next.0 > best.0 { next } else { best };
    [Plan::ListUnder, Plan::ListBeside].map(rated).into_iter().fold(rated(Plan::NoSide), better).1
}

fn follow(plan: Plan, area: Rect, needs: &Needs) -> Layout {
    let size = needs.size;
    let has_list = needs.open.contains(&Pane::Solutions);
    let list_rows = if has_list && plan != Plan::ListBeside { 2 } else { 0 };
    let spare = area.height.saturating_sub(board::extent(size, 1).1 + needs.banner_rows + 1);

    let (rest, timeline) = split_bottom(area, 1);
    let (rest, strip) = split_bottom(rest, u16::from(needs.wants_strip && spare > list_rows));
    let height = rest.height.saturating_sub(needs.banner_rows + list_rows.min(spare));
    let side_width = match plan {
        Plan::NoSide => 0,
        Plan::ListBeside if has_list => 1 + WIDE.max(list::least_width_beside(size)),
        _ => 1 + WIDE,
    };
    let scale = board::scale(size, area.width.saturating_sub(side_width), height);
    let (board_width, board_height) = board::extent(size, scale);

    // A list under the board takes the rows that neither the board nor the side panes can use.
    let is_beside = |pane: &Pane| {
        plan == Plan::ListBeside || (plan == Plan::ListUnder && *pane != Pane::Solutions)
    };
    let (board, side) = split_left(
        split_top(rest, height).0,
        if plan == Plan::NoSide { area.width } else { board_width },
    );
    let side = split_left(side, if side.width > side_width { 2 } else { 1 }).1;
    let mut panes = stack(side, size, needs.open.iter().copied().filter(is_beside));
    let used = panes.iter().map(|(_, place)| place.bottom() - area.y).fold(board_height, u16::max);
    let (top, under) = split_top(rest, if list_rows > 0 { used } else { height });
    let (banner, list) = split_top(under, needs.banner_rows);
    if !list.is_empty() {
        panes.push((Pane::Solutions, list));
    }
    Layout { board: board.intersection(top), panes, banner, strip, timeline }
}

/// The fewest rows in which a pane is of use, and the most that it can use.
fn rows(pane: Pane, size: Size) -> (u16, u16) {
    let n = u16::from(size.n());
    match pane {
        Pane::Code => (10, 10),
        Pane::Arrays => (7, 8),
        Pane::Stack => (6.min(n + 2), n + 2),
        Pane::Tree => tree::rows(size),
        // Only 16×16 has to leave out the root to fit beside its board.
        Pane::Levels => ((n + 2).min(17), n + 2),
        Pane::Solutions => (4, u16::MAX),
    }
}

/// Fits as many of `wanted` as possible into the side, in their order, and shares out its rows.
fn stack(side: Rect, size: Size, wanted: impl Iterator<Item = Pane>) -> Vec<(Pane, Rect)> {
    let per_shelf = if side.width > WIDE + SLIM { 2 } else { 1 };
    let shelves_of = |panes: &[Pane]| -> Vec<Vec<Pane>> {
        let shelves = SHELVES.iter().flat_map(|shelf| shelf.chunks(per_shelf));
        let present = shelves.map(|shelf| {
            shelf.iter().copied().filter(|pane| panes.contains(pane)).collect::<Vec<_>>()
        });
        present.filter(|shelf| !shelf.is_empty()).collect()
    };
    let shelf_rows = |shelf: &Vec<Pane>| {
        shelf.iter().map(|&pane| rows(pane, size)).fold((0, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)))
    };
    let least =
        |panes: &[Pane]| shelves_of(panes).iter().map(|shelf| shelf_rows(shelf).0).sum::<u16>();

    let mut wanted: Vec<Pane> = wanted.collect();
    wanted.sort_by_key(|&pane| pane != Pane::Solutions);
    let mut fitted = Vec::new();
    for pane in wanted {
        fitted.push(pane);
        if least(&fitted) > side.height {
            fitted.pop();
        }
    }

    let (mut rest, mut spare) = (side, side.height - least(&fitted));
    let mut placed = Vec::new();
    for shelf in shelves_of(&fitted) {
        let (least, most) = shelf_rows(&shelf);
        let extra = (most - least).min(spare);
        let place;
        (place, rest) = split_top(rest, least + extra);
        spare -= extra;
        if let [wide, slim] = shelf[..] {
            let (left, right) = split_right(place, SLIM + (side.width - WIDE - SLIM) / 3);
            placed.extend([(wide, split_right(left, 1).0), (slim, right)]);
        } else {
            placed.push((shelf[0], place));
        }
    }
    placed
}
