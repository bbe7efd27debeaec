//! The Solutions view: the selected solution large, a gallery, and the selection's details.

use maud::html;

use super::board;
use super::body::Body;
use super::context::Context;
use super::list::{LongList, Viewport};
use super::panel::{CHARACTER, PaneBox, PaneSize, Panel, SIDES, TITLE};
use crate::app::{Action, App, GalleryAction, GalleryContents, Grid, Pane};

/// A tile is at least this wide, in `rem`. One of a large board is wider.
const NARROWEST_TILE: u64 = 5;
/// A projector gets larger tiles, not more of them.
const MOST_ACROSS: u64 = 7;

pub fn grid(app: &App, viewport: Viewport) -> Grid {
    let width = NARROWEST_TILE.max(u64::from(app.size().n()) * 2 / 3);
    Grid { across: (viewport.width / width).clamp(1, MOST_ACROSS), down: 1 }
}

pub fn body(cx: &Context) -> Body {
    let view = cx.app.gallery_view();
    let panes = match &view.contents {
        Some(contents) => vec![tiles(cx, contents), family(cx, contents), as_text(cx, contents)],
        None => Vec::new(),
    };
    let panel = Panel::of(cx, panes, cx.tab);
    Body { boards: board::board(cx, 0, &view.scene, None), panel, sentence: view.sentence }
}

fn tiles(cx: &Context, contents: &GalleryContents) -> PaneBox {
    let title = cx.text(&contents.title);
    let grid @ Grid { across, .. } = grid(cx.app, cx.viewport);
    let all_rows = contents.selection.rows(grid);
    let rows = cx.viewport.rows_to_write(all_rows.total);
    let first = rows.start * across + 1;
    let tiles = cx.app.gallery_tiles(first, (rows.end - rows.start) * across);
    let id = |number: u64| format!("tile-{number}");
    let list = LongList {
        class: "gallery",
        name: &title,
        rows: all_rows.total,
        across,
        lines: 1,
        followed_row: all_rows.selected,
        selected: tiles.iter().find(|tile| tile.is_selected).map(|tile| id(tile.number)),
    };
    let items = html! {
        @for (place, tile) in (first..).zip(&tiles) {
            div id=(id(tile.number)) role="option" aria-selected=(tile.is_selected)
                aria-posinset=(place) aria-setsize=(contents.selection.tiles)
                data-command=(cx.command(Action::Gallery(GalleryAction::Select(tile.number)))) {
                (board::miniature(&tile.scene))
                div { (tile.number) @if let Some(size) = tile.family_size { " ×" (size) } }
                span.screen-reader-only { (tile.pairs) }
            }
        }
    };
    let width = cx.window.panel_room(cx.app.view, 0.0).width as u64;
    let side = width as f64 / self::grid(cx.app, Viewport { width, ..cx.viewport }).across as f64;
    let height = |rows: f64| TITLE + rows * (side + 1.0);
    let size =
        PaneSize { row: 0, width: 20.0, least_height: height(1.0), most_height: height(2.0) };
    let html = cx.frame(&title, None, list.draw(cx.viewport, items));
    PaneBox { name: Pane::Solutions.name(), size, html }
}

fn family(cx: &Context, contents: &GalleryContents) -> PaneBox {
    let body = html! {
        div.members {
            @for (symmetry, name, number) in &contents.family {
                @let transform = Action::Gallery(GalleryAction::Transform(*symmetry));
                @let is_selected = *number == cx.app.gallery.selected;
                button class=[is_selected.then_some("foreground solved")]
                    data-command=(cx.command(transform)) {
                    span { (cx.text(name)) } " " b { (number) }
                }
            }
        }
    };
    // Its eight buttons stand in four rows at most.
    let size =
        PaneSize { row: 1, width: 19.0, least_height: TITLE + 6.0, most_height: TITLE + 12.0 };
    PaneBox { name: msg!(gallery_family), size, html: cx.pane(msg!(gallery_family), None, body) }
}

/// It is there to be read and copied, so it asks for all of its lines.
fn as_text(cx: &Context, contents: &GalleryContents) -> PaneBox {
    let n = cx.app.size().len() as f64;
    let (font, line) = if cx.window.is_phone() { (0.875, 0.95) } else { (1.0, 1.1) };
    let width = SIDES + font * CHARACTER * 2.0 * n.max(5.0);
    let height = TITLE + line * n;
    let style = format!("font-size:{font}rem;line-height:{line}rem");
    let body = html! { pre style=(style) { (contents.as_text.trim_end()) } };
    let size = PaneSize { row: 1, width, least_height: height, most_height: height };
    PaneBox { name: msg!(gallery_as_text), size, html: cx.pane(msg!(gallery_as_text), None, body) }
}
