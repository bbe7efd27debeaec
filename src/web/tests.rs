//! Addresses and markup. What a browser makes of them is tested in `tests/page`.

use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Command, Page};
use crate::app::{Mode, Overlay, Setting, View};
use crate::testing::{english, seeded};

const KEYS: &str = "ArrowRight ArrowRight ArrowRight ArrowLeft ArrowUp ArrowDown Enter Escape Home End \
                    Backspace PageDown j j t f f p i z m x r o u e w k v y l h < > + - 0 1 2 3 4 5 6 ? n g /";

fn open(fragment: &str) -> Page {
    Page::open("", fragment, "en-GB", false, true)
}

fn press(page: &mut Page, keys: &str) {
    for key in keys.split(' ') {
        page.press(key);
    }
}

/// The page's words, without its tags.
fn text(page: &mut Page) -> String {
    let html = page.draw();
    let words: String = html.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect();
    words.replace("&quot;", "\"").replace("&amp;", "&")
}

fn assert_says(fragment: &str, phrases: &[&str]) {
    let text = text(&mut open(fragment));
    for phrase in phrases {
        assert!(text.contains(phrase), "{fragment} does not say {phrase}:\n{text}");
    }
}

/// What a link must bring back, read from the app and not from its address.
fn moment(page: &Page) -> String {
    let app = &page.app;
    let shown = match app.view {
        View::Search => {
            let view = app.search_view();
            let lines = view.snapshot.iter().flat_map(|snapshot| &snapshot.code.lines);
            let running = lines.positions(|line| line.is_running).collect_vec();
            let is_predicting = app.search.mode.is_predicting();
            let about = (!is_predicting).then_some((view.sentence.text, view.scene.cursor));
            format!(
                "{:?}",
                (
                    app.search.playhead.step(),
                    app.search.step_size,
                    running,
                    about,
                    app.search.diagonals
                )
            )
        }
        View::Solutions => format!("{:?}", (app.gallery.selected, app.gallery.is_folded)),
        View::Practice => format!("{:?}", app.practice_view().pairs),
        View::Compare => {
            let racers = app.compare.racers.each_ref();
            format!("{:?}", racers.map(|racer| (racer.stepper.strategy, racer.steps)))
        }
    };
    let playback =
        if app.view == View::Compare { &app.compare.playback } else { &app.search.playback };
    let playback = (playback.speed, app.search.playback.passes_solutions);
    let look = (app.settings.theme, app.settings.locale, app.settings.hides_attacks);
    format!(
        "{:?} {shown}",
        (app.view, app.size(), app.program(), playback, look, app.panes.chosen())
    )
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_address_opens_the_same_moment(
        start in select(&["n=4", "n=5&by=rows&from=0", "n=5&safety=scan", "n=5&bug=no-undo", "n=4&first"]),
        keys in prop::collection::vec(select(KEYS.split(' ').collect_vec()), 0..30),
    ) {
        let mut page = open(start);
        press(&mut page, &keys.join(" "));
        page.resize(22.5, 40.0);
        page.draw();
        // An answer on show is linked as its question, which has a test of its own.
        prop_assume!(!matches!(page.app.search.mode, Mode::Reveal(_)));
        let reopened = open(&page.fragment());
        prop_assert_eq!(reopened.app.notice(), None, "{}", page.fragment());
        prop_assert_eq!(moment(&reopened), moment(&page), "{}", page.fragment());
    }

    #[test]
    fn a_phone_names_buttons_that_it_has_and_no_key(
        start in select(&["n=4", "n=3", "n=5&safety=scan&stop-at=lines", "n=5&bug=no-undo", "n=4&solution=1&view=practice"]),
        locale in select(&["en", "zh"]),
        keys in prop::collection::vec(select(KEYS.split(' ').collect_vec()), 0..12),
    ) {
        let mut page = open(&format!("{start}&locale={locale}"));
        page.set_touch(true);
        page.resize(22.5, 40.0);
        // Only a key can show the board alone, so only a key is told how to undo that.
        press(&mut page, &keys.iter().filter(|&&key| key != "0").join(" "));
        page.app.overlay = None;
        let shown = text(&mut page);
        let bar = page.draw().to_lowercase();
        page.app.overlay = Some(Overlay::Menu(Setting::Language));
        let menu = page.draw().to_lowercase();
        for name in shown.split(" [").skip(1).filter_map(|rest| rest.split(']').next()) {
            let (html, word) =
                name.split_once(" › ").map_or((&bar, name), |(_, word)| (&menu, word));
            prop_assert!(
                html.contains(&format!("<span>{}</span></button>", word.to_lowercase())),
                "{name}: {shown}"
            );
        }
    }

    #[test]
    fn any_control_can_be_used_at_any_time(
        (width, height) in (0.0..120.0, 0.0..80.0),
        controls in prop::collection::vec(any::<prop::sample::Index>(), 0..25),
    ) {
        let mut page = open("n=4");
        page.resize(width, height);
        for control in controls {
            page.draw();
            page.click(control.index(page.commands.len()), false);
        }
        prop_assert_eq!(open(&page.fragment()).app.notice(), None, "{}", page.fragment());
    }
}

