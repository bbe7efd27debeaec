/* Parameters as before 1989, registers, goto, switch, do, and a loop in a macro. */
#include <stdio.h>
#include <stdlib.h>

#define N 6
#define EACH(i, count) for (i = 0; i < count; i++)

static int place[N];

int is_safe(row, column)
int row, column;
{
    register int other;
    EACH(other, row)
        if (place[other] == column || abs(place[other] - column) == row - other) goto attacked;
    return 1;
attacked:
    return 0;
}

int try(int row) {
    static int total;
    int column = 0;
    switch (row) {
    case N:
        total++;
        break;
    default:
        do
            if (is_safe(row, column)) place[row] = column, try(row + 1);
            else continue;
        while (++column < N);
    }
    return total;
}

int main(void) {
    printf("Total: %d\n", try(0));
    for (;;) exit(0);
}
