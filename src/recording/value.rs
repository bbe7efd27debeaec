//! The value of a variable in a student's program.

use std::sync::Arc;

/// A longer list is recorded only this far.
pub const MOST_ENTRIES: usize = 20;

pub type Name = Arc<str>;

/// A variable's value, in any language. An object is the list of its fields.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Text(Arc<str>),
    List(Arc<[Value]>),
}

impl Value {
    pub fn entries(&self) -> &[Self] {
        if let Self::List(entries) = self { entries } else { &[] }
    }

    /// An entry of a list, or a character of a string.
    pub fn element(&self, index: i64) -> Option<Self> {
        let index = usize::try_from(index).ok()?;
        match self {
            Self::Text(text) if text.is_ascii() => {
                Some(Self::Text(text.get(index..=index)?.into()))
            }
            _ => self.entries().get(index).cloned(),
        }
    }

    pub fn number(&self) -> Option<i64> {
        match *self {
            Self::Int(number) => Some(number),
            Self::Bool(truth) => Some(truth.into()),
            _ => None,
        }
    }

    pub fn truth(&self) -> Option<bool> {
        Some(self.number()? != 0)
    }
}
