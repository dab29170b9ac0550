/* The `go` command: how long to think. */
#ifndef CLI_UGI_GO_H
#define CLI_UGI_GO_H

#include <dropfour.h>

/* Zero means no limit. */
typedef struct limits {
    double seconds;      /* what the search is given */
    double last_seconds; /* when a move goes out, even if the search has not returned */
    uint64_t nodes;
    bool infinite; /* the move waits for `stop` */
} limits;

/* `overhead` is the seconds that a move loses on its way. What is not understood is skipped. */
limits read_go_command(char *rest, const df_board *board, double overhead);

#endif
