/* Looking positions up, for the solver. Safe from any number of threads at once. */
#ifndef DF_BOOK_PROBE_H
#define DF_BOOK_PROBE_H

#include "board/position.h"
#include "dropfour/book.h"

/* The most discs that the book covers on this board; -1 if it is NULL or for another size. */
int df_book_depth_for(const df_book *book, int width, int height);

/*
 * The exact score of a position that play can reach on the book's board. False if it has more
 * discs than the book covers, or if its part of the book is damaged.
 */
bool df_book_probe(const df_book *book, const position *at, int *score);

/*
 * Raises a lower bound on the score of a position that is one disc deeper than the book and not
 * over. Its last drop is no better than the score of any position that it could have been made in.
 */
int df_book_raise_bound(const df_book *book, const position *at, int lower);

#endif
