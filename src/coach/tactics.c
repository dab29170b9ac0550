#include "coach/tactics.h"

static int forcing_column(const geometry *shape, const position *at, int drops);

/* Whether the drop threatens four, and wins within `drops` by threatening it every time. */
static bool forces_win(const geometry *shape, const position *at, int column, int drops) {
    position next = after_drop(shape, at, column);
    bitboard threats = drops_to_block(shape, &next);
    if (drops < 2 || !threats || winning_drops(shape, &next)) {
        return false;
    }
    position blocked = after_drop(shape, &next, first_cell(shape, threats).column);
    return forcing_column(shape, &blocked, drops - 1) >= 0;
}

static int forcing_column(const geometry *shape, const position *at, int drops) {
    bitboard wins = winning_drops(shape, at);
    for (int rank = 0; rank < shape->width; rank++) {
        int column = column_by_centrality(shape->width, rank);
        bitboard cell = landing_cell(shape, at, column);
        if (wins ? (cell & wins) != 0 : cell && forces_win(shape, at, column, drops)) {
            return column;
        }
    }
    return -1;
}

int df_forcing_column(const geometry *shape, const position *at) {
    int column = -1;
    for (int drops = 1; drops <= LONGEST_TACTIC && column < 0; drops++) {
        column = forcing_column(shape, at, drops);
    }
    return column;
}

static bool prepares_win(const geometry *shape, const position *at, int column, int drops) {
    position next = after_drop(shape, at, column);
    position passed = after_pass(&next);
    /* A win that needs the opponent to move is zugzwang, not a preparation. */
    if (drops < 3 || winning_drops(shape, &next) || forcing_column(shape, &passed, drops - 1) < 0) {
        return false;
    }
    for (int reply = 0; reply < shape->width; reply++) {
        if (landing_cell(shape, &next, reply)) {
            position replied = after_drop(shape, &next, reply);
            if (forcing_column(shape, &replied, drops - 1) < 0) {
                return false;
            }
        }
    }
    return true;
}

tactic df_tactic_of(const geometry *shape, const position *at, int column, int drops) {
    bitboard cell = landing_cell(shape, at, column);
    if (cell & winning_drops(shape, at)) {
        return TACTIC_FOUR;
    }
    if (!cell || drops > LONGEST_TACTIC) {
        return NO_TACTIC;
    }
    if (!forces_win(shape, at, column, drops)) {
        return prepares_win(shape, at, column, drops) ? TACTIC_PREPARATION : NO_TACTIC;
    }
    position next = after_drop(shape, at, column);
    if (count_cells(drops_to_block(shape, &next)) > 1) {
        return TACTIC_DOUBLE_THREAT;
    }
    return forces_win(shape, at, column, 2) ? TACTIC_STACKED_THREATS : TACTIC_SEQUENCE;
}

int df_tactical_column(const geometry *shape, const position *at, int drops) {
    int chosen = -1;
    tactic plainest = NO_TACTIC;
    for (int rank = 0; rank < shape->width; rank++) {
        int column = column_by_centrality(shape->width, rank);
        tactic found = df_tactic_of(shape, at, column, drops);
        if (found != NO_TACTIC && (chosen < 0 || found < plainest)) {
            chosen = column;
            plainest = found;
        }
    }
    return chosen;
}
