/* Linked into every program, so that it never waits for a person and never changes the console.

   It is compiled as the program's language. */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Microsoft's library has only the names with an underscore. */
#if defined _WIN32 && !defined popen
#define popen _popen
#define pclose _pclose
#endif

static int is_console_command(const char *command) {
    static const char *const names[] = {"pause", "cls", "clear", "color", "title", "mode", "chcp"};
    char word[8] = {0};
    command += strspn(command, " @");
    for (size_t at = 0; at + 1 < sizeof word && isalpha((unsigned char)command[at]); at++) {
        word[at] = (char)tolower((unsigned char)command[at]);
    }
    for (size_t index = 0; index < sizeof names / sizeof names[0]; index++) {
        if (strcmp(word, names[index]) == 0) return 1;
    }
    return 0;
}

/* This takes the place of the library's own. */
int system(const char *command) {
    if (!command) return 1;
    if (is_console_command(command)) {
        /* After `pause` or `cls`, the output starts on a new line. */
        putchar('\n');
        return 0;
    }
    FILE *process = popen(command, "w");
    return process ? pclose(process) : -1;
}

#ifdef _WIN32
#ifdef __cplusplus
extern "C" {
#endif

/* The library's own read the keyboard, whatever stdin is. */
int getch(void) { return '\r'; }
int _getch(void) { return '\r'; }
#ifdef __MINGW_IMP_SYMBOL
int (*__MINGW_IMP_SYMBOL(_getch))(void) = _getch;
#endif

/* A crash would open a dialog, and wait. windows.h is slow to compile, so it is not included. */
typedef long(__stdcall *filter)(void *crash);
filter __stdcall SetUnhandledExceptionFilter(filter next);

enum { SHOW_DIALOG = 0, END_PROCESS = 1 };

/* The compiler's own, which deals with signals and with the exceptions of C++. */
static filter earlier;

static long __stdcall on_crash(void *crash) {
    long decision = earlier ? earlier(crash) : (long)SHOW_DIALOG;
    return decision == SHOW_DIALOG ? (long)END_PROCESS : decision;
}

__attribute__((constructor)) static void show_no_dialog(void) {
    earlier = SetUnhandledExceptionFilter(on_crash);
}

#ifdef __cplusplus
}
#endif
#endif
