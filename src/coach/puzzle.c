#include "board/identity.h"
#include "coach/reason.h"
#include "coach/threats.h"
#include "dropfour/bot.h"
#include "dropfour/practice.h"

enum {
    FEWEST_CHOICES = 3,
    LONGEST_PLAYED_OUT = 9, /* in the player's own moves */
};

/* The only column that keeps the outcome, or -1. */
static int only_right_column(budget *work, const df_board *board, df_outcome goal) {
    for (int rank = 0; rank < board->shape.width; rank++) {
        int column = column_by_centrality(board->shape.width, rank);
        if (df_budget_column_reaches(work, board, column, goal)) {
            return df_budget_is_only_column(work, board, column, goal) ? column : -1;
        }
    }
    return -1;
}

/* Whether half or more of the wrong drops land beneath a threat, and one of them opens a four. */
static bool is_minefield(const df_board *board, int answer) {
    const geometry *shape = &board->shape;
    df_color player = df_board_to_move(board);
    bitboard wrong = playable_cells(shape, &board->now) & ~column_cells(shape, answer);
    bitboard opening = wrong & threats_of(board, other_color(player)) >> 1;
    bitboard spending = wrong & threats_of(board, player) >> 1;
    return opening && 2 * count_cells(opening | spending) >= count_cells(wrong);
}

static df_theme puzzle_theme(const df_board *board, int answer, const df_reason *reason) {
    bool quiet = reason->theme == DF_THEME_NONE || reason->theme == DF_THEME_ZUGZWANG;
    if (quiet && is_minefield(board, answer)) {
        return DF_THEME_CELL_ABOVE;
    }
    bool out_of_sight = reason->distant || reason->distance > LONGEST_PLAYED_OUT;
    return reason->theme == DF_THEME_ZUGZWANG && out_of_sight ? DF_THEME_NONE : reason->theme;
}

/* By how often the bots that err as people do find the answer. */
static int difficulty_of(const df_board *board, int answer) {
    enum { LEVELS = 4, SEEDS = 6 };
    int found = 0;
    for (int trial = 0; trial < LEVELS * SEEDS; trial++) {
        df_choice choice;
        df_bot_move(NULL, board, DF_MIN_LEVEL + trial % LEVELS, (uint64_t)trial, NULL, &choice);
        found += choice.column == answer;
    }
    return found >= 18 ? 1 : found >= 9 ? 2 : DF_MAX_DIFFICULTY;
}

df_status df_make_puzzle(df_solver *solver, const df_board *board, const df_request *request,
                         df_puzzle *puzzle) {
    *puzzle = (df_puzzle){0};
    if (df_board_is_over(board) ||
        count_cells(playable_cells(&board->shape, &board->now)) < FEWEST_CHOICES) {
        return DF_OK;
    }
    budget work = df_budget_start(solver, request);
    df_outcome goal = df_budget_outcome(&work, board);
    int answer = goal == DF_LOSS ? -1 : only_right_column(&work, board, goal);
    if (answer < 0) {
        return work.status;
    }
    df_reason reason = df_find_reason(&work, board, answer);
    df_theme theme = puzzle_theme(board, answer, &reason);
    if (work.status == DF_OK && theme != DF_THEME_NONE) {
        /* A defence is over with the one move: what follows may be much harder. */
        bool played_out = reason.play.count < 2 * LONGEST_PLAYED_OUT &&
                          reason.code != DF_REASON_BLOCKS_FOUR &&
                          reason.code != DF_REASON_STOPS_FORCED_WIN;
        *puzzle = (df_puzzle){.theme = theme,
                              .difficulty = difficulty_of(board, answer),
                              .goal = goal,
                              .answer = answer,
                              .length = played_out ? DF_TO_THE_END : 1};
        df_write_board_id(board, puzzle->id);
    }
    return work.status;
}
