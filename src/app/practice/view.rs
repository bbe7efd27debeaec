//! How a practice board stands, as a scene and in words.

use super::Practice;
use crate::app::board::{Mark, QueenState, Scene};
use crate::app::{App, Emphasis, Job, Phrase, Sentence, Tone};
use crate::index::{Hint, Index};
use crate::messages::{Message, NamedLine};
use crate::program::Program;
use crate::puzzle::{Clash, Row, Solution, Square};

/// More lines than this only hide each other.
const MOST_CLASHES_DRAWN: usize = 16;
const GOOD: Emphasis = Emphasis::Foreground(Tone::Solved);
const BAD: Emphasis = Emphasis::Foreground(Tone::Failure);

impl App {
    pub fn practice_view(&self) -> PracticeView {
        let practice = &self.practice;
        let program = self.program();
        let shows_attacks = !self.settings.hides_attacks;
        PracticeView {
            scene: practice.scene(shows_attacks).shown(program),
            sentence: practice.sentence(
                self.index.get(),
                program,
                self.can_open_practice(),
                self.settings.is_touch,
            ),
            tally: practice.tally(),
            pairs: practice.pairs(program),
            attacks: practice.attacks(),
            reachable: practice.reachable(),
            chart_title: msg!(
                practice_safe_squares,
                choice = program.choice(),
                level = program.level()
            ),
            chart: shows_attacks.then(|| practice.safe_squares(program)),
        }
    }
}

impl Practice {
    /// Those of the newest queens first.
    fn clashes(&self) -> Vec<Clash> {
        let mut clashes: Vec<Clash> = self.board().clashes().collect();
        clashes.sort_by_cached_key(|clash| {
            self.queens.iter().rev().position(|queen| clash.queens.contains(queen))
        });
        clashes
    }

    fn scene(&self, shows_attacks: bool) -> Scene {
        let board = self.board();
        let clashes = self.clashes();
        let mut scene = Scene::new(&board, shows_attacks && Solution::on(&board).is_none());
        for Clash { queens: [one, other], .. } in clashes.iter().take(MOST_CLASHES_DRAWN) {
            scene.show_attack(*one, *other);
        }
        for queen in clashes.iter().flat_map(|clash| clash.queens) {
            scene.mark(queen, Mark::Queen(QueenState::AtFault));
        }
        match self.advice() {
            Some(Hint::Place(square)) => scene.mark(square, Mark::Hint),
            Some(Hint::Lift(queen) | Hint::LiftSeveral(queen)) => {
                scene.mark(queen, Mark::Queen(QueenState::ToRemove))
            }
            Some(Hint::Solved | Hint::Impossible) | None => {}
        }
        scene.cursor = Some(self.cursor);
        scene
    }

    /// An empty column or row whose every square is attacked.
    fn blocked_line(&self, program: Program) -> Option<NamedLine> {
        let board = self.board();
        let size = self.size;
        let is_blocked = |square: Square| !board.has_queen(square) && board.is_attacked(square);
        for column in size.columns() {
            if size.squares_in(column).all(is_blocked) {
                return Some(program.level_at(column.offset()));
            }
        }
        let is_row_blocked =
            |&row: &Row| size.columns().all(|column| is_blocked(Square::new(row, column)));
        size.rows().find(is_row_blocked).map(|row| program.choice_at(row))
    }

