//! What a program's output amounts to. `check` and `run` both ask here.

use super::mistake::{BoardFault, Mistake};
use super::order::Order;
use super::read::GridFlaw;
use super::{Facts, ParsedOutput, PrintedAt, Total};
use crate::marking::table::Answer;
use crate::messages::Message;
use crate::puzzle::Line;

/// An answer, with the sentence that says what was printed.
pub struct Finding {
    pub answer: Answer,
    pub reason: Message,
}

impl Finding {
    pub fn of(parsed: &ParsedOutput, total: &Total, facts: &Facts) -> Self {
        let (answer, reason) = if let Some(wrong) = what_is_wrong(parsed, total, facts) {
            (Answer::Wrong, wrong)
        } else if let Some(unread) = what_is_unclear(parsed) {
            (Answer::Unclear, unread)
        } else {
            with_requirements(what_is_printed(parsed, total, facts), parsed, total)
        };
        match &parsed.damage {
            Some(damage)
                if matches!(answer, Answer::Unclear | Answer::Mixed | Answer::DoubtfulTotal) =>
            {
                let remedy = msg!(answer_not_decoded, cause = damage.cause.clone());
                Self { answer, reason: Message::sentences([reason, remedy]) }
            }
            _ => Self { answer, reason },
        }
    }
}

/// What no right program prints.
fn what_is_wrong(parsed: &ParsedOutput, total: &Total, facts: &Facts) -> Option<Message> {
    if let Some(mistake) = certain_mistake(parsed, total, facts) {
        let cause = mistake.explain(parsed.task.size, facts.origin);
        return Some(msg!(answer_wrong_board, line = mistake.line, cause));
    }
    let Total::Wrong(number) = total else { return None };
    let is_other_size = parsed.boards == 0 && !parsed.other_sizes.is_empty();
    let wrong = msg!(answer_wrong_total, text = number.text.clone(), total = parsed.task.solutions);
    (!is_other_size).then_some(wrong)
}

/// What could be an answer, and was not read as one.
fn what_is_unclear(parsed: &ParsedOutput) -> Option<Message> {
    if parsed.valid == 0 && parsed.may_have_lost_boards() {
        Some(msg!(answer_lost_boards))
    } else if let Some(line) = parsed.first_doubt() {
        Some(msg!(answer_unread_line, line))
    } else {
        let &n = parsed.other_sizes.keys().next_back().filter(|_| parsed.boards == 0)?;
        Some(msg!(answer_other_size, n))
    }
}

fn what_is_printed(parsed: &ParsedOutput, printed: &Total, facts: &Facts) -> (Answer, Message) {
    let count = parsed.distinct();
    let total = parsed.task.solutions;
    if let Some(mistake) = parsed.examples.first() {
        let cause = mistake.explain(parsed.task.size, facts.origin);
        return (Answer::Mixed, msg!(answer_other_board, line = mistake.line, cause));
    }
    match printed {
        _ if facts.are_solutions_typed => (Answer::Typed, msg!(answer_typed_solutions)),
        Total::Doubtful(number) => {
            (Answer::DoubtfulTotal, msg!(answer_doubtful_total, text = number.text.clone(), total))
        }
        _ if count > 0 && count == total => (Answer::Complete, msg!(answer_all, count)),
        _ if parsed.has_one_of_each_family() => (Answer::Complete, msg!(answer_families, count)),
        Total::Right(_) if parsed.has_few() => (Answer::Complete, msg!(answer_right_total, total)),
        _ if total == 0 => (Answer::Few, msg!(answer_none_exists)),
        _ if count == 0 && facts.is_total_typed && parsed.has_right_number() => {
            (Answer::Typed, msg!(answer_typed_total, total))
        }
        Total::Unproven(_) if count == 0 => (Answer::Unclear, msg!(answer_unproven_total, total)),
        _ if count == 0 => (Answer::Nothing, msg!(answer_nothing)),
        _ if count == 1 => (Answer::One, msg!(answer_one)),
        _ if parsed.has_few() => (Answer::Few, msg!(answer_some, count, total)),
        _ => (Answer::Short, msg!(answer_some, count, total)),
    }
}

