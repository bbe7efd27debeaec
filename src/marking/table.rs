//! The whole rule for a verdict, in `check` and in `run`.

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
    /// Many solutions, but not all.
    Short,
    /// A wrong number that may not be meant as the total.
    #[serde(rename = "short")]
    DoubtfulTotal,
    /// Boards that are no solutions, but that a right program could show as it works.
    Mixed,
    /// A wrong total, a wrong board, or less than `--all`, `--total` or `--in-order` requires.
    Wrong,
    /// What could be an answer, but was not read.
    Unclear,
    /// Only what is typed in its source.
    #[serde(rename = "nothing")]
    Typed,
    Nothing,
}

/// What the recording shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SearchStatus {
    Correct,
    /// The recording was cut before the program ended.
    CorrectSoFar,
    /// It has a wrong step, or places no queen, or passes over a full board, or never ends.
    Wrong,
    /// No board was found, or it is not filled one line at a time, or there is no recording.
    Unseen,
    /// Its answer is typed in its source, and no search was seen to find it.
    #[serde(rename = "too-short")]
    Missing,
}

/// How the program ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Finished,
    ErrorExit,
    Crashed,
    /// It has printed without end, or has come back to the same state again and again.
    Endless,
    /// It may only be slow, or it lacked something that is not its fault.
    Unfinished,
}

/// Something that `queens` has chosen, and that may not suit the program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Assumption {
    Size,
    Input,
}

pub fn verdict_on_run(
    answer: Answer,
    search: SearchStatus,
    end: End,
    assumption: Option<Assumption>,
) -> Verdict {
    match (assumption, end, verdict(answer, Some(search))) {
        (Some(Assumption::Size), ..) => CannotTell,
        (_, End::Finished, Pass) => Pass,
        (Some(Assumption::Input), ..) => CannotTell,
        (None, End::Crashed, _) => Fail,
        (None, End::Finished | End::ErrorExit, Fail) => Fail,
        // Its output stops in the middle, so the answer alone is no evidence.
        (None, End::Endless, Fail) if search == SearchStatus::Wrong => Fail,
        _ => CannotTell,
    }
}

/// The answer decides. The search only settles an answer that is neither right nor wrong.
/// `check` has no program, and so no search.
pub fn verdict(answer: Answer, search: Option<SearchStatus>) -> Verdict {
    #[rustfmt::skip]
    let [no_program, by_search @ ..] = match answer {
        //                        `check`     Correct     So far      Wrong       Unseen      Missing
        Answer::Complete =>      [Pass,       Pass,       Pass,       Pass,       Pass,       CannotTell],
        Answer::One =>           [Pass,       Pass,       Pass,       CannotTell, Pass,       CannotTell],
        Answer::Few =>           [Pass,       Pass,       CannotTell, Fail,       CannotTell, CannotTell],
        Answer::Short =>         [Pass,       CannotTell, CannotTell, Fail,       CannotTell, CannotTell],
        Answer::DoubtfulTotal => [CannotTell, CannotTell, CannotTell, Fail,       CannotTell, CannotTell],
        Answer::Mixed =>         [CannotTell, CannotTell, CannotTell, Fail,       CannotTell, CannotTell],
        Answer::Typed =>         [CannotTell, CannotTell, CannotTell, Fail,       CannotTell, CannotTell],
        Answer::Nothing =>       [CannotTell, CannotTell, CannotTell, Fail,       CannotTell, CannotTell],
        Answer::Unclear =>       [CannotTell, CannotTell, CannotTell, CannotTell, CannotTell, CannotTell],
        Answer::Wrong =>         [Fail,       Fail,       Fail,       Fail,       Fail,       Fail],
    };
    search.map_or(no_program, |search| by_search[search as usize])
}
