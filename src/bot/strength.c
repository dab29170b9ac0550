#include "dropfour/strength.h"

#include "board/board.h"
#include "bot/columns.h"

enum {
    OPENING_DISCS = 4, /* 1,120 positions on the standard board, none with a win in one */
    BLEND_STEPS = 1 << 20,
};

df_status df_strength_move(df_solver *solver, const df_board *board, double strength, uint64_t seed,
                           const df_request *request, df_choice *choice) {
    *choice = (df_choice){.column = -1};
    bool on_scale = strength >= DF_RANDOM_STRENGTH && strength <= DF_PERFECT_LEVEL;
    if (!on_scale || (strength > DF_PERFECT_LEVEL - 1 && !solver)) {
        return DF_ERROR_ARGUMENT;
    }
    if (df_board_is_over(board)) {
        return DF_ERROR_GAME_OVER;
    }
    /* A stream of its own, or the choice of a level would be tied to that level's lapses. */
    uint64_t random = ~seed_for_position(seed, &board->now);
    int level = (int)strength;
    level += random_below(&random, BLEND_STEPS) < (int)((strength - level) * BLEND_STEPS);
    if (level != DF_RANDOM_STRENGTH) {
        return df_bot_move(solver, board, level, seed, request, choice);
    }
    choice->column = random_column(open_columns(&board->shape, &board->now), &random);
    return DF_OK;
}

void df_match_opening(df_board *board, uint64_t seed) {
    df_board_reset(board, board->shape.width, board->shape.height, board->first);
    while (board->now.discs < OPENING_DISCS) {
        df_board_play(board, random_column(open_columns(&board->shape, &board->now), &seed));
    }
}
