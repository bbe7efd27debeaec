// An inherited board, in C++98. Reading a variable must not call any of Spy's functions.
#include <cstdlib>
#include <iostream>

static int total = 0;

struct Spy {
    typedef int value_type;
    union { int whole; char first; };
    const int *begin() const { total++; return 0; }
    const int *data() const { total++; return 0; }
    int size() const { total++; return 0; }
    const Spy *operator&() const { total++; return 0; }
} spy;

template <class Entry> class Board {
protected:
    static const int N = 6;
    Entry *place;
    Board() : place(new Entry[N]) {}
    ~Board() { delete[] place; }
};

class Solver : private Board<short> {
    template <class Number> static bool attacks(Number up, Number across);
    bool is_safe(int row, int column) const;
    friend bool is_full(int row) { return row == 6; }

public:
    void solve(int row) {
        Spy local;
        if (row == N) total++;
        for (int column = 0; row < N && column < N; column++)
            if (is_safe(row, column)) {
                place[row] = column;
                solve(row + 1);
            }
    }
};

template <class Number> bool Solver::attacks(Number up, Number across) {
    return across == 0 || std::abs(across) == up;
}

bool Solver::is_safe(int row, int column) const {
    try {
        for (int other = 0; other < row; other++)
            if (attacks(row - other, column - place[other])) throw other;
    } catch (int) {
        return false;
    }
    return true;
}

int main() {
    Solver().solve(0);
    std::cout << "Total: " << total << std::endl;
}
