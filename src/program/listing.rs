//! The recursive `solve`, cut from a listing that really runs.

use clap::ValueEnum;

use crate::puzzle::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[default]
    #[value(alias = "c++")]
    Cpp,
    Python,
    Java,
}

/// What a line is for. The listings name it in a comment at the end of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Role {
    Enter,
    Test,
    Choose,
    Print,
    Undo,
}

pub struct Listing {
    pub language: Language,
    pub lines: Vec<(String, Option<Role>)>,
}

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
        }
    }

    /// `false` or `true`, as this language writes it.
    pub fn truth(self, value: bool) -> &'static str {
        match self {
            Self::Python => ["False", "True"][usize::from(value)],
            Self::Cpp | Self::Java => ["false", "true"][usize::from(value)],
        }
    }

    pub fn and(self) -> &'static str {
        if self == Self::Python { " and " } else { " && " }
    }
}

impl Listing {
    /// `solve`, which ends at a blank line, with `N` worked out as on the handout.
    pub fn new(language: Language, size: Size) -> Self {
        let (source, indent) = match language {
            Language::Cpp => (include_str!("../../assets/listings/queens.cpp"), 0),
            Language::Python => (include_str!("../../assets/listings/queens.py"), 0),
            Language::Java => (include_str!("../../assets/listings/Queens.java"), 2),
        };
        let n = size.n();
        let solve = source.lines().skip_while(|line| !line.contains(" solve("));
        let lines = solve.take_while(|line| !line.is_empty()).map(|line| {
            let (code, comment) =
                line[indent..].split_once(['/', '#']).unwrap_or((&line[indent..], ""));
            let code = code
                .trim_end()
                .replace("N-1", &(n - 1).to_string())
                .replace("N+1", &(n + 1).to_string())
                .replace("= N", &format!("= {n}"))
                .replace("< N", &format!("< {n}"));
            (code, Role::from_str(comment.trim_start_matches(['/', ' ']), true).ok())
        });
        Self { language, lines: lines.collect() }
    }
}
