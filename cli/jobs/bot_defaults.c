#include "jobs/bot_defaults.h"

#include <time.h>
#include <unistd.h>

/* Past the standard size, a perfect move may be out of reach however long one waits. */
static const double LARGE_BOARD_SECONDS = 2;

uint64_t fresh_seed(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 40;
}

double usual_bot_seconds(const df_board *board) {
    int cells = df_board_width(board) * df_board_height(board);
    return cells > DF_STANDARD_WIDTH * DF_STANDARD_HEIGHT ? LARGE_BOARD_SECONDS : 0;
}
