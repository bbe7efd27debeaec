### Every message, in English.
###
### This is a Fluent file (https://projectfluent.org). Change only what follows each `=`, and keep
### each { $name }, which the app fills in. A key stands in square brackets. Where a language has no
### need of a name, a comment says so. `docs/architecture.md` tells how to add a language.
###
### It is written for a first-year student whose first language is another. It has no idiom, and a
### word has one meaning: a "line" is a line of code or of a file, and a queen is "placed" and "removed".

# In its own script, so that its readers can find it in the menu.
language_name = English

## The lines of the board.

line_row = row
line_column = column

## The line that two squares share. Some languages need another word there.

line_same_row = row
line_same_column = column
line_same_rising = / diagonal
line_same_falling = \ diagonal

## One particular line.

line_one_row = row { $number }
line_one_column = column { $number }
line_one_rising = a / diagonal
line_one_falling = a \ diagonal

## Joining the items of a list.

join_list = { $first }, { $second }
join_with_and = { $first } and { $second }
join_clauses = { $first }; { $second }
join_sentences = { $first } { $second }

## Large numbers. $zeros is the number of zeros that the word stands for.

# The language has a new word for a large number after this many digits.
number_digits_per_word = 3
number_rounded =
    { $zeros ->
        [6] { $number } million
        [9] { $number } billion
        [12] { $number } trillion
        [15] { $number } quadrillion
       *[18] { $number } quintillion
    }
# An abbreviated number keeps at least this many digits, and takes at most six cells.
number_abbreviated_digits = 2
number_abbreviated =
    { $zeros ->
        [3] { $number }k
        [6] { $number }M
       *[9] { $number }G
    }


### The word or two that open a caption, and can be read from the back of the room.

## Steps.

tag_start = START
tag_place = PLACE
tag_dead_end = DEAD END
tag_prune = PRUNE
tag_backtrack = BACKTRACK
tag_solved = SOLVED
tag_finished = FINISHED
tag_inspect = INSPECT
tag_diagonals = DIAGONALS

## Lines of code.

tag_new_call = NEW CALL
tag_base_case = BASE CASE
tag_loop = LOOP
tag_index = INDEX
tag_test = TEST
tag_compare = COMPARE
tag_store = STORE
tag_mark = MARK
tag_call = CALL
tag_return = RETURN
tag_print = PRINT
tag_next = NEXT
tag_full = FULL
tag_not_full = NOT FULL
tag_pop = POP

## A search that may be wrong.

tag_bug = BUG
tag_error = ERROR
tag_warning = WARNING
tag_wrong = WRONG
tag_invalid = INVALID
tag_cannot_tell = CANNOT TELL
tag_no_undo = NO UNDO
tag_correct = CORRECT

## Predict, and the other views.

tag_predict = PREDICT
tag_incorrect = WRONG
tag_answer = ANSWER
tag_no_solution = NO SOLUTION
tag_wait = WAIT
tag_your_turn = YOUR TURN
tag_hint = HINT
tag_attack = ATTACK
tag_race = RACE
tag_note = NOTE


### The captions of Search. A caption has two rows of 80 cells, and a Chinese character takes two.

## The start and the end.

caption_goal = Place { $queens } { $queens ->
        [one] queen
       *[other] queens
    } so that none attacks another. Press [→] for one step.
caption_how_queens_attack = A queen attacks every square in its row, its column and its diagonals.
caption_no_solution = The { $size } board has no solution.
caption_no_solution_at_start = The { $size } board has no solution. Press [→] to see why.
caption_finished =
    { $count ->
        [0] Every { $choice } of { $at } has been tried: { $size } has no solution.
        [1] Every { $choice } of { $at } has been tried: { $size } has 1 solution.
       *[other] Every { $choice } of { $at } has been tried: { $size } has { $count } solutions.
    }

## Steps.

caption_placed_first = It places a queen on { $pair }: the first safe { $choice } of { $at }.
caption_placed_next = It places a queen on { $pair }: the next safe { $choice } of { $at }.
caption_dead_end = It places a queen on { $pair }. Now { $at } has no safe { $choice }.
caption_solution = solution { $solution }: { $pairs }
caption_solution_of = solution { $solution } of { $total }: { $pairs }
caption_stops_at_solution = This program stops here. Its queens stay on the board.
caption_removed_after_printing = The solution is printed. It removes { $pair } to look for more.
caption_removed = It has tried every { $choice } of { $at }, so it removes { $pair }.
caption_pushes = It pushes { $value } on the stack. Recursion would make a call here.
caption_pops = It pops { $value } from the stack. Recursion would return here.
caption_needs_no_undo = No undo is needed: the next queen overwrites this array element.
caption_no_such_step = A correct search never takes this step.
caption_step_to_return_to = Press [Backspace] to go back to step { $step }.

## Failed tests.

caption_rejected = { $pair } fails the test.
caption_rejected_by_value = { $pair } shares a { $line } with { $by }: { $element } is { $truth }.
caption_rejected_by_equation = { $pair } shares a { $line } with { $by }: { $equation }.
caption_prunes =
    { $left ->
        [0] This test prunes 1 full board.
       *[other] This test prunes { $n }^{ $left } = { $boards } full boards.
    }
caption_prunes_last =
    { $left ->
        [0] This test prunes 1 full board. No { $choice } of { $at } is safe.
       *[other] This test prunes { $n }^{ $left } = { $boards } full boards. No { $choice } of { $at } is safe.
    }

## An inspected square. $readings is code, such as `a[2]=T b[2]=T c[7]=F`.

caption_holds_queen = { $pair } has a queen. It attacks its row, column and diagonals.
caption_attacked_once = { $pair } shares its { $line } with { $by }.
caption_attacked_twice = { $pair } shares its { $line } with { $by }, its { $other_line } with { $other }.
caption_attacked_often = { $pair } is attacked by { $pairs }.
caption_attacked_often_and_in_level = { $pair } is attacked by { $pairs }, and in its { $level } by { $by }.
caption_safe_but_tried = { $pair } is safe, but the loop has tried it already.
caption_safe = { $pair } is safe: no queen attacks it.
caption_readings = { $readings }.
caption_readings_omit_level = { $readings }. The program needs no array for { $level }s.
caption_test_gives = { $call } is { $truth }.
caption_test_sees_earlier_only = { $call } is { $truth }. It looks at earlier { $level }s only.
caption_not_tested_yet = The program tests it only after the earlier { $level }s have queens.

## The numbers of the diagonals. $formula is code such as `i+j-2`, or one of the first two.

diagonals_row_plus_column = row+column
diagonals_row_minus_column = row-column
diagonals_are_formula = Each number is { $formula }.
diagonals_are_indices = Each number is { $formula }, an index of { $array }.
diagonals_example = At { $pair }: { $sum } = { $number }.
diagonals_why_rising = Along /, each move is row-1 and column+1, so their sum stays the same.
diagonals_why_falling = Along \, each move is row+1 and column+1, so their difference stays the same.
diagonals_why_abs = abs drops the sign, so two \ diagonals get one number and share one flag.
diagonals_element = { $element } stands for every square where { $formula } = { $index }.
diagonals_has_queen = The queen on { $pair } is on such a square.
diagonals_has_no_queen = No queen is on such a square.


### The captions for single lines of code. $i and $j are the names of variables.

## The recursive program.

code_call_starts = { $call } starts in a new frame, with its own variable { $j }.
code_is_base_case = { $i } is { $number }: this is the base case.
code_is_not_base_case = { $i } is { $number }, so this is not the base case.
code_base_case_returns = The base case makes no call. It returns.
code_base_case_returns_value = The base case makes no call. It returns { $truth }.
code_loop_tries = { $j } is now { $value }: the square to try is { $pairs }.
code_loop_ends = The loop ends: it has tried every { $choice } of { $at }.
code_diagonals = { $pairs } is on / diagonal u = { $u }, and on \ diagonal d = { $d }.
code_test_passes = The test finds no queen that attacks { $pairs }.
code_stores = { $element } stores the queen's position.
code_stores_before_marking = { $element } stores the queen's position. Its flags come next.
code_calls = { $call } calls { $callee }, and waits on this line.
code_makes_no_call = { $i } is { $number }, so this time there is no call.
code_has_returned = { $callee } has returned. Its caller's { $j } is still { $value }.
code_has_returned_value = { $callee } has returned { $truth }. Its caller's { $j } is still { $value }.
code_returns_success = { $call } returns { $truth } too. It skips its undo, so { $pairs } stays.
code_returns_failure = { $call } has found no solution, so it returns { $truth }.
code_continues_to_undo = This is not the last { $level }, so the call continues to its undo.
code_finishes_solved = { $call } has returned { $truth }. Every queen stays on the board.

