/* A shard and its file: a byte for each stored rank, so that it owes nothing to the book's coding.
 */
#ifndef DF_BOOKGEN_SHARD_H
#define DF_BOOKGEN_SHARD_H

#include "book/stored.h"
#include "bookgen/bookgen.h"

typedef struct shard {
    shard_id id;
    uint32_t size;
    int8_t *scores; /* in rank order; NO_SCORE where still unsolved */
    uint8_t *file;  /* holds the scores; free it */
} shard;

typedef struct rank_range {
    uint64_t first;
    uint64_t end;
} rank_range;

df_status df_shard_check_id(shard_id id, df_error *error);
rank_range df_shard_range(const ranking *ranks, shard_id id);

/* Whether two shards are pieces of one book, cut the same way. */
static inline bool same_series(shard_id one, shard_id other) {
    return one.width == other.width && one.height == other.height && one.depth == other.depth &&
           one.count == other.count;
}

/* With every position unsolved. False if there is not enough memory. */
bool df_shard_new(shard_id id, uint32_t size, shard *piece);
df_status df_shard_load(const char *path, shard *piece, df_error *error);
df_status df_shard_save(shard *piece, const char *path, df_error *error);
uint32_t df_shard_unsolved(const shard *piece);

#endif
