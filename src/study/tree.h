/* The inside of df_tree, for its reader and its writer. */
#ifndef DF_STUDY_TREE_H
#define DF_STUDY_TREE_H

#include "board/board.h"
#include "dropfour/tree.h"

enum { TREE_TEXT_VERSION = 1 };

/* The root is nobody's child or sibling, so its number also stands for none. */
typedef struct tree_node {
    int parent;
    int first_child;
    int next_sibling;
    df_cell cell;
    char *note;
} tree_node;

struct df_tree {
    df_board start;
    char *name;
    int derived;
    int count;
    tree_node nodes[DF_MAX_TREE_MOVES + 1];
};

#endif
