//! The real binary under a Chinese system, and with `--locale`.

use std::io::Write;
use std::process::{Command, Stdio};

const WRONG_BOARD: &str = "answer:\n1 2 3 4 5 6 7 8\n";
const WRONG_STEPS: &str = "place (1,1)\nplace (2,2)\n";

/// Every subcommand that writes words, with its input.
const COMMANDS: [(&str, &str); 14] = [
    ("count", ""),
    ("compare -n 5", ""),
    ("trace -n 4 --format table", ""),
    ("listing --language python --iterative --by rows", ""),
    ("listing --bug no-undo", ""),
    ("check", WRONG_BOARD),
    ("check --format json", WRONG_BOARD),
    ("check --format csv", WRONG_BOARD),
    ("replay --format text", WRONG_STEPS),
    ("replay --format json", WRONG_STEPS),
    ("export board --step 5", ""),
    ("export solutions -n 4", ""),
    ("export tree -n 4", ""),
    ("export tree -n 4 --pruned", ""),
];

/// Stdout and stderr.
fn run(system: &str, line: &str, input: &str) -> (String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(line.split_whitespace()).env_remove("LANGUAGE").env("LC_ALL", system);
    // A test build of clap wraps its help to the window.
    command.env("COLUMNS", "500");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn has_chinese(text: &str) -> bool {
    text.contains(|glyph| ('一'..='龥').contains(&glyph))
}

#[test]
fn results_are_english_unless_the_flag_asks_for_chinese() {
    for (line, input) in COMMANDS {
        let (english, _) = run("C", line, input);
        assert!(!english.is_empty() && !has_chinese(&english), "{line}");
        assert_eq!(run("zh_CN.UTF-8", line, input).0, english, "{line}");
        for asked in [format!("--locale zh {line}"), format!("{line} --locale=ZH")] {
            assert!(has_chinese(&run("C", &asked, input).0), "{asked}");
        }
    }
}

#[test]
fn what_programs_read_is_never_translated() {
    for line in
        ["solutions", "trace -n 4", "trace -n 4 --format json", "compare -n 4 --format json"]
    {
        assert_eq!(run("C", &format!("{line} --locale zh"), ""), run("C", line, ""), "{line}");
    }
    let in_chinese = |line: &str, input: &str| run("C", &format!("{line} --locale zh"), input).0;
    let mut records = [
        run("C", "check --format json", WRONG_BOARD).0,
        in_chinese("check --format json", WRONG_BOARD),
    ]
    .map(|line| serde_json::from_str::<serde_json::Value>(&line).unwrap());
    for record in &mut records {
        for sentence in ["/reason", "/likely_bug", "/examples/0/reason"] {
            record.pointer_mut(sentence).unwrap().take();
        }
    }
    assert_eq!(records[0], records[1]);
    assert!(
        in_chinese("check --format csv", WRONG_BOARD)
            .starts_with("file,verdict,boards,valid,distinct,missing,reason,likely_bug\n")
    );
    assert!(in_chinese("check", WRONG_BOARD).lines().last().unwrap().starts_with("FAIL"));
    assert!(in_chinese("replay --format text", WRONG_STEPS).contains("\nFAIL"));
}

/// Other systems keep their language in a setting, not in the environment.
#[test]
fn help_and_errors_follow_the_system_unless_the_flag_is_given() {
    for line in ["--help", "check -h", "-n 17", "--stepp 1", "check /no/such/file", "--queens 9,9"]
    {
        let is_chinese = |system: &str, flag: &str| {
            let (out, err) = run(system, &format!("{flag} {line}"), "");
            has_chinese(&(out + &err).replace("中文", ""))
        };
        assert!(
            is_chinese("zh_CN.UTF-8", "")
                && is_chinese("zh_TW", "")
                && is_chinese("C", "--locale zh"),
            "{line}"
        );
        assert!(
            !is_chinese("ja_JP.UTF-8", "") && !is_chinese("zh_CN.UTF-8", "--locale en"),
            "{line}"
        );
    }
}

#[test]
fn every_flag_has_help_in_chinese_and_none_in_english() {
    let pages = [
        "",
        "solutions",
        "trace",
        "listing",
        "count",
        "compare",
        "check",
        "replay",
        "export",
        "export board",
        "export solutions",
        "export tree",
        "completions",
    ];
    for page in pages {
        let (help, _) = run("C", &format!("--locale zh {page} -h"), "");
        for line in help.lines().filter(|line| !line.is_empty() && !line.contains("queens ")) {
            assert!(has_chinese(line), "{page}: {line}");
            assert!(
                !["default", "possible", "Print"].iter().any(|word| line.contains(word)),
                "{line}"
            );
        }
    }
}
