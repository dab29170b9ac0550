/* The measured Elo of each strength, and the rule for adapting to a player. */
#include "dropfour/strength.h"

enum { STRENGTH, ELO };

/* From `make bench-elo`, with 95% intervals. Measure again if a level plays differently. */
static const double SCALE[][2] = {
    {0, 0},       /* +-0 */
    {0.2, 143},   /* +-9 */
    {0.4, 261},   /* +-10 */
    {0.6, 355},   /* +-11 */
    {0.8, 446},   /* +-13 */
    {1, 537},     /* +-14 */
    {1.5, 643},   /* +-15 */
    {2, 792},     /* +-16 */
    {2.5, 879},   /* +-16 */
    {3, 971},     /* +-17 */
    {3.5, 1054},  /* +-18 */
    {4, 1153},    /* +-19 */
    {4.5, 1252},  /* +-27 */
    {5, 1320},    /* +-30 */
    {5.5, 1452},  /* +-33 */
    {5.75, 1519}, /* +-36 */
    {6, 1649},    /* +-38 */
};

enum { LAST_ROW = sizeof SCALE / sizeof *SCALE - 1 };

/* A win moves the bot up by a step. Steps shrink as games add up, but still follow a learner. */
static const double FIRST_STEP = 200;
static const double LAST_STEP = 30;
static const double GAMES_TO_HALVE_STEP = 4;

/* Reads across the table, along a straight line between two rows. */
static double convert(double value, int from, int to) {
    if (!(value > SCALE[0][from])) {
        return SCALE[0][to];
    }
    for (int row = 0; row < LAST_ROW; row++) {
        const double *low = SCALE[row];
        const double *high = SCALE[row + 1];
        if (value < high[from]) {
            return low[to] + (value - low[from]) / (high[from] - low[from]) * (high[to] - low[to]);
        }
    }
    return SCALE[LAST_ROW][to];
}

double df_strength_elo(double strength) {
    return convert(strength, STRENGTH, ELO);
}

double df_elo_strength(double elo) {
    return convert(elo, ELO, STRENGTH);
}

static double within_scale(double elo) {
    double highest = SCALE[LAST_ROW][ELO];
    return elo > highest ? highest : elo > 0 ? elo : 0;
}

double df_adapt_elo(double elo, int games, df_outcome outcome) {
    double step = FIRST_STEP / (1 + (games > 0 ? games : 0) / GAMES_TO_HALVE_STEP);
    step = step > LAST_STEP ? step : LAST_STEP;
    int direction = (outcome == DF_WIN) - (outcome == DF_LOSS);
    return within_scale(within_scale(elo) + direction * step);
}
