/* Learns rules for one first move: checks them, and mends them where a line breaks them. */
#ifndef DF_PLAN_LEARNER_H
#define DF_PLAN_LEARNER_H

#include "bot/budget.h"
#include "plan/ending.h"
#include "plan/repair.h"

enum { JUDGED_BITS = 15 };

/* What the solver said of a position in which the opponent is to move. */
typedef struct judged_position {
    bitboard key;
    int target;
    bool reaches;
} judged_position;

typedef struct learner {
    plan_checker checker;
    ending_tally endings;
    uint64_t random;
    /* Spent so far. It is the same on every machine, and ten million take about a second. */
    uint64_t effort;
    judged_position judged[1 << JUDGED_BITS];

    vocabulary words;
    plan_claim claim;
    int target; /* the score that every move must keep */
    int limit;  /* of rules */
    /*
     * Whether a repair must also suit the examples that the rules no longer lead to. That finds
     * a plan more surely, and leaving them out finds a shorter one.
     */
    bool heeds_all;
    uint64_t visits; /* that the check of this claim has had */
    bool is_broken;  /* by the checker's line, from which nothing is learnt yet */
    example_window window;
} learner;

typedef enum lesson { LESSON_GOES_ON, LESSON_HOLDS, LESSON_HOPELESS } lesson;

/* Starts afresh from `list`. `start` is the position after the first move. */
void df_learner_begin(learner *self, const position *start, int target, const rule_list *list,
                      int limit);

/* Asks for one rule fewer than the list has now, which is at least one. */
void df_learner_shorten(learner *self);

/* One short step. If `work` runs out in it, the next call goes on with the same step. */
lesson df_learner_step(learner *self, budget *work);

#endif
