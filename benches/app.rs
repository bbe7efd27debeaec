//! The real binary in a pseudo-terminal: start-up, frame times, bytes sent and peak memory.
//! Also `check`, `replay` and `run` on large inputs.
//!
//! A frame is timed from sending its key to receiving its last byte, so the figure includes the
//! terminal's round trip. Memory is read from `/proc`, so this runs on Linux only.

#[cfg(target_os = "linux")]
#[path = "../tests/support/pty.rs"]
mod pty;

fn main() {
    #[cfg(target_os = "linux")]
    linux::main();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::process::Command;
    use std::time::{Duration, Instant};

    use super::pty::{PATIENCE, Pty, command, window};

    const QUEENS: &str = env!("CARGO_BIN_EXE_queens");
    const RIGHT: &str = "\x1b[C";
    const DOWN: &str = "\x1b[B";
    const EVERY_PANE: [&str; 2] = ["--panes", "solutions,tree,code,arrays,stack,levels"];
    const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

    pub fn main() {
        println!("{:66} {:>9} {:>9}", "", "median", "95th");
        if std::env::args().any(|argument| argument == "run") {
            return runs();
        }
        for locale in ["en", "zh"] {
            println!("--locale {locale}");
            views(locale);
        }
        seeks();
        runs();

        let mut pty = open("en", "8", 80, 24);
        settle(&mut pty, "");
        let at_rest =
            pty.output.recv_timeout(Duration::from_secs(3)).map_or(0, |bytes| bytes.len());
        println!("{:66} {at_rest:>9}", "bytes sent in 3 s at rest");

        let trace = tempfile::NamedTempFile::new().expect("a file");
        let steps = Command::new(QUEENS).args(["trace", "-n", "12"]).output().expect("a trace");
        std::fs::write(&trace, steps.stdout).expect("room for it");
        let flags =
            ["replay", "-n", "12", "--no-motion", trace.path().to_str().expect("a plain path")];
        let start = Instant::now();
        let mut pty = Pty::spawn(command(QUEENS, &flags), window(200, 60));
        next_frame(&pty);
        println!(
            "{:66} {:>9.2}",
            "replay all of 12×12: judged and shown (s)",
            start.elapsed().as_secs_f64()
        );
        settle(&mut pty, "");
        report("    a frame, jumping to the solution before (ms)", frames(&mut pty, "\x1b[A").0);
        println!("{:66} {:>9.1}", "    peak memory (MB)", peak_megabytes(&pty));

        let start = Instant::now();
        let script = format!("yes '' | '{QUEENS}' replay --format text");
        assert_eq!(
            Command::new("sh").args(["-c", &script]).output().expect("sh").status.code(),
            Some(2)
        );
        println!(
            "{:66} {:>9.2}",
            "replay refuses endless blank lines (s)",
            start.elapsed().as_secs_f64()
        );

        for (format, separator) in [("handout", "\n"), ("rows", "\n"), ("coords", " ")] {
            let name = format!("check 10 MB of {format}, lines joined by {separator:?} (s)");
            report(&name, check_times(format, separator));
        }
    }

    /// The first frame, and then a frame of each view.
    fn views(locale: &str) {
        let starts = (0..50).map(|_| {
            let start = Instant::now();
            let pty = open(locale, "8", 80, 24);
            next_frame(&pty);
            start.elapsed().as_secs_f64() * 1e3
        });
        report("first frame, 8×8 (ms)", starts.collect());

        let views = [
            ("Search, every pane, step", "s50\r", RIGHT),
            ("Search, every pane, next solution", "s50\r", DOWN),
            ("Solutions, next row", "\t", DOWN),
            ("Solutions, families, next row", "\tf", DOWN),
            ("Practice, place or lift", "\t\t", "\r"),
            ("Compare, step", "\t\t\t", RIGHT),
        ];
        for n in ["8", "16"] {
            for (name, setup, key) in views {
                let mut pty = open(locale, n, 200, 60);
                settle(&mut pty, setup);
                report(&format!("frame at 200×60, n={n}: {name} (ms)"), frames(&mut pty, key).0);
                if n == "16" {
                    println!("{:66} {:>9.1}", "    peak memory (MB)", peak_megabytes(&pty));
                }
            }
            let mut pty = open(locale, n, 80, 24);
            settle(&mut pty, "s50\r");
            report(&format!("a step at 80×24, n={n} (kB)"), frames(&mut pty, RIGHT).1);

            let mut pty = open(locale, n, 200, 60);
            settle(&mut pty, "k++++++++");
            pty.send(" ");
            (0..100).for_each(|_| _ = next_frame(&pty));
            println!(
                "{:66} {:>9.1}",
                format!("peak memory playing, n={n} (MB)"),
                peak_megabytes(&pty)
            );
        }
    }

    /// Jumps to steps all over the 16×16 search, in each form of the program.
    fn seeks() {
        for safety in ["flags", "scan", "grid"] {
            for form in [None, Some("--iterative")] {
                let mut flags = vec!["-n", "16", "--no-motion", "--safety", safety];
                flags.extend(EVERY_PANE.into_iter().chain(form));
                let mut pty = Pty::spawn(command(QUEENS, &flags), window(200, 60));
                settle(&mut pty, "f");
                let mut times = Vec::new();
                for step in (1..=500u64).map(|k| k * 4_564_759) {
                    for key in format!("g{step}").chars() {
                        next_frame(pty.send(&key.to_string()));
                    }
                    let start = Instant::now();
                    next_frame(pty.send("\r"));
                    times.push(start.elapsed().as_secs_f64() * 1e3);
                }
                report(
                    &format!("seek and frame, n=16: {safety} {} (ms)", form.unwrap_or("")),
                    times,
                );
            }
        }
    }

    /// `run` on our own listing with an `isSafe`. It needs Python, a C++ compiler and a JDK.
    fn runs() {
        let folder = tempfile::tempdir().expect("a folder");
        for (language, name) in [("python", "lab.py"), ("cpp", "lab.cpp"), ("java", "Queens.java")]
        {
            let file = folder.path().join(name);
            let listing = Command::new(QUEENS)
                .args(["listing", "--safety", "scan", "--language", language])
                .output();
            std::fs::write(&file, listing.expect("a listing").stdout).expect("room for it");
            let flags =
                ["run", "--locale", "en", "--no-motion", file.to_str().expect("a plain path")];
            let [mut shown, mut judged, mut jumps, mut memory] = [const { Vec::new() }; 4];
            for _ in 0..5 {
                let start = Instant::now();
                let mut pty = Pty::spawn(command(QUEENS, &flags), window(200, 60));
                pty.wait_for(name);
                shown.push(start.elapsed().as_secs_f64());
                pty.wait_for("The search is correct. It prints all 92 solutions.");
                judged.push(start.elapsed().as_secs_f64());
                settle(&mut pty, "");
                for key in ["\x1b[F", "\x1b[A", "\x1b[H", DOWN].repeat(20) {
                    let start = Instant::now();
                    next_frame(pty.send(key));
                    jumps.push(start.elapsed().as_secs_f64() * 1e3);
                }
                memory.push(peak_megabytes(&pty));
                // Dropping it at once would kill the process that removes the temporary folder.
                pty.send("q").wait_until_restored().child.wait().expect("an exit");
            }
            report(&format!("run {name}: on screen (s)"), shown);
            report("    all of 8×8 recorded and judged (s)", judged);
            report("    a frame, jumping to either end or a solution (ms)", jumps);
            report("    peak memory (MB)", memory);
        }
    }

    fn check_times(format: &str, separator: &str) -> Vec<f64> {
        let solutions =
            Command::new(QUEENS).args(["solutions", "-n", "14", "--format", format]).output();
        let mut text = String::from_utf8(solutions.expect("solutions").stdout).expect("text");
        text.truncate(text[..10_000_000].rfind('\n').expect("a line"));
        let file = tempfile::NamedTempFile::new().expect("a file");
        std::fs::write(&file, text.replace('\n', separator)).expect("room for it");
        let time = |_| {
            let start = Instant::now();
            let report = Command::new(QUEENS).args(["check", "-n", "14"]).arg(file.path()).output();
            assert!(report.expect("a report").stdout.starts_with(b"Read "));
            start.elapsed().as_secs_f64()
        };
        (0..5).map(time).collect()
    }

    fn open(locale: &str, n: &str, columns: u16, rows: u16) -> Pty {
        let flags = [
            &["--locale", locale, "-n", n, "--no-motion"],
            &EVERY_PANE[..if columns > 80 { 2 } else { 0 }],
        ]
        .concat();
        Pty::spawn(command(QUEENS, &flags), window(columns, rows))
    }

    /// Sends `keys` once the index is built, and waits for whatever they start.
    fn settle(pty: &mut Pty, keys: &str) {
        for keys in ["", keys] {
            pty.send(keys);
            loop {
                while let Ok(bytes) = pty.output.recv_timeout(Duration::from_millis(200)) {
                    pty.parser.process(&bytes);
                }
                // Only the progress of a count has this sign.
                if !pty.parser.screen().contents().contains('%') {
                    break;
                }
            }
        }
    }

    /// The milliseconds and kilobytes of each of many frames.
    fn frames(pty: &mut Pty, key: &str) -> (Vec<f64>, Vec<f64>) {
        let frame = |_| {
            let start = Instant::now();
            let bytes = next_frame(pty.send(key));
            (start.elapsed().as_secs_f64() * 1e3, bytes as f64 / 1e3)
        };
        (0..1000).map(frame).unzip()
    }

    fn next_frame(pty: &Pty) -> usize {
        let mut bytes = Vec::new();
        while !bytes.ends_with(END_OF_FRAME) {
            bytes.extend(pty.output.recv_timeout(PATIENCE).expect("a frame"));
        }
        bytes.len()
    }

    fn peak_megabytes(pty: &Pty) -> f64 {
        let status = std::fs::read_to_string(format!(
            "/proc/{}/status",
            pty.child.process_id().expect("a process")
        ));
        let line = status
            .expect("its status")
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        line.map(|kibibytes: f64| kibibytes * 1024.0 / 1e6).expect("its peak memory")
    }

    fn report(name: &str, mut samples: Vec<f64>) {
        samples.sort_by(f64::total_cmp);
        println!(
            "{name:66} {:>9.2} {:>9.2}",
            samples[samples.len() / 2],
            samples[samples.len() * 95 / 100]
        );
    }
}
