//! A translated page must not fall behind the English one.

/// How many table rows and list items each section has.
fn outline(page: &str) -> Vec<(usize, usize)> {
    let count = |section: &str, start| section.lines().filter(|it| it.starts_with(start)).count();
    page.split("\n## ").map(|section| (count(section, "| "), count(section, "- "))).collect()
}

#[test]
fn the_chinese_page_on_run_has_every_section_and_row_of_the_english_one() {
    assert_eq!(outline(include_str!("../docs/zh/run.md")), outline(include_str!("../docs/run.md")));
}
