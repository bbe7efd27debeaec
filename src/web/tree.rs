//! The search tree, from left to right like the board. It is nested lists, which a screen reader
//! can follow, and the style sheet draws the edges.

use maud::{Markup, html};

use super::context::{Context, emphasis_class};
use crate::app::{Branch, Emphasis, TreeView};

pub fn draw(cx: &Context, tree: &TreeView) -> Markup {
    // With more leaves than this, most of the tree would be scrolled out of sight.
    let most_leaves = if cx.window.is_phone() { 8 } else { 16 };
    let fitting =
        tree.forms.iter().find(|form| tree.is_whole || Branch::leaves(form) <= most_leaves);
    let program = cx.app.program();
    let n = cx.app.size().len();
    html! {
        div.tree style={ "--n:" (n) } {
            div.heading.keyword {
                span { (cx.text(program.level_heading())) }
                @for level in program.number(0)..program.number(n) { " " span { (level) } }
            }
            @if let Some(form) = fitting.or(tree.forms.last()) { div.root { (branches(cx, form)) } }
        }
    }
}

fn branches(cx: &Context, all: &[Branch]) -> Markup {
    html! {
        ul {
            @for branch in all {
                @let is_here = matches!(branch.label.emphasis, Emphasis::Highlight(_));
                li.on-path[branch.is_on_path] {
                    @let followed = is_here.then(|| cx.app.search.playhead.step());
                    span.node data-follow=[followed] {
                        // If its note does not fit, the number alone is kept in sight.
                        span class=(emphasis_class(branch.label.emphasis)) data-follow=[followed] {
                            (cx.text(&branch.label.text))
                        }
                        @if let Some(note) = &branch.note { " " (cx.phrase(note)) }
                    }
                    @if !branch.children.is_empty() { (branches(cx, &branch.children)) }
                }
            }
        }
    }
}