    /// `can_open` is whether the search ever has these queens on its board.
    fn sentence(
        &self,
        index: Option<&Index>,
        program: Program,
        can_open: bool,
        is_touch: bool,
    ) -> Sentence {
        let offer = can_open.then_some(msg!(practice_how_to_open));
        let hint = |text: Message| Tone::Now.says(msg!(tag_hint), text);
        let queens = self.size.len().saturating_sub(self.queens.len()) as u64;
        if let Some(solution) = Solution::on(&self.board()) {
            let pairs = program.pairs(solution.queens());
            let sentence = match index {
                Some(index) => {
                    let solution = index.number_of(&solution);
                    let total = index.solutions();
                    Tone::Solved
                        .says(msg!(tag_solved), msg!(caption_solution_of, solution, total, pairs))
                }
                None => Tone::Solved.says(msg!(tag_solved), Message::verbatim(pairs)),
            };
            return Sentence { detail: offer, ..sentence };
        }
        match (self.advice(), self.clashes().first()) {
            (Some(Hint::Place(square)), _) => {
                hint(msg!(practice_hint_place, pair = program.pair(square)))
            }
            (Some(Hint::Lift(queen)), _) => {
                hint(msg!(practice_hint_remove, pair = program.pair(queen)))
            }
            (Some(Hint::LiftSeveral(queen)), _) => {
                hint(msg!(practice_hint_remove_several, pair = program.pair(queen)))
            }
            (Some(Hint::Impossible), _) => {
                Tone::Now.says(msg!(tag_hint), msg!(caption_no_solution, size = self.size))
            }
            (_, Some(clash)) => Tone::Failure.says(msg!(tag_attack), program.clash(clash.queens)),
            _ if self.queens.is_empty() => Tone::Neutral
                .says(msg!(tag_your_turn), msg!(practice_goal, queens))
                .and(if is_touch { msg!(page_how_to_tap) } else { msg!(practice_how_to_place) }),
            _ => match self.blocked_line(program) {
                Some(at) => Tone::Failure
                    .says(msg!(tag_dead_end), msg!(practice_no_safe_square, at))
                    .and(msg!(practice_how_to_escape)),
                None => {
                    let text = msg!(practice_more_to_place, queens);
                    Sentence { detail: offer, ..Tone::Neutral.says(msg!(tag_your_turn), text) }
                }
            },
        }
    }

    fn tally(&self) -> Message {
        let placed = self.queens.len();
        let n = self.size.len();
        if placed <= n {
            msg!(practice_placed, placed, n)
        } else {
            msg!(practice_too_many, extra = placed - n)
        }
    }

    fn pairs(&self, program: Program) -> Vec<Phrase> {
        let board = self.board();
        let pair = |queen| {
            if board.is_attacked(queen) { BAD } else { Emphasis::Plain }
                .verbatim(format!("{} ", program.pair(queen)))
        };
        if self.queens.is_empty() {
            vec![Emphasis::Faint.on(msg!(practice_no_queens))]
        } else {
            board.queens().map(pair).collect()
        }
    }

    fn attacks(&self) -> Phrase {
        match self.board().clashes().count() as u64 {
            0 => GOOD.on(msg!(practice_no_attacks)),
            count => BAD.on(msg!(practice_attacks, count)),
        }
    }

    fn reachable(&self) -> Phrase {
        let count = if self.wants_count { self.count.as_ref() } else { None };
        match count.map(Job::get) {
            None => Emphasis::Faint.on(msg!(practice_how_to_count)),
            Some(None) => Emphasis::Faint.on(msg!(board_counting)),
            Some(Some(0)) => BAD.on(msg!(practice_none_reachable)),
            Some(Some(&count)) => GOOD.on(msg!(practice_reachable, count = Message::exact(count))),
        }
    }

    fn safe_squares(&self, program: Program) -> Vec<SafeSquares> {
        let board = self.board();
        let mut levels = Vec::new();
        for column in self.size.columns() {
            levels.push(SafeSquares {
                level: program.number(column.offset()),
                count: board.safe_in(column.offset()).count(),
                has_queen: self.queens.iter().any(|queen| queen.column == column),
            });
        }
        levels
    }
}

pub struct PracticeView {
    pub scene: Scene,
    pub sentence: Sentence,
    /// How many queens have been placed.
    pub tally: Message,
    /// The queens' coordinates, with a space after each.
    pub pairs: Vec<Phrase>,
    pub attacks: Phrase,
    /// How many solutions have all these queens, or how to ask for that.
    pub reachable: Phrase,
    pub chart_title: Message,
    /// One for each level. `None` while attacks are hidden, since it would give them away.
    pub chart: Option<Vec<SafeSquares>>,
}

/// A level with no queen and no safe square shows a dead end before it is reached.
pub struct SafeSquares {
    pub level: usize,
    pub count: usize,
    pub has_queen: bool,
}
