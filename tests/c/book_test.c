/* Books of small boards against plain minimax, and damage to every part of a file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "board/random.h"
#include "book/file.h"
#include "book/format.h"
#include "book/probe.h"
#include "bookgen/layer.h"
#include "support/testing.h"

#define SAMPLE PROJECT_ROOT "/tests/data/5x4-v1.book"

static char folder[] = "/tmp/dropfour-book-XXXXXX";
static char book_path[sizeof folder + sizeof "/test.book"];

static df_book *open_file(const char *path) {
    df_book *book = NULL;
    assert_int_equal(df_book_open_file(path, &book, NULL), DF_OK);
    return book;
}

static uint8_t *sample_bytes(size_t *size) {
    uint8_t *bytes = NULL;
    assert_int_equal(df_read_file(SAMPLE, BOOK_MAGIC, &bytes, size, NULL), DF_OK);
    return bytes;
}

static df_solver *new_solver(void) {
    df_solver *solver = NULL;
    df_solver_options options = {.threads = 2, .memory_bytes = 1 << 20, .no_book = true};
    assert_int_equal(df_solver_new(&options, &solver), DF_OK);
    return solver;
}

static df_book *build_book(int width, int height, int depth) {
    build_job job = {.solver = new_solver(), .folder = folder, .save_seconds = 60};
    shard_id id = {width, height, depth, 1, 1};
    char path[BOOKGEN_PATH_SIZE];
    assert_true(df_shard_path(folder, id, path));
    assert_int_equal(df_build_shard(&job, id, &(build_progress){0}, NULL), DF_OK);
    assert_int_equal(df_merge_shards((const char *[]){path}, 1, book_path, NULL), DF_OK);
    remove(path);
    df_solver_free(job.solver);
    return open_file(book_path);
}

/* Minimax over the whole game, which meets each position once and compares the book there. */
typedef struct census {
    const df_book *book;
    geometry shape;
    int8_t *seen; /* by a key that is unique, as a column's discs plus its colours are */
    layer_counts counts[BOOK_MAX_DEPTH + 1];
} census;

enum { SEEN = 64 };

static int visit(census *all, const position *at) {
    int8_t *seen = &all->seen[(size_t)(at->mover + at->occupied)];
    if (*seen) {
        return *seen - SEEN;
    }
    bool over = position_is_over(&all->shape, at);
    int best = over ? final_score(&all->shape, at) : -SEEN;
    for (int column = 0; !over && column < all->shape.width; column++) {
        if (landing_cell(&all->shape, at, column)) {
            position child = after_drop(&all->shape, at, column);
            int score = -visit(all, &child);
            best = score > best ? score : best;
        }
    }
    *seen = (int8_t)(best + SEEN);
    int score = NO_SCORE;
    assert_int_equal(df_book_probe(all->book, at, &score), at->discs <= df_book_depth(all->book));
    assert_int_equal(score, at->discs <= df_book_depth(all->book) ? best : NO_SCORE);
    if (!over && at->discs == df_book_depth(all->book) + 1) {
        int lower = df_book_raise_bound(all->book, at, -SEEN);
        assert_true(lower > -SEEN && lower <= best);
    }
    int for_first = at->discs % 2 ? -best : best;
    all->counts[at->discs].won += for_first > 0;
    all->counts[at->discs].drawn += for_first == 0;
    all->counts[at->discs].lost += for_first < 0;
    return best;
}

static void check_and_free(df_book *book) {
    census all = {.book = book, .shape = book->ranks.shape};
    all.seen = calloc((size_t)1 << all.shape.width * all.shape.stride, 1);
    assert_non_null(all.seen);
    visit(&all, &(position){0});
    layer_counts counts[BOOK_MAX_DEPTH + 1];
    assert_int_equal(df_verify_layers(book, counts, NULL), DF_OK);
    assert_memory_equal(counts, all.counts, (df_book_depth(book) + 1) * sizeof *counts);
    free(all.seen);
    df_book_free(book);
}

