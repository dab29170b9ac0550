/* Wins that a player can see to the end, found without the solver. */
#ifndef DF_COACH_TACTICS_H
#define DF_COACH_TACTICS_H

#include "board/position.h"

/* In the winner's own drops. A longer win is no short reason. */
enum { LONGEST_TACTIC = 8 };

typedef enum tactic {
    NO_TACTIC,
    TACTIC_FOUR,
    TACTIC_DOUBLE_THREAT,
    TACTIC_STACKED_THREATS,
    TACTIC_SEQUENCE,    /* every drop threatens four */
    TACTIC_PREPARATION, /* a quiet drop that threatens one of the above, which no reply stops */
} tactic;

/* The same discs with the other side to move. */
static inline position after_pass(const position *at) {
    return (position){.mover = opponent_discs(at), .occupied = at->occupied, .discs = at->discs};
}

/* The cells where the side that is not to move threatens to win at once. */
static inline bitboard drops_to_block(const geometry *shape, const position *at) {
    position passed = after_pass(at);
    return winning_drops(shape, &passed);
}

/* How a drop in `column` wins within `drops` of the mover's own. */
tactic df_tactic_of(const geometry *shape, const position *at, int column, int drops);

/* A column that starts the shortest win in which every drop threatens four; or -1. */
int df_forcing_column(const geometry *shape, const position *at);

/* The most central column with the plainest tactic that wins within `drops`; or -1. */
int df_tactical_column(const geometry *shape, const position *at, int drops);

#endif