## The program with a stack.

code_starts_with_empty_stack = The search starts at { $pairs }, with an empty stack.
code_marks = It marks the { $choice } and both diagonals of { $pairs } as taken.
code_descends = { $i } is now { $number }, and { $j } starts again, as in a new call.
code_board_is_full = { $i } is { $number }, so the board is full.
code_board_is_not_full = { $i } is { $number }, so the board is not full yet.
code_one_return_ends = One return ends the search. Nothing is popped.
code_skips_choices = { $j } is set past the last { $choice }, so the next loop will pop.
code_next_choice = { $j } increases by one, to { $value }.
code_must_pop = { $j } is past the last { $choice }, so it must pop.
code_nothing_to_pop = The stack is empty, so there is nothing to pop.
code_need_not_pop = There is still a { $choice } to try in { $at }, so it does not pop.
code_popped = It pops { $value }: { $i } and { $j } are back at { $pairs }, as after a return.
code_indexes_again = The stack kept only the { $choice }, so it computes u and d again.

## Inside the safety test.

code_calls_test = { $caller } calls { $call }, and waits for its answer.
code_how_to_follow_test = Press [→] to follow it, or [o] to step over it.
code_test_starts = { $call } starts in a new frame.
code_how_to_leave_test = Press [u] to step out of it.
code_looks_at_queen = { $variables }: the queen to look at is on { $pairs }.
code_looks_at_square = { $variables }: the square to look at is { $pairs }.
code_no_more_queens = The loop ends: it has looked at every earlier queen.
code_no_more_squares = The loop ends: there are no more squares in this direction.
code_diagonal_ends = { $variables }: the next square of the diagonal is outside the board.
code_diagonal_continues = { $variables }: the next square of the diagonal is { $pairs }.
code_in_same_line = The queen on { $pairs } is in the same { $choice } as { $pair }.
code_not_in_same_line = The queen on { $pairs } is not in the same { $choice } as { $pair }.
code_on_diagonal = The queen on { $pairs } is on a diagonal of { $pair }.
code_not_on_diagonal = The queen on { $pairs } is not on a diagonal of { $pair }.
code_square_has_attacker = { $pairs } has a queen, and it attacks { $pair }.
code_square_is_empty = { $pairs } is empty.
code_test_fails = One attack is enough, so { $call } returns { $truth }.
code_test_succeeds = No queen attacks { $pair }, so { $call } returns { $truth }.


### What is said of a search that may be wrong: a program with a bug, or a student's.

## The classic bugs.

bug_name = { $name }
bug_no_undo = The undo is missing, so no flag is ever reset.
bug_partial_undo = The undo does not reset the flag of the \ diagonal.
bug_early_return = It returns just after printing, before the undo.
bug_one_diagonal = The / diagonal is not tested.
bug_abs_diagonal = The index of the \ diagonal is an absolute value.
bug_short_loop = The loop ends one try too early.
bug_early_base = The base case comes one call too early.

## What a bug's line does.

bug_no_undo_effect = The marked line should be the undo. Without it, no queen is removed.
bug_partial_undo_effect = The marked line never resets { $array }, so old diagonals stay taken.
bug_early_return_effect = The marked line returns before the undo has run.
bug_one_diagonal_effect = The marked line never reads { $array }, so it misses every / diagonal.
bug_abs_diagonal_effect = With abs in the marked line, two different diagonals share one flag.
bug_short_loop_effect = The marked loop ends before the last { $choice }.
bug_early_base_effect = The marked line prints before the last { $level } has a queen.

## The start of such a search.

judged_how_to_find_bug = Press [→] for one step, [x] for the first wrong step, [r] to fix the bug.
judged_search_is_correct = This search is correct. It finds { $count } { $count ->
        [one] solution
       *[other] solutions
    }.
judged_goes_wrong_at = The first wrong step is step { $step }. Press [x] to go there.
judged_conventions = It fills one { $level } at a time, and counts from { $first }.

## Its steps.

judged_places = The program places a queen on { $pair }.
judged_but_attacked = But { $pair } shares a { $line } with the queen on { $by }.
judged_finds_nothing = After { $pair }, the program finds no square for { $at }.
judged_rejected = { $pair } fails the test: it shares a { $line } with { $by }.
judged_rejected_but_safe = { $pair } gets no queen, although no queen attacks it.
judged_rejected_by_flag = { $pair } fails the test, because { $element } is { $truth }.
judged_but_no_queen_there = But there is no queen on that { $line }.
judged_removes = The program removes the queen on { $pair }.
judged_abandons = The program is finished with { $pair }, but does not reset its flags.
judged_loop_ends_early = The loop ends, but it never reached the last { $choice }.
judged_printed_board = board { $board } of { $total }: { $pairs }
judged_clash = The queens at { $one } and { $other } share { $shared }.
judged_last_level_is_empty = Its last { $level } has no queen.
judged_last_step = This is its last step. It has found { $count } { $count ->
        [one] solution
       *[other] solutions
    }.
judged_has_returned = { $call } has returned. The program has found { $count } { $count ->
        [one] solution
       *[other] solutions
    }.

## What is wrong with a step. `replay` prints these, and the questions below.

fault_off_board = ({ $row },{ $column }) is off the board, which counts from { $least } to { $most }.
fault_attacked_in_line = { $pair } is in the { $line } of the queen at { $by }.
fault_attacked_on_diagonal = { $pair } is on the { $line } of the queen at { $by }.
fault_never_removed = A queen goes on { $pair }, but the one on { $standing } was never removed.
fault_skips_level = A queen goes on { $pair }, but { $open } is still empty.
fault_stops_at_mirror = It tries only half of { $at }, and stops.
fault_not_newest = { $pair } is removed, but the newest queen is on { $newest }.
fault_nothing_to_remove = { $pair } is removed, but the board is empty.
fault_tried_again = { $pair } is tried again, under the same earlier queens.
fault_gave_up = { $pair } is safe, but { $at } was given up with no queen placed there.
fault_skips_square = A queen goes on { $pair }, but { $untried } is safe and comes first.
fault_ends_with_square_untried = The search stops here, with { $pair } safe and untried.
fault_ends_with_queens = The search stops here, with queens still to take back.
fault_prints_too_soon = The board is printed, but { $at } has no queen.

## Questions about the likely cause. Each has at most 60 cells.

hint_one_too_far = Does it try one row or column too many?
hint_same_origin = Do rows and columns count from the same number?
hint_freed_only_by_undo = Is each queen's { $line } tested, and freed only by its undo?
hint_test_covers_line = Does the test cover the { $line } of every earlier queen?
hint_return_skips_undo = Does a return after printing skip the undo?
hint_undo_missing = Safe squares are missed later. Is the undo missing?
hint_undo_avoided = Can the undo be skipped, for example by a return?
hint_variable_shared = Is the loop's variable changed before the undo?
hint_loop_restarts = Does the loop move on after the undo, or start again?
hint_base_case_too_soon = Does it treat the board as full one { $level } too soon?
hint_crashed_or_exited = Did it crash, or return or exit where it should undo?
hint_never_backtracks = It never backtracks. Does a dead end stop it?
hint_loop_ends_after_one_try = Does a return or a break end the loop after one try?
hint_loop_reaches_last = Does the loop reach the last { $choice }?
hint_loop_starts_at_first = Does the loop start at the first { $choice }?
hint_loop_ends_after_solution = Does a return or a break end a loop after a solution?
hint_undo_frees_all = A removed queen attacked it. Does the undo reset every flag?
hint_or_other_size = { $hint } Or is it -n { $n }?
hint_other_size = Is it -n { $n }?

## Why a search cannot be judged.

unjudged_only_in_order = Only a search that fills each { $level } in order can be judged.
unjudged_may_end_loop = That is correct if it only ends the loop.
unjudged_queues_every_square = It may place all the squares of a { $level } first, and try them later.
unjudged_may_mirror = That is correct only if it also prints each mirror image.
unjudged_may_test_full_boards = That is correct only if it tests each full board.
unjudged_reaches_every_solution = But it reaches every solution, so it may be correct.
unjudged_cannot_follow = This search cannot be judged from step { $step }. Press [x] to go there.

## How a student's steps were read.

reading_read_with = Read with { $allowances }.
reading_implied_removes = implied removes
reading_failed_tests = failed tests
reading_look_ahead = forward checking
reading_repeated = repeated searches


### Predict and Practice.

## Predict's question, and the step that was just taken.

