#include "dropfour/bot.h"

#include "bot/budget.h"
#include "bot/lookahead.h"

/* Levels 1 to 5. `make bench-bot` checks that each beats the one below. */
static const skill SKILLS[] = {
    {.depth = 1, .noise = 45, .misses_diagonals = 70, .misses_all = 25},
    {.depth = 2, .noise = 20, .misses_diagonals = 35},
    {.depth = 4, .noise = 12, .misses_diagonals = 15},
    {.depth = 6, .noise = 8, .misses_diagonals = 3},
    {.depth = 14, .noise = 3},
};

static const skill *const STRONGEST = &SKILLS[DF_PERFECT_LEVEL - 2];

/* Whether what is proven gives a reason to play one column and not the other. */
static bool is_preferable(const df_verdict *one, const df_verdict *other) {
    if (one->outcome == DF_WIN || other->outcome == DF_WIN) {
        return one->lower > other->lower;
    }
    if ((one->outcome == DF_LOSS) != (other->outcome == DF_LOSS)) {
        return other->outcome == DF_LOSS;
    }
    return one->lower >= other->upper && one->upper > other->lower;
}

/* The open columns to which no other is preferable. */
static column_set columns_in_question(const df_analysis *analysis, column_set open) {
    column_set hopeful = 0;
    column_set beaten = 0;
    for (column_set left = open; left; left &= left - 1) {
        const df_verdict *verdict = &analysis->columns[__builtin_ctz(left)].verdict;
        hopeful |= verdict->upper >= analysis->position.lower ? left & -left : 0;
    }
    for (column_set left = hopeful; left; left &= left - 1) {
        for (column_set rivals = hopeful; rivals; rivals &= rivals - 1) {
            if (is_preferable(&analysis->columns[__builtin_ctz(rivals)].verdict,
                              &analysis->columns[__builtin_ctz(left)].verdict)) {
                beaten |= left & -left;
            }
        }
    }
    return hopeful & ~beaten;
}

/* The best guess among the columns that an unfinished analysis leaves in question. */
static int sound_column(const df_board *board, const df_analysis *analysis, uint64_t *random) {
    column_set open = open_columns(&board->shape, &board->now);
    column_set candidates = columns_in_question(analysis, open);
    return df_look_ahead(&board->shape, &board->now, STRONGEST, candidates, random);
}

/* Of the best columns, those that leave the opponent the fewest replies that keep their outcome. */
static column_set most_testing(budget *work, const df_board *board, column_set best, int score) {
    column_set testing = 0;
    int fewest = DF_MAX_SIDE;
    for (column_set left = best; left; left &= left - 1) {
        df_board next = board_with(board, __builtin_ctz(left));
        column_set replies = score > 0 ? open_columns(&next.shape, &next.now)
                                       : df_budget_columns_reaching(work, &next, score < 0);
        int count = __builtin_popcount(replies);
        if (count <= fewest) {
            testing = (count == fewest ? testing : 0) | (left & -left);
            fewest = count;
        }
    }
    return work->status == DF_OK ? testing : best;
}

/* Plays as level 6 does, or without `varied`, as a hint does. */
static df_status perfect_move(df_solver *solver, const df_board *board, const df_request *request,
                              bool varied, uint64_t *random, df_choice *choice) {
    budget work = df_budget_start(solver, request);
    /* Keep some of the time for sound_column. */
    work.request.seconds -= work.request.seconds < 2 ? work.request.seconds / 10 : 0.2;
    df_analysis analysis = df_budget_analyze(&work, board, DF_GOAL_BEST);
    if (work.status != DF_OK && work.status != DF_LIMIT_REACHED && work.status != DF_CANCELLED) {
        return work.status;
    }
    column_set best = best_columns(&analysis);
    if (!best) {
        choice->column = sound_column(board, &analysis, random);
        return work.status;
    }
    /* When every move loses at once they all score alike, but only a block looks like a defence. */
    bitboard threats =
        threat_cells(&board->shape, opponent_discs(&board->now), board->now.occupied);
    column_set blocks =
        columns_of(&board->shape, threats & playable_cells(&board->shape, &board->now));
    best = blocks ? blocks : best;
    if (varied && best & (best - 1)) {
        best = most_testing(&work, board, best, analysis.position.lower);
    }
    choice->column = varied ? random_column(best, random) : central_column(&board->shape, best);
    choice->proven = true;
    return work.status;
}

df_status df_bot_move(df_solver *solver, const df_board *board, int level, uint64_t seed,
                      const df_request *request, df_choice *choice) {
    const geometry *shape = &board->shape;
    bool perfect = level == DF_PERFECT_LEVEL;
    *choice = (df_choice){.column = -1};
    if (level < DF_MIN_LEVEL || level > DF_PERFECT_LEVEL || (perfect && !solver)) {
        return DF_ERROR_ARGUMENT;
    }
    if (df_board_is_over(board)) {
        return DF_ERROR_GAME_OVER;
    }
    uint64_t random = seed_for_position(seed, &board->now);
    column_set wins = columns_of(shape, winning_drops(shape, &board->now));
    if (wins) {
        *choice = (df_choice){.column = random_column(wins, &random), .proven = perfect};
        return DF_OK;
    }
    if (perfect) {
        return perfect_move(solver, board, request, true, &random, choice);
    }
    choice->column = df_look_ahead(shape, &board->now, &SKILLS[level - DF_MIN_LEVEL],
                                   open_columns(shape, &board->now), &random);
    return DF_OK;
}

df_status df_hint(df_solver *solver, const df_board *board, const df_request *request,
                  df_choice *choice) {
    const geometry *shape = &board->shape;
    *choice = (df_choice){.column = -1};
    if (df_board_is_over(board)) {
        return DF_ERROR_GAME_OVER;
    }
    column_set wins = columns_of(shape, winning_drops(shape, &board->now));
    if (wins) {
        *choice = (df_choice){.column = central_column(shape, wins), .proven = true};
        return DF_OK;
    }
    uint64_t random = seed_for_position(0, &board->now);
    return perfect_move(solver, board, request, false, &random, choice);
}
