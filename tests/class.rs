//! `check` on the files of a whole class, with the flags that add columns.

use std::process::Command;

fn check(flags: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let files = [("张三.txt", "2 4 1 3\n3 1 4 2\n2\n"), ("a;=1+1", "3 1 4 2\n4\n")];
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.current_dir(&folder).args(["check", "-n", "4"]).args(flags.split(' '));
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
        command.arg(name);
    }
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn rows(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn the_total_and_the_order_show_in_every_format() {
    let table = check("--total --in-order");
    assert!(
        table.contains("0 missing; total 2; in order\n")
            && table.contains("; total 4; not in order."),
        "{table}"
    );
    let record: serde_json::Value =
        serde_json::from_str(check("--total --in-order --format json").lines().last().unwrap())
            .unwrap();
    assert_eq!((&record["total"], &record["in_order"]), (&4.into(), &false.into()));
    let usual = rows(&check("--format csv"));
    let wider = rows(&check("--total --in-order --format csv"));
    assert_eq!(wider[0], [&usual[0][..], &["total".into(), "in_order".into()]].concat());
    assert_eq!(wider[1], [&usual[1][..], &["2".into(), "true".into()]].concat());
}

#[test]
fn the_excel_format_is_the_csv_marked_and_quoted() {
    let text = check("--format excel");
    let text = text.strip_prefix('\u{feff}').unwrap();
    assert_eq!(rows(text), rows(&check("--format csv")));
    assert!(text.ends_with("\n\"a;=1+1\",\"pass\",\"1\",\"1\",\"1\",\"1\",\"\",\"\"\n"), "{text}");
}

#[test]
fn a_name_like_a_formula_gains_an_apostrophe_and_no_reason_does() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["=1", "+1", "-1", "@1", "＝1", "＋1", "－1", "＠1", "\u{3000}＝1"];
    for name in names {
        std::fs::write(folder.path().join(name), "2 4 1 3\n").unwrap();
    }
    for flags in ["--all", "--total", "--all --locale zh", "--total --locale zh"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
        command.current_dir(&folder).args(["check", "-n", "4", "--format", "csv"]);
        let output = command.args(flags.split(' ')).arg("--").args(names).output().unwrap();
        let rows = rows(&String::from_utf8(output.stdout).unwrap());
        assert_eq!(rows.len(), 1 + names.len());
        for (row, name) in rows[1..].iter().zip(names) {
            assert_eq!(row[0], format!("'{name}"));
            assert!(row[6].starts_with(char::is_alphabetic), "{row:?}");
        }
    }
}
