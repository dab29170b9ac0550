/* Every turn of red's that has been considered for the course, and what is known about each. */
#ifndef DF_COURSEGEN_GRAPH_H
#define DF_COURSEGEN_GRAPH_H

#include "bot/budget.h"
#include "plan/plan.h"

enum { BY_PLAN = -1 };

typedef struct turn turn;

/* A winning move, and red's next turns after it, but for those that red wins at once. */
typedef struct branch {
    int column;
    int reply_count;
    turn *replies[DF_STANDARD_WIDTH];
} branch;

/* One stands for a board and its mirror image. */
struct turn {
    df_board board;
    bool must_block;   /* then it needs no card, though a plan may begin here */
    uint64_t effort;   /* spent on finding a plan, or once there is one, on shortening it */
    df_plan *plan;     /* the shortest known, or NULL */
    double popularity; /* from 0 to 1: the most that learners have been found to meet it */
    int branch_count;  /* 0 until they are listed */
    branch *branches;

    int choice;  /* the index of a branch, or BY_PLAN */
    int uses;    /* by the chosen branches of turns that are in the course */
    double cost; /* the cards that this turn adds, with those that follow from it */
    bool was_weighed;
    int visited; /* by the walk with this number */
    turn *next_in_bucket;
};

/* A turn with a plan. Its discs are repeated here, since all of these are scanned very often. */
typedef struct solved_turn {
    uint64_t red;
    uint64_t gold;
    const turn *at;
} solved_turn;

static inline solved_turn solved_turn_of(const position *now, const turn *at) {
    return (solved_turn){(uint64_t)now->mover, (uint64_t)opponent_discs(now), at};
}

enum { BUCKET_BITS = 20, MOST_SOLVED_TURNS = 1 << 20 };

typedef struct course_graph {
    turn *buckets[1 << BUCKET_BITS];
    turn *root;
    int walks;
    int solved_count;
    solved_turn solved[MOST_SOLVED_TURNS];
} course_graph;

/* These end the program if memory runs out: the journal has all the work. */
course_graph *df_graph_new(void);
void df_graph_free(course_graph *graph);
turn *df_graph_turn(course_graph *graph, const df_board *board);
void df_graph_list_branches(course_graph *graph, turn *at, budget *work);
/* The plan may be for the mirror image. */
void df_graph_set_plan(course_graph *graph, turn *at, const df_plan *plan);

/* Calls `visit` once for each turn in the course, before those that follow from it. */
void df_graph_walk(course_graph *graph, void (*visit)(turn *at, void *context), void *context);

#endif
