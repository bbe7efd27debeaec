//! The first finding: what the program printed, read as `check` reads it.

use encoding_rs::{Encoding, UTF_8};

use super::source::SourceFile;
use crate::marking::Verdict;
use crate::marking::output::{Marking, Number, Task, Total, check};
use crate::marking::table::Answer;
use crate::messages::Message;
use crate::puzzle::Solution;

/// A program may be asked for this many solutions, however few the board has.
const FEW: u64 = 3;
/// The last number from a program with one of these may be its running time.
const CLOCKS: [&str; 5] = ["clock", "time(", "Time", "chrono", "perf_counter"];

pub struct Output {
    /// `None` if it is past a limit of the reader.
    pub marking: Option<Marking>,
    /// In the order of printing.
    pub solutions: Vec<Solution>,
    pub total: Total,
    /// Lists that were emptied before they were printed look like this.
    is_only_brackets: bool,
    /// Whether some of what did not decode may be boards, and not only labels.
    has_lost_boards: bool,
    /// Under a wrong `--encoding`, the word for a total can turn into other words with no error.
    has_wrong_total_as_utf8: bool,
}

impl Output {
    pub fn read(bytes: &[u8], encoding: &'static Encoding, task: Task) -> Self {
        let marking = check(bytes, encoding, task).ok();
        let may_be_utf8 = encoding != UTF_8 && !bytes.is_ascii() && str::from_utf8(bytes).is_ok();
        let as_utf8 = may_be_utf8.then(|| check(bytes, UTF_8, task).ok()).flatten();
        Self {
            solutions: marking.as_ref().map(Marking::solutions).unwrap_or_default(),
            total: marking.as_ref().map_or(Total::Missing, Marking::total),
            is_only_brackets: bytes.iter().all(|byte| b"[], \r\n".contains(byte)),
            has_lost_boards: marking.as_ref().is_some_and(|it| has_lost_boards(bytes, it)),
            has_wrong_total_as_utf8: as_utf8
                .is_some_and(|it| matches!(it.total(), Total::Wrong(_))),
            marking,
        }
    }