#[test]
fn released_addresses_open_the_same_moments() {
    assert_says("#n=6&step=20&by=rows&bug=one-diagonal", &["step 20 of 970"]);
    assert_says("#n=4&solution=2", &["solution 2 of 2: (3,1) (1,2) (4,3) (2,4)"]);
    assert_says("#queens=(1,1)%20(3,2)", &["step 2 of 4112", "places a queen on (3,2)"]);
    assert_says("#queens=(1,1)+(3,2)&no-motion=&ascii", &["step 2 of 4112"]);
    assert_says("#language=python&panes=code&from=0&first&speed=20", &["def solve", "20/s"]);
}

#[test]
fn a_query_and_a_fragment_both_apply_and_what_does_not_is_named() {
    for (query, fragment, moment, ignored) in [
        ("?n=6&step=20", "", "n=6&step=20", None),
        ("?n=6", "#step=20", "n=6&step=20", None),
        ("?forcedownload=1&id=7&n=6", "#step=20", "n=6&step=20", None),
        ("?n=6", "#n=6&view=practice", "n=6&view=practice", None),
        ("?n=6&step=20", "#n=5", "n=5", Some("\"n=6\"")),
        ("?n=6&step=20", "#step=0", "", Some("\"n=6\"")),
        ("?veiw=practice", "", "", Some("\"veiw=practice\"")),
        ("?N=6&soluton=2", "#step=1", "step=1", Some("soluton=2")),
    ] {
        let page = Page::open(query, fragment, "en", false, true);
        assert_eq!(page.fragment(), moment);
        let notice = page.app.notice().map(|notice| page.app.settings.locale.text(notice.text));
        assert_eq!(notice.is_some(), ignored.is_some(), "{query}: {notice:?}");
        assert!(notice.unwrap_or_default().contains(ignored.unwrap_or_default()), "{query}");
    }
    assert_eq!(Page::query_of_site("?n=6&token=a%2Fb+c&veiw=x&id"), "?token=a%2Fb+c&id");
    assert_eq!(["?n=6&first", ""].map(Page::query_of_site), ["", ""]);
}

#[test]
fn a_message_about_a_link_outlasts_the_play_that_it_starts() {
    let mut page = open("play&speed=100&stpe=3");
    for _ in 0..300 {
        page.tick(16.0);
    }
    assert!(text(&mut page).contains("\"stpe=3\""));
}

#[test]
fn a_tab_keeps_each_practice_board_unless_the_link_has_one() {
    let mut page = open("view=practice&by=rows&from=0&queens=0,1;2,5");
    press(&mut page, "< ArrowDown Enter j");
    let reload = |fragment: &str| {
        let mut reloaded = open(fragment);
        reloaded.restore(&page.tab_state());
        reloaded
    };
    let mut reloaded = reload(&page.fragment());
    press(&mut reloaded, "j j j");
    assert!(reloaded.fragment().ends_with("view=practice&queens=1,0"), "{}", reloaded.fragment());
    press(&mut reloaded, "> u");
    assert!(reloaded.fragment().ends_with("queens=0,1"), "{}", reloaded.fragment());
    assert_eq!(reload("view=practice&queens=4,4").fragment(), "view=practice&queens=4,4");

    let mut page = open("view=practice");
    page.restore("8=(9,9)&99=(1,1)&x");
    assert_eq!(page.tab_state(), "");
}

