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

/* Without a prefetch instruction, no other work can hide a wait for a bucket. */
#ifdef __wasm__
enum { HAS_PREFETCH = 0 };
#else
enum { HAS_PREFETCH = 1 };
#endif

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

/* Only the high bits depend on the whole key. */
static inline uint32_t key_hash(table_key key) {
    return (uint32_t)((key.words[0] * 0x9E3779B97F4A7C15U + key.words[1] * 0xC2B2AE3D27D4EB4FU +
                       key.words[2] * 0xA0761D6478BD642FU) >>
                      32);
}

static inline bucket *table_bucket(const table *from, uint32_t hash) {
    return from->buckets + ((uint64_t)hash * from->count >> 32);
}

/* Plain reads of several buckets in a row at least wait for them side by side. */
HOT void table_prefetch(const table *from, uint32_t hash) {
    const bucket *home = table_bucket(from, hash);
    if (HAS_PREFETCH) {
        __builtin_prefetch(home);
    } else {
        (void)*(const volatile _Atomic uint64_t *)&home->guard;
    }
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

/*
 * The only slot that can hold a key: no two in a bucket have the same first word. `words`, the
 * length of a key, is a parameter here and below so that it is a constant.
 */
HOT size_t likely_slot(const bucket *home, int words, table_key key) {
    size_t slot = shared_load(&home->keys[words]) == key.words[0];
    if (words < MOST_KEY_WORDS) {
        slot = shared_load(&home->keys[2 * words]) == key.words[0] ? 2 : slot;
    }
    return slot;
}

/* Zero if the slot holds the key. */
HOT uint64_t key_difference(const bucket *home, int words, size_t slot, table_key key) {
    const _Atomic uint64_t *held = home->keys + slot * words;
    return (shared_load(held) ^ key.words[0]) | (shared_load(held + 1) ^ key.words[1]) |
           (words == MOST_KEY_WORDS ? shared_load(held + 2) ^ key.words[2] : 0);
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

/* A miss gives 0. Hits are unpredictable, so nothing here branches. */
HOT uint64_t table_record(const table *from, int words, table_key key, uint32_t hash) {
    const bucket *home = table_bucket(from, hash);
    uint64_t guard = shared_load(&home->guard);
    size_t slot = likely_slot(home, words, key);
    uint64_t record = shared_load(&home->records) >> slot * RECORD_BITS;
    uint64_t difference = key_difference(home, words, slot, key);
    difference |=
        (shared_load(&home->guard) ^ guard) | ((guard & GUARD_STATE_MASK) ^ from->size_tag);
    return record & RECORD_MASK & -(uint64_t)(difference == 0);
}

/* A miss gives -SCORE_LIMIT to SCORE_LIMIT. */
HOT bounds table_probe(const table *from, int words, table_key key, uint32_t hash) {
    return record_bounds(table_record(from, words, key, hash));
}

HOT size_t cheapest_slot(uint64_t records, int words) {
    int choice = min_int(record_work(records) << 2, record_work(records >> RECORD_BITS) << 2 | 1);
    if (words < MOST_KEY_WORDS) {
        choice = min_int(choice, record_work(records >> 2 * RECORD_BITS) << 2 | 2);
    }
    return choice & 3;
}

HOT uint64_t merged_records(uint64_t one, uint64_t other) {
    uint64_t merged = 0;
    for (uint64_t field = FIELD_MASK; field & RECORD_MASK; field <<= FIELD_BITS) {
        merged |= (one & field) > (other & field) ? one & field : other & field;
    }
    return merged;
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
    if (__builtin_expect((guard & GUARD_STATE_MASK) != into->size_tag, false)) {
        shared_store(&home->records, 0);
        for (int first = 0; first < BUCKET_KEY_WORDS; first += words) {
            shared_store(&home->keys[first], 0);
        }
    }
    uint64_t records = shared_load(&home->records);
    uint64_t record = make_record(proven, work_of(nodes));
    size_t slot = likely_slot(home, words, key);
    if (shared_load(&home->keys[slot * words]) != key.words[0]) {
        slot = cheapest_slot(records, words);
    } else if (key_difference(home, words, slot, key) == 0) {
        record = merged_records(record, records >> slot * RECORD_BITS);
    }
    records &= ~((uint64_t)RECORD_MASK << slot * RECORD_BITS);
    shared_store(&home->records, records | record << slot * RECORD_BITS);
#pragma GCC unroll 3
    for (int each = 0; each < words; each++) {
        shared_store(&home->keys[slot * words + each], key.words[each]);
    }
    shared_store(&home->guard,
                 ((guard & ~(uint64_t)GUARD_STATE_MASK) + GUARD_ONE_WRITE) | into->size_tag);
}

#endif
