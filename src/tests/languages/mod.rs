//! Every message of the screen, in each language.

mod checks;
mod page;
mod walk;

use super::*;
use crate::messages::Locale;

#[test]
fn every_message_is_shown_whole_in_chinese() {
    walk::everywhere(Locale::of_tag("zh")).assert_all_is_well();
}

#[test]
fn every_message_is_shown_whole_in_english() {
    walk::everywhere(Locale::ENGLISH).assert_all_is_well();
}

#[test]
fn the_menu_switches_the_language_at_once_and_loses_nothing() {
    let mut session = open("--step 5 --bug no-undo --panes code");
    session.press("m").sees("English").click_on("中文").sees("语言 Language").sees("编程语言");
    session.press("\n").sees("第 5 步，共 8 步").sees("// （缺少撤销）");
    session.press("m↑↑←\n").sees("step 5 of 8").sees("// (no undo)");
}

#[test]
fn ascii_changes_the_drawing_and_keeps_the_chinese() {
    let mut session = open("--locale zh --ascii");
    session.sees("放置 8 个皇后，使它们互不攻击。").sees("+ 解 ---");
}

#[test]
fn a_chinese_character_as_a_key_is_explained() {
    open("--step 3").press("你").sees("An input method is on").sees("step 3 of");
    open("--locale zh").press("?。").sees("输入法已打开");
    open("").press("g2你").sees("An input method is on").press("⌫7\n").sees("step 27 of");
    // Full-width letters are keys, and need no remark.
    open("").give(Input::Key(Key::typed('ｐ'))).wait().sees("PREDICT");
}

#[test]
fn the_first_screen_says_how_a_queen_attacks() {
    open("").sees("its row, its column and its diagonals");
    open("-n 3 --locale zh").sees("同一行、同一列或同一条对角线");
}

#[test]
fn solutions_that_are_not_found_yet_look_different() {
    for theme in ["dark", "light", "mono"] {
        let mut session = open(&format!("--theme {theme} --step 290"));
        session.sees("2 found, 90 to find");
        let [found, not_yet] = ["✓  2", "·  3"].map(|label| {
            let at = session.find(label);
            session.buffer[(at.x + 3, at.y)].clone()
        });
        assert_ne!(found.modifier, not_yet.modifier);
        assert_eq!(found.fg == not_yet.fg, theme == "mono");
    }
}

#[test]
fn each_bug_has_a_chinese_name_of_its_own() {
    let mut session = open("--locale zh");
    session.press("m↑");
    let names = "没有撤销 撤销不全 提前返回 漏查对角线 误用绝对值 循环少一次 提前终止";
    for name in names.split(' ') {
        session.press("→").sees(&format!("错误：{name}")).sees("--bug ");
        assert_eq!(session.text().matches(name).count(), 2, "in the menu and the header");
    }
}
