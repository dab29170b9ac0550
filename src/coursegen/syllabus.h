/* The turns of the chosen course, with how likely a learner is to meet each. */
#ifndef DF_COURSEGEN_SYLLABUS_H
#define DF_COURSEGEN_SYLLABUS_H

#include "coursegen/graph.h"
#include "plan/course_file.h"

typedef struct entry entry;

/* A turn of the course, as a player is likeliest to meet it. */
struct entry {
    turn *at;
    df_board board;
    entry *parent;
    double chance_from_parent;
    double chance; /* that a game against a person comes here, by any way */
    double chance_by_level[DF_PERFECT_LEVEL];
    double finish; /* the weight of the games that come here and need no later card */
    int move;
    reply_odds odds;
    bool is_written;
};

typedef struct syllabus {
    course_graph *graph;
    budget *work;
    entry *entries; /* by their number of discs, so each comes after all that lead to it */
    int count;
    bool has_gaps;
} syllabus;

static inline bool is_turned(const entry *item) {
    return !same_position(&item->board.now, &item->at->board.now);
}

/* Asks the bots what they reply. The caller frees `entries`; a failure is left in `work`. */
syllabus df_draw_up_syllabus(course_graph *graph, budget *work);

/* Raises each turn's popularity to what it is now. False if none rose by much. */
bool df_weigh_popularity(course_graph *graph, budget *work);

#endif
