//! Every message, in English.
//!
//! It is written for a first-year student whose first language is another. It has no idiom, and a
//! word has one meaning: a *line* is a line of code or of a file, and a queen is *placed* and
//! *removed*. A key stands in square brackets.

use itertools::Itertools;

use super::*;
use crate::text::numbers::grouped;

pub const NAME: &str = "English";

fn line_name(line: Line) -> &'static str {
    match line {
        Line::Row => "row",
        Line::Column => "column",
        Line::Rising => "/ diagonal",
        Line::Falling => "\\ diagonal",
    }
}

fn named_line(NamedLine { line, number }: NamedLine) -> String {
    match line {
        Line::Row | Line::Column => format!("{} {number}", line_name(line)),
        Line::Rising | Line::Falling => format!("a {}", line_name(line)),
    }
}

/// `1 board`, `2 boards`.
fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A rounded count has three digits and a word, as in `16.9 billion`.
fn count_text(count: Count) -> String {
    let number = match count {
        Count::Rounded(number @ 1_000_000..) => number,
        Count::Rounded(number) | Count::Exact(number) => return grouped(number),
    };
    let (mut scaled, mut word) = (number as f64 / 1e6, "million");
    for larger in ["billion", "trillion", "quadrillion", "quintillion"] {
        if scaled >= 999.5 {
            (scaled, word) = (scaled / 1000.0, larger);
        }
    }
    let decimals = usize::from(scaled < 9.995) + usize::from(scaled < 99.95);
    format!("{scaled:.decimals$} {word}")
}

/// In at most five cells, as in `132k` or `1.1G`.
fn abbreviated(number: u64) -> String {
    if number < 100_000 {
        return number.to_string();
    }
    let units = [(1e3, 'k'), (1e6, 'M'), (1e9, 'G')];
    let (unit, letter) =
        units.into_iter().find(|(unit, _)| number as f64 / unit < 999.5).unwrap_or(units[2]);
    let scaled = number as f64 / unit;
    format!("{scaled:.0$}{letter}", usize::from(scaled < 9.95))
}

fn nested(message: impl Into<Message>) -> String {
    Locale::English.text(message)
}

fn list(items: Vec<Message>) -> String {
    items.into_iter().map(nested).join(", ")
}

fn joined_by_and(items: Vec<Message>) -> String {
    items.into_iter().map(nested).join(" and ")
}

fn joined_by_semicolons(items: Vec<Message>) -> String {
    items.into_iter().map(nested).join("; ")
}

fn paragraph(sentences: Vec<Message>) -> String {
    sentences.into_iter().map(nested).join(" ")
}

#[rustfmt::skip]
pub fn tag(message: Tag) -> String {
    use Tag::*;
    match message {
        // Steps.
        Start => "START".into(),
        Place => "PLACE".into(),
        DeadEnd => "DEAD END".into(),
        Prune => "PRUNE".into(),
        Backtrack => "BACKTRACK".into(),
        Solved => "SOLVED".into(),
        Finished => "FINISHED".into(),
        Inspect => "INSPECT".into(),

        // Lines of code.
        NewCall => "NEW CALL".into(),
        BaseCase => "BASE CASE".into(),
        Loop => "LOOP".into(),
        Index => "INDEX".into(),
        Test => "TEST".into(),
        Compare => "COMPARE".into(),
        Store => "STORE".into(),
        Mark => "MARK".into(),
        Call => "CALL".into(),
        Return => "RETURN".into(),
        Next => "NEXT".into(),
        Full => "FULL".into(),
        NotFull => "NOT FULL".into(),
        Pop => "POP".into(),

        // A search that may be wrong.
        Bug => "BUG".into(),
        Wrong => "WRONG".into(),
        Invalid => "INVALID".into(),
        CannotTell => "CANNOT TELL".into(),
        NoUndo => "NO UNDO".into(),
        Correct => "CORRECT".into(),

        // Predict, and the other views.
        Predict => "PREDICT".into(),
        Incorrect => "WRONG".into(),
        Answer => "ANSWER".into(),
        NoSolution => "NO SOLUTION".into(),
        Wait => "WAIT".into(),
        YourTurn => "YOUR TURN".into(),
        Hint => "HINT".into(),
        Attack => "ATTACK".into(),
        Race => "RACE".into(),
        Note => "NOTE".into(),
    }
}

#[rustfmt::skip]
pub fn caption(message: Caption) -> String {
    use Caption::*;
    match message {
        // The start and the end.
        Goal { queens } => format!(
            "Place {queens} so that none attacks another. Press [→] for one step.",
            queens = counted(queens, "queen"),
        ),
        HowQueensAttack =>
            "A queen attacks every square in its row, its column and its diagonals.".into(),
        NoSolution { size } => format!("The {size} board has no solution."),
        NoSolutionAtStart { size } =>
            format!("The {size} board has no solution. Press [→] to see why."),
        Finished { choice, at, size, count } => format!(
            "Every {choice} of {at} has been tried: {size} has {count}.",
            choice = line_name(choice), at = named_line(at), count = counted(count, "solution"),
        ),
        FinishedWithNone { choice, at, size } => format!(
            "Every {choice} of {at} has been tried: {size} has no solution.",
            choice = line_name(choice), at = named_line(at),
        ),

        // Steps.
        PlacedFirst { pair, choice, at } => format!(
            "It places a queen on {pair}: the first safe {choice} of {at}.",
            choice = line_name(choice), at = named_line(at),
        ),
        PlacedNext { pair, choice, at } => format!(
            "It places a queen on {pair}: the next safe {choice} of {at}.",
            choice = line_name(choice), at = named_line(at),
        ),
        DeadEnd { pair, at, choice } => format!(
            "It places a queen on {pair}. Now {at} has no safe {choice}.",
            at = named_line(at), choice = line_name(choice),
        ),
        Solution { solution, pairs } => format!("solution {solution}: {pairs}"),
        SolutionOf { solution, total, pairs } => format!("solution {solution} of {total}: {pairs}"),
        StopsAtSolution => "This program stops here. Its queens stay on the board.".into(),
        RemovedAfterPrinting { pair } =>
            format!("The solution is printed. It removes {pair} to look for more."),
        Removed { choice, at, pair } => format!(
            "It has tried every {choice} of {at}, so it removes {pair}.",
            choice = line_name(choice), at = named_line(at),
        ),
        Pushes { value } =>
            format!("It pushes {value} on the stack. Recursion would make a call here."),
        Pops { value } => format!("It pops {value} from the stack. Recursion would return here."),
        NeedsNoUndo => "No undo is needed: the next queen overwrites this array element.".into(),
        NoSuchStep => "A correct search never takes this step.".into(),
        StepToReturnTo { step } => format!("Press [Backspace] to go back to step {step}."),

        // Failed tests.
        Rejected { pair } => format!("{pair} fails the test."),
        RejectedByValue { pair, line, by, element, truth } => format!(
            "{pair} shares a {line} with {by}: {element} is {truth}.",
            line = line_name(line),
        ),
        RejectedByEquation { pair, line, by, equation } =>
            format!("{pair} shares a {line} with {by}: {equation}.", line = line_name(line)),
        PrunesOne => "This test prunes 1 full board.".into(),
        Prunes { n, left, boards } => format!(
            "This test prunes {n}^{left} = {boards} full boards.",
            boards = grouped(boards),
        ),
        PrunesLastOne { choice, at } => format!(
            "This test prunes 1 full board. No {choice} of {at} is safe.",
            choice = line_name(choice), at = named_line(at),
        ),
        PrunesLast { n, left, boards, choice, at } => format!(
            "This test prunes {n}^{left} = {boards} full boards. No {choice} of {at} is safe.",
            boards = grouped(boards), choice = line_name(choice), at = named_line(at),
        ),

        // An inspected square. `readings` is code, such as `a[2]=T b[2]=T c[7]=F`.
        HoldsQueen { pair } =>
            format!("{pair} has a queen. It attacks its row, column and diagonals."),
        AttackedOnce { pair, line, by } =>
            format!("{pair} shares its {line} with {by}.", line = line_name(line)),
        AttackedTwice { pair, line, by, other_line, other } => format!(
            "{pair} shares its {line} with {by}, its {other_line} with {other}.",
            line = line_name(line), other_line = line_name(other_line),
        ),
        AttackedOften { pair, pairs } => format!("{pair} is attacked by {pairs}."),
        AttackedOftenAndInLevel { pair, pairs, level, by } => format!(
            "{pair} is attacked by {pairs}, and in its {level} by {by}.",
            level = line_name(level),
        ),
        SafeButTried { pair } => format!("{pair} is safe, but the loop has tried it already."),
        Safe { pair } => format!("{pair} is safe: no queen attacks it."),
        Readings { readings } => format!("{readings}."),
        ReadingsOmitLevel { readings, level } => format!(
            "{readings}. The program needs no array for {level}s.",
            level = line_name(level),
        ),
        TestGives { call, truth } => format!("{call} is {truth}."),
        TestSeesEarlierOnly { call, truth, level } => format!(
            "{call} is {truth}. It looks at earlier {level}s only.",
            level = line_name(level),
        ),
        NotTestedYet { level } => format!(
            "The program tests it only after the earlier {level}s have queens.",
            level = line_name(level),
        ),
    }
}

