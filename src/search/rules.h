/* Static rules: lower bounds that need no search. docs/search.md has the proofs. */
#ifndef DF_SEARCH_RULES_H
#define DF_SEARCH_RULES_H

#include "search/children.h"

/* Not zero in the lanes where the side that has just moved is proven to score `target` or more. */
HOT lanes rules_prove(const layout *board, const children *next, int discs, int target) {
    if ((board->cells - discs) % 2 || target > 1) {
        return (lanes){0};
    }
    lanes claims = next->empty & ~next->playable & board->claimed_rows;
    lanes safe = where_zero(any_line(board, next->theirs | (next->empty & ~claims)));
    return target > 0 ? safe & any_line(board, next->mine | claims) : safe;
}

#endif
