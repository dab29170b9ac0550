/* Scores that a book has already unpacked. Threads that race here write the same byte. */
#ifndef DF_BOOK_CACHE_H
#define DF_BOOK_CACHE_H

#include "book/format.h"
#include "book/stored.h"

/* NO_SCORE if the layer has no cache, or the rank is not in it yet. */
static inline int cached_score(const book_layer *layer, uint64_t rank) {
    return NO_SCORE +
           (layer->cache ? atomic_load_explicit(&layer->cache[rank], memory_order_relaxed) : 0);
}

static inline void cache_score(const book_layer *layer, uint64_t rank, int score) {
    if (layer->cache) {
        atomic_store_explicit(&layer->cache[rank], (uint8_t)(score - NO_SCORE),
                              memory_order_relaxed);
    }
}

#endif
