//! Every message, in Simplified Chinese. It was written by a model, and no native speaker has
//! reviewed it.
//!
//! It uses the terms of Chinese textbooks. 行 alone is a row of the board, so a line of code is 语句
//! and a line of a file is 文件第…行. Books disagree on which diagonal is 主对角线, so each is named
//! by its sign. Some terminals draw curly quotes one cell wide and some two, so none are used.

use itertools::Itertools;

use super::*;
use crate::text::numbers::grouped;

pub const NAME: &str = "中文";

fn line_name(line: Line) -> &'static str {
    match line {
        Line::Row => "行",
        Line::Column => "列",
        Line::Rising => "/ 对角线",
        Line::Falling => "\\ 对角线",
    }
}

/// Rows and diagonals take different measure words.
fn same_line(line: Line) -> String {
    match line {
        Line::Row | Line::Column => format!("同一{}", line_name(line)),
        Line::Rising | Line::Falling => format!("同一条 {}", line_name(line)),
    }
}

fn named_line(NamedLine { line, number }: NamedLine) -> String {
    match line {
        Line::Row | Line::Column => format!("第 {number} {}", line_name(line)),
        Line::Rising | Line::Falling => same_line(line),
    }
}

fn count_text(count: Count) -> String {
    match count {
        Count::Rounded(number @ 1_000_000..) => in_ten_thousands(number),
        Count::Rounded(number) | Count::Exact(number) => grouped(number),
    }
}

/// In at most six cells, as in `13.2万`.
fn abbreviated(number: u64) -> String {
    if number < 100_000 { number.to_string() } else { in_ten_thousands(number.into()) }
}

/// Chinese has a word for each four digits, where English has one for each three.
fn in_ten_thousands(number: u128) -> String {
    let (mut scaled, mut word) = (number as f64 / 1e4, "万");
    for larger in ["亿", "万亿", "亿亿"] {
        if scaled >= 9999.5 {
            (scaled, word) = (scaled / 1e4, larger);
        }
    }
    let decimals = usize::from(scaled < 9.995) + usize::from(scaled < 99.95);
    format!("{scaled:.decimals$}{word}")
}

fn nested(message: impl Into<Message>) -> String {
    Locale::Chinese.text(message)
}

fn list(items: Vec<Message>) -> String {
    items.into_iter().map(nested).join("、")
}

fn joined_by_and(items: Vec<Message>) -> String {
    items.into_iter().map(nested).join("和")
}

fn joined_by_semicolons(items: Vec<Message>) -> String {
    items.into_iter().map(nested).join("；")
}

fn paragraph(sentences: Vec<Message>) -> String {
    sentences.into_iter().map(nested).join("")
}

#[rustfmt::skip]
pub fn tag(message: Tag) -> String {
    use Tag::*;
    match message {
        // Steps.
        Start => "开始".into(),
        Place => "放置".into(),
        DeadEnd => "死胡同".into(),
        Prune => "剪枝".into(),
        Backtrack => "回溯".into(),
        Solved => "找到解".into(),
        Finished => "结束".into(),
        Inspect => "查看".into(),

        // Lines of code.
        NewCall => "进入函数".into(),
        BaseCase => "终止条件".into(),
        Loop => "循环".into(),
        Index => "下标".into(),
        Test => "检查".into(),
        Compare => "比较".into(),
        Store => "记录".into(),
        Mark => "标记".into(),
        Call => "调用".into(),
        Return => "返回".into(),
        Next => "继续".into(),
        Full => "已放满".into(),
        NotFull => "未放满".into(),
        Pop => "出栈".into(),

        // A search that may be wrong.
        Bug => "程序有错".into(),
        Wrong => "出错".into(),
        Invalid => "不是解".into(),
        CannotTell => "无法判断".into(),
        NoUndo => "未撤销".into(),
        Correct => "正确".into(),

        // Predict, and the other views.
        Predict => "预测".into(),
        Incorrect => "不对".into(),
        Answer => "答案".into(),
        NoSolution => "无解".into(),
        Wait => "请稍候".into(),
        YourTurn => "动手试试".into(),
        Hint => "提示".into(),
        Attack => "冲突".into(),
        Race => "比赛中".into(),
        Note => "注意".into(),
    }
}

#[rustfmt::skip]
pub fn caption(message: Caption) -> String {
    use Caption::*;
    match message {
        // The start and the end.
        Goal { queens } => format!("放置 {queens} 个皇后，使它们互不攻击。按 [→] 走一步。"),
        HowQueensAttack => "皇后能攻击与它同一行、同一列或同一条对角线上的所有格子。".into(),
        NoSolution { size } => format!("{size} 棋盘无解。"),
        NoSolutionAtStart { size } => format!("{size} 棋盘无解。按 [→] 看看为什么。"),
        Finished { choice, at, size, count } => format!(
            "{at}的每一{choice}都已试过：{size} 棋盘共有 {count} 个解。",
            at = named_line(at), choice = line_name(choice),
        ),
        FinishedWithNone { choice, at, size } => format!(
            "{at}的每一{choice}都已试过：{size} 棋盘无解。",
            at = named_line(at), choice = line_name(choice),
        ),

        // Steps.
        PlacedFirst { pair, at, .. } =>
            format!("在 {pair} 放置皇后：这是{at}中第一个合法的位置。", at = named_line(at)),
        PlacedNext { pair, at, .. } =>
            format!("在 {pair} 放置皇后：这是{at}中下一个合法的位置。", at = named_line(at)),
        DeadEnd { pair, at, .. } =>
            format!("在 {pair} 放置皇后之后，{at}已没有合法的位置。", at = named_line(at)),
        Solution { solution, pairs } => format!("第 {solution} 个解：{pairs}"),
        SolutionOf { solution, total, pairs } =>
            format!("第 {solution} 个解，共 {total} 个：{pairs}"),
        StopsAtSolution => "这个程序到此停止，皇后都留在棋盘上。".into(),
        RemovedAfterPrinting { pair } =>
            format!("这个解已经输出。撤销 {pair} 的皇后，继续寻找其他解。"),
        Removed { choice, at, pair } => format!(
            "{at}的每一{choice}都已试过，于是撤销 {pair} 的皇后。",
            at = named_line(at), choice = line_name(choice),
        ),
        Pushes { value } => format!("{value} 入栈。这一步相当于递归程序中的一次调用。"),
        Pops { value } => format!("{value} 出栈。这一步相当于递归程序中的一次返回。"),
        NeedsNoUndo => "不需要写撤销语句：下一个皇后会覆盖这个数组元素。".into(),
        NoSuchStep => "正确的搜索不会走这一步。".into(),
        StepToReturnTo { step } => format!("按 [Backspace] 回到第 {step} 步。"),

        // Failed tests.
        Rejected { pair } => format!("{pair} 没有通过检查。"),
        RejectedByValue { pair, line, by, element, truth } =>
            format!("{pair} 与 {by} 在{line}上：{element} 为 {truth}。", line = same_line(line)),
        RejectedByEquation { pair, line, by, equation } =>
            format!("{pair} 与 {by} 在{line}上：{equation}。", line = same_line(line)),
        PrunesOne => "这次检查剪掉了 1 种摆法。".into(),
        Prunes { n, left, boards } =>
            format!("这次检查剪掉了 {n}^{left} = {boards} 种摆法。", boards = grouped(boards)),
        PrunesLastOne { at, .. } =>
            format!("这次检查剪掉了 1 种摆法。{at}没有合法的位置。", at = named_line(at)),
        PrunesLast { n, left, boards, at, .. } => format!(
            "这次检查剪掉了 {n}^{left} = {boards} 种摆法。{at}没有合法的位置。",
            boards = grouped(boards), at = named_line(at),
        ),

        // An inspected square. `readings` is code, such as `a[2]=T b[2]=T c[7]=F`.
        HoldsQueen { pair } => format!("{pair} 上有皇后，它能攻击所在的行、列和对角线。"),
        AttackedOnce { pair, line, by } =>
            format!("{pair} 与 {by} 在{line}上。", line = same_line(line)),
        AttackedTwice { pair, line, by, other_line, other } => format!(
            "{pair} 与 {by} 在{line}上，与 {other} 在{other_line}上。",
            line = same_line(line), other_line = same_line(other_line),
        ),
        AttackedOften { pair, pairs } => format!("{pair} 受到这些皇后的攻击：{pairs}。"),
        AttackedOftenAndInLevel { pair, pairs, level, by } =>
            format!("{pair} 受到 {pairs} 的攻击，还与 {by} 同{level}。", level = line_name(level)),
        SafeButTried { pair } => format!("{pair} 是合法的位置，但循环已经试过它。"),
        Safe { pair } => format!("{pair} 是合法的位置：没有皇后攻击它。"),
        Readings { readings } => format!("{readings}。"),
        ReadingsOmitLevel { readings, level } => format!(
            "{readings}。每{level}只放一个皇后，所以{level}不需要标记数组。",
            level = line_name(level),
        ),
        TestGives { call, truth } => format!("{call} 为 {truth}。"),
        TestSeesEarlierOnly { call, truth, level } =>
            format!("{call} 为 {truth}。它只检查前面的各{level}。", level = line_name(level)),
        NotTestedYet { level } =>
            format!("前面各{level}都放好皇后之后，程序才会检查它。", level = line_name(level)),
    }
}

