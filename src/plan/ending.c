#include "plan/ending.h"

static void count_ending(void *context, const position *at) {
    ending_tally *tally = context;
    bitboard threats = threat_cells(tally->shape, opponent_discs(at), at->occupied);
    bitboard playable = playable_cells(tally->shape, at);
    bitboard unstoppable = threats & playable;
    int *counts = unstoppable ? tally->by_force : tally->by_zugzwang;
    tally->total++;
    for (bitboard left = unstoppable ? unstoppable : threats & playable << 1; left;
         left &= left - 1) {
        counts[bit_index(left)]++;
    }
}

void df_claim_and_tally(plan_checker *checker, const plan_claim *claim, ending_tally *tally) {
    *tally = (ending_tally){.shape = &checker->shape};
    checker->on_ending = claim->must_win ? count_ending : NULL;
    checker->context = tally;
    df_checker_claim(checker, claim);
}

plan_ending df_commonest_ending(const ending_tally *tally) {
    plan_ending ending = {.share = ENDS_UNKNOWN};
    int most = 0;
    for (int index = 0; index < 2 * BITBOARD_BITS; index++) {
        bool zugzwang = index < BITBOARD_BITS;
        int count = (zugzwang ? tally->by_zugzwang : tally->by_force)[index % BITBOARD_BITS];
        if (count > most) {
            most = count;
            ending.cell = first_cell(tally->shape, (bitboard)1 << index % BITBOARD_BITS);
            ending.zugzwang = zugzwang;
            ending.share = count == tally->total      ? ENDS_ALWAYS
                           : 2 * count > tally->total ? ENDS_MOSTLY
                                                      : ENDS_SOMETIMES;
        }
    }
    return ending;
}