/// `--all`, `--in-order` and `--total` can only make an answer worse.
fn with_requirements(
    (answer, printed): (Answer, Message),
    parsed: &ParsedOutput,
    total: &Total,
) -> (Answer, Message) {
    let task = parsed.task;
    // With no board, it may have answered in words, or in a layout that is not read.
    let are_boards_read = parsed.boards > 0 && !parsed.may_have_lost_boards();
    let (lack, is_certain) = if task.needs_all && parsed.missing() > 0 {
        let lack = msg!(check_missing, count = parsed.missing(), total = task.solutions);
        (lack, are_boards_read && !parsed.has_broken_grids())
    } else if task.needs_all && parsed.valid > parsed.distinct() {
        (msg!(check_each_once), true)
    } else if let Some(lack) = parsed.order.as_ref().and_then(Order::objection) {
        (lack, parsed.mistakes.is_empty())
    } else if task.needs_total && !total.is_right() {
        let is_printed = parsed.boards > 0 || *total != Total::Missing;
        (msg!(check_no_total), is_printed && !parsed.has_right_number())
    } else {
        return (answer, printed);
    };
    let answer = match answer {
        _ if is_certain => Answer::Wrong,
        Answer::Complete | Answer::One | Answer::Few | Answer::Short => Answer::Unclear,
        _ => answer,
    };
    (answer, Message::sentences([printed, msg!(answer_lacks, cause = lack)]))
}

/// The first wrong board that cannot be read in another way.
fn certain_mistake<'a>(
    parsed: &'a ParsedOutput,
    total: &Total,
    facts: &Facts,
) -> Option<&'a Mistake> {
    let mistake = parsed.examples.iter().find(|it| is_certain(parsed, &it.fault))?;
    let is_meant_as_answer = match facts.printed_at.get(&mistake.line) {
        Some(PrintedAt::Solution) => true,
        Some(PrintedAt::OtherBoard) => false,
        // It may only show what the search has left in its array.
        Some(PrintedAt::EndOfSearch) => parsed.valid == 0 && !total.is_right(),
        None => !is_on_the_way(parsed, mistake),
    };
    (is_meant_as_answer && !parsed.may_have_lost_boards()).then_some(mistake)
}

fn is_certain(parsed: &ParsedOutput, fault: &BoardFault) -> bool {
    match fault {
        // Other text may have run into a row, or the grid may have a frame.
        BoardFault::Broken(flaw) => matches!(flaw, GridFlaw::OneOff { .. }),
        // Its pairs may be (x,y).
        BoardFault::Disagreement { is_transposed, .. } => !is_transposed,
        // It may show its first solution again, or search twice.
        BoardFault::Repeat { .. } => {
            parsed.valid > 2 * parsed.distinct() || (parsed.missing() > 0 && !parsed.has_few())
        }
        BoardFault::QueenCount { .. } | BoardFault::OutOfRange { .. } | BoardFault::Clash(_) => {
            true
        }
    }
}

/// A right program may show its board as it fills, or the boards that it repairs into one solution.
fn is_on_the_way(parsed: &ParsedOutput, first: &Mistake) -> bool {
    let is_partial = match &first.fault {
        BoardFault::QueenCount { queens } => *queens < parsed.task.size.len(),
        // The entries of a list that have no queen yet all hold one number, such as 0 or -1.
        BoardFault::OutOfRange { .. } => true,
        BoardFault::Clash(clash) => matches!(clash.line, Line::Row | Line::Column),
        _ => false,
    };
    let comes_first = parsed.line_of_first_solution().is_some_and(|line| first.line < line);
    comes_first && (is_partial || parsed.distinct() == 1)
}
