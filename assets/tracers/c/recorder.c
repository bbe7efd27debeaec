/* Writes the state of a C or C++ program before each line. docs/recording.md has the format.

   It is compiled as the program's language, so it keeps to what C and C++ share.

   Each value is first copied into a snapshot, as raw bytes. Only a snapshot that differs from the
   variable's last one is turned into JSON. */

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A program that writes just past one of its arrays must not hit the variables below. */
char recorder_padding[4096] = {0};

#include "heap.h"
#include "json.h"

enum {
    MOST_DEPTH = 500,
    MOST_VARIABLES = 256,
    /* No board is more than a list of lists, in an object in an object. */
    MOST_LEVELS = 2,
    MOST_OWNERS = 2,
    LONGEST_TEXT = 80,
    SETUP_LINES = 10000,
    LONGEST_SNAPSHOT = 1 << 14
};

struct variable {
    char name[LONGEST_NAME];
    struct block block;
    char *snapshot;
    size_t length;
};

struct scope {
    /* Set until the call's first line has been written. */
    const char *function;
    int line, count;
    struct variable *variables;
};

static struct {
    long lines_left, lines_run, printed;
    int depth, has_ended, has_read;
    /* Scope 0 holds the globals. */
    struct scope scopes[MOST_DEPTH + 1];
    void (*global_reports[MOST_VARIABLES])(void);
    int global_count;

    /* The scope that is being read, and how many of its changes have been written. */
    struct scope *scope;
    int changes, next_variable;
    /* The variable that is being read. */
    char name[LONGEST_NAME];
    size_t owner_lengths[MOST_OWNERS];
    int owners, level;
    char snapshot[LONGEST_SNAPSHOT];
    size_t length;
} state;

static __thread int is_first_thread;

static int is_second_thread(void) { return stream && !is_first_thread; }

/* ---- The start and the end ---- */

static void put_end(const char *how, int line) {
    state.has_ended = 1;
    put("{\"end\":");
    put_text(how, strlen(how));
    if (line > 0) put_integer(",\"line\":", line);
    put("}\n");
    flush_stream();
}

static void cut(int line) {
    put_end("cut", line);
    stop();
}

static void on_exit_of_program(void) { put_end("finished", 0); }

static void on_crash(int number) {
    (void)number;
    put_end("crashed", state.scopes[state.depth].line);
    stop();
}

static void start(void) {
    stream = fopen(getenv("QUEENS_STREAM"), "wb");
    if (!stream) _Exit(1);
    state.lines_left = atol(getenv("QUEENS_LINES"));
    bytes_left = atol(getenv("QUEENS_BYTES"));
    is_first_thread = 1;
    atexit(on_exit_of_program);
    signal(SIGSEGV, on_crash);
    signal(SIGABRT, on_crash);
    signal(SIGFPE, on_crash);
    signal(SIGILL, on_crash);
#ifdef SIGBUS
    signal(SIGBUS, on_crash);
    signal(SIGTRAP, on_crash);
#endif
}

/* ---- Variables ---- */

/* NULL if the scope is full. Variables mostly come in the order that they came in before. */
static struct variable *current_variable(void) {
    struct scope *scope = state.scope;
    for (int tries = 0; tries < scope->count; tries++) {
        int index = (state.next_variable + tries) % scope->count;
        if (strcmp(scope->variables[index].name, state.name) == 0) {
            state.next_variable = index;
            return &scope->variables[index];
        }
    }
    if (!scope->variables) {
        scope->variables = (struct variable *)calloc(MOST_VARIABLES, sizeof(struct variable));
    }
    if (!scope->variables || scope->count == MOST_VARIABLES) return NULL;
    struct variable *added = &scope->variables[scope->count++];
    strcpy(added->name, state.name);
    added->length = added->block.size = 0;
    return added;
}

/* Writes the variable that has just been read, if it has changed. */
static void finish_variable(void) {
    size_t length = state.length;
    state.length = 0;
    if (length == 0 || length > LONGEST_SNAPSHOT) return;
    struct variable *old = current_variable();
    if (!old || (old->length == length && memcmp(old->snapshot, state.snapshot, length) == 0)) return;
    old->snapshot = (char *)realloc(old->snapshot, length);
    if (!old->snapshot) stop();
    memcpy(old->snapshot, state.snapshot, length);
    old->length = length;
    put(state.changes++ > 0 ? "," : state.scope == state.scopes ? ",\"globals\":{" : ",\"locals\":{");
    put_text(state.name, strlen(state.name));
    put(":");
    put_snapshot(state.snapshot, state.snapshot + length);
}

static void begin_scope(struct scope *scope) {
    state.scope = scope;
    state.changes = state.next_variable = 0;
}

static void finish_scope(void) {
    finish_variable();
    if (state.changes > 0) put("}");
}

static void add_part(enum tag tag, int kind, recorder_address first, size_t size, size_t count) {
    struct part part = {(unsigned char)tag, (unsigned char)kind, (unsigned char)size, (unsigned char)count};
    size_t start = state.length;
    state.length += sizeof part + size * count;
    if (state.length > LONGEST_SNAPSHOT) return;
    memcpy(state.snapshot + start, &part, sizeof part);
    if (count > 0) memcpy(state.snapshot + start + sizeof part, (const void *)first, size * count);
}

static void add_tag(enum tag tag) { add_part(tag, RECORDER_UNKNOWN, NULL, 0, 0); }

static void add_to_name(const char *text) {
    strncat(state.name, text, LONGEST_NAME - 1 - strlen(state.name));
}

