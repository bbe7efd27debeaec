//! What is drawn on each square, held against the rules of the puzzle.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::*;
use crate::app::{Action, GalleryAction, PracticeAction};
use crate::puzzle::Square;
use crate::search::{Event, Solver};
use crate::testing::{size, square};

impl Session {
    /// The cells of `square`, found by where a click would pick it.
    pub fn cells_of(&self, square: Square) -> Vec<&Cell> {
        let picks = [
            Action::Search(SearchAction::Pick(square)),
            Action::Practice(PracticeAction::Toggle(Some(square))),
        ];
        let is_in =
            |at: &Position| self.ui.target_at(*at).is_some_and(|action| picks.contains(&action));
        let left = Rect { width: 40, ..self.buffer.area };
        left.positions().filter(is_in).map(|at| &self.buffer[at]).collect()
    }

    pub fn marks_on(&self, square: Square) -> String {
        self.cells_of(square).into_iter().map(Cell::symbol).collect::<String>().replace(' ', "")
    }

    fn shows_queen_on(&self, square: Square) -> bool {
        self.marks_on(square).contains(['█', '♛'])
    }
}

/// From 0 to 255, by xterm's palette. A terminal's own colours are taken as light on dark.
fn brightness(cell: &Cell) -> u32 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * u32::from(step) };
    match cell.bg {
        Color::Indexed(grey @ 232..) => 8 + 10 * u32::from(grey - 232),
        Color::Indexed(entry) => {
            let cube = entry - 16;
            (3 * level(cube / 36) + 6 * level(cube / 6 % 6) + level(cube % 6)) / 10
        }
        _ => 255 * u32::from(cell.modifier.contains(Modifier::REVERSED)),
    }
}

fn attacks(one: Square, other: Square) -> bool {
    let down = one.row.number().abs_diff(other.row.number());
    let across = one.column.number().abs_diff(other.column.number());
    one != other && (down == 0 || across == 0 || down == across)
}

#[test]
fn each_square_is_drawn_as_the_rules_have_it() {
    for (n, steps, theme) in [(4, 32, "light"), (6, 70, "mono"), (8, 24, "dark"), (10, 14, "dark")]
    {
        let mut session = open(&format!("-n {n} --theme {theme}"));
        let mut solver = Solver::new(size(n));
        // The squares that have held a queen under the queens now before them.
        let mut tried: Vec<Square> = Vec::new();
        for _ in 0..steps {
            let event = solver.next().unwrap();
            let (Event::Place(moved) | Event::Remove(moved)) = event;
            let queens = Vec::from_iter(solver.queens());
            let is_removal = event == Event::Remove(moved);
            let is_attacked = |at: Square| queens.iter().any(|&queen| attacks(queen, at));
            let is_next = |at: Square| at.column.number() == moved.column.number() + 1;
            let is_dead_end = size(n).squares().filter(|&at| is_next(at)).all(is_attacked);
            tried.retain(|at| at.column <= moved.column);
            session.press("→");
            for at in size(n).squares() {
                let marks = session.marks_on(at);
                let is_bright = brightness(session.cells_of(at)[0]) > 170;
                let is_bold =
                    session.cells_of(at).iter().any(|cell| cell.modifier.contains(Modifier::BOLD));
                let is_right = if queens.contains(&at) {
                    session.shows_queen_on(at) && !marks.contains('↑')
                } else if at == moved {
                    marks.contains('↑')
                } else if solver.solution().is_some() {
                    is_bright && "·".contains(&marks)
                } else if (is_removal && is_next(at))
                    || (tried.contains(&at) && at.column == moved.column)
                {
                    !is_bright && ["○", "tried"].contains(&&*marks)
                } else if is_dead_end && is_next(at) {
                    !is_bright && marks.contains('✗')
                } else if attacks(moved, at) && !is_removal {
                    !is_bright && marks == "×" && is_bold
                } else if is_attacked(at) {
                    !is_bright && marks == "×" && !is_bold
                } else {
                    is_bright && "·".contains(&marks)
                };
                assert!(is_right, "{at} after {event}:\n{}", session.text());
            }
            tried.extend(is_removal.then_some(moved));
        }
    }
}

