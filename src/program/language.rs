//! The three languages, and the few words of theirs that are shown outside a listing.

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

    pub fn quote(self) -> char {
        self.either('\'', '"')
    }

    /// How far past its last value a loop's variable is left.
    pub fn overshoot(self) -> usize {
        self.either(1, 0)
    }

    fn either<T>(self, with_braces: T, python: T) -> T {
        if self == Self::Python { python } else { with_braces }
    }
}
