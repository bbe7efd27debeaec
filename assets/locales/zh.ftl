### Every message, in Simplified Chinese. It was written by a model, and no native speaker has
### reviewed it. The notes at the top of en.ftl hold here too.
###
### 每条消息只改等号右边的文字，并保留其中的 { $name }：程序会在那里填入数字或坐标。
###
### It uses the terms of Chinese textbooks. 行 alone is a row of the board, so a line of code is 语句
### and a line of a file is 文件第…行. Books disagree on which diagonal is 主对角线, so each is named
### by its sign. Some terminals draw curly quotes one cell wide and some two, so none are used.

language_name = 中文

## The lines of the board.

line_row = 行
line_column = 列

## The line that two squares share. Rows and diagonals take different measure words.

line_same_row = 同一行
line_same_column = 同一列
line_same_rising = 同一条 / 对角线
line_same_falling = 同一条 \ 对角线

## One particular line.

line_one_row = 第 { $number } 行
line_one_column = 第 { $number } 列
line_one_rising = 同一条 / 对角线
line_one_falling = 同一条 \ 对角线

## Joining the items of a list.

join_list = { $first }、{ $second }
join_with_and = { $first }和{ $second }
join_clauses = { $first }；{ $second }
join_sentences = { $first }{ $second }

## Large numbers. $zeros is the number of zeros that the word stands for.

number_digits_per_word = 4
number_rounded =
    { $zeros ->
        [4] { $number }万
        [8] { $number }亿
        [12] { $number }万亿
       *[16] { $number }亿亿
    }
number_abbreviated_digits = 3
number_abbreviated =
    { $zeros ->
        [4] { $number }万
       *[8] { $number }亿
    }


### The word or two that open a caption, and can be read from the back of the room.

## Steps.

tag_start = 开始
tag_place = 放置
tag_dead_end = 死胡同
tag_prune = 剪枝
tag_backtrack = 回溯
tag_solved = 找到解
tag_finished = 结束
tag_inspect = 查看
tag_diagonals = 对角线

## Lines of code.

tag_new_call = 进入函数
tag_base_case = 终止条件
tag_loop = 循环
tag_index = 下标
tag_test = 检查
tag_compare = 比较
tag_store = 记录
tag_mark = 标记
tag_call = 调用
tag_return = 返回
tag_print = 输出
tag_next = 继续
tag_full = 已放满
tag_not_full = 未放满
tag_pop = 出栈

## A search that may be wrong.

tag_bug = 程序有错
tag_error = 出错
tag_warning = 警告
tag_wrong = 出错
tag_invalid = 不是解
tag_cannot_tell = 无法判断
tag_no_undo = 未撤销
tag_correct = 正确

## Predict, and the other views.

tag_predict = 预测
tag_incorrect = 不对
tag_answer = 答案
tag_no_solution = 无解
tag_wait = 请稍候
tag_your_turn = 动手试试
tag_hint = 提示
tag_attack = 冲突
tag_race = 比赛中
tag_note = 注意


### The captions of Search. A caption has two rows of 80 cells, and a Chinese character takes two.

## The start and the end.

caption_goal = 放置 { $queens } 个皇后，使它们互不攻击。按 [→] 走一步。
caption_how_queens_attack = 皇后能攻击与它同一行、同一列或同一条对角线上的所有格子。
caption_no_solution = { $size } 棋盘无解。
caption_no_solution_at_start = { $size } 棋盘无解。按 [→] 看看为什么。
caption_finished =
    { $count ->
        [0] { $at }的每一{ $choice }都已试过：{ $size } 棋盘无解。
       *[other] { $at }的每一{ $choice }都已试过：{ $size } 棋盘共有 { $count } 个解。
    }

## Steps.

# Not needed: $choice
caption_placed_first = 在 { $pair } 放置皇后：这是{ $at }中第一个合法的位置。
# Not needed: $choice
caption_placed_next = 在 { $pair } 放置皇后：这是{ $at }中下一个合法的位置。
# Not needed: $choice
caption_dead_end = 在 { $pair } 放置皇后之后，{ $at }已没有合法的位置。
caption_solution = 第 { $solution } 个解：{ $pairs }
caption_solution_of = 第 { $solution } 个解，共 { $total } 个：{ $pairs }
caption_stops_at_solution = 这个程序到此停止，皇后都留在棋盘上。
caption_removed_after_printing = 这个解已经输出。撤销 { $pair } 的皇后，继续寻找其他解。
caption_removed = { $at }的每一{ $choice }都已试过，于是撤销 { $pair } 的皇后。
caption_pushes = { $value } 入栈。这一步相当于递归程序中的一次调用。
caption_pops = { $value } 出栈。这一步相当于递归程序中的一次返回。
caption_needs_no_undo = 不需要写撤销语句：下一个皇后会覆盖这个数组元素。
caption_no_such_step = 正确的搜索不会走这一步。
caption_step_to_return_to = 按 [Backspace] 回到第 { $step } 步。

## Failed tests.

caption_rejected = { $pair } 没有通过检查。
caption_rejected_by_value = { $pair } 与 { $by } 在{ $line }上：{ $element } 为 { $truth }。
caption_rejected_by_equation = { $pair } 与 { $by } 在{ $line }上：{ $equation }。
caption_prunes =
    { $left ->
        [0] 这次检查剪掉了 1 种摆法。
       *[other] 这次检查剪掉了 { $n }^{ $left } = { $boards } 种摆法。
    }
# Not needed: $choice
caption_prunes_last =
    { $left ->
        [0] 这次检查剪掉了 1 种摆法。{ $at }没有合法的位置。
       *[other] 这次检查剪掉了 { $n }^{ $left } = { $boards } 种摆法。{ $at }没有合法的位置。
    }

## An inspected square. $readings is code, such as `a[2]=T b[2]=T c[7]=F`.

caption_holds_queen = { $pair } 上有皇后，它能攻击所在的行、列和对角线。
caption_attacked_once = { $pair } 与 { $by } 在{ $line }上。
caption_attacked_twice = { $pair } 与 { $by } 在{ $line }上，与 { $other } 在{ $other_line }上。
caption_attacked_often = { $pair } 受到这些皇后的攻击：{ $pairs }。
caption_attacked_often_and_in_level = { $pair } 受到 { $pairs } 的攻击，还与 { $by } 同{ $level }。
caption_safe_but_tried = { $pair } 是合法的位置，但循环已经试过它。
caption_safe = { $pair } 是合法的位置：没有皇后攻击它。
caption_readings = { $readings }。
caption_readings_omit_level = { $readings }。每{ $level }只放一个皇后，所以{ $level }不需要标记数组。
caption_test_gives = { $call } 为 { $truth }。
caption_test_sees_earlier_only = { $call } 为 { $truth }。它只检查前面的各{ $level }。
caption_not_tested_yet = 前面各{ $level }都放好皇后之后，程序才会检查它。

## The numbers of the diagonals.

diagonals_row_plus_column = 行号+列号
diagonals_row_minus_column = 行号-列号
diagonals_are_formula = 格内的数是{ $formula }。
diagonals_are_indices = 格内的数是 { $array } 的下标 { $formula }。
diagonals_example = 在 { $pair }：{ $sum } = { $number }。
diagonals_why_rising = 沿 / 对角线每走一格，行号减 1，列号加 1，所以两者的和不变。
diagonals_why_falling = 沿 \ 对角线每走一格，行号和列号都加 1，所以两者的差不变。
diagonals_why_abs = abs 去掉了正负号，使两条 \ 对角线编号相同，共用一个标记。
diagonals_element = { $element } 代表所有满足 { $formula } = { $index } 的格子。
diagonals_has_queen = { $pair } 的皇后就在这些格子上。
diagonals_has_no_queen = 这些格子上没有皇后。


### The captions for single lines of code. $i and $j are the names of variables.

## The recursive program.

code_call_starts = 进入 { $call }：新建一个栈帧，其中有它自己的变量 { $j }。
code_is_base_case = { $i } 为 { $number }，满足递归的终止条件。
code_is_not_base_case = { $i } 为 { $number }，不满足递归的终止条件。
code_base_case_returns = 满足终止条件，不再递归，直接返回。
code_base_case_returns_value = 满足终止条件，不再递归，直接返回 { $truth }。
code_loop_tries = { $j } 变为 { $value }，接下来尝试 { $pairs }。
code_loop_ends = 循环结束：{ $at }的每一{ $choice }都已试过。
code_diagonals = { $pairs } 所在的 / 对角线编号 u = { $u }，\ 对角线编号 d = { $d }。
code_test_passes = 检查通过：没有皇后攻击 { $pairs }。
code_stores = 用 { $element } 记录皇后的位置。
code_stores_before_marking = 用 { $element } 记录皇后的位置，标记数组还没有更新。
code_calls = { $call } 调用 { $callee }，并在这条语句处等待。
code_makes_no_call = { $i } 为 { $number }，所以这次不再递归调用。
code_has_returned = { $callee } 已返回。调用者的 { $j } 仍然是 { $value }。
code_has_returned_value = { $callee } 返回了 { $truth }。调用者的 { $j } 仍然是 { $value }。
code_returns_success = { $call } 也返回 { $truth }。撤销语句被跳过，{ $pairs } 的皇后保留。
code_returns_failure = { $call } 没有找到解，返回 { $truth }。
code_continues_to_undo = 这不是最后一{ $level }，所以继续执行撤销语句。
code_finishes_solved = { $call } 返回了 { $truth }，所有皇后都留在棋盘上。

## The program with a stack.

