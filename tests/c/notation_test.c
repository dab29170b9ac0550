/* Whatever is written reads back the same, however the bytes arrive. */
#include <string.h>

#include "board/random.h"
#include "support/testing.h"

enum { TEXT_SIZE = 1 << 14 };

/* Unlike random_board, the game may be over. */
static df_board any_game(uint64_t *seed) {
    df_board board;
    int width = DF_MIN_SIDE + random_below(seed, 7);
    int height = DF_MIN_SIDE + random_below(seed, 7);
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

static void assert_reads_back(const df_board *board, df_format format, bool zero_based,
                              bool names_format) {
    char text[TEXT_SIZE];
    df_write_position(board, format, &(df_write_options){.zero_based = zero_based}, text,
                      TEXT_SIZE);
    df_read_options options = {.zero_based = zero_based};
    options.format = names_format ? format : DF_FORMAT_AUTO;
    if (format <= DF_FORMAT_CELLS) {
        options.width = board->shape.width;
        options.height = board->shape.height;
        options.first = board->first;
    }
    df_board read;
    df_error error;
    if (df_read_position(text, &options, &read, &error) != DF_OK) {
        fail_msg("%s\n%s", text, error.message);
    }
    assert_int_equal(read.shape.width, board->shape.width);
    assert_int_equal(read.shape.height, board->shape.height);
    assert_int_equal(read.first, board->first);
    assert_true(same_position(&read.now, &board->now));
    if (format != DF_FORMAT_GRID && format != DF_FORMAT_EMOJI) {
        assert_memory_equal(read.moves, board->moves, (size_t)board->now.discs);
    }
}

static void every_format_reads_back(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 4000; i++) {
        df_board board = any_game(&seed);
        for (df_format format = DF_FORMAT_MOVES; format <= DF_FORMAT_LINK; format++) {
            assert_reads_back(&board, format, i & 1, i & 2);
        }
    }
}

static void a_top_row_that_spells_a_game_reads_back(void **state) {
    (void)state;
    df_board board = board_after("");
    assert_int_equal(df_read_position("G G G .\nR G R R\nG R G G\nR R G R", NULL, &board, NULL),
                     DF_OK);
    assert_int_equal(df_board_width(&board), 4);
    assert_int_equal(df_board_move_count(&board), 15);
}

static ptrdiff_t supply_one_byte(void *context, char *buffer, size_t capacity, bool wait) {
    (void)capacity;
    (void)wait;
    const char **next = context;
    *buffer = **next;
    *next += *buffer != '\0';
    return *buffer != '\0';
}

static void a_stream_may_arrive_a_byte_at_a_time(void **state) {
    (void)state;
    static const df_format formats[] = {DF_FORMAT_GRID, DF_FORMAT_EMOJI, DF_FORMAT_JSON,
                                        DF_FORMAT_LINK};
    enum { RECORDS = 400 };
    static df_board boards[RECORDS];
    static char text[RECORDS * 1024];
    uint64_t seed = 2;
    size_t length = 0;
    for (int i = 0; i < RECORDS; i++) {
        boards[i] = any_game(&seed);
        length += df_write_position(&boards[i], formats[random_below(&seed, COUNT_OF(formats))],
                                    NULL, text + length, sizeof text - length);
        memcpy(text + length, "\r\n\r\n", 5);
        length += 4;
    }
    const char *next = text;
    df_reader *reader;
    assert_int_equal(df_reader_new(supply_one_byte, &next, NULL, &reader), DF_OK);
    for (int i = 0; i < RECORDS; i++) {
        const df_record *record = df_reader_next(reader);
        assert_string_equal(record->error.message, "");
        assert_true(same_position(&record->board->now, &boards[i].now));
        assert_int_equal(record->board->first, boards[i].first);
    }
    assert_null(df_reader_next(reader));
    df_reader_free(reader);
}

/* A sender that writes one record, and then waits for its answer. */
typedef struct asker {
    const char *text;
    int pauses;
} asker;

static ptrdiff_t supply_and_wait(void *context, char *buffer, size_t capacity, bool wait) {
    asker *sender = context;
    size_t length = strlen(sender->text);
    if (!length) {
        assert_false(wait);
        sender->pauses++;
        return DF_SOURCE_IDLE;
    }
    assert_true(length <= capacity);
    memcpy(buffer, sender->text, length);
    sender->text += length;
    return (ptrdiff_t)length;
}

static int pauses_before_the_answer(const char *text) {
    asker sender = {text, 0};
    df_reader *reader;
    assert_int_equal(df_reader_new(supply_and_wait, &sender, NULL, &reader), DF_OK);
    assert_string_equal(df_reader_next(reader)->error.message, "");
    df_reader_free(reader);
    return sender.pauses;
}

static void a_waiting_sender_is_answered_after_one_pause_at_most(void **state) {
    (void)state;
    assert_int_equal(pauses_before_the_answer("2175434574\n"), 0);
    assert_int_equal(pauses_before_the_answer("[4,4]\n"), 0);
    assert_int_equal(pauses_before_the_answer("{\"moves\": \"44\"}\n"), 0);
    assert_in_range(pauses_before_the_answer("# a\n# b\n# c\n4453\n"), 0, 1);
    assert_in_range(pauses_before_the_answer("```\n....\n....\n....\n.X..\n```\n"), 0, 1);
}

static void short_room_cuts_the_text_and_tells_its_length(void **state) {
    (void)state;
    df_board board = board_after("4453");
    char text[8];
    assert_int_equal(df_write_position(&board, DF_FORMAT_CELLS, NULL, text, sizeof text), 17);
    assert_string_equal(text, "1. d1 d");
    assert_int_equal(df_write_position(&board, DF_FORMAT_LINK, NULL, NULL, 0), 9);
    assert_int_equal(df_write_position(&board, DF_FORMAT_CSV, NULL, text, sizeof text), 0);
}

static void a_refusal_leaves_the_board_alone(void **state) {
    (void)state;
    df_board board = board_after("44");
    assert_int_equal(df_read_position("1111111", NULL, &board, NULL), DF_ERROR_COLUMN_FULL);
    assert_int_equal(df_read_position("12121212", NULL, &board, NULL), DF_ERROR_GAME_OVER);
    assert_int_equal(df_read_position("18", NULL, &board, NULL), DF_ERROR_NO_SUCH_COLUMN);
    assert_int_equal(df_read_position("1\n2", NULL, &board, NULL), DF_ERROR_INPUT);
    assert_int_equal(df_read_position("1", &(df_read_options){.width = 3}, &board, NULL),
                     DF_ERROR_SIZE);
    assert_int_equal(board.now.discs, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_reads_back),
        cmocka_unit_test(a_top_row_that_spells_a_game_reads_back),
        cmocka_unit_test(a_stream_may_arrive_a_byte_at_a_time),
        cmocka_unit_test(a_waiting_sender_is_answered_after_one_pause_at_most),
        cmocka_unit_test(short_room_cuts_the_text_and_tells_its_length),
        cmocka_unit_test(a_refusal_leaves_the_board_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