predict_what_next = What happens next? Choose a square, or choose to backtrack.
predict_what_next_unscored = What happens next? You have seen this step, so it is not scored.
predict_board_is_empty = The board is empty.
predict_has_placed = The search has placed a queen on { $pair }.
predict_has_backtracked = The search has backtracked: it removed { $pair }.
predict_how_to_continue = Press [Enter] to continue.
predict_answer_was_place = The search has placed a queen on { $pair }. Press [Enter] to continue.
predict_answer_was_backtrack = The search has backtracked: it removed { $pair }. Press [Enter] to continue.

## Why an answer was wrong. The board has changed since, so these are in the past tense.

predict_bug_removed_nothing = No queen was removed. { $cause }
predict_safe_square_remained = There was still a safe { $choice } in { $at }.
predict_passing_square_remained = A { $choice } of { $at } still passed this program's test.
predict_was_attacked = { $pair } shared a { $line } with the queen on { $by }.
predict_was_blocked = { $pair } failed the test: because of the bug, { $element } was { $truth }.
predict_earlier_passed_first = An earlier { $choice } than { $pair } passed this program's test first.
predict_earlier_comes_first = { $pair } was safe, but an earlier { $choice } comes first.
predict_was_tried = The search had already tried { $chosen } of { $at }.
predict_chose_another = { $pair } was safe, but the program did something else.
predict_wrong_level = { $pair } is in { $at }, but the search was filling { $open }.
predict_bug_never_reached = It never reached { $pair }. { $cause }
predict_board_was_full = The board was full, so it could not place a queen on { $pair }.

## The score.

predict_score = { $correct } of { $total } correct
predict_score_was_reset = The score is now 0. It was { $correct } of { $total } correct.
predict_nothing_to_predict = The search has finished. Press [Home] to start again.
predict_choose_place = [Enter] Place a queen at the cursor
predict_choose_backtrack = [x]     Backtrack
predict_choose_reveal = [Space] Show the answer
predict_choose_continue = [Enter] Next question

## Practice's caption.

practice_goal = Place { $queens } { $queens ->
        [one] queen
       *[other] queens
    } so that none attacks another.
practice_how_to_place = Click a square, or move the cursor and press [Enter].
practice_more_to_place = No queen is attacked. Place { $queens } more.
practice_no_safe_square = There is no safe square in { $at }, but it needs a queen.
practice_how_to_escape = Remove a queen, or press [h] for a hint.
practice_how_to_open = Press [o] to see this board in the search.
practice_hint_place = A queen on { $pair } leads to a solution.
practice_hint_remove = No solution has all these queens. Remove the one on { $pair }.
practice_hint_remove_several = You must remove more than one queen. Start with { $pair }.

## Practice's panel.

practice_your_queens = Your queens
practice_placed = { $placed } of { $n } placed
practice_too_many = { $extra } too many
practice_no_queens = None yet.
practice_no_attacks = ✓ No attacks.
practice_attacks = ✗ { $count } { $count ->
        [one] attack
       *[other] attacks
    }.
practice_how_to_count = Press [f] to count solutions.
practice_none_reachable = ✗ No solution from here.
practice_reachable =
    { $count ->
        [1] ✓ 1 solution from here.
       *[other] ✓ { $count } solutions from here.
    }
practice_safe_squares = Safe { $choice }s in each { $level }
practice_chart_hidden = Press [v] to show this.


### Solutions and Compare.

## The gallery.

gallery_solutions = { $count } { $count ->
        [one] solution
       *[other] solutions
    }
gallery_families =
    { $count ->
        [1] 1 family
       *[other] { $count } families
    }
gallery_finding_families = Finding the families…
gallery_found_at_step = The search finds it at step { $step }. Press [Enter] to go there.
gallery_not_reached = This program's search does not reach this solution.
gallery_family_of =
    { $members ->
        [8] Family { $family } of { $total } has 8 members: 4 rotations and their mirror images.
        [4] Family { $family } of { $total } has only 4 members: rotating by 180° changes nothing.
        [2] Family { $family } of { $total } has only 2 members: rotating by 90° changes nothing.
       *[1] Family { $family } of { $total } has only 1 member: no rotation or mirror changes it.
    }
gallery_unchanged = This is solution { $to }, not rotated or mirrored.
gallery_rotated = Rotating solution { $from } by { $degrees }° clockwise gives solution { $to }.
gallery_mirrored = Mirroring solution { $from } gives solution { $to }.
gallery_as_text = As text
gallery_family = Family

## The symmetries, in at most 12 cells.

symmetry_identity = this one
symmetry_rotation = rotate { $degrees }°
symmetry_mirror_left_right = mirror ←→
symmetry_mirror_top_bottom = mirror ↑↓
symmetry_mirror_falling = mirror in \
symmetry_mirror_rising = mirror in /

## The strategies. Their English names are the values of `--strategy`.

strategy_brute_force = brute-force
strategy_permutations = permutations
strategy_backtracking = backtracking
strategy_forward_checking = forward-checking
strategy_fewest_first = fewest-first
strategy_brute_force_rule = Tries every { $choice } in every { $level }. Tests only a full board.
strategy_permutations_rule = Uses each { $choice } once. Tests diagonals only on a full board.
strategy_backtracking_rule = Tests each square first. Places a queen only on a safe one.
strategy_forward_checking_rule = Also backtracks when any empty { $level } has no safe { $choice }.
strategy_fewest_first_rule = Looks ahead too. Fills the { $level } with fewest safe { $choice }s.

## The race. $what is the name of a strategy.

race_rules = Both take their steps together. The one with fewer steps wins.
race_how_to_race = Press [Space] to start, or [End] to see the result.
race_tie = It is a tie: each needs { $figure } steps.
race_wins = { $what } wins, with { $figure } steps against { $against }.
race_both_found_one = Both have found 1 solution.
race_both_found = Both have found { $figure } solutions.
race_has_won = { $what } has won. Press [End] to finish the other.
race_has_solved = { $what } has found a solution.
race_has_not_started = { $what } has not started.
race_places_untested = { $what } places { $pair }: it makes no test.
race_places_in_unused_line = { $what } places { $pair }: its { $choice } is not in use.
race_places_safely = { $what } places { $pair }: the square is safe.
race_places_in_tightest = { $what } places { $pair }: { $at } had the fewest safe squares.
race_removes_after_attack = { $what } removes { $pair }: the full board had an attack.
race_removes_to_continue = { $what } removes { $pair }: it looks for more solutions.
race_removes_at_dead_end = { $what } removes { $pair }: { $at } had no safe { $choice }.
race_removes_when_exhausted = { $what } removes { $pair }: it has tried all that follows.

## The lanes and the chart.

race_steps = steps { $figure }
race_placements = placements
race_solution_count = solutions
race_finished = ✓ finished
race_chart_title = Placements, log scale
race_to_first = To the first solution
race_to_all = To find them all
race_never = none


### The names and short remarks on the screen.

## The header.

header_search_view = Search
header_solutions_view = Solutions
header_practice_view = Practice
header_compare_view = Compare
header_counting_percent = counting { $percent }%
header_attacks_hidden = attacks hidden
header_diagonals = { $sign } { $formula }
header_has_bug = bug { $name }
header_bug_fixed = bug fixed
header_conventions = by { $level }s from { $first }
header_playing = playing { $speed }/s
header_paused = paused { $speed }/s
header_by_tests = tests
header_by_lines = lines
header_non_stop = no pauses
header_open_menu = [m] menu

## The board and the timeline. A board's rows are named downwards, a character to a row.

board_column_axis = column
board_row_axis = row
board_short_column = col
board_short_row = row
board_hint_square = here
board_tried_square = tried
board_blocked_square = blocked
board_step = step { $step }
board_step_of = step { $step } of { $total }
board_counting = Counting…
board_counting_solutions = Counting the solutions…
board_window_too_small = Enlarge the window to { $width }×{ $height }. It is { $has_width }×{ $has_height }. Press [q] to quit.

## The legend.

legend_title = The board
legend_safe = safe
legend_attacked = attacked
legend_queen = a queen
legend_just_placed = just placed
legend_newly_attacked = attacked by that queen
legend_just_removed = just removed
legend_already_tried = tried already
legend_failed = pruned, or a dead end
legend_attacker = the queen that attacks
legend_attack_path = the path of its attack
legend_good_square = a good square
legend_queen_to_remove = a queen to remove
legend_solution_queen = a queen of a solution
legend_empty_square = an empty square
legend_blocked = safe, but a flag blocks it
legend_misjudged = attacked, but passes the test
legend_forgotten = its undo never ran
legend_examined = the test looks here
legend_cursor = the cursor

## The panes. The short names are for a narrow panel.

