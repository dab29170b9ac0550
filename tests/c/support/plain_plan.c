#include "support/plain_plan.h"

enum { SLOT_COUNT = 1 << 20 };

typedef unsigned __int128 board_number;

/* A board in which a plan holds, with the opponent to move. */
typedef struct slot {
    board_number board;
    uint64_t check;
} slot;

typedef struct walk {
    reference_grid board;
    plain_plan *plan;
    int player;
    uint64_t check;
} walk;

static slot held[SLOT_COUNT];

static int run_length(const reference_grid *board, int side, int column, int row, int across,
                      int up) {
    int length = 0;
    for (column += across, row += up; column >= 0 && column < board->width && row >= 0 &&
                                      row < board->height && board->cells[column][row] == side;
         column += across, row += up) {
        length++;
    }
    return length;
}

bool plain_is_threat(const reference_grid *board, int side, int column, int row) {
    static const int steps[4][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int index = 0; index < 4 && row < board->height; index++) {
        int across = steps[index][0];
        int up = steps[index][1];
        if (run_length(board, side, column, row, across, up) +
                run_length(board, side, column, row, -across, -up) >=
            3) {
            return true;
        }
    }
    return false;
}

int plain_winning_column(const reference_grid *board, int side) {
    for (int column = 0; column < board->width; column++) {
        if (plain_is_threat(board, side, column, board->heights[column])) {
            return column;
        }
    }
    return -1;
}

/* Each column is its discs in binary, under a leading 1. */
static board_number number_of(const reference_grid *board) {
    board_number number = 0;
    for (int column = 0; column < board->width; column++) {
        unsigned discs = 1;
        for (int row = 0; row < board->heights[column]; row++) {
            discs = 2 * discs + (board->cells[column][row] == 1);
        }
        number = number << (REFERENCE_MAX_SIDE + 1) | discs;
    }
    return number;
}

static bool is_full(const reference_grid *board) {
    return board->discs == board->width * board->height;
}

static bool holds_after_move(walk *self, int column);

static bool names_safe_cell(const walk *self, const plain_rule *rule, int column, int last_column) {
    int row = self->board.heights[column];
    return row < self->board.height &&
           (rule->takes_above ? column == last_column : rule->take[column][row]) &&
           !plain_is_threat(&self->board, 3 - self->player, column, row + 1);
}

static bool holds_on_players_turn(walk *self, int last_column) {
    const reference_grid *board = &self->board;
    if (is_full(board)) {
        return !self->plan->must_win;
    }
    if (plain_winning_column(board, self->player) >= 0) {
        return true;
    }
    int block = plain_winning_column(board, 3 - self->player);
    if (block >= 0) {
        return holds_after_move(self, block);
    }
    for (int index = 0; index < self->plan->rule_count; index++) {
        plain_rule *rule = &self->plan->rules[index];
        if (!rule->after_any && !rule->after[last_column][board->heights[last_column] - 1]) {
            continue;
        }
        bool applies = false;
        for (int column = 0; column < board->width; column++) {
            if (names_safe_cell(self, rule, column, last_column)) {
                applies = true;
                if (!holds_after_move(self, column)) {
                    return false;
                }
            }
        }
        if (applies) {
            rule->was_followed = true;
            return true;
        }
    }
    return false;
}

static bool holds_on_opponents_turn(walk *self) {
    reference_grid *board = &self->board;
    if (is_full(board)) {
        return !self->plan->must_win;
    }
    board_number number = number_of(board);
    slot *known = &held[number % (SLOT_COUNT - 3)];
    if (known->check == self->check && known->board == number) {
        return true;
    }
    for (int column = 0; column < board->width; column++) {
        if (board->heights[column] < board->height) {
            bool holds = !grid_drop(board, column) && holds_on_players_turn(self, column);
            grid_undo(board, column);
            if (!holds) {
                return false;
            }
        }
    }
    *known = (slot){number, self->check};
    return true;
}

static bool holds_after_move(walk *self, int column) {
    bool holds = grid_drop(&self->board, column) || holds_on_opponents_turn(self);
    grid_undo(&self->board, column);
    return holds;
}

bool plain_plan_holds(const reference_grid *board, plain_plan *plan) {
    static uint64_t checks;
    walk self = {*board, plan, 1 + board->discs % 2, ++checks};
    return board->heights[plan->move] < board->height && holds_after_move(&self, plan->move);
}
