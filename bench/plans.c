/*
 * How often a plan is found in the default time, and how short it is, in games between levels 3 to
 * 5. The arguments are [POSITIONS [DISCS]]; without DISCS it makes a row for each of several.
 */
#include "games.h"

enum { FEWEST_DROPS_TO_WIN = 5, SHORT_PLAN = 5, FAIR_PLAN = 8 };

/* Plays a seeded opening. False unless the side to move draws it, or wins it but not quickly. */
static bool set_up(arena *field, int discs, uint64_t seed) {
    df_board *board = field->board;
    df_board_reset(board, DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED);
    while (df_board_move_count(board) < discs && !df_board_is_over(board)) {
        uint64_t level = 3 + (df_board_to_move(board) == DF_RED ? seed / 3 : seed) % 3;
        df_choice choice;
        require(df_bot_move(NULL, board, (int)level, seed, NULL, &choice));
        df_board_play(board, choice.column);
    }
    df_verdict verdict;
    require(df_solve(field->solver, board, NULL, &verdict));
    df_solver_clear(field->solver);
    return !df_board_is_over(board) &&
           (verdict.outcome == DF_DRAW ||
            (verdict.outcome == DF_WIN && verdict.distance >= FEWEST_DROPS_TO_WIN));
}

static void measure(arena *field, int discs) {
    int found = 0;
    int short_plans = 0;
    int fair_plans = 0;
    uint64_t seed = 0;
    for (int position = 0; position < field->games; position++) {
        while (!set_up(field, discs, ++seed)) {
        }
        df_plan *plan;
        df_request limit = {.seconds = df_plan_seconds()};
        df_status status = df_find_plan(field->solver, field->board, 0, &limit, &plan);
        require(plan ? DF_OK : status);
        int rules = df_plan_rule_count(plan);
        found += rules >= 0;
        short_plans += rules >= 0 && rules <= SHORT_PLAN;
        fair_plans += rules >= 0 && rules <= FAIR_PLAN;
        df_plan_free(plan);
    }
    double percent = 100.0 / field->games;
    printf("| %d | %s | %.1f%% | %.1f%% | %.1f%% |\n", discs, discs % 2 ? "Gold" : "Red",
           found * percent, short_plans * percent, fair_plans * percent);
    fflush(stdout);
}

int main(int count, char **words) {
    arena field = open_arena(count, words);
    printf("| Discs | To move | A plan is found | At most %d rules | At most %d |\n", SHORT_PLAN,
           FAIR_PLAN);
    printf("|--:|---|--:|--:|--:|\n");
    for (int discs = 24; !field.opening_discs && discs >= 8; discs -= 4) {
        measure(&field, discs + 1);
        measure(&field, discs);
    }
    if (field.opening_discs) {
        measure(&field, field.opening_discs);
    }
    close_arena(&field);
    return 0;
}
