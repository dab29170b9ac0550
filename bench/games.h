/* Seeded games between bots, for the benchmarks of the bot and the coach. */
#ifndef BENCH_GAMES_H
#define BENCH_GAMES_H

#include <stdio.h>
#include <stdlib.h>

#include <dropfour.h>

typedef struct arena {
    int games;
    int opening_discs; /* played by level 3, so that a run without the book can skip the opening */
    df_solver *solver;
    df_board *board;
} arena;

static inline void require(df_status status) {
    if (status != DF_OK) {
        fprintf(stderr, "%s\n", df_status_text(status));
        exit(EXIT_FAILURE);
    }
}

/* The arguments are [GAMES [OPENING_DISCS]]. */
static inline arena open_arena(int count, char **words) {
    arena field = {.games = count > 1 ? atoi(words[1]) : 200,
                   .opening_discs = count > 2 ? atoi(words[2]) : 0};
    require(field.games > 0 && field.opening_discs >= 0 ? DF_OK : DF_ERROR_ARGUMENT);
    require(df_solver_new(&(df_solver_options){.threads = 1}, &field.solver));
    require(df_board_new(DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED, &field.board));
    return field;
}

static inline void close_arena(arena *field) {
    df_board_free(field->board);
    df_solver_free(field->solver);
}

static inline void play_game(arena *field, int red_level, int gold_level, df_color first,
                             uint64_t seed) {
    df_board *board = field->board;
    df_board_reset(board, DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, first);
    while (!df_board_is_over(board)) {
        int level = df_board_to_move(board) == DF_RED ? red_level : gold_level;
        level = df_board_move_count(board) < field->opening_discs ? 3 : level;
        df_choice choice;
        require(df_bot_move(field->solver, board, level, seed, NULL, &choice));
        df_board_play(board, choice.column);
    }
}

#endif
