/*
 * What a proof knows: bounds on positions, each reached from the root through earlier entries.
 * Bounds only narrow, so ledgers merge in any order. A position and its mirror image share an
 * entry.
 */
#ifndef DF_PROVE_LEDGER_H
#define DF_PROVE_LEDGER_H

#include "solver/root.h"

enum { NO_ENTRY = -1, ROOT_ENTRY = 0 };

typedef struct entry {
    position at;
    bounds known;
    int32_t parent; /* an earlier entry, where a drop in `column` leads here */
    uint8_t column;
    uint8_t work; /* the bits in the node count of its costliest search; 0 if it had none */
} entry;

typedef struct ledger {
    geometry shape;
    entry *entries;
    int32_t count;
    int32_t capacity;
    int32_t *index; /* twice `capacity` slots, each an entry's number plus one */
} ledger;

/* One drop from a position. */
typedef struct branch {
    position at;
    int column;
    int32_t entry; /* or NO_ENTRY */
    bounds known;
} branch;

bool df_ledger_init(ledger *facts, const geometry *shape, const position *root);
void df_ledger_release(ledger *facts);

int32_t df_ledger_find(const ledger *facts, const position *at);

/* The entry one drop from a position that has one, made if need be. NO_ENTRY without memory. */
int32_t df_ledger_reach(ledger *facts, const position *from, int column);

/* Adds to what an entry knows. False, with nothing changed, if the two contradict each other. */
bool df_ledger_narrow(ledger *facts, int32_t number, bounds proven, int work);

/* Lists the drops, the most central first and without mirror images, and returns their count. */
int df_ledger_branches(const ledger *facts, const position *from, branch branches[DF_MAX_SIDE]);

/* Carries bounds up to the root by minimax. False if they contradict each other. */
bool df_ledger_deduce(ledger *facts);

static inline bool decides(bounds known, int target) {
    return known.lower >= target || known.upper < target;
}

#endif
