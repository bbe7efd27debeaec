use super::*;
use crate::app::{Pane, View};

impl Session {
    #[track_caller]
    fn sees_title(&mut self, pane: Pane) {
        let name = self.app.settings.locale.text(pane.name());
        let screen = self.text();
        let is_title = |corner: &str| screen.contains(&format!("{corner} {name} "));
        assert!(["╭", "├", "┬", "┼"].into_iter().any(is_title), "no {name} in\n{screen}");
    }
}

#[test]
fn the_lesson_runs_as_written() {
    play(include_str!("../../docs/lesson.md"), "Open `queens");
}

#[test]
fn the_chinese_lesson_runs_as_written_with_the_same_keys() {
    let chinese = include_str!("../../docs/zh/lesson.md");
    play(chinese, "运行 `queens");
    let keys = |lesson: &'static str| {
        Vec::from_iter(
            lesson.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()),
        )
    };
    assert_eq!(keys(chinese), keys(include_str!("../../docs/lesson.md")));
}

#[test]
fn the_parts_of_each_lesson_fill_fifty_minutes() {
    for lesson in [include_str!("../../docs/lesson.md"), include_str!("../../docs/zh/lesson.md")] {
        let headings = lesson.lines().filter_map(|line| line.strip_prefix("## "));
        let parts = headings.filter(|heading| heading.starts_with(|it: char| it.is_ascii_digit()));
        let minutes =
            parts.map(|part| part.split(['(', '（']).nth(1).unwrap().split(' ').next().unwrap());
        assert_eq!(minutes.map(|it| it.parse::<u32>().unwrap()).sum::<u32>(), 50);
    }
}

/// A line that starts with `opening` opens the app, and each row's keys must bring up its text.
/// The panes that were last asked for must be in sight at every row, and so must two listings.
fn play(lesson: &str, opening: &str) {
    let named = [
        ("Space", " "),
        ("Enter", "\n"),
        ("Tab", "\t"),
        ("Home", "⇱"),
        ("End", "⇲"),
        ("Backspace", "⌫"),
        ("Esc", "⎋"),
    ];
    for (width, height) in [(80, 24), (140, 40)] {
        let mut session = None;
        let mut rows = 0;
        let mut promises_two_listings = false;
        let mut promised = Vec::new();
        for line in lesson.lines() {
            if line.starts_with("## ") {
                session = None;
            } else if let Some(flags) =
                line.strip_prefix(opening).and_then(|rest| rest.split('`').next())
            {
                let opened = session.insert(Session::new(flags, width, height));
                promised = Vec::from(opened.app.panes.chosen().unwrap_or_default());
                promises_two_listings = line.contains(&format!("{width}×{height}"));
            } else if line.starts_with("| `") {
                let session = session.as_mut().expect("each part opens with a command");
                let cells: Vec<&str> =
                    line.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
                for name in cells[1].split(' ') {
                    let is_typed =
                        session.app.overlay.is_some() || session.app.view != View::Search;
                    session.press(
                        named.iter().find(|(known, _)| *known == name).map_or(name, |(_, key)| key),
                    );
                    if let Some(pane) = Pane::all().find(|pane| name == pane.key().to_string())
                        && !is_typed
                    {
                        promised = vec![pane];
                    }
                    while session.app.playback().is_some_and(|playback| playback.is_playing())
                        && !session.draw().text().contains(cells[2])
                    {
                        session.app.tick(Duration::from_millis(500));
                    }
                }
                session.draw().sees(cells[2]);
                for &pane in &promised {
                    if session.app.view == View::Search {
                        session.sees_title(pane);
                    }
                }
                if promises_two_listings && session.app.program().iterative {
                    for heading in [msg!(pane_with_recursion), msg!(pane_with_stack)] {
                        session.sees(&session.app.settings.locale.text(heading));
                    }
                    session.sees_title(Pane::Stack);
                }
                rows += 1;
            }
        }
        assert!(rows > 20);
    }
}
