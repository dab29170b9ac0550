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
    df_solver_options in_use; /* what `opened` was made with */
} settings;

/* The command line gives the defaults. */
settings open_settings(const invocation *call, int level);
void close_settings(settings *chosen);

/* Sends an `option` line for each. */
void list_options(const settings *chosen);
/* The `setoption` command. It leaves the solver alone, since that may be searching. */
void set_option(settings *chosen, char *rest);

bool solver_is_outdated(const settings *chosen);
/* The old one must be at rest. If no new one can be had, its options go back to what they were. */
void replace_solver(settings *chosen);

#endif