pane_code = Code
pane_arrays = Arrays
pane_stack = Stack
pane_tree = Tree
pane_levels = Levels
pane_solutions = Solutions
pane_score = Score
pane_short_arrays = Arr.
pane_short_levels = Lev.
pane_short_solutions = Sol.
pane_no_room_for = No room for { $panes }.
pane_no_room_for_some = No room for { $count } { $count ->
        [one] pane
       *[other] panes
    }.

## Code and Arrays.

pane_with_recursion = with recursion
pane_with_stack = with a stack
pane_true_means_free = T: no queen there
pane_true_means_taken = T: a queen is there
pane_row_flags = a row

## Stack: what each call is doing, in at most 10 cells.

stack_call_and_stack = one call, and a stack
stack_starts = starts
stack_tests = tests
stack_looks = looks
stack_prunes = prunes
stack_places = places
stack_calls = calls
stack_waits = waits
stack_resumes = resumes
stack_prints = prints
stack_pushes = pushes
stack_pops = pops
stack_continues = continues
stack_ends = ends
stack_returns = returns
stack_returns_value = → { $truth }
stack_returned = returned
stack_returned_value = gave { $truth }
stack_more = { $count } more
stack_is_empty = s is empty
stack_top = ◄ top
stack_pushed = ◄ top, pushed
stack_popped = ↑ popped

## Tree.

tree_key = each number is a { $choice }
tree_how_to_show_pruned = for pruned { $choice }s, press [t]
tree_hides_pruned = pruned { $choice }s are not shown
tree_here = ◄ here
tree_untried = not tried
tree_tried = tried
tree_pruned = × pruned
tree_dead_end = ✗ dead end
tree_failed_after = ✗ failed in { $steps } steps
tree_solution = ✓ solution
tree_solutions = ✓ { $count } { $count ->
        [one] solution
       *[other] solutions
    }
tree_missed = ! safe, but missed
tree_invalid = ✗ invalid
tree_some_invalid = ✗ { $count } of { $total } invalid

## Levels.

levels_queens_placed = queens placed
levels_out_of = of
levels_placed_count = placed
levels_removed_count = removed
levels_test_count = tests
levels_dead_end_count = dead ends
levels_pruned_of_all_in_full = pruned { $text } of { $n }^{ $n } = { $all } boards
levels_pruned_of_all = pruned { $text } of { $n }^{ $n } boards
levels_pruned_of_all_briefly = pruned { $text } of { $n }^{ $n }
levels_pruned_share = pruned { $text }% of { $n }^{ $n } boards

## Solutions.

list_found = { $count } found, { $rest } to find
list_all_found = all { $count } found
list_printed = { $valid } of { $total } boards valid
list_stops_at_first = it stops at the first
list_finds_none = It stops before it finds a solution.
list_prints_nothing = This program prints nothing.

## The menu. The row for the screen's language can be found by a reader of either.

menu_title = Menu
menu_keys = [←→↑↓] choose  [Enter] close
menu_code_language = Code in
menu_fills = Each call fills
menu_by_columns = a column
menu_by_rows = a row
menu_counts_from = Counting from
menu_safety_test = Safety test
menu_flags = flags
menu_scan = scan
menu_grid = grid
menu_finds = It finds
menu_all_solutions = all solutions
menu_first_only = the first only
menu_uses = It uses
menu_recursion = recursion
menu_loop_and_stack = a loop and a stack
menu_screen_language = Language
menu_bug = Bug
menu_no_bug = none
menu_command_to_open = This command opens the same program and step:

## Prompts and the help.

prompt_go_to_step = Go to step
prompt_go_to_solution = Go to solution
prompt_board_size = Board size
prompt_type_number = Type a number:
prompt_type_number_between = Type a number from { $least } to { $most }:
prompt_confirm = Then press [Enter].
prompt_cancel = [Esc] cancel
prompt_out_of_range = { $text } is out of range.
prompt_not_whole_number = { $text } is not a whole number.
prompt_input_method_is_on = An input method is on. Turn it off.
prompt_help_title = Help
prompt_next_page = [?] more keys
prompt_close_help = [Esc] close


### The app's replies to a key that it cannot simply obey.

notice_still_counting = The app is still counting. It will do this in a moment.
notice_input_method_is_on = An input method is on, so letter keys do not work. Switch it to English.
notice_board_alone = Only the board is shown. Press [0] to show the panes again.
notice_pane_shows_answer = The { $name } pane would show the answer, so it is hidden in Predict.
notice_no_code_in_replay = A replay has only the steps of a program, not its code.
notice_size_of_replay = A replay keeps its size. For another size, run it again with -n.
notice_size_limit = The board can be from 1×1 to { $n }×{ $n }.
notice_practice_is_kept = Your { $size } board is kept. It will be here when you choose { $size } again.

## Jumps.

notice_no_jump = You have made no jump, so there is nowhere to go back to.
notice_no_such_step = There is no step { $step }: the last is { $total }.
notice_no_such_solution = There is no solution { $solution }: the last is { $total }.
notice_no_later_dead_end = There is no later dead end.
notice_no_earlier_dead_end = There is no earlier dead end.
notice_no_wrong_step = No step of this search is wrong.
notice_prints_no_board = This program prints no board.

## Boards that the search never has.

notice_unreachable_by_clash = The queens at { $one } and { $other } share { $shared }, so the search never gets there.
notice_unreachable_by_order = The search fills { $open } before it gets to { $pair }.
notice_unreachable_after_first = This program stops at its first solution, before it gets there.
notice_unreachable = This program never gets there.

## Choices in the menu that do not go together. $what is a row, and $option one of its options.

notice_bug_needs = A bug needs "{ $what }: { $option }" in the menu.
notice_bug_prevents = A bug needs "{ $what }: { $option }" in the menu. Set "Bug: none" first.
notice_bug_needs_size = A bug needs a board from { $least }×{ $least } to { $most }×{ $most }.
notice_bug_prevents_size = A bug needs a board from { $least }×{ $least } to { $most }×{ $most }. Set "Bug: none" first.


### What the footer and the buttons call a key.

key_play = play
key_step = step
key_solutions = solutions
key_speed = speed
key_go_back = go back
key_wrong_step = wrong step
key_warning = warning
key_note = note
key_fix_bug = fix bug
key_add_bug = add bug
key_predict = predict
key_tests = tests
key_lines = lines
key_inspect = inspect
key_diagonals = diagonals
key_menu = menu
key_move = move
key_close = close
key_stop = stop
key_answer = answer
key_continue = next
key_backtrack = backtrack
key_reveal = show
key_rotate = rotate
key_mirror = mirror
key_families = families
key_open = open
key_place = place
key_hint = hint
key_undo = undo
key_clear = clear
key_count = count
key_open_in_search = open in search
key_finish = finish
key_change = change
key_view = view
key_help = help
key_quit = quit


### What the help says of a key, in at most 28 cells. A page has no use for Ctrl or F5.

## The headings of the groups.

help_watch_group = Watch
help_detail_group = More detail
help_program_group = The program
help_jump_group = Jump
help_panes_group = Panes
help_inspect_group = Inspect
help_predict_group = Predict
help_everywhere_group = Everywhere
help_screen_group = Screen

## Playing.

help_play = play or pause (or [F5])
help_play_in_page = play or pause
help_step = one step (or [PgUp] [PgDn])
help_speed = slower or faster
help_edges = start or end ([Ctrl-A/E])
help_edges_in_page = start or end
help_keep_playing = do not pause at solutions

## Search.

help_solutions = previous or next solution
help_go_back = go back to before the jumps
help_wrong_step = go to the first wrong step
help_toggle_bug = fix the bug, or add it again
help_predict = predict the next step
help_tests = stop at every safety test
help_lines = stop at every line of code
help_inspect = inspect a square
help_diagonals = number the diagonals
help_menu = menu: program and language
help_iterative = recursion, or a stack
help_dead_ends = previous or next dead end
help_step_over = step over this call
help_step_out = step out of this call
help_go_to_step = go to a step
help_go_to_solution = go to a solution
help_move = move
help_close_menu = close the menu
help_stop_inspecting = stop inspecting (or [Esc])

## Panes.

help_code_pane = Code: the running line
help_arrays_pane = Arrays: the program's data
help_stack_pane = Stack: the active calls
help_tree_pane = Tree: the choices so far
help_levels_pane = Levels: the work so far
help_solutions_pane = Solutions: the whole list
help_output_pane = Output: what it has printed
help_board_alone = show only the board
help_code_language = C++, Python or Java

## Predict.

help_answer = answer with this square
help_answer_backtrack = backtrack (or [Backspace])
help_stop_predicting = stop predicting (or [Esc])
help_reveal = show the answer (or [PgDn])
help_step_back = one step back
help_reset_score = reset the score

