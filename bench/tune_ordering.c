/*
 * Fits the weights on some board sizes, and prints a line for each trait.
 *
 *     bench_tune_ordering SECONDS SEED WxH...
 *
 * It solves positions twice, with all weights nudged one way and then the other, and steps towards
 * the side that took fewer nodes (SPSA). Weights fitted to each node's cheapest move do worse than
 * this, because they miss what a steady order gains by transpositions.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "board/random.h"
#include "dropfour.h"
#include "solver/solver.h"

enum { WEIGHT_COUNT = SITUATION_COUNT * TRAIT_COUNT, MOST_SIZES = 8 };
enum { FEWEST_NODES = 4000, MOST_NODES = 50000, PLAYER_LEVEL = 3, ROUNDS = 3 };

/* A nudge is this share of a weight, plus a little so that a weight can pass through zero. */
static const double NUDGE_SHARE = 0.1;
static const double NUDGE_FLOOR = 2.5;
static const double STEP = 0.015;

typedef struct tuner {
    df_solver *solver;
    uint64_t seed;
    double weights[WEIGHT_COUNT];
    double nudges[WEIGHT_COUNT];
    double step;
} tuner;

/* A proof meets good moves and bad ones, so a bot plays most of these and chance the rest. */
static df_board random_game(tuner *self, const geometry *shape) {
    df_board board;
    df_board_reset(&board, shape->width, shape->height, DF_RED);
    for (bitboard drops = shape->bottom_row; drops && 2 * board.now.discs < shape->cells;
         drops = non_losing_drops(shape, &board.now)) {
        df_choice choice = {.column = random_below(&self->seed, shape->width)};
        if (random_below(&self->seed, 2)) {
            df_bot_move(self->solver, &board, PLAYER_LEVEL, random_next(&self->seed), NULL,
                        &choice);
        }
        if (drops & column_cells(shape, choice.column)) {
            df_board_play(&board, choice.column);
        }
    }
    return board;
}

static double nodes_to_solve(tuner *self, const df_board *board, double direction, uint64_t limit) {
    move_weights nudged;
    for (int each = 0; each < WEIGHT_COUNT; each++) {
        nudged.of[each / SITUATION_COUNT][each % SITUATION_COUNT] =
            (int16_t)lround(self->weights[each] + direction * self->nudges[each]);
    }
    df_solver_clear(self->solver);
    self->solver->search.weights = &nudged;
    uint64_t before = df_solver_nodes(self->solver);
    df_verdict verdict;
    df_solve(self->solver, board, &(df_request){.nodes = limit}, &verdict);
    self->solver->search.weights = &df_fitted_weights;
    return (double)(df_solver_nodes(self->solver) - before);
}

/*
 * A trait's weights move together, or apart by one or two of the situation's bits. Each such move
 * is felt in every node, which gives far less noise than moving the weights one by one.
 */
static void choose_nudges(tuner *self) {
    static const unsigned contrasts[] = {
        0, MUST_WIN, MOVES_LAST, FAR_FROM_END, MUST_WIN | MOVES_LAST, MUST_WIN | FAR_FROM_END};
    for (int first = 0; first < WEIGHT_COUNT; first += SITUATION_COUNT) {
        uint64_t signs = random_next(&self->seed);
        for (unsigned situation = 0; situation < SITUATION_COUNT; situation++) {
            int sum = 0;
            for (size_t each = 0; each < sizeof contrasts / sizeof *contrasts; each++) {
                sum += __builtin_parity(contrasts[each] & situation) ^ (signs >> each & 1) ? 1 : -1;
            }
            self->nudges[first + situation] =
                sum * (NUDGE_FLOOR + NUDGE_SHARE * fabs(self->weights[first + situation]));
        }
    }
}

/* False if the position is too hard to use. */
static bool learn_from(tuner *self, const df_board *board) {
    for (int round = 0; round < ROUNDS; round++) {
        choose_nudges(self);
        double with = nodes_to_solve(self, board, 1, round ? 3 * MOST_NODES : MOST_NODES);
        if (round == 0 && (with >= MOST_NODES || with < FEWEST_NODES)) {
            return with < FEWEST_NODES;
        }
        double against = nodes_to_solve(self, board, -1, (uint64_t)3 * MOST_NODES);
        /* Hard positions count for more, but not in proportion, which would be all noise. */
        double loss = (with - against) / (with + against) * sqrt((with + against) / MOST_NODES);
        for (int each = 0; each < WEIGHT_COUNT; each++) {
            self->weights[each] -= self->step * loss * self->nudges[each];
        }
    }
    return true;
}

int main(int count, char **arguments) {
    geometry shapes[MOST_SIZES];
    int sizes = 0;
    for (int width, height; sizes < MOST_SIZES && 3 + sizes < count &&
                            df_read_size(arguments[3 + sizes], &width, &height) == DF_OK;
         sizes++) {
        shapes[sizes] = geometry_of(width, height);
    }
    tuner self = {0};
    df_solver_options options = {.threads = 1, .memory_bytes = 512 << 10, .no_book = true};
    if (sizes == 0 || 3 + sizes < count || df_solver_new(&options, &self.solver) != DF_OK) {
        fprintf(stderr, "usage: bench_tune_ordering SECONDS SEED WxH...\n");
        return EXIT_FAILURE;
    }
    double ticks = strtod(arguments[1], NULL) * CLOCKS_PER_SEC;
    self.seed = strtoull(arguments[2], NULL, 10);
    for (int each = 0; each < WEIGHT_COUNT; each++) {
        int row = each / SITUATION_COUNT;
        self.weights[each] = df_fitted_weights.of[row][each % SITUATION_COUNT];
    }
    /* The weights never stop jittering, so the result is their mean over the second half. */
    double sums[WEIGHT_COUNT] = {0};
    double summed = 0;
    while ((double)clock() < ticks || summed == 0) {
        self.step = STEP * (1.2 - fmin((double)clock() / ticks, 1));
        df_board board = random_game(&self, &shapes[random_below(&self.seed, sizes)]);
        while (learn_from(&self, &board) && board.now.discs > 0) {
            df_board_undo(&board);
        }
        bool is_late = (double)clock() > ticks / 2;
        for (int each = 0; is_late && each < WEIGHT_COUNT; each++) {
            sums[each] += self.weights[each];
        }
        summed += is_late;
    }
    for (int each = 0; each < WEIGHT_COUNT; each++) {
        printf("%ld%c", lround(sums[each] / summed), (each + 1) % SITUATION_COUNT ? ' ' : '\n');
    }
    df_solver_free(self.solver);
    return EXIT_SUCCESS;
}
