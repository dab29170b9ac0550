/* Writes the chosen turns as a course, with the bots' habits and in the order of teaching. */
#ifndef DF_COURSEGEN_WRITE_H
#define DF_COURSEGEN_WRITE_H

#include <stdio.h>

#include "coursegen/graph.h"

/* DF_LIMIT_REACHED, with nothing written, if a chosen turn has neither a plan nor a move yet. */
df_status df_write_course(course_graph *graph, budget *work, FILE *out);

#endif
