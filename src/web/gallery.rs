//! The Solutions view: the selected solution large, a gallery, and the selection's details.

use maud::{Markup, html};

use super::board;
use super::context::{Body, Context};
use super::list::{LongList, Viewport};
use crate::app::{Action, App, GalleryAction, GalleryContents, Grid};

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
    let panel = html! {
        @if let Some(contents) = &view.contents { (tiles(cx, contents)) (details(cx, contents)) }
    };
    Body { boards: board::board(cx, 0, &view.scene, None), panel, sentence: view.sentence }
}

fn tiles(cx: &Context, contents: &GalleryContents) -> Markup {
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
    cx.frame(&title, None, list.draw(cx.viewport, items))
}

fn details(cx: &Context, contents: &GalleryContents) -> Markup {
    let body = html! {
        div.members {
            @for (symmetry, name, number) in &contents.family {
                button.foreground[*number == cx.app.gallery.selected].solved
                    data-command=(cx.command(Action::Gallery(GalleryAction::Transform(*symmetry)))) {
                    span { (cx.text(name)) } " " b { (number) }
                }
            }
        }
        h2 { (cx.text(msg!(gallery_as_text))) }
        pre { (contents.as_text) }
    };
    cx.pane(msg!(gallery_family), None, body)
}