#[rustfmt::skip]
pub fn line_caption(message: LineCaption) -> String {
    use LineCaption::*;
    match message {
        // The recursive program.
        CallStarts { call, j } => format!("进入 {call}：新建一个栈帧，其中有它自己的变量 {j}。"),
        IsBaseCase { i, number } => format!("{i} 为 {number}，满足递归的终止条件。"),
        IsNotBaseCase { i, number } => format!("{i} 为 {number}，不满足递归的终止条件。"),
        BaseCaseReturns => "满足终止条件，不再递归，直接返回。".into(),
        BaseCaseReturnsValue { truth } => format!("满足终止条件，不再递归，直接返回 {truth}。"),
        LoopTries { j, value, pairs } => format!("{j} 变为 {value}，接下来尝试 {pairs}。"),
        LoopEnds { choice, at } => format!(
            "循环结束：{at}的每一{choice}都已试过。",
            at = named_line(at), choice = line_name(choice),
        ),
        Diagonals { pairs, u, d } =>
            format!("{pairs} 所在的 / 对角线编号 u = {u}，\\ 对角线编号 d = {d}。"),
        TestPasses { pairs } => format!("检查通过：没有皇后攻击 {pairs}。"),
        Stores { element } => format!("用 {element} 记录皇后的位置。"),
        StoresBeforeMarking { element } =>
            format!("用 {element} 记录皇后的位置，标记数组还没有更新。"),
        Calls { call, callee } => format!("{call} 调用 {callee}，并在这条语句处等待。"),
        MakesNoCall { i, number } => format!("{i} 为 {number}，所以这次不再递归调用。"),
        HasReturned { callee, j, value } =>
            format!("{callee} 已返回。调用者的 {j} 仍然是 {value}。"),
        HasReturnedValue { callee, truth, j, value } =>
            format!("{callee} 返回了 {truth}。调用者的 {j} 仍然是 {value}。"),
        ReturnsSuccess { call, truth, pairs } =>
            format!("{call} 也返回 {truth}。撤销语句被跳过，{pairs} 的皇后保留。"),
        ReturnsFailure { call, truth } => format!("{call} 没有找到解，返回 {truth}。"),
        ContinuesToUndo { level } =>
            format!("这不是最后一{level}，所以继续执行撤销语句。", level = line_name(level)),
        FinishesSolved { call, truth } => format!("{call} 返回了 {truth}，所有皇后都留在棋盘上。"),

        // The program with a stack.
        StartsWithEmptyStack { pairs } => format!("从 {pairs} 开始搜索，此时栈为空。"),
        Marks { choice, pairs } => format!(
            "把 {pairs} 所在的{choice}和两条对角线标记为已占用。",
            choice = line_name(choice),
        ),
        Descends { i, number, j } =>
            format!("{i} 变为 {number}，{j} 从头开始，相当于进入一次新的调用。"),
        BoardIsFull { i, number } => format!("{i} 为 {number}，皇后已经放满。"),
        BoardIsNotFull { i, number } => format!("{i} 为 {number}，皇后还没有放满。"),
        OneReturnEnds => "一次返回就结束了整个搜索，不需要出栈。".into(),
        SkipsChoices { j, choice } =>
            format!("让 {j} 越过最后一{choice}，下面的循环就会出栈。", choice = line_name(choice)),
        NextChoice { j, value } => format!("{j} 加 1，变为 {value}。"),
        MustPop { j, choice } =>
            format!("{j} 已越过最后一{choice}，需要出栈。", choice = line_name(choice)),
        NothingToPop => "栈已空，没有元素可以出栈。".into(),
        NeedNotPop { choice, at } => format!(
            "{at}还有没试过的{choice}，所以不出栈。",
            at = named_line(at), choice = line_name(choice),
        ),
        Popped { value, i, j, pairs } =>
            format!("{value} 出栈：{i} 和 {j} 回到 {pairs}，相当于调用返回。"),
        IndexesAgain { choice } =>
            format!("栈里只保存了{choice}号，所以要重新计算 u 和 d。", choice = line_name(choice)),

        // Inside the safety test.
        CallsTest { caller, call } => format!("{caller} 调用 {call}，等待它的结果。"),
        HowToFollowTest => "按 [→] 进入这个函数，按 [o] 跳过它。".into(),
        TestStarts { call } => format!("进入 {call}：新建一个栈帧。"),
        HowToLeaveTest => "按 [u] 跳出这个函数。".into(),
        LooksAtQueen { variables, pairs } => format!("{variables}：接下来检查 {pairs} 的皇后。"),
        LooksAtSquare { variables, pairs } => format!("{variables}：接下来检查格子 {pairs}。"),
        NoMoreQueens => "循环结束：前面的皇后都已检查过。".into(),
        NoMoreSquares => "循环结束：这个方向上的格子都已检查过。".into(),
        DiagonalEnds { variables } => format!("{variables}：沿对角线再走一格，已经超出棋盘。"),
        DiagonalContinues { variables, pairs } =>
            format!("{variables}：对角线上的下一格是 {pairs}。"),
        InSameLine { pairs, choice, pair } =>
            format!("{pairs} 的皇后与 {pair} 在同一{choice}。", choice = line_name(choice)),
        NotInSameLine { pairs, choice, pair } =>
            format!("{pairs} 的皇后与 {pair} 不在同一{choice}。", choice = line_name(choice)),
        OnDiagonal { pairs, pair } => format!("{pairs} 的皇后与 {pair} 在同一条对角线上。"),
        NotOnDiagonal { pairs, pair } => format!("{pairs} 的皇后与 {pair} 不在同一条对角线上。"),
        SquareHasAttacker { pairs, pair } => format!("{pairs} 上有皇后，它能攻击 {pair}。"),
        SquareIsEmpty { pairs } => format!("{pairs} 上没有皇后。"),
        TestFails { call, truth } => format!("只要有一处冲突就不合法，{call} 返回 {truth}。"),
        TestSucceeds { pair, call, truth } => format!("没有皇后攻击 {pair}，{call} 返回 {truth}。"),
    }
}

#[rustfmt::skip]
pub fn mistake(message: Mistake) -> String {
    use Mistake::*;
    match message {
        // The classic bugs.
        NoUndo => "缺少撤销语句，标记数组不会恢复。".into(),
        PartialUndo => "撤销时没有恢复 \\ 对角线的标记。".into(),
        EarlyReturn => "输出之后立即返回，跳过了撤销。".into(),
        OneDiagonal => "没有检查 / 对角线。".into(),
        AbsDiagonal => "\\ 对角线的下标用了绝对值。".into(),
        ShortLoop => "循环少执行了一次。".into(),
        EarlyBase => "递归提前一层终止。".into(),

        // What a bug's line does.
        NoUndoEffect => "标出的位置本应是撤销语句。没有它，皇后就不会被撤销。".into(),
        PartialUndoEffect { array } =>
            format!("标出的语句没有恢复 {array}，用过的对角线一直被占用。"),
        EarlyReturnEffect => "标出的语句在撤销之前就返回了。".into(),
        OneDiagonalEffect { array } => format!("标出的语句没有读取 {array}，漏掉了所有 / 对角线。"),
        AbsDiagonalEffect => "标出的语句用了 abs，使两条不同的对角线共用一个标记。".into(),
        ShortLoopEffect { choice } =>
            format!("标出的循环还没到最后一{choice}就结束了。", choice = line_name(choice)),
        EarlyBaseEffect { level } =>
            format!("最后一{level}还没有放皇后，标出的语句就输出了。", level = line_name(level)),

        // The start of such a search.
        HowToFindBug => "按 [→] 走一步，按 [x] 跳到第一个错误的步骤，按 [r] 改正程序。".into(),
        SearchIsCorrect { count } => format!("这个搜索是正确的，共找到 {count} 个解。"),
        GoesWrongAt { step } => format!("第一个错误出现在第 {step} 步。按 [x] 跳到那里。"),
        Conventions { level, first } =>
            format!("它逐{level}放置皇后，从 {first} 开始编号。", level = line_name(level)),

        // Its steps.
        Places { pair } => format!("程序在 {pair} 放置皇后。"),
        ButAttacked { pair, line, by } =>
            format!("但是 {pair} 与 {by} 的皇后在{line}上。", line = same_line(line)),
        FindsNothing { pair, at } =>
            format!("放置 {pair} 之后，程序在{at}找不到可放的位置。", at = named_line(at)),
        RejectedByFlag { pair, element, truth } =>
            format!("{pair} 没有通过检查，因为 {element} 为 {truth}。"),
        ButNoQueenThere { line } => format!("但是{line}上并没有皇后。", line = same_line(line)),
        Removes { pair } => format!("程序撤销 {pair} 的皇后。"),
        Abandons { pair } => format!("程序不再使用 {pair}，却没有恢复它的标记。"),
        LoopEndsEarly { choice } =>
            format!("循环结束了，但最后一{choice}还没有试过。", choice = line_name(choice)),
        PrintedBoard { board, total, pairs } =>
            format!("第 {board} 个棋盘，共 {total} 个：{pairs}"),
        Clash { one, other, shared } =>
            format!("{one} 和 {other} 的皇后都在{shared}上。", shared = named_line(shared)),
        LastLevelIsEmpty { level } => format!("最后一{level}没有皇后。", level = line_name(level)),
        LastStep { count } => format!("这是最后一步，共找到 {count} 个解。"),
        HasReturned { call, count } => format!("{call} 已返回，程序共找到 {count} 个解。"),

        // What is wrong with a step. `replay` prints these, and the questions below.
        OffBoard { row, column, least, most } =>
            format!("({row},{column}) 超出了棋盘，行号和列号应在 {least} 到 {most} 之间。"),
        AttackedInLine { pair, line, by } =>
            format!("{pair} 与 {by} 的皇后在{line}上。", line = same_line(line)),
        AttackedOnDiagonal { pair, line, by } =>
            format!("{pair} 与 {by} 的皇后在{line}上。", line = same_line(line)),
        NeverRemoved { pair, standing } =>
            format!("在 {pair} 放置皇后时，{standing} 的皇后还没有撤销。"),
        SkipsLevel { pair, open } =>
            format!("在 {pair} 放置皇后时，{open}还是空的。", open = named_line(open)),
        StopsAtMirror { at } => format!("{at}只试了一半，搜索就停止了。", at = named_line(at)),
        NotNewest { pair, newest } => format!("撤销的是 {pair}，但最后放置的皇后在 {newest}。"),
        NothingToRemove { pair } => format!("撤销的是 {pair}，但棋盘是空的。"),
        TriedAgain { pair } => format!("前面的皇后没有变，{pair} 却又被试了一次。"),
        GaveUp { pair, at } =>
            format!("{pair} 是合法的位置，但程序没有试它就放弃了{at}。", at = named_line(at)),
        EndsWithSquareUntried { pair } => format!("搜索到此停止，但合法的位置 {pair} 还没有试过。"),
        EndsWithQueens => "搜索到此停止，但还有皇后没有撤销。".into(),
        PrintsTooSoon { at } => format!("输出棋盘时，{at}还没有皇后。", at = named_line(at)),

        // Questions about the likely cause. Each has at most 60 cells.
        OneTooFar => "行号或列号的上界是否多了 1？".into(),
        SameOrigin => "行和列是否从同一个数开始编号？".into(),
        FreedOnlyByUndo { line } =>
            format!("是否检查了{line}，并且只在撤销时才恢复标记？", line = same_line(line)),
        TestCoversLine { line } =>
            format!("是否对前面的每个皇后都检查了{line}？", line = same_line(line)),
        ReturnSkipsUndo => "输出之后的 return 是否跳过了撤销？".into(),
        UndoMissing => "后面漏掉了合法的位置。是否缺少撤销语句？".into(),
        UndoAvoided => "是否有 return 之类的语句绕过了撤销？".into(),
        VariableShared => "循环变量是否在撤销之前被改掉了？".into(),
        LoopRestarts => "撤销之后，循环是继续往下，还是又从头开始？".into(),
        BaseCaseTooSoon { level } =>
            format!("是否还差一{level}，就认为皇后已经放满？", level = line_name(level)),
        CrashedOrExited => "程序是否崩溃了，或者在该撤销的地方返回、退出了？".into(),
        NeverBacktracks => "它从未回溯。是否一遇到死胡同就停止了？".into(),
        LoopEndsAfterOneTry => "是否只试了一次，就被 return 或 break 结束了循环？".into(),
        LoopReachesLast { choice } =>
            format!("循环是否执行到了最后一{choice}？", choice = line_name(choice)),
        LoopStartsAtFirst { choice } =>
            format!("循环是否从第一{choice}开始？", choice = line_name(choice)),
        LoopEndsAfterSolution => "找到解之后，是否被 return 或 break 结束了循环？".into(),
        UndoFreesAll => "已撤销的皇后曾攻击它。撤销时是否恢复了所有标记？".into(),
        OrOtherSize { hint, n } => format!("{hint}或者应该用 -n {n}？", hint = nested(hint)),
        OtherSize { n } => format!("是否应该用 -n {n}？"),

        // Why a search cannot be judged.
        OnlyInOrder { level } =>
            format!("只能判断从头开始、逐{level}放置的搜索。", level = line_name(level)),
        MayEndLoop => "如果这个值只是用来结束循环，那就没有错。".into(),
        QueuesEverySquare { level } =>
            format!("程序一次放置了一{level}中所有合法的位置。", level = line_name(level)),
        OnlyOneAtATime => "只能判断每次尝试一个位置的搜索。".into(),
        MayMirror => "只有同时输出每个解的镜像，这样做才正确。".into(),
        CannotFollow { step } => format!("从第 {step} 步起无法判断这个搜索。按 [x] 跳到那里。"),

        // How a student's steps were read.
        ReadWith { allowances } =>
            format!("解读方式：{allowances}。", allowances = list(allowances)),
        ImpliedRemoves => "补上省略的撤销".into(),
        FailedTests => "冲突的放置算作检查".into(),
        LookAhead => "前向检验".into(),
        Repeated => "多次搜索".into(),
    }
}

