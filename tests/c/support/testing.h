/* cmocka, and boards for tests. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "board/board.h"
#include "dropfour.h"
#include "support/reference.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* The exit status that CTest reports as skipped. */
enum { EXIT_SKIPPED = 77 };

/* Moves are digits from 1; the test fails if one is illegal. */
df_board sized_board_after(int width, int height, const char *moves);
df_board board_after(const char *moves);

/* A seeded game of `discs` discs that is not over, and in which nobody passed up or gave away a
 * win in one. */
df_board random_board(int width, int height, int discs, uint64_t *seed);

/* A solver without the book. A NULL variant and 0 bytes mean the defaults. */
df_solver *searching_solver(const char *variant, int threads, size_t memory_bytes);
/* The exact score; the test fails if the call does. */
int solved_score(df_solver *solver, const df_board *board);

reference_grid grid_of(const df_board *board);

/* Whether DROPFOUR_THOROUGH asks for the checks that are too long for every run. */
bool is_thorough(void);
/* Under a sanitizer: leave out larger enumerations of the same code, which the plain build runs. */
bool is_brief(void);

#endif