#[test]
fn a_bad_part_is_named_and_the_good_parts_apply() {
    assert_says("n=14&step=3", &["\"n=14\"", "from 1 to 13", "step 3 of 4112"]);
    assert_says("step=99&n=4", &["\"step=99\"", "from 0 to 32", "step 0 of 32"]);
    assert_says("colour&n=4&step=2", &["\"colour\"", "no such setting", "step 2 of 32"]);
    assert_says("by=diagonals&n=4&first=yes", &["\"by=diagonals\"", "rows", "first=yes", "of 32"]);
    assert_says("locale=zh&step=x&n=4", &["step=x", "第 0 步，共 32 步"]);
}

#[test]
fn no_message_about_a_link_speaks_of_the_command_line() {
    let bad = "n=0 n step step=-1 solution=93 speed=0 panes=x theme=x bug=x view=x queens=9,9 help \
               bug=no-undo&iterative n=2&solution=1 step=1&solution=1 advance=900 strategies=x \
               n=13&bug=no-undo view=compare&step=9000000 inspect=0,0 n=4&n=5 queens=1,1;2,2";
    for locale in ["en", "zh"] {
        for fragment in bad.split(' ') {
            let app = Page::open("", fragment, locale, false, true).app;
            let message = app.settings.locale.text(app.notice().expect(fragment).text);
            assert!(!message.contains("--") && !message.contains("-n "), "{fragment}: {message}");
        }
    }
}

#[test]
fn text_from_the_address_or_a_field_stays_text() {
    let mut page = open("step=<img src=x onerror=\"f()\">&<script>");
    let html = page.draw();
    assert!(html.contains("&lt;img src=x") && !html.contains("<img") && !html.contains("<script"));
    page.press("n");
    page.edit("\"><img>");
    assert!(page.draw().contains("value=\"&quot;&gt;&lt;img&gt;\""));
}

#[test]
fn a_link_made_in_predict_asks_the_question_again() {
    let mut page = open("step=3");
    page.press("p");
    assert_eq!(page.fragment(), "step=3&predict");
    page.press("Enter");
    assert_eq!(page.fragment(), "step=3&predict");
    let text = text(&mut open("step=3&predict"));
    assert!(text.contains("What happens next?") && !text.contains("(2,4)"), "{text}");
}

#[test]
fn copy_link_says_when_the_link_opens_another_step() {
    for (start, is_same) in [
        ("step=3", true),
        ("view=compare", true),
        ("predict", false),
        ("view=compare&step=2000000", false),
    ] {
        let mut page = open(start);
        page.press("PageDown");
        assert_eq!(moment(&open(&page.fragment())) == moment(&page), is_same, "{start}");
        page.report_copy(Some(String::new()), true);
        // A link drops the score, a hint and the cursor, so nothing more is promised.
        let notice = english(page.app.notice().unwrap().text);
        assert_eq!(notice == "The link is copied.", is_same, "{notice}");
    }
}

#[test]
fn a_link_leaves_out_what_the_browser_chose() {
    let mut page = Page::open("", "", "zh-CN", true, true);
    assert_eq!([page.language(), page.theme(), page.fragment()], ["zh", "light", ""]);
    page.prefer(false, false);
    assert_eq!([page.theme(), page.fragment()], ["dark", ""]);
    let mut page = Page::open("", "locale=en&theme=mono", "zh-CN", true, true);
    page.prefer(false, true);
    assert_eq!(page.fragment(), "theme=mono&locale=en");
}

#[test]
fn steps_are_announced_unless_they_come_too_fast() {
    let is_announced = |page: &mut Page| page.draw().contains("aria-live=\"polite\"");
    for (speed, is_slow) in [("speed=2", true), ("speed=5", false)] {
        let mut page = open(speed);
        page.press(" ");
        assert_eq!(is_announced(&mut page), is_slow);
        page.press(" ");
        assert!(is_announced(&mut page));
    }
}

#[test]
fn the_code_that_was_asked_for_outlasts_the_solutions() {
    let mut page = open("bug=no-undo");
    page.resize(1366.0 / 16.0, 650.0 / 16.0);
    press(&mut page, "x 2");
    let text = text(&mut page);
    assert!(text.contains("(no undo)") && text.contains("No room for Solutions"), "{text}");
}

