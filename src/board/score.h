/* Scores and distances. The convention is stated at df_score_distance. */
#ifndef DF_BOARD_SCORE_H
#define DF_BOARD_SCORE_H

#include "board/position.h"

/* The score of a win whose last disc drops onto `discs` discs; 0 past the end of the game. */
static inline int win_score(int cells, int discs) {
    return discs < cells ? (cells + 1 - discs) / 2 : 0;
}

/* The score, for the side to move, of a game that is over. */
static inline int final_score(const geometry *shape, const position *at) {
    return position_is_lost(shape, at) ? -win_score(shape->cells, at->discs - 1) : 0;
}

/*
 * Scores a game that is over, or that the side to move wins at once or loses next turn.
 * This also decides which ranks a book stores, so it is part of that format.
 */
static inline bool obvious_score(const geometry *shape, const position *at, int *score) {
    if (position_is_over(shape, at)) {
        *score = final_score(shape, at);
    } else if (winning_drops(shape, at)) {
        *score = win_score(shape->cells, at->discs);
    } else if (!non_losing_drops(shape, at)) {
        *score = -win_score(shape->cells, at->discs + 1);
    } else {
        return false;
    }
    return true;
}

/* The winner's own drops from a board of `discs` discs to the end; 0 for a draw. */
static inline int score_distance(int cells, int discs, int score) {
    if (score > 0) {
        return win_score(cells, discs) - score + 1;
    }
    return score < 0 ? win_score(cells, discs + 1) + score + 1 : 0;
}

#endif
