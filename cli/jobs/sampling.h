/* Distinct random positions. A seed gives the same ones on every machine. */
#ifndef CLI_JOBS_SAMPLING_H
#define CLI_JOBS_SAMPLING_H

#include <dropfour.h>

typedef struct sampler sampler;

/* With `calm`, nobody passes up or gives away a win in one on the way to a position. */
sampler *sampler_new(uint64_t seed, bool calm);
void sampler_free(sampler *source);

/*
 * Fills the board with an unfinished game of this many discs, unlike any before. False if there is
 * no other, or on Ctrl-C. Every call must ask for the same size and number of discs.
 */
bool sample_position(sampler *source, df_board *board, int discs);

#endif
