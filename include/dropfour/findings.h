/*
 * What a player can learn from a review, even in a game whose outcome was already decided.
 * docs/coach.md defines each finding. None of them changes a judgement or an accuracy.
 */
#ifndef DROPFOUR_FINDINGS_H
#define DROPFOUR_FINDINGS_H

#include "practice.h"

/* A win or a loss within this many of the winner's drops is short: a beginner can see it. */
enum { DF_SHORT_DISTANCE = 3 };

/* The values are stable, and more may be added. A move gets the first that applies. */
typedef enum df_finding {
    DF_FINDING_NONE = 0,
    DF_FINDING_MISSES_SHORT_WIN = 1,  /* it throws a short win away, or takes twice as long */
    DF_FINDING_ALLOWS_SHORT_LOSS = 2, /* another move did not lose, or lasted twice as long */
    DF_FINDING_MISTAKE = 3,           /* any other move that throws away a win or a draw */
    /* Only where the loser of a game made no move of the kinds above: */
    DF_FINDING_SHORTENS_DEFENCE = 4, /* the loser's move that gave up the most time */
    DF_FINDING_SHOWS_WIN = 5,        /* against a perfect defence, the start of the short win */
} df_finding;

/* A stable name, such as "misses_short_win", and a heading for people. NULL past the last. */
DF_API const char *df_finding_name(df_finding finding);
DF_API const char *df_finding_title(df_finding finding);
/* The finding of `move`, which is move `index` of `game`, in a sentence; "" for none. */
DF_API const char *df_finding_text(df_finding finding, const df_board *game, int index,
                                   const df_move_review *move, char text[DF_SENTENCE_SIZE]);

/*
 * In the calls below, `moves` holds a review of each move of `game`, judged or not. The moves
 * before `from` were never played, and are not read. Nothing is searched.
 */

DF_API df_finding df_finding_at(const df_board *game, const df_move_review *moves, int from,
                                int index);

/*
 * The index of the move that the loser should look at first. It has a finding, and every game that
 * was won has one, once its moves are judged. Otherwise -1.
 */
DF_API int df_lesson_move(const df_board *game, const df_move_review *moves, int from);

/* The loser of a game, if proven lost before every move that was played; else DF_NO_COLOR. */
DF_API df_color df_lost_from_start(const df_board *game, const df_move_review *moves, int from);

/* The most moves that a retry asks of the player. */
enum { DF_LONGEST_RETRY = 5 };

/*
 * Judges the player's move in the retry of a finding, after `found` right moves. It ends as soon as
 * the point is shown: a short win is played out, and anything else takes one move that does more
 * than force a block. A failed move may keep the outcome, and only take too long. The last move
 * gets a reply too, so that the player can play on. The rest is as in df_judge_attempt.
 */
DF_API df_status df_judge_retry(df_solver *solver, const df_board *board, int column,
                                df_finding finding, int found, uint64_t seed,
                                const df_request *request, df_attempt *attempt);

#endif
