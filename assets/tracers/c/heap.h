/* Keeps track of allocated memory. It is a part of recorder.c. */

enum { MOST_BLOCKS = 1 << 16 };

/* Memory that is known to be there. A pointer is followed only into that. */
struct block {
    size_t start, size;
};

/* Sorted by address. */
static struct block heap[MOST_BLOCKS];
static int heap_count;

static int is_second_thread(void);

static size_t bytes_from(size_t address, struct block block) {
    return address - block.start < block.size ? block.start + block.size - address : 0;
}

/* The number of allocated blocks that start at or before this address. */
static int blocks_up_to(size_t address) {
    int low = 0, high = heap_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (heap[middle].start <= address) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static size_t allocated_bytes_from(size_t address) {
    int before = blocks_up_to(address);
    return before > 0 ? bytes_from(address, heap[before - 1]) : 0;
}

static void *remember(void *start, size_t size) {
    if (!start || heap_count == MOST_BLOCKS || is_second_thread()) return start;
    struct block *place = &heap[blocks_up_to((size_t)start)];
    memmove(place + 1, place, (size_t)(heap + heap_count++ - place) * sizeof *place);
    place->start = (size_t)start;
    place->size = size;
    return start;
}

static void forget(void *start) {
    if (is_second_thread()) return;
    int before = blocks_up_to((size_t)start);
    if (before == 0 || heap[before - 1].start != (size_t)start) return;
    size_t later = (size_t)(heap_count-- - before);
    memmove(&heap[before - 1], &heap[before], later * sizeof(struct block));
}

void *recorder_malloc(recorder_size size) { return remember(malloc(size), size); }

void *recorder_calloc(recorder_size count, recorder_size size) {
    return remember(calloc(count, size), count * size);
}

void *recorder_realloc(void *old, recorder_size size) {
    forget(old);
    return remember(realloc(old, size), size);
}

void recorder_free(void *block) {
    forget(block);
    free(block);
}

#ifdef __cplusplus

void *operator new(size_t size) {
    void *block = recorder_malloc(size > 0 ? size : 1);
    if (!block) abort();
    return block;
}

void *operator new[](size_t size) { return operator new(size); }
void operator delete(void *block) noexcept { recorder_free(block); }
void operator delete[](void *block) noexcept { recorder_free(block); }
void operator delete(void *block, size_t) noexcept { recorder_free(block); }
void operator delete[](void *block, size_t) noexcept { recorder_free(block); }

#endif
