/* Trees of moves. One is read in a single call, and built for writing a node at a time. */
#include <stdlib.h>

#include "reply.h"
#include "session.h"

static df_tree *being_built;

static void reply_node(const df_tree *tree, int node) {
    df_board *board = session_board();
    df_tree_board(tree, node, board);
    int column = df_board_move(board, df_board_move_count(board) - 1);
    reply_object(NULL);
    reply_int("parent", df_tree_parent(tree, node));
    reply_int("column", column);
    reply_int("row", df_board_column_height(board, column) - 1);
    reply_text("note", df_tree_note(tree, node));
    reply_object_end();
}

EXPORT(read_tree, const char *text, size_t size) {
    df_tree *tree;
    df_error error;
    if (df_tree_read(text, size, &tree, &error) != DF_OK) {
        return reply_failure(error.status, &error);
    }
    reply_begin();
    df_tree_board(tree, DF_TREE_ROOT, session_board());
    reply_game("start", session_board());
    reply_text("name", df_tree_name(tree));
    reply_text("note", df_tree_note(tree, DF_TREE_ROOT));
    reply_int("derived", df_tree_derived(tree));
    reply_array("moves");
    for (int node = DF_TREE_ROOT + 1; node < df_tree_count(tree); node++) {
        reply_node(tree, node);
    }
    reply_array_end();
    df_tree_free(tree);
    return reply_end();
}

EXPORT(begin_tree, const char *name, size_t name_size, const char *note, size_t note_size,
       int derived) {
    df_tree_free(being_built);
    df_status status = df_tree_new(session_board(), &being_built);
    if (status == DF_OK) {
        df_tree_set_derived(being_built, derived);
        status = df_tree_set_name(being_built, name, name_size);
    }
    if (status == DF_OK) {
        status = df_tree_set_note(being_built, DF_TREE_ROOT, note, note_size);
    }
    return reply_status(status, NULL);
}

EXPORT(add_to_tree, int parent, int column, const char *note, size_t note_size) {
    int node;
    df_status status = df_tree_add(being_built, parent, column, &node);
    status = status == DF_OK ? df_tree_set_note(being_built, node, note, note_size) : status;
    if (status != DF_OK) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_int("node", node);
    return reply_end();
}

EXPORT(write_tree, void) {
    size_t size = df_tree_write(being_built, NULL, 0) + 1;
    char *text = malloc(size);
    if (!text) {
        return reply_failure(DF_ERROR_MEMORY, NULL);
    }
    df_tree_write(being_built, text, size);
    reply_begin();
    reply_text("text", text);
    free(text);
    return reply_end();
}
