//! The shared half of `run`, on streams that a model of a student's program writes.

mod student;

use super::judgement::Judgement;
use crate::marking::Verdict;
use crate::marking::table::SearchStatus;
use crate::messages::Locale;
use crate::recording::FileId::Main;
use crate::runner::{Ending, Error, Need, Stream};
use crate::timeline::Playhead;
use student::{Bug, PLACE_LINE, Student, Style};

/// A right program and a wrong one, as the app gets them.
pub fn playheads() -> [Playhead; 2] {
    [None, Some(Bug::NoDiagonals)].map(|bug| Student::run(4, Style::Grid, bug).shown())
}

/// A program for each thing that `run` can say of one.
pub fn verdicts() -> Vec<Playhead> {
    let error =
        |line: Option<u32>| Error { line: line.map(|it| Main.line(it)), message: "E".to_owned() };
    let endings = [
        Ending::ErrorExit(1),
        Ending::Crashed(error(Some(2))),
        Ending::Crashed(error(None)),
        Ending::Lacks(Need::Input, error(None)),
        Ending::Lacks(Need::Display, error(None)),
        Ending::Lacks(Need::Module, error(None)),
        Ending::Lacks(Need::File, error(None)),
        Ending::Lacks(Need::Signature, error(None)),
        Ending::OutOfTime,
        Ending::OutOfMemory,
        Ending::PrintedTooMuch,
        Ending::WroteTooMuch,
        Ending::NotStarted("E".to_owned()),
    ];
    let outputs = [
        "",
        "Total: 2\n",
        "Total: 3\n",
        "[1, 3, 0, 2]\n",
        "[1, 3, 0, 2]\n[1, 3, 0, 2]\n",
        "[1, 3, 0, 2]\n[2, 0, 3, 1]\ncount = 7\n",
        "[1, 3, 0, 2]\n[2, 0, 3, 1]\n. Q . .\n",
        "2 apples, 5 pears\n",
        &"\u{fffd}\u{fffd}\n".repeat(4),
        "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n",
        "[0, 4, 7, 5, 2, 6, 1, 3]\n[0, 5, 7, 2, 6, 3, 1, 4]\n",
    ];
    let right = |n: usize| Student::run(n, Style::Grid, None);
    let printing =
        |student: Student, output: &str| Student { output: output.to_owned(), ..student };
    let mut students = Vec::from(STYLES.map(|style| Student::run(4, style, None)));
    students.extend(endings.map(|ending| Student { ending: Some(ending), ..right(4) }));
    students.extend(outputs.map(|output| printing(right(4), output)));
    students.push(printing(right(5), "[0, 2, 4, 1, 3]\n[0, 3, 1, 4, 2]\n"));
    students.push(printing(right(5), "[0, 2, 4, 1, 3]\n[1, 4, 2, 0, 3]\n"));
    students.push(right(3));
    for output in ["Total: 3\n", "7\n"] {
        students.push(printing(right(4), output).ended_after(40, "cut"));
    }
    for (code, output) in [(&b"t = 2"[..], "2\n"), (b"q = [1, 3, 0, 2]", "[1, 3, 0, 2]\n")] {
        students.push(Student {
            comment: code,
            ..printing(right(4), output).ended_after(1, "finished")
        });
    }
    students.push(Student { copy_output: Some("0 1 2 3\n".to_owned()), ..right(4) });
    students
        .push(Student { has_read_input: true, ..printing(right(4), "?\n").ended_after(1, "cut") });
    students
        .push(Student::run(4, Style::Grid, Some(Bug::NoDiagonals)).keeping(is_solution_of_four));
    students.push(printing(Student::run(6, Style::Grid, Some(Bug::LoopStartsLate)), "4\n"));
    students.push(Student { needs_all: true, ..printing(right(4), "[1, 3, 0, 2]\n") });
    students.push(Student { comment: b"# \xbb\xca\xba\xf3", ..right(4) });
    students.push(Student { ending: None, ..right(4) });
    students.push(Student { ending: None, ..right(4).ended_after(5, "cut") });
    students.push(Student { copy_output: Some(String::new()), ..right(4) });
    let mut hungry = printing(right(4), "n?\n");
    hungry.stream.input_ended_at = Some(0);
    students.push(hungry);
    students.push(Student { stream: Stream::default(), ..right(4) });
    students.push(Student::run(5, Style::Grid, Some(Bug::LoopStartsLate)));
    students.push(printing(right(4), "[1, 3, 0, 2]\n").ended_after(35, "finished"));
    for lines in [1, 40] {
        for end in ["finished", "cut"] {
            students.push(right(4).ended_after(lines, end));
        }
    }
    let mut playheads = Vec::from_iter(students.iter().map(Student::shown));
    playheads.push(right(4).shown_as(4, Some("a")));
    playheads.push(right(4).shown_as(4, Some("n")));
    playheads.push(right(6).shown_as(4, None));
    playheads.push(right(5).shown_as(0, None));
    playheads.push(printing(right(5), "10\n").ended_after(1, "cut").shown_as(0, None));
    playheads.push(printing(Student::run(6, Style::GrowingList, None), "").shown_as(8, None));
    playheads.push(printing(right(6), "").shown_as(4, None));
    playheads.push(printing(right(4), "92\n").shown_as(4, None));
    playheads
}

