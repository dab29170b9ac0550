/* Every build of the search against plain minimax, and against itself under stress. */
#include <pthread.h>

#include "search/table_memory.h"
#include "solver/jobs.h"
#include "solver/stream.h"
#include "support/testing.h"

enum { TINY_TABLE = 1024, SMALL_TABLE = 1 << 20, MAX_VARIANTS = 4 };

/* One solver serves all sizes in turn, so this also shows that their entries never mix. */
static void test_every_size_and_variant_matches_minimax(void **unused) {
    (void)unused;
    df_solver *solvers[2 * MAX_VARIANTS];
    int count = 0;
    for (int variant = 0; df_variant_name(variant); variant++) {
        solvers[count++] = searching_solver(df_variant_name(variant), 1, SMALL_TABLE);
        solvers[count++] = searching_solver(df_variant_name(variant), 1, TINY_TABLE);
    }
    assert_true(count >= 2);
    uint64_t seed = 1;
    for (int round = 0; round < (is_thorough() ? 200 : 10); round++) {
        for (int size = 0; size < 7 * 7; size++) {
            int width = DF_MIN_SIDE + size / 7;
            int height = DF_MIN_SIDE + size % 7;
            df_board board = random_board(width, height, width * height - 10 - round % 3, &seed);
            reference_grid plain = grid_of(&board);
            int expected = reference_score(&plain);
            for (int each = 0; each < count; each++) {
                assert_int_equal(solved_score(solvers[each], &board), expected);
            }
        }
    }
    while (count > 0) {
        df_solver_free(solvers[--count]);
    }
}

static void remember_score(const reference_grid *board, int score, void *context) {
    (void)board;
    *(int *)context = score; /* the start is visited last */
}

typedef struct sharer {
    search_thread thread;
    position root;
    const search_build *build;
    job_set jobs;
    int score;
    int wrong_bounds;
} sharer;

/* Tests on both sides of the score, with all of this thread's jobs on each. */
static void *share_tests(void *argument) {
    sharer *self = argument;
    search_job *jobs = self->jobs.jobs;
    for (int target = self->score - 1; target <= self->score + 2; target++) {
        int result = JOB_RUNNING;
        for (int each = 0; each < MAX_JOBS; each++) {
            self->build->start(&self->thread, &jobs[each], &self->root, target);
            result = jobs[each].result;
        }
        while (result == JOB_RUNNING) {
            self->build->advance(&self->thread, jobs, MAX_JOBS, 16);
            for (int each = 0; each < MAX_JOBS; each++) {
                result = jobs[each].result == JOB_RUNNING ? result : jobs[each].result;
            }
        }
        self->wrong_bounds += result >= target ? result > self->score : result < self->score;
    }
    return NULL;
}

static void share_between_threads(const sharer *model, const search_variant *variant) {
    sharer sharers[3];
    pthread_t threads[COUNT_OF(sharers)];
    for (int each = 0; each < COUNT_OF(sharers); each++) {
        sharers[each] = *model;
        sharers[each].build = df_search_build(variant, &model->thread.shape);
        assert_true(df_jobs_reserve(&sharers[each].jobs, variant));
        assert_int_equal(pthread_create(&threads[each], NULL, share_tests, &sharers[each]), 0);
    }
    for (int each = 0; each < COUNT_OF(sharers); each++) {
        pthread_join(threads[each], NULL);
        df_jobs_release(&sharers[each].jobs);
        assert_int_equal(sharers[each].wrong_bounds, 0);
    }
}

/* The solver shares only tests too long for plain minimax, so this drives the search itself. */
static void test_shared_tests_match_minimax(void **unused) {
    (void)unused;
    static busy_marks busy;
    table_memory memory;
    assert_true(df_table_reserve(&memory, TINY_TABLE));
    uint64_t seed = 4;
    for (int game = 0; game < (is_thorough() ? 1000 : 40); game++) {
        df_board board = game % 2 ? random_board(7, 6, 25, &seed) : random_board(9, 5, 30, &seed);
        if (!non_losing_drops(&board.shape, &board.now)) {
            continue;
        }
        table shared = {.buckets = memory.buckets,
                        .count = memory.count,
                        .size_tag = table_size_tag(&board.shape)};
        sharer model = {.thread = {.shape = board.shape,
                                   .table = shared,
                                   .weights = &df_fitted_weights,
                                   .busy = &busy},
                        .root = board.now};
        reference_grid plain = grid_of(&board);
        reference_visit_all(&plain, 1 << 22, remember_score, &model.score);
        for (int variant = 0; df_search_variant(variant); variant++) {
            df_table_empty(&memory);
            share_between_threads(&model, df_search_variant(variant));
        }
    }
    df_table_release(&memory);
}

