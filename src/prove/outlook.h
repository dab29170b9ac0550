/* How far a test has come, judged from the answers in a ledger. */
#ifndef DF_PROVE_OUTLOOK_H
#define DF_PROVE_OUTLOOK_H

#include "prove/question.h"

/* An estimate of the share of the work that is done, from 0 to 1. */
double df_share_done(const ledger *facts, const question *asked);

#endif
