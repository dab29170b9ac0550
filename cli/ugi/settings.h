/* The engine's options, and the solver that they ask for. */
#ifndef CLI_UGI_SETTINGS_H
#define CLI_UGI_SETTINGS_H

#include "jobs/engine.h"

typedef enum spin { LEVEL, THREADS, HASH, SEED, MOVE_OVERHEAD, SPIN_COUNT } spin;

typedef struct settings {
    int64_t spins[SPIN_COUNT];
    bool own_book;
    int width;
    int height;
    const char *variant;
    engine opened;
} settings;

/* The command line gives the defaults. */
settings open_settings(const invocation *call, int level);
void close_settings(settings *chosen);

/* Sends an `option` line for each. */
void list_options(const settings *chosen);
/* The `setoption` command. It may replace the solver, which must be at rest. */
void set_option(settings *chosen, char *rest);

#endif
