/* The answers of `solve` and `generate`: scores as lines, JSON or CSV. */
#ifndef CLI_JOBS_SCORING_H
#define CLI_JOBS_SCORING_H

#include "jobs/input.h"

/* The options that choose the answers. They open a command's list; its own follow. */
enum { SCORING_WEAK, SCORING_ALL, SCORING_CSV, SCORING_OPTION_COUNT };
#define SCORING_OPTIONS                                                                            \
    [SCORING_WEAK] = {"weak", 'w', .help = "Print only -1, 0 or 1 for a loss, draw or win"},       \
    [SCORING_ALL] = {"all", 'a', .help = "Print every column's score; -1000 where it is full"},    \
    [SCORING_CSV] = {"csv", .help = "Print a table with the score, outcome and columns' scores"}

typedef struct scoring scoring;

scoring *scoring_start(const invocation *call);
/* Hooks that score whatever they are given. */
input_hooks scoring_hooks(scoring *run);
/* Waits for the answers, frees `run` and returns the exit status. */
int scoring_finish(scoring *run);

#endif
