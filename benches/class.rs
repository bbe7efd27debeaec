//! How many times longer `queens run` takes than only compiling and running the same programs.
//!
//! `cargo bench --bench class -- FOLDER` takes a folder of 8×8 programs, each of one file with a
//! `main`. Read them first: they are run. With no folder, it takes our own listings.
//! It needs Python, GCC and a JDK, and reads memory from `/proc`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rayon::prelude::*;

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
const LISTINGS: [&str; 4] = ["", "--safety scan", "--safety grid", "--iterative"];

fn main() {
    let own = tempfile::tempdir().expect("a folder");
    let given = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let folder = given.map_or_else(|| write_listings(own.path()), PathBuf::from);
    let entries = fs::read_dir(&folder).expect("a folder of programs");
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.expect("a file").path()).collect();
    files.sort();

    println!(
        "{:30} {:>10} {:>10} {:>6} {:>12}",
        "", "alone (s)", "marked (s)", "ratio", "memory (MB)"
    );
    for file in &files {
        let name = file.file_name().expect("a name").to_string_lossy();
        compare(&name, file, || compile_and_run(file));
    }
    // Both use every core.
    let name = format!("all {}", files.len());
    compare(&name, &folder, || files.iter().par_bridge().for_each(|file| compile_and_run(file)));
}

fn write_listings(folder: &Path) -> PathBuf {
    for (number, flags) in LISTINGS.iter().enumerate() {
        for (language, ending) in [("python", "py"), ("cpp", "cpp"), ("java", "java")] {
            let mut listing = Command::new(QUEENS);
            listing.args(["listing", "--language", language]).args(flags.split_whitespace());
            let source = listing.output().expect("a listing").stdout;
            fs::write(folder.join(format!("{number}.{ending}")), source).expect("room for it");
        }
    }
    folder.to_owned()
}

fn compare(name: &str, path: &Path, run_alone: impl Fn()) {
    let start = Instant::now();
    run_alone();
    let alone = start.elapsed().as_secs_f64();
    let start = Instant::now();
    let megabytes = mark(path);
    let marked = start.elapsed().as_secs_f64();
    println!("{name:30} {alone:>10.2} {marked:>10.2} {:>6.1} {megabytes:>12.0}", marked / alone);
}

/// As a student would, with 8 as its input.
fn compile_and_run(file: &Path) {
    let folder = tempfile::tempdir().expect("a folder");
    let input = folder.path().join("input");
    fs::write(&input, "8\n").expect("room for it");
    let run = |command: &mut Command| {
        command.current_dir(&folder).stdin(File::open(&input).expect("the input"));
        let output = command.output().expect("a tool");
        assert!(output.status.success(), "{} does not run by itself", file.display());
    };
    let file = &std::path::absolute(file).expect("a path");
    match file.extension().and_then(|ending| ending.to_str()) {
        Some("py") => run(Command::new("python3").arg(file)),
        Some("java") => run(Command::new("java").arg(file)),
        ending => {
            let compiler = if ending == Some("c") { "gcc" } else { "g++" };
            run(Command::new(compiler).arg(file).args(["-lm", "-o", "program"]));
            run(&mut Command::new(folder.path().join("program")));
        }
    }
}

/// Gives the peak memory of `queens` itself, in megabytes.
fn mark(path: &Path) -> f64 {
    let mut command = Command::new(QUEENS);
    command.args(["run", "-n", "8"]).arg(path).stdout(Stdio::null());
    let mut queens = command.spawn().expect("a process");
    let mut megabytes = f64::NAN;
    while queens.try_wait().expect("its status").is_none() {
        megabytes = peak_megabytes(queens.id()).unwrap_or(megabytes);
        std::thread::sleep(Duration::from_millis(5));
    }
    megabytes
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
