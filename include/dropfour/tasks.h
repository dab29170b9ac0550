/* Whole jobs, with their default limits, so that every front end does them the same way. */
#ifndef DROPFOUR_TASKS_H
#define DROPFOUR_TASKS_H

#include "bot.h"
#include "coach.h"

/*
 * How long the bot's move or a hint may take where the user has not said. It is 0, no limit, where
 * a perfect move comes soon: on a board of up to 30 cells, and on the standard board with a book as
 * deep as the built-in one. Anywhere else it is two seconds. A NULL solver has the built-in book.
 */
DF_API double df_move_seconds(const df_solver *solver, const df_board *board);

enum { DF_NO_COLUMN = -1 };

/*
 * Plays the user's column, unless that is DF_NO_COLUMN, and then the bot's reply, on `board`.
 * The reply's column is DF_NO_COLUMN if the user's move ended the game. A request with neither
 * seconds nor nodes gets df_move_seconds. On DF_LIMIT_REACHED or DF_CANCELLED a sound reply has
 * been played; after an error the board is as it was.
 */
DF_API df_status df_play_turn(df_solver *solver, df_board *board, int column, int level,
                              uint64_t seed, const df_request *request, df_choice *reply);

typedef enum df_ending {
    DF_NOT_ENDED = 0,
    DF_ENDED_BY_FOUR = 1, /* see df_board_winner and df_board_winning_lines */
    DF_ENDED_BY_FULL_BOARD = 2,
} df_ending;

DF_API df_ending df_board_ending(const df_board *board);
/* "four" or "full_board"; NULL while the game goes on. */
DF_API const char *df_ending_name(df_ending ending);

/* df_analyze and then df_best_line, within one limit. `line` is empty unless this gives DF_OK. */
DF_API df_status df_analyze_with_line(df_solver *solver, const df_board *board,
                                      const df_request *request, df_analysis *analysis,
                                      df_moves *line);

/*
 * The review of a whole game. It goes from the last move to the first, since late moves are quick
 * to judge and what they prove shortens the earlier searches.
 */
typedef struct df_review df_review;

/* Zero in any field, or NULL for the whole, asks for the default. */
typedef struct df_review_options {
    int first_move;       /* the moves before this index were not played, and stay unjudged */
    double move_seconds;  /* a move that takes longer stays unjudged; default: no limit */
    bool give_up_early;   /* so do all the moves before it, which are harder still */
    uint64_t reserved[4]; /* for later options; leave zero */
} df_review_options;

/* Copies the game. No move is judged yet. */
DF_API df_status df_review_new(const df_board *game, const df_review_options *options,
                               df_review **review);
DF_API void df_review_free(df_review *review);

/*
 * Does all of the review. Once the request's limit is reached, the remaining moves are judged only
 * if that takes no search. DF_OK if every move was judged.
 */
DF_API df_status df_review_run(df_solver *solver, df_review *review, const df_request *request);
/*
 * Does as much as the request allows, for a caller that works in slices. DF_OK once nothing is left
 * to try, even if some moves ran out of their own time.
 */
DF_API df_status df_review_step(df_solver *solver, df_review *review, const df_request *request);

/* An entry for every move of the game, in order. The review owns them. */
DF_API const df_move_review *df_review_moves(const df_review *review);
/* How many of the moves that were played have no judgement. */
DF_API int df_review_unjudged(const df_review *review);

#endif
