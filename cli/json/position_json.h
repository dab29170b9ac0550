/* Positions and verdicts as JSON. What is not proven is null. */
#ifndef CLI_JSON_POSITION_H
#define CLI_JSON_POSITION_H

#include <jansson.h>

#include <dropfour.h>

json_t *outcome_json(df_outcome outcome);

/* A new object with the keys of game_json, history, to_move, over and winner. */
json_t *position_json(const df_board *board, bool has_history, bool zero_based);

/* Adds score, outcome and in; and lower and upper while the score is open. */
void add_verdict_json(json_t *object, const df_verdict *verdict, df_goal goal);
/* Adds the position's verdict, and columns. */
void add_analysis_json(json_t *object, const df_analysis *analysis, df_goal goal);
/* Adds best_line, an array of column letters; null if `line` is NULL. */
void add_best_line_json(json_t *object, const df_moves *line);

/* Whether the verdict answers the goal, and the answer: the score, or its sign for an outcome. */
bool proven_score(const df_verdict *verdict, df_goal goal, int *score);

#endif
