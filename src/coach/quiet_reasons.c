/* Reasons for moves whose verdict lies beyond any short win by force. */
#include "coach/inquiry.h"

/* Lower counts of lines tell cells apart too little to be a reason. */
enum { LEAST_GAP_IN_LINES = 2, FEWEST_LINES_OF_A_STRONG_CELL = 4 };

/* The one that a review names. */
static int better_column(const inquiry *move) {
    return df_clearest_column(move->work, move->board, df_budget_score(move->work, move->board));
}

static bool spends_threat(inquiry *move) {
    bitboard above = move->cell << 1 & threats_of(move->board, move->player);
    if (!is_mistake(move) || !above) {
        return false;
    }
    mark_threats(move, move->player, above, 0);
    return conclude(move, DF_REASON_SPENDS_THREAT);
}

static bool wastes_threat(inquiry *move) {
    df_board next = board_at(move, 1);
    bitboard threat = drops_to_block(move->shape, &next.now);
    if (!threat || !is_mistake(move)) {
        return false;
    }
    mark_threats(move, move->player, threat, 1);
    return conclude(move, DF_REASON_WASTES_THREAT);
}

typedef enum zugzwang { NO_ZUGZWANG, STANDING_ZUGZWANG, DISTANT_ZUGZWANG } zugzwang;

/* Whether a line that somebody wins ends with the loser, under no threat, having to open a four. */
static zugzwang zugzwang_in(const df_board *board, const df_moves *line) {
    if (line->count < 3) {
        return NO_ZUGZWANG;
    }
    df_board squeezed = board_along(board, line, line->count - 2);
    if (drops_to_block(&board->shape, &squeezed.now)) {
        return NO_ZUGZWANG;
    }
    df_board begun = board_along(board, line, line->count % 2 ? 1 : 2);
    df_color winner = other_color(df_board_to_move(&squeezed));
    return threats_of(&begun, winner) & final_cell(board, line) ? STANDING_ZUGZWANG
                                                                : DISTANT_ZUGZWANG;
}

static bool ends_in_zugzwang(inquiry *move, zugzwang kind) {
    const df_moves *line = &move->reason.play;
    if (move->reason.outcome == DF_DRAW || zugzwang_in(move->board, line) != kind) {
        return false;
    }
    bool wins = move->reason.outcome == DF_WIN;
    move->reason.distant = kind == DISTANT_ZUGZWANG;
    mark_threats(move, wins ? move->player : move->opponent, final_cell(move->board, line),
                 line->count - 2);
    return conclude(move, wins ? DF_REASON_WINS_BY_ZUGZWANG : DF_REASON_LOSES_BY_ZUGZWANG);
}

static bool misses_zugzwang(inquiry *move, zugzwang kind) {
    if (!throws_win(move)) {
        return false;
    }
    int column = better_column(move);
    df_moves line =
        df_clearest_line(move->work, move->board, column, df_budget_score(move->work, move->board));
    if (move->work->status != DF_OK || zugzwang_in(move->board, &line) != kind) {
        return false;
    }
    move->reason.distant = kind == DISTANT_ZUGZWANG;
    mark_key(move, move->player, move->board, column);
    return conclude(move, DF_REASON_MISSES_ZUGZWANG);
}

static bool standing_zugzwang(inquiry *move) {
    return ends_in_zugzwang(move, STANDING_ZUGZWANG) || misses_zugzwang(move, STANDING_ZUGZWANG);
}

static bool distant_zugzwang(inquiry *move) {
    return ends_in_zugzwang(move, DISTANT_ZUGZWANG) || misses_zugzwang(move, DISTANT_ZUGZWANG);
}

/* The only reply that punishes the mistake is in the cell above, or in one the player needed. */
static bool yields_key_cell(inquiry *move) {
    if (!is_mistake(move)) {
        return false;
    }
    df_board next = board_at(move, 1);
    int reply = move->reason.play.columns[1];
    /* The sentence recommends the cell, so it must be a best move: a review names no other. */
    if (reply != move->column &&
        !df_budget_column_reaches(move->work, move->board, reply,
                                  df_budget_score(move->work, move->board))) {
        return false;
    }
    if (!df_budget_is_only_column(move->work, &next, reply, -move->reason.outcome)) {
        return false;
    }
    mark_key(move, move->opponent, &next, reply);
    return conclude(move,
                    reply == move->column ? DF_REASON_OPENS_KEY_CELL : DF_REASON_LEAVES_KEY_CELL);
}

static int lines_of_drop(const inquiry *move, int column) {
    return df_lines_through(move->board, column, cell_of_drop(move->board, column).row,
                            move->player);
}

static bool takes_weak_cell(inquiry *move) {
    if (!is_mistake(move)) {
        return false;
    }
    int better = better_column(move);
    int taken = lines_of_drop(move, move->column);
    int offered = lines_of_drop(move, better);
    if (offered < taken + LEAST_GAP_IN_LINES || 2 * offered < 3 * taken) {
        return false;
    }
    mark_key(move, move->player, move->board, better);
    return conclude(move, DF_REASON_TAKES_WEAK_CELL);
}

/* The better move is now also a best move for the opponent, though not the only good one. */
static bool leaves_contested_cell(inquiry *move) {
    if (!is_mistake(move)) {
        return false;
    }
    int better = better_column(move);
    df_board next = board_at(move, 1);
    if (!df_budget_column_reaches(move->work, &next, better, -move->reason.score)) {
        return false;
    }
    /* The line must show the reply that the sentence names. */
    df_moves rest = df_clearest_line(move->work, &next, better, -move->reason.score);
    for (int index = 0; index < rest.count; index++) {
        move->reason.play.columns[1 + index] = rest.columns[index];
    }
    mark_key(move, move->opponent, &next, better);
    return conclude(move, DF_REASON_LEAVES_CONTESTED_CELL);
}

static bool takes_strongest_cell(inquiry *move) {
    int taken = lines_of_drop(move, move->column);
    if (taken < FEWEST_LINES_OF_A_STRONG_CELL || move->reason.outcome == DF_LOSS) {
        return false;
    }
    for (int column = 0; column < move->shape->width; column++) {
        if (column != move->column && lines_of_drop(move, column) >= taken) {
            return false;
        }
    }
    return !is_mistake(move) && conclude(move, DF_REASON_TAKES_STRONGEST_CELL);
}

bool df_find_quiet_reason(inquiry *move) {
    return spends_threat(move) || standing_zugzwang(move) || wastes_threat(move) ||
           yields_key_cell(move) || takes_weak_cell(move) || leaves_contested_cell(move) ||
           takes_strongest_cell(move) || distant_zugzwang(move);
}
