/* Proves data/course.tsv with the plain checker, and tests how the library reads and follows it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/planning.h"

enum { WIDTH = DF_STANDARD_WIDTH, RED = 1, GOLD = 2, MOST_BYTES = 1 << 20, MOST_CARDS = 1500 };

static char text[MOST_BYTES];
static df_course *course;

/* The proof's own index of the cards, so that it does not rest on the library's. */
typedef struct proof {
    int count;
    reference_grid grids[MOST_CARDS];
    bool is_proven[MOST_CARDS];
} proof;

static bool same_discs(const reference_grid *one, const reference_grid *other, bool mirrored) {
    bool same = one->discs == other->discs;
    for (int column = 0; same && column < WIDTH; column++) {
        same = memcmp(one->cells[column], other->cells[mirrored ? WIDTH - 1 - column : column],
                      DF_STANDARD_HEIGHT) == 0;
    }
    return same;
}

static int card_for(const proof *cards, const reference_grid *board) {
    for (int card = 0; card < cards->count; card++) {
        if (same_discs(&cards->grids[card], board, false) ||
            same_discs(&cards->grids[card], board, true)) {
            return card;
        }
    }
    return -1;
}

static void prove_reds_turn(proof *cards, const reference_grid *board);

static void prove_move(proof *cards, reference_grid board, int column) {
    assert_true(board.heights[column] < board.height);
    assert_false(grid_drop(&board, column));
    for (int reply = 0; reply < WIDTH; reply++) {
        if (board.heights[reply] < board.height) {
            assert_false(grid_drop(&board, reply));
            prove_reds_turn(cards, &board);
            grid_undo(&board, reply);
        }
    }
}

static void prove_reds_turn(proof *cards, const reference_grid *board) {
    if (plain_winning_column(board, RED) >= 0) {
        return;
    }
    int index = card_for(cards, board);
    if (index < 0) {
        int block = plain_winning_column(board, GOLD);
        assert_true(block >= 0);
        prove_move(cards, *board, block);
    } else if (!cards->is_proven[index]) {
        const df_plan *card = df_course_card(course, index);
        assert_int_equal(df_plan_goal(card), DF_WIN);
        if (df_plan_rule_count(card) < 0) {
            prove_move(cards, cards->grids[index], df_plan_move(card));
        } else {
            assert_true(holds_and_follows_every_rule(card));
        }
        cards->is_proven[index] = true;
    }
}

static void the_course_beats_every_defence_and_needs_every_card(void **state) {
    (void)state;
    static proof cards;
    assert_in_range(df_course_card_count(course), 1, MOST_CARDS);
    for (; cards.count < df_course_card_count(course); cards.count++) {
        cards.grids[cards.count] = grid_of(df_plan_board(df_course_card(course, cards.count)));
    }
    prove_reds_turn(&cards, &(reference_grid){.width = WIDTH, .height = DF_STANDARD_HEIGHT});
    for (int card = 0; card < cards.count; card++) {
        assert_true(cards.is_proven[card]);
    }
}

static void the_median_plan_has_at_most_eight_rules(void **state) {
    (void)state;
    int balance = 0;
    for (int card = 0; card < df_course_card_count(course); card++) {
        int rules = df_plan_rule_count(df_course_card(course, card));
        balance += rules < 0 ? 0 : rules <= 8 ? 1 : -1;
    }
    assert_true(balance > 0);
}

static df_board mirror_of(const df_board *board) {
    df_board mirrored = board_after("");
    for (int index = 0; index < df_board_move_count(board); index++) {
        df_board_play(&mirrored, WIDTH - 1 - df_board_move(board, index));
    }
    return mirrored;
}

static void each_card_is_reached_through_earlier_ones_in_either_image(void **state) {
    (void)state;
    for (int card = 0; card < df_course_card_count(course); card++) {
        const df_plan *plan = df_course_card(course, card);
        df_board games[] = {*df_plan_board(plan), mirror_of(df_plan_board(plan))};
        for (int side = 0; side < 2; side++) {
            df_course_place place;
            int move = side ? WIDTH - 1 - df_plan_move(plan) : df_plan_move(plan);
            assert_int_equal(df_course_find(course, &games[side]), card);
            df_board_play(&games[side], move);
            assert_int_equal(df_course_follow(course, &games[side], 0, &place, NULL, NULL), DF_OK);
            assert_true(place.card == card && !place.has_left);
        }
        while (df_board_undo(&games[0]) == DF_OK) {
            assert_true(df_course_find(course, &games[0]) <= card);
        }
    }
}

