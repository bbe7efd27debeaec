//! Which of the numbers outside the boards is the total, and whether it is right.

use itertools::Itertools;

use super::labels::Label;
use super::numbers::Number;
use super::{Facts, ParsedOutput};
use crate::index::Solutions;

/// A wrong search may print such a total by chance, as a row or as a time.
const SMALL: u64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Total {
    Missing,
    Right(Number),
    /// It is the right number, but the search is not seen to produce it.
    Unproven(Number),
    Wrong(Number),
    /// It is not the total, but it may be meant as something else.
    Doubtful(Number),
}

impl Total {
    pub fn of(parsed: &ParsedOutput, facts: &Facts) -> Self {
        let computed = facts.without_typed(&parsed.numbers.all);
        if let Some(total) = by_counts(parsed, facts, &computed) {
            return total;
        }
        let total = if facts.has_every_count {
            by_value(parsed, &computed)
        } else {
            by_labels(parsed, computed)
        };
        // A wrong search needs more than the right number, if all that it counts is known, or if
        // that number is common.
        let may_be_chance =
            facts.has_wrong_step && (facts.has_every_count || parsed.task.solutions <= SMALL);
        match total {
            Self::Right(number) if facts.is_total_typed || may_be_chance => Self::Unproven(number),
            total => total,
        }
    }

    pub fn number(&self) -> Option<&Number> {
        match self {
            Self::Missing => None,
            Self::Right(number)
            | Self::Unproven(number)
            | Self::Wrong(number)
            | Self::Doubtful(number) => Some(number),
        }
    }

    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right(_))
    }
}

/// `None` if no number that the search has produced is printed.
fn by_counts(parsed: &ParsedOutput, facts: &Facts, computed: &[&Number]) -> Option<Total> {
    let is_right_count = |it: &&Number| is_right(parsed, it) && facts.count_of(it).is_some();
    if let Some(right) = computed.iter().copied().find(is_right_count) {
        return Some(Total::Right(right.clone()));
    }
    let Some((wrong, count)) =
        computed.iter().rev().find_map(|&it| Some((it, facts.count_of(it)?)))
    else {
        // A typed number that the search also produces is its answer.
        return parsed.numbers.all.iter().find(is_right_count).cloned().map(Total::Right);
    };
    let is_on_only_line = computed.iter().all(|it| it.line == wrong.line);
    let is_only_answer = parsed.boards == 0 && parsed.first_doubt().is_none() && is_on_only_line;
    let is_certain = (count.is_certain || is_only_answer)
        && facts.partial.is_none()
        && !is_subtotal(parsed, wrong)
        && (facts.is_total_typed || !computed.iter().any(|other| is_right(parsed, other)));
    Some(if is_certain { Total::Wrong(wrong.clone()) } else { Total::Doubtful(wrong.clone()) })
}

/// The program may have counted in a way that was not followed. But a right number that comes
/// often, or that the next one follows, is only a row or a serial number.
fn by_value(parsed: &ParsedOutput, computed: &[&Number]) -> Total {
    let goes_on = computed.iter().any(|number| number.is(parsed.task.solutions + 1));
    match computed.iter().filter(|number| is_right(parsed, number)).exactly_one() {
        Ok(&right) if !goes_on => Total::Right(right.clone()),
        _ => Total::Missing,
    }
}

/// With no recording, only the words beside the numbers can tell.
fn by_labels(parsed: &ParsedOutput, mut numbers: Vec<&Number>) -> Total {
    numbers.retain(|it| it.label != Label::OtherThing && !is_size(parsed, it));
    let Some(&likeliest) = numbers.iter().max_by_key(|it| it.label) else { return Total::Missing };
    let is_named = likeliest.label >= Label::AboutSolutions;
    let least = likeliest.label.min(Label::AboutSolutions);
    let candidates = Vec::from_iter(numbers.iter().copied().filter(|it| it.label >= least));
    // With no word for it, a total may come before a time, but not before a long series.
    let mut reach = candidates.iter().rev().take(if is_named { usize::MAX } else { 2 });
    let Some(&right) = reach.find(|it| is_right(parsed, it)) else {
        return wrong_by_label(parsed, likeliest, &numbers);
    };
    // As in `Found 0 of 92 solutions`.
    let is_rival = |other: &Number| {
        let is_beside = other.line == right.line && !is_too_large(parsed, other);
        (is_beside || other.label >= Label::AboutSolutions)
            && !is_right(parsed, other)
            && !is_subtotal(parsed, other)
    };
    match numbers.into_iter().find(|other| is_rival(other)) {
        Some(_) if likeliest.label == Label::Unknown => Total::Missing,
        Some(rival) => Total::Doubtful(rival.clone()),
        None => Total::Right(right.clone()),
    }
}

fn wrong_by_label(parsed: &ParsedOutput, number: &Number, numbers: &[&Number]) -> Total {
    // Beside `Boards: 92`, the line `Total: 2056` may count something else.
    let has_right_total = numbers.iter().any(|other| is_right(parsed, other));
    let is_certain =
        parsed.first_doubt().is_none() && !is_subtotal(parsed, number) && !has_right_total;
    match number.label {
        Label::Total if is_certain => Total::Wrong(number.clone()),
        Label::BeforeSolutions if is_certain && parsed.task.is_near_total(number) => {
            Total::Wrong(number.clone())
        }
        _ if parsed.task.needs_total => Total::Doubtful(number.clone()),
        Label::Unknown
            if !parsed.task.is_near_total(number) || !is_after_boards(parsed, number) =>
        {
            Total::Missing
        }
        // A program that stops at one solution has no total, but may print its time or its tries.
        Label::Unknown | Label::Hint if parsed.boards == 1 => Total::Missing,
        _ => Total::Doubtful(number.clone()),
    }
}

/// Many lines name the size, as in `8 queens have 92 solutions`.
fn is_size(parsed: &ParsedOutput, number: &Number) -> bool {
    let is_last = is_after_boards(parsed, number);
    let may_be_total = number.label == Label::Total || (number.label == Label::Hint && is_last);
    number.is(parsed.task.size.len() as u64) && !may_be_total && !is_right(parsed, number)
}

fn is_after_boards(parsed: &ParsedOutput, number: &Number) -> bool {
    parsed.boards > 0 && number.line > parsed.numbers.last_board_line
}

fn is_too_large(parsed: &ParsedOutput, number: &Number) -> bool {
    number.text.parse().is_ok_and(|value: u64| value > 2 * parsed.task.solutions)
}

/// A program that prints one board from each family may count those.
fn is_right(parsed: &ParsedOutput, number: &Number) -> bool {
    number.is(parsed.task.solutions)
        || (number.is(parsed.distinct()) && parsed.has_one_of_each_family())
}

/// Whether a right program could count this many: the few boards that it shows, or the families.
fn is_subtotal(parsed: &ParsedOutput, number: &Number) -> bool {
    let Ok(value) = number.text.parse::<u64>() else { return false };
    let total = parsed.task.solutions;
    // A family has up to eight members. Counting those of a large board is slow.
    let may_be_families = (total / 8..=total / 4 + 1).contains(&value);
    let families = || Solutions::numbered(parsed.task.size, true).count() as u64;
    (value > 0 && value == parsed.distinct() && parsed.has_few())
        || (may_be_families && value == families())
}
