/* A test of a position some drops after the proof's root. A job is one of these, by name. */
#ifndef DF_PROVE_QUESTION_H
#define DF_PROVE_QUESTION_H

#include "prove/ledger.h"
#include "prove/prove.h"

/* Is the score of `at` at least `target`? */
typedef struct question {
    position at;
    int target;
    int length;
    uint8_t columns[DF_MAX_CELLS];
} question;

/* The question one drop later, whose "no" is this one's "yes". */
question df_question_after(const geometry *shape, const question *asked, int column);

/* The target at the root that this question serves. */
static inline int root_target_of(const question *asked) {
    return asked->length % 2 ? 1 - asked->target : asked->target;
}

/* Whether the ledger answers neither this question nor one on the way to it. */
bool df_question_is_open(const ledger *facts, const question *asked);

/* Such as "ge-1-ddce": at least -1 after drops in D, D, C and E. */
void df_question_name(const question *asked, char name[PROOF_JOB_NAME_SIZE]);
bool df_question_read(const geometry *shape, const position *root, const char *name,
                      question *asked);

#endif
