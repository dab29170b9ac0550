/* A plain minimax on a grid of cells. It shares no code with the library. */
#ifndef TESTS_SUPPORT_REFERENCE_H
#define TESTS_SUPPORT_REFERENCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REFERENCE_MAX_SIDE = 10 };

typedef struct grid {
    int width;
    int height;
    int discs;
    int heights[REFERENCE_MAX_SIDE];
    char cells[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE]; /* 0, or 1 + the disc's turn parity */
} grid;

/* Returns whether the disc makes four in a row. */
bool grid_drop(grid *board, int column);
void grid_undo(grid *board, int column);

/* The score of a game that is not over, by alpha-beta without a table. */
int reference_score(grid *board);

typedef void (*position_visitor)(const grid *board, int score, void *context);

/*
 * Visits every unfinished position that play can reach from `board` once, with its score, by
 * minimax without pruning. Returns how many there were, which must be under `capacity`.
 */
size_t reference_visit_all(grid *board, size_t capacity, position_visitor visit, void *context);

#endif
