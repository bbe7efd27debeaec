use std::cell::RefCell;

use super::*;

thread_local! {
    static RECORD: RefCell<Option<Vec<Message>>> = const { RefCell::new(None) };
}

pub(super) fn record(message: &Message) {
    RECORD.with_borrow_mut(|record| record.iter_mut().for_each(|all| all.push(message.clone())));
}

/// The messages that `work` turns into text.
pub fn used_by(work: impl FnOnce()) -> Vec<Message> {
    RECORD.set(Some(Vec::new()));
    work();
    RECORD.take().unwrap()
}

/// Keys, code, flags and their values, verdicts, and the names of things outside the app.
const NEVER_TRANSLATED: &str = "\
    Enter Esc Space Tab Backspace Home End PgUp PgDn Shift Ctrl Language English \
    solve isSafe is safe print show LineNum queens board row rows col cols up down abs len range \
    void bool boolean int static def for if else while in not and or pass return break None \
    true false True False push pop top append empty Python Java \
    place remove check replay solutions export tree out steps txt svg cpp gbk utf le shift jis \
    windows Windows PowerShell Excel CSV JSON SVG UTF ASCII MiB TERM dumb NO COLOR FAIL CANNOT TELL ERROR Break \
    no undo partial early one diagonal short loop base brute force backtracking search compare \
    columns flags scan grid code arrays dark mono text en \
    run py java lab KiB GiB wasm";

/// The words of two letters or more in `text` that should have been translated.
pub fn english_in(text: &str) -> Vec<&str> {
    let words = text.split(|glyph: char| !glyph.is_ascii_alphabetic() && glyph != '-');
    let parts = words.filter(|word| !word.starts_with("--")).flat_map(|word| word.split('-'));
    parts
        .filter(|word| word.len() > 1 && !NEVER_TRANSLATED.split(' ').any(|kept| kept == *word))
        .collect()
}

#[test]
fn the_chinese_file_has_no_english_but_keys_and_code() {
    let source =
        include_str!("chinese.rs").replace("\\\\", " ").replace("\\\"", " ").replace("\\n", " ");
    let literals: Vec<&str> = source.split('"').skip(1).step_by(2).collect();
    for literal in &literals {
        for outside_braces in literal.split(['{', '}']).step_by(2) {
            assert_eq!(english_in(outside_braces), [""; 0], "{literal}");
        }
        assert!(!literal.contains(['“', '”', '‘', '’', '—']), "{literal}");
    }
    assert!(literals.len() > 500);
}

#[test]
fn a_sentence_takes_the_word_order_of_its_language() {
    let (pair, at) =
        (crate::puzzle::Pair { row: 3, column: 2 }, NamedLine { line: Line::Column, number: 3 });
    let dead_end = Caption::DeadEnd { pair, at, choice: Line::Row };
    assert_eq!(
        Locale::English.text(dead_end.clone()),
        "It places a queen on (3,2). Now column 3 has no safe row."
    );
    assert_eq!(Locale::Chinese.text(dead_end), "在 (3,2) 放置皇后之后，第 3 列已没有合法的位置。");
}

#[test]
fn large_numbers_are_rounded_in_the_units_of_each_language() {
    let rounded = |locale: Locale| {
        [999_999, 4_674_889, 999_600_000, 16_926_797_485, 1 << 64]
            .map(|number| locale.text(Overview::Figure { figure: Count::Rounded(number) }))
    };
    assert_eq!(
        rounded(Locale::English),
        ["999,999", "4.67 million", "1.00 billion", "16.9 billion", "18.4 quintillion"]
    );
    assert_eq!(rounded(Locale::Chinese), ["999,999", "467万", "10.0亿", "169亿", "1845亿亿"]);
    let short = |locale: Locale| {
        [99_999, 132_129, 999_999, 99_999_999, 18_022_684_656]
            .map(|count| locale.text(Label::Abbreviated { count }))
    };
    assert_eq!(short(Locale::English), ["99999", "132k", "1.0M", "100M", "18G"]);
    assert_eq!(short(Locale::Chinese), ["99999", "13.2万", "100万", "1.00亿", "180亿"]);
}
