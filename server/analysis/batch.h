/* /batch: one route's answer for each of many positions. */
#ifndef SERVER_ANALYSIS_BATCH_H
#define SERVER_ANALYSIS_BATCH_H

#include "analysis/query.h"
#include "analysis/searches.h"

reply answer_batch(const query *asked, search *slot);

#endif
