//! The verdict on a program that has run to its end: one table, of two findings.

use serde::Serialize;

use crate::marking::Verdict::{self, CannotTell, Fail, Pass};

/// What the program printed, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    /// Every solution, or one from each family, or the right total. Nothing in it is wrong.
    Complete,
    One,
    /// So few solutions that it may mean to stop there, and no total.
    Few,
    /// Many solutions but not all, or a wrong number that may not be meant as the total.
    Short,
    /// Wrong boards among several solutions, and no total.
    Mixed,
    /// A wrong total, or wrong boards and no solution, or less than `--all` or `--total` requires.
    Wrong,
    /// What a right program could print too, such as a board at every try.
    Unclear,
    Nothing,
}

/// What the recording shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Search {
    Correct,
    /// The recording was cut before the program ended.
    CorrectSoFar,
    Wrong,
    /// No board was found, or it is not filled one line at a time, or there is no recording.
    Unseen,
    /// It runs too few lines to have found its answer.
    TooShort,
}

/// The answer decides. The search only settles an answer that is neither right nor wrong.
pub fn verdict(answer: Answer, search: Search) -> Verdict {
    #[rustfmt::skip]
    let row = match answer {
        //                   Correct     So far      Wrong       Unseen      Too short
        Answer::Complete => [Pass,       Pass,       Pass,       Pass,       CannotTell],
        Answer::One =>      [Pass,       Pass,       CannotTell, Pass,       CannotTell],
        Answer::Few =>      [Pass,       CannotTell, Fail,       CannotTell, CannotTell],
        Answer::Short =>    [CannotTell, CannotTell, Fail,       CannotTell, CannotTell],
        Answer::Mixed =>    [CannotTell, CannotTell, Fail,       CannotTell, CannotTell],
        Answer::Nothing =>  [CannotTell, CannotTell, Fail,       CannotTell, CannotTell],
        Answer::Unclear =>  [CannotTell, CannotTell, CannotTell, CannotTell, CannotTell],
        Answer::Wrong =>    [Fail,       Fail,       Fail,       Fail,       Fail],
    };
    row[search as usize]
}
