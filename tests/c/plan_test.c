/* Plans, held against a plain checker that shares no code with the finder. */
#include <stdio.h>
#include <string.h>

#include "plan/planner.h"
#include "support/planning.h"

static df_solver *solver;

static df_plan *plan_for(const char *moves) {
    df_board board = board_after(moves);
    df_plan *plan = NULL;
    assert_int_equal(df_find_plan(solver, &board, 0, NULL, &plan), DF_OK);
    return plan;
}

static df_plan coded(const char *moves, const char *code) {
    df_board board = board_after(moves);
    df_plan plan;
    assert_true(df_read_plan_code(&board, code, code + strlen(code), &plan));
    return plan;
}

static bool holds_by_library(const df_plan *plan) {
    df_moves refutation;
    assert_int_equal(df_check_plan(plan, &refutation), DF_OK);
    return refutation.count == 0;
}

/* A number of steps in place of a time, so that every machine checks the same plans. */
static const df_plan *plan_within(df_planner *planner, const df_board *board, uint64_t seed) {
    enum { STEPS = 120 };
    budget work = df_budget_start(solver, NULL);
    df_planner_reset(planner, board, seed);
    for (int step = 0; step < STEPS && df_planner_step(planner, &work); step++) {
        assert_int_equal(work.status, DF_OK);
    }
    return df_planner_plan(planner);
}

static void assert_code_reads_back(const df_plan *plan) {
    char code[DF_PLAN_CODE_SIZE];
    df_plan *read = NULL;
    assert_int_equal(df_plan_from_code(&plan->board, df_plan_code(plan, code), &read), DF_OK);
    assert_true(read->goal == plan->goal && read->move == plan->move);
    assert_int_equal(df_plan_rule_count(read), df_plan_rule_count(plan));
    assert_memory_equal(read->list.rules, plan->list.rules,
                        (size_t)read->list.count * sizeof(plan_rule));
    df_plan_free(read);
}

static void assert_sentences_are_short(const df_plan *plan) {
    enum { LONGEST_SENTENCE = 100 };
    for (int rule = 0; rule < df_plan_rule_count(plan); rule++) {
        char text[DF_SENTENCE_SIZE];
        size_t length = strlen(df_rule_text(plan, rule, text));
        assert_in_range(length, strlen("Take A1."), LONGEST_SENTENCE);
        assert_ptr_equal(strchr(text, '.'), text + length - 1);
    }
}

static void seeded_plans_hold_on_every_kind_of_board(void **state) {
    (void)state;
    static const struct {
        int width;
        int height;
        int discs;
    } kinds[] = {{4, 4, 2},  {5, 4, 4},  {6, 5, 12},  {7, 6, 22},  {7, 6, 25},
                 {6, 7, 24}, {8, 7, 37}, {10, 4, 22}, {4, 10, 20}, {9, 7, 43}};
    const int wanted = is_thorough() ? 3000 : is_brief() ? 40 : 220;
    uint64_t seed = 1;
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        df_board board = random_board(kinds[kind].width, kinds[kind].height, 0, &seed);
        df_planner *planner = NULL;
        assert_int_equal(df_planner_new(&board, 0, &planner), DF_OK);
        int tries = 0;
        for (int confirmed = 0; confirmed < wanted; tries++) {
            assert_in_range(tries, 0, 20 * wanted);
            board = random_board(kinds[kind].width, kinds[kind].height, kinds[kind].discs, &seed);
            const df_plan *plan = plan_within(planner, &board, seed);
            assert_int_equal(plan->goal, outcome_of(solved_score(solver, &board)));
            assert_code_reads_back(plan);
            assert_sentences_are_short(plan);
            assert_true(!plan->has_rules || holds_and_follows_every_rule(plan));
            confirmed += df_plan_rule_count(plan) > 0;
        }
        df_planner_free(planner);
    }
}

static void both_checkers_reject_a_plan_with_one_rule_changed(void **state) {
    (void)state;
    df_plan plan = coded("4333345447473342", "win A ^ B");
    assert_true(holds_plainly(&plan) && holds_by_library(&plan));
    const char *const changed[] = {"win A ^ E", "win A B ^", "win A ^", "win B ^ B", "win A G>^ B"};
    for (int index = 0; index < COUNT_OF(changed); index++) {
        plan = coded("4333345447473342", changed[index]);
        assert_false(holds_plainly(&plan));
        assert_false(holds_by_library(&plan));
    }
}

