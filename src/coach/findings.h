/* The measure by which both a review and a retry judge a move. */
#ifndef DF_COACH_FINDINGS_H
#define DF_COACH_FINDINGS_H

#include "dropfour/findings.h"

/*
 * The lowest score that leaves a move without a finding of its own, where the best move scores
 * `best` and ends the game in `distance`. A point of score is one drop of distance.
 */
static inline int least_sound_score(int best, int distance) {
    if (best > 0) {
        int under_twice_as_long = best - (distance - 1);
        return distance <= DF_SHORT_DISTANCE && under_twice_as_long > 1 ? under_twice_as_long : 1;
    }
    int too_soon = distance / 2 < DF_SHORT_DISTANCE ? distance / 2 : DF_SHORT_DISTANCE;
    return best == 0 ? 0 : best - (distance - too_soon - 1);
}

#endif
