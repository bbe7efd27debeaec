//! The list of solutions. Only the part that is in sight is ever worked out.

use super::Search;
use crate::app::scroll::Extent;
use crate::index::Index;

#[derive(Clone, Copy)]
pub struct SolutionList<'a> {
    search: &'a Search,
    index: Option<&'a Index>,
}

pub struct Listed {
    pub number: u64,
    pub pairs: Vec<String>,
    /// Whether the search has got this far.
    pub is_found: bool,
    pub is_on_board: bool,
}

impl Search {
    pub fn list<'a>(&'a self, index: Option<&'a Index>) -> SolutionList<'a> {
        SolutionList { search: self, index }
    }
}

impl SolutionList<'_> {
    pub(super) fn extent(self, visible: u64) -> Extent {
        let selected = self.search.position.solutions().saturating_sub(1);
        Extent { selected, visible, total: self.index.map_or(0, Index::solutions) }
    }

    /// The solutions in sight, where there is room for `visible` of them.
    pub fn window(self, visible: u64) -> Vec<Listed> {
        let (position, top) = (&self.search.position, self.search.scroll.top(self.extent(visible)));
        let solutions = self.index.into_iter().flat_map(|index| index.solutions_from(top + 1));
        let listed = solutions.take(visible as usize).map(|(number, solution)| Listed {
            number,
            pairs: solution.queens().map(|queen| queen.to_string()).collect(),
            is_found: number <= position.solutions(),
            is_on_board: Some(number) == position.solution_number(),
        });
        listed.collect()
    }
}