static void a_rule_that_is_never_followed_is_noticed(void **state) {
    (void)state;
    df_plan plan = coded("4333345447473342", "win A ^ ^ B");
    assert_true(holds_plainly(&plan));
    assert_false(holds_and_follows_every_rule(&plan));
}

static void the_checkers_agree_on_changed_plans(void **state) {
    (void)state;
    uint64_t seed = 2;
    df_board board = board_after("");
    df_planner *planner = NULL;
    assert_int_equal(df_planner_new(&board, 0, &planner), DF_OK);
    int verdicts[2] = {0};
    for (int tries = 0; tries < 500; tries++) {
        board = random_board(7, 6, 22 + tries % 2, &seed);
        df_plan plan = *plan_within(planner, &board, seed);
        if (df_plan_rule_count(&plan) > 0) {
            bitboard column = column_cells(&board.shape, tries % 7) & ~plan_start(&plan).occupied;
            plan_rule *rule = &plan.list.rules[tries % plan.list.count];
            *(tries % 3 ? &rule->take : &rule->after) ^= column;
            bool holds = holds_plainly(&plan);
            assert_int_equal(holds_by_library(&plan), holds);
            verdicts[holds]++;
        }
    }
    assert_true(verdicts[false] > 30 && verdicts[true] > 30);
    df_planner_free(planner);
}

static void a_refutation_follows_the_plan_and_beats_it(void **state) {
    (void)state;
    df_plan plan = coded("4333345447473342", "win A ^ E");
    df_moves refutation;
    assert_int_equal(df_check_plan(&plan, &refutation), DF_OK);
    df_board game = plan.board;
    unsigned columns = 0;
    int rule = 0;
    for (int index = 0; index < refutation.count; index++) {
        df_plan_follow(&plan, &game, &columns, &rule);
        assert_true(index % 2 ? columns == 0 : columns >> refutation.columns[index] & 1);
        assert_int_equal(df_board_play(&game, refutation.columns[index]), DF_OK);
    }
    bool is_stuck =
        refutation.count % 2 == 0 && df_plan_follow(&plan, &game, &columns, &rule) == DF_STEP_NONE;
    assert_true(is_stuck || winning_drops(&game.shape, &game.now) || df_board_is_over(&game));
}

static void following_a_plan_beats_its_varied_defence(void **state) {
    (void)state;
    df_plan *plan = plan_for("4357343433744");
    assert_in_range(df_plan_rule_count(plan), 1, 3);
    unsigned first_replies = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        df_board game = plan->board;
        while (!df_board_is_over(&game)) {
            unsigned columns = 0;
            int rule = 0;
            df_plan_step step = df_plan_follow(plan, &game, &columns, &rule);
            assert_int_equal(step == DF_STEP_NONE, df_board_to_move(&game) == DF_RED);
            assert_int_equal(step == DF_STEP_RULE, rule >= 0);
            int column = columns ? __builtin_ctz(columns) : df_plan_defence(plan, &game, seed);
            assert_int_equal(df_board_play(&game, column), DF_OK);
        }
        assert_int_equal(df_board_winner(&game), DF_GOLD);
        first_replies |= 1U << game.moves[plan->board.now.discs + 1];
    }
    assert_true(__builtin_popcount(first_replies) > 2);
    df_plan_free(plan);
}

static void positions_without_rules_say_why(void **state) {
    (void)state;
    char text[DF_SENTENCE_SIZE];
    df_plan *plan = plan_for("33445");
    assert_true(df_plan_goal(plan) == DF_LOSS && df_plan_move(plan) < 0);
    assert_int_equal(df_plan_rule_count(plan), -1);
    assert_string_equal(df_plan_text(plan, text),
                        "Gold loses against best play, so there is no plan.");
    df_plan_free(plan);

    plan = plan_for("121212");
    assert_int_equal(df_plan_rule_count(plan), 0);
    assert_string_equal(df_plan_text(plan, text), "Red wins: drop in A.");
    df_plan_free(plan);

    df_board board = board_after("1212121");
    assert_int_equal(df_find_plan(solver, &board, 0, NULL, &plan), DF_ERROR_GAME_OVER);
    assert_null(plan);

    board = sized_board_after(10, 10, "");
    assert_int_equal(df_find_plan(solver, &board, 0, &(df_request){.nodes = 1000}, &plan),
                     DF_LIMIT_REACHED);
    assert_true(df_plan_goal(plan) == DF_UNKNOWN && df_plan_move(plan) < 0);
    df_plan_free(plan);
}

