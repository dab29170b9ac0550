#include "book/build.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "args/usage.h"
#include "bookgen/bookgen.h"
#include "io/output.h"
#include "jobs/long_job.h"

enum { DEPTH, OUTPUT, SHARD, FOLDER, SAVE_EVERY, STOP_AFTER };

static const option_spec options[] = {
    [DEPTH] = {"depth", .kind = OPTION_INTEGER, .value_name = "DISCS", .max = BOOKGEN_MAX_DEPTH,
               .required = true, .help = "The most discs that a position in the book has"},
    [OUTPUT] = {"output", 'o', .kind = OPTION_PATH, .value_name = "FILE",
                .help = "Build the whole book, and write it here; - is standard output"},
    [SHARD] = {"shard", .kind = OPTION_TEXT, .value_name = "K/N",
               .help = "Build only piece K of N; K may be a list such as 1-8,12"},
    [FOLDER] = {"dir", .kind = OPTION_PATH, .value_name = "FOLDER", .fallback = ".",
                .help = "Where shards and unfinished work are kept"},
    [SAVE_EVERY] = SAVE_EVERY_OPTION,
    [STOP_AFTER] = STOP_AFTER_OPTION,
    {0},
};

typedef struct shard_list {
    int *numbers;
    int length;
    int count; /* the N of K/N */
} shard_list;

/* Reads a number from 1 to `most` and moves past it; 0 if there is none. */
static int take_number(const char **next, int most) {
    char *end = NULL;
    long number = **next >= '0' && **next <= '9' ? strtol(*next, &end, 10) : 0;
    *next = end ? end : *next;
    return number <= most ? (int)number : 0;
}

static bool parse_shards(const char *next, shard_list *list) {
    const char *slash = strchr(next, '/');
    const char *tail = slash ? slash + 1 : "";
    list->count = take_number(&tail, BOOKGEN_MAX_SHARDS);
    if (!list->count || *tail) {
        return false;
    }
    list->numbers = allocated(calloc((size_t)list->count, sizeof *list->numbers));
    do {
        int first = take_number(&next, list->count);
        int last = first;
        if (*next == '-') {
            next++;
            last = take_number(&next, list->count);
        }
        if (!first || last < first || last - first >= list->count - list->length) {
            return false;
        }
        while (first <= last) {
            list->numbers[list->length++] = first++;
        }
    } while (*next++ == ',');
    return next - 1 == slash;
}

/* Work is counted in ranks, which are known for every shard before it is opened. */
typedef struct tracker {
    long_job run;
    shard_id id;
    double shard_ranks;
    double ranks_done; /* by this run, in earlier shards */
    double ranks_ahead;
} tracker;

static double ranks_of(const tracker *track, const build_progress *progress, uint64_t positions) {
    return progress->total ? track->shard_ranks * (double)positions / (double)progress->total : 0;
}

static bool show_progress(const build_progress *progress, void *context) {
    tracker *track = context;
    uint64_t known = progress->resumed + progress->solved;
    double done = track->ranks_done + ranks_of(track, progress, progress->solved);
    double left = track->ranks_ahead + ranks_of(track, progress, progress->total - known);
    if (done > 0) {
        char words[DURATION_SIZE];
        long_job_show(&track->run,
                      "shard %d/%d: %" PRIu64 " of %" PRIu64 " positions, about %s left",
                      track->id.number, track->id.count, known, progress->total,
                      duration_text(long_job_seconds(&track->run) * left / done, words));
    }
    return !long_job_should_stop(&track->run);
}

static void print_cost(FILE *out, shard_id id, const build_progress *progress, double cpu_seconds) {
    clear_status();
    fprintf(out, "shard %d/%d: %" PRIu64 " of %" PRIu64 " positions", id.number, id.count,
            progress->resumed + progress->solved, progress->total);
    if (progress->resumed) {
        fprintf(out, ", %" PRIu64 " from before", progress->resumed);
    }
    if (progress->solved) {
        fprintf(out, "; %.0f nodes and %.3f ms of CPU time each",
                (double)progress->nodes / (double)progress->solved,
                1000 * cpu_seconds / (double)progress->solved);
    }
    fprintf(out, "\n");
    flush_output();
}

/* Without --shard the whole book is one shard. */
static shard_id id_of(const invocation *call, const shard_list *list, int index) {
    return (shard_id){call->width, call->height, (int)call->own[DEPTH].integer,
                      list->numbers[index], list->count};
}

