/* Writes the stream, and turns a snapshot of a value into JSON. It is a part of recorder.c. */

enum { LONGEST_NAME = 96 };

/* A snapshot is a series of parts. The bytes of a part's numbers or text follow it. */
enum tag { OPEN, CLOSE, NOTHING, TOO_DEEP, NUMBER, NUMBERS, TEXT };
struct part {
    unsigned char tag, kind, size, count;
};

static FILE *stream;
static long bytes_left;

/* The library's own buffer takes a lock for each of our many short pieces. */
static char pending[4096];
static size_t pending_length;

static void flush_stream(void) {
    fwrite(pending, 1, pending_length, stream);
    pending_length = 0;
    fflush(stream);
}

static void stop(void) {
    flush_stream();
    fflush(stdout);
    _Exit(0);
}

static void put(const char *text) {
    size_t length = strlen(text);
    bytes_left -= (long)length;
    if (bytes_left < 0) stop();
    if (pending_length + length > sizeof pending) flush_stream();
    memcpy(pending + pending_length, text, length);
    pending_length += length;
}

/* `sprintf` would take several times as long. */
static void put_integer(const char *before, long long number) {
    char text[24], *first = text + sizeof text;
    unsigned long long rest = number < 0 ? 0 - (unsigned long long)number : (unsigned long long)number;
    *--first = '\0';
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) *--first = '-';
    put(before);
    put(first);
}

static void put_text(const char *text, size_t length) {
    char quoted[6 * LONGEST_NAME + 3], *end = quoted;
    *end++ = '"';
    for (size_t index = 0; index < length && index < LONGEST_NAME; index++) {
        unsigned char byte = (unsigned char)text[index];
        if (byte < ' ' || byte == '"' || byte == '\\') {
            end += sprintf(end, "\\u%04x", byte);
        } else {
            *end++ = (char)byte;
        }
    }
    strcpy(end, "\"");
    put(quoted);
}

static int is_printable(char byte) { return byte >= ' ' && byte <= '~'; }

static void put_number(const char *bytes, struct part part) {
    union {
        signed char tiny;
        short small;
        int medium;
        long long large;
        float single;
        double twice;
    } number;
    memcpy(&number, bytes, part.size);
    long long integer = part.size == 1   ? number.tiny
                        : part.size == 2 ? number.small
                        : part.size == 4 ? number.medium
                                         : number.large;
    if (part.kind == RECORDER_BOOL) {
        put(integer ? "true" : "false");
    } else if (part.kind == RECORDER_CHAR && is_printable(*bytes)) {
        put_text(bytes, 1);
    } else if (part.kind == RECORDER_FLOAT) {
        char text[32];
        sprintf(text, "%g", part.size == sizeof(float) ? number.single : number.twice);
        strpbrk(text, ".,en#") ? put_text(text, strlen(text)) : put(text);
    } else if (part.kind == RECORDER_UNSIGNED && part.size < 8) {
        put_integer("", integer & ((1LL << 8 * part.size) - 1));
    } else {
        put_integer("", integer);
    }
}

static void put_snapshot(const char *next, const char *end) {
    int needs_comma = 0;
    while (next < end) {
        struct part part;
        memcpy(&part, next, sizeof part);
        next += sizeof part;
        if (needs_comma && part.tag != CLOSE) put(",");
        needs_comma = part.tag != OPEN;
        if (part.tag == OPEN || part.tag == NUMBERS) put("[");
        if (part.tag == NOTHING) put("null");
        if (part.tag == TOO_DEEP) put("\"\\u2026\"");
        if (part.tag == TEXT) put_text(next, part.count);
        for (int index = 0; part.tag != TEXT && index < part.count; index++) {
            if (index > 0) put(",");
            put_number(next + index * part.size, part);
        }
        if (part.tag == CLOSE || part.tag == NUMBERS) put("]");
        next += part.count * part.size;
    }
}
