/* From the library's plans to those of the plain checker. */
#ifndef TESTS_SUPPORT_PLANNING_H
#define TESTS_SUPPORT_PLANNING_H

#include "support/plain_plan.h"
#include "support/testing.h"

/* Read through the public functions alone. The plan must have rules. */
plain_plan plain_copy_of(const df_plan *plan);
bool holds_plainly(const df_plan *plan);
bool holds_and_follows_every_rule(const df_plan *plan);

#endif
