/* What LeetCode gives a program in C or C++, and the printing of what that returns. */

/* The file may have a `main` that does nothing. Ours comes after it. */
#undef main
#define main unused_main

static inline void queens_print_total(long long total) {
    printf("\nThe function has returned:\nTotal: %lld\n", total);
}

#ifdef __cplusplus

using namespace std;

template <class Boards> void queens_print_boards(const Boards &boards) {
    cout << "\nThe function has returned:\n";
    for (const auto &board : boards) {
        for (const auto &row : board) cout << row << "\n";
        cout << "\n";
    }
    cout << "Total: " << boards.size() << endl;
}

#else

static inline void queens_print_boards(char ***boards, int count, const int *heights) {
    printf("\nThe function has returned:\n");
    for (int board = 0; board < count; board++) {
        for (int row = 0; row < heights[board]; row++) puts(boards[board][row]);
        puts("");
    }
    printf("Total: %d\n", count);
}

#endif