static void a_given_first_move_has_its_own_goal(void **state) {
    (void)state;
    df_board board = board_after("4333345447473342");
    for (int column = -1; column <= 7; column++) {
        df_planner *planner = NULL;
        assert_int_equal(df_planner_new(&board, 0, &planner), DF_OK);
        bool is_legal = df_board_can_play(&board, column);
        assert_int_equal(df_planner_set_move(planner, column) == DF_OK, is_legal);
        if (is_legal) {
            df_status status = df_planner_run(planner, solver, &(df_request){.nodes = 20000});
            while (df_planner_plan(planner)->goal == DF_UNKNOWN && status == DF_LIMIT_REACHED) {
                status = df_planner_run(planner, solver, &(df_request){.nodes = 20000});
            }
            const df_plan *plan = df_planner_plan(planner);
            df_board moved = board_with(&board, column);
            assert_int_equal(plan->goal, outcome_of(-solved_score(solver, &moved)));
            assert_int_equal(plan->move, plan->goal == DF_LOSS ? -1 : column);
            assert_true(!plan->has_rules || holds_and_follows_every_rule(plan));
        }
        df_planner_free(planner);
    }
}

static void rules_are_worded_as_players_say_them(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"^", "Answer on top.", "follow-up"},
        {"A135>^", "If they take an odd cell in A, answer on top.", "claimeven"},
        {"A246>^", "If they take an even cell in A, answer on top.", "follow-up"},
        {"B", "Drop in B.", NULL},
        {"A135", "Take an odd cell in A.", NULL},
        {"B123", "Drop in B up to row 3.", NULL},
        {"ABCEFG", "Drop anywhere outside D.", NULL},
        {"ABCEF", "Drop anywhere outside D and G.", NULL},
        {"C>E3", "If they drop in C, take E3.", NULL},
        {"C1E1>C1E1", "If they take C1 or E1, take the other.", "baseinverse"},
        {"C2E1>C2E1", "If they take C2 or E1, take the other.", NULL},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        char text[DF_SENTENCE_SIZE];
        snprintf(text, sizeof text, "win D %s", cases[index][0]);
        df_plan plan = coded("", text);
        const char *term = df_rule_term(&plan, 0);
        assert_string_equal(df_rule_text(&plan, 0, text), cases[index][1]);
        assert_string_equal(term ? term : "none", cases[index][2] ? cases[index][2] : "none");
    }
}

static void a_code_for_another_board_is_refused(void **state) {
    (void)state;
    const char *const codes[] = {"",         "win",      "win H",    "win D",
                                 "win A D3", "win A B7", "win A B>", "loss A"};
    df_board board = board_after("444444");
    for (int index = 0; index < COUNT_OF(codes); index++) {
        df_plan *plan = NULL;
        assert_int_equal(df_plan_from_code(&board, codes[index], &plan), DF_ERROR_INPUT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeded_plans_hold_on_every_kind_of_board),
        cmocka_unit_test(both_checkers_reject_a_plan_with_one_rule_changed),
        cmocka_unit_test(a_rule_that_is_never_followed_is_noticed),
        cmocka_unit_test(the_checkers_agree_on_changed_plans),
        cmocka_unit_test(a_refutation_follows_the_plan_and_beats_it),
        cmocka_unit_test(following_a_plan_beats_its_varied_defence),
        cmocka_unit_test(positions_without_rules_say_why),
        cmocka_unit_test(a_given_first_move_has_its_own_goal),
        cmocka_unit_test(rules_are_worded_as_players_say_them),
        cmocka_unit_test(a_code_for_another_board_is_refused),
    };
    solver = searching_solver(NULL, 1, 16 << 20);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    df_solver_free(solver);
    return failures;
}