code_starts_with_empty_stack = 从 { $pairs } 开始搜索，此时栈为空。
code_marks = 把 { $pairs } 所在的{ $choice }和两条对角线标记为已占用。
code_descends = { $i } 变为 { $number }，{ $j } 从头开始，相当于进入一次新的调用。
code_board_is_full = { $i } 为 { $number }，皇后已经放满。
code_board_is_not_full = { $i } 为 { $number }，皇后还没有放满。
code_one_return_ends = 一次返回就结束了整个搜索，不需要出栈。
code_skips_choices = 让 { $j } 越过最后一{ $choice }，下面的循环就会出栈。
code_next_choice = { $j } 加 1，变为 { $value }。
code_must_pop = { $j } 已越过最后一{ $choice }，需要出栈。
code_nothing_to_pop = 栈已空，没有元素可以出栈。
code_need_not_pop = { $at }还有没试过的{ $choice }，所以不出栈。
code_popped = { $value } 出栈：{ $i } 和 { $j } 回到 { $pairs }，相当于调用返回。
code_indexes_again = 栈里只保存了{ $choice }号，所以要重新计算 u 和 d。

## Inside the safety test.

code_calls_test = { $caller } 调用 { $call }，等待它的结果。
code_how_to_follow_test = 按 [→] 进入这个函数，按 [o] 逐过程执行。
code_test_starts = 进入 { $call }：新建一个栈帧。
code_how_to_leave_test = 按 [u] 跳出这个函数。
code_looks_at_queen = { $variables }：接下来检查 { $pairs } 的皇后。
code_looks_at_square = { $variables }：接下来检查格子 { $pairs }。
code_no_more_queens = 循环结束：前面的皇后都已检查过。
code_no_more_squares = 循环结束：这个方向上的格子都已检查过。
code_diagonal_ends = { $variables }：沿对角线再走一格，已经超出棋盘。
code_diagonal_continues = { $variables }：对角线上的下一格是 { $pairs }。
code_in_same_line = { $pairs } 的皇后与 { $pair } 在同一{ $choice }。
code_not_in_same_line = { $pairs } 的皇后与 { $pair } 不在同一{ $choice }。
code_on_diagonal = { $pairs } 的皇后与 { $pair } 在同一条对角线上。
code_not_on_diagonal = { $pairs } 的皇后与 { $pair } 不在同一条对角线上。
code_square_has_attacker = { $pairs } 上有皇后，它能攻击 { $pair }。
code_square_is_empty = { $pairs } 上没有皇后。
code_test_fails = 只要有一处冲突就不合法，{ $call } 返回 { $truth }。
code_test_succeeds = 没有皇后攻击 { $pair }，{ $call } 返回 { $truth }。


### What is said of a search that may be wrong: a program with a bug, or a student's.

## The classic bugs.

bug_name =
    { $name ->
        [no-undo] 没有撤销
        [partial-undo] 撤销不全
        [early-return] 提前返回
        [one-diagonal] 漏查对角线
        [abs-diagonal] 误用绝对值
        [short-loop] 循环少一次
       *[early-base] 提前终止
    }
bug_no_undo = 缺少撤销语句，标记数组不会恢复。
bug_partial_undo = 撤销时没有恢复 \ 对角线的标记。
bug_early_return = 输出之后立即返回，跳过了撤销。
bug_one_diagonal = 没有检查 / 对角线。
bug_abs_diagonal = \ 对角线的下标用了绝对值。
bug_short_loop = 循环少执行了一次。
bug_early_base = 递归提前一层终止。

## What a bug's line does.

bug_no_undo_effect = 标出的位置本应是撤销语句。没有它，皇后就不会被撤销。
bug_partial_undo_effect = 标出的语句没有恢复 { $array }，用过的对角线一直被占用。
bug_early_return_effect = 标出的语句在撤销之前就返回了。
bug_one_diagonal_effect = 标出的语句没有读取 { $array }，漏掉了所有 / 对角线。
bug_abs_diagonal_effect = 标出的语句用了 abs，使两条不同的对角线共用一个标记。
bug_short_loop_effect = 标出的循环还没到最后一{ $choice }就结束了。
bug_early_base_effect = 最后一{ $level }还没有放皇后，标出的语句就输出了。

## The start of such a search.

judged_how_to_find_bug = 按 [→] 走一步，按 [x] 跳到第一个错误的步骤，按 [r] 改正程序。
judged_search_is_correct = 这个搜索是正确的，共找到 { $count } 个解。
judged_goes_wrong_at = 第一个错误出现在第 { $step } 步。按 [x] 跳到那里。
judged_conventions = 它逐{ $level }放置皇后，从 { $first } 开始编号。

## Its steps.

judged_places = 程序在 { $pair } 放置皇后。
judged_but_attacked = 但是 { $pair } 与 { $by } 的皇后在{ $line }上。
judged_finds_nothing = 放置 { $pair } 之后，程序在{ $at }找不到可放的位置。
judged_rejected = { $pair } 未通过检查：它与 { $by } 在{ $line }上。
judged_rejected_but_safe = { $pair } 没有被放上皇后，但并没有皇后攻击它。
judged_rejected_by_flag = { $pair } 没有通过检查，因为 { $element } 为 { $truth }。
judged_but_no_queen_there = 但是{ $line }上并没有皇后。
judged_removes = 程序撤销 { $pair } 的皇后。
judged_abandons = 程序不再使用 { $pair }，却没有恢复它的标记。
judged_loop_ends_early = 循环结束了，但最后一{ $choice }还没有试过。
judged_printed_board = 第 { $board } 个棋盘，共 { $total } 个：{ $pairs }
judged_clash = { $one } 和 { $other } 的皇后都在{ $shared }上。
judged_last_level_is_empty = 最后一{ $level }没有皇后。
judged_last_step = 这是最后一步，共找到 { $count } 个解。
judged_has_returned = { $call } 已返回，程序共找到 { $count } 个解。

## What is wrong with a step. `replay` prints these, and the questions below.

fault_off_board = ({ $row },{ $column }) 超出了棋盘，行号和列号应在 { $least } 到 { $most } 之间。
fault_attacked_in_line = { $pair } 与 { $by } 的皇后在{ $line }上。
fault_attacked_on_diagonal = { $pair } 与 { $by } 的皇后在{ $line }上。
fault_never_removed = 在 { $pair } 放置皇后时，{ $standing } 的皇后还没有撤销。
fault_skips_level = 在 { $pair } 放置皇后时，{ $open }还是空的。
fault_stops_at_mirror = { $at }只试了一半，搜索就停止了。
fault_not_newest = 撤销的是 { $pair }，但最后放置的皇后在 { $newest }。
fault_nothing_to_remove = 撤销的是 { $pair }，但棋盘是空的。
fault_tried_again = 前面的皇后没有变，{ $pair } 却又被试了一次。
fault_gave_up = { $pair } 是合法的位置，但程序没有在那里放置皇后就放弃了{ $at }。
fault_skips_square = 在 { $pair } 放置了皇后，却跳过了前面合法的位置 { $untried }。
fault_ends_with_square_untried = 搜索到此停止，但合法的位置 { $pair } 还没有试过。
fault_ends_with_queens = 搜索到此停止，但还有皇后没有撤销。
fault_prints_too_soon = 输出棋盘时，{ $at }还没有皇后。

## Questions about the likely cause. Each has at most 60 cells.

hint_one_too_far = 行号或列号的上界是否多了 1？
hint_same_origin = 行和列是否从同一个数开始编号？
hint_freed_only_by_undo = 是否检查了{ $line }，并且只在撤销时才恢复标记？
hint_test_covers_line = 是否对前面的每个皇后都检查了{ $line }？
hint_return_skips_undo = 输出之后的 return 是否跳过了撤销？
hint_undo_missing = 后面漏掉了合法的位置。是否缺少撤销语句？
hint_undo_avoided = 是否有 return 之类的语句绕过了撤销？
hint_variable_shared = 循环变量是否在撤销之前被改掉了？
hint_loop_restarts = 撤销之后，循环是继续往下，还是又从头开始？
hint_base_case_too_soon = 是否还差一{ $level }，就认为皇后已经放满？
hint_crashed_or_exited = 程序是否崩溃了，或者在该撤销的地方返回、退出了？
hint_never_backtracks = 它从未回溯。是否一遇到死胡同就停止了？
hint_loop_ends_after_one_try = 是否只试了一次，就被 return 或 break 结束了循环？
hint_loop_reaches_last = 循环是否执行到了最后一{ $choice }？
hint_loop_starts_at_first = 循环是否从第一{ $choice }开始？
hint_loop_ends_after_solution = 找到解之后，是否被 return 或 break 结束了循环？
hint_undo_frees_all = 该位置仍被已撤销皇后的标记占用。撤销时是否漏了标记？
hint_or_other_size = { $hint }或者应该用 -n { $n }？
hint_other_size = 是否应该用 -n { $n }？

## Why a search cannot be judged.

unjudged_only_in_order = 只能判断从头开始、逐{ $level }放置的搜索。
unjudged_may_end_loop = 如果这个值只是用来结束循环，那就没有错。
unjudged_queues_every_square = 程序可能是先放置一{ $level }中所有合法的位置，之后再逐个尝试。
unjudged_may_mirror = 只有同时输出每个解的镜像，这样做才正确。
unjudged_may_test_full_boards = 只有在放满之后再检查整个棋盘，这样做才正确。
unjudged_reaches_every_solution = 但它找到了全部解，所以也可能是正确的。
unjudged_cannot_follow = 从第 { $step } 步起无法判断这个搜索。按 [x] 跳到那里。

## How a student's steps were read.

reading_read_with = 解读方式：{ $allowances }。
reading_implied_removes = 补上省略的撤销
reading_failed_tests = 冲突的放置算作检查
reading_look_ahead = 前向检验
reading_repeated = 多次搜索


### Predict and Practice.

## Predict's question, and the step that was just taken.

predict_what_next = 下一步是什么？请选一个格子，或者选择回溯。
predict_what_next_unscored = 下一步是什么？这一步已经看过，不再计分。
predict_board_is_empty = 棋盘是空的。
predict_has_placed = 程序刚在 { $pair } 放置了皇后。
predict_has_backtracked = 程序刚刚回溯，撤销了 { $pair } 的皇后。
predict_how_to_continue = 按 [Enter] 继续。
predict_answer_was_place = 实际是在 { $pair } 放置皇后。按 [Enter] 继续。
predict_answer_was_backtrack = 实际是回溯，撤销 { $pair } 的皇后。按 [Enter] 继续。

