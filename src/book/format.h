/* The layout of a book file, which docs/book.md describes, and an open book. */
#ifndef DF_BOOK_FORMAT_H
#define DF_BOOK_FORMAT_H

#include <stdatomic.h>

#include "book/bytes.h"
#include "book/rank.h"
#include "dropfour/book.h"

#define BOOK_MAGIC "\211DF4BOOK"

enum {
    BOOK_VERSION = 1,
    MAGIC_SIZE = 8,
    CHECKSUM_SIZE = 4,

    HEADER_VERSION = MAGIC_SIZE,
    HEADER_WIDTH,
    HEADER_HEIGHT,
    HEADER_DEPTH,
    HEADER_DIRECTORY,

    DIRECTORY_LAYER_SIZE = 0,
    DIRECTORY_MODEL_SIZE = 4,
    DIRECTORY_MODEL_CHECKSUM = 8,
    DIRECTORY_ENTRY_SIZE = 12,

    INDEX_PAGE_END = 0,
    INDEX_PAGE_CHECKSUM = 4,
    INDEX_ENTRY_SIZE = 8,

    BLOCK_RANKS = 64,
    PAGE_BLOCKS = 16,
    PAGE_RANKS = BLOCK_RANKS * PAGE_BLOCKS,
    LENGTH_GOES_ON = 255, /* a block's length is the sum of bytes up to one that is not this */
};

static inline size_t header_size(int depth) {
    return HEADER_DIRECTORY + (size_t)(depth + 1) * DIRECTORY_ENTRY_SIZE + CHECKSUM_SIZE;
}

/* Writes the fields that books and shards share. */
static inline void start_header(uint8_t *header, const char *magic, int version, int width,
                                int height, int depth) {
    for (int index = 0; index < MAGIC_SIZE; index++) {
        header[index] = (uint8_t)magic[index];
    }
    header[HEADER_VERSION] = (uint8_t)version;
    header[HEADER_WIDTH] = (uint8_t)width;
    header[HEADER_HEIGHT] = (uint8_t)height;
    header[HEADER_DEPTH] = (uint8_t)depth;
}

/* The other layers take no bytes: one step of minimax gives their scores. */
static inline bool layer_is_stored(int discs, int depth) {
    return discs % 2 == 0 || discs == depth;
}

/* A layer's last block may be short. */
static inline uint64_t block_end(uint64_t first, uint64_t layer_ranks) {
    return first + BLOCK_RANKS < layer_ranks ? first + BLOCK_RANKS : layer_ranks;
}

static inline uint64_t page_count(const ranking *ranks, int discs) {
    return (rank_count(ranks, discs) + PAGE_RANKS - 1) / PAGE_RANKS;
}

/* Starting from the page's number makes a sound page in the wrong place fail too. */
static inline uint32_t page_checksum(uint64_t page, const uint8_t *bytes, size_t size) {
    return df_crc32((uint32_t)page + 1, bytes, size);
}

typedef struct book_layer {
    const int8_t *weights; /* NULL if the layer has no model */
    const uint8_t *index;
    const uint8_t *pages;
    size_t pages_size;
    size_t end;          /* from the start of the file */
    atomic_uchar *cache; /* by rank, score - NO_SCORE, so that 0 is unknown; NULL without a cache */
} book_layer;

struct df_book {
    ranking ranks;
    int depth;
    book_layer layers[BOOK_MAX_DEPTH + 1];
    void *owned_bytes;
    atomic_uchar *cache; /* every layer's */
};

/* Checks the header and the models, and leaves each page to be checked when it is used. */
df_status df_book_open_lazily(const void *bytes, size_t size, df_book **book, df_error *error);
df_status df_book_check_pages(const df_book *book, df_error *error);

typedef struct byte_span {
    const uint8_t *next;
    const uint8_t *end;
} byte_span;

/* False if the page or its index entry is damaged. */
bool df_book_page(const df_book *book, int discs, uint64_t page, byte_span *bytes);

/*
 * Decodes a stored layer from the start of the block that holds rank `last` up to that rank.
 * Ranks that are not stored get NO_SCORE. False if the block is damaged.
 */
bool df_book_read_block(const df_book *book, int discs, uint64_t last, int8_t *scores);

#endif
