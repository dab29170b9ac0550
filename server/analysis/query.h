/* What a request about positions asks. */
#ifndef SERVER_ANALYSIS_QUERY_H
#define SERVER_ANALYSIS_QUERY_H

#include "analysis/parameters.h"
#include "http/reply.h"

/* Zero is none. */
typedef struct query {
    parameters given;
    fields positions; /* each `pos` */
    fields others;    /* what the reader may know, as it does in a link */
    df_read_options reading;
    int level;
    uint64_t seed; /* a fresh one, unless the request has its own */
    bool has_seed;
    double seconds; /* 0 unless the request has a time limit */
} query;

/*
 * `own` names a parameter that the route reads for itself, and may be NULL. False, with a 400 in
 * `refusal`, if a value is bad. Free the query in either case.
 */
bool read_query(const request *sent, const df_read_options *defaults, const char *own, query *asked,
                reply *refusal);
void query_free(query *asked);

/* A reader of one of the query's positions. Finding a board's order of moves may be slow. */
df_reader *open_position(const query *asked, const field *position);

/* A column's letter or number. False, with a 400, if the board has no such column. */
bool read_column(const query *asked, const char *name, const df_board *board, int *column,
                 reply *refusal);

bool read_integer(const char *value, int64_t min, int64_t max, int64_t *number);
/* The 400 for a parameter with a bad value. */
reply bad_value_reply(const char *name, const char *wanted, const char *value);

#endif
