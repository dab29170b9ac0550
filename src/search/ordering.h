/* Which move to try first. Only speed depends on this. */
#ifndef DF_SEARCH_ORDERING_H
#define DF_SEARCH_ORDERING_H

#include "search/children.h"

HOT lanes promise_of(const layout *board, const node *parent, const children *next) {
    lanes threats = next->my_threats & ~(next->their_threats << 1);
    word my_rows = (board->cells - parent->discs) % 2 ? board->claimed_rows : ~board->claimed_rows;
    lanes promise = 16 * count_bits(threats) + 8 * count_bits(threats & my_rows) +
                    8 * count_bits(threats & (next->playable | next->playable << 1));
    for (int bit = 0; bit < 3; bit++) {
        promise += where_any(next->drop & board->centrality[bit]) & (1 << bit);
    }
    return promise;
}

#endif