    /// Whether the two differ in nothing that is judged. A running time may differ.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let mistakes = |output: &Self| Some(output.marking.as_ref()?.mistakes.clone());
        self.solutions == other.solutions
            && mistakes(self) == mistakes(other)
            && (self.total == Total::Right) == (other.total == Total::Right)
    }

    pub fn answer(&self, source: &SourceFile) -> (Answer, Message) {
        let Some(marking) = &self.marking else { return (Answer::Unclear, msg!(run_unread)) };
        let (answer, found) = self.as_read(marking, source);
        match with_requirements(answer, found, marking) {
            (Answer::Complete | Answer::One | Answer::Few, _) if self.has_wrong_total_as_utf8 => {
                (Answer::Unclear, msg!(error_output_may_be_utf8))
            }
            (Answer::Complete, found) => (Answer::Complete, found),
            _ if self.has_lost_boards => (Answer::Unclear, msg!(run_lost_boards)),
            other => other,
        }
    }

    pub fn wrong_total_line(&self) -> Option<usize> {
        match &self.total {
            Total::Wrong(number) | Total::WrongAlone(number) => Some(number.line),
            _ => None,
        }
    }

    /// The line of a wrong total, or else of the first wrong board.
    pub fn wrong_line(&self) -> Option<usize> {
        self.wrong_total_line().or(self.marking.as_ref()?.examples.first().map(|it| it.line))
    }

    pub fn is_damaged(&self) -> bool {
        self.marking.as_ref().is_some_and(Marking::is_damaged)
    }

    fn as_read(&self, marking: &Marking, source: &SourceFile) -> (Answer, Message) {
        let count = marking.distinct();
        let total = marking.task.solutions;
        if let Some(Number { text, .. }) = self.wrong_total(marking, source) {
            return (Answer::Wrong, msg!(run_prints_wrong_total, text = text.clone(), total));
        }
        if let Some(answer) = self.wrong_boards(marking) {
            return answer;
        }
        if let Some(line) = marking.first_doubt().filter(|_| !self.is_only_brackets) {
            return (Answer::Unclear, msg!(run_unread_line, line));
        }
        if let Some(&n) = marking.other_sizes.keys().next_back().filter(|_| count == 0) {
            return (Answer::Unclear, msg!(run_prints_other_size, n));
        }
        if let Total::WrongAlone(number) | Total::Doubtful(number) = &self.total {
            // It may solve several sizes, and print a total for each.
            let answer = if marking.has_right_number() { Answer::Unclear } else { Answer::Short };
            return (answer, msg!(run_prints_doubtful_total, text = number.text.clone(), total));
        }
        let is_few = count <= FEW || 2 * count < total;
        let some = msg!(run_prints_some, count, total);
        match (count, self.total == Total::Right) {
            (1.., _) if count == total => (Answer::Complete, msg!(run_prints_all, count)),
            (2.., _) if marking.has_one_of_each_family() => {
                (Answer::Complete, msg!(run_prints_families, count))
            }
            (_, true) if is_few => (Answer::Complete, msg!(run_prints_right_total, total)),
            (_, true) => (Answer::Unclear, some),
            (1, _) => (Answer::One, msg!(run_prints_one)),
            (2.., _) => (if is_few { Answer::Few } else { Answer::Short }, some),
            (0, _) if total == 0 => (Answer::Few, msg!(run_has_none_to_print)),
            (0, _) if marking.has_right_number() => (Answer::Unclear, msg!(run_unread)),
            (0, _) => (Answer::Nothing, msg!(run_prints_no_answer)),
        }
    }

    /// The number that is plainly meant as the total, if it is wrong.
    fn wrong_total(&self, marking: &Marking, source: &SourceFile) -> Option<&Number> {
        let may_be_time = marking.missing() == 0 && CLOCKS.iter().any(|word| source.contains(word));
        let is_all_read = marking.first_doubt().is_none();
        let is_other_size = marking.boards == 0 && !marking.other_sizes.is_empty();
        match &self.total {
            _ if is_other_size => None,
            Total::Wrong(number) => Some(number),
            Total::WrongAlone(number) if is_all_read && !may_be_time => Some(number),
            _ => None,
        }
    }

    fn wrong_boards(&self, marking: &Marking) -> Option<(Answer, Message)> {
        let first = marking.examples.first()?;
        let (line, cause) = (first.line, marking.explain(&first.fault));
        // A right program may show its board as it fills, or show a solution twice.
        let could_be_right = self.total == Total::Right
            || marking.distinct() == 1
            || marking.valid > marking.distinct();
        Some(if could_be_right {
            (Answer::Unclear, msg!(run_prints_other_boards, line, cause))
        } else if marking.distinct() > 0 {
            (Answer::Mixed, msg!(run_prints_wrong_board, line, cause))
        } else {
            (Answer::Wrong, msg!(run_prints_wrong_board, line, cause))
        })
    }
}

/// `--all` and `--total` fail an answer where they would in `check`, and let none pass that would
/// not pass there.
fn with_requirements(answer: Answer, found: Message, marking: &Marking) -> (Answer, Message) {
    let Task { needs_all, needs_total, .. } = marking.task;
    let objection = marking.objection().filter(|_| needs_all || needs_total);
    let Some((verdict, cause)) = objection else { return (answer, found) };
    let is_certain =
        verdict == Verdict::Fail && marking.first_doubt().is_none() && !marking.lacks_boards();
    let answer = match answer {
        Answer::Wrong => return (answer, found),
        _ if is_certain => Answer::Wrong,
        Answer::Complete | Answer::One | Answer::Few => Answer::Unclear,
        _ => return (answer, found),
    };
    (answer, Message::sentences([found, msg!(run_lacks, cause)]))
}

/// Where solutions were read, the rest are labels. Otherwise the lines that did not decode may be
/// boards if there are enough of them in a row for a grid, or if a wrong board was read from one.
fn has_lost_boards(bytes: &[u8], marking: &Marking) -> bool {
    if !marking.is_damaged() || marking.valid > 0 {
        return false;
    }
    let mut lost_in_a_row = 0;
    for (number, line) in (1..).zip(bytes.split(|&byte| byte == b'\n')) {
        if !line.is_ascii() || line.contains(&b'?') || line.contains(&0) {
            lost_in_a_row += 1;
            let has_mistake = marking.examples.iter().any(|mistake| mistake.line == number);
            if has_mistake || lost_in_a_row >= marking.task.size.len() {
                return true;
            }
        } else if !line.trim_ascii().is_empty() {
            lost_in_a_row = 0;
        }
    }
    false
}
