/* Making and checking opening books. For the program; not part of the stable interface. */
#ifndef DF_BOOKGEN_BOOKGEN_H
#define DF_BOOKGEN_BOOKGEN_H

#include <string.h>

#include "dropfour.h"

enum { BOOKGEN_MAX_DEPTH = 24, BOOKGEN_MAX_SHARDS = 1000000, BOOKGEN_PATH_SIZE = 4096 };

/* One of `count` runs of profiles that together are the deepest layer of a book. */
typedef struct shard_id {
    int width;
    int height;
    int depth;
    int number; /* from 1 */
    int count;
} shard_id;

/* Where a finished shard is kept. False if the path is too long. */
bool df_shard_path(const char *folder, shard_id id, char path[BOOKGEN_PATH_SIZE]);
/* The ranks that a shard covers: a measure of its work that costs nothing to find. */
uint64_t df_shard_ranks(shard_id id);

typedef struct build_progress {
    uint64_t total;   /* positions of the shard that need a search */
    uint64_t resumed; /* of those, the ones that earlier runs solved */
    uint64_t solved;  /* and the ones that this run did */
    uint64_t nodes;   /* in this run */
} build_progress;

typedef struct build_job {
    df_solver *solver; /* gives its table and its number of threads; should have no book */
    const char *folder;
    double save_seconds; /* the most work that a kill may lose */
    /* Optional. Runs on the calling thread, ten times a second; false stops the build. */
    bool (*on_progress)(const build_progress *progress, void *context);
    void *context;
} build_job;

/*
 * Solves what is left of a shard. Until it is finished, its file has ".part" added to the name.
 * DF_CANCELLED, with the work saved, if the callback stopped it.
 */
df_status df_build_shard(const build_job *job, shard_id id, build_progress *progress,
                         df_error *error);

/* Writes a book, given every one of its shards once, in any order. */
df_status df_merge_shards(const char *const *paths, int count, const char *output, df_error *error);

/* Writes the book that a build of this smaller depth would. */
df_status df_cut_book(const df_book *book, int depth, const char *output, df_error *error);

/* For the first player, over distinct boards: mirror images apart, finished games included. */
typedef struct layer_counts {
    uint64_t won;
    uint64_t drawn;
    uint64_t lost;
} layer_counts;

/* Checks every checksum and minimax relation. Writes counts[0] to counts[depth]. */
df_status df_verify_layers(const df_book *book, layer_counts *counts, df_error *error);
/* Compares seeded positions of the deepest layer with the solver, which should have no book. */
df_status df_verify_sample(const df_book *book, df_solver *solver, uint64_t count, uint64_t seed,
                           df_error *error);

static inline bool is_standard_output(const char *path) {
    return strcmp(path, "-") == 0;
}

/*
 * Replaces a file all at once, so that a kill leaves the old contents or the new. A symbolic link
 * stands for its target, and "-" for standard output.
 */
df_status df_save_file(const char *path, const void *bytes, size_t size, df_error *error);
/* Finds out now whether df_save_file could. */
df_status df_check_writable(const char *path, df_error *error);

/* The sole right to write a file. The system takes it back however the process ends. */
typedef struct file_claim {
    int descriptor;
    char lock_path[BOOKGEN_PATH_SIZE + sizeof ".lock"];
} file_claim;

/* If another process has it, the refusal says that the file is being `done`, such as "built". */
df_status df_claim_file(const char *path, const char *done, file_claim *claim, df_error *error);
void df_release_claim(file_claim *claim);

#endif
