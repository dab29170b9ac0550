#include "prove/outlook.h"

#include <stdlib.h>

/*
 * Where every drop must be refuted, each takes about this share of the one before: the likelier
 * drops come first, and later ones find more in the table.
 */
static const double NEXT_DROP_SHARE = 0.75;

/* The share that is done of a proof of each answer. */
typedef struct outlook {
    double yes;
    double no;
    bool judged;
} outlook;

static double larger(double one, double other) {
    return one > other ? one : other;
}

static int by_falling_share(const void *left, const void *right) {
    double one = *(const double *)left;
    double other = *(const double *)right;
    return (one < other) - (one > other);
}

static double share_of_all(double *shares, int count) {
    qsort(shares, (size_t)count, sizeof *shares, by_falling_share);
    double done = 0;
    double whole = 0;
    double weight = 1;
    for (int each = 0; each < count; each++) {
        done += weight * shares[each];
        whole += weight;
        weight *= NEXT_DROP_SHARE;
    }
    return count ? done / whole : 0;
}

static outlook judge(const ledger *facts, int32_t number, int target, outlook *outlooks) {
    if (number == NO_ENTRY) {
        return (outlook){0};
    }
    bounds known = facts->entries[number].known;
    if (decides(known, target)) {
        return (outlook){.yes = known.lower >= target, .no = known.upper < target};
    }
    outlook *found = &outlooks[number];
    if (!found->judged) {
        branch branches[DF_MAX_SIDE];
        double refutations[DF_MAX_SIDE];
        int count = df_ledger_branches(facts, &facts->entries[number].at, branches);
        int refutation_count = 0;
        for (const branch *next = branches; next < branches + count; next++) {
            if (!winning_drops(&facts->shape, &next->at)) {
                outlook reply = judge(facts, next->entry, 1 - target, outlooks);
                found->yes = larger(found->yes, reply.no);
                refutations[refutation_count++] = reply.yes;
            }
        }
        found->no = share_of_all(refutations, refutation_count);
        found->judged = true;
    }
    return *found;
}

double df_share_done(const ledger *facts, const question *asked) {
    outlook *outlooks = calloc((size_t)facts->count, sizeof *outlooks);
    if (!outlooks) {
        return 0;
    }
    outlook whole = judge(facts, df_ledger_find(facts, &asked->at), asked->target, outlooks);
    free(outlooks);
    return larger(whole.yes, whole.no);
}