#[rustfmt::skip]
pub fn exercise(message: Exercise) -> String {
    use Exercise::*;
    match message {
        // Predict's question, and the step that was just taken.
        WhatNext => "下一步是什么？请选一个格子，或者选择回溯。".into(),
        WhatNextUnscored => "下一步是什么？这一步已经看过，不再计分。".into(),
        BoardIsEmpty => "棋盘是空的。".into(),
        HasPlaced { pair } => format!("程序刚在 {pair} 放置了皇后。"),
        HasBacktracked { pair } => format!("程序刚刚回溯，撤销了 {pair} 的皇后。"),
        HowToContinue => "按 [Enter] 继续。".into(),
        AnswerWasPlace { pair } => format!("实际是在 {pair} 放置皇后。按 [Enter] 继续。"),
        AnswerWasBacktrack { pair } => format!("实际是回溯，撤销 {pair} 的皇后。按 [Enter] 继续。"),

        // Why an answer was wrong. The board has changed since, so these are in the past tense.
        BugRemovedNothing { cause } => format!("没有皇后被撤销。{cause}", cause = nested(cause)),
        SafeSquareRemained { at, .. } => format!("{at}还有合法的位置。", at = named_line(at)),
        PassingSquareRemained { at, .. } =>
            format!("{at}还有能通过这个程序检查的位置。", at = named_line(at)),
        WasAttacked { pair, line, by } =>
            format!("{pair} 与 {by} 的皇后在{line}上。", line = same_line(line)),
        WasBlocked { pair, element, truth } =>
            format!("{pair} 没有通过检查：程序的错误使 {element} 仍为 {truth}。"),
        EarlierPassedFirst { choice, pair } => format!(
            "{pair} 前面还有一{choice}，先通过了这个程序的检查。",
            choice = line_name(choice),
        ),
        EarlierComesFirst { pair, choice } =>
            format!("{pair} 是合法的，但程序会先试前面的{choice}。", choice = line_name(choice)),
        WasTried { chosen, at } =>
            format!("{at}的{chosen}已经试过了。", at = named_line(at), chosen = named_line(chosen)),
        ChoseAnother { pair } => format!("{pair} 是合法的，但程序没有这样做。"),
        WrongLevel { pair, at, open } => format!(
            "{pair} 在{at}，而程序正在处理{open}。",
            at = named_line(at), open = named_line(open),
        ),
        BugNeverReached { pair, cause } =>
            format!("程序没有试到 {pair}。{cause}", cause = nested(cause)),
        BoardWasFull { pair } => format!("皇后已经放满，不能再在 {pair} 放置。"),

        // The score.
        Score { correct, total } => format!("答对 {correct} 题，共 {total} 题"),
        ScoreWasReset { correct, total } =>
            format!("得分已清零。之前答对 {correct} 题，共 {total} 题。"),
        NothingToPredict => "搜索已经结束，没有下一步了。按 [Home] 重新开始。".into(),
        ChoosePlace => "[Enter] 在光标处放置皇后".into(),
        ChooseBacktrack => "[x]     回溯".into(),
        ChooseReveal => "[Space] 直接看答案".into(),
        ChooseContinue => "[Enter] 下一题".into(),

        // Practice's caption.
        Goal { queens } => format!("放置 {queens} 个皇后，使它们互不攻击。"),
        HowToPlace => "点击一个格子，或者移动光标后按 [Enter]。".into(),
        MoreToPlace { queens } => format!("目前没有冲突，还需放置 {queens} 个皇后。"),
        NoSafeSquare { at } =>
            format!("{at}必须放一个皇后，却已没有合法的位置。", at = named_line(at)),
        HowToEscape => "请拿走一个皇后，或者按 [h] 查看提示。".into(),
        HowToOpen => "按 [o] 在搜索中查看这个局面。".into(),
        HintPlace { pair } => format!("在 {pair} 放置皇后，可以得到一个解。"),
        HintRemove { pair } => format!("这样放下去得不到解。请拿走 {pair} 的皇后。"),
        HintRemoveSeveral { pair } => format!("需要拿走不止一个皇后。先拿走 {pair} 的。"),

        // Practice's panel.
        YourQueens => "你的皇后".into(),
        Placed { placed, n } => format!("已放 {placed}/{n}"),
        TooMany { extra } => format!("多了 {extra} 个"),
        NoQueens => "还没有放置。".into(),
        NoAttacks => "✓ 没有冲突。".into(),
        Attacks { count } => format!("✗ 有 {count} 处冲突。"),
        HowToCount => "[f] 统计还能得到几个解".into(),
        NoneReachable => "✗ 由此得不到解。".into(),
        OneReachable => "✓ 由此只能得到 1 个解。".into(),
        Reachable { count } => format!("✓ 由此可得 {count} 个解。", count = grouped(count)),
        SafeSquares { level, .. } => format!("每{level}的合法位置数", level = line_name(level)),
        ChartHidden => "按 [v] 显示。".into(),
    }
}

#[rustfmt::skip]
pub fn overview(message: Overview) -> String {
    use Overview::*;
    match message {
        // The gallery.
        Solutions { count } => format!("{count} 个解"),
        OneFamily => "1 个独立解".into(),
        Families { count } => format!("{count} 个独立解"),
        FindingFamilies => "正在计算独立解…".into(),
        FoundAtStep { step } => format!("搜索在第 {step} 步找到它。按 [Enter] 跳到那里。"),
        NotReached => "这个程序在找到它之前就停止了。".into(),
        FamilyOfEight { family, total } =>
            format!("第 {family} 类（共 {total} 类）有 8 个解：4 种旋转，以及它们的镜像。"),
        FamilyOfFour { family, total } =>
            format!("第 {family} 类（共 {total} 类）只有 4 个解：旋转 180 度后与原来相同。"),
        FamilyOfTwo { family, total } =>
            format!("第 {family} 类（共 {total} 类）只有 2 个解：旋转 90 度后与原来相同。"),
        FamilyOfOne { family, total } =>
            format!("第 {family} 类（共 {total} 类）只有 1 个解：旋转和镜像都不会改变它。"),
        Unchanged { to } => format!("这是第 {to} 个解，没有旋转，也没有镜像。"),
        Rotated { from, degrees, to } =>
            format!("把第 {from} 个解顺时针旋转 {degrees} 度，得到第 {to} 个解。"),
        Mirrored { from, to } => format!("把第 {from} 个解镜像翻转，得到第 {to} 个解。"),
        AsText => "输出格式".into(),
        Family => "同类的解".into(),

        // The symmetries, in at most 12 cells.
        Identity => "原样".into(),
        Rotation { degrees } => format!("旋转 {degrees} 度"),
        MirrorLeftRight => "左右镜像".into(),
        MirrorTopBottom => "上下镜像".into(),
        MirrorFalling => "沿 \\ 镜像".into(),
        MirrorRising => "沿 / 镜像".into(),

        // The strategies. Their English names are the values of `--strategy`.
        BruteForce => "穷举法".into(),
        Permutations => "全排列法".into(),
        Backtracking => "回溯法".into(),
        ForwardChecking => "前向检验".into(),
        FewestFirst => "最少剩余值".into(),
        BruteForceRule { choice, level } => format!(
            "每{level}都尝试所有的{choice}，放满之后才检查。",
            level = line_name(level), choice = line_name(choice),
        ),
        PermutationsRule { choice } =>
            format!("每{choice}只用一次，放满之后才检查对角线。", choice = line_name(choice)),
        BacktrackingRule => "先检查再放置，只在合法的位置放皇后。".into(),
        ForwardCheckingRule { level, .. } =>
            format!("只要某个空{level}没有合法的位置，就立即回溯。", level = line_name(level)),
        FewestFirstRule { level, .. } =>
            format!("在前向检验的基础上，先放合法位置最少的{level}。", level = line_name(level)),

        // The race. `what` is the name of a strategy.
        RaceRules => "两种算法同步执行，步数少的获胜。".into(),
        HowToRace => "按 [Space] 开始，按 [End] 直接看结果。".into(),
        Tie { figure } => format!("平局：双方的步数都是 {figure}。", figure = count_text(figure)),
        Wins { what, figure, against } => format!(
            "{what}获胜：步数为 {figure}，对方为 {against}。",
            what = nested(what), figure = count_text(figure), against = count_text(against),
        ),
        BothFoundOne => "双方都找到了 1 个解。".into(),
        BothFound { figure } =>
            format!("双方找到的解一样多，个数都是 {figure}。", figure = count_text(figure)),
        HasWon { what } =>
            format!("{what}已经获胜。按 [End] 让对方也执行完。", what = nested(what)),
        HasSolved { what } => format!("{what}找到了一个解。", what = nested(what)),
        HasNotStarted { what } => format!("{what}还没有开始。", what = nested(what)),
        PlacesUntested { what, pair } =>
            format!("{what}放置 {pair}：不做任何检查。", what = nested(what)),
        PlacesInUnusedLine { what, pair, choice } => format!(
            "{what}放置 {pair}：这一{choice}还没有用过。",
            what = nested(what), choice = line_name(choice),
        ),
        PlacesSafely { what, pair } =>
            format!("{what}放置 {pair}：这是合法的位置。", what = nested(what)),
        PlacesInTightest { what, pair, at } => format!(
            "{what}放置 {pair}：{at}的合法位置最少。",
            what = nested(what), at = named_line(at),
        ),
        RemovesAfterAttack { what, pair } =>
            format!("{what}撤销 {pair}：放满之后发现有冲突。", what = nested(what)),
        RemovesToContinue { what, pair } =>
            format!("{what}撤销 {pair}：继续寻找其他解。", what = nested(what)),
        RemovesAtDeadEnd { what, pair, at, .. } => format!(
            "{what}撤销 {pair}：{at}没有合法的位置。",
            what = nested(what), at = named_line(at),
        ),
        RemovesWhenExhausted { what, pair } =>
            format!("{what}撤销 {pair}：后面的摆法都已试过。", what = nested(what)),

        // The lanes and the chart.
        Steps { figure } => format!("步数 {figure}", figure = count_text(figure)),
        Placements => "放置次数".into(),
        SolutionCount => "解的个数".into(),
        Figure { figure } => count_text(figure),
        Finished => "✓ 已完成".into(),
        ChartTitle => "放置次数（对数刻度）".into(),
        ToFirst => "找到第一个解".into(),
        ToAll => "找到全部解".into(),
        Never => "无解".into(),
    }
}