static void a_game_says_where_it_left_the_course(void **state) {
    (void)state;
    df_course_place place;
    df_board game = board_after("3444");
    assert_int_equal(df_course_follow(course, &game, 0, &place, NULL, NULL), DF_OK);
    assert_true(place.has_left && place.turn == 0 && place.card == 0);
    assert_int_equal(place.columns, 1 << 3);

    game = board_after("4411");
    assert_int_equal(df_course_follow(course, &game, 0, &place, NULL, NULL), DF_OK);
    assert_true(place.has_left && place.turn == 2 && place.step == DF_STEP_FIRST_MOVE);

    game = sized_board_after(8, 7, "4");
    assert_int_equal(df_course_follow(course, &game, 0, &place, NULL, NULL), DF_ERROR_ARGUMENT);
    assert_int_equal(df_course_find(course, &game), -1);
}

/* Whether a seeded game against the level needed only the first `known` cards. Red wins it. */
static bool game_is_covered(df_solver *solver, int level, uint64_t seed, int known) {
    df_board game = board_after("");
    bool is_covered = true;
    while (!df_board_is_over(&game)) {
        df_course_place place;
        df_choice reply;
        assert_int_equal(df_course_follow(course, &game, 0, &place, NULL, NULL), DF_OK);
        is_covered = is_covered && place.card < known;
        assert_int_not_equal(place.columns, 0);
        df_board_play(&game, __builtin_ctz(place.columns));
        if (df_bot_move(solver, &game, level, seed, NULL, &reply) == DF_OK) {
            df_board_play(&game, reply.column);
        }
    }
    assert_int_equal(df_board_winner(&game), DF_RED);
    return is_covered;
}

static void coverage_is_the_share_of_real_games(void **state) {
    (void)state;
    enum { GAMES = 400, KNOWN = 150, LEVEL = 3 };
    static bool known[MOST_CARDS];
    double share = -1;
    assert_int_equal(df_course_coverage(course, known, LEVEL, &share), DF_OK);
    assert_true(share == 0);
    memset(known, true, KNOWN);
    assert_int_equal(df_course_coverage(course, known, LEVEL, &share), DF_OK);
    int covered = 0;
    for (uint64_t seed = 1000; seed < 1000 + GAMES; seed++) {
        covered += game_is_covered(NULL, LEVEL, seed, KNOWN);
    }
    assert_true(share > 0.1 && share < 0.95);
    assert_float_equal(share, (double)covered / GAMES, 0.08);

    memset(known, true, sizeof known);
    for (int level = DF_MIN_LEVEL; level <= DF_PERFECT_LEVEL; level++) {
        assert_int_equal(df_course_coverage(course, known, level, &share), DF_OK);
        assert_float_equal(share, 1, 1e-6);
    }
    assert_int_equal(df_course_coverage(course, known, 7, &share), DF_ERROR_ARGUMENT);
}

static void card_ids_never_change(void **state) {
    (void)state;
    char id[DF_CARD_ID_SIZE];
    df_board board = board_after("41");
    assert_string_equal(df_course_card_id(course, 0, id), "0040810204081");
    assert_string_equal(df_course_card_id(course, df_course_find(course, &board), id),
                        "0040810604082");
}

static void a_damaged_course_is_refused_by_line(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"dropfour course 2\nstart\twin D\n", "a course begins with \"dropfour course 1\""},
        {"dropfour course 1\n", "a course has 1 to 16384 turns"},
        {"dropfour course 1\n44\twin D\n", "line 2 of the course is damaged"},
        {"dropfour course 1\nstart\twin D -\n", "line 2 of the course is damaged"},
        {"dropfour course 1\nstart\twin D\n48\twin D\n", "line 3 of the course is damaged"},
        {"dropfour course 1\nstart\twin D\n41\twin D\n47\twin D",
         "line 4 of the course is damaged"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        df_course *opened = NULL;
        df_error error;
        assert_int_equal(df_course_open(cases[index][0], strlen(cases[index][0]), &opened, &error),
                         DF_ERROR_INPUT);
        assert_string_equal(error.message, cases[index][1]);
    }
}

static int open_course(void **state) {
    (void)state;
    FILE *file = fopen(PROJECT_ROOT "/data/course.tsv", "rb");
    if (!file) {
        return -1;
    }
    size_t length = fread(text, 1, sizeof text, file);
    fclose(file);
    return df_course_open(text, length, &course, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_course_beats_every_defence_and_needs_every_card),
        cmocka_unit_test(the_median_plan_has_at_most_eight_rules),
        cmocka_unit_test(each_card_is_reached_through_earlier_ones_in_either_image),
        cmocka_unit_test(a_game_says_where_it_left_the_course),
        cmocka_unit_test(coverage_is_the_share_of_real_games),
        cmocka_unit_test(card_ids_never_change),
        cmocka_unit_test(a_damaged_course_is_refused_by_line),
    };
    int failures = cmocka_run_group_tests(tests, open_course, NULL);
    df_course_free(course);
    return failures;
}
