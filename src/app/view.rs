//! The four views.

use crate::messages::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    Search,
    Solutions,
    Practice,
    Compare,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Search, Self::Solutions, Self::Practice, Self::Compare];

    pub fn name(self) -> Message {
        match self {
            Self::Search => msg!(header_search_view),
            Self::Solutions => msg!(header_solutions_view),
            Self::Practice => msg!(header_practice_view),
            Self::Compare => msg!(header_compare_view),
        }
    }
}