const STYLES: [Style; 4] = [Style::Grid, Style::GrowingList, Style::OverwrittenList, Style::Pairs];

fn reason(judgement: &Judgement) -> String {
    Locale::ENGLISH.text(&judgement.reason)
}

#[test]
fn every_style_of_board_is_found_and_gives_the_published_count() {
    for style in STYLES {
        for (n, solutions) in [(4, 2), (5, 10), (6, 4)] {
            let judgement = Student::run(n, style, None).judged();
            assert_eq!(judgement.verdict, Verdict::Pass, "{}", reason(&judgement));
            assert_eq!(
                (judgement.board.as_deref(), judgement.replay.solutions()),
                (Some("board"), solutions)
            );
        }
    }
}

#[test]
fn a_search_that_is_wrong_from_its_first_steps_still_fails() {
    for style in STYLES {
        for bug in [Bug::NoDiagonals, Bug::LoopStartsLate] {
            let judgement = Student::run(6, style, Some(bug)).judged();
            assert_eq!(judgement.verdict, Verdict::Fail, "{}", reason(&judgement));
        }
    }
}

#[test]
fn a_wrong_step_is_blamed_on_the_line_that_made_it() {
    let judgement = Student::run(6, Style::Grid, Some(Bug::NoDiagonals)).judged();
    assert_eq!((judgement.wrong_step, judgement.line), (Some(2), Some(Main.line(PLACE_LINE))));
}

#[test]
fn another_size_is_named_and_not_blamed() {
    let mut student = Student::run(6, Style::GrowingList, None);
    student.output = "4\n".into();
    let judgement = student.judged_as(8, None);
    assert_eq!(judgement.verdict, Verdict::CannotTell);
    assert!(reason(&judgement).contains("-n 6"), "{}", reason(&judgement));
}

#[test]
fn a_variable_that_is_not_the_board_accuses_nobody() {
    for name in ["a", "nothing"] {
        let judgement = Student::run(6, Style::Grid, None).judged_as(6, Some(name));
        assert_eq!((judgement.verdict, judgement.search), (Verdict::Pass, SearchStatus::Unseen));
    }
}

#[test]
fn a_crash_fails_with_its_line_and_its_message_as_text() {
    let mut student = Student::run(4, Style::Grid, None);
    student.ending = Some(Ending::Crashed(Error {
        line: Some(Main.line(5)),
        message: "IndexError\u{1b}[2J".into(),
    }));
    let judgement = student.judged();
    assert_eq!((judgement.verdict, judgement.line), (Verdict::Fail, Some(Main.line(5))));
    assert!(reason(&judgement).contains("IndexError") && !reason(&judgement).contains('\u{1b}'));
}

