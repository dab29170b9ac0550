/* Distinct random positions. A seed gives the same ones on every platform. */
#ifndef DROPFOUR_SAMPLER_H
#define DROPFOUR_SAMPLER_H

#include "board.h"

typedef struct df_sampler df_sampler;

/*
 * The positions are unfinished games of `discs` discs, with the size and first player of `model`.
 * With `calm`, nobody passes up or gives away a win in one on the way to them.
 */
DF_API df_status df_sampler_new(const df_board *model, int discs, bool calm, uint64_t seed,
                                df_sampler **sampler);
DF_API void df_sampler_free(df_sampler *sampler);

/*
 * Finds a position unlike any before, which lasts until the next call; NULL if there is no other.
 * A long search pauses with DF_LIMIT_REACHED, and the next call goes on from there.
 */
DF_API df_status df_sampler_next(df_sampler *sampler, const df_board **board);

#endif
