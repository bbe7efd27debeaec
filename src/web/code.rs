//! The Code pane.

use maud::{Markup, html};

use super::context::Context;
use crate::app::{CodeView, Snapshot, Tone};
use crate::messages::Message;
use crate::program::Syntax;
use crate::text::cells::width;

/// The style sheet hides the recursive twin where there is no room for it.
pub fn listings(cx: &Context, snapshot: &Snapshot, tone: Tone) -> Markup {
    let listing = |code: &CodeView, heading: Message| {
        let widest = code.lines.iter().map(|line| width(&line.text)).max().unwrap_or(0);
        html! {
            div.listing style={ "--columns:" (widest) } {
                h3.faint { (cx.text(heading)) }
                @for (number, line) in code.lines.iter().enumerate() {
                    div.line.running[line.is_running].skipped[line.is_skipped].broken[line.is_broken]
                        .(tone)
                        aria-current=[line.is_running.then_some("step")]
                        data-follow=[line.is_running.then_some(number)] {
                        span.margin {
                            @if line.is_broken { "!" }
                            @if line.is_running { "►" } @else if line.is_skipped { "×" }
                        }
                        code { @for (word, syntax) in Syntax::of(&line.text) { (coloured(word, syntax)) } }
                    }
                }
            }
        }
    };
    html! {
        div.listings.twins[snapshot.recursive_twin.is_some()] {
            @if let Some(twin) = &snapshot.recursive_twin { (listing(twin, msg!(pane_with_recursion))) }
            (listing(&snapshot.code, msg!(pane_with_stack)))
        }
    }
}

fn coloured(word: &str, syntax: Syntax) -> Markup {
    match syntax {
        Syntax::Plain => html! { (word) },
        Syntax::Keyword => html! { span.keyword { (word) } },
        Syntax::Literal => html! { span.literal { (word) } },
        Syntax::Function => html! { b { (word) } },
        Syntax::Comment => html! { span.faint { (word) } },
    }
}
