/* Every column's score straight from the book. Safe from any thread. */
#ifndef CLI_SERVE_OPENINGS_H
#define CLI_SERVE_OPENINGS_H

#include <dropfour.h>

/* What clients of connect4.gamesolver.org expect where no disc can be dropped. */
enum { UNPLAYABLE_SCORE = 100 };

typedef struct column_scores {
    int8_t of[DF_MAX_SIDE];
} column_scores;

typedef struct openings openings;

/* `book` may be NULL, and must outlive the result. */
openings *openings_new(const df_book *book);
void openings_free(openings *known);

/* False if the book does not reach every column. Leaves the board as it was. */
bool opening_scores(openings *known, df_board *board, column_scores *scores);

#endif