## Why an answer was wrong. The board has changed since, so these are in the past tense.

predict_bug_removed_nothing = 没有皇后被撤销。{ $cause }
# Not needed: $choice
predict_safe_square_remained = { $at }还有合法的位置。
# Not needed: $choice
predict_passing_square_remained = { $at }还有能通过这个程序检查的位置。
predict_was_attacked = { $pair } 与 { $by } 的皇后在{ $line }上。
predict_was_blocked = { $pair } 没有通过检查：程序的错误使 { $element } 仍为 { $truth }。
predict_earlier_passed_first = { $pair } 前面还有一{ $choice }，先通过了这个程序的检查。
predict_earlier_comes_first = { $pair } 是合法的，但程序会先试前面的{ $choice }。
predict_was_tried = { $at }的{ $chosen }已经试过了。
predict_chose_another = { $pair } 是合法的，但程序没有这样做。
predict_wrong_level = { $pair } 在{ $at }，而程序正在处理{ $open }。
predict_bug_never_reached = 程序没有试到 { $pair }。{ $cause }
predict_board_was_full = 皇后已经放满，不能再在 { $pair } 放置。

## The score.

predict_score = 答对 { $correct } 题，共 { $total } 题
predict_score_was_reset = 得分已清零。之前答对 { $correct } 题，共 { $total } 题。
predict_nothing_to_predict = 搜索已经结束，没有下一步了。按 [Home] 重新开始。
predict_choose_place = [Enter] 在光标处放置皇后
predict_choose_backtrack = [x]     回溯
predict_choose_reveal = [Space] 直接看答案
predict_choose_continue = [Enter] 下一题

## Practice's caption.

practice_goal = 放置 { $queens } 个皇后，使它们互不攻击。
practice_how_to_place = 点击一个格子，或者移动光标后按 [Enter]。
practice_more_to_place = 目前没有冲突，还需放置 { $queens } 个皇后。
practice_no_safe_square = { $at }必须放一个皇后，却已没有合法的位置。
practice_how_to_escape = 请拿走一个皇后，或者按 [h] 查看提示。
practice_how_to_open = 按 [o] 在搜索中查看这个局面。
practice_hint_place = 在 { $pair } 放置皇后，可以得到一个解。
practice_hint_remove = 这样放下去得不到解。请拿走 { $pair } 的皇后。
practice_hint_remove_several = 需要拿走不止一个皇后。先拿走 { $pair } 的。

## Practice's panel.

practice_your_queens = 你的皇后
practice_placed = 已放 { $placed }/{ $n }
practice_too_many = 多了 { $extra } 个
practice_no_queens = 还没有放置。
practice_no_attacks = ✓ 没有冲突。
practice_attacks = ✗ 有 { $count } 处冲突。
practice_how_to_count = 按 [f] 统计还有几个解。
practice_none_reachable = ✗ 由此得不到解。
practice_reachable =
    { $count ->
        [1] ✓ 由此只能得到 1 个解。
       *[other] ✓ 由此可得 { $count } 个解。
    }
# Not needed: $choice
practice_safe_squares = 每{ $level }的合法位置数
practice_chart_hidden = 按 [v] 显示。


### Solutions and Compare.

## The gallery.

gallery_solutions = { $count } 个解
gallery_families =
    { $count ->
        [1] 1 个独立解
       *[other] { $count } 个独立解
    }
gallery_finding_families = 正在计算独立解…
gallery_found_at_step = 搜索在第 { $step } 步找到它。按 [Enter] 跳到那里。
gallery_not_reached = 这个程序的搜索没有到达这个解。
gallery_family_of =
    { $members ->
        [8] 第 { $family } 类（共 { $total } 类）有 8 个解：4 种旋转，以及它们的镜像。
        [4] 第 { $family } 类（共 { $total } 类）只有 4 个解：旋转 180 度后与原来相同。
        [2] 第 { $family } 类（共 { $total } 类）只有 2 个解：旋转 90 度后与原来相同。
       *[1] 第 { $family } 类（共 { $total } 类）只有 1 个解：旋转和镜像都不会改变它。
    }
gallery_unchanged = 这是第 { $to } 个解，没有旋转，也没有镜像。
gallery_rotated = 把第 { $from } 个解顺时针旋转 { $degrees } 度，得到第 { $to } 个解。
gallery_mirrored = 把第 { $from } 个解镜像翻转，得到第 { $to } 个解。
gallery_as_text = 输出格式
gallery_family = 同类的解

## The symmetries, in at most 12 cells.

symmetry_identity = 原样
symmetry_rotation = 旋转 { $degrees } 度
symmetry_mirror_left_right = 左右镜像
symmetry_mirror_top_bottom = 上下镜像
symmetry_mirror_falling = 沿 \ 镜像
symmetry_mirror_rising = 沿 / 镜像

## The strategies. Their English names are the values of `--strategy`.

strategy_brute_force = 穷举法
strategy_permutations = 全排列法
strategy_backtracking = 回溯法
strategy_forward_checking = 前向检验
strategy_fewest_first = 最少剩余值
strategy_brute_force_rule = 每{ $level }都尝试所有的{ $choice }，放满之后才检查。
strategy_permutations_rule = 每{ $choice }只用一次，放满之后才检查对角线。
strategy_backtracking_rule = 先检查再放置，只在合法的位置放皇后。
# Not needed: $choice
strategy_forward_checking_rule = 只要某个空{ $level }没有合法的位置，就立即回溯。
# Not needed: $choice
strategy_fewest_first_rule = 在前向检验的基础上，先放合法位置最少的{ $level }。

## The race. $what is the name of a strategy.

race_rules = 两种算法同步执行，步数少的获胜。
race_how_to_race = 按 [Space] 开始，按 [End] 直接看结果。
race_tie = 平局：双方的步数都是 { $figure }。
race_wins = { $what }获胜：步数为 { $figure }，对方为 { $against }。
race_both_found_one = 双方都找到了 1 个解。
race_both_found = 双方找到的解一样多，个数都是 { $figure }。
race_has_won = { $what }已经获胜。按 [End] 让对方也执行完。
race_has_solved = { $what }找到了一个解。
race_has_not_started = { $what }还没有开始。
race_places_untested = { $what }放置 { $pair }：不做任何检查。
race_places_in_unused_line = { $what }放置 { $pair }：这一{ $choice }还没有用过。
race_places_safely = { $what }放置 { $pair }：这是合法的位置。
race_places_in_tightest = { $what }放置 { $pair }：{ $at }的合法位置最少。
race_removes_after_attack = { $what }撤销 { $pair }：放满之后发现有冲突。
race_removes_to_continue = { $what }撤销 { $pair }：继续寻找其他解。
# Not needed: $choice
race_removes_at_dead_end = { $what }撤销 { $pair }：{ $at }没有合法的位置。
race_removes_when_exhausted = { $what }撤销 { $pair }：后面的摆法都已试过。

## The lanes and the chart.

race_steps = 步数 { $figure }
race_placements = 放置次数
race_solution_count = 解的个数
race_finished = ✓ 已完成
race_chart_title = 放置次数（对数刻度）
race_to_first = 找到第一个解
race_to_all = 找到全部解
race_never = 无解


### The names and short remarks on the screen.

## The header.

header_search_view = 搜索
header_solutions_view = 全部解
header_practice_view = 练习
header_compare_view = 对比
header_counting_percent = 计算中 { $percent }%
header_attacks_hidden = 不显示攻击
header_diagonals = { $sign } { $formula }
header_has_bug = 错误：{ $name }
header_bug_fixed = 已改正
header_conventions = 逐{ $level }，从 { $first } 起
header_playing = 播放 { $speed }步/秒
header_paused = 暂停 { $speed }步/秒
header_by_tests = 逐次检查
header_by_lines = 逐语句
header_non_stop = 连续播放
header_open_menu = [m] 菜单

## The board and the timeline. A board's rows are named downwards, a character to a row.

board_column_axis = 列
board_row_axis = 行
board_short_column = 列
board_short_row = 行
board_hint_square = 这里
board_tried_square = 试过
board_blocked_square = 被挡住
board_step = 第 { $step } 步
board_step_of = 第 { $step } 步，共 { $total } 步
board_counting = 正在计算…
board_counting_solutions = 正在计算解的个数…
board_window_too_small = 请把窗口放大到 { $width }×{ $height }，现在是 { $has_width }×{ $has_height }。按 [q] 退出。

## The legend.

legend_title = 棋盘图例
legend_safe = 合法的位置
legend_attacked = 受到攻击
legend_queen = 皇后
legend_just_placed = 刚放置的皇后
legend_newly_attacked = 受到这个皇后的攻击
legend_just_removed = 刚撤销的皇后
legend_already_tried = 已经试过
legend_failed = 被剪枝，或是死胡同
legend_attacker = 造成冲突的皇后
legend_attack_path = 它的攻击路线
legend_good_square = 建议的位置
legend_queen_to_remove = 应当拿走的皇后
legend_solution_queen = 解中的皇后
legend_empty_square = 空格子
legend_blocked = 本来合法，却被标记挡住
legend_misjudged = 受到攻击，却能通过检查
legend_forgotten = 没有执行撤销的皇后
legend_examined = 正在检查这里
legend_cursor = 光标

## The panes. The short names are for a narrow panel.

pane_code = 代码
pane_arrays = 数组
pane_stack = 栈
pane_tree = 搜索树
pane_levels = 各层结点数
pane_solutions = 解
pane_score = 得分
pane_short_arrays = 数组
pane_short_levels = 各层
pane_short_solutions = 解
pane_no_room_for = 窗口太小，未显示：{ $panes }。
pane_no_room_for_some = 窗口太小，有 { $count } 个面板未显示。

