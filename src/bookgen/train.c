/* Logistic regression by gradient descent, all in integers so that every machine gets the same. */
#include <stdlib.h>

#include "board/random.h"
#include "book/format.h"
#include "book/model.h"
#include "bookgen/layer.h"

enum {
    FINE_ONE = 1 << 16, /* a step of a stored weight, in the finer weights being trained */
    FINE_MOST = INT8_MAX * FINE_ONE,
    PASSES = 2,
    MOST_BLOCKS = 1 << 18, /* to learn from; more would add time and nothing else */
    FIRST_RATE = 12,
};

typedef struct learner {
    int32_t *fine;
    int rate;
} learner;

static void learn(void *state, const model_context *context, score_range range, int symbol) {
    int32_t *fine = ((learner *)state)->fine;
    int rate = ((learner *)state)->rate;
    while (range.low < range.high) {
        int column = range_column(range);
        int32_t log_odds = 0;
        for (int index = 0; index < context->count; index++) {
            log_odds += fine[context->rows[index] + column];
        }
        bool upper = symbol > column;
        int miss = (upper << PROBABILITY_BITS) - (int)model_probability(log_odds / FINE_ONE);
        for (int index = 0; index < context->count; index++) {
            int32_t *weight = &fine[context->rows[index] + column];
            if (abs(*weight + miss * rate) <= FINE_MOST) {
                *weight += miss * rate;
            }
        }
        range = range_half(range, upper);
    }
}

bool df_train_model(const layer *scores, int8_t *weights) {
    size_t size = df_model_size(&scores->ranks->shape, scores->discs);
    int32_t *fine = calloc(size + 1, sizeof *fine);
    if (!fine) {
        return false;
    }
    uint64_t blocks = (rank_count(scores->ranks, scores->discs) + BLOCK_RANKS - 1) / BLOCK_RANKS;
    int steps = PASSES * blocks < MOST_BLOCKS ? PASSES * (int)blocks : MOST_BLOCKS;
    uint64_t seed = 0;
    for (int step = 0; step < steps; step++) {
        int rate = 1 + FIRST_RATE * (steps - 1 - step) / steps;
        df_visit_block(scores, random_next(&seed) % blocks * BLOCK_RANKS, learn,
                       &(learner){fine, rate});
    }
    for (size_t index = 0; index < size; index++) {
        int32_t half = fine[index] < 0 ? -FINE_ONE / 2 : FINE_ONE / 2;
        weights[index] = (int8_t)((fine[index] + half) / FINE_ONE);
    }
    free(fine);
    return true;
}
