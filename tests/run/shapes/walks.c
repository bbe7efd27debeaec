/* Recursion with a grid, and a function that walks along each of its lines in turn. */
#include <stdio.h>

#define N 5
int grid[N][N], total;

int safe(int row, int col) {
    for (int y = 0; y < row; y++) {  // test
        if (grid[y][col] == 1) {  // test
            return 0;  // test
        }
    }
    int y = row - 1;  // test
    int x = col - 1;  // test
    while (y >= 0 && x >= 0) {  // test
        if (grid[y][x] == 1) return 0;  // test
        y--;  // test
        x--;  // test
    }
    for (y = row - 1, x = col + 1; y >= 0 && x < N; y--, x++) {  // test
        if (grid[y][x] == 1) return 0;  // test
    }
    return 1;  // test
}

void show(void) {
    for (int k = 0; k < N * N; k++) printf("%d%c", grid[k / N][k % N], k % N < N - 1 ? ' ' : '\n');  // print
    printf("\n");
    total++;
}

void solve(int row) {
    if (row == N) {  // base
        show();  // count
        return;  // base
    }
    for (int col = 0; col < N; col++) {  // loop
        if (safe(row, col)) {  // test
            grid[row][col] = 1;  // place
            solve(row + 1);  // call
            grid[row][col] = 0;  // undo
        }
    }
}

int main(void) {
    solve(0);  // start
    printf("Total: %d\n", total);  // print
    return 0;
}