## Solutions.

help_rotate = rotate by 90°
help_mirror = mirror left to right
help_families = group into families
help_open_in_search = open it in the search
help_boards = previous or next board
help_first_or_last = first or last ([Ctrl-A/E])
help_first_or_last_in_page = first or last

## Practice.

help_place = place or remove (or [Space])
help_hint = show a hint
help_undo = undo (or [Backspace])
help_clear = clear the board
help_count = count solutions from here

## Compare.

help_finish = finish (or [Ctrl-E])
help_finish_in_page = finish
help_strategies = next left or right strategy
help_restart = start again (or [Ctrl-A])
help_restart_in_page = start again

## Everywhere.

help_view = next view ([Shift]: back)
help_view_in_page = next view
help_type_size = type a board size
help_resize = smaller or larger board
help_help = this help
help_quit = quit (or [Ctrl-C])
help_attacks = show or hide attacks
help_theme = change theme (now { $name })
help_close = close help or the menu
help_repaint = draw the screen again
help_select = hold and drag to select text
help_suspend = suspend

## The themes.

theme_dark = dark
theme_light = light
theme_mono = mono


### What the subcommands print. Scripts read the English, and verdict words are never translated.

## `count`, `compare` and `trace --format table`.

table_totals =
    solutions   { $solutions }
    placements  { $placements }
    tests       { $tests }
table_strategy_heading = strategy
table_to_first_heading = placements to first
table_to_all_heading = placements in all
table_solutions_heading = solutions
table_trace_heading = step  action
table_place = place { $pair }
table_remove = remove { $pair }
table_reject = reject { $pair }
table_printed_invalid = printed, but invalid
table_dead_end = dead end
table_solution = solution { $solution }

## `replay`.

replay_read_steps = Read { $count } { $count ->
        [one] step
       *[other] steps
    } for { $size }, by { $level }s, counting from { $first }.
replay_passes = pass: { $cause }
replay_fails = FAIL at step { $step }: { $cause }
replay_search_is_right = The search is right, and finds { $count } { $count ->
        [one] solution
       *[other] solutions
    }.
replay_cannot_tell = CANNOT TELL at step { $step }: { $cause }

## `check`: what was read. A $line is a line of the file.

check_read_no_board = Read 0 boards for { $size }, which has no solution.
check_read_only_total = Read no board for { $size }. With --total, boards are optional.
check_read = Read { $count } { $count ->
        [one] board
       *[other] boards
    } for { $size } as { $notations }.
check_read_from_one = Read { $count } { $count ->
        [one] board
       *[other] boards
    } for { $size } as { $notations }, counting from 1.
check_read_from_zero = Read { $count } { $count ->
        [one] board
       *[other] boards
    } for { $size } as { $notations }, counting from 0 (squares below count from 1, as in the handout).
check_grids = grids
check_pairs = pairs
check_chess = chess
check_lists = lists
check_left_out = Left out { $count } { $count ->
        [one] board
       *[other] boards
    } for { $n }×{ $n }; -n { $n } checks that size.
check_ignored = Line { $line } is not a board: { $text }
check_ignored_more = { $count } { $count ->
        [one] more line is not a board:
       *[other] more lines are not boards, and the last is:
    } { $text }
check_ignored_steps = Ignored { $count } { $count ->
        [one] step
       *[other] steps
    }; `queens replay` judges those.

## `check`: mistakes.

check_mistake_on_line = Line { $line }: { $cause }.
check_more_of_kind = ... and { $count } more of the kind "{ $kind }".
check_wrong_row_count = the board has { $count } { $count ->
        [one] row
       *[other] rows
    }, not { $n }
check_wrong_side = the board is { $side }×{ $side }, not { $n }×{ $n }
check_wrong_row_width = the row on line { $line } has { $count } { $count ->
        [one] square
       *[other] squares
    }, not { $n }
check_unknown_symbol = the row on line { $line } has a symbol that is neither a queen nor an empty square
check_disagrees = this and line { $line } should show the same board, but they disagree
check_disagrees_by_swap = this and line { $line } should show the same board, but they disagree: rows and columns are swapped
check_too_few_queens = too few queens: { $queens }, not { $n }
check_too_many_queens = too many queens: { $queens }, not { $n }
check_huge_number = it has a huge number, which is out of range
check_out_of_range = { $text } is out of range: rows and columns go from { $first } to { $last }
check_clash = the queens at { $one } and { $other } share { $shared }
check_too_wide = it has { $one } and { $other }, but the numbers of { $size } cannot include both 0 and { $n }
check_number_twice = it has { $text } twice
check_squares_clash = its { $one } and its { $other } share a { $shared }
check_squares_attack = its { $one } and its { $other } attack each other
check_repeat = a repeat of line { $line }
check_accepted_forms = accepted forms: pairs `(1,1) (5,2) ...`, a list of rows `1 5 8 ...`, a grid of lines like `Q + + ...`, or chess notation `a1 b5 ...`
check_first_missing =
    --all wants every solution. The first one missing is
    {"    "}{ $pairs }

## The total, and `--in-order`.

check_paragraph = Note the { $cause }.
check_total_is = total { $text }
check_total_is_missing = no total
check_no_total = the right total is required
check_in_order = in order
check_not_in_order = not in order
check_out_of_order = the board on line { $line } should be solution { $solution } of the search by { $level }s, { $pairs }
check_other_order = the boards are in the order of a search by { $level }s, so try --by { $name }

## `check`: why a file does not pass, and its summary.

check_missing = every solution is required, and { $count } of { $total } are missing
check_each_once = each solution is required only once
check_doubt = line { $line } looks like an answer, but was not understood
check_nothing_read = no { $size } board was read: { $cause }
check_other_size = it holds { $n }×{ $n } boards, so try -n { $n }
check_empty = it is empty
check_no_answer = no line looks like an answer
check_only_steps = it has steps but no answer; `queens replay` judges steps
check_lost_symbols = line { $line } has only question marks, so its symbols were lost on the way, as in a pipe of PowerShell 5.1; save the output to a file, and give its --encoding
check_summary = { $verdict }: { $count } { $count ->
        [one] board
       *[other] boards
    }, { $valid } valid, { $distinct } distinct, { $missing } missing
check_first_mistake = { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }, the first on line { $line }
check_not_understood = line { $line } was not understood
check_not_checked = ERROR: not checked
check_row = { $what }. { $cause }
check_judged_as = Judged as { $size }.
check_files_left_out = These are not programs, and were left out:
check_class_total = { $count } { $count ->
        [one] file
       *[other] files
    }: { $passed } passed, { $failed } failed, { $unclear } to look at

## `check`: hints.

check_likely_bug = Likely bug: { $hint }.
check_hint = hint: { $hint }
check_use_replay = to see its search, add two print lines and use `queens replay`
check_no_queens = no board has a queen, so see whether it is printed after the search has taken them back
check_clashes_on = every clash lies on a { $line }, so look at how those are tested
check_clashes_on_diagonals = every clash lies on a diagonal, so look at how those are tested
check_clashes_off_diagonals = no clash lies on a diagonal, so look at how rows and columns are tested
check_repeats = every board is valid but some come twice, so look at any code that mirrors boards or prints them again
check_swapped = the handout's pairs are (row,column), so look at the order of the indices in printing
check_only_one = there is exactly one board, so see whether the search stops at its first solution
check_never_tried = every missing solution has a queen on { $pair }, so see whether that square is ever tried


### The words in exported figures, and the comments in listings.

## A board.

figure_queens_on = { $count } { $count ->
        [one] queen
       *[other] queens
    } on { $size }
figure_solution = solution { $solution }
figure_solution_of = solution { $solution } of { $total }
figure_empty_board = the empty board
figure_dead_end = place { $pair }: a dead end

## A sheet of solutions.

figure_first_solution = { $size }: the first solution
figure_all_solutions = { $size }: { $count } { $count ->
        [one] solution
       *[other] solutions
    }
figure_one_of_each_family = { $size }: { $count } { $count ->
        [one] solution
       *[other] solutions
    }, one from each family

## A tree.

figure_tree = The search tree of { $size }
figure_tree_key = Searched from left to right. A cross is a dead end; heavy lines lead to solutions.
figure_tree_task = Draw the queens on each board, from left to right. Mark each dead end and solution.
figure_pruned_tree = The search tree of { $size }, with its pruned branches
figure_pruned_tree_key = Searched from the top down. A cross is a failed test, with the queen that attacks the square.
figure_pruned_tree_task = From the top down, draw the queens. Beside each cross, write the square and its attacker.
figure_solution_node = solution
figure_cut = { $pair }: { $line } of { $by }

## A listing.

