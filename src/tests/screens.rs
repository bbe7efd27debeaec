use itertools::Itertools;

use super::*;
use crate::app::Pane;

#[test]
fn snapshots() {
    let screens = [
        ("start", "", (80, 24), ""),
        ("beside_the_code", "--step 226", (120, 30), ""),
        ("rejection_in_python", "--language python --panes code,arrays", (80, 24), "t→→→"),
        ("every_pane", "--step 271 --panes code,arrays,stack,tree,levels,solutions", (170, 50), ""),
        ("menu", "--by rows --from 0 --step 20", (80, 24), "m↓"),
        (
            "true_going_up",
            "--by rows --from 0 --safety grid --first --step 218",
            (140, 40),
            "f23→→→→→→→→→",
        ),
        ("tree_of_four", "-n 4 --step 17", (80, 24), "4"),
        ("tree_of_eight", "--step 299", (80, 24), "4"),
        ("twelve", "-n 12", (80, 24), "↓↓"),
        ("small_window", "", (50, 17), "↓"),
        ("help", "", (80, 24), "?"),
        ("families", "--theme mono", (80, 24), "\tfs14\n"),
        ("practice", "", (80, 24), "\t\t\n→→↓↓\nf"),
        ("compare", "", (80, 24), "\t\t\t→→→→→"),
    ];
    for (name, flags, (width, height), keys) in screens {
        insta::assert_snapshot!(name, Session::new(flags, width, height).press(keys).text());
    }
}

#[test]
fn the_first_screen_lists_solutions_and_names_the_other_panes() {
    open("")
        .sees(" 7  (2,1) (5,2) (7,3) (4,4)")
        .lacks("solve")
        .sees("1 Code 2 Arrays 3 Stack 4 Tree 5 Levels");
    Session::new("", 120, 30)
        .sees("10  (2,1) (7,2) (3,3) (6,4) (8,5) (5,6) (1,7) (4,8)")
        .sees("void solve");
}

#[test]
fn the_axes_are_named_and_their_numbers_stand_apart() {
    for (n, (width, height)) in (3..=16).flat_map(|n| [(n, (80, 24)), (n, (120, 30))]) {
        let text = Session::new(&format!("-n {n}"), width, height).press("0").text();
        let lower =
            text.lines().position(|line| line.contains(" 1 ") && line.contains(" 2 ")).unwrap();
        let axis = text.lines().take(lower + 1).skip(1);
        let mut numbers: Vec<u8> = axis
            .flat_map(str::split_whitespace)
            .filter_map(|word| word.parse::<u8>().ok())
            .collect();
        numbers.sort_unstable();
        let margin: String =
            text.lines().filter_map(|line| line.trim_start().chars().next()).collect();
        assert!(
            numbers.into_iter().eq(1..=n) && text.contains("col") && margin.contains("row"),
            "{text}"
        );
    }
}

#[test]
fn the_code_has_the_constants_of_the_board_in_each_language() {
    let mut session = open("-n 4 --panes code");
    session.sees("void solve(int i) {").sees("j <= 4;").sees("c[i-j+3]) {");
    session.press("l").sees("def solve(i: int) -> None:").sees("range(1, 5)").sees("if i < 4:");
    session.press("l").sees("static void solve(int i) {").sees("LineNum[i] = j;");
}

#[test]
fn every_pane_opens_on_every_board_at_80_by_24() {
    for n in 1..=16 {
        let mut session = open(&format!("-n {n}"));
        for pane in crate::app::Pane::all() {
            session.app.panes.choose(&[pane]);
            session.press("→").sees(&format!("╭ {pane:?} ")).sees("col");
        }
    }
}

