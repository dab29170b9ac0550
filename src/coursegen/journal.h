/*
 * All the searching so far, a line for each study: the moves, the effort and the plan's code, with
 * tabs between. A later line replaces an earlier one, and a line that a kill cut short is ignored.
 */
#ifndef DF_COURSEGEN_JOURNAL_H
#define DF_COURSEGEN_JOURNAL_H

#include <stdio.h>

#include "coursegen/graph.h"

/* Reads it into the graph, and opens it for more. It is made if it is missing. */
df_status df_journal_open(const char *path, course_graph *graph, FILE **journal, df_error *error);
bool df_journal_add(FILE *journal, const turn *at);

#endif
