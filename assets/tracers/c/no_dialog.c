/* Linked into a program on Windows. A crash there would otherwise open a dialog, and wait. */

#ifdef __cplusplus
extern "C"
#endif
unsigned __stdcall SetErrorMode(unsigned mode);

enum { NO_CRASH_DIALOG = 2 };

__attribute__((constructor)) static void show_no_dialog(void) { SetErrorMode(NO_CRASH_DIALOG); }
