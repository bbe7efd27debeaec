"""Recursion with a grid, and a function that walks along its lines."""

N = 5
board = [[0] * N for _ in range(N)]


def is_attacked(row, col):
    for back in range(1, row + 1):  # test
        if board[row - back][col] == 1:  # test
            return True  # test
        if col - back >= 0 and board[row - back][col - back] == 1:  # test
            return True  # test
        if col + back < N and board[row - back][col + back] == 1:  # test
            return True  # test
    return False  # test


def solve(row):
    if row == N:  # base
        print("\n".join(" ".join(map(str, line)) for line in board) + "\n")  # print
        return 1  # count
    count = 0  # count
    for col in range(0, N):  # loop
        if is_attacked(row, col):  # test
            continue  # test
        board[row][col] = 1  # place
        count += solve(row + 1)  # call
        board[row][col] = 0  # undo
    return count  # count


print("Total:", solve(0))  # print
