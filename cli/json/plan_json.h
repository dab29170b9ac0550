/* Plans as JSON. */
#ifndef CLI_JSON_PLAN_H
#define CLI_JSON_PLAN_H

#include <jansson.h>

#include <dropfour.h>

/* A new object with the keys of game_json, player, goal, move, rules, text, why and threat. */
json_t *plan_json(const df_plan *plan, bool zero_based);
/* The same for a card of the course, without the summary, which would call a single move no plan.
 */
json_t *card_json(const df_plan *card, bool zero_based);

#endif