#[rustfmt::skip]
pub fn label(message: Label) -> String {
    use Label::*;
    match message {
        // The header.
        SearchView => "搜索".into(),
        SolutionsView => "全部解".into(),
        PracticeView => "练习".into(),
        CompareView => "对比".into(),
        CountingPercent { percent } => format!("计算中 {percent}%"),
        AttacksHidden => "不显示攻击".into(),
        HasBug { name } => format!("错误 {name}"),
        BugFixed => "已改正".into(),
        Conventions { level, first } =>
            format!("逐{level}，从 {first} 起", level = line_name(level)),
        Playing { speed } => format!("播放 {speed}步/秒"),
        Paused { speed } => format!("暂停 {speed}步/秒"),
        ByTests => "逐次检查".into(),
        ByLines => "逐条语句".into(),
        NonStop => "连续播放".into(),
        OpenMenu => "[m] 菜单".into(),

        // The board and the timeline. A board's rows are named downwards, a character to a row.
        ColumnAxis => "列".into(),
        RowAxis => "行".into(),
        ShortColumn => "列".into(),
        ShortRow => "行".into(),
        HintSquare => "这里".into(),
        TriedSquare => "试过".into(),
        BlockedSquare => "被挡住".into(),
        Step { step } => format!("第 {step} 步"),
        StepOf { step, total } => format!("第 {step} 步，共 {total} 步"),
        Counting => "正在计算…".into(),
        CountingSolutions => "正在计算解的个数…".into(),
        WindowTooSmall { width, height, has_width, has_height } =>
            format!("请把窗口放大到 {width}×{height}，现在是 {has_width}×{has_height}。按 [q] 退出。"),

        // The legend.
        LegendTitle => "棋盘图例".into(),
        Safe => "合法的位置".into(),
        Attacked => "受到攻击".into(),
        Queen => "皇后".into(),
        JustPlaced => "刚放置的皇后".into(),
        NewlyAttacked => "受到这个皇后的攻击".into(),
        JustRemoved => "刚撤销的皇后".into(),
        AlreadyTried => "已经试过".into(),
        Failed => "被剪枝，或是死胡同".into(),
        Attacker => "造成冲突的皇后".into(),
        AttackPath => "它的攻击路线".into(),
        GoodSquare => "建议的位置".into(),
        SolutionQueen => "解中的皇后".into(),
        EmptySquare => "空格子".into(),
        Blocked => "本来合法，却被标记挡住".into(),
        Misjudged => "受到攻击，却能通过检查".into(),
        Forgotten => "没有执行撤销的皇后".into(),
        Examined => "正在检查这里".into(),
        Cursor => "光标".into(),

        // The panes. The short names are for a narrow panel.
        CodePane => "代码".into(),
        ArraysPane => "数组".into(),
        StackPane => "栈".into(),
        TreePane => "搜索树".into(),
        LevelsPane => "各层".into(),
        SolutionsPane => "解".into(),
        ScorePane => "得分".into(),
        ShortArraysPane => "数组".into(),
        ShortLevelsPane => "各层".into(),
        ShortSolutionsPane => "解".into(),
        NoRoomFor { panes } => format!("放不下：{panes}。", panes = list(panes)),
        NoRoomForSome { count } => format!("有 {count} 个面板放不下。"),

        // Code and Arrays.
        WithRecursion => "递归写法".into(),
        WithStack => "显式栈写法".into(),
        TrueMeansFree => "T 表示未占用".into(),
        TrueMeansTaken => "T 表示已占用".into(),
        RowFlags => "a 行".into(),

        // Stack: what each call is doing, in at most 10 cells.
        CallAndStack => "调用和栈 s".into(),
        Starts => "开始".into(),
        Tests => "检查".into(),
        Looks => "查看".into(),
        Prunes => "剪枝".into(),
        Places => "放置".into(),
        Calls => "调用".into(),
        Waits => "等待".into(),
        Resumes => "恢复执行".into(),
        Prints => "输出".into(),
        Pushes => "入栈".into(),
        Pops => "出栈".into(),
        Continues => "继续".into(),
        Ends => "循环结束".into(),
        Returns => "返回".into(),
        ReturnsTrue => "→ true".into(),
        ReturnsFalse => "→ false".into(),
        Returned => "已返回".into(),
        ReturnedTrue => "得到 true".into(),
        ReturnedFalse => "得到 false".into(),
        More { count } => format!("另有 {count} 个"),
        StackIsEmpty => "s 为空".into(),
        Top => "◄ 栈顶".into(),
        Pushed => "◄ 栈顶，刚入栈".into(),
        Popped => "↑ 刚出栈".into(),

        // Tree.
        TreeKey { choice } => format!("数字是{choice}号", choice = line_name(choice)),
        Here => "◄ 当前".into(),
        Untried => "未试".into(),
        Tried => "已试".into(),
        Pruned => "× 剪枝".into(),
        DeadEnd => "✗ 死胡同".into(),
        FailedAfter { steps } => format!("✗ {steps}步后失败", steps = abbreviated(steps)),
        Solution => "✓ 解".into(),
        Solutions { count } => format!("✓ {count} 个解"),
        Missed => "! 合法却漏掉".into(),
        Invalid => "✗ 不是解".into(),
        SomeInvalid { count, total } => format!("✗ {total} 个中 {count} 个不是解"),

        // Levels.
        QueensPlaced => "放置次数".into(),
        Abbreviated { count } => abbreviated(count),
        OutOf => "/".into(),
        PlacedCount => "放置".into(),
        RemovedCount => "撤销".into(),
        TestCount => "检查".into(),
        DeadEndCount => "死胡同".into(),
        PrunedOfAllInFull { text, n, all } =>
            format!("已剪掉 {text} / {n}^{n} = {all} 种摆法", all = grouped(all)),
        PrunedOfAll { text, n } => format!("已剪掉 {text} / {n}^{n} 种摆法"),
        PrunedOfAllBriefly { text, n } => format!("已剪掉 {text} / {n}^{n}"),
        PrunedShare { text, n } => format!("已剪掉 {n}^{n} 种摆法的 {text}%"),

        // Solutions.
        Found { count, rest } => format!("已找到 {count}，还差 {rest}", rest = abbreviated(rest)),
        AllFound { count } => format!("已找到全部 {count} 个"),
        Printed { valid, total } => format!("输出 {total} 个，{valid} 个是解"),
        StopsAtFirst => "找到第一个就停止".into(),
        FindsNone => "它在找到解之前就停止了。".into(),
        PrintsNothing => "这个程序没有任何输出。".into(),

        // The menu. The row for the screen's language can be found by a reader of either.
        MenuTitle => "菜单".into(),
        MenuKeys => "[←→↑↓] 选择  [Enter] 关闭".into(),
        CodeLanguage => "编程语言".into(),
        Fills => "放置顺序".into(),
        ByColumns => "逐列".into(),
        ByRows => "逐行".into(),
        CountsFrom => "起始编号".into(),
        SafetyTest => "检查方法".into(),
        Flags => "标记数组".into(),
        Scan => "扫描皇后".into(),
        Grid => "二维棋盘".into(),
        Finds => "求解目标".into(),
        AllSolutions => "全部解".into(),
        FirstOnly => "只求第一个解".into(),
        Uses => "实现方式".into(),
        Recursion => "递归".into(),
        LoopAndStack => "循环和显式栈".into(),
        ScreenLanguage => "语言 Language".into(),
        Bug => "常见错误".into(),
        NoBug => "无".into(),
        CommandToOpen => "用下面的命令可以直接打开这个程序的这一步：".into(),

        // Prompts and the help.
        GoToStep => "跳到第几步".into(),
        GoToSolution => "跳到第几个解".into(),
        BoardSize => "棋盘大小".into(),
        TypeNumber => "请输入一个数：".into(),
        TypeNumberBetween { least, most } => format!("请输入 {least} 到 {most} 之间的数："),
        Confirm => "然后按 [Enter]。".into(),
        Cancel => "[Esc] 取消".into(),
        OutOfRange { text } => format!("{text} 超出了范围。"),
        NotWholeNumber { text } => format!("{text} 不是整数。"),
        InputMethodIsOn => "输入法已打开，请切换到英文输入。".into(),
        HelpTitle => "帮助".into(),
        NextPage => "[?] 下一页".into(),
        CloseHelp => "[Esc] 关闭".into(),
    }
}

