/* The little of windows.h that a console program uses. Nothing here moves the cursor or sets a
   colour, since a board that is drawn in those ways could not be read. */
#pragma once

typedef int BOOL;
typedef unsigned long DWORD;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define SetConsoleOutputCP(page) ((void)0)
#define GetTickCount() ((DWORD)(clock() / (CLOCKS_PER_SEC / 1000)))
