/* Linked into a program on Windows. A crash there would otherwise open a dialog, and wait.

   It declares what it needs, since windows.h is slow to compile. */

typedef long(__stdcall *filter)(void *crash);

#ifdef __cplusplus
extern "C"
#endif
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
