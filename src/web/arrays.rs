//! The Arrays pane.

use maud::{Markup, html};

use super::context::{Context, emphasis_class};
use crate::app::Variables;

pub fn arrays(cx: &Context, variables: &Variables) -> Markup {
    html! {
        p.statement { @for phrase in &variables.statement { (cx.phrase(phrase)) } }
        @for table in &variables.tables {
            @let length = table.arrays.first().map_or(0, |(_, cells)| cells.len());
            table.arrays {
                @let first = table.first_index;
                tr { td {} @for index in first..first + length { th.keyword scope="col" { (index) } } }
                @for (name, cells) in &table.arrays {
                    tr {
                        th scope="row" { (cx.text(&name.text)) }
                        @for cell in cells {
                            td class=(emphasis_class(cell.emphasis)) { (cx.text(&cell.text)) }
                        }
                    }
                }
            }
        }
    }
}
