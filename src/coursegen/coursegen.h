/* Making the course. For the program; not part of the stable interface. */
#ifndef DF_COURSEGEN_COURSEGEN_H
#define DF_COURSEGEN_COURSEGEN_H

#include <stdio.h>

#include "dropfour.h"

enum { COURSE_MAX_ROUNDS = 20 };

typedef struct course_progress {
    int round; /* from 1 */
    int cards; /* in the course as it stands, with guesses for the turns that are not studied yet */
    int plans;
    int median_rules;
    int studies; /* in this run */
} course_progress;

typedef struct course_job {
    df_solver *solver;
    const char *journal;
    int rounds; /* each takes about twice as long as the one before */
    /* Runs after every few studies, and at the end of a round; false stops the work. */
    bool (*on_progress)(const course_progress *progress, bool round_is_over, void *context);
    void *context;
} course_job;

/* Writes the course to `out`. After DF_CANCELLED nothing is written, and the journal has the work.
 */
df_status df_make_course(const course_job *job, FILE *out, df_error *error);

#endif
