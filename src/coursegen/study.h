/* Looks for a turn's plan, or for a shorter one, with help from the plans of similar boards. */
#ifndef DF_COURSEGEN_STUDY_H
#define DF_COURSEGEN_STUDY_H

#include "coursegen/graph.h"
#include "plan/planner.h"

/* Works until the turn has had `effort` in all, or gets its first plan. */
void df_study_turn(course_graph *graph, turn *at, uint64_t effort, df_planner *planner,
                   budget *work);

#endif