#[rustfmt::skip]
pub fn notice(message: Notice) -> String {
    use Notice::*;
    match message {
        StillCounting => "还在计算，稍后就会执行。".into(),
        InputMethodIsOn =>
            "输入法已打开，字母键不起作用。请切换到英文输入（通常按 [Shift]）。".into(),
        BoardAlone => "现在只显示棋盘。按 [0] 恢复面板。".into(),
        NoCodeInReplay => "回放只有程序的步骤，没有它的代码。".into(),
        SizeOfReplay => "回放不能改变棋盘大小。请用 -n 重新运行。".into(),
        SizeLimit { n } => format!("棋盘大小只能从 1×1 到 {n}×{n}。"),
        PracticeIsKept { size } => format!("你的 {size} 棋盘已保留，换回这个大小就能继续。"),

        // Jumps.
        NoJump => "还没有跳转过，无处可回。".into(),
        NoSuchStep { step, total } => format!("没有第 {step} 步，最后一步是第 {total} 步。"),
        NoSuchSolution { solution, total } =>
            format!("没有第 {solution} 个解，一共只有 {total} 个。"),
        NoLaterDeadEnd => "后面没有死胡同了。".into(),
        NoEarlierDeadEnd => "前面没有死胡同。".into(),
        NoWrongStep => "这个搜索没有错误的步骤。".into(),
        PrintsNoBoard => "这个程序不输出任何棋盘。".into(),

        // Boards that the search never has.
        UnreachableByClash { one, other, shared } => format!(
            "{one} 和 {other} 的皇后都在{shared}上，搜索不会到达这个局面。",
            shared = named_line(shared),
        ),
        UnreachableByOrder { open, pair } =>
            format!("搜索要先在{open}放置皇后，才会轮到 {pair}。", open = named_line(open)),
        UnreachableAfterFirst => "这个程序找到第一个解就停止，不会到达这个局面。".into(),
        Unreachable => "这个程序不会到达这个局面。".into(),

        // Choices in the menu that do not go together. `what` is a row, and `option` one of its options.
        BugNeeds { what, option } => format!(
            "要演示错误，请先把菜单中的「{what}」设为「{option}」。",
            what = nested(what), option = nested(option),
        ),
        BugPrevents { what, option } => format!(
            "演示错误时，「{what}」只能是「{option}」。请先把「常见错误」设为「无」。",
            what = nested(what), option = nested(option),
        ),
        BugNeedsSize { least, most } =>
            format!("演示错误需要 {least}×{least} 到 {most}×{most} 的棋盘。"),
        BugPreventsSize { least, most } =>
            format!("演示错误需要 {least}×{least} 到 {most}×{most} 的棋盘。请先把「常见错误」设为「无」。"),
    }
}

#[rustfmt::skip]
pub fn key_word(message: KeyWord) -> String {
    use KeyWord::*;
    match message {
        Play => "播放".into(),
        Step => "单步".into(),
        Solutions => "浏览解".into(),
        Speed => "速度".into(),
        GoBack => "跳回".into(),
        WrongStep => "找错".into(),
        FixBug => "改正".into(),
        AddBug => "加错".into(),
        Predict => "预测".into(),
        Tests => "逐次检查".into(),
        Lines => "逐条语句".into(),
        Inspect => "查看".into(),
        Menu => "菜单".into(),
        Move => "移动".into(),
        Close => "关闭".into(),
        Stop => "结束".into(),
        Answer => "作答".into(),
        Continue => "继续".into(),
        Backtrack => "回溯".into(),
        Reveal => "看答案".into(),
        Rotate => "旋转".into(),
        Mirror => "镜像".into(),
        Families => "独立解".into(),
        Open => "打开".into(),
        Place => "放置".into(),
        Hint => "提示".into(),
        Undo => "撤回".into(),
        Clear => "清空".into(),
        Count => "统计".into(),
        OpenInSearch => "在搜索中查看".into(),
        Finish => "看结果".into(),
        Change => "换算法".into(),
        View => "视图".into(),
        Help => "帮助".into(),
        Quit => "退出".into(),
    }
}

#[rustfmt::skip]
pub fn key_help(message: KeyHelp) -> String {
    use KeyHelp::*;
    match message {
        // The headings of the groups.
        WatchGroup => "观看".into(),
        DetailGroup => "细看".into(),
        ProgramGroup => "程序".into(),
        JumpGroup => "跳转".into(),
        PanesGroup => "面板".into(),
        InspectGroup => "查看格子".into(),
        PredictGroup => "预测".into(),
        EverywhereGroup => "通用".into(),
        ScreenGroup => "屏幕".into(),

        // Playing.
        Play => "播放或暂停（或 [F5]）".into(),
        PlayInPage => "播放或暂停".into(),
        Step => "单步（或 [PgUp] [PgDn]）".into(),
        Speed => "减速或加速".into(),
        Edges => "开头或结尾（[Ctrl-A/E]）".into(),
        EdgesInPage => "开头或结尾".into(),
        KeepPlaying => "找到解时不暂停".into(),

        // Search.
        Solutions => "上一个或下一个解".into(),
        GoBack => "回到跳转前的位置".into(),
        WrongStep => "跳到第一个错误的步骤".into(),
        ToggleBug => "改正错误，或再加上错误".into(),
        Predict => "预测下一步".into(),
        Tests => "每次检查都停下".into(),
        Lines => "逐条语句执行".into(),
        Inspect => "查看一个格子".into(),
        Menu => "菜单：选择程序和语言".into(),
        Iterative => "切换递归和显式栈".into(),
        DeadEnds => "上一个或下一个死胡同".into(),
        StepOver => "跳过这次调用".into(),
        StepOut => "跳出这次调用".into(),
        GoToStep => "跳到某一步".into(),
        GoToSolution => "跳到某个解".into(),
        Move => "移动".into(),
        CloseMenu => "关闭菜单".into(),
        StopInspecting => "结束查看（或 [Esc]）".into(),

        // Panes.
        CodePane => "代码：正在执行的语句".into(),
        ArraysPane => "数组：程序中的数据".into(),
        StackPane => "栈：尚未返回的调用".into(),
        TreePane => "搜索树：做过的选择".into(),
        LevelsPane => "各层：已完成的工作量".into(),
        SolutionsPane => "解：完整的列表".into(),
        OutputPane => "输出：程序已输出的内容".into(),
        BoardAlone => "只显示棋盘".into(),
        CodeLanguage => "C++、Python 或 Java".into(),

        // Predict.
        Answer => "回答：放在这个格子".into(),
        AnswerBacktrack => "回溯（或 [Backspace]）".into(),
        StopPredicting => "结束预测（或 [Esc]）".into(),
        Reveal => "直接看答案（或 [PgDn]）".into(),
        StepBack => "后退一步".into(),
        ResetScore => "得分清零".into(),

        // Solutions.
        Rotate => "顺时针旋转 90 度".into(),
        Mirror => "左右镜像".into(),
        Families => "只显示独立解".into(),
        OpenInSearch => "在搜索中查看".into(),
        Boards => "上一个或下一个棋盘".into(),
        FirstOrLast => "第一或最后（[Ctrl-A/E]）".into(),
        FirstOrLastInPage => "第一个或最后一个".into(),

        // Practice.
        Place => "放置或拿走（或 [Space]）".into(),
        Hint => "查看提示".into(),
        Undo => "撤回（或 [Backspace]）".into(),
        Clear => "清空棋盘".into(),
        Count => "统计还能得到几个解".into(),

        // Compare.
        Finish => "直接看结果（或 [Ctrl-E]）".into(),
        FinishInPage => "直接看结果".into(),
        Strategies => "更换左边或右边的算法".into(),
        Restart => "重新开始（或 [Ctrl-A]）".into(),
        RestartInPage => "重新开始".into(),

        // Everywhere.
        View => "下一个视图（[Shift] 反向）".into(),
        ViewInPage => "下一个视图".into(),
        TypeSize => "输入棋盘大小".into(),
        Resize => "缩小或放大棋盘".into(),
        Help => "本帮助".into(),
        Quit => "退出（或 [Ctrl-C]）".into(),
        Attacks => "显示或隐藏攻击范围".into(),
        Theme => "主题：深色、浅色、黑白".into(),
        Close => "关闭帮助或菜单".into(),
        Repaint => "重绘屏幕".into(),
        Select => "按住并拖动，可选择文字".into(),
        Suspend => "挂起".into(),
    }
}

