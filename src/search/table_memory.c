#include "search/table_memory.h"

#include <stdlib.h>
#include <string.h>

#if defined(__wasm__) || defined(_WIN32)

static void *reserve_zeroed(size_t bytes) {
    return calloc(bytes, 1);
}

static void release_block(void *block, size_t bytes) {
    (void)bytes;
    free(block);
}

#else

#include <sys/mman.h>

static void *reserve_zeroed(size_t bytes) {
    void *block = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) {
        return NULL;
    }
#ifdef MADV_HUGEPAGE
    /* Probes land anywhere, so with small pages nearly each one misses the TLB. */
    if (bytes > HUGE_PAGE_BYTES) {
        madvise(block, bytes, MADV_HUGEPAGE);
    }
#endif
    return block;
}

static void release_block(void *block, size_t bytes) {
    munmap(block, bytes);
}

#endif

bool df_table_reserve(table_memory *memory, size_t bytes) {
    uint64_t count = bytes < sizeof(bucket) ? 1 : bytes / sizeof(bucket);
    size_t alignment = bytes > HUGE_PAGE_BYTES ? HUGE_PAGE_BYTES : sizeof(bucket);
    if (count > UINT32_MAX || bytes > SIZE_MAX - alignment) {
        return false;
    }
    memory->count = (uint32_t)count;
    memory->block_bytes = memory->count * sizeof(bucket) + alignment;
    memory->block = reserve_zeroed(memory->block_bytes);
    if (!memory->block) {
        return false;
    }
    memory->buckets = (bucket *)((char *)memory->block + -(uintptr_t)memory->block % alignment);
    return true;
}

void df_table_release(table_memory *memory) {
    if (memory->block) {
        release_block(memory->block, memory->block_bytes);
    }
    *memory = (table_memory){0};
}

void df_table_empty(table_memory *memory) {
    if (memory->block) {
        memset(memory->buckets, 0, memory->count * sizeof(bucket));
    }
}

HOT table_key key_in(const bucket *home, int words, int slot) {
    table_key key = {{0}};
    for (int each = 0; each < words; each++) {
        key.words[each] = shared_load(&home->keys[slot * words + each]);
    }
    return key;
}

/* Entries only move to later buckets, so going backwards overwrites none before it is read. */
HOT void copy_entries(const table *from, const table *into, int words) {
    enum { BUCKETS_AHEAD = 8 };
    for (uint32_t index = from->count; index-- > 0;) {
        const bucket *home = &from->buckets[index];
        for (int slot = 0; slot < BUCKET_KEY_WORDS / words; slot++) {
            if (index >= BUCKETS_AHEAD) {
                __builtin_prefetch(
                    table_bucket(into, key_hash(key_in(home - BUCKETS_AHEAD, words, slot))));
            }
            int work = record_work(shared_load(&home->records) >> slot * RECORD_BITS);
            if (work == 0) {
                continue;
            }
            table_key key = key_in(home, words, slot);
            uint32_t hash = key_hash(key);
            /* Only a probe can tell that another thread has not changed the entry meanwhile. */
            bounds known = table_probe(from, words, key, hash);
            if (known.lower > -SCORE_LIMIT || known.upper < SCORE_LIMIT) {
                table_store(into, words, key, hash, known, (uint64_t)1 << (work - 1));
            }
        }
    }
}

void df_table_copy(const table *from, const table *into) {
    if (from->key_words == MOST_KEY_WORDS) {
        copy_entries(from, into, MOST_KEY_WORDS);
    } else {
        copy_entries(from, into, 2);
    }
}
