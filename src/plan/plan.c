#include "plan/plan.h"

#include <stdlib.h>

enum { MOST_CHECK_VISITS = 50 * 1000 * 1000 };

df_status df_plan_hand_over(const df_plan *plan, df_plan **copy) {
    *copy = malloc(sizeof **copy);
    if (!*copy) {
        return DF_ERROR_MEMORY;
    }
    **copy = *plan;
    return DF_OK;
}

void df_plan_free(df_plan *plan) {
    free(plan);
}

df_board df_mirror_board(const df_board *board) {
    df_board mirrored = *board;
    mirrored.now = mirror_position(&board->shape, &board->now);
    for (int index = 0; index < board->now.discs; index++) {
        mirrored.moves[index] = (uint8_t)(board->shape.width - 1 - board->moves[index]);
    }
    return mirrored;
}

df_plan df_mirror_plan(const df_plan *plan) {
    const geometry *shape = &plan->board.shape;
    df_plan mirrored = *plan;
    mirrored.board = df_mirror_board(&plan->board);
    mirrored.move = plan->move < 0 ? -1 : shape->width - 1 - plan->move;
    mirrored.ending.cell.column = shape->width - 1 - plan->ending.cell.column;
    for (int index = 0; index < plan->list.count; index++) {
        const plan_rule *rule = &plan->list.rules[index];
        mirrored.list.rules[index] =
            (plan_rule){mirror_cells(shape, rule->after), mirror_cells(shape, rule->take)};
    }
    return mirrored;
}

const df_board *df_plan_board(const df_plan *plan) {
    return &plan->board;
}

df_outcome df_plan_goal(const df_plan *plan) {
    return plan->goal;
}

int df_plan_move(const df_plan *plan) {
    return plan->move;
}

int df_plan_rule_count(const df_plan *plan) {
    return plan->has_rules ? plan->list.count : -1;
}

static bool has_rule(const df_plan *plan, int rule) {
    return rule >= 0 && rule < df_plan_rule_count(plan);
}

static int list_cells(const df_plan *plan, bitboard set, df_cell *cells) {
    int count = 0;
    for (; set; set &= set - 1) {
        cells[count++] = first_cell(&plan->board.shape, set);
    }
    return count;
}

int df_rule_after(const df_plan *plan, int rule, df_cell cells[DF_MAX_CELLS]) {
    return has_rule(plan, rule) ? list_cells(plan, plan->list.rules[rule].after, cells) : 0;
}

int df_rule_take(const df_plan *plan, int rule, df_cell cells[DF_MAX_CELLS]) {
    return has_rule(plan, rule) ? list_cells(plan, plan->list.rules[rule].take, cells) : 0;
}

static free_cells free_cells_of(const df_plan *plan) {
    return df_free_cells(&plan->board.shape, plan_start(plan).occupied);
}

const char *df_rule_text(const df_plan *plan, int rule, char text[DF_SENTENCE_SIZE]) {
    text[0] = '\0';
    if (has_rule(plan, rule)) {
        free_cells free = free_cells_of(plan);
        const plan_rule *cells = &plan->list.rules[rule];
        df_word_rule(&free, cells->after, cells->take, rule == 0, text);
    }
    return text;
}

const char *df_rule_term(const df_plan *plan, int rule) {
    if (!has_rule(plan, rule)) {
        return NULL;
    }
    free_cells free = free_cells_of(plan);
    return df_term_of_rule(&free, plan->list.rules[rule].after, plan->list.rules[rule].take);
}

const char *df_plan_text(const df_plan *plan, char text[DF_SENTENCE_SIZE]) {
    df_word_summary(df_board_to_move(&plan->board), plan->goal, plan->move,
                    df_plan_rule_count(plan), text);
    return text;
}

const char *df_plan_why_text(const df_plan *plan, char text[DF_SENTENCE_SIZE]) {
    text[0] = '\0';
    if (plan->has_rules && plan->goal == DF_WIN) {
        position start = plan_start(plan);
        df_word_win(&plan->ending, position_is_lost(&plan->board.shape, &start), text);
    } else if (plan->has_rules) {
        position start = plan_start(plan);
        bitboard threats = threat_cells(&plan->board.shape, start.mover, start.occupied);
        df_cell threat = threats ? first_cell(&plan->board.shape, threats) : (df_cell){0};
        df_word_draw(threats ? &threat : NULL, text);
    }
    return text;
}

bool df_plan_threat(const df_plan *plan, df_cell *cell) {
    *cell = plan->ending.cell;
    return plan->ending.share != ENDS_UNKNOWN;
}

df_status df_check_plan(const df_plan *plan, df_moves *refutation) {
    const geometry *shape = &plan->board.shape;
    refutation->count = 0;
    if (!plan->has_rules) {
        return DF_ERROR_ARGUMENT;
    }
    plan_checker checker;
    if (!df_checker_open(&checker, shape, 0)) {
        return DF_ERROR_MEMORY;
    }
    plan_claim claim = {plan_start(plan), plan->list, plan->goal == DF_WIN, shape->cells};
    df_checker_claim(&checker, &claim);
    check_result result = df_checker_run(&checker, MOST_CHECK_VISITS);
    if (result == CHECK_FAILS) {
        refutation->columns[refutation->count++] = plan->move;
        for (int discs = claim.start.discs; discs < checker.line_end; discs++) {
            refutation->columns[refutation->count++] =
                first_cell(shape, checker.line[discs]).column;
        }
    }
    df_checker_close(&checker);
    return result == CHECK_UNFINISHED ? DF_LIMIT_REACHED : DF_OK;
}
