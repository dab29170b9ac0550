/*
 * Fits the weights in src/search/weights.h, and prints them in the order of its traits.
 *
 *     bench_tune_ordering [SECONDS [SEED]]
 *
 * It proves the scores of random positions twice, with all weights nudged one way and then the
 * other, and steps towards the side that took fewer nodes (SPSA). Weights fitted to each node's
 * cheapest move do worse than this, because they miss what a steady order gains by transpositions.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "board/random.h"
#include "solver/platform.h"
#include "solver/solver.h"

#define TUNABLE static
#define LAYOUT_BYTES
#define SEARCH_BUILD df_tunable_search
#include "search/search_tmpl.h"

enum { WEIGHT_COUNT = 2 * TRAIT_COUNT };
enum { DISCS = 14, FEWEST_NODES = 1500, MOST_NODES = 150000, NUDGES_PER_POSITION = 4 };

/* A nudge is this share of a weight, plus a little so that a weight can pass through zero. */
static const double NUDGE_SHARE = 0.1;
static const double NUDGE_FLOOR = 3;
static const double STEP = 0.06;

typedef struct tuner {
    df_solver *solver;
    uint64_t seed;
    double weights[WEIGHT_COUNT];
    double nudges[WEIGHT_COUNT];
} tuner;

static int *live_weight(int index) {
    return &trait_weights[index / 2][index % 2];
}

static df_board random_opening(uint64_t *seed) {
    df_board board;
    df_board_reset(&board, DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED);
    for (bitboard drops = board.shape.bottom_row; drops && board.now.discs < DISCS;
         drops = non_losing_drops(&board.shape, &board.now)) {
        int column = random_below(seed, DF_STANDARD_WIDTH);
        if (drops & column_cells(&board.shape, column)) {
            df_board_play(&board, column);
        }
    }
    return board;
}

static double nodes_to_prove(tuner *self, const df_board *board, int score, double direction) {
    for (int each = 0; each < WEIGHT_COUNT; each++) {
        *live_weight(each) = (int)lround(self->weights[each] + direction * self->nudges[each]);
    }
    df_solver_clear(self->solver);
    uint64_t before = df_solver_nodes(self->solver);
    df_verdict verdict;
    df_request request = {.nodes = MOST_NODES};
    df_solve_at_least(self->solver, board, score, &request, &verdict);
    df_solve_at_least(self->solver, board, score + 1, &request, &verdict);
    return (double)(df_solver_nodes(self->solver) - before);
}

static void try_nudge(tuner *self, const df_board *board, int score, double step) {
    for (int each = 0; each < WEIGHT_COUNT; each++) {
        double size = NUDGE_FLOOR + NUDGE_SHARE * fabs(self->weights[each]);
        self->nudges[each] = random_below(&self->seed, 2) ? size : -size;
    }
    double with = nodes_to_prove(self, board, score, 1);
    double against = nodes_to_prove(self, board, score, -1);
    /* Hard positions count for more, but not in proportion, which would be all noise. */
    double loss = (with - against) / (with + against) * fmin(sqrt((with + against) / 20000), 1.5);
    for (int each = 0; each < WEIGHT_COUNT; each++) {
        self->weights[each] -= step * loss * self->nudges[each];
    }
}

int main(int count, char **arguments) {
    double seconds = count > 1 ? strtod(arguments[1], NULL) : 300;
    tuner self = {.seed = count > 2 ? strtoull(arguments[2], NULL, 10) : 1};
    df_solver_options options = {.threads = 1, .memory_bytes = 768 << 10, .no_book = true};
    if (df_solver_new(&options, &self.solver) != DF_OK) {
        return 1;
    }
    search_variant tunable = {.bytes = &df_tunable_search};
    self.solver->variant = &tunable;
    for (int each = 0; each < WEIGHT_COUNT; each++) {
        self.weights[each] = *live_weight(each);
    }

    double end = df_clock_seconds() + seconds;
    while (df_clock_seconds() < end) {
        df_board board = random_opening(&self.seed);
        df_verdict verdict;
        df_solver_clear(self.solver);
        uint64_t before = df_solver_nodes(self.solver);
        df_status status =
            df_solve(self.solver, &board, &(df_request){.nodes = MOST_NODES}, &verdict);
        bool usable = status == DF_OK && df_solver_nodes(self.solver) - before >= FEWEST_NODES;
        for (int round = 0; usable && round < NUDGES_PER_POSITION; round++) {
            try_nudge(&self, &board, verdict.lower,
                      STEP * (0.2 + (end - df_clock_seconds()) / seconds));
        }
    }
    for (int each = 0; each < TRAIT_COUNT; each++) {
        printf("{%ld, %ld},\n", lround(self.weights[2 * each]), lround(self.weights[2 * each + 1]));
    }
    df_solver_free(self.solver);
    return 0;
}
