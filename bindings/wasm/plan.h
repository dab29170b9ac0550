#ifndef DF_WASM_PLAN_H
#define DF_WASM_PLAN_H

#include <dropfour.h>

/* The keys of a Plan. */
void reply_plan(const df_plan *plan);
/* The keys of a PlanStep. */
void reply_step(df_plan_step step, unsigned columns, int rule);

#endif
