/* Proves every column of a position, the cheapest and most telling facts first. */
#include <stdlib.h>

#include "board/score.h"
#include "solver/root.h"
#include "solver/verdict.h"

/* All bounds are for the side to move on the board. */
typedef struct analyst {
    solver_call call;
    const df_board *board;
    df_analysis *result;
    bounds whole;
    bounds columns[DF_MAX_SIDE];
} analyst;

static bool is_playable(const analyst *self, int column) {
    return self->result->columns[column].playable;
}

static bool is_symmetric(const df_board *board) {
    position mirrored = mirror_position(&board->shape, &board->now);
    return same_position(&mirrored, &board->now);
}

/* The only column that may score as much as the position is known to, or else -1. */
static int sole_contender(const analyst *self) {
    int contender = -1;
    for (int column = 0; column < self->board->shape.width; column++) {
        if (is_playable(self, column) && self->columns[column].upper >= self->whole.lower) {
            if (contender >= 0) {
                return -1;
            }
            contender = column;
        }
    }
    return contender;
}

/* The position's score is the best of its columns', so each narrows the other. */
static void combine(analyst *self) {
    int width = self->board->shape.width;
    int upper = -SCORE_LIMIT;
    for (int column = 0; column < width; column++) {
        if (is_playable(self, column)) {
            self->whole.lower = max_int(self->whole.lower, self->columns[column].lower);
            self->columns[column].upper = min_int(self->columns[column].upper, self->whole.upper);
            upper = max_int(upper, self->columns[column].upper);
        }
    }
    if (upper > -SCORE_LIMIT) {
        self->whole.upper = upper;
    }
    int best = sole_contender(self);
    if (best >= 0) {
        self->columns[best].lower = self->whole.lower;
        /* The table may not know this, and the game is likely to go there next. */
        position child = after_drop(&self->board->shape, &self->board->now, best);
        df_root_remember(self->call.solver, &child, negated(self->columns[best]));
    }
}

static void publish(analyst *self) {
    combine(self);
    self->result->position = df_verdict_of(self->board, self->whole);
    for (int column = 0; column < self->board->shape.width; column++) {
        if (is_playable(self, column)) {
            df_column *entry = &self->result->columns[column];
            entry->verdict = df_verdict_of(self->board, self->columns[column]);
            entry->best = self->columns[column].lower == self->whole.upper;
        }
    }
    if (self->call.status == DF_OK) {
        df_call_report_change(&self->call);
    }
}

static bool is_finished(const analyst *self, int column) {
    bounds known = self->columns[column];
    df_goal goal = self->call.request.goal;
    return meets_goal(known, goal) || (goal == DF_GOAL_BEST && known.upper < self->whole.lower);
}

typedef struct column_test {
    int column; /* -1 when nothing is left to prove */
    int target; /* for the side that replies */
} column_test;

/* Unknown outcomes come before distances, and tests far from a draw, which are short, first. */
static column_test next_test(const analyst *self) {
    const geometry *shape = &self->board->shape;
    column_test chosen = {.column = -1};
    int top_urgency = -1;
    /* The best column is usually central, and if it comes last, a known score spares its proof. */
    bool inwards =
        self->call.request.goal == DF_GOAL_SCORE && self->whole.lower == self->whole.upper;
    for (int rank = 0; rank < shape->width; rank++) {
        int column = column_by_centrality(shape->width, inwards ? shape->width - 1 - rank : rank);
        if (!is_playable(self, column) || is_finished(self, column)) {
            continue;
        }
        bounds reply = negated(self->columns[column]);
        position child = after_drop(shape, &self->board->now, column);
        int target = df_root_next_target(shape, &child, reply);
        if (self->call.request.goal == DF_GOAL_BEST) {
            /* How far a column falls short of the best one is of no interest. */
            target = min_int(target, 1 - self->whole.lower);
        }
        int urgency = abs(2 * target - 1) + (outcome_of(reply) == DF_UNKNOWN ? 4 * SCORE_LIMIT : 0);
        if (urgency > top_urgency) {
            top_urgency = urgency;
            chosen = (column_test){column, target};
        }
    }
    return chosen;
}

static void narrow(bounds *known, bounds more) {
    *known = intersection(*known, more);
}

static void learn(analyst *self, int column, bounds reply) {
    narrow(&self->columns[column], negated(reply));
    if (is_symmetric(self->board)) {
        narrow(&self->columns[self->board->shape.width - 1 - column], negated(reply));
    }
}

df_status df_analyze(df_solver *solver, const df_board *board, const df_request *request,
                     df_analysis *analysis) {
    const geometry *shape = &board->shape;
    analyst self = {
        .call = df_call_begin(solver, board, request), .board = board, .result = analysis};
    self.call.analysis = analysis;
    self.whole = df_root_known(solver, &board->now);
    *analysis = (df_analysis){.width = shape->width};
    for (int column = 0; column < shape->width; column++) {
        analysis->columns[column].playable = df_board_can_play(board, column);
        self.columns[column] = NO_BOUNDS;
    }
    for (int column = 0; column < shape->width; column++) {
        if (is_playable(&self, column)) {
            position child = after_drop(shape, &board->now, column);
            learn(&self, column, df_root_known(solver, &child));
        }
    }
    publish(&self);

    for (column_test test = next_test(&self); test.column >= 0; test = next_test(&self)) {
        if (self.call.status != DF_OK) {
            return self.call.status;
        }
        position child = after_drop(shape, &board->now, test.column);
        bounds reply = negated(self.columns[test.column]);
        df_root_test(&self.call, &child, test.target, &reply);
        learn(&self, test.column, reply);
        publish(&self);
    }
    return self.call.status == DF_ERROR_ARGUMENT ? DF_ERROR_ARGUMENT : DF_OK;
}