#[rustfmt::skip]
pub fn report(message: Report) -> String {
    use Report::*;
    match message {
        // `count`, `compare` and `trace --format table`.
        Totals { solutions, placements, tests } =>
            format!("解的个数  {solutions}\n放置次数  {placements}\n检查次数  {tests}"),
        StrategyHeading => "算法".into(),
        ToFirstHeading => "第一个解的放置次数".into(),
        ToAllHeading => "全部解的放置次数".into(),
        SolutionsHeading => "解的个数".into(),
        TraceHeading => "步骤  操作".into(),
        Place { pair } => format!("放置 {pair}"),
        Remove { pair } => format!("撤销 {pair}"),
        Reject { pair } => format!("剪枝 {pair}"),
        PrintedInvalid => "已输出，但不是解".into(),
        DeadEnd => "死胡同".into(),
        Solution { solution } => format!("第 {solution} 个解"),

        // `replay`.
        ReadSteps { count, size, level, first } => format!(
            "读到 {size} 棋盘的 {count} 个步骤：逐{level}放置，从 {first} 开始编号。",
            level = line_name(level),
        ),
        ReplayPasses { cause } => format!("pass：{cause}", cause = nested(cause)),
        ReplayFails { step, cause } =>
            format!("FAIL，错在第 {step} 步：{cause}", cause = nested(cause)),
        SearchIsRight { count } => format!("搜索过程正确，共找到 {count} 个解。"),
        ReplayCannotTell { step, cause } =>
            format!("CANNOT TELL，第 {step} 步：{cause}", cause = nested(cause)),
        Sentences { sentences } => paragraph(sentences),

        // `check`: what was read. A `line` is a line of the file.
        ReadNoBoard { size } => format!("没有读到棋盘，而 {size} 棋盘本来就无解。"),
        ReadOnlyTotal { size } => format!("没有读到 {size} 棋盘。使用 --total 时可以不输出棋盘。"),
        Read { count, size, notations } => format!(
            "读到 {count} 个 {size} 棋盘，格式为{notations}。",
            notations = joined_by_and(notations),
        ),
        ReadFromOne { count, size, notations } => format!(
            "读到 {count} 个 {size} 棋盘，格式为{notations}，从 1 开始编号。",
            notations = joined_by_and(notations),
        ),
        ReadFromZero { count, size, notations } => format!(
            "读到 {count} 个 {size} 棋盘，格式为{notations}，从 0 开始编号（下文的坐标一律从 1 开始）。",
            notations = joined_by_and(notations),
        ),
        Grids => "棋盘图".into(),
        Pairs => "坐标对".into(),
        Chess => "国际象棋记法".into(),
        Lists => "数字序列".into(),
        LeftOut { count, n } =>
            format!("略过了 {count} 个 {n}×{n} 棋盘；要检查它们，请用 -n {n}。"),
        Ignored { line, text } => format!("忽略了文件第 {line} 行：{text}"),
        IgnoredMore { count, text } => format!("还忽略了 {count} 行，最后一行是：{text}"),
        IgnoredSteps { count } =>
            format!("忽略了 {count} 个步骤；要判断它们，请用 `queens replay`。"),

        // `check`: mistakes.
        MistakeOnLine { line, cause } =>
            format!("文件第 {line} 行：{cause}。", cause = nested(cause)),
        MoreOfKind { count, kind } => format!("同类错误（{kind}）还有 {count} 处。"),
        NotCertain { cause } => format!("以上结果并不可靠：{cause}。", cause = nested(cause)),
        WrongRowCount { count, n } => format!("棋盘有 {count} 行，应为 {n} 行"),
        WrongRowWidth { line, count, n } =>
            format!("文件第 {line} 行有 {count} 个格子，应为 {n} 个"),
        UnknownSymbol { line } =>
            format!("文件第 {line} 行有一个符号，既不表示皇后，也不表示空格子"),
        Disagrees { line } => format!("这里与文件第 {line} 行应是同一个棋盘，但两者不一致"),
        DisagreesBySwap { line } => format!("这里与文件第 {line} 行应是同一个棋盘，但行和列颠倒了"),
        TooFewQueens { queens, n } => format!("皇后太少：有 {queens} 个，应为 {n} 个"),
        TooManyQueens { queens, n } => format!("皇后太多：有 {queens} 个，应为 {n} 个"),
        HugeNumber { n } => format!("有一个很大的数超出了范围：行号和列号应在 1 到 {n} 之间"),
        OutOfRange { row, column, n } =>
            format!("({row},{column}) 超出了范围：行号和列号应在 1 到 {n} 之间"),
        Clash { one, other, shared } =>
            format!("{one} 和 {other} 的皇后都在{shared}上", shared = named_line(shared)),
        Repeat { line } => format!("与文件第 {line} 行重复"),
        DoubtOnLine { line, hint } =>
            format!("文件第 {line} 行：看起来像答案，但无法识别；{hint}。", hint = nested(hint)),
        AcceptedForms =>
            "可以识别的格式有：坐标对 `(1,1) (5,2) ...`，行号序列 `1 5 8 ...`，每行形如 `Q + + ...` 的棋盘图，以及国际象棋记法 `a1 b5 ...`".into(),
        FirstMissing { pairs } => format!("--all 要求输出全部解。缺少的第一个解是\n    {pairs}"),

        // The total, and `--in-order`.
        Paragraph { cause } => format!("问题：{cause}。", cause = nested(cause)),
        TotalIs { text } => format!("总数 {text}"),
        TotalIsMissing => "没有总数".into(),
        WrongTotal { line, text, total } =>
            format!("文件第 {line} 行给出的总数是 {text}，但解的总数应为 {total}"),
        DoubtfulTotal { line, text, total } =>
            format!("文件第 {line} 行有一个数 {text}，而解的总数是 {total}；请用文字说明这个数的含义"),
        NoTotal => "--total 要求输出解的总数，但棋盘之外没有输出总数".into(),
        InOrder => "顺序正确".into(),
        NotInOrder => "顺序不对".into(),
        OutOfOrder { line, solution, level, pairs } => format!(
            "文件第 {line} 行的棋盘应是逐{level}搜索的第 {solution} 个解：{pairs}",
            level = line_name(level),
        ),
        OtherOrder { level, name } => format!(
            "这些棋盘符合逐{level}搜索的顺序，请试试 --by {name}",
            level = line_name(level),
        ),

        // `check`: why a file does not pass, and its summary.
        Clauses { clauses } => joined_by_semicolons(clauses),
        OnLine { line, cause } => format!("文件第 {line} 行：{cause}", cause = nested(cause)),
        Missing { count, total } => format!("--all 要求输出全部 {total} 个解，现在缺少 {count} 个"),
        Doubt { line } => format!("文件第 {line} 行看起来像答案，但无法识别"),
        NothingRead { size, cause } =>
            format!("没有读到 {size} 棋盘：{cause}", cause = nested(cause)),
        OtherSize { n } => format!("其中是 {n}×{n} 棋盘，请试试 -n {n}"),
        Empty => "内容为空".into(),
        NoAnswer => "没有哪一行像是答案".into(),
        OnlySteps => "其中只有步骤，没有答案；要判断步骤，请用 `queens replay`".into(),
        LostSymbols { line } =>
            format!("文件第 {line} 行只有问号，说明符号在传递中丢失了（例如经过 PowerShell 5.1 的管道）；请把输出存成文件，并用 --encoding 指定编码"),
        Summary { verdict, count, valid, distinct, missing } =>
            format!("{verdict}：共 {count} 个棋盘，{valid} 个合法，{distinct} 个互不相同，缺少 {missing} 个"),
        FirstMistake { count, line } => format!("有 {count} 处错误，第一处在文件第 {line} 行"),
        NotUnderstood { line } => format!("文件第 {line} 行无法识别"),
        NotChecked => "ERROR：未能检查".into(),
        ClassTotal { count, passed, failed, unclear } =>
            format!("共 {count} 个文件：{passed} 个通过，{failed} 个未通过，{unclear} 个需要人工查看"),

        // `check`: hints.
        LikelyBug { hint } => format!("可能的原因：{hint}。", hint = nested(hint)),
        Hint { hint } => format!("提示：{hint}", hint = nested(hint)),
        UseReplay => "要查看搜索过程，请加上两条输出语句，再用 `queens replay`".into(),
        NoQueens => "所有棋盘上都没有皇后，请看看是不是撤销之后才输出".into(),
        ClashesOn { line } =>
            format!("冲突都发生在{line}上，请核对这个方向的检查", line = same_line(line)),
        ClashesOnDiagonals => "冲突都发生在对角线上，请核对对角线的检查".into(),
        ClashesOffDiagonals => "冲突都不在对角线上，请核对行和列的检查".into(),
        Repeats => "每个棋盘都合法，但有重复，请查看做镜像或重复输出的代码".into(),
        Swapped => "坐标应写成 (行,列)，请核对输出时两个下标的顺序".into(),
        OnlyOne => "只有一个棋盘，请看看是不是找到第一个解就停止了".into(),
        NeverTried { pair } => format!("缺少的解都在 {pair} 有皇后，请看看程序是否试过这个位置"),
    }
}

#[rustfmt::skip]
pub fn figure(message: Figure) -> String {
    use Figure::*;
    match message {
        // A board.
        QueensOn { count, size } => format!("{size} 棋盘上的 {count} 个皇后"),
        Solution { solution } => format!("第 {solution} 个解"),
        SolutionOf { solution, total } => format!("第 {solution} 个解，共 {total} 个"),
        EmptyBoard => "空棋盘".into(),
        DeadEnd { pair } => format!("放置 {pair}：死胡同"),

        // A sheet of solutions.
        FirstSolution { size } => format!("{size} 棋盘的第一个解"),
        AllSolutions { size, count } => format!("{size} 棋盘的 {count} 个解"),
        OneOfEachFamily { size, count } => format!("{size} 棋盘的 {count} 个独立解"),

        // A tree.
        Tree { size } => format!("{size} 棋盘的搜索树"),
        TreeKey => "从左到右搜索。叉号表示死胡同，粗线通向解。".into(),
        TreeTask => "从左到右画出每个棋盘上的皇后，并标出死胡同和解。".into(),
        PrunedTree { size } => format!("{size} 棋盘的搜索树（含被剪掉的分支）"),
        PrunedTreeKey => "从上到下搜索。叉号表示剪枝，旁边是这个格子和攻击它的皇后。".into(),
        PrunedTreeTask => "从上到下画出皇后，并在每个叉号旁写出这个格子和攻击它的皇后。".into(),
        SolutionNode => "解".into(),
        Cut { pair, line, by } => format!("{pair} 与 {by} 在{line}", line = same_line(line)),

        // A listing.
        FindsEveryWay { count, level } => format!(
            "用回溯法逐{level}放置 {count} 个皇后，使它们互不攻击，求出全部解。",
            level = line_name(level),
        ),
        FindsOneWay { count, level } => format!(
            "用回溯法逐{level}放置 {count} 个皇后，使它们互不攻击，求出一个解。",
            level = line_name(level),
        ),
        StackComment { choice } =>
            format!("已放置的各个皇后所在的{choice}", choice = line_name(choice)),
        ListAsStackComment { choice } =>
            format!("栈：已放置的各个皇后所在的{choice}", choice = line_name(choice)),
        ListComment { choice, level } => format!(
            "每{level}的皇后所在的{choice}",
            level = line_name(level), choice = line_name(choice),
        ),
        BoardComment => "'Q' 表示皇后，'.' 表示空位".into(),
        FlagsComment { choice } => format!(
            "标记各{choice}、各条 / 对角线和 \\ 对角线是否已被皇后占用。",
            choice = line_name(choice),
        ),
        MissingUndoComment => "（缺少撤销）".into(),
    }
}