#[rustfmt::skip]
pub fn line_caption(message: LineCaption) -> String {
    use LineCaption::*;
    match message {
        // The recursive program.
        CallStarts { call, j } =>
            format!("{call} starts in a new frame, with its own variable {j}."),
        IsBaseCase { i, number } => format!("{i} is {number}: this is the base case."),
        IsNotBaseCase { i, number } => format!("{i} is {number}, so this is not the base case."),
        BaseCaseReturns => "The base case makes no call. It returns.".into(),
        BaseCaseReturnsValue { truth } =>
            format!("The base case makes no call. It returns {truth}."),
        LoopTries { j, value, pairs } =>
            format!("{j} is now {value}: the square to try is {pairs}."),
        LoopEnds { choice, at } => format!(
            "The loop ends: it has tried every {choice} of {at}.",
            choice = line_name(choice), at = named_line(at),
        ),
        Diagonals { pairs, u, d } =>
            format!("{pairs} is on / diagonal u = {u}, and on \\ diagonal d = {d}."),
        TestPasses { pairs } => format!("The test finds no queen that attacks {pairs}."),
        Stores { element } => format!("{element} stores the queen's position."),
        StoresBeforeMarking { element } =>
            format!("{element} stores the queen's position. Its flags come next."),
        Calls { call, callee } => format!("{call} calls {callee}, and waits on this line."),
        MakesNoCall { i, number } => format!("{i} is {number}, so this time there is no call."),
        HasReturned { callee, j, value } =>
            format!("{callee} has returned. Its caller's {j} is still {value}."),
        HasReturnedValue { callee, truth, j, value } =>
            format!("{callee} has returned {truth}. Its caller's {j} is still {value}."),
        ReturnsSuccess { call, truth, pairs } =>
            format!("{call} returns {truth} too. It skips its undo, so {pairs} stays."),
        ReturnsFailure { call, truth } =>
            format!("{call} has found no solution, so it returns {truth}."),
        ContinuesToUndo { level } => format!(
            "This is not the last {level}, so the call continues to its undo.",
            level = line_name(level),
        ),
        FinishesSolved { call, truth } =>
            format!("{call} has returned {truth}. Every queen stays on the board."),

        // The program with a stack.
        StartsWithEmptyStack { pairs } =>
            format!("The search starts at {pairs}, with an empty stack."),
        Marks { choice, pairs } => format!(
            "It marks the {choice} and both diagonals of {pairs} as taken.",
            choice = line_name(choice),
        ),
        Descends { i, number, j } =>
            format!("{i} is now {number}, and {j} starts again, as in a new call."),
        BoardIsFull { i, number } => format!("{i} is {number}, so the board is full."),
        BoardIsNotFull { i, number } => format!("{i} is {number}, so the board is not full yet."),
        OneReturnEnds => "One return ends the search. Nothing is popped.".into(),
        SkipsChoices { j, choice } => format!(
            "{j} is set past the last {choice}, so the next loop will pop.",
            choice = line_name(choice),
        ),
        NextChoice { j, value } => format!("{j} increases by one, to {value}."),
        MustPop { j, choice } =>
            format!("{j} is past the last {choice}, so it must pop.", choice = line_name(choice)),
        NothingToPop => "The stack is empty, so there is nothing to pop.".into(),
        NeedNotPop { choice, at } => format!(
            "There is still a {choice} to try in {at}, so it does not pop.",
            choice = line_name(choice), at = named_line(at),
        ),
        Popped { value, i, j, pairs } =>
            format!("It pops {value}: {i} and {j} are back at {pairs}, as after a return."),
        IndexesAgain { choice } => format!(
            "The stack kept only the {choice}, so it computes u and d again.",
            choice = line_name(choice),
        ),

        // Inside the safety test.
        CallsTest { caller, call } => format!("{caller} calls {call}, and waits for its answer."),
        HowToFollowTest => "Press [→] to follow it, or [o] to step over it.".into(),
        TestStarts { call } => format!("{call} starts in a new frame."),
        HowToLeaveTest => "Press [u] to step out of it.".into(),
        LooksAtQueen { variables, pairs } =>
            format!("{variables}: the queen to look at is on {pairs}."),
        LooksAtSquare { variables, pairs } =>
            format!("{variables}: the square to look at is {pairs}."),
        NoMoreQueens => "The loop ends: it has looked at every earlier queen.".into(),
        NoMoreSquares => "The loop ends: there are no more squares in this direction.".into(),
        DiagonalEnds { variables } =>
            format!("{variables}: the next square of the diagonal is outside the board."),
        DiagonalContinues { variables, pairs } =>
            format!("{variables}: the next square of the diagonal is {pairs}."),
        InSameLine { pairs, choice, pair } => format!(
            "The queen on {pairs} is in the same {choice} as {pair}.",
            choice = line_name(choice),
        ),
        NotInSameLine { pairs, choice, pair } => format!(
            "The queen on {pairs} is not in the same {choice} as {pair}.",
            choice = line_name(choice),
        ),
        OnDiagonal { pairs, pair } => format!("The queen on {pairs} is on a diagonal of {pair}."),
        NotOnDiagonal { pairs, pair } =>
            format!("The queen on {pairs} is not on a diagonal of {pair}."),
        SquareHasAttacker { pairs, pair } => format!("{pairs} has a queen, and it attacks {pair}."),
        SquareIsEmpty { pairs } => format!("{pairs} is empty."),
        TestFails { call, truth } => format!("One attack is enough, so {call} returns {truth}."),
        TestSucceeds { pair, call, truth } =>
            format!("No queen attacks {pair}, so {call} returns {truth}."),
    }
}

#[rustfmt::skip]
pub fn mistake(message: Mistake) -> String {
    use Mistake::*;
    match message {
        // The classic bugs.
        NoUndo => "The undo is missing, so no flag is ever reset.".into(),
        PartialUndo => "The undo does not reset the flag of the \\ diagonal.".into(),
        EarlyReturn => "It returns just after printing, before the undo.".into(),
        OneDiagonal => "The / diagonal is not tested.".into(),
        AbsDiagonal => "The index of the \\ diagonal is an absolute value.".into(),
        ShortLoop => "The loop ends one try too early.".into(),
        EarlyBase => "The base case comes one call too early.".into(),

        // What a bug's line does.
        NoUndoEffect =>
            "The marked line should be the undo. Without it, no queen is removed.".into(),
        PartialUndoEffect { array } =>
            format!("The marked line never resets {array}, so old diagonals stay taken."),
        EarlyReturnEffect => "The marked line returns before the undo has run.".into(),
        OneDiagonalEffect { array } =>
            format!("The marked line never reads {array}, so it misses every / diagonal."),
        AbsDiagonalEffect =>
            "With abs in the marked line, two different diagonals share one flag.".into(),
        ShortLoopEffect { choice } =>
            format!("The marked loop ends before the last {choice}.", choice = line_name(choice)),
        EarlyBaseEffect { level } => format!(
            "The marked line prints before the last {level} has a queen.",
            level = line_name(level),
        ),

        // The start of such a search.
        HowToFindBug =>
            "Press [→] for one step, [x] for the first wrong step, [r] to fix the bug.".into(),
        SearchIsCorrect { count } => format!(
            "This search is correct. It finds {count}.",
            count = counted(count, "solution"),
        ),
        GoesWrongAt { step } =>
            format!("The first wrong step is step {step}. Press [x] to go there."),
        Conventions { level, first } => format!(
            "It fills one {level} at a time, and counts from {first}.",
            level = line_name(level),
        ),

        // Its steps.
        Places { pair } => format!("The program places a queen on {pair}."),
        ButAttacked { pair, line, by } =>
            format!("But {pair} shares a {line} with the queen on {by}.", line = line_name(line)),
        FindsNothing { pair, at } =>
            format!("After {pair}, the program finds no square for {at}.", at = named_line(at)),
        RejectedByFlag { pair, element, truth } =>
            format!("{pair} fails the test, because {element} is {truth}."),
        ButNoQueenThere { line } =>
            format!("But there is no queen on that {line}.", line = line_name(line)),
        Removes { pair } => format!("The program removes the queen on {pair}."),
        Abandons { pair } =>
            format!("The program is finished with {pair}, but does not reset its flags."),
        LoopEndsEarly { choice } => format!(
            "The loop ends, but it never reached the last {choice}.",
            choice = line_name(choice),
        ),
        PrintedBoard { board, total, pairs } => format!("board {board} of {total}: {pairs}"),
        Clash { one, other, shared } =>
            format!("The queens at {one} and {other} share {shared}.", shared = named_line(shared)),
        LastLevelIsEmpty { level } =>
            format!("Its last {level} has no queen.", level = line_name(level)),
        LastStep { count } => format!(
            "This is its last step. It has found {count}.",
            count = counted(count, "solution"),
        ),
        HasReturned { call, count } => format!(
            "{call} has returned. The program has found {count}.",
            count = counted(count, "solution"),
        ),

        // What is wrong with a step. `replay` prints these, and the questions below.
        OffBoard { row, column, least, most } =>
            format!("({row},{column}) is off the board, which counts from {least} to {most}."),
        AttackedInLine { pair, line, by } =>
            format!("{pair} is in the {line} of the queen at {by}.", line = line_name(line)),
        AttackedOnDiagonal { pair, line, by } =>
            format!("{pair} is on the {line} of the queen at {by}.", line = line_name(line)),
        NeverRemoved { pair, standing } =>
            format!("A queen goes on {pair}, but the one on {standing} was never removed."),
        SkipsLevel { pair, open } =>
            format!("A queen goes on {pair}, but {open} is still empty.", open = named_line(open)),
        StopsAtMirror { at } =>
            format!("It tries only half of {at}, and stops.", at = named_line(at)),
        NotNewest { pair, newest } =>
            format!("{pair} is removed, but the newest queen is on {newest}."),
        NothingToRemove { pair } => format!("{pair} is removed, but the board is empty."),
        TriedAgain { pair } => format!("{pair} is tried again, under the same earlier queens."),
        GaveUp { pair, at } => format!(
            "{pair} is safe, but {at} was given up without trying it.",
            at = named_line(at),
        ),
        EndsWithSquareUntried { pair } =>
            format!("The search stops here, with {pair} safe and untried."),
        EndsWithQueens => "The search stops here, with queens still to take back.".into(),
        PrintsTooSoon { at } =>
            format!("The board is printed, but {at} has no queen.", at = named_line(at)),

        // Questions about the likely cause. Each has at most 60 cells.
        OneTooFar => "Does it try one row or column too many?".into(),
        SameOrigin => "Do rows and columns count from the same number?".into(),
        FreedOnlyByUndo { line } => format!(
            "Is each queen's {line} tested, and freed only by its undo?",
            line = line_name(line),
        ),
        TestCoversLine { line } => format!(
            "Does the test cover the {line} of every earlier queen?",
            line = line_name(line),
        ),
        ReturnSkipsUndo => "Does a return after printing skip the undo?".into(),
        UndoMissing => "Safe squares are missed later. Is the undo missing?".into(),
        UndoAvoided => "Can the undo be skipped, for example by a return?".into(),
        VariableShared => "Is the loop's variable changed before the undo?".into(),
        LoopRestarts => "Does the loop move on after the undo, or start again?".into(),
        BaseCaseTooSoon { level } => format!(
            "Does it treat the board as full one {level} too soon?",
            level = line_name(level),
        ),
        CrashedOrExited => "Did it crash, or return or exit where it should undo?".into(),
        NeverBacktracks => "It never backtracks. Does a dead end stop it?".into(),
        LoopEndsAfterOneTry => "Does a return or a break end the loop after one try?".into(),
        LoopReachesLast { choice } =>
            format!("Does the loop reach the last {choice}?", choice = line_name(choice)),
        LoopStartsAtFirst { choice } =>
            format!("Does the loop start at the first {choice}?", choice = line_name(choice)),
        LoopEndsAfterSolution => "Does a return or a break end a loop after a solution?".into(),
        UndoFreesAll => "A removed queen attacked it. Does the undo reset every flag?".into(),
        OrOtherSize { hint, n } => format!("{hint} Or is it -n {n}?", hint = nested(hint)),
        OtherSize { n } => format!("Is it -n {n}?"),

        // Why a search cannot be judged.
        OnlyInOrder { level } => format!(
            "Only a search that fills each {level} in order can be judged.",
            level = line_name(level),
        ),
        MayEndLoop => "That is correct if it only ends the loop.".into(),
        QueuesEverySquare { level } =>
            format!("It places all the safe squares of a {level} together.", level = line_name(level)),
        OnlyOneAtATime => "Only a search that tries one at a time can be judged.".into(),
        MayMirror => "That is correct only if it also prints each mirror image.".into(),
        CannotFollow { step } =>
            format!("This search cannot be judged from step {step}. Press [x] to go there."),

        // How a student's steps were read.
        ReadWith { allowances } =>
            format!("Read with {allowances}.", allowances = list(allowances)),
        ImpliedRemoves => "implied removes".into(),
        FailedTests => "failed tests".into(),
        LookAhead => "forward checking".into(),
        Repeated => "repeated searches".into(),
    }
}

