/* Every column's score straight from the book. Safe from any thread. */
#ifndef SERVER_ANALYSIS_OPENINGS_H
#define SERVER_ANALYSIS_OPENINGS_H

#include <dropfour.h>

/* What clients of connect4.gamesolver.org expect where no disc can be dropped. */
enum { UNPLAYABLE_SCORE = 100 };

typedef struct column_scores {
    int8_t of[DF_MAX_SIDE];
} column_scores;

/* False if the book is NULL or does not reach every column. Leaves the board as it was. */
bool opening_scores(const df_book *book, df_board *board, column_scores *scores);

#endif
