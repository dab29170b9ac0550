#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

#define STANDARD "[Version \"1\"]\n[Size \"7x6\"]\n[First \"red\"]\n\n"

static void assert_rewritten(const char *text, const char *expected) {
    df_tree *tree;
    df_error error = {0};
    df_tree_read(text, strlen(text), &tree, &error);
    assert_string_equal(error.message, "");
    char written[512];
    assert_int_equal(df_tree_write(tree, written, sizeof written), strlen(expected));
    assert_string_equal(written, expected);
    df_tree_free(tree);
}

static void assert_refused(const char *text, const char *message) {
    df_tree *tree;
    df_error error;
    assert_int_not_equal(df_tree_read(text, strlen(text), &tree, &error), DF_OK);
    assert_null(tree);
    assert_string_equal(error.message, message);
}

static void what_is_written_reads_back(void **state) {
    (void)state;
    const char *const texts[] = {
        STANDARD,
        STANDARD "{Start} D1 (C1) D2 {Best} (C1 {Weak} C2 (B1) E1) (E1) D3",
        ("[Version \"1\"]\n[Name \"A \\\"trap\\\" [é]\"]\n[Size \"10x4\"]\n[First \"gold\"]\n"
         "[Derived \"1\"]\n\nJ1 {a {brace\\}, a \\\\ and (C1)\non two lines} J2"),
    };
    for (int index = 0; index < COUNT_OF(texts); index++) {
        assert_rewritten(texts[index], texts[index]);
    }
}

static void a_variation_replaces_the_move_before_it(void **state) {
    (void)state;
    const char text[] = "4453 (6 {here} 7) 1";
    df_tree *tree;
    assert_int_equal(df_tree_read(text, strlen(text), &tree, NULL), DF_OK);
    assert_int_equal(df_tree_count(tree), 8);
    assert_string_equal(df_tree_note(tree, 5), "here");
    assert_int_equal(df_tree_parent(tree, 5), 3);
    df_board board;
    char moves[DF_MOVES_TEXT_SIZE];
    assert_int_equal(df_tree_board(tree, 6, &board), DF_OK);
    df_write_position(&board, DF_FORMAT_MOVES, NULL, moves, sizeof moves);
    assert_string_equal(moves, "44567");
    assert_int_equal(df_tree_board(tree, 8, &board), DF_ERROR_ARGUMENT);

    char cut[5];
    assert_true(df_tree_write(tree, cut, sizeof cut) > sizeof cut);
    assert_string_equal(cut, "[Ver");
    df_tree_free(tree);
}

static void it_reads_what_people_type(void **state) {
    (void)state;
    const char *const texts[] = {
        "44(3{a\nb})5",
        "d d [c {a\r\nb}] e",
        "\xEF\xBB\xBF[size \"7x6\" ]\r\n1. D1 D2! (1... C1?? { a\rb }) 2. E1.\r\n",
        "D1,\u00A0D2 (D2) (C1 {a\nb});\te1",
    };
    for (int index = 0; index < COUNT_OF(texts); index++) {
        assert_rewritten(texts[index], STANDARD "D1 D2 (C1 {a\nb}) E1");
    }
    assert_rewritten("4 {one} {C:\\two}", STANDARD "D1 {one C:\\\\two}");
    assert_rewritten("44.", STANDARD "D1 D2");
}

static void a_refusal_names_its_line_and_cause(void **state) {
    (void)state;
    assert_refused("444444\n1 (4)", "line 2: move 7: column D is full");
    assert_refused("1212123 (1 2)", "line 1: move 8: the game ended at move 7");
    assert_refused("D1 D3", "line 1: move 2: a disc in D lands on D2, not D3");
    assert_refused("D1 wins", "line 1: move 2: 'wins' is not a column; the columns are A to G");
    assert_refused("D1\n(C1\nC2", "line 2: a closing ) is missing");
    assert_refused("44. 5",
                   "line 1: move 1: the number '44.' is out of step with the moves before it");
    assert_refused("D1 {note", "line 1: a closing } is missing");
    assert_refused("D1 (C1]", "line 1: this ] closes nothing");
    assert_refused("(D1)", "line 1: a variation must follow the move that it replaces");
    assert_refused("[Size \"11x6\"]", "line 1: the tag Size cannot be '11x6'");
    assert_refused("[Version \"2\"]", "line 1: the text has version 2, from a newer dropfour");
    assert_refused("D1\n[Name \"b\"]",
                   "line 2: tags come before the moves, and a text holds one study");

    char nested[2 * (DF_MAX_CELLS + 1) + 1] = {0};
    for (size_t index = 0; index + 1 < sizeof nested; index++) {
        nested[index] = index % 2 ? '(' : 'a';
    }
    assert_refused(nested, "line 1: variations are nested more than 100 deep");
}

static void a_full_tree_takes_no_more_and_reads_back(void **state) {
    (void)state;
    df_board empty = board_after("");
    df_tree *tree;
    assert_int_equal(df_tree_new(&empty, &tree), DF_OK);
    int node;
    for (int index = 0; index < DF_MAX_TREE_MOVES; index++) {
        assert_int_equal(df_tree_add(tree, index / 7, index % 7, &node), DF_OK);
    }
    assert_int_equal(df_tree_add(tree, node, 0, &node), DF_ERROR_INPUT);
    assert_int_equal(df_tree_add(tree, DF_TREE_ROOT, 6, &node), DF_OK);
    assert_int_equal(node, 7);

    size_t length = df_tree_write(tree, NULL, 0);
    char *text = malloc(length + 1);
    df_tree_write(tree, text, length + 1);
    df_tree_free(tree);
    assert_int_equal(df_tree_read(text, length, &tree, NULL), DF_OK);
    assert_int_equal(df_tree_count(tree), DF_MAX_TREE_MOVES + 1);
    df_tree_free(tree);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_written_reads_back),
        cmocka_unit_test(a_variation_replaces_the_move_before_it),
        cmocka_unit_test(it_reads_what_people_type),
        cmocka_unit_test(a_refusal_names_its_line_and_cause),
        cmocka_unit_test(a_full_tree_takes_no_more_and_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