#[rustfmt::skip]
pub fn exercise(message: Exercise) -> String {
    use Exercise::*;
    match message {
        // Predict's question, and the step that was just taken.
        WhatNext => "What happens next? Choose a square, or choose to backtrack.".into(),
        WhatNextUnscored =>
            "What happens next? You have seen this step, so it is not scored.".into(),
        BoardIsEmpty => "The board is empty.".into(),
        HasPlaced { pair } => format!("The search has placed a queen on {pair}."),
        HasBacktracked { pair } => format!("The search has backtracked: it removed {pair}."),
        HowToContinue => "Press [Enter] to continue.".into(),
        AnswerWasPlace { pair } =>
            format!("The search has placed a queen on {pair}. Press [Enter] to continue."),
        AnswerWasBacktrack { pair } =>
            format!("The search has backtracked: it removed {pair}. Press [Enter] to continue."),

        // Why an answer was wrong. The board has changed since, so these are in the past tense.
        BugRemovedNothing { cause } =>
            format!("No queen was removed. {cause}", cause = nested(cause)),
        SafeSquareRemained { choice, at } => format!(
            "There was still a safe {choice} in {at}.",
            choice = line_name(choice), at = named_line(at),
        ),
        PassingSquareRemained { choice, at } => format!(
            "A {choice} of {at} still passed this program's test.",
            choice = line_name(choice), at = named_line(at),
        ),
        WasAttacked { pair, line, by } =>
            format!("{pair} shared a {line} with the queen on {by}.", line = line_name(line)),
        WasBlocked { pair, element, truth } =>
            format!("{pair} failed the test: because of the bug, {element} was {truth}."),
        EarlierPassedFirst { choice, pair } => format!(
            "An earlier {choice} than {pair} passed this program's test first.",
            choice = line_name(choice),
        ),
        EarlierComesFirst { pair, choice } => format!(
            "{pair} was safe, but an earlier {choice} comes first.",
            choice = line_name(choice),
        ),
        WasTried { chosen, at } => format!(
            "The search had already tried {chosen} of {at}.",
            chosen = named_line(chosen), at = named_line(at),
        ),
        ChoseAnother { pair } => format!("{pair} was safe, but the program did something else."),
        WrongLevel { pair, at, open } => format!(
            "{pair} is in {at}, but the search was filling {open}.",
            at = named_line(at), open = named_line(open),
        ),
        BugNeverReached { pair, cause } =>
            format!("It never reached {pair}. {cause}", cause = nested(cause)),
        BoardWasFull { pair } =>
            format!("The board was full, so it could not place a queen on {pair}."),

        // The score.
        Score { correct, total } => format!("{correct} of {total} correct"),
        ScoreWasReset { correct, total } =>
            format!("The score is now 0. It was {correct} of {total} correct."),
        NothingToPredict => "The search has finished. Press [Home] to start again.".into(),
        ChoosePlace => "[Enter] Place a queen at the cursor".into(),
        ChooseBacktrack => "[x]     Backtrack".into(),
        ChooseReveal => "[Space] Show the answer".into(),
        ChooseContinue => "[Enter] Next question".into(),

        // Practice's caption.
        Goal { queens } => format!(
            "Place {queens} so that none attacks another.",
            queens = counted(queens, "queen"),
        ),
        HowToPlace => "Click a square, or move the cursor and press [Enter].".into(),
        MoreToPlace { queens } => format!("No queen is attacked. Place {queens} more."),
        NoSafeSquare { at } =>
            format!("There is no safe square in {at}, but it needs a queen.", at = named_line(at)),
        HowToEscape => "Remove a queen, or press [h] for a hint.".into(),
        HowToOpen => "Press [o] to see this board in the search.".into(),
        HintPlace { pair } => format!("A queen on {pair} leads to a solution."),
        HintRemove { pair } =>
            format!("No solution has all these queens. Remove the one on {pair}."),
        HintRemoveSeveral { pair } =>
            format!("You must remove more than one queen. Start with {pair}."),

        // Practice's panel.
        YourQueens => "Your queens".into(),
        Placed { placed, n } => format!("{placed} of {n} placed"),
        TooMany { extra } => format!("{extra} too many"),
        NoQueens => "None yet.".into(),
        NoAttacks => "✓ No attacks.".into(),
        Attacks { count } => format!("✗ {count}.", count = counted(count, "attack")),
        HowToCount => "[f] Count solutions".into(),
        NoneReachable => "✗ No solution from here.".into(),
        OneReachable => "✓ 1 solution from here.".into(),
        Reachable { count } => format!("✓ {count} solutions from here.", count = grouped(count)),
        SafeSquares { choice, level } => format!(
            "Safe {choice}s in each {level}",
            choice = line_name(choice), level = line_name(level),
        ),
        ChartHidden => "Press [v] to show this.".into(),
    }
}

#[rustfmt::skip]
pub fn overview(message: Overview) -> String {
    use Overview::*;
    match message {
        // The gallery.
        Solutions { count } => counted(count, "solution"),
        OneFamily => "1 family".into(),
        Families { count } => format!("{count} families"),
        FindingFamilies => "Finding the families…".into(),
        FoundAtStep { step } =>
            format!("The search finds it at step {step}. Press [Enter] to go there."),
        NotReached => "This program stops before it finds this solution.".into(),
        FamilyOfEight { family, total } =>
            format!("Family {family} of {total} has 8 members: 4 rotations and their mirror images."),
        FamilyOfFour { family, total } =>
            format!("Family {family} of {total} has only 4 members: rotating by 180° changes nothing."),
        FamilyOfTwo { family, total } =>
            format!("Family {family} of {total} has only 2 members: rotating by 90° changes nothing."),
        FamilyOfOne { family, total } =>
            format!("Family {family} of {total} has only 1 member: no rotation or mirror changes it."),
        Unchanged { to } => format!("This is solution {to}, not rotated or mirrored."),
        Rotated { from, degrees, to } =>
            format!("Rotating solution {from} by {degrees}° clockwise gives solution {to}."),
        Mirrored { from, to } => format!("Mirroring solution {from} gives solution {to}."),
        AsText => "As text".into(),
        Family => "Family".into(),

        // The symmetries, in at most 12 cells.
        Identity => "this one".into(),
        Rotation { degrees } => format!("rotate {degrees}°"),
        MirrorLeftRight => "mirror ←→".into(),
        MirrorTopBottom => "mirror ↑↓".into(),
        MirrorFalling => "mirror in \\".into(),
        MirrorRising => "mirror in /".into(),

        // The strategies. Their English names are the values of `--strategy`.
        BruteForce => "brute-force".into(),
        Permutations => "permutations".into(),
        Backtracking => "backtracking".into(),
        ForwardChecking => "forward-checking".into(),
        FewestFirst => "fewest-first".into(),
        BruteForceRule { choice, level } => format!(
            "Tries every {choice} in every {level}. Tests only a full board.",
            choice = line_name(choice), level = line_name(level),
        ),
        PermutationsRule { choice } => format!(
            "Uses each {choice} once. Tests diagonals only on a full board.",
            choice = line_name(choice),
        ),
        BacktrackingRule => "Tests each square first. Places a queen only on a safe one.".into(),
        ForwardCheckingRule { level, choice } => format!(
            "Also backtracks when any empty {level} has no safe {choice}.",
            level = line_name(level), choice = line_name(choice),
        ),
        FewestFirstRule { level, choice } => format!(
            "Looks ahead too. Fills the {level} with fewest safe {choice}s.",
            level = line_name(level), choice = line_name(choice),
        ),

        // The race. `what` is the name of a strategy.
        RaceRules => "Both take their steps together. The one with fewer steps wins.".into(),
        HowToRace => "Press [Space] to start, or [End] to see the result.".into(),
        Tie { figure } =>
            format!("It is a tie: each needs {figure} steps.", figure = count_text(figure)),
        Wins { what, figure, against } => format!(
            "{what} wins, with {figure} steps against {against}.",
            what = nested(what), figure = count_text(figure), against = count_text(against),
        ),
        BothFoundOne => "Both have found 1 solution.".into(),
        BothFound { figure } =>
            format!("Both have found {figure} solutions.", figure = count_text(figure)),
        HasWon { what } =>
            format!("{what} has won. Press [End] to finish the other.", what = nested(what)),
        HasSolved { what } => format!("{what} has found a solution.", what = nested(what)),
        HasNotStarted { what } => format!("{what} has not started.", what = nested(what)),
        PlacesUntested { what, pair } =>
            format!("{what} places {pair}: it makes no test.", what = nested(what)),
        PlacesInUnusedLine { what, pair, choice } => format!(
            "{what} places {pair}: its {choice} is not in use.",
            what = nested(what), choice = line_name(choice),
        ),
        PlacesSafely { what, pair } =>
            format!("{what} places {pair}: the square is safe.", what = nested(what)),
        PlacesInTightest { what, pair, at } => format!(
            "{what} places {pair}: {at} had the fewest safe squares.",
            what = nested(what), at = named_line(at),
        ),
        RemovesAfterAttack { what, pair } =>
            format!("{what} removes {pair}: the full board had an attack.", what = nested(what)),
        RemovesToContinue { what, pair } =>
            format!("{what} removes {pair}: it looks for more solutions.", what = nested(what)),
        RemovesAtDeadEnd { what, pair, at, choice } => format!(
            "{what} removes {pair}: {at} had no safe {choice}.",
            what = nested(what), at = named_line(at), choice = line_name(choice),
        ),
        RemovesWhenExhausted { what, pair } =>
            format!("{what} removes {pair}: it has tried all that follows.", what = nested(what)),

        // The lanes and the chart.
        Steps { figure } => format!("step {figure}", figure = count_text(figure)),
        Placements => "placements".into(),
        SolutionCount => "solutions".into(),
        Figure { figure } => count_text(figure),
        Finished => "✓ finished".into(),
        ChartTitle => "Placements, log scale".into(),
        ToFirst => "To the first solution".into(),
        ToAll => "To find them all".into(),
        Never => "none".into(),
    }
}

