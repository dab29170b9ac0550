/* What JSON values mean: boards, lists of moves, observations and replays. */
#ifndef DF_IMPORT_JSON_POSITION_H
#define DF_IMPORT_JSON_POSITION_H

#include "import/json.h"
#include "notation/details.h"

typedef enum json_key {
    KEY_MOVES,
    KEY_BOARD,
    KEY_STEPS,
    /* Of those from here on, the last one counts, and any other gets no note. */
    KEY_VAGUE_BOARD, /* under a name that may also stand for something else */
    KEY_VAGUE_SIZE,  /* a number or a pair */
    KEY_START,
    KEY_GAME_NAME,
    KEY_RED,
    KEY_GOLD,
    KEY_COLUMN,
    KEY_ROW,
    KEY_CELL,
    KEY_COLOR,
    KEY_NUMBER,
    KEY_ACTION,
    KEY_STATUS,
    KEY_COUNT
} json_key;

/* What an object says, be it a record, a move or an agent, with the objects of its settings. */
typedef struct members {
    entry of[KEY_COUNT];
    details given;
} members;

/* None for a value that is no object. `target` gets the notes on twins, and may be NULL. */
members df_json_members(reading *target, span object);

/* Whether the value is an array of several records, not one position. */
bool df_json_is_list(const reading *target, span value);
void df_read_json_position(reading *target, span value);

void df_read_json_moves(reading *target, span array);
/* The "steps" of a Kaggle replay, of ConnectX or of OpenSpiel's game. */
void df_read_replay(reading *target, span steps);
/* Refuses unless the board was read, and has the same discs as the game. */
void df_check_same_discs(reading *target, const reading *drawn);

#endif
