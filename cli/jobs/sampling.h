/* The library's sampler, on a command's board and under Ctrl-C. */
#ifndef CLI_JOBS_SAMPLING_H
#define CLI_JOBS_SAMPLING_H

#include "args/command.h"

df_sampler *open_sampler(const invocation *call, int discs, bool calm, uint64_t seed);

/* False if there is no other position, or on Ctrl-C. */
bool sample_position(df_sampler *source, const df_board **board);

#endif