## Code and Arrays.

pane_with_recursion = 递归写法
pane_with_stack = 显式栈写法
pane_true_means_free = T 表示未占用
pane_true_means_taken = T 表示已占用
pane_row_flags = a 行

## Stack: what each call is doing, in at most 10 cells.

stack_call_and_stack = 一次调用和栈 s
stack_starts = 开始
stack_tests = 检查
stack_looks = 查看
stack_prunes = 剪枝
stack_places = 放置
stack_calls = 调用
stack_waits = 等待
stack_resumes = 恢复执行
stack_prints = 输出
stack_pushes = 入栈
stack_pops = 出栈
stack_continues = 继续
stack_ends = 循环结束
stack_returns = 返回
stack_returns_value = → { $truth }
stack_returned = 已返回
stack_returned_value = 得到 { $truth }
stack_more = 另有 { $count } 个
stack_is_empty = s 为空
stack_top = ◄ 栈顶
stack_pushed = ◄ 栈顶，刚入栈
stack_popped = ↑ 刚出栈

## Tree.

tree_key = 数字是{ $choice }号
tree_how_to_show_pruned = 按 [t] 显示被剪掉的{ $choice }
tree_hides_pruned = 不显示被剪掉的{ $choice }
tree_here = ◄ 当前
tree_untried = 未试
tree_tried = 已试
tree_pruned = × 剪枝
tree_dead_end = ✗ 死胡同
tree_failed_after = ✗ { $steps }步后失败
tree_solution = ✓ 解
tree_solutions = ✓ { $count } 个解
tree_missed = ! 合法却漏掉
tree_invalid = ✗ 不是解
tree_some_invalid = ✗ { $total } 个中 { $count } 个不是解

## Levels.

levels_queens_placed = 放置次数
levels_out_of = /
levels_placed_count = 放置
levels_removed_count = 撤销
levels_test_count = 检查
levels_dead_end_count = 死胡同
levels_pruned_of_all_in_full = 已剪掉 { $text } / { $n }^{ $n } = { $all } 种摆法
levels_pruned_of_all = 已剪掉 { $text } / { $n }^{ $n } 种摆法
levels_pruned_of_all_briefly = 已剪掉 { $text } / { $n }^{ $n }
levels_pruned_share = 已剪掉 { $n }^{ $n } 种摆法的 { $text }%

## Solutions.

list_found = 已找到 { $count }，还差 { $rest }
list_all_found = 已找到全部 { $count } 个
list_printed = 输出 { $total } 个，{ $valid } 个是解
list_stops_at_first = 找到第一个就停止
list_finds_none = 程序未找到解就结束了。
list_prints_nothing = 这个程序没有任何输出。

## The menu. The row for the screen's language can be found by a reader of either.

menu_title = 菜单
menu_keys = [←→↑↓] 选择  [Enter] 关闭
menu_code_language = 编程语言
menu_fills = 放置顺序
menu_by_columns = 逐列
menu_by_rows = 逐行
menu_counts_from = 起始编号
menu_safety_test = 检查方法
menu_flags = 标记数组
menu_scan = 逐个比较
menu_grid = 二维棋盘
menu_finds = 求解目标
menu_all_solutions = 全部解
menu_first_only = 只求第一个解
menu_uses = 实现方式
menu_recursion = 递归
menu_loop_and_stack = 非递归（栈）
menu_screen_language = 语言 Language
menu_bug = 常见错误
menu_no_bug = 无
menu_command_to_open = 用下面的命令可以直接打开这个程序的这一步：

## Prompts and the help.

prompt_go_to_step = 跳到第几步
prompt_go_to_solution = 跳到第几个解
prompt_board_size = 棋盘大小
prompt_type_number = 请输入一个数：
prompt_type_number_between = 请输入 { $least } 到 { $most } 之间的数：
prompt_confirm = 然后按 [Enter]。
prompt_cancel = [Esc] 取消
prompt_out_of_range = { $text } 超出了范围。
prompt_not_whole_number = { $text } 不是整数。
prompt_input_method_is_on = 输入法已打开，请切换到英文输入。
prompt_help_title = 帮助
prompt_next_page = [?] 下一页
prompt_close_help = [Esc] 关闭


### The app's replies to a key that it cannot simply obey.

notice_still_counting = 还在计算，稍后就会执行。
notice_input_method_is_on = 输入法已打开，字母键不起作用。请切换到英文输入（通常按 [Shift]）。
notice_board_alone = 现在只显示棋盘。按 [0] 恢复面板。
notice_pane_shows_answer = 「{ $name }」面板会透露答案，所以预测时不显示。
notice_no_code_in_replay = 回放只有程序的步骤，没有它的代码。
notice_size_of_replay = 回放不能改变棋盘大小。请用 -n 重新运行。
notice_size_limit = 棋盘大小只能从 1×1 到 { $n }×{ $n }。
notice_practice_is_kept = 你的 { $size } 棋盘已保留，换回这个大小就能继续。

## Jumps.

notice_no_jump = 还没有跳转过，无处可回。
notice_no_such_step = 没有第 { $step } 步，最后一步是第 { $total } 步。
notice_no_such_solution = 没有第 { $solution } 个解，一共只有 { $total } 个。
notice_no_later_dead_end = 后面没有死胡同了。
notice_no_earlier_dead_end = 前面没有死胡同。
notice_no_wrong_step = 这个搜索没有错误的步骤。
notice_prints_no_board = 这个程序不输出任何棋盘。

## Boards that the search never has.

notice_unreachable_by_clash = { $one } 和 { $other } 的皇后都在{ $shared }上，搜索不会到达这个局面。
notice_unreachable_by_order = 搜索要先在{ $open }放置皇后，才会轮到 { $pair }。
notice_unreachable_after_first = 这个程序找到第一个解就停止，不会到达这个局面。
notice_unreachable = 这个程序不会到达这个局面。

## Choices in the menu that do not go together. $what is a row, and $option one of its options.

notice_bug_needs = 要演示错误，请先把菜单中的「{ $what }」设为「{ $option }」。
notice_bug_prevents = 演示错误时，「{ $what }」只能是「{ $option }」。请先把「常见错误」设为「无」。
notice_bug_needs_size = 演示错误需要 { $least }×{ $least } 到 { $most }×{ $most } 的棋盘。
notice_bug_prevents_size = 演示错误需要 { $least }×{ $least } 到 { $most }×{ $most } 的棋盘。请先把「常见错误」设为「无」。


### What the footer and the buttons call a key.

key_play = 播放
key_step = 单步
key_solutions = 浏览解
key_speed = 速度
key_go_back = 跳回
key_wrong_step = 找错
key_warning = 警告
key_note = 说明
key_fix_bug = 改正
key_add_bug = 还原错误
key_predict = 预测
key_tests = 逐次检查
key_lines = 逐语句
key_inspect = 查看
key_diagonals = 对角线
key_menu = 菜单
key_move = 移动
key_close = 关闭
key_stop = 结束
key_answer = 作答
key_continue = 继续
key_backtrack = 回溯
key_reveal = 看答案
key_rotate = 旋转
key_mirror = 镜像
key_families = 独立解
key_open = 打开
key_place = 放置
key_hint = 提示
key_undo = 撤回
key_clear = 清空
key_count = 统计
key_open_in_search = 在搜索中查看
key_finish = 看结果
key_change = 换算法
key_view = 视图
key_help = 帮助
key_quit = 退出


### What the help says of a key, in at most 28 cells. A page has no use for Ctrl or F5.

## The headings of the groups.

help_watch_group = 观看
help_detail_group = 细看
help_program_group = 程序
help_jump_group = 跳转
help_panes_group = 面板
help_inspect_group = 查看格子
help_predict_group = 预测
help_everywhere_group = 通用
help_screen_group = 屏幕

## Playing.

help_play = 播放或暂停（或 [F5]）
help_play_in_page = 播放或暂停
help_step = 单步（或 [PgUp] [PgDn]）
help_speed = 减速或加速
help_edges = 开头或结尾（[Ctrl-A/E]）
help_edges_in_page = 开头或结尾
help_keep_playing = 找到解时不暂停

## Search.

help_solutions = 上一个或下一个解
help_go_back = 回到跳转前的位置
help_wrong_step = 跳到第一个错误的步骤
help_toggle_bug = 改正错误，或再加上错误
help_predict = 预测下一步
help_tests = 每次检查都停下
help_lines = 逐语句执行
help_inspect = 查看一个格子
help_diagonals = 显示对角线的编号
help_menu = 菜单：选择程序和语言
help_iterative = 切换递归和显式栈
help_dead_ends = 上一个或下一个死胡同
help_step_over = 逐过程
help_step_out = 跳出这次调用
help_go_to_step = 跳到某一步
help_go_to_solution = 跳到某个解
help_move = 移动
help_close_menu = 关闭菜单
help_stop_inspecting = 结束查看（或 [Esc]）

## Panes.

help_code_pane = 代码：正在执行的语句
help_arrays_pane = 数组：程序中的数据
help_stack_pane = 栈：尚未返回的调用
help_tree_pane = 搜索树：做过的选择
help_levels_pane = 各层结点数：已完成的工作量
help_solutions_pane = 解：完整的列表
help_output_pane = 输出：程序已输出的内容
help_board_alone = 只显示棋盘
help_code_language = C++、Python 或 Java

## Predict.

help_answer = 回答：放在这个格子
help_answer_backtrack = 回溯（或 [Backspace]）
help_stop_predicting = 结束预测（或 [Esc]）
help_reveal = 直接看答案（或 [PgDn]）
help_step_back = 后退一步
help_reset_score = 得分清零

## Solutions.

help_rotate = 顺时针旋转 90 度
help_mirror = 左右镜像
help_families = 只显示独立解
help_open_in_search = 在搜索中查看
help_boards = 上一个或下一个棋盘
help_first_or_last = 第一或最后（[Ctrl-A/E]）
help_first_or_last_in_page = 第一个或最后一个

