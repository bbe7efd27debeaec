//! `queens run` on a folder of 8×8 programs. It needs Python, a C++ compiler and a JDK.
//!
//! Memory is read from `/proc`, so it is shown on Linux only.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
/// Seven right programs and three wrong ones, as flags of `queens listing`.
const PROGRAMS: [&str; 10] = [
    "",
    "--safety scan",
    "--safety grid",
    "--iterative",
    "--safety scan --iterative",
    "--safety grid --by rows",
    "--safety scan --by rows --from 0",
    "--bug no-undo",
    "--bug short-loop",
    "--bug early-base",
];

fn main() {
    println!("{:40} {:>8} {:>12}", "", "time (s)", "memory (MB)");
    let class = tempfile::tempdir().expect("a folder");
    write_30_programs(class.path());
    mark("30 programs", &[class.path()]);
    mark("the same four times", &[class.path(); 4]);
    let endless = "int main() { for (volatile unsigned turn = 0; ; turn++) {} }";
    fs::write(class.path().join("4.cpp"), endless).expect("room for it");
    mark("30, of which one never ends", &[class.path()]);
}

fn write_30_programs(folder: &Path) {
    for (number, flags) in PROGRAMS.iter().enumerate() {
        for (language, ending) in [("python", "py"), ("cpp", "cpp"), ("java", "java")] {
            let mut listing = Command::new(QUEENS);
            listing.args(["listing", "--language", language]).args(flags.split_whitespace());
            let mut source = listing.output().expect("a listing").stdout;
            // Half of those in C++ need the stand-in headers, and so are compiled twice.
            if language == "cpp" && number % 2 == 1 {
                source.splice(0..0, *b"#include \"stdafx.h\"\n");
            }
            fs::write(folder.join(format!("{number}.{ending}")), source).expect("room for it");
        }
    }
}

fn mark(name: &str, folders: &[&Path]) {
    let start = Instant::now();
    let report = tempfile::NamedTempFile::new().expect("a file");
    let mut queens = Command::new(QUEENS)
        .args(["run", "-n", "8"])
        .args(folders)
        .stdout(report.reopen().expect("the same file"))
        .stderr(Stdio::null())
        .spawn()
        .expect("a process");
    let mut megabytes = f64::NAN;
    while queens.try_wait().expect("its status").is_none() {
        megabytes = peak_megabytes(queens.id()).unwrap_or(megabytes);
        std::thread::sleep(Duration::from_millis(20));
    }
    let rows = fs::read_to_string(&report).expect("the report");
    let seconds = start.elapsed().as_secs_f64();
    let total = rows.lines().last().expect("a total");
    println!("{name:40} {seconds:>8.1} {megabytes:>12.0}   {total}");
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
