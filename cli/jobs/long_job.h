/* What book builds and proofs share: they run for hours, report as they go and save on a stop. */
#ifndef CLI_JOBS_LONG_JOB_H
#define CLI_JOBS_LONG_JOB_H

#include "jobs/engine.h"

#define SAVE_EVERY_OPTION                                                                          \
    {                                                                                              \
        "save-every", .kind = OPTION_SECONDS, .value_name = "SECONDS", .fallback = "20",           \
                      .help = "How often unfinished work is saved"                                 \
    }
#define STOP_AFTER_OPTION                                                                          \
    {                                                                                              \
        "stop-after", .kind = OPTION_SECONDS, .value_name = "SECONDS",                             \
                      .help = "Save and stop after this long"                                      \
    }
#define STOPPED_AND_SAVED "stopped and saved; the same command goes on from here"

typedef struct long_job {
    engine engine; /* without a book; the caller closes it */
    const option_value *stop_after;
    double started;
    double logged;
} long_job;

/* From now on Ctrl-C, SIGTERM and SIGHUP ask the work to stop. */
long_job long_job_begin(const invocation *call, const option_value *stop_after);
double long_job_seconds(const long_job *run);
bool long_job_should_stop(const long_job *run);

/* Shows progress: as a status line on a terminal, and elsewhere as a line each minute. */
__attribute__((format(printf, 2, 3))) void long_job_show(long_job *run, const char *format, ...);

enum { DURATION_SIZE = 32 };

/* Such as "40 s", "3 min" or "2.5 h". Returns `words`. */
const char *duration_text(double seconds, char words[DURATION_SIZE]);

#endif
