//! Links and keys that lead to every message that only the page has.

use super::checks::Checker;
use crate::Page;
use crate::program::spelling;

/// An address, and the keys to press there.
const WALKS: &[(&str, &[&str])] = &[
    ("", &["m", "Escape", "g", "Escape", " ", " ", "p"]),
    ("diagonals=rising", &[]),
    ("view=solutions", &[]),
    ("view=compare", &[]),
    ("veiw=practice&stpe=1", &[]),
    ("step", &[]),
    ("first=1", &[]),
    ("step=99999", &[]),
    ("n=3&solution=1", &[]),
    ("queens=9", &[]),
    ("view=practice&play", &[]),
];

pub fn walk(checker: &mut Checker) {
    let language = spelling(&checker.locale);
    for (address, keys) in WALKS {
        let mut page = Page::open("", address, &language, false, true);
        checker.check_page(&mut page);
        for key in *keys {
            page.press(key);
            checker.check_page(&mut page);
        }
    }
    checker.check_page(&mut Page::open("?n=4", "#n=5", &language, false, true));
    let mut phone = Page::open("", "view=practice", &language, false, true);
    phone.set_touch(true);
    phone.resize(20.0, 28.0);
    for key in ["?", "Escape", "j", "j", "z"] {
        phone.press(key);
        checker.check_page(&mut phone);
    }
    for (address, link, is_copied) in [
        ("", Some("queens.html"), true),
        ("", Some("queens.html"), false),
        ("", None, false),
        ("predict", Some("queens.html"), true),
        ("view=compare&step=2000000", Some("queens.html"), true),
    ] {
        let mut page = Page::open("", address, &language, false, true);
        page.press("PageDown");
        page.report_copy(link.map(str::to_owned), is_copied);
        checker.check_page(&mut page);
    }
}