#[rustfmt::skip]
pub fn label(message: Label) -> String {
    use Label::*;
    match message {
        // The header.
        SearchView => "Search".into(),
        SolutionsView => "Solutions".into(),
        PracticeView => "Practice".into(),
        CompareView => "Compare".into(),
        CountingPercent { percent } => format!("counting {percent}%"),
        AttacksHidden => "attacks hidden".into(),
        HasBug { name } => format!("bug {name}"),
        BugFixed => "bug fixed".into(),
        Conventions { level, first } =>
            format!("by {level}s from {first}", level = line_name(level)),
        Playing { speed } => format!("playing {speed}/s"),
        Paused { speed } => format!("paused {speed}/s"),
        ByTests => "tests".into(),
        ByLines => "lines".into(),
        NonStop => "no pauses".into(),
        OpenMenu => "[m] menu".into(),

        // The board and the timeline. A board's rows are named downwards, a character to a row.
        ColumnAxis => "column".into(),
        RowAxis => "row".into(),
        ShortColumn => "col".into(),
        ShortRow => "row".into(),
        HintSquare => "here".into(),
        TriedSquare => "tried".into(),
        BlockedSquare => "blocked".into(),
        Step { step } => format!("step {step}"),
        StepOf { step, total } => format!("step {step} of {total}"),
        Counting => "Counting…".into(),
        CountingSolutions => "Counting the solutions…".into(),
        WindowTooSmall { width, height, has_width, has_height } =>
            format!("Enlarge the window to {width}×{height}. It is {has_width}×{has_height}. Press [q] to quit."),

        // The legend.
        LegendTitle => "The board".into(),
        Safe => "safe".into(),
        Attacked => "attacked".into(),
        Queen => "a queen".into(),
        JustPlaced => "just placed".into(),
        NewlyAttacked => "attacked by that queen".into(),
        JustRemoved => "just removed".into(),
        AlreadyTried => "tried already".into(),
        Failed => "pruned, or a dead end".into(),
        Attacker => "the queen that attacks".into(),
        AttackPath => "the path of its attack".into(),
        GoodSquare => "a good square".into(),
        SolutionQueen => "a queen of a solution".into(),
        EmptySquare => "an empty square".into(),
        Blocked => "safe, but a flag blocks it".into(),
        Misjudged => "attacked, but passes the test".into(),
        Forgotten => "its undo never ran".into(),
        Examined => "the test looks here".into(),
        Cursor => "the cursor".into(),

        // The panes. The short names are for a narrow panel.
        CodePane => "Code".into(),
        ArraysPane => "Arrays".into(),
        StackPane => "Stack".into(),
        TreePane => "Tree".into(),
        LevelsPane => "Levels".into(),
        SolutionsPane => "Solutions".into(),
        ScorePane => "Score".into(),
        ShortArraysPane => "Arr.".into(),
        ShortLevelsPane => "Lev.".into(),
        ShortSolutionsPane => "Sol.".into(),
        NoRoomFor { panes } => format!("No room for {panes}.", panes = list(panes)),
        NoRoomForSome { count } => format!("No room for {count}.", count = counted(count, "pane")),

        // Code and Arrays.
        WithRecursion => "with recursion".into(),
        WithStack => "with a stack".into(),
        TrueMeansFree => "T: no queen there".into(),
        TrueMeansTaken => "T: a queen is there".into(),
        RowFlags => "a row".into(),

        // Stack: what each call is doing, in at most 10 cells.
        CallAndStack => "the call, and s".into(),
        Starts => "starts".into(),
        Tests => "tests".into(),
        Looks => "looks".into(),
        Prunes => "prunes".into(),
        Places => "places".into(),
        Calls => "calls".into(),
        Waits => "waits".into(),
        Resumes => "resumes".into(),
        Prints => "prints".into(),
        Pushes => "pushes".into(),
        Pops => "pops".into(),
        Continues => "continues".into(),
        Ends => "ends".into(),
        Returns => "returns".into(),
        ReturnsTrue => "→ true".into(),
        ReturnsFalse => "→ false".into(),
        Returned => "returned".into(),
        ReturnedTrue => "gave true".into(),
        ReturnedFalse => "gave false".into(),
        More { count } => format!("{count} more"),
        StackIsEmpty => "s is empty".into(),
        Top => "◄ top".into(),
        Pushed => "◄ top, pushed".into(),
        Popped => "↑ popped".into(),

        // Tree.
        TreeKey { choice } => format!("each number is a {choice}", choice = line_name(choice)),
        Here => "◄ here".into(),
        Untried => "not tried".into(),
        Tried => "tried".into(),
        Pruned => "× pruned".into(),
        DeadEnd => "✗ dead end".into(),
        FailedAfter { steps } => format!("✗ failed in {steps} steps", steps = abbreviated(steps)),
        Solution => "✓ solution".into(),
        Solutions { count } => format!("✓ {count}", count = counted(count, "solution")),
        Missed => "! safe, but missed".into(),
        Invalid => "✗ invalid".into(),
        SomeInvalid { count, total } => format!("✗ {count} of {total} invalid"),

        // Levels.
        QueensPlaced => "queens placed".into(),
        Abbreviated { count } => abbreviated(count),
        OutOf => "of".into(),
        PlacedCount => "placed".into(),
        RemovedCount => "removed".into(),
        TestCount => "tests".into(),
        DeadEndCount => "dead ends".into(),
        PrunedOfAllInFull { text, n, all } =>
            format!("pruned {text} of {n}^{n} = {all} boards", all = grouped(all)),
        PrunedOfAll { text, n } => format!("pruned {text} of {n}^{n} boards"),
        PrunedOfAllBriefly { text, n } => format!("pruned {text} of {n}^{n}"),
        PrunedShare { text, n } => format!("pruned {text}% of {n}^{n} boards"),

        // Solutions.
        Found { count, rest } => format!("{count} found, {rest} to find", rest = abbreviated(rest)),
        AllFound { count } => format!("all {count} found"),
        Printed { valid, total } => format!("{valid} of {total} boards valid"),
        StopsAtFirst => "it stops at the first".into(),
        FindsNone => "It stops before it finds a solution.".into(),
        PrintsNothing => "This program prints nothing.".into(),

        // The menu. The row for the screen's language can be found by a reader of either.
        MenuTitle => "Menu".into(),
        MenuKeys => "[←→↑↓] choose  [Enter] close".into(),
        CodeLanguage => "Code in".into(),
        Fills => "Each call fills".into(),
        ByColumns => "a column".into(),
        ByRows => "a row".into(),
        CountsFrom => "Counting from".into(),
        SafetyTest => "Safety test".into(),
        Flags => "flags".into(),
        Scan => "scan".into(),
        Grid => "grid".into(),
        Finds => "It finds".into(),
        AllSolutions => "all solutions".into(),
        FirstOnly => "the first only".into(),
        Uses => "It uses".into(),
        Recursion => "recursion".into(),
        LoopAndStack => "a loop and a stack".into(),
        ScreenLanguage => "Language".into(),
        Bug => "Bug".into(),
        NoBug => "none".into(),
        CommandToOpen => "This command opens the same program and step:".into(),

        // Prompts and the help.
        GoToStep => "Go to step".into(),
        GoToSolution => "Go to solution".into(),
        BoardSize => "Board size".into(),
        TypeNumber => "Type a number:".into(),
        TypeNumberBetween { least, most } => format!("Type a number from {least} to {most}:"),
        Confirm => "Then press [Enter].".into(),
        Cancel => "[Esc] cancel".into(),
        OutOfRange { text } => format!("{text} is out of range."),
        NotWholeNumber { text } => format!("{text} is not a whole number."),
        InputMethodIsOn => "An input method is on. Turn it off.".into(),
        HelpTitle => "Help".into(),
        NextPage => "[?] more keys".into(),
        CloseHelp => "[Esc] close".into(),
    }
}

