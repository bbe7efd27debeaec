//! Programs that read and write files. 4×4 has two solutions.

use std::fs;

use crate::lab::{Lab, listing};

#[test]
fn only_the_program_as_written_writes_beside_its_file() {
    let write = "open(os.path.join(os.path.dirname(__file__), 'log.txt'), 'a').write('once')";
    for last_line in [write, "import helper"] {
        let source = format!("{}import os\n{last_line}\n", listing("lab.py", "-n 4"));
        let Some(lab) = Lab::new("own/lab.py", source) else { return };
        let lab = lab.with("own/helper.py", format!("import os\n{write}")).with("own/log.txt", "");
        lab.report("-n 4").is(0, "both solutions").has("solutions", 2);
        assert_eq!(fs::read_to_string(lab.folder.path().join("own/log.txt")).unwrap(), "once");
    }
}

#[test]
fn the_copy_does_not_write_to_a_full_path_beside_its_file() {
    let programs = [
        (
            "lab.c",
            "#include <stdio.h>\nint main(void) { fputs(\"once\", fopen(FOLDER \"/log.txt\", \"a\")); }",
        ),
        (
            "lab.cpp",
            "#include <fstream>\nint main() { std::ofstream(FOLDER \"/log.txt\", std::ios::app) << \"once\"; }",
        ),
        (
            "Lab.java",
            "class Lab { public static void main(String[] s) throws Exception {\n\
             new java.io.FileWriter(FOLDER + \"/log.txt\", true).append(\"once\").close(); } }",
        ),
    ];
    for (file, source) in programs {
        let Some(lab) = Lab::new(file, "") else { continue };
        let folder = lab.folder.path().to_owned();
        let source = source.replace("FOLDER", &format!("{folder:?}"));
        let lab = lab.with(file, source).with("log.txt", "");
        lab.report("").is(2, "no board").has("whole", true);
        assert_eq!(fs::read_to_string(folder.join("log.txt")).unwrap(), "once");
    }
}

#[test]
fn the_copy_finds_the_files_beside_the_program() {
    let read =
        "import pathlib\nassert pathlib.Path(__file__).with_name('in.txt').read_text() == '4'\n";
    let Some(lab) = Lab::new("own/lab.py", listing("lab.py", "-n 4") + read) else { return };
    lab.with("own/in.txt", "4").report("-n 4").is(0, "both solutions").has("search", "correct");
}

#[cfg(unix)]
#[test]
fn a_file_stops_growing_at_its_limit() {
    let programs = [
        ("lab.py", "out = open('big', 'w')\nfor _ in range(100): out.write('x' * 1000000)\n"),
        (
            "lab.c",
            "#include <stdio.h>\nint main(void) { FILE *out = fopen(\"big\", \"w\");\n\
             for (int i = 0; i < 100; i++) fprintf(out, \"%1000000d\", i); }\n",
        ),
        (
            "Lab.java",
            "class Lab { public static void main(String[] s) throws Exception {\n\
             java.io.OutputStream out = new java.io.FileOutputStream(\"big\");\n\
             for (int i = 0; i < 100; i++) out.write(new byte[1000000]); } }\n",
        ),
    ];
    for (file, source) in programs {
        let Some(lab) = Lab::new(file, source) else { continue };
        let lab = lab.with("big", "");
        lab.report("").is(2, "64 MiB to a file");
        assert_eq!(fs::metadata(lab.folder.path().join("big")).unwrap().len(), 64 << 20);
    }
}