#[test]
fn a_program_that_never_ends_never_passes() {
    let mut student = Student::run(6, Style::Grid, None);
    student.ending = Some(Ending::OutOfTime);
    assert_eq!(student.judged().verdict, Verdict::CannotTell);
}

/// The verdict on a correct search of 6×6 that prints this, where `ALL` is its four solutions. The
/// recording is cut, so only a label can say which number is the total.
fn verdict_on(output: &str) -> Verdict {
    let mut student = Student::run(6, Style::GrowingList, None);
    student.output = output.replace("ALL", &student.output);
    let judgement = student.ended_after(20, "cut").judged();
    assert_eq!(judgement.search, SearchStatus::CorrectSoFar, "{output}");
    judgement.verdict
}

#[test]
fn a_correct_search_never_turns_a_wrong_answer_into_a_pass() {
    for output in ["ALLTotal: 5\n", "Total: 0\n", "共 3 种解法\n", "[0, 1, 2, 3, 4, 5]\n"] {
        assert_eq!(verdict_on(output), Verdict::Fail, "{output}");
    }
    for output in ["", "0\n", "[]\n", "No solution\n", "ALLALL"] {
        assert_eq!(verdict_on(output), Verdict::CannotTell, "{output}");
    }
}

#[test]
fn a_line_for_debugging_fails_no_right_program() {
    let output = "trying [0, 0, 0, 0, 0, 0]\ntrying [0, 2, 0, 0, 0, 0]\nALLTotal: 4\n";
    assert_eq!(verdict_on(output), Verdict::CannotTell);
    assert_eq!(verdict_on("entering solve\nALLTotal: 4\nTook 0.02 s\n"), Verdict::Pass);
}

#[test]
fn most_of_the_solutions_are_no_answer() {
    let mut student = Student::run(5, Style::GrowingList, None);
    student.output = student.output.split_inclusive('\n').take(9).collect();
    assert_eq!(student.judged().verdict, Verdict::CannotTell);
    assert_eq!(
        Student::run(5, Style::Grid, Some(Bug::LoopStartsLate)).judged().verdict,
        Verdict::Fail
    );
}

#[test]
fn with_no_size_given_a_right_search_gives_it() {
    let mut student = Student::run(6, Style::GrowingList, None);
    student.output = "4\n".into();
    let judgement = student.judged_as(0, None);
    assert_eq!((judgement.verdict, judgement.size.n()), (Verdict::Pass, 6));
    student.output = "5\n".into();
    let judgement = student.judged_as(0, None);
    assert_eq!((judgement.verdict, judgement.size.n()), (Verdict::Fail, 6));
}

#[test]
fn nothing_after_a_damaged_line_is_trusted() {
    let mut stream = Stream::default();
    for line in
        [r#"{"line":1,"depth":1,"printed":0}"#, "{\"li", r#"{"line":2,"depth":1,"printed":0}"#]
    {
        stream.take_line(line.as_bytes());
    }
    assert_eq!((stream.log.len(), stream.is_whole()), (1, false));
}

#[test]
fn brute_force_that_prints_only_solutions_is_another_method() {
    let permutations = Student::run(4, Style::Grid, Some(Bug::NoDiagonals));
    let judgement = permutations.keeping(is_solution_of_four).judged();
    let expected = "From step 2 on, it is not the usual search. It prints both solutions.";
    assert_eq!((judgement.verdict, reason(&judgement)), (Verdict::Pass, expected.to_owned()));
}

fn is_solution_of_four(line: &&str) -> bool {
    ["[1, 3, 0, 2]\n", "[2, 0, 3, 1]\n"].contains(line)
}