#[rustfmt::skip]
pub fn notice(message: Notice) -> String {
    use Notice::*;
    match message {
        StillCounting => "The app is still counting. It will do this in a moment.".into(),
        InputMethodIsOn =>
            "An input method is on, so letter keys do not work. Switch it to English.".into(),
        BoardAlone => "Only the board is shown. Press [0] to show the panes again.".into(),
        NoCodeInReplay => "A replay has only the steps of a program, not its code.".into(),
        SizeOfReplay => "A replay keeps its size. For another size, run it again with -n.".into(),
        SizeLimit { n } => format!("The board can be from 1×1 to {n}×{n}."),
        PracticeIsKept { size } =>
            format!("Your {size} board is kept. It will be here when you choose {size} again."),

        // Jumps.
        NoJump => "You have made no jump, so there is nowhere to go back to.".into(),
        NoSuchStep { step, total } => format!("There is no step {step}: the last is {total}."),
        NoSuchSolution { solution, total } =>
            format!("There is no solution {solution}: the last is {total}."),
        NoLaterDeadEnd => "There is no later dead end.".into(),
        NoEarlierDeadEnd => "There is no earlier dead end.".into(),
        NoWrongStep => "No step of this search is wrong.".into(),
        PrintsNoBoard => "This program prints no board.".into(),

        // Boards that the search never has.
        UnreachableByClash { one, other, shared } => format!(
            "The queens at {one} and {other} share {shared}, so the search never gets there.",
            shared = named_line(shared),
        ),
        UnreachableByOrder { open, pair } =>
            format!("The search fills {open} before it gets to {pair}.", open = named_line(open)),
        UnreachableAfterFirst =>
            "This program stops at its first solution, before it gets there.".into(),
        Unreachable => "This program never gets there.".into(),

        // Choices in the menu that do not go together. `what` is a row, and `option` one of its options.
        BugNeeds { what, option } => format!(
            "A bug needs \"{what}: {option}\" in the menu.",
            what = nested(what), option = nested(option),
        ),
        BugPrevents { what, option } => format!(
            "A bug needs \"{what}: {option}\" in the menu. Set \"Bug: none\" first.",
            what = nested(what), option = nested(option),
        ),
        BugNeedsSize { least, most } =>
            format!("A bug needs a board from {least}×{least} to {most}×{most}."),
        BugPreventsSize { least, most } =>
            format!("A bug needs a board from {least}×{least} to {most}×{most}. Set \"Bug: none\" first."),
    }
}

#[rustfmt::skip]
pub fn key_word(message: KeyWord) -> String {
    use KeyWord::*;
    match message {
        Play => "play".into(),
        Step => "step".into(),
        Solutions => "solutions".into(),
        Speed => "speed".into(),
        GoBack => "go back".into(),
        WrongStep => "wrong step".into(),
        FixBug => "fix bug".into(),
        AddBug => "add bug".into(),
        Predict => "predict".into(),
        Tests => "tests".into(),
        Lines => "lines".into(),
        Inspect => "inspect".into(),
        Menu => "menu".into(),
        Move => "move".into(),
        Close => "close".into(),
        Stop => "stop".into(),
        Answer => "answer".into(),
        Continue => "next".into(),
        Backtrack => "backtrack".into(),
        Reveal => "show".into(),
        Rotate => "rotate".into(),
        Mirror => "mirror".into(),
        Families => "families".into(),
        Open => "open".into(),
        Place => "place".into(),
        Hint => "hint".into(),
        Undo => "undo".into(),
        Clear => "clear".into(),
        Count => "count".into(),
        OpenInSearch => "open in search".into(),
        Finish => "finish".into(),
        Change => "change".into(),
        View => "view".into(),
        Help => "help".into(),
        Quit => "quit".into(),
    }
}

#[rustfmt::skip]
pub fn key_help(message: KeyHelp) -> String {
    use KeyHelp::*;
    match message {
        // The headings of the groups.
        WatchGroup => "Watch".into(),
        DetailGroup => "More detail".into(),
        ProgramGroup => "The program".into(),
        JumpGroup => "Jump".into(),
        PanesGroup => "Panes".into(),
        InspectGroup => "Inspect".into(),
        PredictGroup => "Predict".into(),
        EverywhereGroup => "Everywhere".into(),
        ScreenGroup => "Screen".into(),

        // Playing.
        Play => "play or pause (or [F5])".into(),
        PlayInPage => "play or pause".into(),
        Step => "one step (or [PgUp] [PgDn])".into(),
        Speed => "slower or faster".into(),
        Edges => "start or end ([Ctrl-A/E])".into(),
        EdgesInPage => "start or end".into(),
        KeepPlaying => "do not pause at solutions".into(),

        // Search.
        Solutions => "previous or next solution".into(),
        GoBack => "go back to before the jumps".into(),
        WrongStep => "go to the first wrong step".into(),
        ToggleBug => "fix the bug, or add it again".into(),
        Predict => "predict the next step".into(),
        Tests => "stop at every safety test".into(),
        Lines => "stop at every line of code".into(),
        Inspect => "inspect a square".into(),
        Menu => "menu: program and language".into(),
        Iterative => "recursion, or a stack".into(),
        DeadEnds => "previous or next dead end".into(),
        StepOver => "step over this call".into(),
        StepOut => "step out of this call".into(),
        GoToStep => "go to a step".into(),
        GoToSolution => "go to a solution".into(),
        Move => "move".into(),
        CloseMenu => "close the menu".into(),
        StopInspecting => "stop inspecting (or [Esc])".into(),

        // Panes.
        CodePane => "Code: the running line".into(),
        ArraysPane => "Arrays: the program's data".into(),
        StackPane => "Stack: the active calls".into(),
        TreePane => "Tree: the choices so far".into(),
        LevelsPane => "Levels: the work so far".into(),
        SolutionsPane => "Solutions: the whole list".into(),
        OutputPane => "Output: what it has printed".into(),
        BoardAlone => "show only the board".into(),
        CodeLanguage => "C++, Python or Java".into(),

        // Predict.
        Answer => "answer with this square".into(),
        AnswerBacktrack => "backtrack (or [Backspace])".into(),
        StopPredicting => "stop predicting (or [Esc])".into(),
        Reveal => "show the answer (or [PgDn])".into(),
        StepBack => "one step back".into(),
        ResetScore => "reset the score".into(),

        // Solutions.
        Rotate => "rotate by 90°".into(),
        Mirror => "mirror left to right".into(),
        Families => "group into families".into(),
        OpenInSearch => "open it in the search".into(),
        Boards => "previous or next board".into(),
        FirstOrLast => "first or last ([Ctrl-A/E])".into(),
        FirstOrLastInPage => "first or last".into(),

        // Practice.
        Place => "place or remove (or [Space])".into(),
        Hint => "show a hint".into(),
        Undo => "undo (or [Backspace])".into(),
        Clear => "clear the board".into(),
        Count => "count solutions from here".into(),

        // Compare.
        Finish => "finish (or [Ctrl-E])".into(),
        FinishInPage => "finish".into(),
        Strategies => "next left or right strategy".into(),
        Restart => "start again (or [Ctrl-A])".into(),
        RestartInPage => "start again".into(),

        // Everywhere.
        View => "next view ([Shift]: back)".into(),
        ViewInPage => "next view".into(),
        TypeSize => "type a board size".into(),
        Resize => "smaller or larger board".into(),
        Help => "this help".into(),
        Quit => "quit (or [Ctrl-C])".into(),
        Attacks => "show or hide attacks".into(),
        Theme => "theme: dark, light, mono".into(),
        Close => "close help or the menu".into(),
        Repaint => "draw the screen again".into(),
        Select => "hold and drag to select text".into(),
        Suspend => "suspend".into(),
    }
}

