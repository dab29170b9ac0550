#include "bookgen/shard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "book/file.h"
#include "book/format.h"

#define SHARD_MAGIC "\211DF4SHRD"

/* The first fields are a book's. */
enum {
    SHARD_VERSION = 1,
    SHARD_NUMBER = HEADER_DIRECTORY,
    SHARD_COUNT = SHARD_NUMBER + 4,
    SHARD_SIZE = SHARD_COUNT + 4,
    SHARD_SCORES = SHARD_SIZE + 4,
    SHARD_OVERHEAD = SHARD_SCORES + CHECKSUM_SIZE,
};

_Static_assert((int)BOOKGEN_MAX_DEPTH == (int)BOOK_MAX_DEPTH, "the program knows the true limit");

bool df_shard_path(const char *folder, shard_id id, char path[BOOKGEN_PATH_SIZE]) {
    int length = snprintf(path, BOOKGEN_PATH_SIZE, "%s/%dx%d-d%d-%d-of-%d.shard", folder, id.width,
                          id.height, id.depth, id.number, id.count);
    return length < BOOKGEN_PATH_SIZE - (int)sizeof ".part.tmp";
}

df_status df_shard_check_id(shard_id id, df_error *error) {
    if (!size_is_supported(id.width, id.height)) {
        return df_refuse(error, DF_ERROR_SIZE, "%s", df_status_text(DF_ERROR_SIZE));
    }
    int deepest = id.width * id.height < BOOK_MAX_DEPTH ? id.width * id.height : BOOK_MAX_DEPTH;
    if (id.depth < 0 || id.depth > deepest) {
        return df_refuse(error, DF_ERROR_ARGUMENT, "a %dx%d book has a depth from 0 to %d, not %d",
                         id.width, id.height, deepest, id.depth);
    }
    if (id.number < 1 || id.number > id.count || id.count > BOOKGEN_MAX_SHARDS) {
        return df_refuse(error, DF_ERROR_ARGUMENT, "there is no shard %d of %d", id.number,
                         id.count);
    }
    return DF_OK;
}

rank_range df_shard_range(const ranking *ranks, shard_id id) {
    uint64_t profiles = profile_count(ranks, id.depth);
    uint64_t colourings = colouring_count(ranks, id.depth);
    return (rank_range){profiles * (id.number - 1) / id.count * colourings,
                        profiles * id.number / id.count * colourings};
}

uint64_t df_shard_ranks(shard_id id) {
    if (df_shard_check_id(id, NULL) != DF_OK) {
        return 0;
    }
    ranking ranks;
    df_ranking_init(&ranks, id.width, id.height);
    rank_range range = df_shard_range(&ranks, id);
    return range.end - range.first;
}

bool df_shard_new(shard_id id, uint32_t size, shard *piece) {
    *piece = (shard){.id = id, .size = size, .file = malloc((size_t)size + SHARD_OVERHEAD)};
    if (!piece->file) {
        return false;
    }
    piece->scores = (int8_t *)piece->file + SHARD_SCORES;
    memset(piece->scores, NO_SCORE, size);
    return true;
}

df_status df_shard_save(shard *piece, const char *path, df_error *error) {
    uint8_t *file = piece->file;
    size_t checked = SHARD_SCORES + (size_t)piece->size;
    start_header(file, SHARD_MAGIC, SHARD_VERSION, piece->id.width, piece->id.height,
                 piece->id.depth);
    store_u32(file + SHARD_NUMBER, (uint32_t)piece->id.number);
    store_u32(file + SHARD_COUNT, (uint32_t)piece->id.count);
    store_u32(file + SHARD_SIZE, piece->size);
    store_u32(file + checked, df_crc32(0, file, checked));
    return df_save_file(path, file, checked + CHECKSUM_SIZE, error);
}

static bool scores_are_in_range(const shard *piece) {
    geometry shape = geometry_of(piece->id.width, piece->id.height);
    int limit = stored_score_limit(&shape, piece->id.depth);
    for (uint32_t index = 0; index < piece->size; index++) {
        if (piece->scores[index] != NO_SCORE && abs(piece->scores[index]) > limit) {
            return false;
        }
    }
    return true;
}

/* Returns what is wrong with the file, or NULL. */
static const char *parse(shard *piece, size_t size) {
    const uint8_t *file = piece->file;
    if (size < MAGIC_SIZE || memcmp(file, SHARD_MAGIC, MAGIC_SIZE) != 0) {
        return "is not a shard of a dropfour book";
    }
    if (size > HEADER_VERSION && file[HEADER_VERSION] > SHARD_VERSION) {
        return "has a format newer than this dropfour reads";
    }
    if (size < SHARD_OVERHEAD || size - SHARD_OVERHEAD < load_u32(file + SHARD_SIZE)) {
        return "is truncated";
    }
    piece->id = (shard_id){file[HEADER_WIDTH], file[HEADER_HEIGHT], file[HEADER_DEPTH],
                           (int)load_u32(file + SHARD_NUMBER), (int)load_u32(file + SHARD_COUNT)};
    piece->size = load_u32(file + SHARD_SIZE);
    piece->scores = (int8_t *)piece->file + SHARD_SCORES;
    size_t checked = size - CHECKSUM_SIZE;
    bool sound = size - SHARD_OVERHEAD == piece->size &&
                 df_crc32(0, file, checked) == load_u32(file + checked) &&
                 df_shard_check_id(piece->id, NULL) == DF_OK && scores_are_in_range(piece);
    return sound ? NULL : "is damaged";
}

df_status df_shard_load(const char *path, shard *piece, df_error *error) {
    size_t size = 0;
    *piece = (shard){0};
    df_status status = df_read_file(path, SHARD_MAGIC, &piece->file, &size, error);
    const char *fault = status == DF_OK ? parse(piece, size) : NULL;
    if (fault) {
        free(piece->file);
        *piece = (shard){0};
        return df_refuse(error, DF_ERROR_BOOK, "%s %s", path, fault);
    }
    return status;
}

uint32_t df_shard_unsolved(const shard *piece) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < piece->size; index++) {
        count += piece->scores[index] == NO_SCORE;
    }
    return count;
}
