use std::cell::RefCell;

use super::*;

#[expect(dead_code, reason = "cargo runs its `main`")]
#[path = "../../build.rs"]
mod build;
use crate::puzzle::Line;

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
    place remove check replay solutions export tree out steps txt svg html cpp gbk utf le shift jis \
    windows Windows PowerShell Excel CSV JSON SVG UTF ASCII MiB TERM dumb NO COLOR FAIL CANNOT TELL ERROR Break \
    no undo partial early one diagonal short loop base brute force backtracking search compare \
    columns flags scan grid code arrays dark mono rising falling text en \
    count run py java lab KiB GiB wasm main input raw xrange Visual Turbo";

/// The words of two letters or more in `text` that should have been translated.
pub fn english_in(text: &str) -> Vec<&str> {
    let words = text.split(|glyph: char| !glyph.is_ascii_alphabetic() && glyph != '-');
    let parts = words.filter(|word| !word.starts_with("--")).flat_map(|word| word.split('-'));
    parts
        .filter(|word| word.len() > 1 && !NEVER_TRANSLATED.split(' ').any(|kept| kept == *word))
        .collect()
}

impl Message {
    /// Its name, and those of the messages inside it.
    pub fn names(&self) -> Vec<&'static str> {
        let message::Content::Named(name, arguments) = &self.0 else { return Vec::new() };
        let inner = arguments.iter().flat_map(|(_, argument)| argument.names());
        [*name].into_iter().chain(inner).collect()
    }
}

pub fn all_names() -> Vec<&'static str> {
    build::read(catalog::FILES[0].1).unwrap().into_keys().collect()
}

#[test]
fn the_chinese_file_has_no_english_but_keys_and_code() {
    let lines = include_str!("../../assets/locales/zh.ftl").lines();
    let mut texts = Vec::new();
    for line in lines.filter(|line| !line.starts_with('#')) {
        let text =
            if line.starts_with(' ') { line } else { line.split_once('=').unwrap_or_default().1 };
        texts.push(text.trim_start().trim_start_matches("*[other]"));
    }
    for text in &texts {
        for outside_braces in text.split(['{', '}']).step_by(2) {
            assert_eq!(english_in(outside_braces), [""; 0], "{text}");
        }
        assert!(!text.contains(['“', '”', '‘', '’', '—']), "{text}");
    }
    assert!(texts.len() > 900);
}

#[test]
fn the_build_refuses_a_translation_that_does_not_match_the_english() {
    let english = build::read("one = { $count } of { $total }\ntwo = Two\n").unwrap();
    let refusal = |text: &str| build::check(text, &english).err().map(|error| format!("{error:#}"));
    assert_eq!(refusal("two = 2\none = { $total }, { $count }\n"), None);
    assert_eq!(refusal("# Not needed: $total\none = { $count }\ntwo = 2\n"), None);
    for (text, cause) in [
        ("one = { $count } { $total }\n", "two is missing"),
        ("one = { $count }\ntwo = 2\n", "one must have the arguments"),
        ("one = { $count } { $totl }\ntwo = 2\n", "totl"),
        ("one = { $count ->\n *[other] { $total } { $more }\n }\ntwo = 2\n", "more"),
        ("one = { $count } { total }\ntwo = 2\n", "one: what stands in braces"),
        ("one = { $count } { $total }\ntwo = 2\ntwo = 2\n", "two is there twice"),
        ("one = { $count } { $total }\ntwo = 2\nthree = 3\n", "three"),
        ("one = { $count } { $total }\ntwo ＝ 二\n", "line 2"),
    ] {
        assert!(refusal(text).is_some_and(|it| it.contains(cause)), "{text}: {:?}", refusal(text));
    }
}

#[test]
fn a_huge_number_keeps_every_digit() {
    let text = Locale::ENGLISH.text(msg!(error_race_is_shorter, total = (1u128 << 65) + 1));
    assert_eq!(text, "this race ends at step 36893488147419103233");
}

#[test]
fn a_sentence_takes_the_word_order_of_its_language() {
    let pair = crate::puzzle::Pair { row: 3, column: 2 };
    let at = NamedLine { line: Line::Column, number: 3 };
    let dead_end = msg!(caption_dead_end, pair, at, choice = Line::Row);
    assert_eq!(
        Locale::ENGLISH.text(&dead_end),
        "It places a queen on (3,2). Now column 3 has no safe row."
    );
    assert_eq!(
        Locale::of_tag("zh").text(dead_end),
        "在 (3,2) 放置皇后之后，第 3 列已没有合法的位置。"
    );
}

#[test]
fn large_numbers_are_rounded_in_the_units_of_each_language() {
    let rounded = |locale: Locale| {
        [999_999, 4_674_889, 999_600_000, 16_926_797_485, 1 << 64]
            .map(|number| locale.text(Message::rounded(number)))
    };
    assert_eq!(
        rounded(Locale::ENGLISH),
        ["999,999", "4.67 million", "1.00 billion", "16.9 billion", "18.4 quintillion"]
    );
    assert_eq!(rounded(Locale::of_tag("zh")), ["999,999", "467万", "10.0亿", "169亿", "1845亿亿"]);
    let short = |locale: Locale| {
        [99_999, 132_129, 999_999, 99_999_999, 18_022_684_656]
            .map(|count| locale.text(Message::abbreviated(count)))
    };
    assert_eq!(short(Locale::ENGLISH), ["99,999", "132k", "1.0M", "100M", "18G"]);
    assert_eq!(short(Locale::of_tag("zh")), ["99,999", "13.2万", "100万", "1.00亿", "180亿"]);
}
