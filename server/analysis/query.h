/* The parameters of a request to the API. */
#ifndef SERVER_ANALYSIS_QUERY_H
#define SERVER_ANALYSIS_QUERY_H

#include <microhttpd.h>

#include "args/command.h"
#include "http/reply.h"

typedef struct query {
    const char *echo;     /* pos as it was sent; the connection owns it */
    const char *position; /* the same, or "start" for none; it may hold NUL */
    size_t position_length;
    df_read_options reading;
    int level;
    uint64_t seed;
    double seconds;
} query;

/* The server's options give the defaults. False, with a 400 in `refusal`, if a value is bad. */
bool read_query(struct MHD_Connection *connection, const invocation *call, query *asked,
                reply *refusal);

/* Reads the position in any form; false as above. Finding a board's order of moves may be slow. */
bool read_queried_position(const query *asked, df_board *board, bool *has_history, reply *refusal);

#endif
