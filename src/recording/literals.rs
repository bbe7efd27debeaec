//! Recorded values, written as the student's language writes them.

use itertools::Itertools;

use super::evaluation::Access;
use super::statement::Statements;
use super::value::Value;
use crate::text::printable;

/// In characters. With these, a list of values fits a row of the caption.
const LONGEST_VALUE: usize = 32;
const LONGEST_LIST: usize = 56;

impl Statements {
    pub fn literal(&self, value: &Value) -> String {
        let literal = match (value, self.is_python) {
            (Value::Null, true) => "None".to_owned(),
            (Value::Null, false) => "?".to_owned(),
            (Value::Bool(true), true) => "True".to_owned(),
            (Value::Bool(false), true) => "False".to_owned(),
            (Value::Bool(truth), false) => truth.to_string(),
            (Value::Int(number), _) => number.to_string(),
            (Value::Text(text), _) => format!("'{}'", printable(text)),
            (Value::List(entries), _) => {
                format!("[{}]", entries.iter().map(|entry| self.literal(entry)).join(","))
            }
        };
        shortened(&literal, LONGEST_VALUE)
    }

    /// As in `a[2]=true, j=5`. One whose value is not known is left out.
    pub fn values<'a>(&self, accesses: impl IntoIterator<Item = &'a Access>) -> String {
        let accesses = accesses.into_iter().unique_by(|access| &access.location);
        let mut known = accesses.filter_map(|access| {
            Some(format!("{}={}", access.location, self.literal(access.value.as_ref()?)))
        });
        shortened(&known.join(", "), LONGEST_LIST)
    }
}

/// A list is cut after one of its entries.
pub fn shortened(text: &str, longest: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(longest) else { return text.to_owned() };
    format!("{}…", &text[..text[..end].rfind(',').map_or(end, |comma| comma + 1)])
}