#[test]
fn ascii_mode_has_a_stand_in_for_every_glyph() {
    for flags in ["--ascii", "--ascii --theme mono", "--ascii -n 12"] {
        let mut session = Session::new(
            &format!("{flags} --panes code,arrays,stack,tree,levels,solutions"),
            170,
            50,
        );
        for glyph in "e→t→→i→⎋p\n\nxp↓?⎋g⎋\tf\t\nh→\n\t→⇲".chars() {
            let text = session.press(&glyph.to_string()).text();
            let unmapped =
                text.replace("? help", "").replace("next?", "").replace("?         this", "");
            assert!(text.is_ascii() && !unmapped.contains('?'), "{text}");
        }
    }
    assert_eq!(stand_in('★'), None);
}

#[test]
fn mono_uses_and_names_no_colour_and_the_others_only_the_fixed_palette() {
    use ratatui::style::Color;
    for (theme, is_mono) in [("dark", false), ("light", false), ("mono", true)] {
        let mut session = Session::new(&format!("--theme {theme}"), 100, 40);
        for glyph in "e→↓\t\t\n?⎋\t\t?⎋".chars() {
            let cells = &session.press(&glyph.to_string()).buffer.content;
            for colour in cells.iter().flat_map(|cell| [cell.fg, cell.bg]) {
                assert!(if is_mono {
                    colour == Color::Reset
                } else {
                    matches!(colour, Color::Indexed(16..))
                });
            }
            for word in ["gold", "red ", "green", "blue", "bright"] {
                assert!(!session.text().to_lowercase().contains(&format!(" {word}")));
            }
        }
    }
}

#[test]
fn no_sentence_is_cut_at_80_by_24() {
    let starts = [
        ("", "t"),
        ("--step 200", ""),
        ("--by rows --step 214", "f"),
        ("--by rows --from 0 --safety scan --first", "t"),
        ("-n 16 --solution 14772512", "←←←←←←t"),
        ("-n 16", "⇲←←←←←←t"),
    ];
    for (flags, keys) in starts {
        let mut session = open(flags);
        session.press(keys);
        for key in "→→→→→→→→→i←↑⎋".chars().cycle().take(400) {
            let text = session.press(&key.to_string()).text();
            let caption = text
                .lines()
                .skip(20)
                .take(2)
                .flat_map(str::split_whitespace)
                .collect::<Vec<_>>()
                .join(" ");
            let sentence = session.app.search_view().sentence;
            assert!(caption.contains(&english(sentence.text)), "{text}");
            assert!(
                flags.contains("16")
                    || sentence.detail.is_none_or(|detail| caption.ends_with(&english(detail))),
                "{text}"
            );
        }
    }
}

#[test]
fn the_help_leaves_no_scraps_of_the_screen_beside_it() {
    for width in 80..=90 {
        assert_eq!(Session::new("", width, 24).press("?").find("╭ Help").x, 0, "{width}");
    }
}

#[test]
fn code_and_stack_fit_together_for_each_course_of_the_lesson() {
    let courses = [
        "",
        "--by rows --from 0",
        "--by rows --from 0 --safety grid",
        "--by rows --safety scan",
        "--from 0 --safety grid --first",
    ];
    let languages = ["cpp", "python", "java"];
    for (course, language, form) in itertools::iproduct!(courses, languages, ["", "--iterative"]) {
        let flags =
            format!("{course} {form} --language {language} --solution 1 --panes code,stack");
        open(&flags).sees(" Code ─").sees(" Stack ─").sees("▚▐▌▞").lacks(" more ");
    }
}

#[test]
fn a_pane_that_was_asked_for_is_shown_or_said_to_have_no_room() {
    open("--panes code,stack,tree").click_on("No room for Tree.").sees(" Tree ─");
    open("").lacks("No room");
    let mut session = open("--panes code,arrays,stack,tree,levels,solutions");
    for (width, height) in itertools::iproduct!((46..180).step_by(7), (16..52).step_by(5)) {
        let text = session.resize(width, height).text();
        let shown = Pane::all().filter(|pane| text.contains(&format!(" {pane:?} ─"))).count();
        assert_eq!(text.contains("No room for"), shown < 6, "{text}");
    }
    session.resize(170, 50).lacks("No room");
}

