//! The numbers and the solutions that are typed in a program's source, outside its comments.

use std::collections::HashSet;

use encoding_rs::UTF_8;
use itertools::Itertools;

use super::output::{Number, Task, check, numbers_in};
use crate::puzzle::{Size, Solution};
use crate::recording::SourceLine;
use crate::runner::{Sources, literals_of};
use crate::text::narrow;

#[derive(Default)]
pub struct Typed {
    /// Each with its line of the source.
    pub in_strings: Vec<(SourceLine, Number)>,
    /// In the order of the source.
    in_code: Vec<i32>,
    /// The literals as a program might print them: a line for each list, and one for any other.
    text: String,
}

impl Typed {
    pub fn of(sources: &Sources) -> Self {
        let mut typed = Self::default();
        for literal in sources.files.iter().flat_map(literals_of) {
            let text: String = literal.text.chars().map(narrow).collect();
            let numbers = numbers_in(literal.line.number as usize, &without_formats(&text));
            if text.contains(['"', '\'']) {
                typed.in_strings.extend(numbers.into_iter().map(|it| (literal.line, it)));
            } else {
                typed.in_code.extend(numbers.iter().filter_map(|it| it.text.parse::<i32>().ok()));
            }
            typed.text.push(if literal.continues_list { ' ' } else { '\n' });
            typed.text += &text.replace("\\n", "\n");
        }
        typed
    }

    pub fn has_in_code(&self, value: u64) -> bool {
        i32::try_from(value).is_ok_and(|value| self.in_code.contains(&value))
    }

    pub fn has(&self, value: u64) -> bool {
        self.has_in_code(value) || self.in_strings.iter().any(|(_, number)| number.is(value))
    }

    /// Whether each of these is typed, or is a rotation or a reflection of one that is.
    pub fn has_all(&self, solutions: &[Solution], task: Task) -> bool {
        let read = check(self.text.as_bytes(), UTF_8, task).map(|parsed| parsed.solutions());
        let typed = read.unwrap_or_default().into_iter().chain(self.in_assignments(task.size));
        let families: HashSet<Solution> = typed.map(|it| it.first_of_family()).collect();
        solutions.iter().all(|solution| families.contains(&solution.first_of_family()))
    }

    /// The rows of a solution are every second number of `q[0] = 1; q[1] = 3; …`, and every third
    /// of `grid[0][1] = 1; grid[1][3] = 1; …`.
    fn in_assignments(&self, size: Size) -> Vec<Solution> {
        let mut solutions = Vec::new();
        for (start, stride) in (0..self.in_code.len()).cartesian_product(1..=3) {
            let rows = self.in_code[start..].iter().step_by(stride).take(size.len());
            let first_row = rows.clone().min().copied().unwrap_or(0);
            let queens = rows.zip(1..).filter_map(|(row, column)| {
                size.square(row.checked_sub(first_row)?.checked_add(1)?, column)
            });
            solutions.extend(Solution::of(size, &Vec::from_iter(queens)));
        }
        solutions
    }
}

/// The digits of `%2d` and of `{count:3}` are not printed.
fn without_formats(text: &str) -> String {
    let mut pieces = text.split(['%', '{']);
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| match piece.split_once('}') {
        Some((_, after)) => after,
        None => piece.trim_start_matches(|it: char| it.is_ascii_digit() || "-.".contains(it)),
    });
    [first].into_iter().chain(rest).join(" ")
}
