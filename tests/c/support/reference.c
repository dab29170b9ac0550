#include "support/reference.h"

#include <stdlib.h>

enum { BELOW_ALL_SCORES = -100 };

static int run_length(const reference_grid *board, int column, int row, int right, int up) {
    char colour = board->cells[column][row];
    int length = 0;
    for (column += right, row += up; column >= 0 && column < board->width && row >= 0 &&
                                     row < board->height && board->cells[column][row] == colour;
         column += right, row += up) {
        length++;
    }
    return length;
}

bool grid_drop(reference_grid *board, int column) {
    static const int steps[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int row = board->heights[column]++;
    board->cells[column][row] = (char)(1 + board->discs++ % 2);
    for (int each = 0; each < 4; each++) {
        int right = steps[each][0];
        int up = steps[each][1];
        if (run_length(board, column, row, right, up) +
                run_length(board, column, row, -right, -up) >=
            3) {
            return true;
        }
    }
    return false;
}

void grid_undo(reference_grid *board, int column) {
    board->cells[column][--board->heights[column]] = 0;
    board->discs--;
}

static int win_now(const reference_grid *board) {
    return (board->width * board->height + 1 - board->discs) / 2;
}

static int alpha_beta(reference_grid *board, int alpha, int beta) {
    if (board->discs == board->width * board->height) {
        return 0;
    }
    for (int column = 0; column < board->width; column++) {
        if (board->heights[column] < board->height) {
            bool won = grid_drop(board, column);
            grid_undo(board, column);
            if (won) {
                return win_now(board);
            }
        }
    }
    for (int column = 0; column < board->width && alpha < beta; column++) {
        if (board->heights[column] < board->height) {
            grid_drop(board, column);
            int score = -alpha_beta(board, -beta, -alpha);
            grid_undo(board, column);
            alpha = score > alpha ? score : alpha;
        }
    }
    return alpha;
}

int reference_score(reference_grid *board) {
    return alpha_beta(board, BELOW_ALL_SCORES, -BELOW_ALL_SCORES);
}

typedef struct walk {
    uint64_t *names; /* 0 in a free slot */
    signed char *scores;
    size_t capacity;
    size_t count;
    int start_heights[REFERENCE_MAX_SIDE];
    position_visitor visit;
    void *context;
} walk;

/* The discs dropped since the start, a bit each and one more per column; these must fit 63. */
static uint64_t name_of(const walk *state, const reference_grid *board) {
    uint64_t name = 0;
    for (int column = 0; column < board->width; column++) {
        name = (name << (board->height - board->heights[column]) << 1) | 1;
        for (int row = state->start_heights[column]; row < board->heights[column]; row++) {
            name = name << 1 | (board->cells[column][row] == 1);
        }
    }
    return name;
}

static size_t slot_of(const walk *state, uint64_t name) {
    size_t slot = (name * 0x2545F4914F6CDD1DU >> 20) % state->capacity;
    while (state->names[slot] && state->names[slot] != name) {
        slot = (slot + 1) % state->capacity;
    }
    return slot;
}

static int minimax(walk *state, reference_grid *board) {
    if (board->discs == board->width * board->height) {
        return 0;
    }
    uint64_t name = name_of(state, board);
    size_t slot = slot_of(state, name);
    if (state->names[slot]) {
        return state->scores[slot];
    }
    if (++state->count == state->capacity) {
        abort();
    }
    state->names[slot] = name;
    int best = BELOW_ALL_SCORES;
    for (int column = 0; column < board->width; column++) {
        if (board->heights[column] < board->height) {
            int win = win_now(board);
            int score = grid_drop(board, column) ? win : -minimax(state, board);
            grid_undo(board, column);
            best = score > best ? score : best;
        }
    }
    state->scores[slot] = (signed char)best;
    state->visit(board, best, state->context);
    return best;
}

size_t reference_visit_all(reference_grid *board, size_t capacity, position_visitor visit,
                           void *context) {
    walk state = {.names = calloc(capacity, sizeof *state.names),
                  .scores = calloc(capacity, sizeof *state.scores),
                  .capacity = capacity,
                  .visit = visit,
                  .context = context};
    if (!state.names || !state.scores) {
        abort();
    }
    for (int column = 0; column < board->width; column++) {
        state.start_heights[column] = board->heights[column];
    }
    minimax(&state, board);
    free(state.names);
    free(state.scores);
    return state.count;
}
