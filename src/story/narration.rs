//! One plain sentence on what has happened and why.
//!
//! The picture shows the board after the step, so whatever was true only before it is said in the
//! past tense.

use super::{Facts, Happening, Sentence, Tone, variables};
use crate::numbers::counted;
use crate::puzzle::{Line, Square};

pub fn of(facts: &Facts) -> Sentence {
    let (size, tally) = (facts.size, &facts.tally);
    let next = |queen: Square| queen.column.number() + 1;
    match facts.happening {
        Happening::Start if tally.all_solutions == Some(0) => {
            Tone::Neutral.says("START", size.no_solution()).and("Press → or Space to see why.")
        }
        Happening::Start => Tone::Neutral
            .says(
                "START",
                format!(
                    "Place {} so that none attacks another.",
                    counted(size.n().into(), "queen")
                ),
            )
            .and("Press → for one step, Space to play, ↓ for a solution."),
        Happening::Placed { queen } => {
            let which = if facts.tried().next().is_none() { "first" } else { "next" };
            let Square { row, column } = queen;
            let why = format!("Row {row} was the {which} safe row of column {column}");
            Tone::Now.says("PLACE", format!("{why}, so a queen goes on {queen}."))
        }
        Happening::DeadEnd { queen } => {
            let text = format!("The queen on {queen} leaves column {} no safe row.", next(queen));
            Tone::Failure.says("DEAD END", text)
        }
        Happening::Solved { number, .. } => {
            let total = tally.all_solutions.map(|all| format!(" of {all}")).unwrap_or_default();
            let pairs: Vec<String> = facts.queens.iter().map(Square::to_string).collect();
            Tone::Solved.says("SOLVED", format!("solution {number}{total}: {}", pairs.join(" ")))
        }
        Happening::Rejected { square, by, line, is_dead_end } => {
            let entry = variables::entry(facts, square, line);
            let why = format!("{}: {entry} is false.", attack(square, by, line));
            if is_dead_end {
                let text = format!("Every row of column {} has been rejected.", square.column);
                Tone::Failure.says("DEAD END", text).and(why)
            } else {
                Tone::Failure.says("REJECT", why)
            }
        }
        Happening::Removed { queen } if queen.column.number() == size.n() => Tone::Failure.says(
            "REMOVE",
            format!("The solution is printed, so {queen} comes off to look for more."),
        ),
        Happening::Removed { queen } => {
            let why = format!("Every row of column {} has been tried", next(queen));
            Tone::Failure.says("REMOVE", format!("{why}, so the queen leaves {queen}."))
        }
        Happening::Finished { .. } => {
            let found = match tally.solutions {
                0 => "no solution".to_owned(),
                found => counted(found, "solution"),
            };
            let text = format!("Every row of column 1 has been tried: {size} has {found}.");
            Tone::Neutral.says("FINISHED", text)
        }
    }
}

pub fn attack(square: Square, by: Square, line: Line) -> String {
    format!("{square} is on the {line} of the queen at {by}")
}

/// What stands on `square` or attacks it, and what the arrays know of that.
pub fn about(square: Square, facts: &Facts) -> Sentence {
    let board = facts.board();
    let attackers: Vec<(Square, Line)> = board.attackers(square).collect();
    let shared = attackers.iter().map(|(queen, line)| format!("its {line} with {queen}"));
    let in_column = attackers.iter().find(|&&(_, line)| line == Line::Column);
    let text = if board.has_queen(square) {
        format!("{square} holds a queen, which has taken its three lines.")
    } else if attackers.len() > 2 {
        // The board shows their lines, which would not fit here.
        let others = attackers.iter().filter(|&attacker| Some(attacker) != in_column);
        let others: String = others.map(|(queen, _)| format!(" {queen}")).collect();
        let last = in_column.map(|(queen, _)| format!(", and in its column by {queen}"));
        format!("{square} is attacked by{others}{}.", last.unwrap_or_default())
    } else if !attackers.is_empty() {
        format!("{square} shares {}.", shared.collect::<Vec<_>>().join(", "))
    } else if facts.tried().any(|tried| tried == square) {
        format!("{square} is safe, but its loop has tried it already.")
    } else {
        format!("{square} is safe: no queen attacks it.")
    };
    let mut aside = variables::readings(facts, square);
    if in_column.is_some() {
        aside += " No array is for columns.";
    }
    Tone::Pointer.says("INSPECT", text).and(aside)
}
