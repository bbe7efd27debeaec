//! Programs that are built from parts whose truth is known, each with several wordings.
//!
//! `QUEENS_PROGRAMS=400` builds that many, in place of the usual sample.

mod source;
mod wording;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::lab::Lab;
use wording::Wording;

const SAMPLE: usize = 20;
const FILES: [&str; 4] = ["lab.py", "lab.c", "lab.cpp", "Lab.java"];
/// The published numbers. Those of the small boards are in many programs for other reasons.
const TOTALS: [(u8, u32); 3] = [(5, 10), (6, 4), (8, 92)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Search {
    Whole,
    StopsAfterThree,
    FromGivenQueen,
    ShortLoop,
    OneDiagonal,
    NoUndo,
    EarlyBase,
}

/// Where the printed total comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Total {
    None,
    Counter,
    /// A function of its own prints the counter.
    Passed,
    Returned,
    List,
    Typed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Boards {
    None,
    Lists,
    Grids,
    /// Each queen is printed on the row of the first.
    Misprinted,
}

#[derive(Clone, Copy, Debug)]
pub struct Program {
    file: &'static str,
    n: u8,
    solutions: u32,
    search: Search,
    total: Total,
    is_total_one_more: bool,
    boards: Boards,
}

impl Program {
    /// The exit codes that are right.
    fn truth(&self) -> &'static [i32] {
        let has_total = !matches!(self.total, Total::None | Total::Typed);
        match (self.search, self.boards) {
            (Search::StopsAfterThree | Search::FromGivenQueen, Boards::Misprinted) => &[1, 2],
            (Search::StopsAfterThree | Search::FromGivenQueen, _) => &[0, 2],
            (Search::Whole, Boards::Misprinted) => &[1],
            (Search::Whole, _) if has_total && self.is_total_one_more => &[1],
            (Search::Whole, Boards::None) if !has_total => &[2],
            (Search::Whole, _) => &[0],
            _ => &[1],
        }
    }
}

fn program(file: &'static str) -> impl Strategy<Value = Program> {
    use Search::*;
    let others = vec![StopsAfterThree, FromGivenQueen, ShortLoop, OneDiagonal, NoUndo, EarlyBase];
    let search = prop_oneof![Just(Whole), select(others)];
    let totals =
        [Total::None, Total::Counter, Total::Passed, Total::Returned, Total::List, Total::Typed];
    let boards = [Boards::None, Boards::None, Boards::Lists, Boards::Grids, Boards::Misprinted];
    (select(&TOTALS[..]), search, select(totals.to_vec()), any::<bool>(), select(boards.to_vec()))
        .prop_map(move |((n, solutions), search, total, is_one_more, boards)| {
            let is_total_one_more = is_one_more && search == Whole;
            Program { file, n, solutions, search, total, is_total_one_more, boards }
        })
}

#[test]
fn the_verdict_is_true_and_no_wording_changes_it() {
    let count = std::env::var("QUEENS_PROGRAMS").map_or(SAMPLE, |count| count.parse().unwrap());
    let mut runner = TestRunner::deterministic();
    let mut faults = Vec::new();
    for file in FILES.into_iter().cycle().take(count) {
        let program = program(file).new_tree(&mut runner).unwrap().current();
        let wordings =
            [Wording::any(), Wording::any()].map(|it| it.new_tree(&mut runner).unwrap().current());
        let mut codes = Vec::new();
        for wording in [Wording::NONE].into_iter().chain(wordings) {
            let Some(lab) = Lab::new(file, program.source(&wording)) else { break };
            let report = lab.report(&format!("-n {}", program.n));
            codes.push(report.code);
            if !program.truth().contains(&report.code) || report.code != codes[0] {
                let reason = &report.json["reason"];
                faults.push(format!("{program:?}\n{wording:?}\n{codes:?} {reason}"));
                break;
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n\n"));
}
