/*
 * A plan as one line: its goal, its first move, each rule, and its ending.
 *
 *     win D A35 C>^ B @E3z3
 *
 * A rule is TAKE or AFTER>TAKE, and ^ takes the cell on top. A column's letter stands for all its
 * free cells, unless rows follow it; row 10 is 0. A lone - in place of the rules means no plan.
 * The ending is a cell, z for zugzwang or f for force, and its share.
 */
#include <string.h>

#include "dropfour/words.h"
#include "plan/plan.h"

static char *put_text(char *out, const char *text) {
    size_t length = strlen(text);
    memcpy(out, text, length + 1);
    return out + length;
}

static char *put_cells(char *out, const geometry *shape, bitboard free, bitboard cells) {
    for (int column = 0; column < shape->width; column++) {
        unsigned rows = column_bits(shape, cells, column);
        out = put_text(out, rows ? df_column_name(column) : "");
        for (rows = rows == column_bits(shape, free, column) ? 0 : rows; rows; rows &= rows - 1) {
            *out++ = (char)('0' + (__builtin_ctz(rows) + 1) % 10);
        }
    }
    return out;
}

const char *df_plan_code(const df_plan *plan, char code[DF_PLAN_CODE_SIZE]) {
    const geometry *shape = &plan->board.shape;
    char *out = put_text(code, df_outcome_name(plan->goal));
    if (plan->move < 0) {
        return code;
    }
    out = put_text(put_text(out, " "), df_column_name(plan->move));
    out = put_text(out, plan->has_rules ? "" : " -");
    bitboard free = shape->all_cells & ~plan_start(plan).occupied;
    for (int index = 0; index < df_plan_rule_count(plan); index++) {
        const plan_rule *rule = &plan->list.rules[index];
        out = put_cells(put_text(out, " "), shape, free, rule->after);
        out = put_text(out, rule->after == AFTER_ANY_CELL ? "" : ">");
        out = rule->take == TAKE_CELL_ABOVE ? put_text(out, "^")
                                            : put_cells(out, shape, free, rule->take);
    }
    if (plan->ending.share != ENDS_UNKNOWN) {
        df_cell cell = plan->ending.cell;
        out = put_cells(put_text(out, " @"), shape, 0, cell_bit(shape, cell.column, cell.row));
        *out++ = plan->ending.zugzwang ? 'z' : 'f';
        *out++ = (char)('0' + plan->ending.share);
    }
    *out = '\0';
    return code;
}

typedef struct cursor {
    const char *at;
    const char *end;
} cursor;

static bool skip(cursor *in, const char *text) {
    size_t length = strlen(text);
    bool matches = (size_t)(in->end - in->at) >= length && memcmp(in->at, text, length) == 0;
    in->at += matches ? length : 0;
    return matches;
}

/* The next character's distance from `first`, if that is under `count`; else -1. */
static int read_one_of(cursor *in, char first, int count) {
    int value = in->at < in->end ? *in->at - first : -1;
    bool matches = value >= 0 && value < count;
    in->at += matches;
    return matches ? value : -1;
}

/* None if there are none, or if one is not free. */
static bitboard read_cells(cursor *in, const geometry *shape, bitboard free) {
    bitboard cells = 0;
    for (int column; (column = read_one_of(in, 'A', shape->width)) >= 0;) {
        bitboard named = 0;
        for (int digit; (digit = read_one_of(in, '0', 10)) >= 0;) {
            int row = (digit + 9) % 10;
            if (row >= shape->height || !(free & cell_bit(shape, column, row))) {
                return 0;
            }
            named |= cell_bit(shape, column, row);
        }
        cells |= named ? named : free & column_cells(shape, column);
    }
    return cells;
}

static bool read_rule(cursor *in, const geometry *shape, bitboard free, plan_rule *rule) {
    *rule = (plan_rule){AFTER_ANY_CELL, TAKE_CELL_ABOVE};
    if (skip(in, "^")) {
        return true;
    }
    bitboard cells = read_cells(in, shape, free);
    if (cells && skip(in, ">")) {
        rule->after = cells;
        if (skip(in, "^")) {
            return true;
        }
        cells = read_cells(in, shape, free);
    }
    rule->take = cells;
    return cells != 0;
}

static bool read_ending(cursor *in, const geometry *shape, bitboard free, plan_ending *ending) {
    bitboard cell = read_cells(in, shape, free);
    ending->zugzwang = skip(in, "z");
    int share = ending->zugzwang || skip(in, "f") ? read_one_of(in, '1', ENDS_ALWAYS) : -1;
    if (count_cells(cell) != 1 || share < 0) {
        return false;
    }
    ending->cell = first_cell(shape, cell);
    ending->share = (ending_share)(share + 1);
    return true;
}

static bool read_rules(cursor *in, df_plan *plan) {
    const geometry *shape = &plan->board.shape;
    bitboard free = shape->all_cells & ~plan_start(plan).occupied;
    while (skip(in, " ")) {
        if (skip(in, "@")) {
            return read_ending(in, shape, free, &plan->ending);
        }
        if (plan->list.count == MAX_RULES ||
            !read_rule(in, shape, free, &plan->list.rules[plan->list.count++])) {
            return false;
        }
    }
    return true;
}

bool df_read_plan_code(const df_board *board, const char *code, const char *end, df_plan *plan) {
    cursor in = {code, end};
    *plan = no_plan_yet(board);
    for (plan->goal = DF_LOSS; !skip(&in, df_outcome_name(plan->goal)); plan->goal++) {
        if (plan->goal == DF_UNKNOWN) {
            return false;
        }
    }
    if (plan->goal == DF_WIN || plan->goal == DF_DRAW) {
        plan->move = skip(&in, " ") ? read_one_of(&in, 'A', board->shape.width) : -1;
        plan->has_rules = !skip(&in, " -");
        if (!df_board_can_play(board, plan->move) || (plan->has_rules && !read_rules(&in, plan))) {
            return false;
        }
    }
    return in.at == end;
}

df_status df_plan_from_code(const df_board *board, const char *code, df_plan **plan) {
    df_plan read;
    *plan = NULL;
    if (!df_read_plan_code(board, code, code + strlen(code), &read)) {
        return DF_ERROR_INPUT;
    }
    return df_plan_hand_over(&read, plan);
}
