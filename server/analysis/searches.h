/*
 * The server's searches, each on a thread of its own and all on one table. A search starts at once.
 * If it proves slow it takes turns at the cores with the other slow ones, so none holds up the
 * rest.
 */
#ifndef SERVER_ANALYSIS_SEARCHES_H
#define SERVER_ANALYSIS_SEARCHES_H

#include <dropfour.h>

typedef struct search_pool search_pool;
typedef struct search search;

typedef struct search_task {
    void (*run)(search *slot, void *context);
    /* Must be quick. Whoever learns of the end from it finds the search's slot free. */
    void (*on_end)(void *context);
    void *context;
} search_task;

/* Has room for `capacity` searches; as many slow ones run at a time as `parent` has threads. */
search_pool *search_pool_new(df_solver *parent, int capacity);
/* Cuts every search short, waits for them, and admits no more. */
void search_pool_close(search_pool *pool);
void search_pool_free(search_pool *pool);

/* NULL if there is no room. The search ends after `seconds`, or when `client` hangs up. */
search *search_reserve(search_pool *pool, double seconds, int client);
/* If no thread can be had, the task ends without having run. */
void search_start(search *slot, search_task task);

/* For the task. Make a new request for each call: it holds the time that is left. */
df_solver *search_solver(const search *slot);
df_request search_request(search *slot);
/* Has it end this long after it was reserved, if that is sooner. 0 changes nothing. */
void search_shorten(search *slot, double seconds);
/* For a task between its calls to the solver: takes turns, and is false if it is to end. */
bool search_goes_on(search *slot);

#endif
