/* A tree as text: its tags, then its moves with variations in brackets and notes in braces. */
#include <stdio.h>

#include "dropfour/words.h"
#include "notation/text.h"
#include "study/tree.h"

typedef struct tree_writer {
    const df_tree *tree;
    char *text;
    size_t capacity;
    size_t length;
    bool needs_space;
} tree_writer;

static void put_char(tree_writer *out, char character) {
    if (out->length + 1 < out->capacity) {
        out->text[out->length] = character;
    }
    out->length++;
}

static void put(tree_writer *out, const char *text, const char *to_escape) {
    for (; *text; text++) {
        if (is_among(*text, to_escape)) {
            put_char(out, '\\');
        }
        put_char(out, *text);
    }
}

static void put_word(tree_writer *out, const char *word) {
    put(out, out->needs_space ? " " : "", "");
    put(out, word, "");
    out->needs_space = true;
}

static void put_tag(tree_writer *out, const char *name, const char *value) {
    put_char(out, '[');
    put(out, name, "");
    put(out, " \"", "");
    put(out, value, "\\\"");
    put(out, "\"]\n", "");
}

static void put_tags(tree_writer *out) {
    const df_tree *tree = out->tree;
    char value[32];
    snprintf(value, sizeof value, "%d", TREE_TEXT_VERSION);
    put_tag(out, "Version", value);
    if (tree->name) {
        put_tag(out, "Name", tree->name);
    }
    snprintf(value, sizeof value, "%dx%d", tree->start.shape.width, tree->start.shape.height);
    put_tag(out, "Size", value);
    put_tag(out, "First", df_color_name(tree->start.first));
    if (df_tree_derived(tree)) {
        snprintf(value, sizeof value, "%d", df_tree_derived(tree));
        put_tag(out, "Derived", value);
    }
    put_char(out, '\n');
}

static void put_node(tree_writer *out, int node) {
    const tree_node *shown = &out->tree->nodes[node];
    if (node != DF_TREE_ROOT) {
        put_word(out, df_cell_name(shown->cell));
    }
    if (shown->note) {
        put_word(out, "{");
        put(out, shown->note, "\\}");
        put_char(out, '}');
    }
}

/* A variation follows the main move that it replaces. */
static void put_line_from(tree_writer *out, int node) {
    const tree_node *nodes = out->tree->nodes;
    put_node(out, node);
    while ((node = nodes[node].first_child)) {
        put_node(out, node);
        for (int other = nodes[node].next_sibling; other; other = nodes[other].next_sibling) {
            put_word(out, "(");
            out->needs_space = false;
            put_line_from(out, other);
            put_char(out, ')');
        }
    }
}

size_t df_tree_write(const df_tree *tree, char *text, size_t capacity) {
    tree_writer out = {.tree = tree, .text = text, .capacity = capacity};
    put_tags(&out);
    put_line_from(&out, DF_TREE_ROOT);
    if (capacity) {
        text[out.length < capacity ? out.length : capacity - 1] = '\0';
    }
    return out.length;
}
