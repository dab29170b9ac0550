/* The course as text. docs/plans.md has the format. */
#ifndef DF_PLAN_COURSE_FILE_H
#define DF_PLAN_COURSE_FILE_H

#include "dropfour/bot.h"
#include "plan/plan.h"

#define COURSE_HEADING "dropfour course 1"
#define BLOCK_WORD "block"

enum { COURSE_MOVES_SIZE = DF_STANDARD_WIDTH * DF_STANDARD_HEIGHT + 1, MOST_SAMPLES = 100 };

/* How often each level of the bot, from the weakest, gave each reply. */
typedef struct reply_odds {
    uint8_t counts[DF_PERFECT_LEVEL][DF_STANDARD_WIDTH];
} reply_odds;

static inline double share_of_reply(const reply_odds *odds, int level, int reply) {
    int samples = 0;
    for (int column = 0; column < DF_STANDARD_WIDTH; column++) {
        samples += odds->counts[level][column];
    }
    return samples ? (double)odds->counts[level][reply] / samples : 0;
}

/* The moves that begin a line: digits from 1, or "start". Returns `text`. */
const char *df_course_moves(const df_board *board, char text[COURSE_MOVES_SIZE]);
/* Reads them and the tab after them, and returns where the line goes on; NULL if it cannot. */
const char *df_read_course_moves(const char *line, const char *end, df_board *board);

static inline bool is_standard(const df_board *board) {
    return board->shape.width == DF_STANDARD_WIDTH && board->shape.height == DF_STANDARD_HEIGHT;
}

#endif