## Practice.

help_place = 放置或拿走（或 [Space]）
help_hint = 查看提示
help_undo = 撤回（或 [Backspace]）
help_clear = 清空棋盘
help_count = 统计还能得到几个解

## Compare.

help_finish = 直接看结果（或 [Ctrl-E]）
help_finish_in_page = 直接看结果
help_strategies = 更换左边或右边的算法
help_restart = 重新开始（或 [Ctrl-A]）
help_restart_in_page = 重新开始

## Everywhere.

help_view = 下一个视图（[Shift] 反向）
help_view_in_page = 下一个视图
help_type_size = 输入棋盘大小
help_resize = 缩小或放大棋盘
help_help = 本帮助
help_quit = 退出（或 [Ctrl-C]）
help_attacks = 显示或隐藏攻击范围
help_theme = 更换主题（当前：{ $name }）
help_close = 关闭帮助或菜单
help_repaint = 重绘屏幕
help_select = 按住并拖动，可选择文字
help_suspend = 挂起

## The themes.

theme_dark = 深色
theme_light = 浅色
theme_mono = 黑白


### What the subcommands print. Scripts read the English, and verdict words are never translated.

## `count`, `compare` and `trace --format table`.

table_totals =
    解的个数  { $solutions }
    放置次数  { $placements }
    检查次数  { $tests }
table_strategy_heading = 算法
table_to_first_heading = 第一个解的放置次数
table_to_all_heading = 全部解的放置次数
table_solutions_heading = 解的个数
table_trace_heading = 步骤  操作
table_place = 放置 { $pair }
table_remove = 撤销 { $pair }
table_reject = 剪枝 { $pair }
table_printed_invalid = 已输出，但不是解
table_dead_end = 死胡同
table_solution = 第 { $solution } 个解

## `replay`.

replay_read_steps = 读到 { $size } 棋盘的 { $count } 个步骤：逐{ $level }放置，从 { $first } 开始编号。
replay_passes = pass：{ $cause }
replay_fails = FAIL，错在第 { $step } 步：{ $cause }
replay_search_is_right = 搜索过程正确，共找到 { $count } 个解。
replay_cannot_tell = CANNOT TELL，第 { $step } 步：{ $cause }

## `check`: what was read. A $line is a line of the file.

check_read_no_board = 没有读到棋盘，而 { $size } 棋盘本来就无解。
check_read_only_total = 没有读到 { $size } 棋盘。使用 --total 时可以不输出棋盘。
check_read = 读到 { $count } 个 { $size } 棋盘，格式为{ $notations }。
check_read_from_one = 读到 { $count } 个 { $size } 棋盘，格式为{ $notations }，从 1 开始编号。
check_read_from_zero = 读到 { $count } 个 { $size } 棋盘，格式为{ $notations }，从 0 开始编号（下文的坐标一律从 1 开始）。
check_grids = 棋盘图
check_pairs = 坐标对
check_chess = 国际象棋记法
check_lists = 数字序列
check_left_out = 略过了 { $count } 个 { $n }×{ $n } 棋盘；要检查它们，请用 -n { $n }。
check_ignored = 文件第 { $line } 行不是棋盘：{ $text }
check_ignored_more = 还有 { $count } 行不是棋盘，最后一行是：{ $text }
check_ignored_steps = 忽略了 { $count } 个步骤；要判断它们，请用 `queens replay`。

## `check`: mistakes.

check_mistake_on_line = 文件第 { $line } 行：{ $cause }。
check_more_of_kind = 同类错误（{ $kind }）还有 { $count } 处。
check_wrong_row_count = 棋盘有 { $count } 行，应为 { $n } 行
check_wrong_side = 棋盘是 { $side }×{ $side }，应为 { $n }×{ $n }
check_wrong_row_width = 文件第 { $line } 行有 { $count } 个格子，应为 { $n } 个
check_unknown_symbol = 文件第 { $line } 行有一个符号，既不表示皇后，也不表示空格子
check_disagrees = 这里与文件第 { $line } 行应是同一个棋盘，但两者不一致
check_disagrees_by_swap = 这里与文件第 { $line } 行应是同一个棋盘，但行和列颠倒了
check_too_few_queens = 皇后太少：有 { $queens } 个，应为 { $n } 个
check_too_many_queens = 皇后太多：有 { $queens } 个，应为 { $n } 个
check_huge_number = 其中有一个很大的数，超出了范围
check_out_of_range = { $text } 超出了范围：行号和列号应在 { $first } 到 { $last } 之间
check_clash = { $one } 和 { $other } 的皇后都在{ $shared }上
check_too_wide = 其中既有 { $one } 又有 { $other }，但 { $size } 棋盘的编号不可能同时有 0 和 { $n }
check_number_twice = 其中 { $text } 出现了两次
check_squares_clash = 其中 { $one } 和 { $other } 在{ $shared }上
check_squares_attack = 其中 { $one } 和 { $other } 互相攻击
check_repeat = 与文件第 { $line } 行重复
check_accepted_forms = 可以识别的格式有：坐标对 `(1,1) (5,2) ...`，行号序列 `1 5 8 ...`，每行形如 `Q + + ...` 的棋盘图，以及国际象棋记法 `a1 b5 ...`
check_first_missing =
    --all 要求输出全部解。缺少的第一个解是
    {"    "}{ $pairs }

## The total, and `--in-order`.

check_paragraph = { $cause }。
check_total_is = 总数 { $text }
check_total_is_missing = 没有总数
check_no_total = 要求输出正确的总数
check_in_order = 顺序正确
check_not_in_order = 顺序不对
check_out_of_order = 文件第 { $line } 行的棋盘应是逐{ $level }搜索的第 { $solution } 个解：{ $pairs }
check_other_order = 这些棋盘符合逐{ $level }搜索的顺序，请试试 --by { $name }

## `check`: why a file does not pass, and its summary.

check_missing = 要求输出全部 { $total } 个解，现在缺少 { $count } 个
check_each_once = 要求每个解只输出一次
check_doubt = 文件第 { $line } 行看起来像答案，但无法识别
check_nothing_read = 没有读到 { $size } 棋盘：{ $cause }
check_other_size = 其中是 { $n }×{ $n } 棋盘，请试试 -n { $n }
check_empty = 内容为空
check_no_answer = 没有哪一行像是答案
check_only_steps = 其中只有步骤，没有答案；要判断步骤，请用 `queens replay`
check_lost_symbols = 文件第 { $line } 行只有问号，说明符号在传递中丢失了（例如经过 PowerShell 5.1 的管道）；请把输出存成文件，并用 --encoding 指定编码
check_summary = { $verdict }：共 { $count } 个棋盘，{ $valid } 个合法，{ $distinct } 个互不相同，缺少 { $missing } 个
check_first_mistake = 有 { $count } 处错误，第一处在文件第 { $line } 行
check_not_understood = 文件第 { $line } 行无法识别
check_not_checked = ERROR：未能检查
check_row = { $what }。{ $cause }
check_judged_as = 按 { $size } 棋盘判断。
check_files_left_out = 以下文件或文件夹不是程序，没有运行：
check_class_total = 共 { $count } 个文件：{ $passed } 个通过，{ $failed } 个未通过，{ $unclear } 个需要人工查看

## `check`: hints.

check_likely_bug = 可能的原因：{ $hint }。
check_hint = 提示：{ $hint }
check_use_replay = 要查看搜索过程，请加上两条输出语句，再用 `queens replay`
check_no_queens = 所有棋盘上都没有皇后，请看看是不是撤销之后才输出
check_clashes_on = 冲突都发生在{ $line }上，请核对这个方向的检查
check_clashes_on_diagonals = 冲突都发生在对角线上，请核对对角线的检查
check_clashes_off_diagonals = 冲突都不在对角线上，请核对行和列的检查
check_repeats = 每个棋盘都合法，但有重复，请查看做镜像或重复输出的代码
check_swapped = 坐标应写成 (行,列)，请核对输出时两个下标的顺序
check_only_one = 只有一个棋盘，请看看是不是找到第一个解就停止了
check_never_tried = 缺少的解都在 { $pair } 有皇后，请看看程序是否试过这个位置


### The words in exported figures, and the comments in listings.

## A board.

figure_queens_on = { $size } 棋盘上的 { $count } 个皇后
figure_solution = 第 { $solution } 个解
figure_solution_of = 第 { $solution } 个解，共 { $total } 个
figure_empty_board = 空棋盘
figure_dead_end = 放置 { $pair }：死胡同

## A sheet of solutions.

figure_first_solution = { $size } 棋盘的第一个解
figure_all_solutions = { $size } 棋盘的 { $count } 个解
figure_one_of_each_family = { $size } 棋盘的 { $count } 个独立解

## A tree.

figure_tree = { $size } 棋盘的搜索树
figure_tree_key = 从左到右搜索。叉号表示死胡同，粗线通向解。
figure_tree_task = 从左到右画出每个棋盘上的皇后，并标出死胡同和解。
figure_pruned_tree = { $size } 棋盘的搜索树（含被剪掉的分支）
figure_pruned_tree_key = 从上到下搜索。叉号表示剪枝，旁边是这个格子和攻击它的皇后。
figure_pruned_tree_task = 从上到下画出皇后，并在每个叉号旁写出这个格子和攻击它的皇后。
figure_solution_node = 解
figure_cut = { $pair } 与 { $by } 在{ $line }

## A listing.

listing_finds_every_way = 用回溯法逐{ $level }放置 { $count } 个皇后，使它们互不攻击，求出全部解。
listing_finds_one_way = 用回溯法逐{ $level }放置 { $count } 个皇后，使它们互不攻击，求出一个解。
listing_stack_comment = 已放置的各个皇后所在的{ $choice }
listing_list_as_stack_comment = 栈：已放置的各个皇后所在的{ $choice }
listing_list_comment = 每{ $level }的皇后所在的{ $choice }
listing_board_comment = 'Q' 表示皇后，'.' 表示空位
listing_flags_comment = 标记各{ $choice }、各条 / 对角线和 \ 对角线是否已被皇后占用。
listing_missing_undo_comment = （缺少撤销）


