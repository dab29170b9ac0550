/* Reasons that rest on a four, or on a win by force that a player can see to its end. */
#include "coach/inquiry.h"

/* Marks how the tactic that starts with move `start` of the line ends. */
static void mark_tactic(inquiry *move, tactic kind, int start) {
    const df_moves *line = &move->reason.play;
    df_color winner = start == 0 ? move->player : move->opponent;
    df_board next = board_at(move, start + 1);
    bitboard direct = drops_to_block(move->shape, &next.now);
    if (kind == TACTIC_DOUBLE_THREAT) {
        mark_threats(move, winner, direct, start + 1);
    } else if (kind == TACTIC_STACKED_THREATS) {
        mark_threats(move, winner, direct | direct << 1, start + 1);
    } else {
        mark_threats(move, winner, final_cell(move->board, line), line->count - 1);
    }
}

static bool wins_by_tactic(inquiry *move) {
    static const df_reason_code CODES[] = {
        [TACTIC_FOUR] = DF_REASON_COMPLETES_FOUR,
        [TACTIC_DOUBLE_THREAT] = DF_REASON_DOUBLE_THREAT,
        [TACTIC_STACKED_THREATS] = DF_REASON_STACKED_THREATS,
        [TACTIC_SEQUENCE] = DF_REASON_FORCED_SEQUENCE,
        [TACTIC_PREPARATION] = DF_REASON_PREPARES_WIN,
    };
    if (move->reason.outcome != DF_WIN) {
        return false;
    }
    tactic kind = df_tactic_of(move->shape, &move->board->now, move->column, move->reason.distance);
    if (kind == NO_TACTIC) {
        return false;
    }
    mark_tactic(move, kind, 0);
    return conclude(move, CODES[kind]);
}

static bool misses_four(inquiry *move) {
    bitboard wins = winning_drops(move->shape, &move->board->now);
    if (!wins) {
        return false;
    }
    /* The one that a review recommends. */
    int column = central_column(move->shape, columns_of(move->shape, wins));
    mark_threats(move, move->player, wins & column_cells(move->shape, column), 0);
    return conclude(move, DF_REASON_MISSES_FOUR);
}

static bool loses_at_once(inquiry *move) {
    if (move->reason.outcome != DF_LOSS || move->reason.distance != 1) {
        return false;
    }
    bitboard threats = drops_to_block(move->shape, &move->board->now);
    bitboard unblocked = threats & ~move->cell;
    if (!unblocked) {
        mark_threats(move, move->opponent, move->cell << 1, 1);
        return conclude(move, DF_REASON_OPENS_CELL_ABOVE);
    }
    mark_threats(move, move->opponent, threats & move->cell, 0);
    /* The line must end in the cell that the sentence names. */
    bitboard shown = final_cell(move->board, &move->reason.play) & unblocked;
    shown = shown ? shown : unblocked & -unblocked;
    move->reason.play.columns[1] = first_cell(move->shape, shown).column;
    mark_threats(move, move->opponent, shown, 0);
    return conclude(move,
                    threats & move->cell ? DF_REASON_CANNOT_BLOCK_BOTH : DF_REASON_FAILS_TO_BLOCK);
}

static bool allows_tactic(inquiry *move) {
    static const df_reason_code CODES[] = {
        [TACTIC_DOUBLE_THREAT] = DF_REASON_ALLOWS_DOUBLE_THREAT,
        [TACTIC_STACKED_THREATS] = DF_REASON_ALLOWS_STACKED_THREATS,
        [TACTIC_SEQUENCE] = DF_REASON_ALLOWS_FORCED_SEQUENCE,
        [TACTIC_PREPARATION] = DF_REASON_ALLOWS_PREPARED_WIN,
    };
    if (move->reason.outcome != DF_LOSS) {
        return false;
    }
    df_board next = board_at(move, 1);
    int reply = move->reason.play.columns[1];
    tactic kind = df_tactic_of(move->shape, &next.now, reply, move->reason.distance);
    if (kind == NO_TACTIC) {
        return false;
    }
    mark_key(move, move->opponent, &next, reply);
    mark_tactic(move, kind, 1);
    return conclude(move, CODES[kind]);
}

static bool misses_tactic(inquiry *move) {
    if (!throws_win(move)) {
        return false;
    }
    int drops = df_score_distance(move->board, df_budget_score(move->work, move->board));
    int column = df_tactical_column(move->shape, &move->board->now, drops);
    if (column < 0) {
        return false;
    }
    mark_key(move, move->player, move->board, column);
    return conclude(move,
                    drops == 2 ? DF_REASON_MISSES_DOUBLE_THREAT : DF_REASON_MISSES_FORCED_WIN);
}

static bool blocks_four(inquiry *move) {
    if (!(move->cell & drops_to_block(move->shape, &move->board->now))) {
        return false;
    }
    mark_threats(move, move->opponent, move->cell, 0);
    return conclude(move, DF_REASON_BLOCKS_FOUR);
}

static bool stops_forced_win(inquiry *move) {
    if (is_mistake(move) || move->reason.outcome == DF_LOSS) {
        return false;
    }
    /* A threat of the mover's own would only put it off. */
    df_board next = board_at(move, 1);
    position passed = after_pass(&move->board->now);
    int column =
        drops_to_block(move->shape, &next.now) ? -1 : df_forcing_column(move->shape, &passed);
    if (column < 0) {
        return false;
    }
    mark_key(move, move->opponent, move->board, column);
    return conclude(move, DF_REASON_STOPS_FORCED_WIN);
}

bool df_find_tactical_reason(inquiry *move) {
    return wins_by_tactic(move) || misses_four(move) || loses_at_once(move) ||
           allows_tactic(move) || misses_tactic(move) || blocks_four(move) ||
           stops_forced_win(move);
}
