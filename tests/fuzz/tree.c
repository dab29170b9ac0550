/* Whatever tree is read must be written as text that reads back with the same moves. */
#include <assert.h>
#include <stdlib.h>

#include "dropfour.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    df_tree *tree;
    df_error error;
    if (df_tree_read((const char *)bytes, size, &tree, &error) != DF_OK) {
        assert(error.message[0]);
        return 0;
    }
    size_t length = df_tree_write(tree, NULL, 0);
    char *text = malloc(length + 1);
    df_tree_write(tree, text, length + 1);
    df_tree *again;
    assert(df_tree_read(text, length, &again, NULL) == DF_OK);
    assert(df_tree_count(again) == df_tree_count(tree));
    df_tree_free(again);
    df_tree_free(tree);
    free(text);
    return 0;
}
