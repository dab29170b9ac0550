/* A game with variations and notes, as in D1 D2 {a note} (C1 C2) E1. See docs/studies.md. */
#ifndef DROPFOUR_TREE_H
#define DROPFOUR_TREE_H

#include "board.h"

/* Nodes are numbered in the order of their adding. The root is the empty board. */
enum { DF_TREE_ROOT = 0, DF_MAX_TREE_MOVES = 5000 };

/* Every move in it is legal. */
typedef struct df_tree df_tree;

/* A tree with no moves, for the size and the first player of `game`. */
DF_API df_status df_tree_new(const df_board *game, df_tree **tree);
DF_API void df_tree_free(df_tree *tree);

/*
 * Gives the node that this move reaches from `parent`, adding it if it is new. The first move added
 * to a node is its main line, and later ones are variations. DF_ERROR_INPUT if the tree is full.
 */
DF_API df_status df_tree_add(df_tree *tree, int parent, int column, int *node);

/* The number of nodes, the root included. */
DF_API int df_tree_count(const df_tree *tree);
/* -1 for the root, and for a node that does not exist. */
DF_API int df_tree_parent(const df_tree *tree, int node);
/* Sets `board` to the game that leads to a node. */
DF_API df_status df_tree_board(const df_tree *tree, int node, df_board *board);

/* Notes and the name are UTF-8, copied without the space around them, and "" until they are set. */
DF_API df_status df_tree_set_note(df_tree *tree, int node, const char *text, size_t size);
DF_API const char *df_tree_note(const df_tree *tree, int node);
DF_API df_status df_tree_set_name(df_tree *tree, const char *text, size_t size);
DF_API const char *df_tree_name(const df_tree *tree);

/* How many of the main line's first moves were worked out from a board, and so never played. */
DF_API void df_tree_set_derived(df_tree *tree, int count);
DF_API int df_tree_derived(const df_tree *tree);

/* A refusal's message begins with its line, as in "line 3: move 7: column D is full". */
DF_API df_status df_tree_read(const char *text, size_t size, df_tree **tree, df_error *error);
/* Like snprintf, it returns the whole length even where `capacity` cuts the text short. */
DF_API size_t df_tree_write(const df_tree *tree, char *text, size_t capacity);

#endif
