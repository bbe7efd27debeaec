//! A verdict in words. It quotes nothing from the file but numbers.

use std::io::{self, Write};

use super::judge::{EXAMPLES, Fault, Kind, Mistake, Verdict};
use super::read::{Flaw, Notation};
use crate::numbers::counted;
use crate::puzzle::{Line, MAX_N};

impl Verdict {
    /// The whole verdict in one line.
    pub fn summary(&self, needs_all: bool) -> String {
        let word = if self.passes(needs_all) { "pass" } else { "FAIL" };
        let mut summary = format!(
            "{word}: {}, {} valid, {} distinct, {} missing",
            counted(self.boards, "board"),
            self.valid,
            self.distinct,
            self.missing
        );
        if let Some(first) = self.examples.first() {
            summary += &format!(
                "; {}, the first on line {}",
                counted(self.mistakes.values().sum(), "mistake"),
                first.line
            );
        }
        if let Some(line) = self.reading.unread.first() {
            summary += &format!("; line {line} was not understood");
        }
        summary
    }

    pub fn write_in_full(&self, needs_all: bool, out: &mut impl Write) -> io::Result<()> {
        let counting = match self.reading.counts_from_zero {
            Some(true) => ", counting from 0 (squares below count from 1, as in the handout)",
            Some(false) => ", counting from 1",
            None => "",
        };
        writeln!(
            out,
            "Read {} for {} as {}{counting}.",
            counted(self.boards, "board"),
            self.size,
            self.notations().join(" and ")
        )?;
        for (n, &boards) in &self.reading.other_sizes {
            writeln!(
                out,
                "Left out {} for {n}×{n}; -n {n} checks that size.",
                counted(boards, "board")
            )?;
        }
        for mistake in &self.examples {
            writeln!(out, "\nLine {}: {}.", mistake.line, self.reason(mistake))?;
            if mistake.board.queens().next().is_some() {
                mistake.board.to_string().lines().try_for_each(|row| writeln!(out, "    {row}"))?;
            }
        }
        for (kind, count) in self.mistakes.iter().filter(|&(_, &count)| count > EXAMPLES as u64) {
            writeln!(
                out,
                "\n... and {} more of the kind \"{}\".",
                count - EXAMPLES as u64,
                kind.name()
            )?;
        }
        for line in self.reading.unread.iter().take(EXAMPLES) {
            writeln!(out, "\nLine {line}: this looks like an answer, but was not understood.")?;
        }
        if let Some(more @ 1..) = self.reading.unread.len().checked_sub(EXAMPLES) {
            writeln!(out, "\n... and {more} more that were not understood.")?;
        }
        if let Some(solution) = needs_all.then(|| self.first_missing()).flatten() {
            writeln!(
                out,
                "\n--all wants every solution. The first one missing is\n    {solution}"
            )?;
        }
        if let Some(bug) = self.likely_bug() {
            writeln!(out, "\nLikely bug: {bug}.")?;
        }
        writeln!(
            out,
            "{}{}",
            if self.passes(needs_all) { "" } else { "\n" },
            self.summary(needs_all)
        )
    }

    pub fn notations(&self) -> Vec<&'static str> {
        let name = |notation: &Notation| match notation {
            Notation::Pairs => "pairs",
            Notation::List => "lists",
            Notation::Grid => "grids",
            Notation::Chess => "chess",
        };
        self.reading.notations.iter().map(name).collect()
    }

    pub fn reason(&self, mistake: &Mistake) -> String {
        let n = self.size.len();
        match mistake.fault {
            Fault::Written(Flaw::CutOff) => "the answer is cut off".to_owned(),
            Fault::Written(Flaw::Rows { found }) => {
                format!("the board has {}, not {n}", counted(found as u64, "row"))
            }
            Fault::Written(Flaw::Width { line, found }) => {
                format!("the row on line {line} has {}, not {n}", counted(found as u64, "square"))
            }
            Fault::Written(Flaw::Symbol { line }) => format!(
                "the row on line {line} has a symbol that is neither a queen nor an empty square"
            ),
            Fault::Written(Flaw::Disagrees { line, is_transposed }) => {
                let how = if is_transposed { ": rows and columns are swapped" } else { "" };
                format!("this and line {line} should show the same board, but they disagree{how}")
            }
            Fault::Count { queens } => {
                format!("too {} queens: {queens}, not {n}", if queens < n { "few" } else { "many" })
            }
            Fault::OutOfRange { row: i16::MAX, .. }
            | Fault::OutOfRange { column: i16::MAX, .. } => {
                format!("a huge number is out of range: rows and columns go from 1 to {n}")
            }
            Fault::OutOfRange { row, column } => {
                format!("({row},{column}) is out of range: rows and columns go from 1 to {n}")
            }
            Fault::Clash(clash) => clash.to_string(),
            Fault::Repeat { of_line } => format!("a repeat of line {of_line}"),
        }
    }

    /// Speaks only where every mistake points the same way.
    pub fn likely_bug(&self) -> Option<String> {
        if let Some(n) = self.apparent_n.filter(|n| (4..=MAX_N).contains(n)) {
            return Some(format!(
                "every board has {n} queens; if that is the size meant, use -n {n}"
            ));
        }
        let is_swapped = |mistake: &Mistake| {
            matches!(mistake.fault, Fault::Written(Flaw::Disagrees { is_transposed: true, .. }))
        };
        let kinds: Vec<Kind> = self.mistakes.keys().copied().collect();
        let lines: Vec<Line> = self.clash_lines.iter().copied().collect();
        let bug = match (&kinds[..], &lines[..]) {
            ([Kind::Clash], [Line::Rising]) => "every clash lies on a / diagonal, so look at b",
            ([Kind::Clash], [Line::Falling]) => "every clash lies on a \\ diagonal, so look at c",
            ([Kind::Clash], [Line::Rising, Line::Falling]) => {
                "every clash lies on a diagonal, so look at b and c"
            }
            ([Kind::Clash], [Line::Row | Line::Column]) => {
                "no clash lies on a diagonal, so look at a"
            }
            ([Kind::Repeat], _) => {
                "every board is valid but some come twice, so look at any code that mirrors boards or prints them again"
            }
            ([Kind::Disagreement], _) if self.examples.iter().all(is_swapped) => {
                "the handout's pairs are (row,column), so look at the order of the indices in printing"
            }
            _ => return None,
        };
        Some(bug.to_owned())
    }
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Broken => "broken",
            Self::Disagreement => "disagreement",
            Self::Count => "queen-count",
            Self::OutOfRange => "out-of-range",
            Self::Clash => "clash",
            Self::Repeat => "repeat",
        }
    }
}
