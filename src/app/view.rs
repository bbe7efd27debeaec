//! The four views.

use crate::messages::Label;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    Search,
    Solutions,
    Practice,
    Compare,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Search, Self::Solutions, Self::Practice, Self::Compare];

    pub fn name(self) -> Label {
        match self {
            Self::Search => Label::SearchView,
            Self::Solutions => Label::SolutionsView,
            Self::Practice => Label::PracticeView,
            Self::Compare => Label::CompareView,
        }
    }
}
