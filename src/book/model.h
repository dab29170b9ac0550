/*
 * Predicts scores for the arithmetic coder. A score is coded as a binary search of its range. The
 * position and the scores before it in its block select some rows of a table of weights, and each
 * step of the search has a column. The sum of those weights is the log-odds of the upper half.
 */
#ifndef DF_BOOK_MODEL_H
#define DF_BOOK_MODEL_H

#include "book/rank.h"

enum {
    PROBABILITY_BITS = 12,
    WEIGHT_ONE = 16, /* the weight that doubles the odds */
    REMEMBERED_SCORES = 2,
    MAX_CONTEXT_ROWS = BOOK_MAX_DEPTH + REMEMBERED_SCORES + 4,
};

/* What the coder knows from the block so far. */
typedef struct block_history {
    int limit; /* scores run from -limit to limit */
    int count;
    int sum;
    int scores[REMEMBERED_SCORES]; /* the latest first */
    uint32_t colourings[REMEMBERED_SCORES];
} block_history;

typedef struct model_context {
    int count;
    int rows[MAX_CONTEXT_ROWS]; /* as offsets into the table */
} model_context;

/* The number of weights in a layer's table. */
size_t df_model_size(const geometry *shape, int discs);

block_history df_history_start(const geometry *shape, int discs);
void df_history_add(block_history *history, const rank_cursor *cursor, int score);
void df_model_context(const block_history *history, const rank_cursor *cursor,
                      model_context *context);

/* Turns log-odds into a probability that is neither 0 nor 1. */
static inline uint32_t model_probability(int log_odds) {
    /* 4096 / (1 + 2^k), rounded; straight lines join the points. */
    static const int tails[] = {2048, 1365, 819, 455, 241, 124, 63, 32, 16, 8, 4, 2, 1};
    enum { MOST = 12 * WEIGHT_ONE - 1 };
    int size = log_odds < 0 ? -log_odds : log_odds;
    size = size < MOST ? size : MOST;
    const int *point = &tails[size / WEIGHT_ONE];
    int tail = point[0] - (point[0] - point[1]) * (size % WEIGHT_ONE) / WEIGHT_ONE;
    return (uint32_t)(log_odds < 0 ? tail : (1 << PROBABILITY_BITS) - tail);
}

/* The binary search, over score + limit. Each step asks whether that is above its column. */
typedef struct score_range {
    int low;
    int high;
} score_range;

static inline int range_column(score_range range) {
    return (range.low + range.high) / 2;
}

static inline score_range range_half(score_range range, bool upper) {
    int column = range_column(range);
    return upper ? (score_range){column + 1, range.high} : (score_range){range.low, column};
}

/* The chance of the upper half. Without weights it is even. */
static inline uint32_t upper_probability(const int8_t *weights, const model_context *context,
                                         int column) {
    int log_odds = 0;
    for (int index = 0; weights && index < context->count; index++) {
        log_odds += weights[context->rows[index] + column];
    }
    return model_probability(log_odds);
}

/* The coder's interval, both ends included. The upper half of a score's range takes its start. */
typedef struct coder_interval {
    uint32_t low;
    uint32_t high;
} coder_interval;

static inline uint32_t interval_split(coder_interval interval, uint32_t probability) {
    uint64_t width = interval.high - interval.low;
    return interval.low + (uint32_t)(width * probability >> PROBABILITY_BITS);
}

static inline coder_interval interval_part(coder_interval interval, uint32_t split, bool upper) {
    return upper ? (coder_interval){interval.low, split}
                 : (coder_interval){split + 1, interval.high};
}

/* Drops the leading byte if both ends agree on it. */
static inline bool interval_shift(coder_interval *interval) {
    if ((interval->low ^ interval->high) >> 24) {
        return false;
    }
    *interval = (coder_interval){interval->low << 8, interval->high << 8 | 0xFF};
    return true;
}

#endif
