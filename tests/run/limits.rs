//! No process and no file outlives `queens`, and no signal lifts a limit.

use std::fs;
use std::process::{Command, Stdio};

use crate::lab::Lab;
use crate::pty::eventually;

/// Those that are working in this folder, or in its temporary one.
fn processes(lab: &Lab) -> usize {
    let entries = fs::read_dir("/proc").unwrap().flatten();
    let folders = entries.filter_map(|entry| fs::read_link(entry.path().join("cwd")).ok());
    folders.filter(|folder| folder.starts_with(lab.folder.path())).count()
}

/// Whether the run has a file of this name that is not empty.
fn has_written(lab: &Lab, name: &str) -> bool {
    let mut workspaces = fs::read_dir(lab.folder.path().join("tmp")).unwrap().flatten();
    workspaces.any(|entry| fs::metadata(entry.path().join(name)).is_ok_and(|file| file.len() > 0))
}

#[test]
fn an_endless_program_is_stopped_even_if_queens_is_killed() {
    let programs = [
        ("lab.py", "print(1)\nwhile True: pass\n"),
        (
            "lab.c",
            "#include <unistd.h>\nint main(void) { write(1, \"1\", 1); fork(); for (;;) {} }\n",
        ),
        (
            "Lab.java",
            "class Lab { public static void main(String[] s) { System.out.println(1); for (;;) {} } }\n",
        ),
    ];
    for (file, source) in programs {
        let Some(lab) = Lab::new(file, source) else { continue };
        let mut queens = lab.command("--format json --seconds 600").spawn().unwrap();
        eventually(|| has_written(&lab, "original.stdout"));
        queens.kill().unwrap();
        queens.wait().unwrap();
        eventually(|| processes(&lab) == 0 && lab.has_no_new_files());
    }
}

#[test]
fn a_programs_children_end_with_it() {
    // The second child leaves the process group before its parent ends.
    for first in ["", "setsid();"] {
        let source = format!(
            "#include <unistd.h>
            int main(void) {{
                int ends[2];
                pipe(ends);
                if (fork() == 0) {{ {first} write(ends[1], ends, 1); for (;;) pause(); }}
                read(ends[0], ends, 1);
            }}"
        );
        let Some(lab) = Lab::new("lab.c", source) else { return };
        lab.report("").is(2, "no board and no total");
        eventually(|| processes(&lab) == 0);
    }
}

#[test]
fn the_time_limit_holds_while_queens_is_suspended() {
    let Some(lab) = Lab::new("lab.py", "import time\nprint(1)\nwhile True: time.sleep(1)\n") else {
        return;
    };
    let queens = lab.command("--format json --seconds 3").stdout(Stdio::piped()).spawn().unwrap();
    let signal = |name: &str| Command::new("kill").args([name, &queens.id().to_string()]).status();
    eventually(|| has_written(&lab, "original.stdout"));
    signal("-STOP").unwrap();
    // Only `queens` and its guard are left.
    eventually(|| processes(&lab) <= 2);
    signal("-CONT").unwrap();
    assert_eq!(queens.wait_with_output().unwrap().status.code(), Some(2));
}

#[test]
fn a_stream_stops_at_its_size() {
    // Each line changes a grid of 400 long numbers. The stream gets a second name, so that it is
    // still there after the run.
    let source = "\
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
long long grid[20][20];
int main(int count, char **words) {
    if (getenv(\"QUEENS_STREAM\")) link(getenv(\"QUEENS_STREAM\"), words[1]);
    memset(grid, 0x11, sizeof grid);
    for (int pass = 0; pass < 100000; pass++) grid[0][0] ^= 1;
}
";
    let Some(lab) = Lab::new("lab.c", source) else { return };
    let folder = tempfile::tempdir().unwrap();
    let stream = folder.path().join("stream");
    lab.report(&format!("-- {}", stream.display())).has("whole", false);
    let size = fs::metadata(stream).unwrap().len();
    assert!((255 << 20..=256 << 20).contains(&size), "{size}");
}