static double ranks_to_do(const char *folder, shard_id id) {
    char path[BOOKGEN_PATH_SIZE];
    bool finished = df_shard_path(folder, id, path) && access(path, F_OK) == 0;
    return finished ? 0 : (double)df_shard_ranks(id);
}

static df_status build_shards(const invocation *call, const shard_list *list, df_error *error) {
    tracker track = {.run = long_job_begin(call, &call->own[STOP_AFTER])};
    FILE *costs =
        call->own[OUTPUT].given && is_standard_output(call->own[OUTPUT].text) ? stderr : stdout;
    build_job job = {track.run.engine.solver, call->own[FOLDER].text, call->own[SAVE_EVERY].seconds,
                     show_progress, &track};
    for (int index = 0; index < list->length; index++) {
        track.ranks_ahead += ranks_to_do(job.folder, id_of(call, list, index));
    }
    df_status status = DF_OK;
    for (int index = 0; status == DF_OK && index < list->length; index++) {
        if (index > 0 && long_job_should_stop(&track.run)) {
            status = DF_CANCELLED;
            break;
        }
        track.id = id_of(call, list, index);
        track.shard_ranks = ranks_to_do(job.folder, track.id);
        track.ranks_ahead -= track.shard_ranks;
        build_progress progress;
        clock_t before = clock();
        status = df_build_shard(&job, track.id, &progress, error);
        if (status == DF_OK || status == DF_CANCELLED) {
            print_cost(costs, track.id, &progress, (double)(clock() - before) / CLOCKS_PER_SEC);
        }
        track.ranks_done += ranks_of(&track, &progress, progress.solved);
    }
    close_engine(&track.run.engine);
    return status;
}

/* The only shard has served its purpose once the book is safely written. */
static df_status write_book(const invocation *call, shard_id id, df_error *error) {
    char path[BOOKGEN_PATH_SIZE];
    df_shard_path(call->own[FOLDER].text, id, path);
    df_status status = df_merge_shards((const char *[]){path}, 1, call->own[OUTPUT].text, error);
    if (status == DF_OK) {
        remove(path);
    }
    return status;
}

static void check_usage(const invocation *call) {
    if (call->own[OUTPUT].given == call->own[SHARD].given) {
        usage_error(call, "give either --output FILE for a whole book or --shard K/N for a piece");
    }
    if (call->own[DEPTH].integer > call->width * call->height) {
        usage_error(call, "--depth is more than the %d cells of the board",
                    call->width * call->height);
    }
}

static int run(const invocation *call) {
    check_usage(call);
    bool whole = call->own[OUTPUT].given;
    shard_list list = {0};
    if (!parse_shards(whole ? "1/1" : call->own[SHARD].text, &list)) {
        usage_error(call, "--shard takes K/N, such as 3/64 or 1-8,12/64, with K from 1 to N");
    }
    if (mkdir(call->own[FOLDER].text, 0777) != 0 && errno != EEXIST) {
        fail("cannot make the folder %s: %s", call->own[FOLDER].text, strerror(errno));
    }
    df_error error;
    df_status status = whole ? df_check_writable(call->own[OUTPUT].text, &error) : DF_OK;
    status = status == DF_OK ? build_shards(call, &list, &error) : status;
    if (status == DF_OK && whole) {
        status = write_book(call, id_of(call, &list, 0), &error);
    }
    free(list.numbers);
    if (status != DF_OK) {
        report("%s", status == DF_CANCELLED ? STOPPED_AND_SAVED : error.message);
    }
    return status == DF_OK ? EXIT_OK : EXIT_REFUSED;
}

const command book_build_command = {
    .name = "build",
    .summary = "Solve a book, or some shards of one",
    .usage = "--depth DISCS (--output FILE | --shard K/N)",
    .description = "Work is saved as it goes. However a build ends, the same command goes on from\n"
                   "there. The more --memory it has, the less it searches.",
    .examples = (const char *const[]){"book build --size 6x5 --depth 8 --output 6x5.book",
                                      "book build --depth 12 --shard 1-8/64 --dir shards", NULL},
    .options = options,
    .common = TAKES_SIZE | TAKES_THREADS | TAKES_MEMORY | TAKES_VARIANT,
    .run = run,
};
