/*
 * The transposition table: proven bounds under whole keys, so a false hit cannot happen.
 *
 * A bucket is one cache line:
 *
 *     guard    bit 0: being written; bits 1-7: the board size; bits 8-63: writes so far
 *     records  three of 21 bits: lower bound (7), upper bound (7), work (7)
 *     keys     three of 128 bits, or on a wide board two of 192
 *
 * The guard is a sequence lock. A writer skips a bucket that another is writing, and a reader takes
 * a guard that changed under it for a miss. A bucket last written for another board size is empty.
 */
#ifndef DF_SEARCH_TABLE_H
#define DF_SEARCH_TABLE_H

#include <stdatomic.h>

#include "board/geometry.h"
#include "search/hot.h"

enum {
    BUCKET_KEY_WORDS = 6,
    MOST_KEY_WORDS = 3,
    FIELD_BITS = 7,
    FIELD_MASK = (1 << FIELD_BITS) - 1,
    RECORD_BITS = 3 * FIELD_BITS,
    RECORD_MASK = (1 << RECORD_BITS) - 1,
    /* Beyond every score. Bounds are stored as their distance from it, so 0 knows nothing. */
    SCORE_LIMIT = 63,
    GUARD_BUSY = 1,
    GUARD_STATE_MASK = 0xFF,
    GUARD_ONE_WRITE = 0x100,
};

/* The first word is never 0, and the words beyond those that a table uses are. */
typedef struct table_key {
    uint64_t words[MOST_KEY_WORDS];
} table_key;

typedef struct bounds {
    int lower;
    int upper;
} bounds;

typedef struct bucket {
    _Atomic uint64_t guard;
    _Atomic uint64_t records;
    _Atomic uint64_t keys[BUCKET_KEY_WORDS];
} bucket;

_Static_assert(sizeof(bucket) == 64, "a bucket is one cache line");
_Static_assert(DF_MAX_CELLS / 2 < SCORE_LIMIT, "every score fits a field");

/* A view of some buckets, for one board size. */
typedef struct table {
    bucket *buckets;
    uint32_t count;
    uint32_t size_tag;
    int key_words; /* 2, or MOST_KEY_WORDS */
} table;

static inline uint32_t table_size_tag(const geometry *shape) {
    int sides = DF_MAX_SIDE - DF_MIN_SIDE + 1;
    return 2 * (1 + (shape->width - DF_MIN_SIDE) * sides + shape->height - DF_MIN_SIDE);
}