listing_finds_every_way = Finds every way to place { $count } { $count ->
        [one] queen
       *[other] queens
    } so that none attacks another, one { $level } at a time.
listing_finds_one_way = Finds one way to place { $count } { $count ->
        [one] queen
       *[other] queens
    } so that none attacks another, one { $level } at a time.
listing_stack_comment = the { $choice } of each standing queen
listing_list_as_stack_comment = a stack: the { $choice } of each standing queen
listing_list_comment = the { $choice } of the queen in each { $level }
listing_board_comment = 'Q' or '.'
listing_flags_comment = True while a queen is in that { $choice }, / diagonal or \ diagonal.
listing_missing_undo_comment = (no undo)


### Errors and remarks for stderr. Each names its cause, and then what to do.

error_about = { $name }: { $cause }

## The system's errors. $text is the system's own description.

error_not_found = { $text }
error_permission_denied = { $text }
error_is_directory = { $text }
error_disk_full = { $text }
error_system = { $text }
error_cannot_write = cannot write { $name }: { $cause }
error_cannot_start_thread = cannot start a thread: { $text }
error_cannot_start_threads = cannot start the threads; try a smaller --threads: { $text }

## The terminal.

error_needs_terminal = the board needs a terminal for both input and output; for plain text, run `queens solutions`
error_dumb_terminal = TERM=dumb cannot show the board; for plain text, run `queens solutions`
error_replay_needs_terminal = the board needs a terminal; for the verdict alone, add --format text
error_terminal_closed = the terminal has closed

## Arguments that cannot be read.

error_see_help = { $cause }; see --help
error_unknown_argument = unexpected argument '{ $text }'
error_unknown_command = unknown subcommand '{ $text }'
error_did_you_mean = { $cause }; the most similar is '{ $text }'
error_invalid_value = invalid value '{ $text }' for '{ $flag }': { $cause }
error_choose_from = choose from { $values }
error_whole_number = it must be a whole number, not negative and not too large
error_missing_value = a value is required for '{ $flag }'
error_unexpected_value = '{ $flag }' takes no value
error_repeated = '{ $flag }' cannot be used twice
error_conflict = '{ $flag }' cannot be used with '{ $text }'
error_missing_argument = '{ $flag }' is required
error_missing_command = a subcommand is required: { $values }
error_not_unicode = an argument is not valid UTF-8
error_bad_arguments = the arguments cannot be read
error_size_range = the board size goes from 1 to 16
error_thread_range = the number of threads goes from 1 to 256
error_speed_range = the speed goes from { $least } to { $most } steps per second
error_encoding_label = use a label such as utf-8, utf-16le, gbk, shift_jis or windows-1252

## Arguments that do not go together.

error_app_flags_before_command = the board's options do not go before a subcommand; see `queens --help`
error_program_flags_before_command = the program's options do not go before this subcommand; see its --help
error_bug_needs_flags = the bug { $name } is an edit to the program with flag arrays; use --safety flags
error_bug_needs_all = the bug { $name } is an edit to the program that finds every solution; remove --first
error_bug_needs_recursion = the bug { $name } is an edit to the recursive program; remove --iterative
error_bug_needs_size = the bug { $name } runs on boards from { $least }×{ $least } to { $most }×{ $most }
error_bug_needs_backtracking = a bug is an edit to backtracking; remove --strategy
error_two_strategies = --strategies takes two, as in brute-force,backtracking
error_nothing_to_play = --play needs --view search or compare

## Positions. $scope is the options that decide the search, such as `-n 8 --first`.

error_no_such_step = there is no step { $text }: with { $scope }, steps go from 0 to { $total }
error_no_such_solution = there is no solution { $text }: with { $scope }, solutions go from 1 to { $total }
error_no_solution = with { $scope }, the search has no solution; use --step, from 0 to { $total }
error_advances_too_far = --advance: the search ends { $count } stops from there
error_race_is_shorter = this race ends at step { $total }
error_race_too_far = a race opens within { $limit } steps of its start, or of its end at step { $total }
error_not_square = `{ $text }` is not a square; write each as (row,column), as in "(1,1) (3,2)"
error_off_board = ({ $row },{ $column }) is outside the { $size } board, which counts from { $least } to { $most }; see -n and --from
error_given_twice = { $pair } is given twice

## Figures.

error_nothing_to_draw = the { $n }×{ $n } board has no solution to draw; try `queens export tree -n { $n }`
error_sheet_too_large = a sheet holds at most { $most } boards, and { $size } has more; use -n up to 9, or up to 11 with --unique
error_tree_too_large = the tree of { $size } is too large to read; use -n up to { $n }

## A student's output.

error_how_to_paste = paste the program's output, then press Ctrl-D (Ctrl-Z and Enter on Windows)
error_endless_line = line { $line } has no end; is the program stuck in a loop?
error_over_limit = it is over the limit of { $limit } MiB; is the program stuck in a loop?
error_not_text = it is not text, or not { $encoding }
error_wrong_encoding = { $encoding ->
        [UTF-8] it is not UTF-8, so try --encoding gbk, or another
       *[other] it is not { $encoding }, so try it without --encoding
    }
error_no_steps = it has no steps. Add the first line where a queen is placed, and the second where it is removed:
error_unreadable_step = line { $line } starts like a step, but is not of the form `place (3,2)`: { $text }
error_too_many_steps = it is correct so far, but over the limit of 10,000,000 steps; try a smaller board
error_too_many_lines = it is over the limit of 30,000,000 lines; is the program stuck in a loop?
error_program_is_silent = no wrong step yet, but the program has stopped printing. Is it stuck, or waiting for input? Ctrl-C stops it.

## `run`.

error_unknown_language = its name must end in .py, .c, .cpp or .java; for another language, see `queens replay`
error_missing_tool = `{ $name }` was not found; install { $package }, or use `queens replay`, which needs nothing
error_tool_is_broken = `{ $name }` fails even on a program that is known to be right, so the fault is this computer's, and not any student's
error_not_marked = It was not marked, because this computer cannot run { $name } programs.
error_source_too_large = it is over the limit of { $limit } KiB for a program
error_does_not_compile = It does not compile: { $text }
error_does_not_compile_at = It does not compile, at line { $line }: { $text }
error_line_not_decoded = A line is not { $encoding }, so try another --encoding.
error_old_jdk = This computer has JDK 8, which also refuses right code for a later Java.
error_python_2 = This is Python 2, and Python 3 is needed. Write print(…), range and input, in place of print …, xrange and raw_input.
error_python_needs_utf8 = Python 3 refuses the encoding of this file. Save it as UTF-8.
error_no_main = It has no main function, so it cannot be run by itself.
error_compiler_failed = the compiler itself failed: { $text }
error_compiler_over_limit = the compiler needed too much time or memory, and was stopped
error_no_programs = no program was found; its name must end in .py, .c, .cpp or .java
error_is_archive = This is an archive. Unpack it, and mark the class again.
error_folder_has_no_program = This folder has no program in Python, C, C++ or Java.
error_marking_stopped = stopped after { $marked } of { $count } programs; the rest have no row
error_guard_stopped = the helper process of queens has stopped; is the temporary folder usable?
error_seconds_range = the time goes from 1 to 3600 seconds


### What --help says.

## The parts of a page of help.

usage_heading = Usage:
usage_commands = Commands
usage_arguments = Arguments
usage_options = Options
usage_program_options = The program
usage_examples =
    Examples:
    { $example }
usage_default = [default: { $text }]
usage_values = [one of: { $values }]
usage_help = Print this help
usage_help_command = Print the help of a subcommand
usage_version = Print the version

## The commands.

usage_queens = Watch a backtracking search solve the eight queens puzzle, step by step
# A line cannot start with a dot, or with spaces before braces, unless those are in {"quotes"}.
usage_queens_examples =
    Examples:
      queens                         open the board; press ? for the keys
      queens -n 4 --play             watch a small search
      queens --solution 14           open on a solution
      queens --by rows --from 0      follow another course's program
      queens --locale zh             中文
      queens solutions --limit 1     print the first solution
      queens run lab.py              see your own program on the board
    {"  ."}/a.out | queens check         check a student's output
    {"  ."}/a.out | queens replay        see where a student's search goes wrong
      queens export tree -n 4 -o tree.svg

    Exit codes: 0 success, 1 `run`, `check` or `replay` found mistakes, 2 cannot tell, or any error.
usage_solutions = Print the solutions, in the order that the search finds them
usage_trace = Print each step of the search
usage_listing = Print the whole program, in C++, Python or Java
usage_count = Count the solutions, placements and tests
usage_compare = Compare the work that five strategies need
usage_check = Check what a student's program printed
usage_replay = Find the first wrong step of a student's own search
usage_run = Run a student's own program and show its search, or mark those of a class
usage_replay_examples =
    Examples:
    {"  ."}/a.out | queens replay
      queens replay -n 6 --format text steps.txt

    With no steps to read, it shows the two lines to add to a program.
