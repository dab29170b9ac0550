/* The course: cards with which the first player wins the standard game. See docs/plans.md. */
#ifndef DROPFOUR_COURSE_H
#define DROPFOUR_COURSE_H

#include "plan.h"

typedef struct df_course df_course;

/* Reads the text of a course, such as data/course.tsv. It proves nothing. */
DF_API df_status df_course_open(const char *text, size_t length, df_course **course,
                                df_error *error);
DF_API void df_course_free(df_course *course);

/* Cards are in the order of teaching: the likeliest games first, each from its first move on. */
DF_API int df_course_card_count(const df_course *course);
/* A winning plan, or with no rules a single move. The course owns it. NULL past the last. */
DF_API const df_plan *df_course_card(const df_course *course, int card);
/* The card for a board or its mirror image, or -1. */
DF_API int df_course_find(const df_course *course, const df_board *board);

enum { DF_CARD_ID_SIZE = 32 };

/* Depends only on the discs, and is the same for their mirror, in every course. Returns `id`. */
DF_API const char *df_course_card_id(const df_course *course, int card, char id[DF_CARD_ID_SIZE]);

/*
 * The share of games against a level of the bot in which the course needs only known cards.
 * `known` has an entry for each card.
 */
DF_API df_status df_course_coverage(const df_course *course, const bool *known, int level,
                                    double *share);

/* How far the first player of a game kept to the course. */
typedef struct df_course_place {
    int card;      /* the last that the game met */
    bool has_left; /* by the move with the index `turn` */
    int turn;      /* else the number of moves in the game */
    /* What the course asks for at that turn, as from df_plan_follow. */
    df_plan_step step;
    unsigned columns;
    int rule;
    uint64_t reserved[4];
} df_course_place;

/*
 * `plan` may be NULL. Otherwise it gets the last card as the game met it, perhaps mirrored, for the
 * caller to free. DF_ERROR_ARGUMENT for a board that is not 7x6.
 *
 * `derived` is as from df_reader_derived. Those moves were never played, so the game is followed
 * from the first card that it meets after them; DF_ERROR_INPUT if it meets none.
 */
DF_API df_status df_course_follow(const df_course *course, const df_board *game, int derived,
                                  df_course_place *place, df_plan **plan, df_error *error);

#endif