#[rustfmt::skip]
pub fn problem(message: Problem) -> String {
    use Problem::*;
    match message {
        About { name, cause } => format!("{name}：{cause}", cause = nested(cause)),

        // The system's errors. `text` is the system's own description.
        NotFound { .. } => "文件或目录不存在".into(),
        PermissionDenied { .. } => "没有权限".into(),
        IsDirectory { .. } => "这是目录，不是文件".into(),
        DiskFull { .. } => "磁盘空间不足".into(),
        System { text } => format!("系统错误：{text}"),
        CannotWrite { name, cause } => format!("无法写入 {name}：{cause}", cause = nested(cause)),
        CannotStartThread { text } => format!("无法创建线程：{text}"),
        CannotStartThreads { text } => format!("无法创建这么多线程，请减小 --threads：{text}"),
        CannotCatchBreak { text } => format!("无法捕获 Ctrl-Break：{text}"),

        // The terminal.
        NeedsTerminal =>
            "显示棋盘时，输入和输出都必须是终端；只要文字结果，请运行 `queens solutions`".into(),
        DumbTerminal =>
            "TERM=dumb 的终端无法显示棋盘；只要文字结果，请运行 `queens solutions`".into(),
        ReplayNeedsTerminal => "显示棋盘需要终端；只要判定结果，请加上 --format text".into(),
        TerminalClosed => "终端已关闭".into(),

        // Arguments that cannot be read.
        SeeHelp { cause } => format!("{cause}；用法见 --help", cause = nested(cause)),
        UnknownArgument { text } => format!("无法识别参数 '{text}'"),
        UnknownCommand { text } => format!("没有子命令 '{text}'"),
        DidYouMean { cause, text } =>
            format!("{cause}；最接近的是 '{text}'", cause = nested(cause)),
        InvalidValue { text, flag, cause } =>
            format!("'{flag}' 不能取 '{text}'：{cause}", cause = nested(cause)),
        ChooseFrom { values } => format!("可选的值有 {values}"),
        WholeNumber => "应为整数，不能是负数，也不能太大".into(),
        MissingValue { flag } => format!("'{flag}' 后面缺少值"),
        UnexpectedValue { flag } => format!("'{flag}' 后面不能带值"),
        Repeated { flag } => format!("'{flag}' 不能重复使用"),
        Conflict { flag, text } => format!("'{flag}' 不能与 '{text}' 同时使用"),
        MissingArgument { flag } => format!("缺少 '{flag}'"),
        MissingCommand { values } => format!("缺少子命令：{values}"),
        NotUnicode => "有参数不是合法的 UTF-8".into(),
        BadArguments => "无法识别这些参数".into(),
        SizeRange => "棋盘大小应在 1 到 16 之间".into(),
        ThreadRange => "线程数应在 1 到 256 之间".into(),
        SpeedRange { least, most } => format!("速度应在每秒 {least} 到 {most} 步之间"),
        EncodingLabel =>
            "请使用 utf-8、utf-16le、gbk、shift_jis、windows-1252 之类的编码名称".into(),

        // Arguments that do not go together.
        AppFlagsBeforeCommand => "棋盘界面的选项不能写在子命令前面；用法见 `queens --help`".into(),
        ProgramFlagsBeforeCommand => "程序选项不能写在这个子命令前面；用法见它的 --help".into(),
        BugNeedsFlags { name } =>
            format!("错误 {name} 只适用于使用标记数组的程序；请用 --safety flags"),
        BugNeedsAll { name } => format!("错误 {name} 只适用于求全部解的程序；请去掉 --first"),
        BugNeedsRecursion { name } => format!("错误 {name} 只适用于递归程序；请去掉 --iterative"),
        BugNeedsSize { name, least, most } =>
            format!("错误 {name} 只能用于 {least}×{least} 到 {most}×{most} 的棋盘"),
        BugNeedsBacktracking => "--bug 只适用于回溯法；请去掉 --strategy".into(),
        TwoStrategies => "--strategies 需要两个算法，例如 brute-force,backtracking".into(),
        NothingToPlay => "--play 只能与 --view search 或 compare 一起使用".into(),

        // Positions. `scope` is the options that decide the search, such as `-n 8 --first`.
        NoSuchStep { text, scope, total } =>
            format!("没有第 {text} 步：在 {scope} 下，步数从 0 到 {total}"),
        NoSuchSolution { text, scope, total } =>
            format!("没有第 {text} 个解：在 {scope} 下，解的编号从 1 到 {total}"),
        NoSolution { scope, total } =>
            format!("在 {scope} 下找不到解；请改用 --step，取 0 到 {total}"),
        AdvancesTooFar { count } => format!("--advance：从那里起再走 {count} 次，搜索就结束了"),
        RaceIsShorter { total } => format!("这次对比在第 {total} 步就结束了"),
        RaceTooFar { limit, total } => format!("只能打开对比的前 {limit} 步或后 {limit} 步，它共有 {total} 步"),
        NotSquare { text } => format!("`{text}` 不是坐标；请写成 (行,列)，例如 \"(1,1) (3,2)\""),
        OffBoard { row, column, size, least, most } =>
            format!("({row},{column}) 超出了 {size} 棋盘，行号和列号应在 {least} 到 {most} 之间；参见 -n 和 --from"),
        GivenTwice { pair } => format!("{pair} 出现了两次"),

        // Figures.
        NothingToDraw { n } =>
            format!("{n}×{n} 棋盘无解，没有可画的；可以试试 `queens export tree -n {n}`"),
        SheetTooLarge { most, size } =>
            format!("一页最多画 {most} 个棋盘，{size} 的解太多；-n 最大为 9，加上 --unique 最大为 11"),
        TreeTooLarge { size, n } => format!("{size} 棋盘的搜索树太大，无法看清；-n 最大为 {n}"),

        // A student's output.
        HowToPaste => "请粘贴程序的输出，然后按 Ctrl-D（Windows 上按 Ctrl-Z 再按 Enter）".into(),
        EndlessLine { line } => format!("第 {line} 行一直没有结束；程序是不是陷入了死循环？"),
        OverLimit { limit } => format!("内容超过了 {limit} MiB 的上限；程序是不是陷入了死循环？"),
        NotText { encoding } => format!("内容不是文本，或者不是 {encoding} 编码"),
        WrongEncoding { encoding } =>
            format!("内容不是 {encoding} 编码，请用 --encoding 指定编码，例如 gbk"),
        NoSteps =>
            "没有读到任何步骤。请把下面第一条语句加在放置皇后处，第二条加在撤销皇后处：".into(),
        UnreadableStep { line, text } =>
            format!("第 {line} 行的开头像一个步骤，但不是 `place (3,2)` 的形式：{text}"),
        TooManySteps => "到目前为止都正确，但超过了 10,000,000 步的上限；请换小一些的棋盘".into(),
        TooManyLines => "内容超过了 30,000,000 行的上限；程序是不是陷入了死循环？".into(),
        ProgramIsSilent =>
            "还没有发现错误，但程序不再输出了。它是卡住了，还是在等待输入？按 Ctrl-C 结束。".into(),

        // `run`.
        UnknownLanguage =>
            "文件名必须以 .py、.c、.cpp 或 .java 结尾；其他语言请用 `queens replay`".into(),
        MissingTool { name, package } =>
            format!("找不到 `{name}`；请安装 {package}，或者改用不依赖任何工具的 `queens replay`"),
        SourceTooLarge { limit } => format!("程序文件超过了 {limit} KiB 的上限"),
        DoesNotCompile { text } => format!("无法通过编译：\n{text}"),
        CompilerFailed { text } => format!("编译器本身出错了：{text}"),
        CompilerOverLimit => "编译器占用的时间或内存过多，已被终止".into(),
        GuardStopped => "queens 的辅助进程已停止；请检查临时文件夹是否可用".into(),
        SecondsRange => "时间应在 1 到 3600 秒之间".into(),
    }
}

#[rustfmt::skip]
pub fn usage(message: Usage) -> String {
    use Usage::*;
    match message {
        // The parts of a page of help.
        Heading => "用法：".into(),
        Commands => "子命令".into(),
        Arguments => "参数".into(),
        Options => "选项".into(),
        ProgramOptions => "程序选项".into(),
        Examples { example } => format!("示例：\n{example}"),
        Default { text } => format!("[默认：{text}]"),
        Values { values } => format!("[可选：{values}]"),
        Help => "显示本帮助".into(),
        HelpCommand => "显示某个子命令的帮助".into(),
        Version => "显示版本号".into(),

        // The commands.
        Queens => "一步一步观看回溯法求解八皇后问题".into(),
        QueensExamples =>
            "示例：\n  queens                         打开棋盘，按 ? 查看按键\n  queens -n 4 --play             观看一次小规模的搜索\n  queens --solution 14           从某个解开始\n  queens --by rows --from 0      改用其他教材的写法\n  queens --locale en             English\n  queens solutions --limit 1     输出第一个解\n  queens run lab.py              在棋盘上观看自己的程序\n  ./a.out | queens check         检查学生程序的输出\n  ./a.out | queens replay        找出学生程序的搜索错在哪一步\n  queens export tree -n 4 -o tree.svg\n\n退出码：0 表示成功，1 表示 `run`、`check` 或 `replay` 发现了错误，2 表示无法判断或其他任何错误。".into(),
        Solutions => "按搜索找到的顺序输出各个解".into(),
        Trace => "输出搜索的每一步".into(),
        Listing => "输出完整的 C++、Python 或 Java 程序".into(),
        Count => "统计解的个数、放置次数和检查次数".into(),
        Compare => "比较五种算法的工作量".into(),
        Check => "检查学生程序的输出".into(),
        Replay => "找出学生程序的搜索中第一个错误的步骤".into(),
        Run => "运行学生自己的程序，并在棋盘上显示它的搜索过程".into(),
        ReplayExamples =>
            "示例：\n  ./a.out | queens replay\n  queens replay -n 6 --format text steps.txt\n\n没有步骤可读时，它会给出需要加到程序里的两条语句。".into(),
        Export => "导出 SVG 插图".into(),
        ExportBoard => "某一步、某个解或任意摆法的棋盘 [默认：第 1 个解]".into(),
        ExportSolutions => "带编号的各个解，排成一页".into(),
        ExportTree => "完整的搜索树，棋盘最大为 6×6".into(),
        Completions => "输出命令行补全脚本".into(),

        // Options of every command.
        Size => "棋盘大小，1 到 16 [默认：8]".into(),
        Locale => "语言。不指定时，界面、帮助和错误信息跟随系统语言，输出的结果用英文".into(),

        // The program.
        By => "逐列还是逐行放置 [默认：columns]".into(),
        From => "行号和列号从几开始 [默认：1]".into(),
        Safety => "检查位置是否合法的方法 [默认：flags]".into(),
        SafetyFlags => "用三个标记数组".into(),
        SafetyScan => "用 isSafe 扫描已放置的皇后".into(),
        SafetyGrid => "用 isSafe 扫描二维棋盘".into(),
        First => "找到第一个解就停止".into(),
        Iterative => "用循环和显式栈代替递归".into(),
        CodeLanguage => "编程语言 [默认：cpp]".into(),
        ListingLanguage => "编程语言".into(),
        Bug => "在程序中加入一个常见错误".into(),

        // Where the app opens.
        View => "打开哪个视图 [默认：search]".into(),
        Step => "第 K 步之后的棋盘".into(),
        Solution => "找到第 K 个解时的棋盘".into(),
        Position => "放有这些皇后的棋盘，例如 \"(1,1) (3,2)\"".into(),
        StopAt => "在每一步、每次检查还是每条语句处停下 [默认：steps]".into(),
        Advance => "再这样前进 K 次，停在两步之间的某次检查或某条语句".into(),
        Predict => "让学生预测下一步".into(),
        Inspect => "查看一个格子，例如 3,5".into(),
        Families => "在全部解视图中只显示独立解".into(),
        Strategies => "对比视图中的两种算法 [默认：brute-force,backtracking]".into(),
        Play => "立即开始播放".into(),
        NoPauses => "找到解时不暂停".into(),

        // How the app looks.
        Speed => "每秒播放几步，最小为 0.5 [默认：2]".into(),
        Panes => "显示哪些面板，例如 code,arrays；不写则只显示棋盘".into(),
        NoAttacks => "不标出受到攻击的格子".into(),
        NoMotion => "不播放动画，直接显示每一步".into(),
        NoMouse => "不响应鼠标，以便用它选择文字".into(),
        Theme => "配色 [默认：dark；设置了 NO_COLOR 时为 mono]".into(),
        Ascii => "只用 ASCII 字符画线条和符号".into(),

        // `solutions`, `trace` and `listing`.
        SolutionLimit => "输出 K 个解后停止".into(),
        Unique => "只要独立解，去掉旋转或镜像后相同的解".into(),
        SolutionFormat => "每个解的输出格式".into(),
        HandoutFormat => "先输出坐标，再输出由 Q 和 + 组成的棋盘".into(),
        CoordsFormat => "只输出坐标".into(),
        RowsFormat => "每列的皇后所在的行".into(),
        ListFormat => "程序中的数组：按放置顺序列出每次的选择".into(),
        JsonFormat => "每行一个 JSON 对象".into(),
        LineLimit => "输出 K 行后停止".into(),
        Tests => "同时输出没有通过检查的格子".into(),
        Strategy => "使用哪种算法".into(),
        StepFormat => "每一步的输出格式".into(),
        TextFormat => "每行一步".into(),
        TableFormat => "带编号和缩进，并标出解和死胡同".into(),
        PrintsSteps => "让程序输出每一步，而不是输出解".into(),

        // The other subcommands.
        Threads => "线程数，1 到 256 [默认：每个核一个]".into(),
        TextOrJson => "输出文本还是 JSON".into(),
        OutputFiles => "保存着程序输出的文件；- 表示标准输入".into(),
        All => "要求输出全部解，而不只是一个".into(),
        Total => "要求输出解的总数；这时可以不输出棋盘".into(),
        InOrder => "要求按搜索找到的顺序，输出最前面的若干个解".into(),
        OrderBy => "这个搜索是逐列还是逐行 [默认：columns]".into(),
        Encoding => "文件没有字节顺序标记时使用的编码，例如 gbk".into(),
        CheckFormat => "文字报告、每个文件一个 JSON 对象、CSV，或供 Excel 使用的 CSV".into(),
        StepsFile => "每行形如 `place (3,2)` 或 `remove (3,2)` 的文件；- 表示标准输入".into(),
        ReplayFormat => "只输出判定结果，不打开棋盘".into(),
        ReplayBy => "逐列还是逐行放置 [默认：根据步骤判断]".into(),
        ReplayFrom => "行号和列号从几开始 [默认：根据步骤判断]".into(),
        SourceFile => "Python、C、C++ 或 Java 程序；它以你的权限运行".into(),
        Input => "程序从标准输入读到的内容 [默认：棋盘大小]".into(),
        Board => "表示棋盘的变量 [默认：逐个尝试]".into(),
        Seconds => "程序最多运行多少秒，超时就终止".into(),
        ProgramArguments => "传给程序的命令行参数".into(),
        Output => "写入这个文件；- 表示标准输出，也是默认值".into(),
        Blank => "棋盘留空，供学生填写".into(),
        Pruned => "同时画出被剪掉的分支，以及造成剪枝的冲突".into(),
        Shell => "为哪种命令行生成脚本".into(),
    }
}

