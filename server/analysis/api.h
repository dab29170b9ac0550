/* The routes of the API. docs/protocols.md describes them. */
#ifndef SERVER_ANALYSIS_API_H
#define SERVER_ANALYSIS_API_H

#include "analysis/openings.h"
#include "analysis/query.h"
#include "analysis/searches.h"

typedef struct route route;

/* NULL if the path is none of the API's. */
const route *find_route(const char *path);

/* Answers without a search if the book allows; otherwise the reply has no status. */
reply answer_from_book(const route *path, const query *asked, const df_book *book);
reply answer_by_search(const route *path, const query *asked, search *place);

#endif