### Errors and remarks for stderr. Each names its cause, and then what to do.

error_about = { $name }：{ $cause }

## The system's errors. $text is the system's own description.

# Not needed: $text
error_not_found = 文件或目录不存在
# Not needed: $text
error_permission_denied = 没有权限
# Not needed: $text
error_is_directory = 这是目录，不是文件
# Not needed: $text
error_disk_full = 磁盘空间不足
error_system = 系统错误：{ $text }
error_cannot_write = 无法写入 { $name }：{ $cause }
error_cannot_start_thread = 无法创建线程：{ $text }
error_cannot_start_threads = 无法创建这么多线程，请减小 --threads：{ $text }

## The terminal.

error_needs_terminal = 显示棋盘时，输入和输出都必须是终端；只要文字结果，请运行 `queens solutions`
error_dumb_terminal = TERM=dumb 的终端无法显示棋盘；只要文字结果，请运行 `queens solutions`
error_replay_needs_terminal = 显示棋盘需要终端；只要判定结果，请加上 --format text
error_terminal_closed = 终端已关闭

## Arguments that cannot be read.

error_see_help = { $cause }；用法见 --help
error_unknown_argument = 无法识别参数 '{ $text }'
error_unknown_command = 没有子命令 '{ $text }'
error_did_you_mean = { $cause }；最接近的是 '{ $text }'
error_invalid_value = '{ $flag }' 不能取 '{ $text }'：{ $cause }
error_choose_from = 可选的值有 { $values }
error_whole_number = 应为整数，不能是负数，也不能太大
error_missing_value = '{ $flag }' 后面缺少值
error_unexpected_value = '{ $flag }' 后面不能带值
error_repeated = '{ $flag }' 不能重复使用
error_conflict = '{ $flag }' 不能与 '{ $text }' 同时使用
error_missing_argument = 缺少 '{ $flag }'
error_missing_command = 缺少子命令：{ $values }
error_not_unicode = 有参数不是合法的 UTF-8
error_bad_arguments = 无法识别这些参数
error_size_range = 棋盘大小应在 1 到 16 之间
error_thread_range = 线程数应在 1 到 256 之间
error_speed_range = 速度应在每秒 { $least } 到 { $most } 步之间
error_encoding_label = 请使用 utf-8、utf-16le、gbk、shift_jis、windows-1252 之类的编码名称

## Arguments that do not go together.

error_app_flags_before_command = 棋盘界面的选项不能写在子命令前面；用法见 `queens --help`
error_program_flags_before_command = 程序选项不能写在这个子命令前面；用法见它的 --help
error_bug_needs_flags = 错误 { $name } 只适用于使用标记数组的程序；请用 --safety flags
error_bug_needs_all = 错误 { $name } 只适用于求全部解的程序；请去掉 --first
error_bug_needs_recursion = 错误 { $name } 只适用于递归程序；请去掉 --iterative
error_bug_needs_size = 错误 { $name } 只能用于 { $least }×{ $least } 到 { $most }×{ $most } 的棋盘
error_bug_needs_backtracking = --bug 只适用于回溯法；请去掉 --strategy
error_two_strategies = --strategies 需要两个算法，例如 brute-force,backtracking
error_nothing_to_play = --play 只能与 --view search 或 compare 一起使用

## Positions. $scope is the options that decide the search, such as `-n 8 --first`.

error_no_such_step = 没有第 { $text } 步：在 { $scope } 下，步数从 0 到 { $total }
error_no_such_solution = 没有第 { $text } 个解：在 { $scope } 下，解的编号从 1 到 { $total }
error_no_solution = 在 { $scope } 下找不到解；请改用 --step，取 0 到 { $total }
error_advances_too_far = --advance：从那里起再走 { $count } 次，搜索就结束了
error_race_is_shorter = 这次对比在第 { $total } 步就结束了
error_race_too_far = 只能打开对比的前 { $limit } 步或后 { $limit } 步，它共有 { $total } 步
error_not_square = `{ $text }` 不是坐标；请写成 (行,列)，例如 "(1,1) (3,2)"
error_off_board = ({ $row },{ $column }) 超出了 { $size } 棋盘，行号和列号应在 { $least } 到 { $most } 之间；参见 -n 和 --from
error_given_twice = { $pair } 出现了两次

## Figures.

error_nothing_to_draw = { $n }×{ $n } 棋盘无解，没有可画的；可以试试 `queens export tree -n { $n }`
error_sheet_too_large = 一页最多画 { $most } 个棋盘，{ $size } 的解太多；-n 最大为 9，加上 --unique 最大为 11
error_tree_too_large = { $size } 棋盘的搜索树太大，无法看清；-n 最大为 { $n }

## A student's output.

error_how_to_paste = 请粘贴程序的输出，然后按 Ctrl-D（Windows 上按 Ctrl-Z 再按 Enter）
error_endless_line = 第 { $line } 行一直没有结束；程序是不是陷入了死循环？
error_over_limit = 内容超过了 { $limit } MiB 的上限；程序是不是陷入了死循环？
error_not_text = 内容不是文本，或者不是 { $encoding } 编码
error_wrong_encoding = { $encoding ->
        [UTF-8] 内容不是 UTF-8 编码，请试试 --encoding gbk 或其他编码
       *[other] 内容不是 { $encoding } 编码，请去掉 --encoding 再试
    }
error_no_steps = 没有读到任何步骤。请把下面第一条语句加在放置皇后处，第二条加在撤销皇后处：
error_unreadable_step = 第 { $line } 行的开头像一个步骤，但不是 `place (3,2)` 的形式：{ $text }
error_too_many_steps = 到目前为止都正确，但超过了 10,000,000 步的上限；请换小一些的棋盘
error_too_many_lines = 内容超过了 30,000,000 行的上限；程序是不是陷入了死循环？
error_program_is_silent = 还没有发现错误，但程序不再输出了。它是卡住了，还是在等待输入？按 Ctrl-C 结束。

## `run`.

error_unknown_language = 文件名必须以 .py、.c、.cpp 或 .java 结尾；其他语言请用 `queens replay`
error_missing_tool = 找不到 `{ $name }`；请安装 { $package }，或者改用不依赖任何工具的 `queens replay`
error_tool_is_broken = `{ $name }` 连已知正确的程序也无法处理，所以问题出在这台电脑上，与学生的程序无关
error_not_marked = 这台电脑无法运行 { $name } 程序，因此没有批改。
error_source_too_large = 程序文件超过了 { $limit } KiB 的上限
error_does_not_compile = 编译未通过：{ $text }
error_does_not_compile_at = 编译未通过，错在{ $line }：{ $text }
error_line_not_decoded = 有一行不是 { $encoding } 编码，请用 --encoding 指定其他编码。
error_old_jdk = 这台电脑装的是 Java 8，用了更新 Java 特性的正确程序也无法编译。
error_python_2 = 这是 Python 2 的程序，需要改成 Python 3：把 print …、xrange 和 raw_input 改为 print(…)、range 和 input。
error_python_needs_utf8 = Python 3 不接受这个文件的编码。请把它另存为 UTF-8。
error_no_main = 文件中没有 main 函数，无法单独运行。
error_compiler_failed = 编译器本身出错了：{ $text }
error_compiler_over_limit = 编译器占用的时间或内存过多，已被终止
error_no_programs = 没有找到程序；文件名必须以 .py、.c、.cpp 或 .java 结尾
error_is_archive = 这是压缩包。请先解压，再重新批改。
error_folder_has_no_program = 这个文件夹里没有 Python、C、C++ 或 Java 程序。
error_marking_stopped = 已停止：{ $count } 个程序中批改了 { $marked } 个，其余的没有结果
error_guard_stopped = queens 的辅助进程已停止；请检查临时文件夹是否可用
error_seconds_range = 时间应在 1 到 3600 秒之间


### What --help says.

## The parts of a page of help.

usage_heading = 用法：
usage_commands = 子命令
usage_arguments = 参数
usage_options = 选项
usage_program_options = 程序选项
usage_examples =
    示例：
    { $example }
usage_default = [默认：{ $text }]
usage_values = [可选：{ $values }]
usage_help = 显示本帮助
usage_help_command = 显示某个子命令的帮助
usage_version = 显示版本号

## The commands.

usage_queens = 一步一步观看回溯法求解八皇后问题
# A line cannot start with a dot, or with spaces before braces, unless those are in {"quotes"}.
usage_queens_examples =
    示例：
      queens                         打开棋盘，按 ? 查看按键
      queens -n 4 --play             观看一次小规模的搜索
      queens --solution 14           从某个解开始
      queens --by rows --from 0      改用其他教材的写法
      queens --locale en             English
      queens solutions --limit 1     输出第一个解
      queens run lab.py              在棋盘上观看自己的程序
    {"  ."}/a.out | queens check         检查学生程序的输出
    {"  ."}/a.out | queens replay        找出学生程序的搜索错在哪一步
      queens export tree -n 4 -o tree.svg

    退出码：0 表示成功，1 表示 `run`、`check` 或 `replay` 发现了错误，2 表示无法判断或其他任何错误。
usage_solutions = 按搜索找到的顺序输出各个解
usage_trace = 输出搜索的每一步
usage_listing = 输出完整的 C++、Python 或 Java 程序
usage_count = 统计解的个数、放置次数和检查次数
usage_compare = 比较五种算法的工作量
usage_check = 检查学生程序的输出
usage_replay = 找出学生程序的搜索中第一个错误的步骤
usage_run = 运行学生自己的程序并显示它的搜索过程，或者批改全班的程序
usage_replay_examples =
    示例：
    {"  ."}/a.out | queens replay
      queens replay -n 6 --format text steps.txt

    没有步骤可读时，它会给出需要加到程序里的两条语句。
