//! What must hold of every frame.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::Page;
use crate::messages::tests::{all_names, english_in, used_by};
use crate::messages::{Locale, Message};
use crate::tests::*;
use crate::text::cells::is_wide;

/// How the names start of the messages that are not for a screen. `tests/languages.rs` reads some
/// of those in the commands' output.
const OF_COMMANDS: [&str; 7] = ["check", "error", "figure", "listing", "replay", "table", "usage"];

/// The messages that no walk reaches, with the reason. Nothing checks that these fit.
const NOT_REACHED: [(&str, &str); 7] = [
    ("caption_no_such_step caption_rejected race_has_not_started", "they only complete a `match`"),
    ("help_close_menu", "the help closes the menu, so it never lists the menu's keys"),
    ("levels_pruned_of_all_briefly pane_no_room_for_some", "in Chinese the longer forms fit"),
    (
        "cause_* warning_* source_line_in_file judged_rejected judged_rejected_but_safe run_added_call run_used_stand_ins run_renamed run_board_is_calls run_board_is_mirrored run_is_wrong run_other_order run_given_queens run_passes_with_bug run_was_stopped key_note key_warning tag_error tag_warning traced_has_warning traced_breaks traced_calls traced_continues traced_empty_file traced_no_wrong_step traced_file_is_gone traced_loop_* traced_reads traced_returns* traced_test*",
        "they need a real program, so `tests/run/app.rs` shows them",
    ),
    ("join_clauses join_with_and", "only `check` prints them"),
    (
        "run_judged_all run_judged_part run_judged_answer run_verdict run_fails_at_step run_has_helpers run_wrote_to_stderr run_warning",
        "only `run --format text` prints them",
    ),
    (
        "number_rounded number_abbreviated number_abbreviated_digits number_digits_per_word",
        "they are parts of a number, and `messages` has their test",
    ),
];

/// The walk types this at a prompt, which shows it.
const TYPED: char = '你';

pub struct Checker {
    pub locale: Locale,
    /// The messages that have been on screen in full, by name.
    seen: BTreeSet<&'static str>,
    /// What was wrong, each with the first screen that showed it.
    faults: BTreeMap<String, String>,
}

impl Checker {
    pub fn new(locale: Locale) -> Self {
        Self { locale, seen: BTreeSet::new(), faults: BTreeMap::new() }
    }

    pub fn check(&mut self, session: &mut Session) {
        // An overlay covers parts of what lies under it, so only its own box is checked.
        let area =
            if session.app.overlay.is_some() { dialog(session) } else { session.buffer.area };
        let messages = used_by(|| _ = session.draw());
        let screen = session.text();
        assert_borders_are_whole(session, area);
        let mut rows = rows_in(session, area);
        let mut texts: Vec<(String, &Message)> =
            messages.iter().map(|message| (self.locale.text(message), message)).collect();
        texts.sort_by_key(|(text, _)| std::cmp::Reverse(text.len()));
        texts.dedup();
        let whole_rows = rows.clone();
        let all_rows = rows_in(session, session.buffer.area);
        for (text, message) in &texts {
            if pieces(text, &all_rows).is_some() {
                self.seen.extend(message.names());
            }
            for row in &mut rows {
                *row = row.replace(text, "\0");
            }
            // Only a long text is ever wrapped.
            let is_wrapped = text.len() > 30 && !whole_rows.iter().any(|row| row.contains(text));
            while is_wrapped && let Some(pieces) = pieces(text, &rows) {
                for (y, piece) in pieces {
                    rows[y] = rows[y].replacen(piece, "\0", 1);
                }
            }
        }
        // A narrower window may leave out a detail.
        if session.buffer.area.width < 80 {
            return;
        }
        let mut faults = Vec::new();
        if self.locale == Locale::of_tag("zh") {
            for word in english_in(&whole_rows.join("\n")) {
                faults.push(format!("English: {word}"));
            }
            for glyph in
                rows.concat().chars().filter(|&glyph| is_wide(&glyph.to_string()) && glyph != TYPED)
            {
                faults.push(format!("part of a message that is cut off: {glyph}"));
            }
        }
        // A caption's tag is followed by its text and its detail. A large board's coordinates, or
        // the verdict on a student's program, may leave no room for the detail.
        let has_room =
            session.app.size().n() <= 8 && session.app.search.playhead.traced().is_none();
        let caption =
            messages.iter().skip_while(|message| !message.names().concat().starts_with("tag_"));
        for message in caption.take(if has_room { 3 } else { 2 }) {
            let text = self.locale.text(message);
            if session.app.overlay.is_none() && pieces(&text, &whole_rows).is_none() {
                faults.push(format!("left out: {text}"));
            }
        }
        for fault in faults {
            self.faults.entry(fault).or_insert(screen.clone());
        }
    }

