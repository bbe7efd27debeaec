//! Telling a run that cannot be taken at its word: a program with a bug, or a student's.
//!
//! The usual sentences give reasons, and such a run may not have them. These say what it did, and
//! the board shows where its beliefs part from the truth.

use super::{Act, Facts, Fault, Finding, Ground, Happening, Mark, Piece, Scene, Sentence, Tone};
use crate::numbers::counted;
use crate::program::{Bug, spelling};
use crate::puzzle::Square;
use crate::text::capital;

/// `None` where the usual sentence is true of this run too.
pub fn sentence(facts: &Facts) -> Option<Sentence> {
    let (program, board, tally) = (facts.program, facts.board(), &facts.tally);
    let pair = |square: Square| program.pair(square);
    if let Some(Finding { fault, hint, .. }) = facts.finding_here() {
        return Some(Tone::Failure.says("WRONG", fault.describe(facts.size, program)).and(hint));
    }
    if facts.is_between_stops && facts.beat.act != Act::Print && facts.beat.act != Act::Done {
        let is_short = facts.beat.act == Act::LoopEnd && program.has(Bug::ShortLoop);
        return is_short.then(|| {
            Tone::Failure.says(
                "LOOP",
                program.reword("The loop is over, though it never reached the last row."),
            )
        });
    }
    let sentence = match facts.happening {
        Happening::Start => start(facts),
        Happening::Solved { number, .. } => {
            let text = format!(
                "board {number} of {}: {}",
                tally.all_solutions?,
                program.pairs(facts.queens.iter().copied())
            );
            match board.clashes().next() {
                Some(clash) => Tone::Failure
                    .says("INVALID", text)
                    .and(capital(program.clash(clash.queens)) + "."),
                None if facts.is_solved() => Tone::Solved.says("SOLVED", text),
                None => Tone::Failure
                    .says("INVALID", text)
                    .and(program.reword("Its last column has no queen.")),
            }
        }
        Happening::Placed { queen } | Happening::DeadEnd { queen } if board.is_attacked(queen) => {
            let attack = program.attack(queen, program.first_attacker(&facts.queens, queen)?, "is");
            Tone::Failure
                .says("PLACE", format!("The program places a queen on {}.", pair(queen)))
                .and(format!("But {attack}."))
        }
        Happening::Placed { queen } => {
            Tone::Now.says("PLACE", format!("The program places a queen on {}.", pair(queen)))
        }
        Happening::DeadEnd { queen } => {
            let next = program.level_at(queen.column.offset() + 1);
            Tone::Failure.says(
                "DEAD END",
                format!("After {}, the program finds nothing for {next}.", pair(queen)),
            )
        }
        Happening::Rejected { square, .. } if facts.culprit(square).is_none() => {
            let (flag, value) =
                (facts.objection(square)?, program.language.truth(program.flag_value(true)));
            let text = format!(
                "{} is rejected, because {} is {value}.",
                pair(square),
                program.flag_name(flag)
            );
            Tone::Failure
                .says("REJECT", text)
                .and(format!("But no queen stands on that {}.", program.shown_line(flag.line)))
        }
        Happening::Rejected { square, .. } => super::narration::rejection(square, facts),
        Happening::Removed { queen } | Happening::Finished { queen } => Tone::Failure
            .says("REMOVE", format!("The program takes back the queen on {}.", pair(queen))),
        Happening::Abandoned { queen } => Tone::Failure.says(
            "NO UNDO",
            format!("The program moves on from {}, but its lines stay taken.", pair(queen)),
        ),
        Happening::Blunder => return None,
    };
    let ending =
        format!("This is its last step. It has found {}.", counted(tally.valid, "solution"));
    Some(if facts.is_at_last_step { sentence.and(ending) } else { sentence })
}

fn start(facts: &Facts) -> Sentence {
    let program = facts.program;
    let reading =
        format!("It goes by {}, and counts from {}.", spelling(&program.by), program.number(0));
    match (program.bug, &facts.finding) {
        (Some(bug), _) => Tone::Failure
            .says("BUG", bug.summary() + ".")
            .and("Press → to step, x for the first wrong step, r to mend it."),
        (None, None) => {
            let found = counted(facts.tally.all_valid, "solution");
            Tone::Solved
                .says("RIGHT", format!("This search is right, and finds {found}."))
                .and(reading)
        }
        (None, Some(Finding { step, .. })) => Tone::Neutral
            .says("START", format!("This search goes wrong at step {step}. x goes there."))
            .and(reading),
    }
}

/// Adds to the true picture what the program believes, and what is wrong with this step.
pub fn annotate(scene: &mut Scene, facts: &Facts, shows_attacks: bool) {
    let (program, size, board) = (facts.program, facts.size, facts.board());
    let empty = size.squares().filter(|square| square.column.offset() >= facts.queens.len());
    for square in empty.filter(|_| shows_attacks && program.bug.is_some() && !facts.is_solved()) {
        let tile = scene.tile_mut(square);
        match (facts.objection(square).is_some(), board.is_attacked(square)) {
            (true, false) if tile.ground != Ground::Tried => tile.ground = Ground::Blocked,
            (false, true) => (tile.ground, tile.mark) = (Ground::Open, Some(Mark::Danger)),
            // Its loop stops short of this square, so it was never rejected.
            (false, false) if tile.ground == Ground::Failed => tile.ground = Ground::Open,
            _ => {}
        }
    }
    let holds_a_flag = |queen: &&Square| {
        program.flags_of(size, **queen).iter().any(|&flag| facts.memory.is_taken(flag))
    };
    for &queen in
        facts.abandoned.iter().filter(holds_a_flag).filter(|queen| !facts.queens.contains(queen))
    {
        scene.mark(queen, Mark::Queen(Piece::Forgotten));
    }
    for [one, other] in board.clashes().map(|clash| clash.queens) {
        scene.blame(one, other);
        scene.mark(other, Mark::Queen(Piece::AtFault));
    }

    match facts.finding_here().map(|finding| finding.fault) {
        Some(Fault::GaveUp { untried } | Fault::EndsEarly { untried: Some(untried) }) => {
            scene.mark(untried, Mark::Hint)
        }
        Some(Fault::NeverRemoved { queen, standing }) if facts.is_students => {
            scene.blame(standing, queen);
            scene.mark(queen, Mark::Queen(Piece::Newest));
        }
        Some(Fault::SkipsColumn { queen, .. } | Fault::TriedAgain { queen }) => {
            scene.mark(queen, Mark::Queen(Piece::AtFault))
        }
        Some(Fault::NotNewest { queen, newest }) if facts.is_students => {
            scene.mark(queen, Mark::Queen(Piece::Lifted));
            if let Some(newest) = newest {
                scene.mark(newest, Mark::Queen(Piece::AtFault));
            }
        }
        _ => {}
    }
}