#[rustfmt::skip]
pub fn report(message: Report) -> String {
    use Report::*;
    match message {
        // `count`, `compare` and `trace --format table`.
        Totals { solutions, placements, tests } =>
            format!("solutions   {solutions}\nplacements  {placements}\ntests       {tests}"),
        StrategyHeading => "strategy".into(),
        ToFirstHeading => "placements to first".into(),
        ToAllHeading => "placements in all".into(),
        SolutionsHeading => "solutions".into(),
        TraceHeading => "step  action".into(),
        Place { pair } => format!("place {pair}"),
        Remove { pair } => format!("remove {pair}"),
        Reject { pair } => format!("reject {pair}"),
        PrintedInvalid => "printed, but invalid".into(),
        DeadEnd => "dead end".into(),
        Solution { solution } => format!("solution {solution}"),

        // `replay`.
        ReadSteps { count, size, level, first } => format!(
            "Read {count} for {size}, by {level}s, counting from {first}.",
            count = counted(count, "step"), level = line_name(level),
        ),
        ReplayPasses { cause } => format!("pass: {cause}", cause = nested(cause)),
        ReplayFails { step, cause } =>
            format!("FAIL at step {step}: {cause}", cause = nested(cause)),
        SearchIsRight { count } =>
            format!("The search is right, and finds {count}.", count = counted(count, "solution")),
        ReplayCannotTell { step, cause } =>
            format!("CANNOT TELL at step {step}: {cause}", cause = nested(cause)),
        Sentences { sentences } => paragraph(sentences),

        // `check`: what was read. A `line` is a line of the file.
        ReadNoBoard { size } => format!("Read 0 boards for {size}, which has no solution."),
        ReadOnlyTotal { size } =>
            format!("Read no board for {size}. With --total, boards are optional."),
        Read { count, size, notations } => format!(
            "Read {count} for {size} as {notations}.",
            count = counted(count, "board"), notations = joined_by_and(notations),
        ),
        ReadFromOne { count, size, notations } => format!(
            "Read {count} for {size} as {notations}, counting from 1.",
            count = counted(count, "board"), notations = joined_by_and(notations),
        ),
        ReadFromZero { count, size, notations } => format!(
            "Read {count} for {size} as {notations}, counting from 0 (squares below count from 1, as in the handout).",
            count = counted(count, "board"), notations = joined_by_and(notations),
        ),
        Grids => "grids".into(),
        Pairs => "pairs".into(),
        Chess => "chess".into(),
        Lists => "lists".into(),
        LeftOut { count, n } => format!(
            "Left out {count} for {n}×{n}; -n {n} checks that size.",
            count = counted(count, "board"),
        ),
        Ignored { line, text } => format!("Ignored line {line}: {text}"),
        IgnoredMore { count, text } =>
            format!("Ignored {count}, ending with: {text}", count = counted(count, "more line")),
        IgnoredSteps { count } => format!(
            "Ignored {count}; `queens replay` judges those.",
            count = counted(count, "step"),
        ),

        // `check`: mistakes.
        MistakeOnLine { line, cause } => format!("Line {line}: {cause}.", cause = nested(cause)),
        MoreOfKind { count, kind } => format!("... and {count} more of the kind \"{kind}\"."),
        NotCertain { cause } => format!("None of this is certain: {cause}.", cause = nested(cause)),
        WrongRowCount { count, n } =>
            format!("the board has {count}, not {n}", count = counted(count, "row")),
        WrongRowWidth { line, count, n } => format!(
            "the row on line {line} has {count}, not {n}",
            count = counted(count, "square"),
        ),
        UnknownSymbol { line } =>
            format!("the row on line {line} has a symbol that is neither a queen nor an empty square"),
        Disagrees { line } =>
            format!("this and line {line} should show the same board, but they disagree"),
        DisagreesBySwap { line } =>
            format!("this and line {line} should show the same board, but they disagree: rows and columns are swapped"),
        TooFewQueens { queens, n } => format!("too few queens: {queens}, not {n}"),
        TooManyQueens { queens, n } => format!("too many queens: {queens}, not {n}"),
        HugeNumber { n } =>
            format!("a huge number is out of range: rows and columns go from 1 to {n}"),
        OutOfRange { row, column, n } =>
            format!("({row},{column}) is out of range: rows and columns go from 1 to {n}"),
        Clash { one, other, shared } =>
            format!("the queens at {one} and {other} share {shared}", shared = named_line(shared)),
        Repeat { line } => format!("a repeat of line {line}"),
        DoubtOnLine { line, hint } => format!(
            "Line {line}: this looks like an answer, but was not understood; {hint}.",
            hint = nested(hint),
        ),
        AcceptedForms =>
            "accepted forms: pairs `(1,1) (5,2) ...`, a list of rows `1 5 8 ...`, a grid of lines like `Q + + ...`, or chess notation `a1 b5 ...`".into(),
        FirstMissing { pairs } =>
            format!("--all wants every solution. The first one missing is\n    {pairs}"),

        // The total, and `--in-order`.
        Paragraph { cause } => format!("Problem: {cause}.", cause = nested(cause)),
        TotalIs { text } => format!("total {text}"),
        TotalIsMissing => "no total".into(),
        WrongTotal { line, text, total } =>
            format!("line {line} gives a total of {text}, but the total is {total}"),
        DoubtfulTotal { line, text, total } =>
            format!("line {line} has the number {text}, and the total is {total}; print a word that says what it counts"),
        NoTotal =>
            "--total wants the number of solutions, and none is printed outside the boards".into(),
        InOrder => "in order".into(),
        NotInOrder => "not in order".into(),
        OutOfOrder { line, solution, level, pairs } => format!(
            "the board on line {line} should be solution {solution} of the search by {level}s, {pairs}",
            level = line_name(level),
        ),
        OtherOrder { level, name } => format!(
            "the boards are in the order of a search by {level}s, so try --by {name}",
            level = line_name(level),
        ),

        // `check`: why a file does not pass, and its summary.
        Clauses { clauses } => joined_by_semicolons(clauses),
        OnLine { line, cause } => format!("line {line}: {cause}", cause = nested(cause)),
        Missing { count, total } =>
            format!("--all wants every solution, and {count} of {total} are missing"),
        Doubt { line } => format!("line {line} looks like an answer, but was not understood"),
        NothingRead { size, cause } =>
            format!("no {size} board was read: {cause}", cause = nested(cause)),
        OtherSize { n } => format!("it holds {n}×{n} boards, so try -n {n}"),
        Empty => "it is empty".into(),
        NoAnswer => "no line looks like an answer".into(),
        OnlySteps => "it has steps but no answer; `queens replay` judges steps".into(),
        LostSymbols { line } =>
            format!("line {line} has only question marks, so its symbols were lost on the way, as in a pipe of PowerShell 5.1; save the output to a file, and give its --encoding"),
        Summary { verdict, count, valid, distinct, missing } => format!(
            "{verdict}: {count}, {valid} valid, {distinct} distinct, {missing} missing",
            count = counted(count, "board"),
        ),
        FirstMistake { count, line } =>
            format!("{count}, the first on line {line}", count = counted(count, "mistake")),
        NotUnderstood { line } => format!("line {line} was not understood"),
        NotChecked => "ERROR: not checked".into(),
        ClassTotal { count, passed, failed, unclear } => format!(
            "{count}: {passed} passed, {failed} failed, {unclear} to look at",
            count = counted(count, "file"),
        ),

        // `check`: hints.
        LikelyBug { hint } => format!("Likely bug: {hint}.", hint = nested(hint)),
        Hint { hint } => format!("hint: {hint}", hint = nested(hint)),
        UseReplay => "to see its search, add two print lines and use `queens replay`".into(),
        NoQueens =>
            "no board has a queen, so see whether it is printed after the search has taken them back".into(),
        ClashesOn { line } => format!(
            "every clash lies on a {line}, so look at how those are tested",
            line = line_name(line),
        ),
        ClashesOnDiagonals =>
            "every clash lies on a diagonal, so look at how those are tested".into(),
        ClashesOffDiagonals =>
            "no clash lies on a diagonal, so look at how rows and columns are tested".into(),
        Repeats =>
            "every board is valid but some come twice, so look at any code that mirrors boards or prints them again".into(),
        Swapped =>
            "the handout's pairs are (row,column), so look at the order of the indices in printing".into(),
        OnlyOne =>
            "there is exactly one board, so see whether the search stops at its first solution".into(),
        NeverTried { pair } =>
            format!("every missing solution has a queen on {pair}, so see whether that square is ever tried"),
    }
}

#[rustfmt::skip]
pub fn figure(message: Figure) -> String {
    use Figure::*;
    match message {
        // A board.
        QueensOn { count, size } => format!("{count} on {size}", count = counted(count, "queen")),
        Solution { solution } => format!("solution {solution}"),
        SolutionOf { solution, total } => format!("solution {solution} of {total}"),
        EmptyBoard => "the empty board".into(),
        DeadEnd { pair } => format!("place {pair}: a dead end"),

        // A sheet of solutions.
        FirstSolution { size } => format!("{size}: the first solution"),
        AllSolutions { size, count } =>
            format!("{size}: {count}", count = counted(count, "solution")),
        OneOfEachFamily { size, count } =>
            format!("{size}: {count}, one from each family", count = counted(count, "solution")),

        // A tree.
        Tree { size } => format!("The search tree of {size}"),
        TreeKey =>
            "Searched from left to right. A cross is a dead end; heavy lines lead to solutions.".into(),
        TreeTask =>
            "Draw the queens on each board, from left to right. Mark each dead end and solution.".into(),
        PrunedTree { size } => format!("The search tree of {size}, with its pruned branches"),
        PrunedTreeKey =>
            "Searched from the top down. A cross is a failed test, with the queen that attacks the square.".into(),
        PrunedTreeTask =>
            "From the top down, draw the queens. Beside each cross, write the square and its attacker.".into(),
        SolutionNode => "solution".into(),
        Cut { pair, line, by } => format!("{pair}: {line} of {by}", line = line_name(line)),

        // A listing.
        FindsEveryWay { count, level } => format!(
            "Finds every way to place {count} so that none attacks another, one {level} at a time.",
            count = counted(count, "queen"), level = line_name(level),
        ),
        FindsOneWay { count, level } => format!(
            "Finds one way to place {count} so that none attacks another, one {level} at a time.",
            count = counted(count, "queen"), level = line_name(level),
        ),
        StackComment { choice } =>
            format!("the {choice} of each standing queen", choice = line_name(choice)),
        ListAsStackComment { choice } =>
            format!("a stack: the {choice} of each standing queen", choice = line_name(choice)),
        ListComment { choice, level } => format!(
            "the {choice} of the queen in each {level}",
            choice = line_name(choice), level = line_name(level),
        ),
        BoardComment => "'Q' or '.'".into(),
        FlagsComment { choice } => format!(
            "True while a queen is in that {choice}, / diagonal or \\ diagonal.",
            choice = line_name(choice),
        ),
        MissingUndoComment => "(no undo)".into(),
    }
}

