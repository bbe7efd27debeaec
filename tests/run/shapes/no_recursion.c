/* A loop with no recursion, whose list keeps its old entries. */
#include <stdio.h>
#include <stdlib.h>

#define N 5
int x[N + 1];

int fits(int k) {
    for (int i = 1; i < k; i++) {  // test
        if (x[i] == x[k] || abs(x[i] - x[k]) == k - i) return 0;  // test
    }
    return 1;  // test
}

int main(void) {
    int k = 1, total = 0;
    while (k > 0) {  // loop
        x[k] = x[k] + 1;  // loop
        if (x[k] > N) {  // loop
            k = k - 1;  // undo
        } else if (fits(k)) {  // test
            if (k == N) {  // base
                for (int i = 1; i <= N; i++) printf("%d%c", x[i], i < N ? ' ' : '\n');  // print
                total = total + 1;  // count
            } else {
                k = k + 1;  // call
                x[k] = 0;  // loop
            }
        }
    }
    printf("Total: %d\n", total);  // print
    return 0;
}