static inline uint32_t key_hash(table_key key) {
    uint64_t mixed = key.words[0] * 0x9E3779B97F4A7C15U + key.words[1] * 0xC2B2AE3D27D4EB4FU +
                     key.words[2] * 0xA0761D6478BD642FU;
    return (uint32_t)((mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U >> 32);
}

static inline bucket *table_bucket(const table *from, uint32_t hash) {
    return from->buckets + ((uint64_t)hash * from->count >> 32);
}

/*
 * Loads acquire and stores release, which keeps them between the guard's two accesses without
 * the fences that ThreadSanitizer cannot follow. On x86 both are plain moves.
 */
static inline uint64_t shared_load(const _Atomic uint64_t *shared) {
    return atomic_load_explicit(shared, memory_order_acquire);
}

static inline void shared_store(_Atomic uint64_t *shared, uint64_t value) {
    atomic_store_explicit(shared, value, memory_order_release);
}

/* `words`, the length of a key, is a parameter here and below so that it is a constant. */
HOT bool slot_holds(const bucket *home, int words, int slot, table_key key) {
    uint64_t difference = 0;
    for (int each = 0; each < words; each++) {
        difference |= shared_load(&home->keys[slot * words + each]) ^ key.words[each];
    }
    return difference == 0;
}

static inline bounds record_bounds(uint64_t record) {
    return (bounds){.lower = (int)(record & FIELD_MASK) - SCORE_LIMIT,
                    .upper = SCORE_LIMIT - (int)(record >> FIELD_BITS & FIELD_MASK)};
}

static inline int record_work(uint64_t record) {
    return (int)(record >> 2 * FIELD_BITS & FIELD_MASK);
}

/* The bits in a count of at least 1. */
static inline int work_of(uint64_t nodes) {
    return 64 - __builtin_clzll(nodes);
}

static inline uint64_t make_record(bounds known, int work) {
    return (uint64_t)(known.lower + SCORE_LIMIT) |
           (uint64_t)(SCORE_LIMIT - known.upper) << FIELD_BITS | (uint64_t)work << 2 * FIELD_BITS;
}

static inline int max_int(int one, int other) {
    return one > other ? one : other;
}

static inline int min_int(int one, int other) {
    return one < other ? one : other;
}

/* A miss gives -SCORE_LIMIT to SCORE_LIMIT. Hits are unpredictable, so nothing here branches. */
HOT bounds table_probe(const table *from, int words, table_key key, uint32_t hash) {
    const bucket *home = table_bucket(from, hash);
    uint64_t guard = shared_load(&home->guard);
    uint64_t records = shared_load(&home->records);
    uint64_t record = 0;
    for (int slot = 0; slot < BUCKET_KEY_WORDS / words; slot++) {
        record |= records >> slot * RECORD_BITS & -(uint64_t)slot_holds(home, words, slot, key);
    }
    bool intact =
        (shared_load(&home->guard) == guard) & ((guard & GUARD_STATE_MASK) == from->size_tag);
    return record_bounds(record & -(uint64_t)intact);
}

/* The slot that holds the key, or else the one that cost the least work. */
HOT int slot_for(const bucket *home, int words, uint64_t records, table_key key, bool *found) {
    int choice = INT32_MAX;
    for (int slot = 0; slot < BUCKET_KEY_WORDS / words; slot++) {
        int worth =
            (1 + record_work(records >> slot * RECORD_BITS)) & -!slot_holds(home, words, slot, key);
        choice = min_int(choice, worth << 2 | slot);
    }
    *found = choice < 4;
    return choice & 3;
}

/* Adds to what is known about a position. `nodes`, at least 1, is what the proof cost. */
HOT void table_store(const table *into, int words, table_key key, uint32_t hash, bounds proven,
                     uint64_t nodes) {
    bucket *home = table_bucket(into, hash);
    uint64_t guard = shared_load(&home->guard) & ~(uint64_t)GUARD_BUSY;
    if (!atomic_compare_exchange_strong_explicit(&home->guard, &guard, guard | GUARD_BUSY,
                                                 memory_order_acquire, memory_order_relaxed)) {
        return;
    }
    if ((guard & GUARD_STATE_MASK) != into->size_tag) {
        shared_store(&home->records, 0);
        for (int slot = 0; slot < BUCKET_KEY_WORDS / words; slot++) {
            shared_store(&home->keys[(size_t)slot * words], 0);
        }
    }
    bool found;
    uint64_t records = shared_load(&home->records);
    int slot = slot_for(home, words, records, key, &found);
    uint64_t old = records >> slot * RECORD_BITS & -(uint64_t)found;
    bounds known = record_bounds(old);
    known.lower = max_int(known.lower, proven.lower);
    known.upper = min_int(known.upper, proven.upper);
    int work = max_int(record_work(old), work_of(nodes));

    records &= ~((uint64_t)RECORD_MASK << slot * RECORD_BITS);
    shared_store(&home->records, records | make_record(known, work) << slot * RECORD_BITS);
    for (int each = 0; each < words; each++) {
        shared_store(&home->keys[slot * words + each], key.words[each]);
    }
    shared_store(&home->guard,
                 ((guard & ~(uint64_t)GUARD_STATE_MASK) + GUARD_ONE_WRITE) | into->size_tag);
}

#endif