#[rustfmt::skip]
#[cfg(not(target_family = "wasm"))]
pub fn finding(message: Finding) -> String {
    use Finding::*;
    match message {
        // How its board was read.
        BoardIsGrid { name, level, first } => format!(
            "棋盘是二维数组 {name}，逐{level}放置，从 {first} 开始编号。",
            level = line_name(level),
        ),
        BoardIsPairs { name, level, first } => format!(
            "棋盘是坐标列表 {name}，逐{level}放置，从 {first} 开始编号。",
            level = line_name(level),
        ),
        BoardIsList { name, level, first } => format!(
            "棋盘是数组 {name}，每{level}一个元素，从 {first} 开始编号。",
            level = line_name(level),
        ),
        BoardIsCountedList { name, text, level, first } => format!(
            "棋盘是数组 {name} 中到下标 {text} 为止的部分，每{level}一个元素，从 {first} 开始编号。",
            level = line_name(level),
        ),
        JudgedAll { size, count, steps } =>
            format!("按 {size} 棋盘判断。已记录全程，共执行 {count} 行，{steps} 步。"),
        JudgedPart { size, count, steps } =>
            format!("按 {size} 棋盘判断。只记录了最先执行的 {count} 行，{steps} 步。"),
        JudgedAnswer { size } => format!("按 {size} 棋盘判断，没有运行记录。"),

        // The report.
        Verdict { verdict, cause } => format!("{verdict}：{cause}", cause = nested(cause)),
        FailsAtStep { step, line, cause } =>
            format!("FAIL，错在第 {step} 步（代码第 {line} 行）：{cause}", cause = nested(cause)),
        GoesWrong { step } => format!("按 [x] 跳到第一个错误：第 {step} 步。"),
        WroteToStderr => "程序最后写到标准错误的内容：".into(),

        // Its answer.
        PrintsAll { count } => format!("程序输出了全部 {count} 个解。"),
        PrintsFamilies { count } => format!("程序输出了全部 {count} 个独立解。"),
        PrintsRightTotal { total } => format!("程序输出的总数 {total} 正确。"),
        PrintsOne => "程序输出了一个解。".into(),
        PrintsSome { count, total } => format!("共有 {total} 个解，程序输出了 {count} 个。"),
        HasNoneToPrint => "程序没有输出棋盘，这个大小也确实无解。".into(),
        PrintsNoAnswer => "程序既没有输出棋盘，也没有输出总数。".into(),
        PrintsWrongTotal { text, total } => format!("程序输出的总数是 {text}，应为 {total}。"),
        PrintsDoubtfulTotal { text, total } => format!("程序输出了 {text}。如果这是总数，则应为 {total}。"),
        PrintsWrongBoard { line, cause } =>
            format!("输出的第 {line} 行是错误的棋盘：{cause}。", cause = nested(cause)),
        PrintsOtherBoards { line, cause } => format!(
            "输出的第 {line} 行不是新的解：{cause}。请只输出解。",
            cause = nested(cause),
        ),
        UnreadLine { line } => format!("输出的第 {line} 行看起来像答案，但无法识别。"),
        Unread => "无法识别程序的输出。请输出各个解，或者输出 `总数：` 和解的个数。".into(),

        // Its size.
        OtherSize { n } => format!("程序用的是 {n}×{n} 棋盘。请用 -n {n} 重新运行。"),
        PrintsOtherSize { n } => format!("程序输出的是 {n}×{n} 棋盘。如果本意如此，请用 -n {n}。"),
        AnswerOfOtherSize { n } => format!("这个答案在 {n}×{n} 棋盘上是正确的。如果本意如此，请用 -n {n}。"),
        SearchOfOtherSize { n } => format!("这个搜索在 {n}×{n} 棋盘上是正确的。如果本意如此，请用 -n {n}。"),

        // Its search.
        IsCorrect => "搜索过程正确。".into(),
        IsCorrectSoFar => "已记录的那部分搜索正确。".into(),
        TooFewLines => "这个文件执行的行数太少，答案不可能是它搜索出来的。".into(),
        NoBoard => "没有找到表示棋盘的变量。".into(),
        NoSuchBoard { name } => format!("未能从变量 {name} 读出皇后位置。"),
        Misread => "有的解从未出现在所读的变量中，可以试试 --board。".into(),
        UnknownMethod => "未能完整跟踪搜索过程。".into(),
        MayBeWrong => "搜索过程可能有错。".into(),
        NotRecorded => "queens 未能记录这个程序，因此只判断它的答案。".into(),
        CopyDiffers => "queens 记录的副本给出了不同的答案，因此不作为依据。".into(),

        // How it ended.
        Crashed { text } => format!("程序崩溃了：{text}"),
        CrashedOnLine { line, text } => format!("程序在代码第 {line} 行崩溃了：{text}"),
        NeedsMoreInput => "程序需要更多输入。请用 --input 提供全部输入。".into(),
        Recording { count } => format!(
            "正在记录，已执行 {count} 行。现在就可以单步查看。",
            count = grouped(count),
        ),
        ErrorExit { code } => format!("程序的退出码是 {code}，表示出了错。"),
        NeedsInput { text } =>
            format!("程序需要别的输入。请用 --input 提供，命令行参数则写在 -- 之后。（{text}）"),
        NeedsDisplay { text } => format!("程序需要图形界面。请在桌面环境中运行，或者去掉绘图部分。（{text}）"),
        NeedsModule { text } => format!("程序缺少模块。请先安装，再重新运行。（{text}）"),
        NeedsFile { text } => format!("程序缺少文件或设备。请在这些文件所在的文件夹中运行。（{text}）"),
        NeedsMoreMemory { limit } => format!("程序需要的内存超过了 {limit} GiB，已被终止。"),
        NotStarted { text } => format!("queens 未能启动这个程序：{text}"),
        NeverEnds => "程序没有按时结束，已被终止。如果只是运行得慢，可以减小 -n，或者增大 --seconds。".into(),
        PrintsTooMuch { limit } => format!("程序的输出超过了 {limit} MiB，已被终止。"),
    }
}

#[rustfmt::skip]
pub fn run(message: Run) -> String {
    use Run::*;
    match message {
        SolutionsRecorded { count } => format!("所示步骤中有 {count} 个"),
        NoSolutionRecorded => "所示步骤中没有解。".into(),
        LastRecordedStep => "这是能记录到的最后一步。".into(),
        LastRecordedLine => "记录到此为止，但程序还运行了下去。".into(),
        LineDone { line } => format!("执行了代码第 {line} 行。"),
        LineHasChanged { line, variables } =>
            format!("执行了代码第 {line} 行，改变了 {variables}。"),
        Progress => "记录中".into(),
        OutputPane => "输出".into(),
        NothingPrinted => "还没有输出。".into(),
    }
}

#[rustfmt::skip]
pub fn web(message: Web) -> String {
    use Web::*;
    match message {
        // The page, and the parts that a screen reader names.
        Title => "八皇后：一步一步学回溯".into(),
        Views => "视图".into(),
        Board => "棋盘".into(),
        Caption => "说明".into(),
        Timeline => "时间轴".into(),
        Square { pair, what } => format!("{pair} {what}", what = nested(what)),
        LeftStrategy => "左边的算法".into(),
        RightStrategy => "右边的算法".into(),

        // Buttons. Those of the bar have room for about eight letters.
        Back => "上一步".into(),
        Forward => "下一步".into(),
        Pause => "暂停".into(),
        PreviousBoard => "上一个".into(),
        NextBoard => "下一个".into(),
        Restart => "重来".into(),
        ResetScore => "清零".into(),
        Attacks => "攻击范围".into(),
        Speed { speed } => format!("{speed}步/秒"),
        ToStart => "跳到开头".into(),
        ToEnd => "跳到结尾".into(),
        PreviousSolution => "上一个解".into(),
        NextSolution => "下一个解".into(),
        PreviousDeadEnd => "上一个死胡同".into(),
        NextDeadEnd => "下一个死胡同".into(),
        LetterKeys => "启用字母和数字快捷键".into(),
        Go => "确定".into(),
        CopyLink => "复制链接".into(),

        // Copying the address.
        LinkCopied => "链接已复制，打开它就能看到现在的画面。".into(),
        CopyByHand { address } => format!("请选中并复制这个链接：{address}"),

        // A part of the address that cannot be used. `part` is as it was written.
        Ignored { part, cause } => format!("已忽略链接中的「{part}」：{cause}。", cause = nested(cause)),
        AlsoIgnored { first, parts } => format!("{first}同时忽略了：{parts}", first = nested(first)),
        UnknownName => "没有这个设置".into(),
        NeedsValue => "等号后面需要一个值".into(),
        TakesNoValue => "它不需要值".into(),
        Between { least, most } => format!("它应当是 {least} 到 {most} 之间的数"),
        NoSolution => "这个搜索没有解".into(),
        NotSquares => "它应当是棋盘上的坐标，例如 1,1;3,2".into(),
        DoesNotFit => "它与链接的其他部分不符".into(),
    }
}
