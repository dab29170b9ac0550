/* A tree of moves, each checked against the rules as it is added. */
#include "study/tree.h"

#include "notation/unicode.h"

df_status df_tree_new(const df_board *game, df_tree **tree) {
    *tree = calloc(1, sizeof **tree);
    if (!*tree) {
        return DF_ERROR_MEMORY;
    }
    (*tree)->count = 1;
    (*tree)->nodes[DF_TREE_ROOT].parent = -1;
    return df_board_reset(&(*tree)->start, game->shape.width, game->shape.height, game->first);
}

void df_tree_free(df_tree *tree) {
    if (!tree) {
        return;
    }
    for (int node = 0; node < tree->count; node++) {
        free(tree->nodes[node].note);
    }
    free(tree->name);
    free(tree);
}

static bool has_node(const df_tree *tree, int node) {
    return node >= 0 && node < tree->count;
}

df_status df_tree_board(const df_tree *tree, int node, df_board *board) {
    if (!has_node(tree, node)) {
        return DF_ERROR_ARGUMENT;
    }
    if (node == DF_TREE_ROOT) {
        *board = tree->start;
        return DF_OK;
    }
    df_tree_board(tree, tree->nodes[node].parent, board);
    return df_board_play(board, tree->nodes[node].cell.column);
}

df_status df_tree_add(df_tree *tree, int parent, int column, int *node) {
    df_board board;
    df_status status = df_tree_board(tree, parent, &board);
    status = status == DF_OK ? df_board_play(&board, column) : status;
    if (status != DF_OK) {
        return status;
    }
    int *child = &tree->nodes[parent].first_child;
    while (*child && tree->nodes[*child].cell.column != column) {
        child = &tree->nodes[*child].next_sibling;
    }
    if (!*child) {
        if (tree->count > DF_MAX_TREE_MOVES) {
            return DF_ERROR_INPUT;
        }
        *child = tree->count++;
        df_cell cell = {column, df_board_column_height(&board, column) - 1};
        tree->nodes[*child] = (tree_node){.parent = parent, .cell = cell};
    }
    *node = *child;
    return DF_OK;
}

int df_tree_count(const df_tree *tree) {
    return tree->count;
}

int df_tree_parent(const df_tree *tree, int node) {
    return has_node(tree, node) ? tree->nodes[node].parent : -1;
}

/* Keeps valid UTF-8 with \n for line ends, and NULL for no text. */
static df_status keep_text(char **kept, const char *bytes, size_t size) {
    buffer clean = {0};
    for (span text = trimmed((span){bytes, bytes + size}); !is_empty(text);) {
        bool ends_line = take_word(&text, "\r\n") || take_word(&text, "\r");
        df_append_character(&clean, ends_line ? '\n' : df_take_character(&text));
    }
    if (clean.length) {
        buffer_add(&clean, '\0');
    }
    if (clean.failed) {
        buffer_free(&clean);
        return DF_ERROR_MEMORY;
    }
    free(*kept);
    *kept = clean.bytes;
    return DF_OK;
}

df_status df_tree_set_note(df_tree *tree, int node, const char *text, size_t size) {
    return has_node(tree, node) ? keep_text(&tree->nodes[node].note, text, size)
                                : DF_ERROR_ARGUMENT;
}

const char *df_tree_note(const df_tree *tree, int node) {
    return has_node(tree, node) && tree->nodes[node].note ? tree->nodes[node].note : "";
}

df_status df_tree_set_name(df_tree *tree, const char *text, size_t size) {
    return keep_text(&tree->name, text, size);
}

const char *df_tree_name(const df_tree *tree) {
    return tree->name ? tree->name : "";
}

void df_tree_set_derived(df_tree *tree, int count) {
    tree->derived = count;
}

int df_tree_derived(const df_tree *tree) {
    int count = 0;
    for (int node = DF_TREE_ROOT; count < tree->derived && tree->nodes[node].first_child; count++) {
        node = tree->nodes[node].first_child;
    }
    return count;
}
