/* A grid whose size is a variable, as a parameter. */
#include <stdbool.h>
#include <stdio.h>

int count(int n, bool grid[n][n], int row) {
    int total = row == n;
    for (int column = 0; row < n && column < n; column++) {
        bool is_safe = true;
        for (int up = 1; up <= row; up++)
            for (int at = column - up; at <= column + up; at += up)
                if (0 <= at && at < n && grid[row - up][at]) is_safe = false;
        if (is_safe) {
            grid[row][column] = true;
            total += count(n, grid, row + 1);
            grid[row][column] = false;
        }
    }
    return total;
}

int main(void) {
    int n = 0;
    if (scanf("%d", &n) != 1) return 1;
    bool grid[n][n];
    for (int cell = 0; cell < n * n; cell++) grid[cell / n][cell % n] = false;
    printf("%d\n", count(n, grid, 0));
}