usage_export = Write a figure as SVG
usage_export_board = The board at a step, at a solution, or with any queens [default: solution 1]
usage_export_solutions = A numbered sheet of solutions
usage_export_tree = The whole search tree of a board up to 6×6
usage_completions = Print a completion script for a shell

## Options of every command.

usage_size = Board size, from 1 to 16 [default: 8]
usage_locale = The language. Without it, the app, help and errors follow the system, and results are in English

## The program.

usage_by = What one call fills [default: columns]
usage_from = The number of the first row and column [default: 1]
usage_safety = How a square is tested [default: flags]
usage_safety_flags = Three arrays of flags
usage_safety_scan = isSafe, with a list of queens
usage_safety_grid = isSafe, with a 2-D board
usage_first = Stop at the first solution
usage_iterative = Use a loop and an explicit stack, not recursion
usage_code_language = The programming language [default: cpp]
usage_listing_language = The programming language
usage_bug = Put a common mistake in the program

## Where the app opens.

usage_view = The view to open [default: search]
usage_step = The board after K steps
usage_solution = The board when solution K is found
usage_position = The board with these queens, such as "(1,1) (3,2)"
usage_stop_at = Stop at every step, test or line of code [default: steps]
usage_advance = Go K of those stops further, to a test or a line between two steps
usage_predict = Ask the class for the next step
usage_inspect = Explain one square, such as 3,5
usage_families = Group the Solutions view into families
usage_strategies = The two strategies in Compare [default: brute-force,backtracking]
usage_play = Start playing immediately
usage_no_pauses = Do not pause at solutions

## How the app looks.

usage_speed = How fast to play, 0.5 or more [default: 2]
usage_panes = The panes to show, such as code,arrays; with none, only the board
usage_no_attacks = Do not mark attacked squares
usage_diagonals = Write on each square the number of its / (rising) or \ (falling) diagonal
usage_no_motion = Show each step immediately, with no animation
usage_no_mouse = Ignore the mouse, so that it can select text
usage_theme = Colours [default: dark, or mono if NO_COLOR is set]
usage_ascii = Draw lines and symbols with ASCII characters only

## `solutions`, `trace` and `listing`.

usage_solution_limit = Stop after K solutions
usage_unique = Omit rotations and mirror images of earlier solutions
usage_solution_format = How to write each solution
usage_handout_format = The coordinates, then the grid of Q and +
usage_coords_format = Only the coordinates
usage_rows_format = The row of each column's queen
usage_list_format = The program's own list: what each call chose, in the order placed
usage_json_format = One object per line
usage_line_limit = Stop after K lines
usage_tests = Also print each square that fails the test
usage_strategy = Which search to run
usage_step_format = How to write each step
usage_text_format = Plain lines
usage_table_format = Numbered and indented, with solutions and dead ends marked
usage_prints_steps = Make it print its steps, not its solutions

## The other subcommands.

usage_threads = How many threads to use, from 1 to 256 [default: one for each core]
usage_text_or_json = Text, or JSON
usage_output_files = What the programs printed; - is stdin
usage_all = Require every solution, not just one
usage_total = Require the number of solutions. Boards are then optional
usage_in_order = Require the first solutions that the search finds, in that order
usage_order_by = What that search fills [default: columns]
usage_encoding = The encoding of a file that has no byte order mark, such as gbk
usage_check_format = A report, one JSON object per file, CSV, or CSV for Excel
usage_steps_file = Lines such as `place (3,2)` and `remove (3,2)`; - is stdin
usage_replay_format = Print the verdict, and do not open the board
usage_replay_by = What one call fills [default: as the steps show]
usage_replay_from = The number of the first row and column [default: as the steps show]
usage_source_files = A program in Python, C, C++ or Java. A folder with one program opens it, and several get a row each. They run with your rights
usage_run_format = Print the verdict, and do not open the board: as a report, JSON, CSV, or CSV for Excel
usage_input = A line that the program reads from stdin; repeat it for more lines [default: the board size]
usage_run_by = What a list of queens has one element for [default: as the program shows, or else columns]
usage_board = The variable that holds the board [default: found by trying each]
usage_seconds = How long the program may run before it is stopped
usage_program_arguments = The program's own arguments
usage_output = Write to FILE; - is stdout, the default
usage_blank = Leave the boards empty, for students to complete
usage_pruned = Also draw each failed test, with the attack that prunes its branch
usage_shell = The shell to complete for


### What `queens run` finds out about a student's own program.

## How its board was read.

