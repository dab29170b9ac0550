/* A sitting of one game after another: who plays, taking moves back, and the score of the series.
 */
#ifndef CLI_PLAY_SITTING_H
#define CLI_PLAY_SITTING_H

#include "io/text.h"

typedef struct series {
    int results[DF_GOLD + 1]; /* by winner; DF_NO_COLOR counts the draws */
} series;

typedef struct sitting {
    df_solver *solver;
    df_board *board;
    df_board *start;
    bool against_bot;
    int level;
    df_color bot_color;
    uint64_t seed;
    double time_limit; /* 0 leaves it to the library */

    int line[DF_MAX_CELLS]; /* the moves played, and then those that redo would play */
    int line_length;
    series scores[DF_PERFECT_LEVEL + 1]; /* by level; 0 is for two players */
    series *counted_in;                  /* where this game's result stands, if anywhere */
} sitting;

/* Takes over `start`. From a position, the person has the side to move and nothing is scored. */
void open_sitting(sitting *game, df_board *start);
void close_sitting(sitting *game);

bool is_bots_turn(const sitting *game);
/* How long the bot or a hint may take; 0 means no limit. */
double thinking_seconds(const sitting *game);

df_status drop_disc(sitting *game, int column);
/* Against the bot these take a whole turn. False if there is none to take. */
bool undo_turn(sitting *game);
bool redo_turn(sitting *game);
/* The other colour begins it. */
void next_game(sitting *game);

/* NULL if games are not scored. */
const series *current_series(const sitting *game);
void reset_series(sitting *game);

/* Such as "You are red, against the bot at level 2 (Casual)". */
void describe_opponent(text *out, const sitting *game);
/* Such as "Series: Red 2, Gold 1, drawn 0", or nothing. */
void describe_series(text *out, const sitting *game, bool color);
/* Such as "Gold played D2.", or nothing. */
void describe_last_move(text *out, const df_board *board, bool color);
/* Such as "Hint: D4 is best." */
void describe_hint(text *out, const df_board *board, const df_choice *hint);
/* Such as "Column D is full." */
void describe_refused_drop(text *out, df_status status, int column);

#endif
