//! How plainly the words beside a number call it the total.
//!
//! The words matter only where there is no recording. A word that is not listed here makes a number
//! less certain, and never more.

use itertools::Itertools;

/// A word of Chinese is listed by its characters. `solution` is left out, since it labels one
/// board.
const SOLUTIONS: [&str; 7] = ["solutions", "answers", "ways", "解", "案", "种", "组"];
const TOTALS: [&str; 4] = ["total", "共", "总", "计"];
/// These may stand beside those, and change nothing.
const LINKS: [&str; 13] =
    ["is", "are", "valid", "possible", "为", "是", "有", "个", "的", "数", "方", "法", "答"];
/// These often name the total. So may a word that did not decode.
const HINTS: [&str; 9] =
    ["count", "cnt", "sum", "ans", "answer", "result", "results", "果", "\u{fffd}"];
/// These name a time, an amount of work, or a place in an order.
const OTHER_THINGS: [&str; 13] = [
    "time", "ms", "sec", "seconds", "steps", "nodes", "calls", "first", "时", "秒", "次", "第",
    "前",
];

/// What the words say of a number, from the least like a total to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    /// `17 ms`
    OtherThing,
    /// `Lab 3`
    Unknown,
    /// `count = 91`, or a number with no words
    Hint,
    /// `Solutions with a corner: 16`
    AboutSolutions,
    /// `Found 91 solutions`
    BeforeSolutions,
    /// `Total: 91` and `91 solutions`, with no other word or number
    Total,
}

/// From the text of its line before the number, and after it.
pub fn label(before: &str, after: &str) -> Label {
    const CLAUSE_ENDS: [char; 4] = [',', ';', '。', '!'];
    let is_plain_line = words(before).chain(words(after)).all(is_plain);
    let before = words(before.rsplit(CLAUSE_ENDS).next().unwrap_or_default()).collect_vec();
    let after = words(after.split(CLAUSE_ENDS).next().unwrap_or_default()).collect_vec();
    // What follows the number is about it only up to the first unknown word.
    let unit = after.iter().take_while(|word| is_plain(word)).collect_vec();
    let has = |list: &[&str]| before.iter().chain(unit.clone()).any(|word| list.contains(word));
    let has_other_unit = after.first().is_some_and(|unit| OTHER_THINGS.contains(unit));

    if is_plain_line && (has(&SOLUTIONS) || has(&TOTALS)) {
        Label::Total
    } else if has_other_unit || (has(&OTHER_THINGS) && !has(&SOLUTIONS)) {
        Label::OtherThing
    } else if has(&SOLUTIONS) {
        let has_unit = unit.iter().any(|word| SOLUTIONS.contains(word));
        let is_counted = has_unit && unit.len() == after.len() && !has(&OTHER_THINGS);
        if is_counted { Label::BeforeSolutions } else { Label::AboutSolutions }
    } else if has(&TOTALS) || has(&HINTS) || (before.is_empty() && after.is_empty()) {
        Label::Hint
    } else {
        Label::Unknown
    }
}

fn is_plain(word: &str) -> bool {
    SOLUTIONS.contains(&word) || TOTALS.contains(&word) || LINKS.contains(&word)
}

/// Each run of ASCII letters and digits, and each character of any other script.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let is_letter = |it: char| it.is_alphanumeric() || it == char::REPLACEMENT_CHARACTER;
        rest = rest.trim_start_matches(|glyph| !is_letter(glyph));
        let first = rest.chars().next()?;
        let run = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let (word, after) = rest.split_at(run.max(first.len_utf8()));
        rest = after;
        Some(word)
    })
}
