/* Proves data/puzzles.tsv, and the judging of attempts. Without a book, the few opening puzzles
 * take most of the time, so they are only sampled unless DROPFOUR_ALL_PUZZLES is set. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/reason_proof.h"

enum { MOST_PUZZLES = 2000, FIELD_SIZE = 64, OPENINGS_PER_SAMPLE = 16 };

typedef struct shipped {
    df_board board;
    df_puzzle puzzle;
} shipped;

static shipped puzzles[MOST_PUZZLES];
static int puzzle_count;

static df_theme theme_named(const char *name) {
    df_theme theme = DF_THEME_FOUR;
    while (df_theme_name(theme) && strcmp(df_theme_name(theme), name) != 0) {
        theme++;
    }
    assert_non_null(df_theme_name(theme));
    return theme;
}

static void the_file_is_well_formed(void **state) {
    (void)state;
    FILE *file = fopen(PROJECT_ROOT "/data/puzzles.tsv", "r");
    char line[256];
    assert_non_null(file);
    assert_string_equal(fgets(line, sizeof line, file), "dropfour-puzzles\t1\t7x6\n");
    assert_string_equal(fgets(line, sizeof line, file),
                        "id\tmoves\ttheme\tdifficulty\tgoal\tanswer\tlength\n");
    while (fgets(line, sizeof line, file) && puzzle_count < MOST_PUZZLES) {
        df_puzzle *puzzle = &puzzles[puzzle_count].puzzle;
        char moves[FIELD_SIZE];
        char theme[FIELD_SIZE];
        char goal[FIELD_SIZE];
        assert_int_equal(sscanf(line, "%31s %63s %63s %d %63s %d %d", puzzle->id, moves, theme,
                                &puzzle->difficulty, goal, &puzzle->answer, &puzzle->length),
                         7);
        assert_true(strcmp(goal, "win") == 0 || strcmp(goal, "draw") == 0);
        assert_in_range(puzzle->difficulty, 1, DF_MAX_DIFFICULTY);
        puzzle->goal = strcmp(goal, "win") == 0 ? DF_WIN : DF_DRAW;
        puzzle->theme = theme_named(theme);
        puzzle->answer--;
        puzzles[puzzle_count++].board = board_after(moves);
    }
    fclose(file);
    assert_in_range(puzzle_count, 600, MOST_PUZZLES - 1);
}

static void puzzles_are_spread_and_none_repeats(void **state) {
    (void)state;
    int themes[DF_THEME_ZUGZWANG + 1] = {0};
    int difficulties[DF_MAX_DIFFICULTY + 1] = {0};
    for (const shipped *one = puzzles; one < puzzles + puzzle_count; one++) {
        themes[one->puzzle.theme]++;
        difficulties[one->puzzle.difficulty]++;
        position mirrored = mirror_position(&one->board.shape, &one->board.now);
        for (const shipped *other = puzzles; other < one; other++) {
            assert_false(same_position(&one->board.now, &other->board.now));
            assert_false(same_position(&mirrored, &other->board.now));
            assert_string_not_equal(one->puzzle.id, other->puzzle.id);
        }
    }
    for (int theme = DF_THEME_FOUR; theme <= DF_THEME_ZUGZWANG; theme++) {
        assert_true(themes[theme] >= 30);
    }
    for (int difficulty = 1; difficulty <= DF_MAX_DIFFICULTY; difficulty++) {
        assert_true(difficulties[difficulty] >= 100);
    }
}

static void prove_puzzle(df_solver *solver, const shipped *entry) {
    const df_puzzle *puzzle = &entry->puzzle;
    assert_int_equal(column_outcome(solver, &entry->board, puzzle->answer), puzzle->goal);
    for (int column = 0; column < DF_STANDARD_WIDTH; column++) {
        if (column != puzzle->answer && df_board_can_play(&entry->board, column)) {
            assert_true(column_outcome(solver, &entry->board, column) < puzzle->goal);
        }
    }
    df_puzzle made;
    assert_int_equal(df_make_puzzle(solver, &entry->board, NULL, &made), DF_OK);
    assert_string_equal(made.id, puzzle->id);
    assert_true(made.theme == puzzle->theme && made.length == puzzle->length);
}

static void each_puzzle_has_exactly_one_right_move(void **state) {
    int step = getenv("DROPFOUR_ALL_PUZZLES") ? 1 : OPENINGS_PER_SAMPLE;
    int openings = 0;
    for (const shipped *entry = puzzles; entry < puzzles + puzzle_count; entry++) {
        if (entry->board.now.discs > 10 || openings++ % step == 0) {
            prove_puzzle(*state, entry);
        }
    }
    assert_true(openings > 0);
}

static void a_mirror_has_the_same_id(void **state) {
    df_board board = board_after("72773655332323326455144");
    df_board mirror = board_after("16115233556565562433744");
    df_puzzle one;
    df_puzzle other;
    assert_int_equal(df_make_puzzle(*state, &board, NULL, &one), DF_OK);
    assert_int_equal(df_make_puzzle(*state, &mirror, NULL, &other), DF_OK);
    /* Players' progress is stored under these ids. */
    assert_string_equal(one.id, "008cdc166828c");
    assert_string_equal(other.id, one.id);
}

