"""A comprehension whose variable has the name of the function's own, and a last Enter."""

n = int(input("Size? "))
queens = [0] * n


def solve(row):
    if row == n:
        print([queens[row] for row in range(n)])
        return
    for column in range(n):
        attackers = [
            other for other in range(row)
            if abs(queens[other] - column) in (0, row - other)
        ]
        if not attackers:
            queens[row] = column
            solve(row + 1)


solve(0)
input("Press Enter")
