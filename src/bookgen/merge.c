/* Books from shards, and from deeper books. */
#include <stdlib.h>

#include "board/error.h"
#include "book/format.h"
#include "bookgen/layer.h"
#include "bookgen/shard.h"

typedef struct merger {
    shard_id series;
    const char *first_path;
    const char **sources; /* the file that gave each shard */
    ranking ranks;
    layer deepest;
} merger;

static df_status begin(merger *merge, shard_id series, const char *path, df_error *error) {
    merge->series = series;
    merge->first_path = path;
    df_ranking_init(&merge->ranks, series.width, series.height);
    return df_layer_new(&merge->ranks, series.depth, &merge->deepest, error);
}

/* False if the shard does not have exactly one score for each stored rank. */
static bool copy_scores(merger *merge, const shard *piece) {
    rank_range range = df_shard_range(&merge->ranks, piece->id);
    uint32_t used = 0;
    for (rank_cursor cursor = df_cursor_at(&merge->ranks, piece->id.depth, range.first);
         cursor.rank < range.end; df_cursor_advance(&cursor)) {
        if (rank_is_stored(&cursor)) {
            if (used == piece->size) {
                return false;
            }
            merge->deepest.scores[cursor.rank] = piece->scores[used++];
        }
    }
    return used == piece->size;
}

static df_status add(merger *merge, const shard *piece, const char *path, df_error *error) {
    shard_id id = piece->id;
    shard_id series = merge->series;
    if (!same_series(id, series)) {
        return df_refuse(error, DF_ERROR_BOOK,
                         "mismatched shards: %dx%d to %d discs in %d pieces (%s), but %dx%d to %d "
                         "discs in %d pieces (%s)",
                         series.width, series.height, series.depth, series.count, merge->first_path,
                         id.width, id.height, id.depth, id.count, path);
    }
    if (merge->sources[id.number]) {
        return df_refuse(error, DF_ERROR_BOOK, "shard %d of %d is repeated: %s and %s", id.number,
                         id.count, merge->sources[id.number], path);
    }
    merge->sources[id.number] = path;
    if (df_shard_unsolved(piece)) {
        return df_refuse(error, DF_ERROR_BOOK, "%s is unfinished; build shard %d/%d again", path,
                         id.number, id.count);
    }
    return copy_scores(merge, piece)
               ? DF_OK
               : df_refuse(error, DF_ERROR_BOOK, "%s has the wrong number of scores", path);
}

static df_status check_complete(const merger *merge, int given, df_error *error) {
    for (int number = 1; number <= merge->series.count; number++) {
        if (!merge->sources[number]) {
            return df_refuse(error, DF_ERROR_BOOK, "shard %d of %d is missing (%d missing in all)",
                             number, merge->series.count, merge->series.count - given);
        }
    }
    return DF_OK;
}

df_status df_merge_shards(const char *const *paths, int count, const char *output,
                          df_error *error) {
    if (count < 1) {
        return df_refuse(error, DF_ERROR_ARGUMENT, "there are no shards to merge");
    }
    merger merge = {.sources = calloc(BOOKGEN_MAX_SHARDS + 1, sizeof *merge.sources)};
    if (!merge.sources) {
        return df_refuse_memory(error);
    }
    df_status status = DF_OK;
    for (int index = 0; status == DF_OK && index < count; index++) {
        shard piece;
        status = df_shard_load(paths[index], &piece, error);
        if (status == DF_OK && index == 0) {
            status = begin(&merge, piece.id, paths[0], error);
        }
        status = status == DF_OK ? add(&merge, &piece, paths[index], error) : status;
        free(piece.file);
    }
    status = status == DF_OK ? check_complete(&merge, count, error) : status;
    status = status == DF_OK ? df_write_book(&merge.deepest, output, error) : status;
    free(merge.deepest.scores);
    free(merge.sources);
    return status;
}

df_status df_cut_book(const df_book *book, int depth, const char *output, df_error *error) {
    if (depth < 0 || depth > book->depth) {
        return df_refuse(error, DF_ERROR_ARGUMENT, "the book goes to %d discs, not to %d",
                         book->depth, depth);
    }
    layer deepest;
    df_status status = df_layer_unpack(book, depth, &deepest, error);
    status = status == DF_OK ? df_write_book(&deepest, output, error) : status;
    free(deepest.scores);
    return status;
}
