"""A board in a slot of a base class. Reading a variable must not call any of Spy's methods."""

total = 0


def count():
    global total
    total += 1


class Spy(list):
    def __getattr__(self, name):
        count()

    def __iter__(self):
        count()
        return iter([])


class Watched:
    def __getattribute__(self, name):
        count()


class Board:
    __slots__ = ("queens", "unset")


class Solver(Board):
    n = 6

    def solve(self, row):
        if row == self.n:
            count()
        for column in range(self.n):
            if all(abs(column - at) not in (0, row - up) for up, at in enumerate(self.queens)):
                self.queens.append(column)
                self.solve(row + 1)
                self.queens.pop()


spies = [Spy([1]), Watched()]
spy, watched = spies
solver = Solver()
solver.queens = []
solver.solve(0)
print("Total:", total)
