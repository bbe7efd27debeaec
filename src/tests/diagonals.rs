//! The numbers of the diagonals, held against the handout's formulas.

use ratatui::style::Color;

use super::*;
use crate::puzzle::Square;
use crate::testing::{size, square};

/// The handout's `i` and `j`.
fn variables(square: Square) -> (i32, i32) {
    (square.column.number().into(), square.row.number().into())
}

fn number_on(session: &Session, square: Square) -> Option<i32> {
    let mut marks = session.marks_on(square);
    marks.retain(|glyph| glyph.is_ascii_digit() || glyph == '-');
    marks.parse().ok()
}

/// The squares whose number has this colour behind it.
fn squares_in(session: &Session, colour: Color) -> Vec<Square> {
    let has_colour = |&square: &Square| session.cells_of(square).iter().any(|it| it.bg == colour);
    session.app.size().squares().filter(has_colour).collect()
}

fn squares_where(is_there: fn(i32, i32) -> bool) -> Vec<Square> {
    size(8).squares().filter(|&square| is_there(variables(square).0, variables(square).1)).collect()
}

fn colour_of(session: &Session, text: &str) -> Color {
    session.buffer[session.find(text)].bg
}

#[test]
fn every_square_has_its_number_while_the_search_goes_on() {
    type Formula = fn(i32, i32) -> i32;
    let programs: [(&str, [(&str, Formula); 2]); 4] = [
        ("", [("i+j-2", |i, j| i + j - 2), ("i-j+7", |i, j| i - j + 7)]),
        (
            "--by rows --from 0 --theme mono",
            [("row+col", |i, j| i + j - 2), ("row-col+N-1", |i, j| j - i + 7)],
        ),
        ("--safety scan --ascii", [("row+column", |i, j| i + j), ("row-column", |i, j| j - i)]),
        (
            "--bug abs-diagonal --theme light",
            [("i+j-2", |i, j| i + j - 2), ("abs(i-j)", |i, j| (i - j).abs())],
        ),
    ];
    for (flags, formulas) in programs {
        let mut session = open(flags);
        for (written, formula) in formulas {
            session.press("⇱/").sees(&format!("DIAGONALS  Each number is {written}"));
            for key in "→→→→→→t→→→→→→→f→→→→f↓".chars() {
                session.press(&key.to_string()).sees(&format!(" {written} "));
                for shown in size(8).squares() {
                    let (i, j) = variables(shown);
                    assert_eq!(
                        number_on(&session, shown),
                        Some(formula(i, j)),
                        "{shown}\n{}",
                        session.text()
                    );
                }
            }
        }
        assert_eq!(number_on(session.press("/").lacks("Each number"), square(8, 8)), None);
    }
}

#[test]
fn the_caption_works_the_formula_out_for_the_square_in_question() {
    open("--diagonals rising").sees("Each number is i+j-2, an index of b.").sees(" Arrays ─");
    open("--step 2 --diagonals falling").sees("an index of c. At (3,2): 2-3+7 = 6.");
    open("--diagonals rising --inspect 8,7").sees("At (8,7): 7+8-2 = 13.");
    open("--diagonals falling --bug abs-diagonal").press("x").sees("share one flag");
}

#[test]
fn an_element_in_use_and_its_diagonal_are_marked_alike() {
    let mut session = open("--step 3 --diagonals rising");
    assert_eq!(squares_in(&session, colour_of(&session, "b[6]")), squares_where(|i, j| i + j == 8));
    session.press("←/t→→→→").sees("c[6] is false");
    assert_eq!(squares_in(&session, colour_of(&session, "c[6]")), squares_where(|i, j| j == i + 1));

    let session = open("--bug abs-diagonal --step 3 --diagonals falling");
    let both = squares_where(|i, j| i - j == 2 || j - i == 2);
    assert_eq!(squares_in(&session, colour_of(&session, "c[2]")), both);

    let session = open("--step 3 --diagonals rising --theme mono");
    let bracketed = size(8).squares().filter(|&at| session.marks_on(at).contains("[6]"));
    assert_eq!(Vec::from_iter(bracketed), squares_where(|i, j| i + j == 8 && i != 3));
}

#[test]
fn with_no_flags_the_diagonal_of_an_attack_is_marked() {
    let mut session = open("--safety grid --by rows --step 1 --diagonals falling");
    session.press("t→").lacks("[0]").press("→").sees("(2,2) shares a \\ diagonal");
    assert_eq!(squares_in(&session, colour_of(&session, "PRUNE")), squares_where(|i, j| i == j));
}

#[test]
fn a_click_on_an_element_shows_its_diagonal_until_the_next_key() {
    for (width, height) in [(80, 24), (140, 40)] {
        let mut session = Session::new("--step 3 --panes arrays", width, height);
        let row = session.find("c \\ ").y;
        let x = session.find("9 10 11").x + 3;
        session.click(x, row).sees("c[10] stands for every square where i-j+7 = 10.");
        session.sees("No queen is on such a square.");
        let blue = session.buffer[(x, row)].bg;
        let marked = |session: &Session| {
            Vec::from_iter(size(8).squares().filter(|&at| session.marks_on(at).contains("[10]")))
        };
        assert_eq!(blue, colour_of(&session, "INSPECT"));
        if width == 80 {
            assert_eq!(marked(&session), squares_where(|i, j| i - j == 3));
        }
        session.press("→").sees("At (2,4): 4-2+7 = 9.").lacks("[10]");
    }
    let mut session = open("--step 3 --panes arrays --predict");
    let at = session.find("b / ");
    session.click(at.x + 4, at.y).sees("What happens next?").sees("/ i+j-2");
}

#[test]
fn long_numbers_on_small_squares_do_not_run_together() {
    open("-n 12 --diagonals rising").sees("11  13  15  17  19  21");
    open("-n 16 --diagonals falling --safety scan").sees(" 0  -2  -4  -6  -8 -10 -12 -14");
}
