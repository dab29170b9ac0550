#include "book/cache.h"

#include <stdlib.h>

df_status df_book_set_cache(df_book *book, size_t bytes) {
    /* Whole layers, from the shallowest, which is asked about most. */
    int layers = 0;
    size_t size = 0;
    for (; layers <= book->depth && rank_count(&book->ranks, layers) <= bytes - size; layers++) {
        size += (size_t)rank_count(&book->ranks, layers);
    }
    atomic_uchar *cache = size ? calloc(size, sizeof *cache) : NULL;
    if (size && !cache) {
        return DF_ERROR_MEMORY;
    }
    free(book->cache);
    book->cache = cache;
    for (int discs = 0; discs <= book->depth; discs++) {
        book->layers[discs].cache = discs < layers ? cache : NULL;
        cache = discs < layers ? cache + rank_count(&book->ranks, discs) : NULL;
    }
    return DF_OK;
}
