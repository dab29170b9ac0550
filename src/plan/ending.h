/* How a winning plan ends when the opponent makes no slip: on which threat, and in what way. */
#ifndef DF_PLAN_ENDING_H
#define DF_PLAN_ENDING_H

#include "plan/check.h"
#include "words/plans.h"

/* Of the positions in which every drop of the opponent loses, how many end on each cell. */
typedef struct ending_tally {
    const geometry *shape;
    int total;
    int by_zugzwang[BITBOARD_BITS];
    int by_force[BITBOARD_BITS];
} ending_tally;

/* Gives the checker a new claim, and counts its endings from nothing. */
void df_claim_and_tally(plan_checker *checker, const plan_claim *claim, ending_tally *tally);

plan_ending df_commonest_ending(const ending_tally *tally);

#endif