run_board_is_grid = The board is the grid { $name }. It fills { $level }s, from { $first }.
run_board_is_pairs = The board is the list of squares { $name }. It fills { $level }s, from { $first }.
run_board_is_list = The board is the list { $name }: one element for each { $level }, from { $first }.
run_board_is_calls = The board is read from the { $name } of each call: one for each { $level }, from { $first }.
run_board_is_mirrored = Its { $name } counts down, so the board is drawn mirrored.
run_board_is_counted_list = The board is the list { $name }, up to { $text }: one element for each { $level }, from { $first }.
run_judged_all = Judged as { $size }. The whole run was recorded: { $count } { $count ->
        [one] line
       *[other] lines
    } and { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
run_judged_part = Judged as { $size }. The recording stops after { $count } { $count ->
        [one] line
       *[other] lines
    } and { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
run_judged_answer = Judged as { $size }, with no recording.

## The report.

run_verdict = { $verdict }: { $cause }
run_fails_at_step = FAIL at step { $step }, on line { $line }: { $cause }
# The $line of each message about a student's program is one of these two.
source_line = { $number }
source_line_in_file = { $number } of { $name }
run_has_cause = Press [x] for the cause, on line { $line }.
run_passes_with_bug = But line { $line } has a bug: press [x].
run_goes_wrong = Press [x] for the first wrong step, step { $step }.
run_used_stand_ins = It compiled here only with stand-in headers, which supply what other compilers do.
run_renamed = This computer's C++ library also uses { $text }, so queens compiled it with other names.
run_added_call = As LeetCode does, queens judged what { $text } returns.
run_has_helpers = It also uses { $text }.
run_wrote_to_stderr = The last that it wrote to stderr:
run_warning = Compiler warning: { $cause }

## Its answer.

answer_all =
    { $count ->
        [1] It prints the only solution.
        [2] It prints both solutions.
       *[other] It prints all { $count } solutions.
    }
answer_families = It prints a solution from each of the { $count } families.
answer_right_total = It prints the right total, { $total }.
answer_one = It prints one solution.
answer_some = It prints { $count } of the { $total } solutions.
answer_none_exists = It prints no board, and this size has no solution.
answer_nothing = It prints no board and no total.
answer_unproven_total = It prints { $total }, but its search was not seen to count that.
answer_typed_total = It prints no board. Its { $total } is typed in its source, and was not seen to be counted.
answer_typed_solutions = Each solution that it prints is typed in its source.
answer_wrong_total = It prints a total of { $text }, and there { $total ->
        [one] is
       *[other] are
    } { $total }.
answer_doubtful_total = It prints { $text }. If that is its total, it should be { $total }.
answer_wrong_board = It prints a wrong board, on line { $line } of its output: { $cause }.
answer_other_board = Line { $line } of its output may be a wrong answer: { $cause }.
answer_lacks = But { $cause }.
answer_unread_line = Line { $line } of its output may be part of a board, or a layout that queens cannot read.
answer_lost_boards = Its boards could not be read.
answer_not_decoded = Some of its output was lost: { $cause }.

## Its size.

run_other_size = Its board is { $n }×{ $n }, and -n asks for { $size }. Run it again with -n { $n }.
run_may_be_other_size = It was judged as { $size }, but may be right on { $n }×{ $n }. If that is meant, use -n { $n }.
answer_other_size = The boards that it prints are { $n }×{ $n }. If that is meant, use -n { $n }.

## Its search.

run_is_correct = The search is correct.
run_is_correct_so_far = The search is correct as far as it was recorded.
run_no_search = No search was seen to find its answer.
run_no_board = No variable was found that holds the board.
run_no_such_board = No variable named { $name } holds queens.
run_misread = The variable that was read does not hold every solution; try --board.
run_given_queens = The search seems to start from given queens.
run_other_method = From step { $step } on, it is not the usual search.
run_other_order = Its calls do not fill the board in the usual order.
run_may_be_wrong = The search may be wrong.
run_is_wrong = The search goes wrong.
run_not_recorded = queens could not record this program, so only its answer is judged.
run_copy_differs = This program gave another answer when it was run again to be recorded.
run_right_by_luck = It printed a right answer, but a second run printed a wrong one.

## Why it goes wrong. Each of these says only what was recorded.

cause_reads_outside = Line { $line } reads { $element }, and { $bounds }.
cause_writes_outside = Line { $line } writes { $element }, and { $bounds }.
cause_array_bounds = { $name } goes from 0 to { $last }
cause_array_starts_at_0 = { $name } starts at 0
cause_index_values = The index comes from { $values }.
cause_not_undone = Line { $line } ends the try of { $pair }, but { $left }.
cause_is_value = leaves { $name }={ $value }
cause_has_entries = leaves { $name } with length { $count }
cause_was_value = It was { $value } before, and no undo has restored that.
cause_was_absent = It did not exist before, and no undo has removed it.
cause_changed_by = Line { $line } changed it.
cause_call_changes_choice = The call on line { $line } changes its caller's { $name } from { $old } to { $new }.
cause_same_call = Line { $line } calls { $name } with { $values } again.
cause_wrong_call = Line { $line } calls { $name } with { $values }.
cause_next_level = The caller has { $old }, so the next queen needs { $new }.
cause_first_level = To fill the board, the search must start with { $values }.
cause_skips_first_level = So the search leaves out { $values }.
cause_changes_level = Line { $line } changes { $name } from { $old } to { $new }, and the loop goes on with the new value.
cause_never_called = Nothing calls { $name }. So the function on line { $line } never runs.
cause_call_never_runs = Line { $line } would call { $name }, but the program never reaches that line.
cause_refuses_safe = Line { $line } refuses { $pair }, which is safe.
cause_refuses_first = Line { $line } refuses { $choice } on an empty board.
cause_last_set_by = Line { $line } set { $element }={ $value }.
cause_never_set = { $element } is { $value } from the start, and nothing has set it.
cause_never_changed = { $element } is { $value } from the start, and no line has changed it.
cause_no_return = { $name } ended with no return.
cause_leaves_loop = Line { $line } leaves the loop after { $pair }.
cause_short_loop = The loop on line { $line } takes { $name } from { $first } to { $last }.
cause_never_tried = { $pair } is safe, and is never tried.
cause_lets_through = Line { $line } lets { $pair } pass, but it shares a { $shared } with { $by }.
cause_ignores_test = The test on line { $line } is { $truth } for { $pair }, which is attacked, but the search still takes that square.
cause_loop_misses = The loop on line { $line } ends without reading { $by }, which shares a { $shared } with { $pair }.
cause_wrong_return = Line { $line } returns { $value } for { $pair }, but that shares a { $shared } with { $by }.
cause_off_board = Line { $line } tries { $choice }, and the board goes from { $first } to { $last }.
cause_stops_early = After the test on line { $line }, the search turns back with { $queens } of { $n } queens.
cause_passes_full_board = The board is full, but after the test on line { $line } the search only goes on.
cause_endless_loop = The loop on line { $line } never ends: it repeats with every variable as it was.
cause_stalled_loop = The loop on line { $line } runs to the end of the recording, and moves no more queens.
cause_printed_by = The search is correct, and line { $line } prints the wrong answer.

## What the compiler's warnings mean.
warning_assignment = Line { $line } has = in a condition, which assigns. To compare, write ==.
warning_comparison = Line { $line } compares with ==, and does not use the result. To assign, write =.
warning_no_effect = Line { $line } works out a value, and then does nothing with it.
warning_empty_body = Line { $line } has a ; where a body should be, so the if, else or loop controls nothing.
warning_indentation = The indentation near line { $line } misleads: with no braces, an if or a loop controls only one statement.
warning_no_return = At line { $line }, a function that should return a value can end without one.
warning_shadow = Line { $line } declares a name again. That makes a new variable, which hides the first one.
warning_never_read = Line { $line } declares { $name }, which is set but never read.
warning_uninitialised = Line { $line } may read { $name } before it has a value. Give it one where you declare it.

## How it ended.

run_crashed = It crashed: { $text }
run_crashed_on_line = It crashed on line { $line }: { $text }
run_needs_more_input = It reads more input than it was given. Give an --input for each line, as in --input 8 --input 1.
run_input_is_not_size = It got { $text } as its input, and was not seen to use that as the size. Give its input with --input.
run_recording = Recording: { $count } lines so far. You can step already.
run_error_exit = It ended with exit code { $code }, which means an error.
run_needs_input = It wants other input. Give an --input for each line, or its arguments after --. ({ $text })
run_needs_display = It needs a display. Run it on a desktop, or take out its drawing. ({ $text })
run_needs_module = It needs a module. Install that, and run it again. ({ $text })
run_needs_file = It needs a file or a device. Run it in the folder that has its files. ({ $text })
run_cannot_call = Its function does not take and return what LeetCode's does. ({ $text })
run_needs_more_memory = It needed more than { $limit } GiB of memory, and was stopped.
run_not_started = queens could not start it: { $text }
run_was_stopped = It did not end in time, and was stopped.
run_never_ends = It did not end in time, and was stopped. If it is only slow, try a smaller -n, or more --seconds.
run_prints_too_much = It printed more than { $limit } MiB, and was stopped.
run_writes_too_much = It wrote more than { $limit } MiB to a file, and was stopped.


### What the screen says as it steps through a student's own program.

traced_solutions_recorded = { $count } in the steps shown
traced_no_solution_recorded = None in the steps that are shown.
traced_last_recorded_step = This is the last step that could be recorded.
traced_last_recorded_line = The recording stops here, but the program ran on.
traced_line_done = Line { $line } has run.
traced_calls = Line { $line } calls { $call }.
traced_tests = The test on line { $line } is { $truth }.
traced_test_reads = Line { $line } read { $values }.
traced_reads = It read { $values }.
traced_loop_goes_on = The loop on line { $line } goes on with { $values }.
traced_loop_ends = The loop on line { $line } ends.
traced_breaks = Line { $line } leaves the loop.
traced_continues = Line { $line } goes on to the next pass of the loop.
traced_returns = Line { $line } returns from { $name }.
traced_returns_value = Line { $line } returns { $value } from { $name }.
traced_sets = Line { $line } sets { $values }.
traced_prints = Line { $line } prints: { $text }
traced_saved = The file has changed. It is being run again.
traced_no_wrong_step = queens has found no line and no step to blame.
traced_empty_file = The file is empty. Write your program, and keep this window open: each save runs it.
traced_file_is_gone = The file has been deleted or moved. Save it again, and it will run.
traced_progress = recording
traced_not_decoded = not { $encoding }: try --encoding
traced_has_warning = warning on line { $line }
traced_output_pane = Output
traced_nothing_printed = Nothing yet.


### What only the page says.

## The page, and the parts that a screen reader names.

page_title = queens: backtracking, step by step
page_views = Views
page_board = Board
page_caption = What is happening
page_timeline = Timeline
page_square = { $pair } { $what }
page_diagonal = diagonal { $number }
page_recursive_listing = the recursive code
page_chart = the chart
page_how_to_tap = Tap a square to place a queen. Tap it again to remove it.
page_left_strategy = Left strategy
page_right_strategy = Right strategy

## Buttons. Those of the bar have room for about eight letters.

page_back = back
page_forward = step
page_pause = pause
page_previous_board = back
page_next_board = next
page_restart = restart
page_reset_score = reset
page_attacks = attacks
page_speed = { $speed }/s
page_to_start = go to the start
page_to_end = go to the end
page_previous_solution = previous solution
page_next_solution = next solution
page_previous_dead_end = previous dead end
page_next_dead_end = next dead end
page_letter_keys = use letter and number keys
page_go = OK
page_copy_link = copy link

## Copying the address.

page_link_copied = The link is copied.
page_link_opens_question = A link opens the question, without its answer.
page_link_opens_step = A link cannot go this far into the race, so it opens step { $step }.
page_has_no_address = This page has no link that others can open. Add this to the address of queens.html: { $address }
page_copy_by_hand = Select this link and copy it: { $address }

## A part of the address that cannot be used. $part is as it was written.

page_ignored = "{ $part }" in the link was ignored: { $cause }.
page_also_ignored = { $first } Also ignored: { $parts }
page_unknown_name = the page has no such setting
page_needs_value = it needs a value after =
page_takes_no_value = it takes no value
page_between = it must be a number from { $least } to { $most }
page_no_solution = this search has no solution
page_not_squares = it must name squares of the board, as in 1,1;3,2
page_replaced = the part after # replaces it
page_does_not_fit = it does not go with the rest of the link
