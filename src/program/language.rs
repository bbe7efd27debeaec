//! The three programming languages, and the words in which they differ.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[default]
    #[value(alias = "c++")]
    Cpp,
    Python,
    Java,
}

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
        }
    }

    pub fn truth(self, value: bool) -> &'static str {
        self.either(["false", "true"], ["False", "True"])[usize::from(value)]
    }

    pub fn and(self) -> &'static str {
        self.either(" && ", " and ")
    }

    pub fn or(self) -> &'static str {
        self.either(" || ", " or ")
    }

    pub fn is_safe(self) -> &'static str {
        self.either("isSafe", "is_safe")
    }

    pub fn quoted(self, letter: char) -> String {
        format!("{0}{letter}{0}", self.either('\'', '"'))
    }

    fn either<T>(self, with_braces: T, python: T) -> T {
        if self == Self::Python { python } else { with_braces }
    }
}
