//! The words around an answer. In these texts, `#` is a computed number, and `@` is the right
//! total.

use proptest::prelude::*;
use proptest::sample::select;

const TITLES: [&str; 7] = [
    "",
    "The @ solutions:",
    "八皇后问题的@种解法如下：",
    "Lab 3, part 2",
    "Total: 0",
    "Les reines, 2026-01-02",
    "Expected total: @",
];
const SERIALS: [&str; 5] = ["", "Solution #:", "第#个解", "Lösung # von @", "No. #"];
const TOTALS: [&str; 9] = [
    "#",
    "Total: #",
    "Found # of @ solutions",
    "# solutions (expected @)",
    "共有#种解法",
    "Soluciones encontradas: #",
    "Всего решений: #",
    "解は#通り",
    "Time to count the steps: # ms",
];
const FOOTERS: [&str; 6] = [
    "",
    "2023114501",
    "Up to symmetry there are 12 solutions.",
    "学号 20230412",
    "Total: 1",
    "Fin",
];
/// The number of calls, even under the label of a total.
const CALLS: [&str; 4] = ["", "#", "Total: #", "递归#次"];
const COMMENTS: [&str; 5] = [
    "",
    "Time complexity: O(n!), by clock()",
    "There are @ solutions on 8, 7 or 5 rows",
    "1 5 8 6 3 7 2 4 and 2 4 6 1 3 5",
    "回溯法，共@个解",
];

#[derive(Clone, Debug)]
pub struct Wording {
    pub title: &'static str,
    pub serial: &'static str,
    pub total: &'static str,
    pub footer: &'static str,
    pub calls: &'static str,
    pub comment: &'static str,
}

impl Wording {
    pub const NONE: Self =
        Self { title: "", serial: "", total: "#", footer: "", calls: "", comment: "" };

    pub fn any() -> impl Strategy<Value = Self> {
        let lists: [&'static [&str]; 6] = [&TITLES, &SERIALS, &TOTALS, &FOOTERS, &CALLS, &COMMENTS];
        lists.map(select).prop_map(|[title, serial, total, footer, calls, comment]| Self {
            title,
            serial,
            total,
            footer,
            calls,
            comment,
        })
    }
}
