/* Puzzles, retries and the opening drill. Requests work as in coach.h. */
#ifndef DROPFOUR_PRACTICE_H
#define DROPFOUR_PRACTICE_H

#include "coach.h"

enum { DF_PUZZLE_ID_SIZE = 32, DF_MAX_DIFFICULTY = 3, DF_TO_THE_END = 0 };

typedef struct df_puzzle {
    df_theme theme;             /* DF_THEME_NONE if the position is no puzzle; the rest is then 0 */
    char id[DF_PUZZLE_ID_SIZE]; /* depends only on the discs, and is the same for their mirror */
    int difficulty;             /* from 1 */
    df_outcome goal;            /* DF_WIN or DF_DRAW */
    int answer;                 /* the only column that reaches the goal */
    int length;                 /* the moves that the player must find, or DF_TO_THE_END */
} df_puzzle;

/* Finds whether a position has exactly one right move, for a reason that a theme teaches. */
DF_API df_status df_make_puzzle(df_solver *solver, const df_board *board, const df_request *request,
                                df_puzzle *puzzle);

typedef enum df_attempt_state {
    DF_ATTEMPT_GOES_ON = 0,
    DF_ATTEMPT_SOLVED = 1,
    DF_ATTEMPT_FAILED = 2,
} df_attempt_state;

typedef struct df_attempt {
    df_attempt_state state;
    df_outcome goal; /* what the player had before the move, and had to keep */
    int reply;       /* the perfect opponent's column, to be played next; -1 if there is none */
    df_reason refutation; /* only of a failed move */
} df_attempt;

/*
 * Judges the player's move in a puzzle, a retry or a drill, on the board as it is before the move.
 * Any move that keeps the outcome is right. `moves_left` counts the moves still to be found, this
 * one included, or is DF_TO_THE_END. The seed chooses among equal replies. The result means
 * something only after DF_OK.
 */
DF_API df_status df_judge_attempt(df_solver *solver, const df_board *board, int column,
                                  int moves_left, uint64_t seed, const df_request *request,
                                  df_attempt *attempt);

typedef enum df_drill {
    DF_DRILL_HOLD_WIN = 0, /* as the first player, after best moves and any replies */
    DF_DRILL_PUNISH = 1,   /* as the second player, after a weak opening */
} df_drill;

/* The moves that a drill asks of the player. */
enum { DF_DRILL_LENGTH = 6 };

/*
 * Replaces the moves of `board` with a seeded opening of up to four discs, in which the side to
 * move wins. DF_ERROR_UNSUPPORTED if it finds none on a board of that size. Only DF_OK changes
 * the board.
 */
DF_API df_status df_start_drill(df_solver *solver, df_drill drill, uint64_t seed,
                                const df_request *request, df_board *board);

#endif
