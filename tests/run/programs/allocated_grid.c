/* A grid of allocated rows, in a structure that is reached through a pointer. */
#include <stdio.h>
#include <stdlib.h>

typedef char Cell;
typedef struct Game {
    unsigned is_open : 1;
    int n;
    Cell **cells;
    struct Game *next;
    void (*show)(const struct Game *);
} Game;

static void show(const Game *game) {
    for (int row = 0; row < game->n; row++) puts(game->cells[row]);
    puts("");
}

static int is_safe(const Game *game, int row, int column) {
    for (int up = 1; up <= row; up++)
        for (int at = column - up; at <= column + up; at += up)
            if (0 <= at && at < game->n && game->cells[row - up][at] == 'Q') return 0;
    return 1;
}

static void solve(Game *game, int row) {
    if (row == game->n) game->show(game);
    else for (int column = 0; column < game->n; column++) {
        if (!is_safe(game, row, column)) continue;
        game->cells[row][column] = 'Q';
        solve(game, row + 1);
        game->cells[row][column] = '.';
    }
}

int main(void) {
    /* Neither of these may be followed. */
    int *wild = (int *)16, *freed = malloc(1 << 24);
    free(freed);
    Game *game = calloc(1, sizeof *game);
    if (scanf("%d", &game->n) != 1 || !wild) return 1;
    game->show = show;
    game->cells = malloc(game->n * sizeof(Cell *));
    for (int row = 0; row < game->n; row++) {
        game->cells[row] = calloc(game->n + 1, 1);
        for (int column = 0; column < game->n; column++) game->cells[row][column] = '.';
    }
    solve(game, 0);
}
