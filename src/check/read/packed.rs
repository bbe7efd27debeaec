//! Lists of rows packed into one number: `15863724`.
//!
//! A number that uses each row once is plainly a list. A damaged one looks like any other number,
//! so it is known by its company: it has the same words round it as a sound one, or none.

use std::collections::HashSet;
use std::rc::Rc;

use super::lists::is_permutation;
use super::tokens::{Kind, Token};
use super::{Answer, Line, Reading};
use crate::puzzle::Size;

pub struct Reader {
    size: Size,
    /// Numbers that may be lists, each with the words of its line.
    candidates: Vec<(Rc<str>, Answer)>,
    sound_labels: HashSet<Rc<str>>,
}

impl Reader {
    pub fn new(size: Size) -> Self {
        Self { size, candidates: Vec::new(), sound_labels: HashSet::new() }
    }

    pub fn read(&mut self, line: Line, tokens: &[Token]) -> Option<usize> {
        let n = self.size.len();
        let is_long = |token: &Token| {
            token.is_number() && token.text.len() >= 3 && !token.text.starts_with('-')
        };
        // Numbers before a colon, and short ones before a full list, belong to the label.
        let after_label =
            tokens.iter().rposition(|token| matches!(token.text, ":" | "=")).map_or(0, |at| at + 1);
        let is_full = |token: &Token| is_long(token) && token.text.len() + 1 >= n;
        let unlabelled = &tokens[after_label..];
        let start = after_label
            + unlabelled
                .iter()
                .position(is_full)
                .or_else(|| unlabelled.iter().rposition(is_long))?;

        let numbers = tokens[start..].iter().take_while(|token| {
            matches!(token.kind, Kind::Number | Kind::Comma | Kind::Open | Kind::Close)
        });
        let lists: Vec<Vec<i16>> = numbers
            .filter(|token| token.is_number())
            .map(|token| {
                token.text.bytes().map(|digit| i16::from(digit) - i16::from(b'0')).collect()
            })
            .collect();
        let label: String = tokens
            .iter()
            .filter(|token| token.kind == Kind::Word)
            .map(|token| token.text)
            .collect();
        let is_wanted = |rows: &Vec<i16>| rows.len() == n || label.is_empty() && rows.len() >= 4;
        let is_sound = n >= 4 && lists.iter().any(|rows| is_wanted(rows) && is_permutation(rows));
        // With no words to say otherwise, n digits that all fit the board are a list too.
        let is_bare = n >= 4
            && start == 0
            && label.is_empty()
            && lists
                .iter()
                .all(|rows| rows.len() == n && rows.iter().all(|&row| row as usize <= n));
        // Short numbers on both sides make it one entry of a spaced list.
        if !is_sound
            && lists.iter().filter(|rows| rows.len() < 3).count()
                + tokens[after_label..start].iter().filter(|token| token.is_number()).count()
                > 1
        {
            return None;
        }
        let label = self.sound_labels.get(&*label).cloned().unwrap_or_else(|| label.into());
        if is_sound || is_bare {
            self.sound_labels.insert(Rc::clone(&label));
        }
        self.candidates
            .extend(lists.iter().map(|rows| (Rc::clone(&label), Answer::list(line.number, rows))));
        (is_sound || is_bare).then_some(start)
    }

    pub fn finish(self, reading: &mut Reading) {
        let familiar =
            self.candidates.into_iter().filter(|(label, _)| self.sound_labels.contains(label));
        let mut lists: Vec<Answer> = familiar.map(|(_, list)| list).collect();
        let others = lists.len().saturating_sub(1).to_string();
        let spells = |list: &Answer| {
            list.queens.iter().map(|(digit, _)| digit.to_string()).collect::<String>()
        };
        // A total may stand on a line of its own, before the lists or after them.
        let is_total = |list: &Answer| {
            spells(list) == others
                && lists.iter().filter(|other| other.line == list.line).count() == 1
        };
        let ends = [lists.len().saturating_sub(1), 0];
        if let Some(total) = ends.into_iter().find(|&at| lists.get(at).is_some_and(is_total)) {
            lists.remove(total);
        }
        reading.answers.append(&mut lists);
    }
}
