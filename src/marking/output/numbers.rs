//! The numbers in a line of text, and what the words beside each one say that it is.

/// Plural, because `solution 3` is a label.
const SOLUTIONS: [&str; 4] = ["solutions", "solution(s)", "answers", "ways"];
/// These may stand between a number and its noun, as in `92 valid solutions`.
const ADJECTIVES: [&str; 4] = ["total", "valid", "possible", "correct"];
/// What follows a total in Chinese, and what comes before one.
const UNITS: [&str; 8] = ["种", "组", "个解", "个方案", "个答案", "个结果", "个可行", "个摆"];
const LABELS: [&str; 8] =
    ["解的个数", "解的数", "解个数", "解数", "方案数", "解法数", "总数", "solution count"];
/// These name a total only directly before it: `total time` is something else.
const TOTALS: [&str; 5] = ["total", "共", "共计", "总计", "合计"];
/// What joins a label to its number.
const LINKS: [&str; 7] = [":", "=", "is", "are", "为", "是", "有"];
/// These often name the total, but may count something else.
const HINTS: [&str; 14] = [
    "total",
    "count",
    "cnt",
    "sum",
    "ans",
    "answer",
    "result",
    "results",
    "solutions",
    "distinct",
    "共",
    "个数",
    "结果",
    "答案",
];
/// A number beside one of these is not the number of solutions.
const OTHER_THINGS: [&str; 40] = [
    "time",
    "took",
    "elapsed",
    "ms",
    "sec",
    "seconds",
    "steps",
    "nodes",
    "calls",
    "tries",
    "tried",
    "attempts",
    "checked",
    "tested",
    "iterations",
    "backtracks",
    "conflicts",
    "first",
    "unique",
    "fundamental",
    "far",
    "code",
    "时",
    "秒",
    "次",
    "步",
    "点",
    "尝试",
    "检查",
    "枚举",
    "排列",
    "第",
    "前",
    "独立",
    "本质",
    "基本",
    "等价",
    "对称",
    "学号",
    "冲突",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// As in `total: 92` and `92 solutions`.
    Total,
    /// As in `count = 92`.
    PerhapsTotal,
    /// Nothing else is on its line.
    Alone,
    Unknown,
}

/// The numbers of a line that could be the total of an n×n board, without their commas.
pub fn in_line(line: &str, n: usize) -> Vec<(String, Meaning)> {
    let mut numbers = Vec::new();
    let (mut before, mut rest) = (String::new(), line);
    while let Some((gap, number, after)) = next_number(rest) {
        before += gap;
        rest = after;
        let label = before.rsplit([',', ';', '。', '!']).next().unwrap_or_default().trim();
        let ends_unit = |glyph: char| glyph.is_ascii_digit() || ",;。!".contains(glyph);
        let unit = after.split(ends_unit).next().unwrap_or_default().trim();
        if is_a_size(&before, after) && number.parse() == Ok(n) {
            continue;
        } else if is_a_size(&before, after) && !names_solutions(unit) {
            // A program that solves several sizes prints a total for each.
            return Vec::new();
        }
        let meaning =
            if number == line.trim() { Some(Meaning::Alone) } else { meaning(label, unit) };
        // Some write `:-` for a colon.
        let may_be_colon = before.ends_with(':') && number.starts_with('-');
        let meaning = meaning.map(|it| if may_be_colon { Meaning::PerhapsTotal } else { it });
        // Python prints a whole number as `92.0` after a division. A fraction is more likely a time.
        let whole = number.strip_suffix(".0").unwrap_or(number);
        if let Some(meaning) = meaning.filter(|&it| it == Meaning::Total || !whole.contains('.')) {
            numbers.push((whole.replace(',', ""), meaning));
        }
        before.clear();
    }
    numbers
}

/// The first number, with the text before it and after it.
fn next_number(text: &str) -> Option<(&str, &str, &str)> {
    let digits_at = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let start = text.find(|glyph: char| glyph.is_ascii_digit())?;
    let mut end = start + digits_at(start);
    // A comma belongs to the number only if it groups its digits, as in 14,200.
    while (text[end..].starts_with(',') && digits_at(end + 1) == 3)
        || (text[end..].starts_with('.') && digits_at(end + 1) > 0)
    {
        end += 1 + digits_at(end + 1);
    }
    // A dash after a word, a number or another dash is no sign, as in `No-3` and `--1--`.
    let is_apart =
        |before: &str| !before.ends_with(|it: char| it.is_ascii_alphanumeric() || it == '-');
    let start = text[..start].strip_suffix('-').filter(|it| is_apart(it)).map_or(start, str::len);
    Some((&text[..start], &text[start..end], &text[end..]))
}

/// As in `n = 8`, `8x8` and `8 queens`. A prompt that ends in `n =` may run into the total, so
/// the size is never the last thing on its line.
fn is_a_size(before: &str, after: &str) -> bool {
    let (before, after) =
        (before.trim_end_matches([' ', '=']), after.trim_start_matches([' ', '-']));
    let last_word =
        before.rsplit(|glyph: char| !glyph.is_ascii_alphabetic() && glyph != '×').next();
    let is_labelled = matches!(last_word, Some("x" | "×"))
        || (matches!(last_word, Some("n" | "size")) && !after.is_empty());
    let units = ["queen", "皇后", "个皇后", "x", "×"];
    is_labelled || units.iter().any(|unit| after.starts_with(unit))
}

/// `None` for a number that counts something else.
fn meaning(label: &str, unit: &str) -> Option<Meaning> {
    let has_unit = names_solutions(unit);
    if mentions(label, &OTHER_THINGS) || (!has_unit && mentions(unit, &OTHER_THINGS)) {
        return None;
    }
    let mut name = label;
    while let Some(shorter) = LINKS.iter().find_map(|link| name.strip_suffix(link)) {
        name = shorter.trim_end();
    }
    let is_linked = name.len() < label.len();
    let has_label = TOTALS.iter().chain(&LABELS).any(|word| name.ends_with(word))
        || (is_linked && (mentions(name, &SOLUTIONS) || mentions(name, &LABELS)));
    if has_unit || (has_label && ["", ".", "个"].contains(&unit)) {
        Some(Meaning::Total)
    } else if mentions(label, &HINTS) || mentions(unit, &HINTS) {
        Some(Meaning::PerhapsTotal)
    } else {
        Some(Meaning::Unknown)
    }
}

/// Only the first noun counts. What follows may be about another number, as in `92 solutions in 5 ms`.
fn names_solutions(unit: &str) -> bool {
    let noun = unit.split([' ', '.', ':']).find(|word| !ADJECTIVES.contains(word));
    noun.is_some_and(|noun| SOLUTIONS.contains(&noun))
        || (UNITS.iter().any(|word| unit.starts_with(word))
            && !mentions(unit, &["独立", "本质", "基本"]))
}

/// Chinese has no spaces, so one of its words may be found anywhere.
fn mentions(text: &str, words: &[&str]) -> bool {
    text.split(|glyph: char| !glyph.is_ascii_alphabetic()).any(|word| words.contains(&word))
        || (!text.is_ascii() && words.iter().any(|word| !word.is_ascii() && text.contains(word)))
}