    /// Checks one drawing of the page. A browser wraps its text, so nothing is measured here.
    pub fn check_page(&mut self, page: &mut Page) {
        let mut html = String::new();
        let messages = used_by(|| html = page.draw() + &page.title());
        let html = html
            .replace("&quot;", "\"")
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&amp;", "&");
        for message in messages {
            let text = self.locale.text(&message);
            if html.contains(&text) {
                self.seen
                    .extend(message.names().into_iter().filter(|name| name.starts_with("page_")));
            }
        }
    }

    pub fn assert_all_is_well(&self) {
        let patterns = NOT_REACHED.iter().flat_map(|(names, _)| names.split(' ')).collect_vec();
        let is_listed = |name: &str| {
            patterns
                .iter()
                .any(|it| it.strip_suffix('*').map_or(*it == name, |start| name.starts_with(start)))
        };
        let mut unseen = all_names();
        unseen.retain(|name| !OF_COMMANDS.iter().any(|kind| name.starts_with(&format!("{kind}_"))));
        unseen.retain(|name| !self.seen.contains(name) && !is_listed(name));
        let screen = self.faults.values().unique().take(4).join("");
        assert!(
            unseen.is_empty() && self.faults.is_empty(),
            "never seen: {unseen:?}\n{:?}\n{screen}",
            self.faults.keys()
        );
    }
}

/// Where `text` stands in `rows`: in one of them, or wrapped over several.
fn pieces<'a>(text: &'a str, rows: &[String]) -> Option<Vec<(usize, &'a str)>> {
    if text.trim().is_empty() {
        return None;
    } else if let Some(y) = rows.iter().position(|row| row.contains(text)) {
        return Some(vec![(y, text)]);
    }
    // From the bottom up, or its first word might be found by chance in the row above.
    for top in (0..rows.len()).rev() {
        let mut rest = text;
        let mut pieces = Vec::new();
        for (y, row) in rows.iter().enumerate().skip(top) {
            let ends = rest.char_indices().map(|(at, glyph)| at + glyph.len_utf8());
            let Some(end) = ends.take_while(|&end| row.contains(&rest[..end])).last() else {
                break;
            };
            pieces.push((y, rest[..end].trim_end()));
            rest = rest[end..].trim_start();
            if rest.is_empty() {
                return Some(pieces);
            }
        }
    }
    None
}

/// `None` for a cell that a wide character hides.
fn symbol_at(session: &Session, x: u16, y: u16) -> Option<&str> {
    let is_hidden = x > 0 && is_wide(session.buffer[(x - 1, y)].symbol());
    (!is_hidden).then(|| session.buffer[(x, y)].symbol())
}

fn rows_in(session: &Session, area: Rect) -> Vec<String> {
    area.rows()
        .map(|row| row.positions().filter_map(|at| symbol_at(session, at.x, at.y)).collect())
        .collect()
}

/// The overlay's box, which is the only one in its colour in the dark theme.
fn dialog(session: &mut Session) -> Rect {
    let theme = std::mem::replace(&mut session.app.settings.theme, ThemeName::Dark);
    session.draw().app.settings.theme = theme;
    let corner = |symbol: &str| {
        let is_corner = |at: &Position| {
            let cell = &session.buffer[*at];
            cell.symbol() == symbol && cell.fg == ratatui::style::Color::Indexed(117)
        };
        session
            .buffer
            .area
            .positions()
            .find(is_corner)
            .unwrap_or_else(|| panic!("{}", session.text()))
    };
    let first = corner("╭");
    let last = corner("╯");
    Rect::new(first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y)
}

/// Each top left corner leads right, down, left and up again without a gap at a corner or a side.
fn assert_borders_are_whole(session: &Session, area: Rect) {
    for at in area.positions().filter(|at| session.buffer[*at].symbol() == "╭") {
        let right = (at.x..area.right()).find(|&x| symbol_at(session, x, at.y) == Some("╮"));
        for (x, corner) in [(Some(at.x), "╰"), (right, "╯")] {
            let x = x.unwrap_or_else(|| panic!("{}", session.text()));
            let mut side = (at.y + 1..area.bottom()).map(|y| symbol_at(session, x, y));
            // A pane's signs stand on its border.
            let end = side.find(|symbol| !symbol.is_some_and(|symbol| "│┃├┤►×!…".contains(symbol)));
            assert_eq!(end, Some(Some(corner)), "{}", session.text());
        }
    }
}
