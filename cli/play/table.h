/* The game in progress: who plays, taking moves back, and the score of the series. */
#ifndef CLI_PLAY_TABLE_H
#define CLI_PLAY_TABLE_H

#include "io/text.h"

typedef struct series {
    int results[DF_GOLD + 1]; /* by winner; DF_NO_COLOR counts the draws */
} series;

typedef struct table {
    df_board *board;
    df_board *start;
    bool against_bot;
    int level;
    df_color bot_color;
    uint64_t seed;
    double time_limit; /* 0 leaves it to the size of the board */

    int line[DF_MAX_CELLS]; /* the moves played, and then those that redo would play */
    int line_length;
    series scores[DF_PERFECT_LEVEL + 1]; /* by level; 0 is for two players */
    series *counted_in;                  /* where this game's result stands, if anywhere */
} table;

/* Takes over `start`. From a position, the person has the side to move and nothing is scored. */
void open_table(table *game, df_board *start);
void close_table(table *game);

bool is_bots_turn(const table *game);
/* How long the bot or a hint may take; 0 means no limit. */
double thinking_seconds(const table *game);

df_status drop_disc(table *game, int column);
/* Against the bot these take a whole turn. False if there is none to take. */
bool undo_turn(table *game);
bool redo_turn(table *game);
/* The other colour begins it. */
void next_game(table *game);

/* NULL if games are not scored. */
const series *current_series(const table *game);
void reset_series(table *game);

/* Such as "You are red, against the bot at level 2 (Casual)". */
void describe_opponent(text *out, const table *game);
/* Such as "Series: Red 2, Gold 1, drawn 0", or nothing. */
void describe_series(text *out, const table *game, bool color);
/* Such as "Gold played D2.", or nothing. */
void describe_last_move(text *out, const df_board *board, bool color);
/* Such as "Hint: D4 is best." */
void describe_hint(text *out, const df_board *board, const df_choice *hint);
/* Such as "Column D is full." */
void describe_refused_drop(text *out, df_status status, int column);

#endif