static void built_books_agree_with_minimax(void **state) {
    (void)state;
    check_and_free(build_book(4, 4, 0));
    check_and_free(build_book(4, 4, 16));
    if (!is_brief()) {
        check_and_free(build_book(4, 5, 9));
    }
}

static void the_version_1_sample_agrees_with_minimax(void **state) {
    (void)state;
    df_book *book = open_file(SAMPLE);
    assert_int_equal(df_book_format_version(book), 1);
    assert_int_equal(df_book_depth_for(book, 5, 4), 10);
    assert_non_null(book->layers[10].weights);
    check_and_free(book);
}

static void a_cache_of_any_size_changes_no_score(void **state) {
    (void)state;
    df_book *book = open_file(SAMPLE);
    assert_int_equal(df_book_set_cache(book, SIZE_MAX), DF_OK);
    assert_non_null(book->layers[10].cache);
    check_and_free(book);

    book = build_book(4, 4, 9);
    assert_int_equal(df_book_set_cache(book, 0), DF_OK);
    assert_null(book->layers[0].cache);
    assert_int_equal(df_book_set_cache(book, rank_count(&book->ranks, 9)), DF_OK);
    assert_non_null(book->layers[5].cache);
    assert_null(book->layers[9].cache);
    check_and_free(book);
}

static void a_cache_keeps_scores_but_no_failure(void **state) {
    (void)state;
    size_t size = 0;
    uint8_t *bytes = sample_bytes(&size);
    df_book *book = NULL;
    assert_int_equal(df_book_open(bytes, size, &book, NULL), DF_OK);
    df_board board = sized_board_after(5, 4, "3");
    int right = NO_SCORE;
    assert_true(df_book_score(book, &board, &right));
    assert_int_equal(df_book_set_cache(book, SIZE_MAX), DF_OK);
    for (int round = 0; round < 3; round++) { /* damaged, sound, and damaged once it is cached */
        bytes[book->layers[2].pages - bytes] ^= 1;
        int score = NO_SCORE;
        assert_int_equal(df_book_score(book, &board, &score), round > 0);
        assert_int_equal(score, round > 0 ? right : NO_SCORE);
    }
    df_book_free(book);
    free(bytes);
}

static void ranks_are_distinct_and_shared_by_mirror_images_on_every_size(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int size = 0; size < 7 * 7; size++) {
        ranking ranks;
        df_ranking_init(&ranks, DF_MIN_SIDE + size / 7, DF_MIN_SIDE + size % 7);
        for (int discs = 0; discs <= BOOK_MAX_DEPTH && discs <= ranks.shape.cells; discs++) {
            uint64_t end = rank_count(&ranks, discs);
            rank_cursor cursor = df_cursor_at(&ranks, discs, random_next(&seed) % end);
            for (int step = 0; step < 50 && cursor.rank < end; step++, df_cursor_advance(&cursor)) {
                position mirror = mirror_position(&ranks.shape, &cursor.at);
                uint64_t rank = df_rank_of(&ranks, &cursor.at);
                assert_int_equal(count_cells(cursor.at.occupied), discs);
                assert_int_equal(df_rank_of(&ranks, &mirror), rank);
                assert_int_equal(rank == cursor.rank, !df_cursor_is_mirror_copy(&cursor));
            }
        }
    }
}

