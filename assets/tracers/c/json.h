/* Writes the stream, and turns a snapshot of a value into JSON. It is a part of recorder.c. */

enum { LONGEST_NAME = 96 };

/* A snapshot is a series of parts. The bytes of a part's numbers or text follow it. */
enum tag { OPEN, CLOSE, NOTHING, TOO_DEEP, NUMBER, NUMBERS, TEXT };
struct part {
    unsigned char tag, kind, size, count;
};

static FILE *stream;
static long bytes_left;

static void stop(void) {
    fflush(stream);
    fflush(stdout);
    _Exit(0);
}

static void put(const char *text) {
    bytes_left -= (long)strlen(text);
    if (bytes_left < 0) stop();
    fputs(text, stream);
}

static void put_integer(const char *before, long long number) {
    char text[24];
    sprintf(text, "%lld", number);
    put(before);
    put(text);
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