usage_export = 导出 SVG 插图
usage_export_board = 某一步、某个解或任意摆法的棋盘 [默认：第 1 个解]
usage_export_solutions = 带编号的各个解，排成一页
usage_export_tree = 完整的搜索树，棋盘最大为 6×6
usage_completions = 输出命令行补全脚本

## Options of every command.

usage_size = 棋盘大小，1 到 16 [默认：8]
usage_locale = 语言。不指定时，界面、帮助和错误信息跟随系统语言，输出的结果用英文

## The program.

usage_by = 逐列还是逐行放置 [默认：columns]
usage_from = 行号和列号从几开始 [默认：1]
usage_safety = 检查位置是否合法的方法 [默认：flags]
usage_safety_flags = 用三个标记数组
usage_safety_scan = 用 isSafe 扫描已放置的皇后
usage_safety_grid = 用 isSafe 扫描二维棋盘
usage_first = 找到第一个解就停止
usage_iterative = 用循环和显式栈代替递归
usage_code_language = 编程语言 [默认：cpp]
usage_listing_language = 编程语言
usage_bug = 在程序中加入一个常见错误

## Where the app opens.

usage_view = 打开哪个视图 [默认：search]
usage_step = 第 K 步之后的棋盘
usage_solution = 找到第 K 个解时的棋盘
usage_position = 放有这些皇后的棋盘，例如 "(1,1) (3,2)"
usage_stop_at = 在每一步、每次检查还是每条语句处停下 [默认：steps]
usage_advance = 再这样前进 K 次，停在两步之间的某次检查或某条语句
usage_predict = 让学生预测下一步
usage_inspect = 查看一个格子，例如 3,5
usage_families = 在全部解视图中只显示独立解
usage_strategies = 对比视图中的两种算法 [默认：brute-force,backtracking]
usage_play = 立即开始播放
usage_no_pauses = 找到解时不暂停

## How the app looks.

usage_speed = 每秒播放几步，最小为 0.5 [默认：2]
usage_panes = 显示哪些面板，例如 code,arrays；不写则只显示棋盘
usage_no_attacks = 不标出受到攻击的格子
usage_diagonals = 在每个格子里写出对角线的编号：rising 是 /，falling 是 \
usage_no_motion = 不播放动画，直接显示每一步
usage_no_mouse = 不响应鼠标，以便用它选择文字
usage_theme = 配色 [默认：dark；设置了 NO_COLOR 时为 mono]
usage_ascii = 只用 ASCII 字符画线条和符号

## `solutions`, `trace` and `listing`.

usage_solution_limit = 输出 K 个解后停止
usage_unique = 只要独立解，去掉旋转或镜像后相同的解
usage_solution_format = 每个解的输出格式
usage_handout_format = 先输出坐标，再输出由 Q 和 + 组成的棋盘
usage_coords_format = 只输出坐标
usage_rows_format = 每列的皇后所在的行
usage_list_format = 程序中的数组：按放置顺序列出每次的选择
usage_json_format = 每行一个 JSON 对象
usage_line_limit = 输出 K 行后停止
usage_tests = 同时输出没有通过检查的格子
usage_strategy = 使用哪种算法
usage_step_format = 每一步的输出格式
usage_text_format = 每行一步
usage_table_format = 带编号和缩进，并标出解和死胡同
usage_prints_steps = 让程序输出每一步，而不是输出解

## The other subcommands.

usage_threads = 线程数，1 到 256 [默认：每个核一个]
usage_text_or_json = 输出文本还是 JSON
usage_output_files = 保存着程序输出的文件；- 表示标准输入
usage_all = 要求输出全部解，而不只是一个
usage_total = 要求输出解的总数；这时可以不输出棋盘
usage_in_order = 要求按搜索找到的顺序，输出最前面的若干个解
usage_order_by = 这个搜索是逐列还是逐行 [默认：columns]
usage_encoding = 文件没有字节顺序标记时使用的编码，例如 gbk
usage_check_format = 文字报告、每个文件一个 JSON 对象、CSV，或供 Excel 使用的 CSV
usage_steps_file = 每行形如 `place (3,2)` 或 `remove (3,2)` 的文件；- 表示标准输入
usage_replay_format = 只输出判定结果，不打开棋盘
usage_replay_by = 逐列还是逐行放置 [默认：根据步骤判断]
usage_replay_from = 行号和列号从几开始 [默认：根据步骤判断]
usage_source_files = Python、C、C++ 或 Java 程序；也可以是只有一个程序的文件夹；有多个程序时，每个得到一行结果。程序以你的权限运行
usage_run_format = 只输出判定结果，不打开棋盘：文字报告、JSON、CSV，或供 Excel 使用的 CSV
usage_input = 程序从标准输入读到的一行；有多行时可以重复给出 [默认：棋盘大小]
usage_run_by = 皇后数组的每个元素对应一列还是一行 [默认：根据程序判断，无法判断时按列]
usage_board = 表示棋盘的变量 [默认：逐个尝试]
usage_seconds = 程序最多运行多少秒，超时就终止
usage_program_arguments = 传给程序的命令行参数
usage_output = 写入这个文件；- 表示标准输出，也是默认值
usage_blank = 棋盘留空，供学生填写
usage_pruned = 同时画出被剪掉的分支，以及造成剪枝的冲突
usage_shell = 为哪种命令行生成脚本


### What `queens run` finds out about a student's own program.

## How its board was read.

run_board_is_grid = 棋盘是二维数组 { $name }，逐{ $level }放置，从 { $first } 开始编号。
run_board_is_pairs = 棋盘是坐标列表 { $name }，逐{ $level }放置，从 { $first } 开始编号。
run_board_is_list = 棋盘是数组 { $name }，每{ $level }一个元素，从 { $first } 开始编号。
run_board_is_calls = 棋盘由每层调用的 { $name } 读出，每{ $level }一个，从 { $first } 开始编号。
run_board_is_mirrored = 程序的 { $name } 是递减的，所以棋盘画成了镜像。
run_board_is_counted_list = 棋盘是数组 { $name } 中下标不超过 { $text } 的部分，每{ $level }一个元素，从 { $first } 开始编号。
run_judged_all = 按 { $size } 棋盘判断。已检查全程，共执行 { $count } 行，{ $steps } 步。
run_judged_part = 按 { $size } 棋盘判断。只记录了最先执行的 { $count } 行，{ $steps } 步。
run_judged_answer = 按 { $size } 棋盘判断，没有运行记录。

## The report.

run_verdict = { $verdict }：{ $cause }
run_fails_at_step = FAIL，错在第 { $step } 步（{ $line }）：{ $cause }
source_line = 代码第 { $number } 行
source_line_in_file = 文件 { $name } 第 { $number } 行
run_has_cause = 按 [x] 查看原因（{ $line }）。
run_passes_with_bug = 但{ $line }有错误，请按 [x] 查看。
run_goes_wrong = 按 [x] 跳到第一个错误：第 { $step } 步。
run_used_stand_ins = 程序按原样在这里无法编译，queens 用替代头文件补上了其他编译器提供的内容。
run_renamed = 这台电脑的 C++ 标准库也用到了 { $text }，所以 queens 编译时换了名字。
run_added_call = queens 像力扣那样，只判断 { $text } 的返回值。
run_has_helpers = 程序还用到了 { $text }。
run_wrote_to_stderr = 程序最后写到标准错误的内容：
run_warning = 编译器警告：{ $cause }

## Its answer.

answer_all = 程序输出了全部 { $count } 个解。
answer_families = 程序输出了全部 { $count } 个独立解。
answer_right_total = 程序输出的总数 { $total } 正确。
answer_one = 程序输出了一个解。
answer_some = 共有 { $total } 个解，程序输出了 { $count } 个。
answer_none_exists = 程序没有输出棋盘，这个大小也确实无解。
answer_nothing = 程序既没有输出棋盘，也没有输出总数。
answer_unproven_total = 程序输出了 { $total }，但看不出这个数是搜索得到的。
answer_typed_total = 程序没有输出棋盘。{ $total } 是直接写在源代码中的，看不出是搜索得到的。
answer_typed_solutions = 程序输出的每个解都是直接写在源代码中的。
answer_wrong_total = 程序输出的总数是 { $text }，应为 { $total }。
answer_doubtful_total = 程序输出了 { $text }。如果这是总数，则应为 { $total }。
answer_wrong_board = 输出的第 { $line } 行是错误的棋盘：{ $cause }。
answer_other_board = 输出的第 { $line } 行可能是错误的答案：{ $cause }。
answer_lacks = { $cause }。
answer_unread_line = 输出的第 { $line } 行可能是不完整的棋盘，或者是 queens 无法识别的格式。
answer_lost_boards = 无法识别程序输出的棋盘。
answer_not_decoded = 有一部分输出未能读出：{ $cause }。

## Its size.

run_other_size = 程序用的是 { $n }×{ $n } 棋盘，而 -n 指定的是 { $size }。请用 -n { $n } 重新运行。
run_may_be_other_size = 按 { $size } 棋盘判断，但它在 { $n }×{ $n } 棋盘上可能是正确的。如果本意如此，请用 -n { $n }。
answer_other_size = 程序输出的是 { $n }×{ $n } 棋盘。如果本意如此，请用 -n { $n }。

## Its search.

run_is_correct = 搜索过程正确。
run_is_correct_so_far = 已记录的那部分搜索正确。
run_no_search = 没有看到得出这个答案的搜索。
run_no_board = 没有找到表示棋盘的变量。
run_no_such_board = 未能从变量 { $name } 读出皇后位置。
run_misread = 有的解从未出现在所读的变量中，可以试试 --board。
run_given_queens = 搜索似乎是从给定的皇后开始的。
run_other_method = 从第 { $step } 步起，它不是通常的回溯搜索。
run_other_order = 它的各层调用没有按通常的顺序填棋盘。
run_may_be_wrong = 搜索过程可能有错。
run_is_wrong = 搜索过程有错。
run_not_recorded = queens 未能记录这个程序，因此只判断它的答案。
run_copy_differs = queens 记录的副本给出了不同的答案。
run_right_by_luck = 程序这次输出的答案正确，但再运行一次就输出了错误的答案。