/* Tries every column at each turn, and goes on with the last right one, which is seldom the best.
 */
static void attempt_to_the_end(df_solver *solver, const shipped *entry) {
    df_board board = entry->board;
    df_attempt_state progress = DF_ATTEMPT_GOES_ON;
    while (progress == DF_ATTEMPT_GOES_ON) {
        df_board next = board;
        for (int column = 0; column < DF_STANDARD_WIDTH; column++) {
            df_attempt attempt;
            if (df_judge_attempt(solver, &board, column, entry->puzzle.length, 1, NULL, &attempt) !=
                DF_OK) {
                assert_false(df_board_can_play(&board, column));
                continue;
            }
            assert_int_equal(attempt.goal, entry->puzzle.goal);
            assert_int_equal(attempt.state == DF_ATTEMPT_FAILED,
                             column_outcome(solver, &board, column) < attempt.goal);
            df_board after = played(&board, column);
            if (attempt.reply >= 0) {
                assert_int_equal(column_score(solver, &after, attempt.reply),
                                 exact_score(solver, &after));
                after = played(&after, attempt.reply);
            }
            if (attempt.state == DF_ATTEMPT_FAILED) {
                prove_reason(solver, &board, column, &attempt.refutation);
            } else {
                progress = attempt.state;
                next = after;
            }
        }
        assert_true(next.now.discs > board.now.discs);
        board = next;
    }
    if (entry->puzzle.length == DF_TO_THE_END) {
        assert_true(df_board_is_over(&board));
        assert_int_equal(df_board_winner(&board), entry->puzzle.goal == DF_WIN
                                                      ? df_board_to_move(&entry->board)
                                                      : DF_NO_COLOR);
    } else {
        assert_int_equal(board.now.discs, entry->board.now.discs + 1);
    }
}

static void attempts_accept_every_right_move_and_refute_the_rest(void **state) {
    int attempted = 0;
    for (const shipped *entry = puzzles; entry < puzzles + puzzle_count; entry++) {
        if (entry->board.now.discs >= 20) {
            attempt_to_the_end(*state, entry);
            attempted++;
        }
    }
    assert_true(attempted > 200);
}

static void a_drill_starts_where_the_player_wins(void **state) {
    int first_columns = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        /* The second player wins 6x4, and a weak reply hands it to the first. */
        df_drill drill = seed % 2 ? DF_DRILL_PUNISH : DF_DRILL_HOLD_WIN;
        df_board board = sized_board_after(6, 4, "");
        assert_int_equal(df_start_drill(*state, drill, seed, NULL, &board), DF_OK);
        assert_int_equal(df_board_to_move(&board), drill == DF_DRILL_PUNISH ? DF_GOLD : DF_RED);
        assert_in_range(board.now.discs, 1, 4);
        assert_true(exact_score(*state, &board) > 0);
        first_columns |= 1 << df_board_move(&board, 0);
    }
    assert_true(__builtin_popcount(first_columns) > 2);
    df_board drawn = sized_board_after(4, 4, "12");
    assert_int_equal(df_start_drill(*state, DF_DRILL_HOLD_WIN, 1, NULL, &drawn),
                     DF_ERROR_UNSUPPORTED);
    assert_int_equal(drawn.now.discs, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_file_is_well_formed),
        cmocka_unit_test(puzzles_are_spread_and_none_repeats),
        cmocka_unit_test(each_puzzle_has_exactly_one_right_move),
        cmocka_unit_test(a_mirror_has_the_same_id),
        cmocka_unit_test(attempts_accept_every_right_move_and_refute_the_rest),
        cmocka_unit_test(a_drill_starts_where_the_player_wins),
    };
    return cmocka_run_group_tests(tests, open_shared_solver, close_shared_solver);
}
