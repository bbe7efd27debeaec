"""The handout's program. Usage: python3 queens.py [N]"""

import sys

N: int = int(sys.argv[1]) if len(sys.argv) > 1 else 8  # print
LineNum: list[int] = [0] * (N + 1)
a: list[bool] = [True] * (N + 1)
b: list[bool] = [True] * (2 * N - 1)
c: list[bool] = [True] * (2 * N - 1)
printed: int = 0


def show() -> None:
  global printed
  if printed > 0:
    print()
  printed += 1
  print(*(f"({LineNum[i]},{i})" for i in range(1, N + 1)))
  for j in range(1, N + 1):
    print(*("Q" if row == j else "+" for row in LineNum[1:]))  # print


def solve(i: int) -> None:  # enter
  for j in range(1, N+1):
    if a[j] and b[i+j-2] and c[i-j+N-1]:  # test
      LineNum[i] = j  # choose
      a[j] = b[i+j-2] = c[i-j+N-1] = False  # choose
      if i < N: solve(i+1)
      else: show()  # print
      a[j] = b[i+j-2] = c[i-j+N-1] = True  # undo


solve(1)