#[test]
fn the_button_of_a_switch_shows_whether_it_is_on() {
    let is_on = |page: &mut Page, word: &str| {
        let html = page.draw();
        let before = html.split_once(&format!("<span>{word}</span>")).expect(word).0;
        before.rsplit_once("<button").unwrap().1.contains("aria-pressed=\"true\"")
    };
    for (start, key, word) in [
        ("view=practice", "f", "count"),
        ("view=solutions", "f", "families"),
        ("predict&no-attacks", "v", "attacks"),
        ("", "t", "tests"),
        ("", "f", "lines"),
    ] {
        let mut page = open(start);
        for expected in [true, false] {
            page.press(key);
            assert_eq!(is_on(&mut page, word), expected, "{word}");
        }
    }
}

#[test]
fn every_class_in_the_markup_is_in_a_style_sheet() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/page/style");
    let sheets = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let style = sheets.map(|path| std::fs::read_to_string(path).unwrap()).join("");
    let is_in_name = |glyph: char| glyph.is_ascii_alphanumeric() || glyph == '-';
    let styled = style.split('.').filter_map(|rest| rest.split(|it| !is_in_name(it)).next());
    let styled: BTreeSet<&str> = styled.collect();
    let starts = [
        "n=4&panes=code,arrays,stack,tree,levels,solutions&stop-at=tests",
        "n=4&safety=scan&iterative&stop-at=lines&panes=code,stack",
        "n=4&first&step=7&stop-at=lines",
        "n=5&bug=no-undo&step=3",
        "n=4&bug=one-diagonal&panes=tree,code",
        "n=4&predict",
        "n=4&diagonals=falling&stop-at=tests",
        "view=solutions&families",
        "view=practice&queens=1,1;2,3",
        "view=compare",
    ];
    let mut used = BTreeSet::new();
    for (start, (width, height)) in
        itertools::iproduct!(starts, [(120.0, 70.0), (24.0, 42.0), (46.0, 22.0), (22.0, 30.0)])
    {
        let mut page = Page::open("", start, "en", false, false);
        page.resize(width, height);
        for key in ["PageDown"; 20].into_iter().chain("h Enter ? Escape m Escape n".split(' ')) {
            page.press(key);
            let html = page.draw();
            let lists = html.split(" class=\"").skip(1).filter_map(|rest| rest.split('"').next());
            used.extend(lists.flat_map(str::split_whitespace).map(str::to_owned));
        }
    }
    assert!(used.len() > 100, "{used:?}");
    used.retain(|class| !styled.contains(class.as_str()));
    assert_eq!(used, BTreeSet::new());
}

#[test]
fn the_family_table_marks_the_selected_member() {
    let html = open("view=solutions&solution=2").draw();
    let marked = html.split("<button class=\"foreground solved\"").skip(1).collect_vec();
    assert_eq!(marked.len(), 1);
    assert!(marked[0].split("</button>").next().unwrap().ends_with("<b>2</b>"));
}

#[test]
fn a_key_on_a_button_does_what_the_button_does() {
    for (start, keys) in
        [("", "m"), ("bug=no-undo", "m"), ("", "i"), ("", "p"), ("", "j"), ("", "t")]
    {
        let mut page = open(start);
        press(&mut page, keys);
        let html = page.draw();
        let buttons = html.split("data-command=\"").skip(1).filter_map(|rest| {
            let button = rest.split_once("</button>")?.0;
            let key = button.split_once("<kbd>")?.1.split_once("</kbd>")?.0;
            Some((key, button.split_once('"')?.0.parse::<usize>().ok()?))
        });
        let buttons = buttons.collect_vec();
        assert!(buttons.len() >= 2, "{html}");
        for (key, command) in buttons {
            let names = [
                ("←", "ArrowLeft"),
                ("→", "ArrowRight"),
                ("Space", " "),
                ("Esc", "Escape"),
                ("PgUp", "PageUp"),
            ];
            let name = names.iter().find(|(shown, _)| *shown == key).map_or(key, |(_, name)| name);
            let action = super::keys::named(name).and_then(|key| page.app.action_for(key));
            assert_eq!(action.map(Command::Act), Some(page.commands[command]), "{keys}: {key}");
        }
    }
}

#[test]
fn a_long_list_writes_only_the_rows_near_its_window() {
    let mut page = open("");
    page.scroll(50, 10, 60);
    let html = page.draw();
    assert!(html.contains("id=\"solution-51\""));
    assert_eq!(html.matches("aria-setsize=\"92\"").count(), 30);
}
