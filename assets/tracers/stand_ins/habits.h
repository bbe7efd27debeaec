/* What Visual C++ and Turbo C give a program. It comes before the program's first line, and only
   if the program does not compile without it. */

/* GCC has -fpermissive for this. */
#ifndef QUEENS_WANTS_WARNINGS
#pragma clang diagnostic ignored "-Weverything"
#endif

/* Their headers include one another more than GCC's do. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* On Windows those headers do not have these names, so a program may use them for its own. */
#define index own_index
#define y0 own_y0
#define y1 own_y1
#define j0 own_j0
#define j1 own_j1

/* `void main()` becomes `void unused_function(); int main()`. */
#define main(...) unused_function(); int main(__VA_ARGS__)

#define scanf_s scanf
#define printf_s printf
#define clrscr() ((void)putchar('\n'))

/* MinGW has the real windows.h, conio.h and tchar.h. */
#ifndef _WIN32
#define _tmain main
#define _TCHAR char
#define TCHAR char
#define getch() '\r'
#define _getch() '\r'
#define Sleep(milliseconds) ((void)0)
#endif
