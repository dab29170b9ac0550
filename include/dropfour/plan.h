/*
 * Plans: a first move and a few rules that win, or hold the draw, against every defence.
 * docs/plans.md says what a plan means.
 */
#ifndef DROPFOUR_PLAN_H
#define DROPFOUR_PLAN_H

#include "coach.h"

/* For the side to move on one board. It also stands for the answer that there is no plan. */
typedef struct df_plan df_plan;

/* The time that front ends give to a search for a plan, unless the user names another. */
DF_API double df_plan_seconds(void);

/*
 * Looks for the shortest plan until it stops finding shorter ones, or the request's limit comes.
 * Every plan that it gives is checked against every reply. A fresh solver and the same seed give
 * the same plan unless a limit cuts the search short; after DF_LIMIT_REACHED or DF_CANCELLED,
 * `plan` is the best so far. Free it in all three cases. DF_ERROR_GAME_OVER for a finished game.
 * The request's goal is ignored.
 */
DF_API df_status df_find_plan(df_solver *solver, const df_board *board, uint64_t seed,
                              const df_request *request, df_plan **plan);
DF_API void df_plan_free(df_plan *plan);

/* The same search in slices: each run goes on where the last one stopped. It takes about 6 MiB. */
typedef struct df_planner df_planner;

DF_API df_status df_planner_new(const df_board *board, uint64_t seed, df_planner **planner);
/* Before the first run: takes this column for the only first move, so the goal is its outcome. */
DF_API df_status df_planner_set_move(df_planner *planner, int column);
DF_API df_status df_planner_run(df_planner *planner, df_solver *solver, const df_request *request);
/* The best so far. It belongs to the planner. */
DF_API const df_plan *df_planner_plan(const df_planner *planner);
DF_API void df_planner_free(df_planner *planner);

DF_API const df_board *df_plan_board(const df_plan *plan);
/* The position's outcome; DF_UNKNOWN if a limit came before it was proven. */
DF_API df_outcome df_plan_goal(const df_plan *plan);
/* The first move, which keeps the goal even where no rules were found; else -1. */
DF_API int df_plan_move(const df_plan *plan);
/* -1 where there is no plan, and 0 where winning at once and blocking are enough. */
DF_API int df_plan_rule_count(const df_plan *plan);

/* These two write a rule's cells and return how many. With none, it applies after any disc. */
DF_API int df_rule_after(const df_plan *plan, int rule, df_cell cells[DF_MAX_CELLS]);
/* With none, it takes the cell on top of the opponent's last disc. */
DF_API int df_rule_take(const df_plan *plan, int rule, df_cell cells[DF_MAX_CELLS]);
/* "Otherwise answer on top." Returns `text`, which is empty if there is no such rule. */
DF_API const char *df_rule_text(const df_plan *plan, int rule, char text[DF_SENTENCE_SIZE]);
/* The players' word for a rule: "claimeven", "follow-up", "baseinverse" or NULL. */
DF_API const char *df_rule_term(const df_plan *plan, int rule);
/* What such a word means, or NULL. */
DF_API const char *df_term_text(const char *term);

/* "Red wins: drop in D, then follow 3 rules.", or why there is no plan. Returns `text`. */
DF_API const char *df_plan_text(const df_plan *plan, char text[DF_SENTENCE_SIZE]);
/* The sentence that comes before the rules of every plan. */
DF_API const char *df_plan_basics_text(void);
/* Why the plan works; empty where there is none. Returns `text`. */
DF_API const char *df_plan_why_text(const df_plan *plan, char text[DF_SENTENCE_SIZE]);
/* The threat of the player's that a winning plan most often ends on; false if there is none. */
DF_API bool df_plan_threat(const df_plan *plan, df_cell *cell);

/* The values are stable. */
typedef enum df_plan_step {
    DF_STEP_NONE =
        0, /* not the player's turn in a game from the plan's board, or nothing applies */
    DF_STEP_FIRST_MOVE = 1,
    DF_STEP_WIN = 2,
    DF_STEP_BLOCK = 3,
    DF_STEP_RULE = 4,
} df_plan_step;

/* A stable name, such as "first_move". NULL past the last step. */
DF_API const char *df_plan_step_name(df_plan_step step);

/*
 * What the plan asks for on `board`. `columns` gets a bit for each column that the player may
 * choose, and `rule` the index of the rule that applies, or -1.
 */
DF_API df_plan_step df_plan_follow(const df_plan *plan, const df_board *board, unsigned *columns,
                                   int *rule);
/* A stubborn reply for the plan's opponent, varied by the seed. -1 if the game is over. */
DF_API int df_plan_defence(const df_plan *plan, const df_board *board, uint64_t seed);

enum { DF_PLAN_CODE_SIZE = 4096 };

/* The plan without its board, as a line of ASCII such as "win D A35 ^ B". Returns `code`. */
DF_API const char *df_plan_code(const df_plan *plan, char code[DF_PLAN_CODE_SIZE]);
/* The reverse; DF_ERROR_INPUT if the code is no plan for this board. It proves nothing. */
DF_API df_status df_plan_from_code(const df_board *board, const char *code, df_plan **plan);

/*
 * Tries every defence, with no solver. If the plan does not hold, `refutation` gets the moves that
 * break it, from its first move on; otherwise none. DF_ERROR_ARGUMENT where there are no rules, and
 * DF_LIMIT_REACHED after some seconds for a plan that leads to too many positions.
 */
DF_API df_status df_check_plan(const df_plan *plan, df_moves *refutation);

#endif