/* Made-up scores: mostly one value, so that the rare others are as costly as a score can be. */
static void any_scores_survive_coding_on_a_board_beyond_64_bits(void **state) {
    (void)state;
    enum { DEPTH = 7 };
    ranking ranks;
    layer written;
    layer read;
    uint64_t seed = 2;
    df_ranking_init(&ranks, DF_MAX_SIDE, 6);
    assert_int_equal(df_layer_new(&ranks, DEPTH, &written, NULL), DF_OK);
    int limit = stored_score_limit(&ranks.shape, DEPTH);
    for (rank_cursor cursor = df_cursor_at(&ranks, DEPTH, 0);
         cursor.rank < rank_count(&ranks, DEPTH); df_cursor_advance(&cursor)) {
        if (rank_is_stored(&cursor)) {
            bool wild = cursor.rank / BLOCK_RANKS % 500 == 7;
            written.scores[cursor.rank] =
                (int8_t)(wild ? random_below(&seed, 2 * limit + 1) - limit : limit);
        }
    }
    assert_int_equal(df_write_book(&written, book_path, NULL), DF_OK);
    df_book *book = open_file(book_path);
    assert_non_null(book->layers[DEPTH].weights);
    assert_int_equal(df_layer_unpack(book, DEPTH, &read, NULL), DF_OK);
    assert_memory_equal(read.scores, written.scores, rank_count(&ranks, DEPTH));
    free(read.scores);
    free(written.scores);
    df_book_free(book);
}

static void assert_refused(const uint8_t *bytes, size_t size, const char *cause) {
    df_book *book = NULL;
    df_error error;
    assert_int_equal(df_book_open(bytes, size, &book, &error), DF_ERROR_BOOK);
    assert_null(book);
    assert_non_null(strstr(error.message, cause));
}

static void every_truncation_and_every_damaged_byte_is_refused(void **state) {
    (void)state;
    size_t size = 0;
    uint8_t *bytes = sample_bytes(&size);
    for (size_t offset = 0; offset < size; offset++) {
        assert_refused(bytes, offset, offset ? "truncated" : "empty");
        bytes[offset] ^= 1 << offset % 8;
        assert_refused(bytes, size, offset < MAGIC_SIZE ? "not a dropfour book" : "the book ");
        bytes[offset] ^= 1 << offset % 8;
    }
    free(bytes);
}

/* The built-in book is opened this way, with its pages unchecked. */
static void a_damaged_page_gives_no_score_and_spoils_no_other(void **state) {
    (void)state;
    size_t size = 0;
    uint8_t *bytes = sample_bytes(&size);
    df_book *sound = open_file(SAMPLE);
    df_book *book = NULL;
    assert_int_equal(df_book_open_lazily(bytes, size, &book, NULL), DF_OK);
    const uint8_t *index = book->layers[2].index;
    const uint8_t *places[] = {index + INDEX_PAGE_END, index + INDEX_PAGE_END + 3,
                               index + INDEX_PAGE_CHECKSUM, book->layers[2].pages,
                               book->layers[2].pages + 2};
    for (int place = 0; place < COUNT_OF(places); place++) {
        bytes[places[place] - bytes] ^= 1;
        for (int discs = 0; discs <= 4; discs++) {
            df_board board = sized_board_after(5, 4, &"1234"[4 - discs]);
            int right = 0;
            int score = NO_SCORE;
            bool needs_page = discs == 1 || discs == 2;
            assert_true(df_book_score(sound, &board, &right));
            assert_int_equal(df_book_score(book, &board, &score), !needs_page);
            assert_int_equal(score, needs_page ? NO_SCORE : right);
        }
        layer_counts counts[BOOK_MAX_DEPTH + 1];
        assert_int_equal(df_verify_layers(book, counts, NULL), DF_ERROR_BOOK);
        bytes[places[place] - bytes] ^= 1;
    }
    df_book_free(book);
    df_book_free(sound);
    free(bytes);
}

