/* What JSON values mean: boards, lists of moves, observations and replays. */
#ifndef DF_NOTATION_JSON_POSITION_H
#define DF_NOTATION_JSON_POSITION_H

#include "notation/json.h"
#include "notation/symbols.h"

/* Whether the value is an array of several records, not one position. */
bool df_json_is_list(span value);
df_status df_read_json_position(reading *target, span value);

/* Whether an object is one move of a game, not a record with a position of its own. */
bool df_json_is_move(span object);
df_status df_read_json_moves(reading *target, span array);

/* Whether an array looks like a board's cells, flat or in rows. */
bool df_json_is_board(span array);
df_status df_json_picture(reading *target, span array, picture *drawn);
/* Refuses unless the cells, as df_color_cells writes them, are the position's. */
df_status df_check_cells(reading *target, const uint8_t cells[DF_MAX_CELLS]);
/* Refuses unless the array shows the position's board. */
df_status df_check_json_board(reading *target, span array);

/* The "steps" of a Kaggle ConnectX replay. */
df_status df_read_replay(reading *target, span steps);

#endif
