#include "support/reason_proof.h"

/* The longest forced win that the coach may speak of. */
enum { LONGEST = 8 };

typedef struct claim {
    df_solver *solver;
    const df_board *board;
    const df_reason *reason;
    int column;
    df_color player;
    df_color opponent;
    plain_grid before;
    plain_grid after;
    df_cell key;
    df_cell threats[2];
} claim;

static void assert_cell(df_cell cell, int column, int row) {
    assert_int_equal(cell.column, column);
    assert_int_equal(cell.row, row);
}

static void assert_lands(const plain_grid *grid, int column, df_cell cell) {
    assert_cell(cell, column, grid->heights[column]);
}

static void assert_wins_now(const plain_grid *grid, df_color color, df_cell cell) {
    assert_lands(grid, cell.column, cell);
    assert_true(plain_is_threat(grid, color, cell));
}

static df_board board_after_play(const claim *said, int count) {
    df_board board = *said->board;
    for (int index = 0; index < count; index++) {
        board = played(&board, said->reason->play.columns[index]);
    }
    return board;
}

static plain_grid grid_after_play(const claim *said, int count) {
    df_board board = board_after_play(said, count);
    return plain_grid_of(&board);
}

static bool has_forced_win(const plain_grid *grid, df_color color, int drops);

/* With the other side to move: it has a move, and every one leaves `color` a forced win. */
static bool no_reply_saves(const plain_grid *grid, df_color color, int drops) {
    bool lost = false;
    for (int reply = 0; reply < grid->width; reply++) {
        if (plain_is_open(grid, reply)) {
            plain_grid next = plain_drop(grid, other_color(color), reply);
            lost = !plain_drop_wins(grid, other_color(color), reply) &&
                   has_forced_win(&next, color, drops);
            if (!lost) {
                break;
            }
        }
    }
    return lost;
}

static bool starts_forced_win(const plain_grid *grid, df_color color, int column, int drops) {
    plain_grid next = plain_drop(grid, color, column);
    return drops > 1 && plain_count_wins(&next, color) && no_reply_saves(&next, color, drops - 1);
}

static bool has_forced_win(const plain_grid *grid, df_color color, int drops) {
    bool won = plain_count_wins(grid, color);
    for (int column = 0; column < grid->width && !won; column++) {
        won = plain_is_open(grid, column) && starts_forced_win(grid, color, column, drops);
    }
    return won;
}

static bool prepares_win(const plain_grid *grid, df_color color, int column, int drops) {
    plain_grid next = plain_drop(grid, color, column);
    return has_forced_win(&next, color, drops - 1) && no_reply_saves(&next, color, drops - 1);
}

/* Proves the verdict, and that every later move of the line is best and the last ends the game. */
static void prove_line(const claim *said) {
    const df_reason *reason = said->reason;
    assert_int_equal(reason->play.columns[0], said->column);
    assert_int_equal(reason->outcome, sign_of(reason->score));
    df_board board = *said->board;
    for (int index = 0; index < reason->play.count; index++) {
        board = played(&board, reason->play.columns[index]);
        assert_int_equal(exact_score(said->solver, &board),
                         index % 2 ? reason->score : -reason->score);
    }
    assert_true(df_board_is_over(&board));
    df_color winner = reason->score > 0 ? said->player : said->opponent;
    assert_int_equal(df_board_winner(&board), reason->score ? winner : DF_NO_COLOR);
    assert_int_equal(reason->distance, reason->score ? (reason->play.count + 1) / 2 : 0);
}

