/* A plan for a person to read. */
#ifndef CLI_IO_PLAN_DRAWING_H
#define CLI_IO_PLAN_DRAWING_H

#include "io/text.h"

/* A numbered line for each rule, with the players' word for it where there is one. */
void draw_rules(text *out, const df_plan *plan);
/* What follows a plan's summary: its rules, the meaning of their words, and why it works. */
void draw_plan_details(text *out, const df_plan *plan);

#endif
