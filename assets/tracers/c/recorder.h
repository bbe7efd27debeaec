/* What the copy of a C or C++ program calls. docs/recording.md shows such a copy.

   It comes before the program's first line. It includes no header, since a header's names could
   clash with the program's own. */

#define RECORDER_MOST_ENTRIES 20

typedef __SIZE_TYPE__ recorder_size;
typedef const volatile void *recorder_address;
/* The number of active calls, or 0 while nothing is recorded. */
typedef int recorder_depth;

enum recorder_kind {
    RECORDER_UNKNOWN,
    RECORDER_BOOL,
    RECORDER_CHAR,
    RECORDER_SIGNED,
    RECORDER_UNSIGNED,
    RECORDER_FLOAT
};

/* Calls and lines. */
recorder_depth recorder_enter(const char *function);
void recorder_leave(recorder_depth *depth);
int recorder_begin_line(recorder_depth depth, int line, int column);
int recorder_end_line(void);
void recorder_add_globals(void (*report)(void));

/* A variable, and then its value. A list or an object that is too deep is not opened. */
void recorder_variable(const char *name, recorder_address address, recorder_size size);
void recorder_number(recorder_address number, int kind, recorder_size size);
void recorder_numbers(recorder_address first, int kind, recorder_size size, recorder_size count);
void recorder_text(const char *text, recorder_size length);
void recorder_null(void);
int recorder_open_list(void);
int recorder_open_object(void);
void recorder_field(const char *name);
void recorder_close(void);

/* How many elements of this size are known to lie at this address. */
recorder_size recorder_count_at(recorder_address address, recorder_size size);
void *recorder_malloc(recorder_size size);
void *recorder_calloc(recorder_size count, recorder_size size);
void *recorder_realloc(void *old, recorder_size size);
void recorder_free(void *block);

#define RECORDER_CALL(function) \
    recorder_depth recorder_call __attribute__((cleanup(recorder_leave))) = recorder_enter(function);

/* It is always true, so that it can stand first in a loop's condition. */
#define RECORDER_LINE(line, column, ...) \
    (recorder_begin_line(recorder_call, line, column) ? ((void)0, ##__VA_ARGS__, recorder_end_line()) : 1)

#define RECORDER_GLOBALS(id, ...)                                     \
    static void recorder_report_##id(void) { __VA_ARGS__; }           \
    __attribute__((constructor)) static void recorder_add_##id(void) { \
        recorder_add_globals(recorder_report_##id);                   \
    }

#define RECORDER_LENGTH(array) (sizeof((array)[0]) ? sizeof(array) / sizeof((array)[0]) : 0)
#define RECORDER_COUNT(pointer) recorder_count_at(pointer, sizeof((pointer)[0]))

#define RECORDER_EACH(index, count, ...)                                               \
    ({                                                                                 \
        recorder_size index = 0, index##_end = (count);                                \
        if (recorder_open_list()) {                                                    \
            for (; index < index##_end && index < RECORDER_MOST_ENTRIES; index++) {    \
                __VA_ARGS__;                                                           \
            }                                                                          \
            recorder_close();                                                          \
        }                                                                              \
    })

#ifdef __cplusplus

#include "types.hpp"

#define RECORDER_VALUE(value) recorder_types::write(value)
#define RECORDER_ROW(row, count) recorder_types::write_row(&(row)[0], count)

#else

#define RECORDER_KIND(value)                                                          \
    _Generic((value), _Bool: RECORDER_BOOL, char: RECORDER_CHAR,                      \
        signed char: RECORDER_SIGNED, short: RECORDER_SIGNED, signed: RECORDER_SIGNED, \
        long: RECORDER_SIGNED, long long: RECORDER_SIGNED,                            \
        unsigned char: RECORDER_UNSIGNED, unsigned short: RECORDER_UNSIGNED,          \
        unsigned: RECORDER_UNSIGNED, unsigned long: RECORDER_UNSIGNED,                \
        unsigned long long: RECORDER_UNSIGNED,                                        \
        float: RECORDER_FLOAT, double: RECORDER_FLOAT, default: RECORDER_UNKNOWN)

#define RECORDER_VALUE(value) recorder_number(&(value), RECORDER_KIND(value), sizeof(value))
#define RECORDER_ROW(row, count) \
    recorder_numbers(row, RECORDER_KIND((row)[0]), sizeof((row)[0]), count)
#define RECORDER_OBJECT(...) (recorder_open_object() ? (__VA_ARGS__, recorder_close()) : (void)0)

#endif
