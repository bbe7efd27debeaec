//! The Practice view.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::bars::key_hint;
use super::board::{self, Scene, Tile};
use super::canvas::{Canvas, split_bottom, split_left, split_top};
use super::theme::Theme;
use crate::app::{App, Job, Practice, Scope, bindings};
use crate::index::{Hint, Index};
use crate::numbers::counted;
use crate::puzzle::{Clash, Solution};

const SIDE_WIDTH: u16 = 26;
/// More lines than this only hide each other.
const MOST_CLASHES_DRAWN: usize = 16;

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) -> Rect {
    let (theme, practice, size) = (canvas.theme, &app.practice, app.size());
    let (top, banner) = split_bottom(area, super::banner_rows(area));
    let scale = board::scale(size, top.width.saturating_sub(SIDE_WIDTH + 1), top.height);
    let (left, side) = split_left(top, board::extent(size, scale).0 + 1);
    let board = practice.board();
    let solution = Solution::on(&board);
    let clashes: Vec<Clash> = board.clashes().collect();
    let hint = practice.hint.as_ref().and_then(Job::get).copied();

    let mut scene = match solution {
        Some(_) => Scene::solved(board, theme.solution),
        None => Scene::new(board, !app.settings.hides_attacks),
    };
    for Clash { queens: [one, other], .. } in clashes.iter().take(MOST_CLASHES_DRAWN) {
        scene.link(*one, *other);
    }
    clashes
        .iter()
        .flat_map(|clash| clash.queens)
        .for_each(|queen| scene.set(queen, Tile::Marked(theme.failure)));
    match hint {
        Some(Hint::Place(square)) => scene.set(square, Tile::Flag('+', theme.place)),
        Some(Hint::Lift(queen) | Hint::LiftSeveral(queen)) => {
            scene.set(queen, Tile::Marked(theme.remove))
        }
        _ => {}
    }
    scene.cursor = Some(practice.cursor);
    board::draw(canvas, left, &scene);

    let (sentence, style) = match (solution, hint) {
        (Some(solution), _) => (solved(&solution, app.index.get()), theme.solution),
        (_, Some(hint)) => (advice(hint, practice), theme.place),
        _ => standing(practice, &clashes, theme),
    };
    canvas.banner(banner, &sentence, style);
    side_panel(canvas, split_left(side, 1).1, practice, &clashes);
    banner
}

fn solved(solution: &Solution, index: Option<&Index>) -> String {
    let Some(index) = index else { return "Solved!".to_owned() };
    format!(
        "Solved! This is solution {} of {}. o opens it in the search.",
        index.number_of(solution),
        index.solutions()
    )
}

fn advice(hint: Hint, practice: &Practice) -> String {
    match hint {
        Hint::Place(square) => format!("Hint: a queen on {square} leads to a solution."),
        Hint::Lift(queen) => {
            format!("Hint: no solution fits until you lift a queen. Lift the one on {queen}.")
        }
        Hint::LiftSeveral(queen) => {
            format!("Hint: more than one queen must go. Start with the one on {queen}.")
        }
        Hint::Solved => "Solved!".to_owned(),
        Hint::Impossible => practice.board().size().no_solution(),
    }
}

/// Names a clash if there is one, and of several the one with the newest queen.
fn standing(practice: &Practice, clashes: &[Clash], theme: &Theme) -> (String, Style) {
    let newest = practice
        .queens
        .iter()
        .rev()
        .find_map(|queen| clashes.iter().find(|clash| clash.queens.contains(queen)));
    let n = practice.board().size().len();
    match (newest, practice.queens.len()) {
        (Some(clash), _) => (format!("Clash: {clash}."), theme.failure),
        (None, 0) => (
            format!(
                "Place {} so that none is attacked. Click a square, or press Enter.",
                counted(n as u64, "queen")
            ),
            theme.bar,
        ),
        (None, placed) => {
            (format!("No queen is attacked. {} more to place.", n - placed), theme.bar)
        }
    }
}

fn side_panel(canvas: &mut Canvas, area: Rect, practice: &Practice, clashes: &[Clash]) {
    let theme = canvas.theme;
    let (facts, rest) = split_top(canvas.heading(area, "Practice"), 4);
    let tally =
        format!("{} of {} queens placed", practice.queens.len(), practice.board().size().n());
    let facts = canvas.paragraph(facts, &tally, theme.text);
    let facts = canvas.paragraph(
        facts,
        &format!("Clashes: {}", clashes.len()),
        if clashes.is_empty() { theme.text } else { theme.bad },
    );
    if let Some(job) = practice.count.as_ref().filter(|_| practice.wants_count) {
        let (text, style) = match job.get() {
            None => ("Counting…".to_owned(), theme.faint),
            Some(0) => ("No solution fits.".to_owned(), theme.bad),
            Some(1) => ("1 solution still fits.".to_owned(), theme.good),
            Some(count) => (format!("{count} solutions still fit."), theme.good),
        };
        canvas.paragraph(facts, &text, style);
    }
    let keys = canvas.heading(rest, "Keys");
    for (row, binding) in (0..).zip(bindings(&[Scope::Practice])) {
        key_hint(&mut canvas.pen(keys, row), binding, 5, binding.word, [theme.accent, theme.text]);
    }
}