## Why it goes wrong. Each of these says only what was recorded.

cause_reads_outside = { $line }读取 { $element }，而 { $bounds }。
cause_writes_outside = { $line }写入 { $element }，而 { $bounds }。
cause_array_bounds = { $name } 的下标范围是 0 到 { $last }
cause_array_starts_at_0 = { $name } 的下标从 0 开始
cause_index_values = 此时 { $values }。
cause_not_undone = 对 { $pair } 的尝试在{ $line }结束，但 { $left }。
cause_is_value = { $name } 还是 { $value }
cause_has_entries = { $name } 的长度还是 { $count }
cause_was_value = 它原来是 { $value }，没有被撤销。
cause_was_absent = 原来没有这个元素，它没有被撤销。
cause_changed_by = 是{ $line }改变了它。
cause_call_changes_choice = { $line }的调用把调用者的 { $name } 从 { $old } 改成了 { $new }。
cause_same_call = { $line }再次用 { $values } 调用 { $name }。
cause_wrong_call = { $line }用 { $values } 调用 { $name }。
cause_next_level = 当前这一层是 { $old }，所以下一个皇后需要 { $new }。
cause_first_level = 要放满棋盘，搜索应该从 { $values } 开始。
cause_skips_first_level = 所以搜索跳过了 { $values }。
cause_changes_level = { $line }把 { $name } 从 { $old } 改成了 { $new }，循环带着新值继续运行。
cause_never_called = 没有任何地方调用 { $name }。所以{ $line }的函数从未运行。
cause_call_never_runs = { $line }会调用 { $name }，但程序从未运行到这一行。
cause_refuses_safe = { $pair } 是合法的位置，却没有通过{ $line }的检查。
cause_refuses_first = 棋盘还是空的，{ $choice } 却没有通过{ $line }的检查。
cause_last_set_by = { $element }={ $value } 是{ $line }设置的。
cause_never_set = { $element } 一开始就是 { $value }，没有被赋过值。
cause_never_changed = { $element } 一开始就是 { $value }，没有哪一行改变过它。
cause_no_return = { $name } 结束时没有执行 return。
cause_leaves_loop = 尝试 { $pair } 之后，{ $line }退出了循环。
cause_short_loop = 在{ $line }的循环中，{ $name } 从 { $first } 取到 { $last }。
cause_never_tried = { $pair } 是合法的位置，却没有被尝试。
cause_lets_through = { $pair } 与 { $by } 在{ $shared }上，却通过了{ $line }的检查。
cause_ignores_test = { $pair } 受到攻击，{ $line }的条件为 { $truth }，但搜索还是用了这个格子。
cause_loop_misses = { $line }的循环没有读到 { $by } 就结束了，而它与 { $pair } 在{ $shared }上。
cause_wrong_return = { $pair } 与 { $by } 在{ $shared }上，{ $line }却返回了 { $value }。
cause_off_board = { $line }尝试了 { $choice }，而棋盘的编号是 { $first } 到 { $last }。
cause_stops_early = 经过{ $line }的判断，{ $n } 个皇后只放了 { $queens } 个，搜索就返回了。
cause_passes_full_board = 棋盘已经放满，但经过{ $line }的判断，程序只是继续搜索。
cause_endless_loop = { $line }是死循环：每一轮过后，所有变量都和之前一样。
cause_stalled_loop = { $line }的循环一直运行到记录结束，没有再移动任何皇后。
cause_printed_by = 搜索过程正确，错误的答案是{ $line }输出的。

warning_assignment = { $line }的条件里写的是 =，这是赋值。比较应该写 ==。
warning_comparison = { $line }用 == 做了比较，却没有使用结果。赋值应该写 =。
warning_no_effect = { $line }算出了一个值，却没有使用它。
warning_empty_body = { $line }多了一个分号，所以这个 if、else 或循环管不到后面的语句。
warning_indentation = { $line }附近的缩进有误导：没有花括号时，if 或循环只管一条语句。
warning_no_return = 在{ $line }，一个应该有返回值的函数可能没有返回值就结束了。
warning_shadow = { $line }再次声明了同名变量。这是一个新变量，它遮住了原来的那个。
warning_never_read = { $line }声明的 { $name } 被赋了值，却从未被读取。
warning_uninitialised = { $line }可能在 { $name } 还没有值时就读取它。请在声明时给它初值。

## How it ended.

run_crashed = 程序崩溃了：{ $text }
run_crashed_on_line = 程序在{ $line }崩溃了：{ $text }
run_needs_more_input = 程序需要更多输入。每一行请用一个 --input 提供，例如 --input 8 --input 1。
run_input_is_not_size = 程序得到的输入是 { $text }，但看不出它被用作棋盘大小。请用 --input 提供输入。
run_recording = 正在记录，已执行 { $count } 行。现在就可以单步查看。
run_error_exit = 程序的退出码是 { $code }，表示出了错。
run_needs_input = 程序需要别的输入。每一行请用一个 --input 提供，命令行参数则写在 -- 之后。（{ $text }）
run_needs_display = 程序需要图形界面。请在桌面环境中运行，或者去掉绘图部分。（{ $text }）
run_needs_module = 程序缺少模块。请先安装，再重新运行。（{ $text }）
run_needs_file = 程序缺少文件或设备。请在这些文件所在的文件夹中运行。（{ $text }）
run_cannot_call = 函数的参数或返回值与力扣的要求不符。（{ $text }）
run_needs_more_memory = 程序需要的内存超过了 { $limit } GiB，已被终止。
run_not_started = queens 未能启动这个程序：{ $text }
run_was_stopped = 程序没有按时结束，已被终止。
run_never_ends = 程序没有按时结束，已被终止。如果只是运行得慢，可以减小 -n，或者增大 --seconds。
run_prints_too_much = 程序的输出超过了 { $limit } MiB，已被终止。
run_writes_too_much = 程序向一个文件写入了超过 { $limit } MiB，已被终止。


### What the screen says as it steps through a student's own program.

traced_solutions_recorded = 所示步骤中有 { $count } 个
traced_no_solution_recorded = 所示步骤中没有解。
traced_last_recorded_step = 这是能记录到的最后一步。
traced_last_recorded_line = 记录到此为止，但程序还运行了下去。
traced_line_done = 执行了{ $line }。
traced_calls = { $line }调用 { $call }。
traced_tests = { $line }的条件为 { $truth }。
traced_test_reads = { $line }读到 { $values }。
traced_reads = 读到 { $values }。
traced_loop_goes_on = { $line }的循环继续，{ $values }。
traced_loop_ends = { $line }的循环结束。
traced_breaks = { $line }跳出循环。
traced_continues = { $line }进入下一轮循环。
traced_returns = { $line }从 { $name } 返回。
traced_returns_value = { $line }从 { $name } 返回 { $value }。
traced_sets = { $line }执行后，{ $values }。
traced_prints = { $line }输出：{ $text }
traced_saved = 文件已修改，正在重新运行。
traced_no_wrong_step = queens 没有找到出错的代码行或步骤。
traced_empty_file = 文件是空的。请编写程序，不用关闭这个窗口：每次保存都会运行它。
traced_file_is_gone = 文件已被删除或移走。重新保存它，就会再次运行。
traced_progress = 记录中
traced_not_decoded = 不是 { $encoding }，请用 --encoding
traced_has_warning = { $line }有警告
traced_output_pane = 输出
traced_nothing_printed = 还没有输出。


### What only the page says.

## The page, and the parts that a screen reader names.

page_title = 八皇后：一步一步学回溯
page_views = 视图
page_board = 棋盘
page_caption = 说明
page_timeline = 时间轴
page_square = { $pair } { $what }
page_diagonal = 对角线 { $number }
page_recursive_listing = 递归写法
page_chart = 图表
page_how_to_tap = 点一个格子放置皇后，再点一次撤销。
page_left_strategy = 左边的算法
page_right_strategy = 右边的算法

## Buttons. Those of the bar have room for about eight letters.

page_back = 上一步
page_forward = 下一步
page_pause = 暂停
page_previous_board = 上一个
page_next_board = 下一个
page_restart = 重来
page_reset_score = 清零
page_attacks = 攻击范围
page_speed = { $speed }步/秒
page_to_start = 跳到开头
page_to_end = 跳到结尾
page_previous_solution = 上一个解
page_next_solution = 下一个解
page_previous_dead_end = 上一个死胡同
page_next_dead_end = 下一个死胡同
page_letter_keys = 启用字母和数字快捷键
page_go = 确定
page_copy_link = 复制链接

## Copying the address.

page_link_copied = 链接已复制。
page_link_opens_question = 链接打开的是问题，不含答案。
page_link_opens_step = 链接无法到达比赛的这一步，打开的是第 { $step } 步。
page_has_no_address = 这个页面没有可供别人打开的链接。请把这段文字加在 queens.html 的网址后面：{ $address }
page_copy_by_hand = 请选中并复制这个链接：{ $address }

## A part of the address that cannot be used. $part is as it was written.

page_ignored = 已忽略链接中的「{ $part }」：{ $cause }。
page_also_ignored = { $first }同时忽略了：{ $parts }
page_unknown_name = 没有这个设置
page_needs_value = 等号后面需要一个值
page_takes_no_value = 它不需要值
page_between = 它应当是 { $least } 到 { $most } 之间的数
page_no_solution = 这个搜索没有解
page_not_squares = 它应当是棋盘上的坐标，例如 1,1;3,2
page_replaced = # 后面的部分取代了它
page_does_not_fit = 它与链接的其他部分不符