#[rustfmt::skip]
pub fn problem(message: Problem) -> String {
    use Problem::*;
    match message {
        About { name, cause } => format!("{name}: {cause}", cause = nested(cause)),

        // The system's errors. `text` is the system's own description.
        NotFound { text } => text,
        PermissionDenied { text } => text,
        IsDirectory { text } => text,
        DiskFull { text } => text,
        System { text } => text,
        CannotWrite { name, cause } =>
            format!("cannot write {name}: {cause}", cause = nested(cause)),
        CannotStartThread { text } => format!("cannot start a thread: {text}"),
        CannotStartThreads { text } =>
            format!("cannot start the threads; try a smaller --threads: {text}"),
        CannotCatchBreak { text } => format!("cannot catch Ctrl-Break: {text}"),

        // The terminal.
        NeedsTerminal =>
            "the board needs a terminal for both input and output; for plain text, run `queens solutions`".into(),
        DumbTerminal =>
            "TERM=dumb cannot show the board; for plain text, run `queens solutions`".into(),
        ReplayNeedsTerminal =>
            "the board needs a terminal; for the verdict alone, add --format text".into(),
        TerminalClosed => "the terminal has closed".into(),

        // Arguments that cannot be read.
        SeeHelp { cause } => format!("{cause}; see --help", cause = nested(cause)),
        UnknownArgument { text } => format!("unexpected argument '{text}'"),
        UnknownCommand { text } => format!("unknown subcommand '{text}'"),
        DidYouMean { cause, text } =>
            format!("{cause}; the most similar is '{text}'", cause = nested(cause)),
        InvalidValue { text, flag, cause } =>
            format!("invalid value '{text}' for '{flag}': {cause}", cause = nested(cause)),
        ChooseFrom { values } => format!("choose from {values}"),
        WholeNumber => "it must be a whole number, not negative and not too large".into(),
        MissingValue { flag } => format!("a value is required for '{flag}'"),
        UnexpectedValue { flag } => format!("'{flag}' takes no value"),
        Repeated { flag } => format!("'{flag}' cannot be used twice"),
        Conflict { flag, text } => format!("'{flag}' cannot be used with '{text}'"),
        MissingArgument { flag } => format!("'{flag}' is required"),
        MissingCommand { values } => format!("a subcommand is required: {values}"),
        NotUnicode => "an argument is not valid UTF-8".into(),
        BadArguments => "the arguments cannot be read".into(),
        SizeRange => "the board size goes from 1 to 16".into(),
        ThreadRange => "the number of threads goes from 1 to 256".into(),
        SpeedRange { least, most } =>
            format!("the speed goes from {least} to {most} steps per second"),
        EncodingLabel =>
            "use a label such as utf-8, utf-16le, gbk, shift_jis or windows-1252".into(),

        // Arguments that do not go together.
        AppFlagsBeforeCommand =>
            "the board's options do not go before a subcommand; see `queens --help`".into(),
        ProgramFlagsBeforeCommand =>
            "the program's options do not go before this subcommand; see its --help".into(),
        BugNeedsFlags { name } =>
            format!("the bug {name} is an edit to the program with flag arrays; use --safety flags"),
        BugNeedsAll { name } =>
            format!("the bug {name} is an edit to the program that finds every solution; remove --first"),
        BugNeedsRecursion { name } =>
            format!("the bug {name} is an edit to the recursive program; remove --iterative"),
        BugNeedsSize { name, least, most } =>
            format!("the bug {name} runs on boards from {least}×{least} to {most}×{most}"),
        BugNeedsBacktracking => "a bug is an edit to backtracking; remove --strategy".into(),
        TwoStrategies => "--strategies takes two, as in brute-force,backtracking".into(),
        NothingToPlay => "--play needs --view search or compare".into(),

        // Positions. `scope` is the options that decide the search, such as `-n 8 --first`.
        NoSuchStep { text, scope, total } =>
            format!("there is no step {text}: with {scope}, steps go from 0 to {total}"),
        NoSuchSolution { text, scope, total } =>
            format!("there is no solution {text}: with {scope}, solutions go from 1 to {total}"),
        NoSolution { scope, total } =>
            format!("with {scope}, the search has no solution; use --step, from 0 to {total}"),
        AdvancesTooFar { count } => format!("--advance: the search ends {count} stops from there"),
        RaceIsShorter { total } => format!("this race ends at step {total}"),
        RaceTooFar { limit, total } =>
            format!("a race opens within {limit} steps of its start, or of its end at step {total}"),
        NotSquare { text } =>
            format!("`{text}` is not a square; write each as (row,column), as in \"(1,1) (3,2)\""),
        OffBoard { row, column, size, least, most } =>
            format!("({row},{column}) is outside the {size} board, which counts from {least} to {most}; see -n and --from"),
        GivenTwice { pair } => format!("{pair} is given twice"),

        // Figures.
        NothingToDraw { n } =>
            format!("the {n}×{n} board has no solution to draw; try `queens export tree -n {n}`"),
        SheetTooLarge { most, size } =>
            format!("a sheet holds at most {most} boards, and {size} has more; use -n up to 9, or up to 11 with --unique"),
        TreeTooLarge { size, n } =>
            format!("the tree of {size} is too large to read; use -n up to {n}"),

        // A student's output.
        HowToPaste =>
            "paste the program's output, then press Ctrl-D (Ctrl-Z and Enter on Windows)".into(),
        EndlessLine { line } => format!("line {line} has no end; is the program stuck in a loop?"),
        OverLimit { limit } =>
            format!("it is over the limit of {limit} MiB; is the program stuck in a loop?"),
        NotText { encoding } => format!("it is not text, or not {encoding}"),
        WrongEncoding { encoding } => format!("it is not {encoding}, so try --encoding"),
        NoSteps =>
            "it has no steps. Add the first line where a queen is placed, and the second where it is removed:".into(),
        UnreadableStep { line, text } =>
            format!("line {line} starts like a step, but is not of the form `place (3,2)`: {text}"),
        TooManySteps =>
            "it is correct so far, but over the limit of 10,000,000 steps; try a smaller board".into(),
        TooManyLines =>
            "it is over the limit of 30,000,000 lines; is the program stuck in a loop?".into(),
        ProgramIsSilent =>
            "no wrong step yet, but the program has stopped printing. Is it stuck, or waiting for input? Ctrl-C stops it.".into(),

        // `run`.
        UnknownLanguage =>
            "its name must end in .py, .c, .cpp or .java; for another language, see `queens replay`".into(),
        MissingTool { name, package } =>
            format!("`{name}` was not found; install {package}, or use `queens replay`, which needs nothing"),
        SourceTooLarge { limit } => format!("it is over the limit of {limit} KiB for a program"),
        DoesNotCompile { text } => format!("it does not compile:\n{text}"),
        CompilerFailed { text } => format!("the compiler itself failed: {text}"),
        CompilerOverLimit => "the compiler needed too much time or memory, and was stopped".into(),
        GuardStopped => "the helper process of queens has stopped; is the temporary folder usable?".into(),
        SecondsRange => "the time goes from 1 to 3600 seconds".into(),
    }
}

#[rustfmt::skip]
pub fn usage(message: Usage) -> String {
    use Usage::*;
    match message {
        // The parts of a page of help.
        Heading => "Usage:".into(),
        Commands => "Commands".into(),
        Arguments => "Arguments".into(),
        Options => "Options".into(),
        ProgramOptions => "The program".into(),
        Examples { example } => format!("Examples:\n{example}"),
        Default { text } => format!("[default: {text}]"),
        Values { values } => format!("[one of: {values}]"),
        Help => "Print this help".into(),
        HelpCommand => "Print the help of a subcommand".into(),
        Version => "Print the version".into(),

        // The commands.
        Queens => "Watch a backtracking search solve the eight queens puzzle, step by step".into(),
        QueensExamples =>
            "Examples:\n  queens                         open the board; press ? for the keys\n  queens -n 4 --play             watch a small search\n  queens --solution 14           open on a solution\n  queens --by rows --from 0      follow another course's program\n  queens --locale zh             中文\n  queens solutions --limit 1     print the first solution\n  queens run lab.py              see your own program on the board\n  ./a.out | queens check         check a student's output\n  ./a.out | queens replay        see where a student's search goes wrong\n  queens export tree -n 4 -o tree.svg\n\nExit codes: 0 success, 1 `run`, `check` or `replay` found mistakes, 2 cannot tell, or any error.".into(),
        Solutions => "Print the solutions, in the order that the search finds them".into(),
        Trace => "Print each step of the search".into(),
        Listing => "Print the whole program, in C++, Python or Java".into(),
        Count => "Count the solutions, placements and tests".into(),
        Compare => "Compare the work that five strategies need".into(),
        Check => "Check what a student's program printed".into(),
        Replay => "Find the first wrong step of a student's own search".into(),
        Run => "Run a student's own program, and show its search on the board".into(),
        ReplayExamples =>
            "Examples:\n  ./a.out | queens replay\n  queens replay -n 6 --format text steps.txt\n\nWith no steps to read, it shows the two lines to add to a program.".into(),
        Export => "Write a figure as SVG".into(),
        ExportBoard =>
            "The board at a step, at a solution, or with any queens [default: solution 1]".into(),
        ExportSolutions => "A numbered sheet of solutions".into(),
        ExportTree => "The whole search tree of a board up to 6×6".into(),
        Completions => "Print a completion script for a shell".into(),

        // Options of every command.
        Size => "Board size, from 1 to 16 [default: 8]".into(),
        Locale =>
            "The language. Without it, the app, help and errors follow the system, and results are in English".into(),

        // The program.
        By => "What one call fills [default: columns]".into(),
        From => "The number of the first row and column [default: 1]".into(),
        Safety => "How a square is tested [default: flags]".into(),
        SafetyFlags => "Three arrays of flags".into(),
        SafetyScan => "isSafe, with a list of queens".into(),
        SafetyGrid => "isSafe, with a 2-D board".into(),
        First => "Stop at the first solution".into(),
        Iterative => "Use a loop and an explicit stack, not recursion".into(),
        CodeLanguage => "The programming language [default: cpp]".into(),
        ListingLanguage => "The programming language".into(),
        Bug => "Put a common mistake in the program".into(),

        // Where the app opens.
        View => "The view to open [default: search]".into(),
        Step => "The board after K steps".into(),
        Solution => "The board when solution K is found".into(),
        Position => "The board with these queens, such as \"(1,1) (3,2)\"".into(),
        StopAt => "Stop at every step, test or line of code [default: steps]".into(),
        Advance => "Go K of those stops further, to a test or a line between two steps".into(),
        Predict => "Ask the class for the next step".into(),
        Inspect => "Explain one square, such as 3,5".into(),
        Families => "Group the Solutions view into families".into(),
        Strategies => "The two strategies in Compare [default: brute-force,backtracking]".into(),
        Play => "Start playing immediately".into(),
        NoPauses => "Do not pause at solutions".into(),

        // How the app looks.
        Speed => "How fast to play, 0.5 or more [default: 2]".into(),
        Panes => "The panes to show, such as code,arrays; with none, only the board".into(),
        NoAttacks => "Do not mark attacked squares".into(),
        NoMotion => "Show each step immediately, with no animation".into(),
        NoMouse => "Ignore the mouse, so that it can select text".into(),
        Theme => "Colours [default: dark, or mono if NO_COLOR is set]".into(),
        Ascii => "Draw lines and symbols with ASCII characters only".into(),

        // `solutions`, `trace` and `listing`.
        SolutionLimit => "Stop after K solutions".into(),
        Unique => "Omit rotations and mirror images of earlier solutions".into(),
        SolutionFormat => "How to write each solution".into(),
        HandoutFormat => "The coordinates, then the grid of Q and +".into(),
        CoordsFormat => "Only the coordinates".into(),
        RowsFormat => "The row of each column's queen".into(),
        ListFormat => "The program's own list: what each call chose, in the order placed".into(),
        JsonFormat => "One object per line".into(),
        LineLimit => "Stop after K lines".into(),
        Tests => "Also print each square that fails the test".into(),
        Strategy => "Which search to run".into(),
        StepFormat => "How to write each step".into(),
        TextFormat => "Plain lines".into(),
        TableFormat => "Numbered and indented, with solutions and dead ends marked".into(),
        PrintsSteps => "Make it print its steps, not its solutions".into(),

        // The other subcommands.
        Threads => "How many threads to use, from 1 to 256 [default: one for each core]".into(),
        TextOrJson => "Text, or JSON".into(),
        OutputFiles => "What the programs printed; - is stdin".into(),
        All => "Require every solution, not just one".into(),
        Total =>
            "Require the number of solutions. Boards are then optional".into(),
        InOrder => "Require the first solutions that the search finds, in that order".into(),
        OrderBy => "What that search fills [default: columns]".into(),
        Encoding => "The encoding of a file that has no byte order mark, such as gbk".into(),
        CheckFormat => "A report, one JSON object per file, CSV, or CSV for Excel".into(),
        StepsFile => "Lines such as `place (3,2)` and `remove (3,2)`; - is stdin".into(),
        ReplayFormat => "Print the verdict, and do not open the board".into(),
        ReplayBy => "What one call fills [default: as the steps show]".into(),
        ReplayFrom => "The number of the first row and column [default: as the steps show]".into(),
        SourceFile => "A program in Python, C, C++ or Java. It runs with your rights".into(),
        Input => "What the program reads from stdin [default: the board size]".into(),
        Board => "The variable that holds the board [default: found by trying each]".into(),
        Seconds => "How long the program may run before it is stopped".into(),
        ProgramArguments => "The program's own arguments".into(),
        Output => "Write to FILE; - is stdout, the default".into(),
        Blank => "Leave the boards empty, for students to complete".into(),
        Pruned => "Also draw each failed test, with the attack that prunes its branch".into(),
        Shell => "The shell to complete for".into(),
    }
}

