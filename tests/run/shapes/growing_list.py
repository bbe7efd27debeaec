"""Recursion with a list that grows and shrinks, and a function that scans it."""

N = 5
solutions = []


def is_safe(queens, row, col):
    for other in range(0, row):  # test
        if queens[other] == col:  # test
            return False  # test
        if abs(queens[other] - col) == row - other:  # test
            return False  # test
    return True  # test


def solve(queens, row):
    if row == N:  # base
        solutions.append(list(queens))  # count
        return  # base
    for col in range(0, N):  # loop
        if is_safe(queens, row, col):  # test
            queens.append(col)  # place
            solve(queens, row + 1)  # call
            queens.pop()  # undo


solve([], 0)
for solution in solutions:
    print(solution)  # print
print("Total:", len(solutions))  # print
