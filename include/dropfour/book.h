/* Opening books: the exact score of every position up to some number of discs. */
#ifndef DROPFOUR_BOOK_H
#define DROPFOUR_BOOK_H

#include "board.h"

/* A book never changes once it is open, so any number of threads and solvers may share it. */
typedef struct df_book df_book;

#endif