/* The lines of four through a cell that hold no disc of the other colour. */
static int count_open_lines(const plain_grid *grid, df_color color, df_cell cell) {
    static const int STEPS[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int count = 0;
    for (int line = 0; line < 4 * COUNT_OF(STEPS); line++) {
        bool open = true;
        for (int along = line % 4 - 3; along <= line % 4; along++) {
            int column = cell.column + along * STEPS[line / 4][0];
            int row = cell.row + along * STEPS[line / 4][1];
            open = open && column >= 0 && column < grid->width && row >= 0 && row < grid->height &&
                   grid->cells[column][row] != other_color(color);
        }
        count += open;
    }
    return count;
}

/* Proves the marks, given the key's owner and the threats' owner and number, and notes their cells.
 */
static void prove_marks(claim *said, df_color key, df_color threatener, int threats) {
    const df_mark *mark = said->reason->marks;
    assert_int_equal(said->reason->mark_count, 1 + (key != DF_NO_COLOR) + threats);
    for (int index = 0; index < said->reason->mark_count; index++) {
        assert_int_equal(mark[index].open_lines,
                         count_open_lines(&said->before, mark[index].color, mark[index].cell));
    }
    assert_true(mark->role == DF_MARK_MOVE && mark->color == said->player);
    assert_lands(&said->before, said->column, mark++->cell);
    if (key != DF_NO_COLOR) {
        assert_true(mark->role == DF_MARK_KEY && mark->color == key);
        said->key = mark++->cell;
    }
    plain_grid grid = grid_after_play(said, said->reason->point);
    for (int index = 0; index < threats; index++, mark++) {
        assert_true(mark->role == DF_MARK_THREAT && mark->color == threatener);
        assert_line_lacks_only(&grid, &mark->line, threatener, mark->cell);
        said->threats[index] = mark->cell;
    }
}

static void assert_line_ends_in(const claim *said, df_cell cell) {
    const df_moves *play = &said->reason->play;
    plain_grid last = grid_after_play(said, play->count - 1);
    assert_lands(&last, play->columns[play->count - 1], cell);
}

/* `start` is 0 if the move itself is the tactic, and 1 if the reply is. */
static void prove_tactic(claim *said, df_reason_code tactic, int start) {
    const df_reason *reason = said->reason;
    df_color winner = start ? said->opponent : said->player;
    bool two = tactic == DF_REASON_DOUBLE_THREAT || tactic == DF_REASON_STACKED_THREATS;
    prove_marks(said, start ? winner : DF_NO_COLOR, winner, two ? 2 : 1);
    assert_int_equal(reason->outcome, start ? DF_LOSS : DF_WIN);
    assert_in_range(reason->distance, 2, two ? 2 : LONGEST);
    int column = reason->play.columns[start];
    plain_grid grid = grid_after_play(said, start);
    plain_grid next = plain_drop(&grid, winner, column);
    if (start) {
        assert_lands(&grid, column, said->key);
    }
    if (tactic == DF_REASON_PREPARES_WIN) {
        assert_true(prepares_win(&grid, winner, column, reason->distance));
    } else {
        assert_true(starts_forced_win(&grid, winner, column, reason->distance));
    }
    if (tactic == DF_REASON_DOUBLE_THREAT) {
        assert_wins_now(&next, winner, said->threats[0]);
        assert_wins_now(&next, winner, said->threats[1]);
        assert_int_not_equal(said->threats[0].column, said->threats[1].column);
    } else if (tactic == DF_REASON_STACKED_THREATS) {
        assert_wins_now(&next, winner, said->threats[0]);
        plain_grid blocked = plain_drop(&next, other_color(winner), said->threats[0].column);
        assert_wins_now(&blocked, winner, said->threats[1]);
        assert_cell(said->threats[1], said->threats[0].column, said->threats[0].row + 1);
    } else {
        assert_line_ends_in(said, said->threats[0]);
    }
    for (int index = start + 1; tactic != DF_REASON_PREPARES_WIN && index < reason->play.count;
         index += 2) {
        plain_grid threatened = grid_after_play(said, index);
        assert_true(plain_drop_wins(&threatened, winner, reason->play.columns[index]));
    }
}

static void prove_zugzwang(claim *said, df_outcome outcome) {
    const df_reason *reason = said->reason;
    df_color winner = outcome == DF_WIN ? said->player : said->opponent;
    prove_marks(said, DF_NO_COLOR, winner, 1);
    assert_int_equal(reason->outcome, outcome);
    assert_int_equal(reason->point, reason->play.count - 2);
    plain_grid squeezed = grid_after_play(said, reason->point);
    assert_int_equal(plain_count_wins(&squeezed, winner), 0);
    assert_true(no_reply_saves(&squeezed, winner, 1));
    assert_line_ends_in(said, said->threats[0]);
    plain_grid begun = grid_after_play(said, outcome == DF_WIN ? 1 : 2);
    assert_int_equal(reason->distant, !plain_is_threat(&begun, winner, said->threats[0]));
}

static int assert_mistake(const claim *said) {
    int best = exact_score(said->solver, said->board);
    assert_true(said->reason->outcome < sign_of(best));
    return best;
}

static void prove_key_cell(claim *said, bool above) {
    prove_marks(said, said->opponent, DF_NO_COLOR, 0);
    int best = assert_mistake(said);
    assert_lands(&said->after, said->reason->play.columns[1], said->key);
    assert_int_equal(said->key.column == said->column, above);
    df_board next = board_after_play(said, 1);
    for (int reply = 0; reply < said->after.width; reply++) {
        if (plain_is_open(&said->after, reply)) {
            bool punishes = column_outcome(said->solver, &next, reply) == -said->reason->outcome;
            assert_int_equal(punishes, reply == said->key.column);
        }
    }
    if (!above) {
        assert_int_equal(column_score(said->solver, said->board, said->key.column), best);
    }
}

static void prove_missed_win(claim *said) {
    prove_marks(said, said->player, DF_NO_COLOR, 0);
    int best = assert_mistake(said);
    int column = said->key.column;
    assert_lands(&said->before, column, said->key);
    assert_true(best > 0 && column_score(said->solver, said->board, column) == best);
    if (said->reason->code != DF_REASON_MISSES_ZUGZWANG) {
        int drops = said->reason->code == DF_REASON_MISSES_DOUBLE_THREAT ? 2 : LONGEST;
        assert_true(starts_forced_win(&said->before, said->player, column, drops) ||
                    (drops > 2 && prepares_win(&said->before, said->player, column, drops)));
        return;
    }
    df_reason better;
    assert_int_equal(df_explain(said->solver, said->board, column, NULL, &better), DF_OK);
    prove_reason(said->solver, said->board, column, &better);
    claim instead = *said;
    instead.reason = &better;
    plain_grid squeezed = grid_after_play(&instead, better.play.count - 2);
    assert_int_equal(plain_count_wins(&squeezed, said->player), 0);
    assert_true(no_reply_saves(&squeezed, said->player, 1));
}

static void prove_loss_at_once(claim *said) {
    df_reason_code code = said->reason->code;
    int count = code == DF_REASON_CANNOT_BLOCK_BOTH ? 2 : 1;
    prove_marks(said, DF_NO_COLOR, said->opponent, count);
    df_cell fatal = said->threats[count - 1];
    assert_wins_now(&said->after, said->opponent, fatal);
    assert_line_ends_in(said, fatal);
    assert_int_equal(fatal.column == said->column, code == DF_REASON_OPENS_CELL_ABOVE);
    if (code == DF_REASON_CANNOT_BLOCK_BOTH) {
        assert_lands(&said->before, said->column, said->threats[0]);
        assert_wins_now(&said->before, said->opponent, said->threats[0]);
    }
}

/* The move lands in a cell where `color` wins, or with `taken` false, passes one by. */
static void prove_four(claim *said, df_color color, bool taken) {
    prove_marks(said, DF_NO_COLOR, color, 1);
    assert_wins_now(&said->before, color, said->threats[0]);
    assert_int_equal(said->threats[0].column == said->column, taken);
    df_board next = board_after_play(said, 1);
    assert_int_equal(df_board_winner(&next) == said->player, taken && color == said->player);
}

static void prove_stop(claim *said) {
    prove_marks(said, said->opponent, DF_NO_COLOR, 0);
    assert_lands(&said->before, said->key.column, said->key);
    assert_true(starts_forced_win(&said->before, said->opponent, said->key.column, LONGEST));
    assert_true(said->reason->outcome != DF_LOSS);
    assert_int_equal(plain_count_wins(&said->after, said->player), 0);
}

static void prove_spent_threat(claim *said) {
    prove_marks(said, DF_NO_COLOR, said->player, 1);
    assert_mistake(said);
    assert_true(plain_is_threat(&said->before, said->player, said->threats[0]));
    assert_lands(&said->after, said->column, said->threats[0]);
    assert_int_equal(said->reason->play.columns[1], said->column);
}

static void prove_wasted_threat(claim *said) {
    prove_marks(said, DF_NO_COLOR, said->player, 1);
    assert_mistake(said);
    assert_wins_now(&said->after, said->player, said->threats[0]);
    assert_int_equal(plain_count_wins(&said->after, said->opponent), 0);
    assert_int_equal(said->reason->play.columns[1], said->threats[0].column);
}

/* The key cell, marked for `color`, was a best move in place of this mistake. */
static void prove_better_cell(claim *said, df_color color) {
    prove_marks(said, color, DF_NO_COLOR, 0);
    assert_lands(&said->before, said->key.column, said->key);
    assert_int_equal(column_score(said->solver, said->board, said->key.column),
                     assert_mistake(said));
}

static void prove_strongest_cell(claim *said) {
    prove_marks(said, DF_NO_COLOR, DF_NO_COLOR, 0);
    assert_int_equal(said->reason->outcome, sign_of(exact_score(said->solver, said->board)));
    assert_true(said->reason->outcome != DF_LOSS);
    for (int column = 0; column < said->before.width; column++) {
        df_cell cell = {column, said->before.heights[column]};
        assert_true(column == said->column || !plain_is_open(&said->before, column) ||
                    count_open_lines(&said->before, said->player, cell) <
                        said->reason->marks[0].open_lines);
    }
}

void prove_reason(df_solver *solver, const df_board *board, int column, const df_reason *reason) {
    df_color player = df_board_to_move(board);
    claim said = {
        solver, board, reason, column, player, other_color(player), .before = plain_grid_of(board)};
    said.after = plain_drop(&said.before, player, column);
    prove_line(&said);
    switch (reason->code) {
    case DF_REASON_LINE:
        prove_marks(&said, DF_NO_COLOR, DF_NO_COLOR, 0);
        break;
    case DF_REASON_COMPLETES_FOUR:
    case DF_REASON_MISSES_FOUR:
        prove_four(&said, player, reason->code == DF_REASON_COMPLETES_FOUR);
        break;
    case DF_REASON_BLOCKS_FOUR:
        prove_four(&said, said.opponent, true);
        assert_int_equal(plain_count_wins(&said.after, said.opponent), 0);
        break;
    case DF_REASON_DOUBLE_THREAT:
    case DF_REASON_STACKED_THREATS:
    case DF_REASON_FORCED_SEQUENCE:
    case DF_REASON_PREPARES_WIN:
        prove_tactic(&said, reason->code, 0);
        break;
    case DF_REASON_ALLOWS_DOUBLE_THREAT:
    case DF_REASON_ALLOWS_STACKED_THREATS:
    case DF_REASON_ALLOWS_FORCED_SEQUENCE:
    case DF_REASON_ALLOWS_PREPARED_WIN:
        prove_tactic(&said, reason->code - DF_REASON_ALLOWS_DOUBLE_THREAT + DF_REASON_DOUBLE_THREAT,
                     1);
        break;
    case DF_REASON_WINS_BY_ZUGZWANG:
    case DF_REASON_LOSES_BY_ZUGZWANG:
        prove_zugzwang(&said, reason->code == DF_REASON_WINS_BY_ZUGZWANG ? DF_WIN : DF_LOSS);
        break;
    case DF_REASON_STOPS_FORCED_WIN:
        prove_stop(&said);
        break;
    case DF_REASON_FAILS_TO_BLOCK:
    case DF_REASON_CANNOT_BLOCK_BOTH:
    case DF_REASON_OPENS_CELL_ABOVE:
        prove_loss_at_once(&said);
        break;
    case DF_REASON_SPENDS_THREAT:
        prove_spent_threat(&said);
        break;
    case DF_REASON_OPENS_KEY_CELL:
    case DF_REASON_LEAVES_KEY_CELL:
        prove_key_cell(&said, reason->code == DF_REASON_OPENS_KEY_CELL);
        break;
    case DF_REASON_MISSES_DOUBLE_THREAT:
    case DF_REASON_MISSES_FORCED_WIN:
    case DF_REASON_MISSES_ZUGZWANG:
        prove_missed_win(&said);
        break;
    case DF_REASON_WASTES_THREAT:
        prove_wasted_threat(&said);
        break;
    case DF_REASON_TAKES_WEAK_CELL:
        prove_better_cell(&said, player);
        assert_true(reason->marks[1].open_lines >= reason->marks[0].open_lines + 2);
        assert_true(2 * reason->marks[1].open_lines >= 3 * reason->marks[0].open_lines);
        break;
    case DF_REASON_LEAVES_CONTESTED_CELL:
        prove_better_cell(&said, said.opponent);
        assert_int_equal(reason->play.columns[1], said.key.column);
        break;
    case DF_REASON_TAKES_STRONGEST_CELL:
        prove_strongest_cell(&said);
        break;
    default:
        fail_msg("no proof for reason %d", reason->code);
    }
}
