/* Takes a request about positions to a search's thread, and reads and answers it there. */
#ifndef SERVER_ANALYSIS_ANSWERS_H
#define SERVER_ANALYSIS_ANSWERS_H

#include "analysis/question.h"
#include "http/exchange.h"

typedef struct analyst {
    df_read_options reading; /* the defaults */
    double seconds;          /* for any request */
    const df_book *book;     /* may be NULL */
    search_pool *searches;
} analyst;

/* `subject` is NULL for a batch, which names its own. */
void serve_question(const analyst *judge, const topic *subject, exchange *current);

#endif