static void test_threads_and_tiny_tables_change_no_score(void **unused) {
    (void)unused;
    static const int boards[][3] = {{7, 6, 16}, {6, 7, 16}, {9, 5, 21}, {9, 7, 39}};
    df_solver *alone = searching_solver(NULL, 1, SMALL_TABLE);
    for (int variant = 0; df_variant_name(variant); variant++) {
        df_solver *crowded = searching_solver(df_variant_name(variant), 4, 16 * TINY_TABLE);
        uint64_t seed = variant;
        for (int game = 0; game < (is_thorough() ? 400 : 24); game++) {
            const int *size = boards[game % COUNT_OF(boards)];
            df_board board = random_board(size[0], size[1], size[2], &seed);
            assert_int_equal(solved_score(crowded, &board), solved_score(alone, &board));
        }
        df_solver_free(crowded);
    }
    df_solver_free(alone);
}

static void test_variants_search_the_same_nodes(void **unused) {
    (void)unused;
    uint64_t first_nodes = 0;
    for (int variant = 0; df_variant_name(variant); variant++) {
        df_solver *solver = searching_solver(df_variant_name(variant), 1, SMALL_TABLE);
        uint64_t seed = 2;
        for (int game = 0; game < 30; game++) {
            static const int boards[][3] = {{7, 6, 15}, {9, 5, 20}, {9, 7, 33}};
            const int *size = boards[game % COUNT_OF(boards)];
            df_board board = random_board(size[0], size[1], size[2], &seed);
            solved_score(solver, &board);
        }
        first_nodes = first_nodes ? first_nodes : df_solver_nodes(solver);
        assert_int_equal(df_solver_nodes(solver), first_nodes);
        df_solver_free(solver);
    }
    assert_true(first_nodes > 10000);
}

/* The winner and the move that ends the game, from Tromp's and Steininger's tables. */
static void test_empty_boards_match_the_published_results(void **unused) {
    (void)unused;
    static const struct {
        int width;
        int height;
        int last_move; /* 0 for a draw */
    } published[] = {{4, 4, 0}, {5, 4, 0}, {6, 4, 24}, {7, 4, 0}, {4, 5, 0},
                     {5, 5, 0}, {6, 5, 0}, {4, 6, 0},  {5, 6, 0}, {4, 7, 0}};
    df_solver *solver = searching_solver(NULL, 2, 16 << 20);
    for (int each = 0; each < COUNT_OF(published); each++) {
        df_board board = sized_board_after(published[each].width, published[each].height, "");
        int score = solved_score(solver, &board);
        int last_move = 2 * df_score_distance(&board, score) - (score > 0);
        assert_int_equal(last_move, published[each].last_move);
    }
    df_solver_free(solver);
}

enum { STREAM_LENGTH = 50 };

typedef struct batch {
    df_board boards[STREAM_LENGTH];
    int scores[STREAM_LENGTH];
    size_t given;
    size_t answered;
} batch;

static bool give_position(void *context, position *at, size_t *ticket) {
    batch *work = context;
    if (work->given == STREAM_LENGTH) {
        return false;
    }
    *ticket = work->given++;
    *at = work->boards[*ticket].now;
    return true;
}

static void take_score(void *context, size_t ticket, int score, uint64_t nodes) {
    (void)nodes;
    batch *work = context;
    work->scores[ticket] = score;
    work->answered++;
}

static void test_a_stream_gives_the_same_scores(void **unused) {
    (void)unused;
    batch work = {0};
    uint64_t seed = 3;
    for (int each = 0; each < STREAM_LENGTH; each++) {
        work.boards[each] = random_board(7, 6, 16 + each % 26, &seed);
    }
    df_solver *solver = searching_solver(NULL, 1, SMALL_TABLE);
    position_stream stream = {give_position, take_score, &work};
    assert_int_equal(df_solve_stream(solver, &work.boards[0].shape, &stream), DF_OK);
    assert_int_equal(work.answered, STREAM_LENGTH);
    df_solver_clear(solver);
    for (int each = 0; each < STREAM_LENGTH; each++) {
        assert_int_equal(work.scores[each], solved_score(solver, &work.boards[each]));
    }
    df_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_size_and_variant_matches_minimax),
        cmocka_unit_test(test_shared_tests_match_minimax),
        cmocka_unit_test(test_threads_and_tiny_tables_change_no_score),
        cmocka_unit_test(test_variants_search_the_same_nodes),
        cmocka_unit_test(test_empty_boards_match_the_published_results),
        cmocka_unit_test(test_a_stream_gives_the_same_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
