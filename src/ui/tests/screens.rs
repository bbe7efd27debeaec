use super::*;

#[test]
fn snapshots() {
    let screens = [
        ("start", 8, (80, 24), ""),
        ("dead_end", 8, (80, 24), "e"),
        ("rejection_in_python", 8, (80, 24), "lt→→→"),
        ("every_pane", 8, (140, 40), "45g271\n"),
        ("tree_of_four", 4, (80, 24), "4g17\n"),
        ("twelve", 12, (80, 24), "↓↓"),
        ("small_window", 8, (50, 17), "↓"),
        ("help", 8, (80, 24), "?"),
        ("families", 8, (80, 24), "\tfs14\n"),
        ("practice", 8, (80, 24), "\t\t\n→→↓↓\nf"),
        ("compare", 8, (80, 24), "\t\t\t→→→→→"),
    ];
    for (name, n, (width, height), keys) in screens {
        insta::assert_snapshot!(name, Session::new(n, width, height).press(keys).text());
    }
}

#[test]
fn the_code_has_the_constants_of_the_board_in_each_language() {
    let mut session = Session::new(4, 80, 24);
    session.sees("void solve(int i) {").sees("j <= 4;").sees("c[i-j+3]) {");
    session.press("l").sees("def solve(i: int) -> None:").sees("range(1, 5)").sees("if i < 4:");
    session.press("l").sees("static void solve(int i) {").sees("LineNum[i] = j;");
}

#[test]
fn ascii_mode_draws_nothing_else_in_any_view() {
    let mut session = Session::new(8, 140, 40);
    session.app.settings.ascii = true;
    for glyph in "45e→t→→i→⎋p\n\np↓?⎋g⎋\tf\t\nh\t→".chars() {
        let text = session.press(&glyph.to_string()).text();
        assert!(text.is_ascii(), "{text}");
    }
    session.press("\t\t").sees("Q . . . . . . .");
}

#[test]
fn mono_uses_no_colour_and_the_others_only_the_fixed_palette() {
    use ratatui::style::Color;
    let mut session = Session::new(8, 100, 40);
    for is_mono in [false, false, true] {
        for glyph in "e→↓\t\t\n\t\t?⎋".chars() {
            let cells = &session.press(&glyph.to_string()).buffer.content;
            for colour in cells.iter().flat_map(|cell| [cell.fg, cell.bg]) {
                assert!(if is_mono {
                    colour == Color::Reset
                } else {
                    matches!(colour, Color::Indexed(16..))
                });
            }
        }
        session.press("y");
    }
}

#[test]
fn no_sentence_or_solution_is_cut_at_80_by_24() {
    for (n, keys) in [(8, "t"), (16, "s14772512\n←←←←←←←←←←←←t"), (16, "⇲←←←←←←t")]
    {
        let mut session = Session::new(n, 80, 24);
        session.press(keys);
        for _ in 0..300 {
            let text = session.press("→").text();
            let lines: Vec<&str> = text.lines().collect();
            assert!(lines[18].ends_with('.'), "{text}");
            assert!(format!("{}{}", lines[19], lines[20]).contains(&format!(",{n})")), "{text}");
        }
    }
}

#[test]
fn a_window_of_the_size_asked_for_is_enough() {
    for n in [1, 8, 11] {
        for tabs in ["", "\t", "\t\t", "\t\t\t"] {
            let mut session = Session::new(n, 40, 5);
            let (width, height) = least_window(&session.press(tabs).app);
            session.sees(&format!("Enlarge the window to {width}×{height}"));
            session.buffer.resize(Rect::new(0, 0, width, height));
            session.draw().lacks("Enlarge").sees("q quit");
            let has_board =
                session.drawn.targets.iter().any(|(_, action)| matches!(action, Action::Pick(_)));
            assert!(has_board || session.text().contains('▀'), "{}", session.text());
        }
    }
}
