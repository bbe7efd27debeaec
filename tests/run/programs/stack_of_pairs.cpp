// No recursion: a stack of squares, beside a grid whose size is a variable.
#include <cstdio>
#include <stack>
#include <utility>

int main() {
    int n, total = 0;
    if (std::scanf("%d", &n) != 1) return 1;
    int flags[3][2 * n];
    for (int at = 0; at < 6 * n; at++) flags[at % 3][at / 3] = 0;
    std::stack<std::pair<int, int> > placed;
    int row = 0, column = 0;
    while (true) {
        if (row == n || column == n) {
            total += row == n;
            if (placed.empty()) break;
            row = placed.top().first, column = placed.top().second;
            placed.pop();
            flags[0][column] = flags[1][row + column] = flags[2][row - column + n] = 0;
            column++;
        } else if (int attacks = flags[0][column] + flags[1][row + column] + flags[2][row - column + n]) {
            column += attacks > 0;
        } else {
            flags[0][column] = flags[1][row + column] = flags[2][row - column + n] = 1;
            placed.push(std::make_pair(row, column));
            row++, column = 0;
        }
    }
    std::printf("%d solutions\n", total);
}
