use super::*;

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

/// A line that starts with `opening` opens the app, and each row's keys must bring up its text.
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
        let (mut session, mut rows) = (None, 0);
        for line in lesson.lines() {
            if line.starts_with("## ") {
                session = None;
            } else if let Some(flags) =
                line.strip_prefix(opening).and_then(|rest| rest.split('`').next())
            {
                session = Some(Session::new(flags, width, height));
            } else if line.starts_with("| `") {
                let session = session.as_mut().expect("each part opens with a command");
                let cells: Vec<&str> =
                    line.split('|').map(|cell| cell.trim().trim_matches('`')).collect();
                for name in cells[1].split(' ') {
                    session.press(
                        named.iter().find(|(known, _)| *known == name).map_or(name, |(_, key)| key),
                    );
                    while session.app.playback().is_some_and(|playback| playback.is_playing())
                        && !session.draw().text().contains(cells[2])
                    {
                        session.app.tick(Duration::from_millis(500));
                    }
                }
                session.draw().sees(cells[2]);
                rows += 1;
            }
        }
        assert!(rows > 20);
    }
}
