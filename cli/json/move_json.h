/* The bot's move as JSON. */
#ifndef CLI_JSON_MOVE_H
#define CLI_JSON_MOVE_H

#include <dropfour.h>
#include <jansson.h>

json_t *move_json(const df_board *board, int level, const df_choice *choice, bool zero_based);

/* The moves of a game as a JSON string. */
json_t *moves_json(const df_board *board, bool zero_based);
/* A new object with the moves under `key`, and all that it takes to read them back. */
json_t *game_json(const char *key, const df_board *board, bool zero_based);
/* A column's letter, or null for -1. */
json_t *letter_json(int column);

#endif
