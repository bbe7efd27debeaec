//! Choosing among the candidates for the board.
//!
//! Three finders each offer a candidate. The first of these questions that tells two apart decides:
//!
//! 1. Is it beyond doubt? That is a grid with a few right placements, or a right search that
//!    reaches every solution.
//! 2. Has it held every solution that the program printed?
//! 3. Which has the higher [`Trust`]?
//! 4. Which has gone on from more safe boards?

use super::candidate::Candidate;
use super::finder::{LEAST_SCORE, by_right_placements, by_safe_boards};
use super::from_shape::by_loop_variables;
use crate::marking::evidence::Evidence;
use crate::marking::output::ParsedOutput;
use crate::marking::solution_count::solutions_of;
use crate::puzzle::Size;

/// How well a candidate is likely to show the search, from the least to the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Trust {
    /// A list that keeps old entries often seems to go wrong, only because it is misread.
    WrongVariable,
    /// Loop variables show which squares were really tried.
    Loops,
    /// With no undo, a list fills up once and never changes again, so it only looks right.
    VariableThatOnlyFills,
    /// The loops of that same program show how it goes wrong after its first solution.
    LoopsWrongAfterSolution,
    BacktrackingVariable,
}

/// `None` if no board was found.
pub fn best_candidate(evidence: &Evidence, size: Size, output: &ParsedOutput) -> Option<Candidate> {
    let printed = output.solutions();
    let best = candidates(evidence, size, output).into_iter().max_by_key(|candidate| {
        (
            is_beyond_doubt(candidate, size),
            candidate.has_held_all(&printed),
            trust(candidate),
            candidate.partial_boards(),
        )
    });
    best.filter(|best| !best.steps.is_empty())
}

/// A finder is slow, so it is asked only if its candidate could win.
fn candidates(evidence: &Evidence, size: Size, output: &ParsedOutput) -> Vec<Candidate> {
    let Evidence { log, options, .. } = evidence;
    let wanted = options.board.as_deref();
    let mut candidates = Vec::from_iter(by_right_placements(log, size, wanted));
    if candidates.iter().all(Candidate::goes_wrong) {
        let to_beat = candidates.first().map_or(LEAST_SCORE as usize, Candidate::partial_boards);
        let candidate = by_safe_boards(log, size, wanted);
        candidates.extend(candidate.filter(|it| it.partial_boards() > to_beat));
    }
    if wanted.is_none() && !candidates.iter().any(|it| is_beyond_doubt(it, size)) {
        let may_be_wrong = may_have_wrong_loops(output, &candidates);
        let candidate = by_loop_variables(log, size);
        candidates.extend(candidate.filter(|it| may_be_wrong || !it.goes_wrong()));
    }
    candidates
}

/// The loops of brute force look like a wrong search. So if a program prints only right boards,
/// wrong loops are believed only where a variable shows that it is the usual search.
fn may_have_wrong_loops(output: &ParsedOutput, variables: &[Candidate]) -> bool {
    match output.distinct() {
        _ if !output.mistakes.is_empty() => true,
        0 => true,
        // Any method may stop at one solution, so this needs more evidence than several do.
        1 => variables.iter().any(|variable| !variable.goes_wrong()),
        _ => !variables.is_empty(),
    }
}

fn is_beyond_doubt(candidate: &Candidate, size: Size) -> bool {
    let is_plain_grid = !candidate.layout.is_list() && candidate.score >= LEAST_SCORE;
    let has_all = candidate.reached.len() as u64 >= solutions_of(size);
    is_plain_grid || (has_all && !candidate.goes_wrong())
}

fn trust(candidate: &Candidate) -> Trust {
    match (candidate.is_from_loops, candidate.goes_wrong()) {
        (false, false) if candidate.has_backtracked() => Trust::BacktrackingVariable,
        (false, false) => Trust::VariableThatOnlyFills,
        (false, true) => Trust::WrongVariable,
        (true, true) if !candidate.reached.is_empty() => Trust::LoopsWrongAfterSolution,
        (true, _) => Trust::Loops,
    }
}
