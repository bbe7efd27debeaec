//! Headers that stand in for those of Visual C++, Turbo C and GCC.

use anyhow::Result;

use super::launcher::Launcher;

/// Their folder in the workspace.
pub const STAND_INS: &str = "queens_runtime/stand-ins";

const HEADERS: [(&str, &str); 14] = [
    asset!("stand_ins", "habits.h"),
    asset!("stand_ins", "standard.h"),
    asset!("stand_ins", "iostream.h"),
    asset!("stand_ins", "stdafx.h"),
    asset!("stand_ins", "windows.h"),
    ("fstream.h", "#include <iostream.h>"),
    ("iomanip.h", "#include <iostream.h>"),
    ("pch.h", "#include <stdafx.h>"),
    // What a program needs from these is in habits.h.
    ("conio.h", ""),
    ("dos.h", ""),
    ("process.h", ""),
    ("tchar.h", ""),
    ("targetver.h", ""),
    ("SDKDDKVer.h", ""),
];

/// A Mac lacks these, and other systems have them. So they are no habit of the student's, and every
/// build gets them, after the system's own.
pub const PORTABLE: &str = "queens_runtime/portable";
const PORTABLE_HEADERS: [(&str, &str); 2] =
    [("bits/stdc++.h", asset!("stand_ins", "stdc++.h").1), ("malloc.h", "#include <stdlib.h>")];

impl Launcher<'_> {
    pub(super) fn write_stand_ins(&self) -> Result<()> {
        // Windows finds a header whatever its capitals are, as in `<Stdio.h>`.
        let lines = self.sources.files.iter().flat_map(|file| file.lines.iter());
        for name in lines.filter_map(|line| included_name(line)) {
            let lower = name.to_ascii_lowercase();
            if name != lower {
                self.write(format!("{STAND_INS}/{name}"), format!("#include \"{lower}\""))?;
            }
        }
        for (name, text) in HEADERS {
            self.write(format!("{STAND_INS}/{name}"), text)?;
        }
        for (name, text) in PORTABLE_HEADERS {
            self.write(format!("{PORTABLE}/{name}"), text)?;
        }
        Ok(())
    }
}

/// Only a plain name, which cannot lead out of a folder.
fn included_name(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
    let name = rest.split(['<', '>', '"']).nth(1)?;
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
    is_plain.then_some(name)
}
