#include <inttypes.h>

#include "book/build.h"
#include "bookgen/bookgen.h"
#include "io/output.h"
#include "jobs/engine.h"

enum { SHALLOW_DEPTH = 8 };

static int exit_status(df_status status, const df_error *error) {
    if (status != DF_OK) {
        report("%s", error->message);
    }
    return status == DF_OK ? EXIT_OK : EXIT_REFUSED;
}

/* The book that the arguments name, or else the built-in one. */
static df_book *open_book(const invocation *call) {
    df_book *book = NULL;
    df_error error;
    df_status status = call->argument_count ? df_book_open_file(call->arguments[0], &book, &error)
                                            : df_book_open_builtin(&book, &error);
    if (status != DF_OK) {
        fail("%s", error.message);
    }
    return book;
}

enum { OUTPUT, DEPTH };

#define OUTPUT_OPTION                                                                              \
    {                                                                                              \
        "output", 'o', OPTION_PATH, "FILE", "The book to write; - is standard output",             \
            .required = true                                                                       \
    }

static int merge(const invocation *call) {
    df_error error;
    return exit_status(df_merge_shards((const char *const *)call->arguments, call->argument_count,
                                       call->own[OUTPUT].text, &error),
                       &error);
}

static const command merge_command = {
    .name = "merge",
    .summary = "Join every shard into a book",
    .usage = "SHARD... --output FILE",
    .examples = (const char *const[]){"book merge shards/*.shard --output 7x6.book", NULL},
    .options = (const option_spec[]){[OUTPUT] = OUTPUT_OPTION, {0}},
    .min_arguments = 1,
    .max_arguments = ANY_NUMBER,
    .run = merge,
};

static int cut(const invocation *call) {
    df_book *book = open_book(call);
    df_error error;
    df_status status =
        df_cut_book(book, (int)call->own[DEPTH].integer, call->own[OUTPUT].text, &error);
    df_book_free(book);
    return exit_status(status, &error);
}

static const option_spec cut_options[] = {
    [OUTPUT] = OUTPUT_OPTION,
    [DEPTH] = {"depth", .kind = OPTION_INTEGER, .value_name = "DISCS", .max = BOOKGEN_MAX_DEPTH,
               .required = true, .help = "The most discs to keep"},
    {0},
};

static const command cut_command = {
    .name = "cut",
    .summary = "Write a shallower book from a deeper one",
    .usage = "[BOOK] --depth DISCS --output FILE",
    .description = "Without BOOK, cuts the built-in one.",
    .examples = (const char *const[]){"book cut --depth 8 --output shallow.book", NULL},
    .options = cut_options,
    .max_arguments = 1,
    .run = cut,
};

static int info(const invocation *call) {
    df_book *book = open_book(call);
    int depth = df_book_depth(book);
    if (call->json) {
        json_t *parts = json_array();
        for (int discs = 0; discs <= depth; discs++) {
            json_array_append_new(parts, json_integer((json_int_t)df_book_size(book, discs)));
        }
        print_json(json_pack("{si si si si sI so}", "format_version", df_book_format_version(book),
                             "width", df_book_width(book), "height", df_book_height(book), "depth",
                             depth, "bytes", (json_int_t)df_book_size(book, depth), "bytes_up_to",
                             parts));
    } else {
        printf("Format:  version %d\nBoard:   %dx%d\nDepth:   %d discs\nSize:    %zu bytes\n",
               df_book_format_version(book), df_book_width(book), df_book_height(book), depth,
               df_book_size(book, depth));
        if (depth > SHALLOW_DEPTH) {
            printf("Shallow: the first %zu bytes, up to %d discs\n",
                   df_book_size(book, SHALLOW_DEPTH), SHALLOW_DEPTH);
        }
    }
    df_book_free(book);
    return EXIT_OK;
}

static const command info_command = {
    .name = "info",
    .summary = "Describe a book",
    .usage = "[BOOK]",
    .description = "Without BOOK, describes the built-in one.",
    .common = TAKES_JSON,
    .max_arguments = 1,
    .run = info,
};

enum { SAMPLE, SEED };

static const option_spec verify_options[] = {
    [SAMPLE] = {"sample", .kind = OPTION_INTEGER, .value_name = "COUNT", .max = INT32_MAX,
                .fallback = "200", .help = "How many of the deepest positions to search afresh"},
    [SEED] = {"seed", .kind = OPTION_INTEGER, .value_name = "N", .max = INT64_MAX, .fallback = "1",
              .help = "Which ones"},
    {0},
};

static void print_counts(const layer_counts *counts, int depth) {
    printf("Discs   Positions         Won       Drawn        Lost\n");
    for (int discs = 0; discs <= depth; discs++) {
        layer_counts row = counts[discs];
        printf("%5d %11" PRIu64 " %11" PRIu64 " %11" PRIu64 " %11" PRIu64 "\n", discs,
               row.won + row.drawn + row.lost, row.won, row.drawn, row.lost);
    }
}

static json_t *counts_json(const layer_counts *counts, int depth) {
    json_t *layers = json_array();
    for (int discs = 0; discs <= depth; discs++) {
        json_array_append_new(layers, json_pack("{si sI sI sI}", "discs", discs, "won",
                                                (json_int_t)counts[discs].won, "drawn",
                                                (json_int_t)counts[discs].drawn, "lost",
                                                (json_int_t)counts[discs].lost));
    }
    return layers;
}

static df_status search_sample(const invocation *call, const df_book *book, df_error *error) {
    invocation bookless = *call;
    bookless.solver.no_book = true;
    engine opened = open_engine(&bookless);
    df_status status = df_verify_sample(book, opened.solver, (uint64_t)call->own[SAMPLE].integer,
                                        (uint64_t)call->own[SEED].integer, error);
    close_engine(&opened);
    return status;
}

static int verify(const invocation *call) {
    df_book *book = open_book(call);
    int depth = df_book_depth(book);
    int64_t sample = call->own[SAMPLE].integer;
    layer_counts counts[BOOKGEN_MAX_DEPTH + 1];
    df_error error;
    show_status("Checking the layers against each other");
    df_status status = df_verify_layers(book, counts, &error);
    show_status("Searching %" PRId64 " positions afresh", sample);
    status = status == DF_OK ? search_sample(call, book, &error) : status;
    clear_status();
    if (status == DF_OK && call->json) {
        print_json(json_pack("{so sI}", "layers", counts_json(counts, depth), "sample",
                             (json_int_t)sample));
    } else if (status == DF_OK) {
        print_counts(counts, depth);
        printf("The checksums, the minimax relations and a sample of %" PRId64 " all hold.\n",
               sample);
    }
    df_book_free(book);
    return exit_status(status, &error);
}

static const command verify_command = {
    .name = "verify",
    .summary = "Check a book, and count its outcomes",
    .usage = "[BOOK]",
    .description =
        "Without BOOK, checks the built-in one. Outcomes are for the first player, over\n"
        "distinct boards, with mirror images apart and finished games included.",
    .options = verify_options,
    .common = TAKES_JSON | TAKES_THREADS | TAKES_MEMORY | TAKES_VARIANT,
    .max_arguments = 1,
    .run = verify,
};

const command book_command = {
    .name = "book",
    .summary = "Make and check opening books",
    .subcommands = (const command *const[]){&book_build_command, &merge_command, &verify_command,
                                            &info_command, &cut_command, NULL},
};
