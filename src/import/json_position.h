/* What JSON values mean: boards, lists of moves, observations and replays. */
#ifndef DF_IMPORT_JSON_POSITION_H
#define DF_IMPORT_JSON_POSITION_H

#include "import/json.h"
#include "notation/reading.h"

/* Whether the value is an array of several records, not one position. */
bool df_json_is_list(const reading *target, span value);
df_status df_read_json_position(reading *target, span value);

/* Whether an object is one move of a game, not a record with a position of its own. */
bool df_json_is_move(span object);
df_status df_read_json_moves(reading *target, span array);

/* Refuses unless the two boards have the same discs. */
df_status df_check_same_discs(reading *target, const df_board *drawn);

/* The "steps" of a Kaggle replay, of ConnectX or of OpenSpiel's game. */
df_status df_read_replay(reading *target, span steps);

#endif
