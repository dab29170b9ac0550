/* How the bot plays where the user has not said. */
#ifndef CLI_JOBS_BOT_DEFAULTS_H
#define CLI_JOBS_BOT_DEFAULTS_H

#include <dropfour.h>

/* Differs from run to run. */
uint64_t fresh_seed(void);

/* The time to think about a move on this board; 0 means as long as perfect play takes. */
double usual_bot_seconds(const df_board *board);

#endif
