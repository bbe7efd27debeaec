"""Recursion that only counts, with three sets and no list of queens."""

N = 5
cols, ups, downs = set(), set(), set()
total = 0


def solve(row):
    global total
    if row == N:  # base
        total += 1  # count
        return  # base
    for col in range(0, N):  # loop
        if col not in cols and row + col not in ups and row - col not in downs:  # test
            cols.add(col)  # mark
            ups.add(row + col)  # mark
            downs.add(row - col)  # mark
            solve(row + 1)  # call
            cols.discard(col)  # undo
            ups.discard(row + col)  # undo
            downs.discard(row - col)  # undo


solve(0)
print("Total:", total)  # print
