/* The inside of df_course. */
#ifndef DF_PLAN_COURSE_H
#define DF_PLAN_COURSE_H

#include "dropfour/course.h"
#include "plan/course_file.h"

enum { NO_CARD = -1, TURN_SLOT_BITS = 15, MAX_COURSE_TURNS = 1 << (TURN_SLOT_BITS - 1) };

/* A line of the file: a card, or a turn that a block settles. */
typedef struct course_turn {
    df_plan plan;
    bitboard identity;
    int card;
    reply_odds odds; /* where there are no rules */
} course_turn;

struct df_course {
    int card_count;
    int turn_count;
    uint16_t turn_of_card[MAX_COURSE_TURNS];
    uint16_t slots[1 << TURN_SLOT_BITS]; /* a hash table of turns, counted from 1 */
    course_turn turns[];
};

/* For the board or its mirror image; NULL if there is none. */
const course_turn *df_course_turn(const df_course *course, const df_board *board);

#endif
