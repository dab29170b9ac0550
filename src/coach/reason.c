/* Each rule below recognises one kind of reason, as docs/coach.md defines it. */
#include "coach/reason.h"

#include "coach/play.h"
#include "coach/tactics.h"
#include "coach/threats.h"

/* A move under examination. Its reason starts with the verdict and the line of play. */
typedef struct inquiry {
    budget *work;
    const df_board *board;
    const geometry *shape;
    int column;
    bitboard cell;
    df_color player;
    df_color opponent;
    df_reason reason;
} inquiry;

/* The outcome of the best move. Asked late: a quick loss is explained even where this is hard. */
static df_outcome available(const inquiry *move) {
    return move->reason.outcome == DF_WIN ? DF_WIN : df_budget_outcome(move->work, move->board);
}

static bool is_mistake(const inquiry *move) {
    return move->reason.outcome < available(move) && move->work->status == DF_OK;
}

static bool throws_win(const inquiry *move) {
    return is_mistake(move) && available(move) == DF_WIN;
}

static bool conclude(inquiry *move, df_reason_code code) {
    move->reason.code = code;
    return true;
}

static df_board board_at(const inquiry *move, int index) {
    return board_along(move->board, &move->reason.play, index);
}

static void mark_key(inquiry *move, df_color color, const df_board *board, int column) {
    move->reason.marks[move->reason.mark_count++] =
        (df_mark){.role = DF_MARK_KEY, .color = color, .cell = landing_place(board, column)};
}

/* Marks the first two of `cells`, which are threats after `point` moves of the line. */
static void mark_threats(inquiry *move, df_color color, bitboard cells, int point) {
    df_board board = board_at(move, point);
    move->reason.point = point;
    for (int count = 0; cells && count < 2; count++, cells &= cells - 1) {
        df_threat threat = df_describe_threat(&board, color, first_cell(move->shape, cells));
        move->reason.marks[move->reason.mark_count++] = (df_mark){
            .role = DF_MARK_THREAT, .color = color, .cell = threat.cell, .line = threat.lines[0]};
    }
}

/* Where the line's last disc lands. */
static bitboard final_cell(const df_board *board, const df_moves *line) {
    df_board last = board_along(board, line, line->count - 1);
    return landing_cell(&last.shape, &last.now, line->columns[line->count - 1]);
}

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
    mark_threats(move, move->player, wins & -wins, 0);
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

static bool spends_threat(inquiry *move) {
    bitboard above = move->cell << 1 & threats_of(move->board, move->player);
    if (!is_mistake(move) || !above) {
        return false;
    }
    mark_threats(move, move->player, above, 0);
    return conclude(move, DF_REASON_SPENDS_THREAT);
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
    int score = df_budget_score(move->work, move->board);
    int column = df_clearest_column(move->work, move->board, score);
    df_moves line = df_clearest_line(move->work, move->board, column, score);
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
    if (reply != move->column &&
        !df_budget_column_reaches(move->work, move->board, reply, available(move))) {
        return false;
    }
    if (!df_budget_is_only_column(move->work, &next, reply, -move->reason.outcome)) {
        return false;
    }
    mark_key(move, move->opponent, &next, reply);
    return conclude(move,
                    reply == move->column ? DF_REASON_OPENS_KEY_CELL : DF_REASON_LEAVES_KEY_CELL);
}

/* The first that applies gives the reason: the nearer a cause is, the earlier it stands. */
static bool (*const RULES[])(inquiry *) = {
    wins_by_tactic,    misses_four,     loses_at_once,    allows_tactic,
    misses_tactic,     blocks_four,     spends_threat,    stops_forced_win,
    standing_zugzwang, yields_key_cell, distant_zugzwang,
};

df_reason df_find_reason(budget *work, const df_board *board, int column) {
    df_board next = board_with(board, column);
    int score = -df_budget_score(work, &next);
    df_color player = df_board_to_move(board);
    inquiry move = {
        .work = work,
        .board = board,
        .shape = &board->shape,
        .column = column,
        .cell = landing_cell(&board->shape, &board->now, column),
        .player = player,
        .opponent = other_color(player),
        .reason = {.outcome = DF_UNKNOWN,
                   .mark_count = 1,
                   .marks = {{.color = player, .cell = landing_place(board, column)}}},
    };
    const df_reason unproven = move.reason;
    move.reason.score = score;
    move.reason.outcome = outcome_of(score);
    move.reason.distance = df_score_distance(board, score);
    move.reason.play = df_clearest_line(work, board, column, score);
    for (size_t rule = 0; rule < sizeof RULES / sizeof *RULES && work->status == DF_OK; rule++) {
        if (RULES[rule](&move)) {
            break;
        }
    }
    move.reason.theme = df_theme_of(&move.reason, board);
    return work->status == DF_OK ? move.reason : unproven;
}

df_status df_explain(df_solver *solver, const df_board *board, int column,
                     const df_request *request, df_reason *reason) {
    budget work = df_budget_start(solver, request);
    work.status = move_status(board, column);
    *reason = work.status == DF_OK ? df_find_reason(&work, board, column)
                                   : (df_reason){.outcome = DF_UNKNOWN};
    return work.status;
}