#[test]
fn a_practice_board_is_shaded_by_the_same_rules() {
    let mut session = open("");
    session.press("\t\t↓→\n↓↓↓→\n");
    let queens = [square(2, 2), square(5, 3)];
    for at in size(8).squares().filter(|at| !queens.contains(at)) {
        let is_attacked = queens.iter().any(|&queen| attacks(queen, at));
        assert_eq!(
            (session.marks_on(at) == "×", brightness(session.cells_of(at)[0]) < 170),
            (is_attacked, is_attacked)
        );
    }
}

fn in_motion(flags: &str) -> Session {
    let mut session = open(flags);
    session.app.settings.no_motion = false;
    session
}

fn after(session: &mut Session, milliseconds: u64) -> &mut Session {
    session.app.tick(Duration::from_millis(milliseconds));
    session.draw()
}

#[test]
fn a_queen_slides_down_her_column_and_then_her_attacks_spread() {
    let mut session = in_motion("--step 2");
    session.press("→").sees("places a queen on (5,3)").sees("step 3 of");
    let mut rows: Vec<u8> = Vec::new();
    for _ in 0..12 {
        after(&mut session, 10);
        rows.extend((1..=8).filter(|&row| session.shows_queen_on(square(row, 3))));
        assert_eq!(session.marks_on(square(5, 6)), "");
    }
    assert!(rows.is_sorted() && rows[0] < 3 && rows.last() == Some(&5), "{rows:?}");
    after(&mut session, 40);
    assert_eq!([6, 8].map(|column| session.marks_on(square(5, column))), ["×", ""]);
    assert_eq!(after(&mut session, 100).buffer, open("--step 3").buffer);
    assert_eq!(session.app.until_next_tick(), None);
}

#[test]
fn a_removed_queen_lifts_off() {
    let mut session = in_motion("--step 5");
    assert!(after(session.press("→").sees("BACKTRACK"), 200).shows_queen_on(square(3, 5)));
    assert!(!after(&mut session, 50).shows_queen_on(square(3, 5)));
}

#[test]
fn no_key_waits_for_motion_and_fast_play_has_none() {
    assert_eq!(in_motion("").press("→→→").buffer, open("--step 3").buffer);
    for (flags, moves) in [("--speed 2", true), ("--speed 10", false), ("--no-motion", false)] {
        let mut session = open("");
        session.app = app_with(flags);
        assert_eq!(!session.press(" ").shows_queen_on(square(1, 1)), moves, "{flags}");
    }
}

#[test]
fn with_no_colour_the_newest_queen_has_a_sign() {
    let session = open("--theme mono --step 2");
    assert!(session.marks_on(square(3, 2)).contains('+'));
    assert!(!session.marks_on(square(1, 1)).contains('+'));
}

#[test]
fn the_light_theme_has_no_dark_square() {
    for flags in
        ["--step 5", "--step 6 --stop-at tests --advance 1 --inspect 1,2", "--bug no-undo --step 6"]
    {
        let session = open(&format!("--theme light {flags}"));
        for at in size(8).squares() {
            assert!(session.cells_of(at).into_iter().all(|cell| brightness(cell) > 140), "{at}");
        }
    }
}

#[test]
fn a_small_board_stands_out_from_the_page_in_every_theme() {
    for theme in ["dark", "light", "mono"] {
        let session = open(&format!("--view solutions --theme {theme}"));
        let is_in = |at: &Position| {
            session.ui.target_at(*at) == Some(Action::Gallery(GalleryAction::Select(2)))
        };
        let page = &session.buffer[(0, 1)];
        // Its first eight cells are its label.
        for at in session.buffer.area.positions().filter(is_in).skip(8) {
            let cell = &session.buffer[at];
            if theme == "mono" {
                assert!("░▀▄".contains(cell.symbol()));
            } else {
                assert!(cell.fg != page.bg && cell.bg != page.bg, "{theme}");
            }
        }
    }
}