#[rustfmt::skip]
#[cfg(not(target_family = "wasm"))]
pub fn finding(message: Finding) -> String {
    use Finding::*;
    match message {
        // How its board was read.
        BoardIsGrid { name, level, first } => format!(
            "The board is the grid {name}. It fills {level}s, from {first}.",
            level = line_name(level),
        ),
        BoardIsPairs { name, level, first } => format!(
            "The board is the list of squares {name}. It fills {level}s, from {first}.",
            level = line_name(level),
        ),
        BoardIsList { name, level, first } => format!(
            "The board is the list {name}: one element for each {level}, from {first}.",
            level = line_name(level),
        ),
        BoardIsCountedList { name, text, level, first } => format!(
            "The board is the list {name}, up to {text}: one element for each {level}, from {first}.",
            level = line_name(level),
        ),
        JudgedAll { size, count, steps } => format!(
            "Judged as {size}. The whole run was recorded: {count} and {steps}.",
            count = counted(count, "line"), steps = counted(steps, "step"),
        ),
        JudgedPart { size, count, steps } => format!(
            "Judged as {size}. The recording stops after {count} and {steps}.",
            count = counted(count, "line"), steps = counted(steps, "step"),
        ),
        JudgedAnswer { size } => format!("Judged as {size}, with no recording."),

        // The report.
        Verdict { verdict, cause } => format!("{verdict}: {cause}", cause = nested(cause)),
        FailsAtStep { step, line, cause } =>
            format!("FAIL at step {step}, on line {line}: {cause}", cause = nested(cause)),
        GoesWrong { step } => format!("Press [x] for the first wrong step, step {step}."),
        WroteToStderr => "The last that it wrote to stderr:".into(),

        // Its answer.
        PrintsAll { count: 1 } => "It prints the only solution.".into(),
        PrintsAll { count: 2 } => "It prints both solutions.".into(),
        PrintsAll { count } => format!("It prints all {count} solutions."),
        PrintsFamilies { count } => format!("It prints a solution from each of the {count} families."),
        PrintsRightTotal { total } => format!("It prints the right total, {total}."),
        PrintsOne => "It prints one solution.".into(),
        PrintsSome { count, total } => format!("It prints {count} of the {total} solutions."),
        HasNoneToPrint => "It prints no board, and this size has no solution.".into(),
        PrintsNoAnswer => "It prints no board and no total.".into(),
        PrintsWrongTotal { text, total: 1 } => format!("It prints a total of {text}, and there is 1."),
        PrintsWrongTotal { text, total } =>
            format!("It prints a total of {text}, and there are {total}."),
        PrintsDoubtfulTotal { text, total } =>
            format!("It prints {text}. If that is its total, it should be {total}."),
        PrintsWrongBoard { line, cause } => format!(
            "It prints a wrong board, on line {line} of its output: {cause}.",
            cause = nested(cause),
        ),
        PrintsOtherBoards { line, cause } => format!(
            "Line {line} of its output is not a new solution: {cause}. Print only solutions.",
            cause = nested(cause),
        ),
        UnreadLine { line } =>
            format!("Line {line} of its output looks like an answer, but was not understood."),
        Unread => "Its output was not understood. Print the solutions, or `Total:` and their number.".into(),

        // Its size.
        OtherSize { n } => format!("Its board is {n}×{n}. Run it again with -n {n}."),
        PrintsOtherSize { n } =>
            format!("The boards that it prints are {n}×{n}. If that is meant, use -n {n}."),
        AnswerOfOtherSize { n } =>
            format!("Its answer would be right on {n}×{n}. If that is meant, use -n {n}."),
        SearchOfOtherSize { n } =>
            format!("The search would be correct on {n}×{n}. If that is meant, use -n {n}."),

        // Its search.
        IsCorrect => "The search is correct.".into(),
        IsCorrectSoFar => "The search is correct as far as it was recorded.".into(),
        TooFewLines => "This file runs too few lines to have searched for its answer.".into(),
        NoBoard => "No variable was found that holds the board.".into(),
        NoSuchBoard { name } => format!("No variable named {name} holds queens."),
        Misread => "The variable that was read does not hold every solution; try --board.".into(),
        UnknownMethod => "The search could not be followed to its end.".into(),
        MayBeWrong => "The search may be wrong.".into(),
        NotRecorded => "queens could not record this program, so only its answer is judged.".into(),
        CopyDiffers =>
            "The copy that queens recorded gave another answer, so it is not judged.".into(),

        // How it ended.
        Crashed { text } => format!("It crashed: {text}"),
        CrashedOnLine { line, text } => format!("It crashed on line {line}: {text}"),
        NeedsMoreInput => "It reads more input than it was given. Give all of it with --input.".into(),
        Recording { count } => format!(
            "Recording: {count} lines so far. You can step already.",
            count = grouped(count),
        ),
        ErrorExit { code } => format!("It ended with exit code {code}, which means an error."),
        NeedsInput { text } =>
            format!("It wants other input. Give that with --input, or its arguments after --. ({text})"),
        NeedsDisplay { text } =>
            format!("It needs a display. Run it on a desktop, or take out its drawing. ({text})"),
        NeedsModule { text } => format!("It needs a module. Install that, and run it again. ({text})"),
        NeedsFile { text } =>
            format!("It needs a file or a device. Run it in the folder that has its files. ({text})"),
        NeedsMoreMemory { limit } =>
            format!("It needed more than {limit} GiB of memory, and was stopped."),
        NotStarted { text } => format!("queens could not start it: {text}"),
        NeverEnds =>
            "It did not end in time, and was stopped. If it is only slow, try a smaller -n, or more --seconds.".into(),
        PrintsTooMuch { limit } => format!("It printed more than {limit} MiB, and was stopped."),
    }
}

#[rustfmt::skip]
pub fn run(message: Run) -> String {
    use Run::*;
    match message {
        SolutionsRecorded { count } => format!("{count} in the steps shown"),
        NoSolutionRecorded => "None in the steps that are shown.".into(),
        LastRecordedStep => "This is the last step that could be recorded.".into(),
        LastRecordedLine => "The recording stops here, but the program ran on.".into(),
        LineDone { line } => format!("Line {line} has run."),
        LineHasChanged { line, variables } =>
            format!("Line {line} has run, and changed {variables}."),
        Progress => "recording".into(),
        OutputPane => "Output".into(),
        NothingPrinted => "Nothing yet.".into(),
    }
}

#[rustfmt::skip]
pub fn web(message: Web) -> String {
    use Web::*;
    match message {
        // The page, and the parts that a screen reader names.
        Title => "queens: backtracking, step by step".into(),
        Views => "Views".into(),
        Board => "Board".into(),
        Caption => "What is happening".into(),
        Timeline => "Timeline".into(),
        Square { pair, what } => format!("{pair} {what}", what = nested(what)),
        LeftStrategy => "Left strategy".into(),
        RightStrategy => "Right strategy".into(),

        // Buttons. Those of the bar have room for about eight letters.
        Back => "back".into(),
        Forward => "step".into(),
        Pause => "pause".into(),
        PreviousBoard => "back".into(),
        NextBoard => "next".into(),
        Restart => "restart".into(),
        ResetScore => "reset".into(),
        Attacks => "attacks".into(),
        Speed { speed } => format!("{speed}/s"),
        ToStart => "go to the start".into(),
        ToEnd => "go to the end".into(),
        PreviousSolution => "previous solution".into(),
        NextSolution => "next solution".into(),
        PreviousDeadEnd => "previous dead end".into(),
        NextDeadEnd => "next dead end".into(),
        LetterKeys => "use letter and number keys".into(),
        Go => "OK".into(),
        CopyLink => "copy link".into(),

        // Copying the address.
        LinkCopied => "The link is copied. It opens the page as you see it now.".into(),
        CopyByHand { address } => format!("Select this link and copy it: {address}"),

        // A part of the address that cannot be used. `part` is as it was written.
        Ignored { part, cause } =>
            format!("\"{part}\" in the link was ignored: {cause}.", cause = nested(cause)),
        AlsoIgnored { first, parts } =>
            format!("{first} Also ignored: {parts}", first = nested(first)),
        UnknownName => "the page has no such setting".into(),
        NeedsValue => "it needs a value after =".into(),
        TakesNoValue => "it takes no value".into(),
        Between { least, most } => format!("it must be a number from {least} to {most}"),
        NoSolution => "this search has no solution".into(),
        NotSquares => "it must name squares of the board, as in 1,1;3,2".into(),
        DoesNotFit => "it does not go with the rest of the link".into(),
    }
}