#[test]
fn a_pane_that_was_asked_for_comes_before_one_that_was_not() {
    for (flags, keys) in [("--bug no-undo", "x2"), ("--bug one-diagonal", "x2"), ("", "12")] {
        open(flags).press(keys).sees(" Code ─").sees(" Arrays ─").sees("No room for Solutions");
    }
    open("--panes code").press("62").sees(" Arrays ─").sees(" Solutions ─");
}

#[test]
fn every_view_has_a_legend_with_all_that_its_board_shows() {
    for (view, has_cursor) in
        [("search", true), ("solutions", false), ("practice", true), ("compare", false)]
    {
        let mut session = open(&format!("--view {view}"));
        let mut help = String::new();
        while session.press("?").app.overlay.is_some() {
            help += &session.text();
        }
        assert!(help.contains("a queen of a solution"), "{help}");
        assert_eq!(help.contains("the cursor"), has_cursor, "{help}");
    }
}

#[test]
fn with_attacks_hidden_the_legend_calls_no_square_safe_or_attacked() {
    for flags in ["", "--bug no-undo", "--view practice", "--view compare"] {
        let legend = open(&format!("--no-attacks {flags}")).app.legend();
        assert_eq!(english(&legend[0].meaning), "an empty square");
        for entry in legend {
            let meaning = english(entry.meaning);
            assert!(!meaning.contains("safe") && !meaning.contains("attacked"), "{meaning}");
            assert_ne!(entry.tile.ground, crate::app::SquareState::Attacked, "{meaning}");
        }
    }
}

#[test]
fn the_tree_says_when_it_leaves_out_what_is_pruned() {
    for (flags, choices) in [("", "rows"), ("--by rows -n 9", "columns")] {
        let mut session = open(&format!("--step 3 --panes tree {flags}"));
        session.lacks("× pruned").sees(&format!("for pruned {choices}, press [t]"));
        session.press("i").sees(&format!("pruned {choices} are not shown"));
        session.press("it").sees("× pruned").sees("each number is a");
    }
}

#[test]
fn a_key_on_the_panels_edge_stands_apart_from_its_word() {
    for pane in Pane::all() {
        let mut session = open(&format!("--panes {pane:?}"));
        for other in Pane::all().filter(|&other| other != pane) {
            session.sees(&format!(" {} {}", other.key(), &format!("{other:?}")[..3]));
        }
    }
}

#[test]
fn the_pairs_of_a_long_solution_stand_in_columns() {
    for (n, width) in itertools::iproduct!([10, 13, 14], [80, 100]) {
        let session = Session::new(&format!("-n {n} --solution 1 --panes solutions"), width, 24);
        let text = session.text();
        let top = session.find("►").y.into();
        let brackets = |line: &str| Vec::from_iter(line.chars().positions(|glyph| glyph == '('));
        let mut rows = text.lines().skip(top).take(12).map(brackets).filter(|row| !row.is_empty());
        let first = rows.next().unwrap();
        assert!(rows.all(|row| first.starts_with(&row)), "{text}");
        for pair in &session.app.search.solutions_in_sight(session.app.index.get(), 1)[0].pairs {
            assert!(text.lines().skip(top).take(6).any(|line| line.contains(pair)), "{text}");
        }
    }
}

#[test]
fn amounts_are_grouped_and_the_numbers_of_steps_and_solutions_are_not() {
    let mut session = Session::new("-n 11 --solution 1500 --panes levels,solutions", 160, 50);
    session.sees("solution 1500 of 2680").sees(" of 333850").sees("1,500 found, 1,180 to find");
    session.sees("1,500 of  2,680").press("⇲").sees("has 2,680 solutions").sees("placed 166,925");
    session.sees("all 2,680 found").press("\t").sees("2,680 solutions");
    session.press("\tf").sees("2,680 solutions from here");
}
