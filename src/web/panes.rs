//! The panes of the Search view: the size of each, and the HTML of the simpler ones.

use itertools::Itertools;
use maud::{Markup, html};

use super::context::{Context, bar, emphasis_class};
use super::instruction::instruction;
use super::list::LongList;
use super::panel::{PaneSize, TITLE};
use super::{arrays, code, tree};
use crate::app::{Action, Emphasis, Pane, SearchView, StackView};
use crate::text::numbers::{digits, grouped};
use crate::timeline::{Counters, Target};

/// How many characters of the list of solutions fit in ten `rem`.
const CHARACTERS_IN_TEN_REM: u64 = 17;

/// The height of a line of text, in `rem`.
const LINE: f64 = 1.25;

pub fn has_content(pane: Pane, view: &SearchView) -> bool {
    size(pane, view, f64::INFINITY).is_some()
}

/// In a panel that is `room` wide. `None` if the pane has nothing to show.
///
/// A pane that scrolls to the current step needs only a few lines.
pub fn size(pane: Pane, view: &SearchView, room: f64) -> Option<PaneSize> {
    let n = view.scene.size.len();
    let snapshot = view.snapshot.as_ref();
    let of_lines = |row: usize, width: f64, least: usize, most: usize| PaneSize {
        row,
        width,
        least_height: TITLE + LINE * least as f64,
        most_height: TITLE + LINE * most.max(least) as f64,
    };
    match pane {
        Pane::Code => Some(code::size(snapshot?, room)),
        Pane::Stack => snapshot.map(|_| of_lines(0, 12.0, 4, n + 3)),
        Pane::Arrays => Some(arrays::size(&snapshot?.variables, room)),
        Pane::Levels => view.counters.as_ref().map(|_| of_lines(1, 17.0, n, n + 3)),
        Pane::Tree => view.tree.as_ref().map(|_| of_lines(2, 20.0, 5, 14)),
        Pane::Solutions => view.counters.as_ref().map(|_| of_lines(3, 20.0, 4, 5)),
        Pane::Output | Pane::Score => None,
    }
}

/// `None` if the pane has nothing to show.
pub fn draw(cx: &Context, pane: Pane, view: &SearchView, room: f64) -> Option<Markup> {
    let snapshot = view.snapshot.as_ref();
    let counters = view.counters.as_ref();
    let name = pane.name();
    let note = cx.app.note_on(pane, view).map(|note| instruction(cx, &note));
    Some(match pane {
        Pane::Code => cx.frame(&cx.text(name), note, code::listings(cx, snapshot?, view, room)),
        Pane::Arrays => cx.pane(name, note, arrays::arrays(cx, &snapshot?.variables, room)),
        Pane::Stack => cx.pane(name, note, stack(cx, &snapshot?.stack)),
        Pane::Tree => cx.pane(name, note, tree::draw(cx, view.tree.as_ref()?)),
        Pane::Levels => cx.pane(name, note, levels(cx, counters?)),
        Pane::Solutions => cx.frame(&cx.text(name), note, solutions(cx, counters?, view)),
        // A page cannot run a student's program, and it has the score in the timeline.
        Pane::Output | Pane::Score => return None,
    })
}

/// The open calls, with the running one last. The program's own stack grows upwards under them.
fn stack(cx: &Context, stack: &StackView) -> Markup {
    html! {
        div.stack {
            ol {
                @for (depth, frame) in stack.frames.iter().enumerate() {
                    @let is_running = matches!(frame.emphasis, Emphasis::Foreground(_));
                    li class=(emphasis_class(frame.emphasis))
                        aria-current=[is_running.then_some("step")]
                        data-follow=[(is_running && stack.entries.is_none()).then_some(depth)] {
                        span { (frame.call) " " (frame.locals) } " "
                        span { (cx.text(&frame.doing)) }
                    }
                }
            }
            @if let Some(entries) = &stack.entries {
                ol {
                    @for (depth, entry) in entries.iter().enumerate().rev() {
                        li class=(emphasis_class(entry.emphasis))
                            data-follow=[(depth + 1 == entries.len()).then_some(depth)] {
                            b { (entry.value) } " "
                            span { (entry.queen) " " (cx.text(&entry.remark)) }
                        }
                    }
                    @if entries.is_empty() { li.faint { (cx.text(msg!(stack_is_empty))) } }
                }
            }
        }
    }
}

fn levels(cx: &Context, counters: &Counters) -> Markup {
    let program = cx.app.program();
    let widest = counters.widest_level() as f64;
    html! {
        @if let Some(boards) = counters.ruled_out {
            @let [pruned, ..] = counters.pruned(boards);
            p { (cx.text(pruned)) }
        }
        table.levels {
            @for (level, &(so_far, all)) in (program.number(0)..).zip(&counters.levels) {
                tr {
                    th.keyword scope="row" { (cx.text(program.level_heading())) " " (level) }
                    td.track {
                        (bar(all as f64 / widest, "rest")) (bar(so_far as f64 / widest, "now"))
                    }
                    td.figure {
                        (grouped(so_far))
                        span.faint { " " (cx.text(msg!(levels_out_of))) " " (grouped(all)) }
                    }
                }
            }
        }
        p.totals {
            @for (name, count) in counters.totals() {
                @if let Some(count) = count {
                    span { span.faint { (cx.text(name)) } " " (grouped(count)) } " "
                }
            }
        }
    }
}

fn solutions(cx: &Context, counters: &Counters, view: &SearchView) -> Markup {
    let Some(total @ 1..) = counters.all_solutions else {
        return html! { p.empty.faint { (cx.text(view.why_no_solutions())) } };
    };
    // A solution takes as few lines as it can, with its pairs in even columns.
    let n = view.scene.size.len();
    let number_width = usize::from(digits(total));
    let pair_width = view.program.pair_width(view.scene.size);
    let characters = (cx.viewport.width * CHARACTERS_IN_TEN_REM / 10) as usize;
    // A sign and two spaces go with the number. The last pair needs no space after it.
    let lines = n.div_ceil(((characters + 1).saturating_sub(number_width + 3) / pair_width).max(1));
    let pairs_in_lines = |pairs: &[String]| {
        let line =
            |pairs: &[String]| pairs.iter().map(|pair| format!("{pair:pair_width$}")).join("");
        pairs.chunks(n.div_ceil(lines)).map(|pairs| line(pairs).trim_end().to_owned()).join("\n")
    };

    let rows = cx.viewport.rows_to_write(total);
    let listed =
        cx.app.search.solutions_from(cx.app.index.get(), rows.start + 1, rows.end - rows.start);
    let id = |number: u64| format!("solution-{number}");
    let list = LongList {
        class: "solution-list",
        name: &cx.text(Pane::Solutions.name()),
        rows: total,
        across: 1,
        lines,
        followed_row: counters.solutions.saturating_sub(1),
        selected: listed.iter().find(|it| it.is_on_board).map(|it| id(it.number)),
    };
    let items = html! {
        @for solution in &listed {
            div id=(id(solution.number)) role="option" class=(emphasis_class(solution.emphasis()))
                aria-selected=(solution.is_on_board) aria-posinset=(solution.number)
                aria-setsize=(total)
                data-command=(cx.command(Action::go_to(Target::Solution(solution.number)))) {
                b { (solution.sign()) (format!(" {:>number_width$} ", solution.number)) }
                span { (pairs_in_lines(&solution.pairs)) }
            }
        }
    };
    list.draw(cx.viewport, items)
}
