//! What the source and the recording say of a program's output.

use super::counters::SolutionCounters;
use super::counts::counts;
use super::partial::partial;
use crate::marking::board::Followed;
use crate::marking::causes::record_that_prints;
use crate::marking::evidence::Evidence;
use crate::marking::output::{Count, Facts, ParsedOutput, PrintedAt};

/// Unless it `is_same_run`, the recording shows how the program works, but not what it did.
pub fn facts(
    evidence: &Evidence,
    output: &ParsedOutput,
    followed: &Followed,
    is_same_run: bool,
) -> Facts {
    let task = output.task;
    let is_searched = is_same_run && followed.has_backtracked() && followed.holds_all(output);
    // On 1×1, every number 1 is a solution.
    let may_be_typed = !is_searched && output.valid > 0 && task.size.n() > 1;
    let counters = SolutionCounters::of(evidence.log, followed.solved(), task.solutions);
    let counts = printed_counts(evidence, output, &counters, followed.reached());
    let partial = partial(evidence, followed, &counters, counts.as_deref().unwrap_or_default());
    let lines = output.examples.iter().map(|mistake| mistake.line).filter(|_| is_same_run);
    Facts {
        numbers_in_strings: evidence.typed.in_strings.iter().map(|(_, it)| it.clone()).collect(),
        is_total_typed: evidence.typed.has(task.solutions),
        are_solutions_typed: may_be_typed && evidence.typed.has_all(&output.solutions(), task),
        // In LeetCode's form, our own line prints the total, with a plain label.
        has_every_count: counts.is_some() && evidence.run.sources.main().call.is_none(),
        counts: counts.unwrap_or_default(),
        has_wrong_step: is_same_run && followed.has_wrong_step(),
        origin: followed.replay.program().from,
        partial: partial.filter(|_| is_same_run),
        printed_at: lines
            .filter_map(|line| Some((line, printed_at(evidence, line, followed)?)))
            .collect(),
    }
}

/// Each number of the output is known by the one that the copy prints in its place. The two
/// differ for a time, and for a counter that starts from rubbish. `None` if the recording does
/// not reach them all.
fn printed_counts(
    evidence: &Evidence,
    output: &ParsedOutput,
    counters: &SolutionCounters,
    reached: u64,
) -> Option<Vec<Count>> {
    let is_same = evidence.run.copy_output == evidence.run.output;
    let copy = (!is_same).then(|| evidence.read(&evidence.run.copy_output, output.task.size));
    let in_copy = &copy.as_ref().unwrap_or(output).numbers.all;
    let numbers = &output.numbers.all;
    if !evidence.run.stream.is_whole() || in_copy.len() != numbers.len() {
        return None;
    }
    let produced = counts(evidence, counters, output.task, reached);
    let mut printed = Vec::new();
    for (number, of_copy) in numbers.iter().zip(in_copy) {
        let Ok(value) = number.text.parse() else { continue };
        let matches = produced.iter().filter(|count| of_copy.text.parse() == Ok(count.value));
        // A number may come from the search in a way that was not followed.
        let may_be_total = number.text == of_copy.text
            && output.task.is_near_total(number)
            && !output.has_right_number()
            && !number.is(output.task.size.len() as u64)
            && numbers.iter().filter(|other| other.text == number.text).count() == 1;
        let is_certain = matches.map(|count| count.is_certain).max();
        let is_certain = is_certain.or(may_be_total.then_some(false));
        printed.extend(is_certain.map(|is_certain| Count { value, is_certain }));
    }
    Some(printed)
}

/// When this line of the output was printed. `None` unless the search is right, and so is read
/// for certain.
fn printed_at(evidence: &Evidence, line: usize, followed: &Followed) -> Option<PrintedAt> {
    let last_step = followed.steps().last().filter(|_| followed.is_correct())?.0;
    let record_of = |line: usize| record_that_prints(evidence.log, &evidence.run.copy_output, line);
    let record = record_of(line)?;
    // A program may keep its output in a buffer, and print many lines at once, long after.
    if record_of(line - 1) == Some(record) {
        None
    } else if followed.solved().iter().any(|range| range.contains(&record)) {
        Some(PrintedAt::Solution)
    } else {
        Some(if record <= last_step { PrintedAt::OtherBoard } else { PrintedAt::EndOfSearch })
    }
}
