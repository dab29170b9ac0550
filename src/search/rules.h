/*
 * Static rules: strategies simple enough to judge without a search. Each is for the side that has
 * just moved, and returns a score that it reaches in some lane, or NOTHING_PROVEN.
 * docs/search.md has the proofs, which hold on every board size.
 */
#ifndef DF_SEARCH_RULES_H
#define DF_SEARCH_RULES_H

#include "search/follow_up.h"
#include "search/waiting.h"

/* `thorough` adds the dearer variations, which pay only where a drop is expected to succeed. */
HOT int proven_by_rules(const layout *board, const children *next, int discs, int target,
                        bool thorough) {
    bool is_even = (board->cells - discs) % 2 == 0;
    int proven = zugzwang_score(board, next, is_even, thorough);
    /* Waiting never wins, and adds little to follow-up where that can draw. */
    if (proven >= 0 || target > 0 || (target == 0 && is_even)) {
        return proven;
    }
    return waiting_score(board, next, thorough);
}

#endif
