/* A random board in random dress is read as that board, or refused. It is never another board. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/dress.h"
#include "support/testing.h"

static df_board any_game(uint64_t *seed) {
    df_board board;
    bool is_standard = random_below(seed, 2);
    int width = is_standard ? DF_STANDARD_WIDTH : DF_MIN_SIDE + random_below(seed, 7);
    int height = is_standard ? DF_STANDARD_HEIGHT : DF_MIN_SIDE + random_below(seed, 7);
    df_board_reset(&board, width, height, random_below(seed, 2) ? DF_RED : DF_GOLD);
    int discs = random_below(seed, board.shape.cells + 1);
    for (int tries = 0; tries < 500 && board.now.discs < discs; tries++) {
        df_board_play(&board, random_below(seed, board.shape.width));
        if (df_board_winner(&board) && random_below(seed, 16)) {
            df_board_undo(&board);
        }
    }
    return board;
}

/* Some symbols have no colour, so the colours may be swapped throughout. */
static bool shows_same_discs(const df_board *read, const df_board *board, bool may_swap) {
    bool is_same =
        read->shape.width == board->shape.width && read->shape.height == board->shape.height;
    bool is_swapped = is_same && may_swap;
    for (int i = 0; i < board->shape.cells; i++) {
        df_color color = df_board_cell(board, i % board->shape.width, i / board->shape.width);
        df_color found = df_board_cell(read, i % board->shape.width, i / board->shape.width);
        is_same &= found == color;
        is_swapped &= found == (color ? other_color(color) : color);
    }
    return is_same || is_swapped;
}

typedef enum outcome { READ, REFUSED, MISREAD } outcome;

static outcome check(const df_board *board, const dressed *text, bool shows_refusals) {
    df_read_options options = {0};
    if (text->needs_size) {
        options.width = board->shape.width;
        options.height = board->shape.height;
    }
    df_reader *reader;
    assert_int_equal(df_reader_from_bytes(text->bytes, text->length, &options, &reader), DF_OK);
    int read = 0;
    int refused = 0;
    bool is_misread = false;
    for (const df_record *record; (record = df_reader_next(reader));) {
        if (record->board && (read ||
                              !shows_same_discs(record->board, board,
                                                text->has_no_colors || (board->now.discs == 1 &&
                                                                        !text->names_mover)) ||
                              (text->names_mover && record->board->first != board->first))) {
            char grid[1024];
            df_write_position(record->board, DF_FORMAT_GRID, NULL, grid, sizeof grid);
            printf("%s\n=> misread as\n%s\n\n", text->bytes, grid);
            is_misread = true;
        }
        if (!record->board && shows_refusals && !refused) {
            printf("%s\n=> %s\n\n", text->bytes, record->error.message);
        }
        read += record->board != NULL;
        refused += record->board == NULL;
    }
    df_reader_free(reader);
    assert_true(read + refused > 0);
    return is_misread ? MISREAD : refused ? REFUSED : READ;
}

/* DROPFOUR_DRESSES asks for another number of boards, and shows those that are refused. */
static void a_dressed_board_is_read_or_refused(void **state) {
    (void)state;
    const char *asked = getenv("DROPFOUR_DRESSES");
    long count = asked ? strtol(asked, NULL, 10) : 5000;
    const char *other_seed = getenv("DROPFOUR_SEED");
    uint64_t seed = other_seed ? strtoull(other_seed, NULL, 10) : 1;
    long outcomes[MISREAD + 1] = {0};
    for (long i = 0; i < count; i++) {
        df_board board = any_game(&seed);
        dressed text;
        dress_board(&text, &board, &seed);
        outcomes[check(&board, &text, asked != NULL)]++;
    }
    printf("%ld of %ld boards were read\n", outcomes[READ], count);
    assert_int_equal(outcomes[MISREAD], 0);
    assert_true(100 * outcomes[READ] > 95 * count);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_dressed_board_is_read_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