static void the_shallow_part_opens_alone_only_on_purpose(void **state) {
    (void)state;
    size_t size = 0;
    uint8_t *bytes = sample_bytes(&size);
    df_book *book = open_file(SAMPLE);
    size = df_book_size(book, 8);
    assert_int_equal(df_book_size(book, 7), size);
    layer_counts whole[BOOK_MAX_DEPTH + 1];
    layer_counts shallow[8 + 1];
    assert_int_equal(df_verify_layers(book, whole, NULL), DF_OK);
    df_book_free(book);
    bytes = realloc(bytes, size);
    assert_refused(bytes, size, "truncated");
    assert_int_equal(df_book_open_shallow(bytes, size - 1, 8, &book, NULL), DF_ERROR_BOOK);
    assert_int_equal(df_book_open_shallow(bytes, size, 7, &book, NULL), DF_ERROR_ARGUMENT);
    assert_int_equal(df_book_open_shallow(bytes, size, 8, &book, NULL), DF_OK);
    assert_int_equal(df_book_depth(book), 8);
    assert_int_equal(df_verify_layers(book, shallow, NULL), DF_OK);
    assert_memory_equal(shallow, whole, sizeof shallow);
    df_board deeper = sized_board_after(5, 4, "123451234");
    assert_false(df_book_score(book, &deeper, &(int){0}));
    df_book_free(book);
    free(bytes);
}

static void a_book_serves_only_its_own_size(void **state) {
    (void)state;
    df_book *book = open_file(SAMPLE);
    df_board board = sized_board_after(4, 5, "1");
    int score = 0;
    assert_false(df_book_score(book, &board, &score));
    assert_false(df_book_score(NULL, &board, &score));
    assert_int_equal(df_book_depth_for(book, 5, 5), -1);
    df_book_free(book);
}

/* Sound checksums over wrong scores: every deepest position is called a draw. */
static void verify_finds_wrong_scores(void **state) {
    (void)state;
    df_book *sample = open_file(SAMPLE);
    layer draws;
    assert_int_equal(df_layer_unpack(sample, 10, &draws, NULL), DF_OK);
    for (uint64_t rank = 0; rank < rank_count(draws.ranks, 10); rank++) {
        draws.scores[rank] = draws.scores[rank] == NO_SCORE ? NO_SCORE : 0;
    }
    assert_int_equal(df_write_book(&draws, book_path, NULL), DF_OK);
    df_book *wrong = open_file(book_path);
    df_solver *solver = new_solver();
    df_error error;
    assert_int_equal(df_verify_sample(sample, solver, 100, 1, &error), DF_OK);
    assert_int_equal(df_verify_sample(wrong, solver, 100, 1, &error), DF_ERROR_BOOK);
    assert_non_null(strstr(error.message, "as 0, but the search gives"));

    layer_counts counts[BOOK_MAX_DEPTH + 1];
    wrong->layers[8] = sample->layers[8];
    assert_int_equal(df_verify_layers(wrong, counts, &error), DF_ERROR_BOOK);
    assert_non_null(strstr(error.message, "but minimax gives"));
    df_solver_free(solver);
    df_book_free(wrong);
    df_book_free(sample);
    free(draws.scores);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_books_agree_with_minimax),
        cmocka_unit_test(the_version_1_sample_agrees_with_minimax),
        cmocka_unit_test(a_cache_of_any_size_changes_no_score),
        cmocka_unit_test(a_cache_keeps_scores_but_no_failure),
        cmocka_unit_test(ranks_are_distinct_and_shared_by_mirror_images_on_every_size),
        cmocka_unit_test(any_scores_survive_coding_on_a_board_beyond_64_bits),
        cmocka_unit_test(every_truncation_and_every_damaged_byte_is_refused),
        cmocka_unit_test(a_damaged_page_gives_no_score_and_spoils_no_other),
        cmocka_unit_test(the_shallow_part_opens_alone_only_on_purpose),
        cmocka_unit_test(a_book_serves_only_its_own_size),
        cmocka_unit_test(verify_finds_wrong_scores),
    };
    if (!mkdtemp(folder)) {
        return EXIT_FAILURE;
    }
    snprintf(book_path, sizeof book_path, "%s/test.book", folder);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    remove(book_path);
    rmdir(folder);
    return failures;
}