void recorder_variable(const char *name, recorder_address address, recorder_size size) {
    finish_variable();
    state.name[0] = '\0';
    add_to_name(name);
    struct variable *variable = current_variable();
    if (variable) {
        variable->block.start = (size_t)address;
        variable->block.size = size;
    }
}

void recorder_null(void) { add_tag(NOTHING); }

void recorder_number(recorder_address number, int kind, recorder_size size) {
    if (kind != RECORDER_UNKNOWN) {
        add_part(NUMBER, kind, number, size, 1);
    } else if (state.level > 0) {
        recorder_null();
    }
}

void recorder_text(const char *text, recorder_size length) {
    add_part(TEXT, RECORDER_CHAR, text, 1, length < LONGEST_TEXT ? length : (size_t)LONGEST_TEXT);
}

/* The length of the words that these characters hold, or 0 if they are a row of cells. */
static size_t length_as_text(const char *first, size_t count) {
    size_t length = 0;
    while (length < count && length < LONGEST_TEXT && is_printable(first[length])) length++;
    return state.level == 0 && 1 < length && length < count && first[length] == '\0' ? length : 0;
}

void recorder_numbers(recorder_address first, int kind, recorder_size size, recorder_size count) {
    size_t text_length = kind == RECORDER_CHAR ? length_as_text((const char *)first, count) : 0;
    if (kind == RECORDER_UNKNOWN) {
        recorder_null();
    } else if (text_length > 0) {
        recorder_text((const char *)first, text_length);
    } else if (state.level == MOST_LEVELS) {
        add_tag(TOO_DEEP);
    } else {
        add_part(NUMBERS, kind, first, size, count < RECORDER_MOST_ENTRIES ? count : RECORDER_MOST_ENTRIES);
    }
}

int recorder_open_list(void) {
    add_tag(state.level < MOST_LEVELS ? OPEN : TOO_DEEP);
    if (state.level == MOST_LEVELS) return 0;
    state.level++;
    return 1;
}

/* In a list, an object is the list of its fields. Otherwise each field is a variable. */
int recorder_open_object(void) {
    if (state.level > 0 || state.owners == MOST_OWNERS) return recorder_open_list();
    state.owner_lengths[state.owners++] = strlen(state.name);
    return 1;
}

void recorder_field(const char *name) {
    if (state.level > 0) return;
    finish_variable();
    state.name[state.owner_lengths[state.owners - 1]] = '\0';
    add_to_name(".");
    add_to_name(name);
}

void recorder_close(void) {
    if (state.level > 0) {
        state.level--;
        add_tag(CLOSE);
    } else {
        state.owners--;
    }
}

recorder_size recorder_count_at(recorder_address pointer, recorder_size size) {
    size_t address = (size_t)pointer;
    size_t bytes = allocated_bytes_from(address);
    for (int depth = 0; depth <= state.depth && bytes == 0; depth++) {
        const struct scope *scope = &state.scopes[depth];
        /* The newest comes first, since it may lie where an older one did. */
        for (int index = scope->count - 1; index >= 0 && bytes == 0; index--) {
            bytes = bytes_from(address, scope->variables[index].block);
        }
    }
    return size > 0 ? bytes / size : 0;
}

/* ---- Calls and lines ---- */

void recorder_add_globals(void (*report)(void)) {
    if (state.global_count < MOST_VARIABLES) state.global_reports[state.global_count++] = report;
}

recorder_depth recorder_enter(const char *function) {
#ifdef __cplusplus
    /* Before `main`, the globals may not be constructed yet. */
    if (!stream && strcmp(function, "main") != 0 && strcmp(function, "_tmain") != 0) return 0;
#endif
    if (state.has_ended) return 0;
    if (!stream) start();
    /* The lines of two threads have no one order. */
    if (is_second_thread()) cut(0);
    if (state.depth == MOST_DEPTH) cut(state.scopes[state.depth].line);
    struct scope *scope = &state.scopes[++state.depth];
    scope->function = function;
    scope->count = 0;
    return state.depth;
}

void recorder_leave(recorder_depth *depth) {
    if (*depth > 0) state.depth = *depth - 1;
}

int recorder_begin_line(recorder_depth depth, int line, int column) {
    if (depth == 0 || state.has_ended) return 0;
    if (state.lines_left-- == 0) cut(0);
    long printed = ftell(stdout);
    /* After a `longjmp`, calls have ended without saying so. */
    state.depth = depth;
    struct scope *scope = &state.scopes[depth];
    scope->line = line;
    put_integer("{\"line\":", line);
    if (column > 0) put_integer(",\"column\":", column);
    put_integer(",\"depth\":", depth);
    put_integer(",\"printed\":", printed < 0 ? 0 : printed);
    /* Asking for the position takes a system call. A later read comes after a prompt or a board. */
    int may_have_read = state.lines_run++ < SETUP_LINES || printed != state.printed;
    state.printed = printed;
    if (may_have_read && !state.has_read && ftell(stdin) > 0) {
        state.has_read = 1;
        put(",\"read\":true");
    }
    if (feof(stdin)) put(",\"eof\":true");
    if (scope->function) {
        put(",\"call\":");
        put_text(scope->function, strlen(scope->function));
        scope->function = NULL;
    }
    begin_scope(scope);
    return 1;
}

int recorder_end_line(void) {
    finish_scope();
    begin_scope(&state.scopes[0]);
    for (int index = 0; index < state.global_count; index++) state.global_reports[index]();
    finish_scope();
    put("}\n");
    return 1;
}
