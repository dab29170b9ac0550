/* Chooses at each turn a plan or a winning move, so that the whole course has few cards. */
#ifndef DF_COURSEGEN_CHOOSE_H
#define DF_COURSEGEN_CHOOSE_H

#include "coursegen/graph.h"

/* With this much caution no turn is chosen that has neither a plan nor branches, if any other can.
 */
#define FULL_CAUTION 1e6

/*
 * Improves the choices, and returns the cost of the course. A turn that nobody has looked at is
 * taken to need the usual number of cards times `caution`, so the less of it, the more is explored.
 */
double df_choose_course(course_graph *graph, double caution);

#endif
