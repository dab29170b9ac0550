/* A plain minimax on a grid of cells. It shares no code with the library. */
#ifndef TESTS_SUPPORT_REFERENCE_H
#define TESTS_SUPPORT_REFERENCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REFERENCE_MAX_SIDE = 10 };

typedef struct reference_grid {
    int width;
    int height;
    int discs;
    int heights[REFERENCE_MAX_SIDE];
    char cells[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE]; /* 0, or 1 + the disc's turn parity */
} reference_grid;

/* Returns whether the disc makes four in a row. */
bool grid_drop(reference_grid *board, int column);
void grid_undo(reference_grid *board, int column);

/* The score of a game that is not over, by alpha-beta without a table. */
int reference_score(reference_grid *board);

typedef void (*position_visitor)(const reference_grid *board, int score, void *context);

/*
 * Visits every unfinished position that play can reach from `board` once, with its score, by
 * minimax without pruning. Returns how many there were, which must be under `capacity`.
 */
size_t reference_visit_all(reference_grid *board, size_t capacity, position_visitor visit,
                           void *context);

#endif
