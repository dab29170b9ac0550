/* Opening books: the exact score of every position up to some number of discs. */
#ifndef DROPFOUR_BOOK_H
#define DROPFOUR_BOOK_H

#include "board.h"

/* Any number of threads and solvers may share a book. */
typedef struct df_book df_book;

/*
 * The calls that open a book refuse a truncated, damaged or newer one with DF_ERROR_BOOK and the
 * cause in `error`, and then leave NULL in `book`. None of them unpacks anything.
 */

/* Borrows the bytes, which must stay unchanged until the book is freed. */
DF_API df_status df_book_open(const void *bytes, size_t size, df_book **book, df_error *error);
/*
 * Likewise, for positions of at most `depth` discs, an even number. The bytes need only reach as
 * far as those positions do, so the start of a file can serve while the rest arrives.
 */
DF_API df_status df_book_open_shallow(const void *bytes, size_t size, int depth, df_book **book,
                                      df_error *error);
/* DF_ERROR_IO if the file cannot be read; DF_ERROR_UNSUPPORTED in WebAssembly. */
DF_API df_status df_book_open_file(const char *path, df_book **book, df_error *error);
/* The book that solvers start with. DF_ERROR_UNSUPPORTED if this build of the library has none. */
DF_API df_status df_book_open_builtin(df_book **book, df_error *error);
/* Accepts NULL. */
DF_API void df_book_free(df_book *book);

/*
 * For programs that ask very often: from now on the book remembers what it unpacks, in at most
 * `bytes` that are touched only as needed. The built-in book can use 11 MiB. Call this before the
 * book is shared. After DF_ERROR_MEMORY the book answers as before.
 */
DF_API df_status df_book_set_cache(df_book *book, size_t bytes);

DF_API int df_book_width(const df_book *book);
DF_API int df_book_height(const df_book *book);
/* The most discs that a position in the book has. */
DF_API int df_book_depth(const df_book *book);
DF_API int df_book_format_version(const df_book *book);
/* The bytes from the start of the file that positions of at most `depth` discs need. */
DF_API size_t df_book_size(const df_book *book, int depth);

/*
 * Finds the exact score of a board, finished or not. False, with `score` untouched, if the book is
 * NULL, is for another size, does not go so deep, or is damaged in the part that holds the answer.
 */
DF_API bool df_book_score(const df_book *book, const df_board *board, int *score);

#endif
