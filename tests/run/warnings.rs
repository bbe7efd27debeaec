//! The compiler's warnings.

use serde_json::json;

use crate::lab::Lab;

const FLAGS: &str = include_str!("shapes/flags.cpp");
const LOOP: &str = include_str!("shapes/no_recursion.c");

/// A change to `FLAGS`, the line of its warning, and a part of that.
#[rustfmt::skip]
const CASES: [([&str; 2], u32, &str); 6] = [
    (["if (i == n)", "if (i = n)"], 20, "has = in a condition"),
    (["row[j] = true;", "row[j] == true;"], 17, "compares with =="),
    (["total++;", "total + 1;"], 10, "does nothing with it"),
    (["if (i == n) show();  // base\n            else", "if (i == n);\n            show();\n            if (i < n)"], 20, "has a ; where"),
    (["solve(1);", "int total[1];\n solve(1); total[0] = 0; ::total = total[0];\n}\nvoid f() {"], 30, "declares a name again"),
    (["total++;\n}", "total += 2;\n}\nint one() { if (total) return 1; }"], 12, "can end without one"),
];

#[test]
fn a_program_that_does_not_pass_gets_the_warning_on_its_line() {
    for ([old, new], line, words) in CASES {
        assert!(FLAGS.contains(old), "{old}");
        let Some(lab) = Lab::new("lab.cpp", FLAGS.replace(old, new)) else { return };
        let report = lab.report("-n 5 --all --total");
        let [warning] = &report.json["warnings"].as_array().unwrap()[..] else {
            panic!("{new}: {}", report.json);
        };
        assert!(
            warning["line"] == line && warning["text"].as_str().unwrap().contains(words),
            "{warning}"
        );
    }
}

#[test]
fn the_text_and_the_spreadsheet_have_them_too() {
    let Some(lab) = Lab::new("lab.cpp", FLAGS.replace("i == n", "i = n")) else { return };
    for format in ["text", "csv"] {
        let report = String::from_utf8(lab.run(&format!("-n 5 --format {format}")).stdout).unwrap();
        assert!(report.contains("Compiler warning: Line 20 has = in a condition"), "{report}");
    }
}

#[test]
fn a_pass_gets_none_and_harmless_ones_are_left_out() {
    let harmless = "int j; int unused; if (total && total < 0 || total < 0) return; { int n = 0; }\n    if (total < 0) return; total += 0;";
    let source = FLAGS.replace("total++;", &format!("total++; {harmless}"));
    let Some(lab) = Lab::new("lab.cpp", source.replace("total++;", "total++; total == 0;")) else {
        return;
    };
    lab.report("-n 5").is(0, "all 10").has("warnings", json!([])).has("note", ());
    let wrong = Lab::unchecked("lab.cpp", source.replace("j <= n", "j < n"));
    wrong.report("-n 5").is(1, "takes j from 1 to 4").has("warnings", json!([]));
}

#[test]
fn a_counter_with_no_first_value_is_a_note_on_a_pass() {
    // It is never printed, so the verdict does not depend on what memory held.
    let source = LOOP
        .replace("total = 0;", "total = 0, tries;")
        .replace("x[k] = x[k] + 1;", "x[k] = x[k] + 1; tries++;")
        .replace("return 0;\n}", "x[0] = tries;\n    return 0;\n}");
    let Some(lab) = Lab::new("lab.c", source) else { return };
    let report = lab.report("-n 5");
    let note = report.is(0, "all 10").json["note"].as_str().unwrap();
    assert!(note.starts_with("Line 18 may read tries before it has a value."), "{note}");
    assert_eq!(report.json["warnings"][0]["line"], 18);
}

#[test]
fn a_program_that_needs_stand_ins_gets_its_own_warnings_only() {
    let source = FLAGS.replace("<cstdio>", "<conio.h>").replace("int main", "void main");
    let Some(lab) = Lab::new("lab.cpp", source.replace("i == n", "i = n")) else { return };
    let warnings = &lab.report("-n 5").json["warnings"];
    assert!(warnings[0]["line"] == 20 && warnings[1].is_null(), "{warnings}");
}

#[test]
fn missing_braces_are_shown_by_their_indentation() {
    let source = FLAGS.replace("total++;", "if (x[1] > 1)\n        total++;\n        total++;");
    let Some(lab) = Lab::new("lab.cpp", source) else { return };
    let text = &lab.report("-n 5 --total").json["warnings"][0]["text"];
    assert!(text.as_str().unwrap().contains("with no braces"), "{text}");
}
