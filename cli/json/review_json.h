/* A game's review as JSON. docs/coach.md lists the keys. */
#ifndef CLI_JSON_REVIEW_H
#define CLI_JSON_REVIEW_H

#include <dropfour.h>
#include <jansson.h>

/* Null unless the outcome is known. */
json_t *reason_json(const df_reason *reason);

/* `moves` has an entry for every move of the game. Those before `from` were never played. */
json_t *review_json(const df_board *game, const df_move_review *moves, int from, bool zero_based);

#endif
