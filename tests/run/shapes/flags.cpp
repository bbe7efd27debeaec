// Recursion with three arrays of flags, counted from 1.
#include <cstdio>

const int n = 5;
int x[n + 1], total;
bool row[n + 1], up[2 * n - 1], down[2 * n - 1];

void show() {
    for (int i = 1; i <= n; i++) std::printf("%d%c", x[i], i < n ? ' ' : '\n');  // print
    total++;
}

void solve(int i) {
    for (int j = 1; j <= n; j++) {  // loop
        if (!row[j] && !up[i + j - 2] && !down[i - j + n - 1]) {  // test
            x[i] = j;  // place
            row[j] = true;  // mark
            up[i + j - 2] = true;  // mark
            down[i - j + n - 1] = true;  // mark
            if (i == n) show();  // base
            else solve(i + 1);  // call
            row[j] = false;  // undo
            up[i + j - 2] = false;  // undo
            down[i - j + n - 1] = false;  // undo
        }
    }
}

int main() {
    solve(1);
    std::printf("Total: %d\n", total);  // print
}
