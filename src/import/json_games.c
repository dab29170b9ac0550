/* Games as JSON arrays, whose moves say more than their column: move objects, and replays. */
#include "import/flat.h"
#include "import/json_position.h"
#include "notation/moves.h"

/* What the moves so far have shown. */
typedef struct game_style {
    int bottom_row; /* the number that the first move gives its row; -1 before it */
    int last_number;
    span players[2];
} game_style;

/* Rows may count from 0 or 1, and from the bottom or the top, as long as all do alike. */
static void check_row(reading *target, game_style *style, const members *said, int below) {
    int move = target->board.now.discs;
    int height = target->board.shape.height;
    span given = said->of[KEY_ROW].value;
    int row = df_json_number(given);
    if (style->bottom_row < 0) {
        bool counts_from_0 = row == 0 || row == height - 1;
        if (below || !(counts_from_0 || row == 1 || row == height)) {
            REFUSE(target, NOT_BOTTOM_ROW, move, QUOTE(given), height);
        } else if (counts_from_0 && df_json_number(said->of[KEY_COLUMN].value) >= 0 &&
                   !target->options.zero_based && !target->says_numbering) {
            REFUSE(target, ROWS_FROM_ZERO);
        }
        style->bottom_row = row;
    }
    int landing = style->bottom_row + (style->bottom_row <= 1 ? below : -below);
    if (row != landing) {
        REFUSE(target, OTHER_ROW, move, landing, QUOTE(given));
    }
}

/* Holds what a move object says against the move just played. */
static void check_move(reading *target, game_style *style, const members *said) {
    int move = target->board.now.discs;
    int column = target->board.moves[move - 1];
    df_cell landing = {column, df_board_column_height(&target->board, column) - 1};
    int number = df_json_number(said->of[KEY_NUMBER].value);
    int last = style->last_number;
    if (number >= 0 && last >= 0 && number != last && number != last + 1) {
        REFUSE(target, NUMBER_OUT_OF_STEP, move, number);
    }
    style->last_number = number < 0 ? last : number;
    if (is_given(said->of[KEY_ROW])) {
        check_row(target, style, said, landing.row);
    }
    span color = said->of[KEY_COLOR].value;
    span who = is_empty(color) ? said->given.entries[DETAIL_OBSERVER].value : json_inside(color);
    if (!is_empty(who)) {
        df_check_player(target, style->players, who);
    }
    /* A cell that is written otherwise than "d1" could count in any way. */
    span cell = said->of[KEY_CELL].value;
    if (json_is_string(cell) && is_letter(char_at(cell, 1)) &&
        !is_word(json_inside(cell), df_cell_name(landing))) {
        REFUSE(target, OTHER_CELL, move, df_cell_name(landing), QUOTE(cell));
    }
}

void df_read_json_moves(reading *target, span array) {
    game_style style = {.bottom_row = -1, .last_number = -1};
    df_begin_game(target);
    span inside = json_inside(array);
    members said = {0};
    for (span item; !is_refused(target) && df_json_next(&inside, &item);) {
        bool is_object = json_is_object(item);
        if (is_object) {
            said = df_json_members(NULL, item);
        }
        span column = is_object ? said.of[KEY_COLUMN].value : item;
        if (!json_is_string(column) && whole_number(column) < 0) {
            REFUSE(target, NOT_A_COLUMN, target->board.now.discs + 1, QUOTE(item));
        } else if (df_play_column(target, column) == DF_OK && is_object) {
            check_move(target, &style, &said);
        }
    }
    df_settle_first(target, style.players);
}

void df_check_same_discs(reading *target, const reading *drawn) {
    const df_board *board = &target->board;
    target->refusal = is_refused(target) ? target->refusal : drawn->refusal;
    for (int i = 0; i < board->shape.cells && !is_refused(target); i++) {
        df_cell cell = {i % board->shape.width, i / board->shape.width};
        if (df_board_cell(&drawn->board, cell.column, cell.row) !=
            df_board_cell(board, cell.column, cell.row)) {
            REFUSE(target, BOARD_DISAGREES, board->now.discs, df_cell_name(cell));
        }
    }
}

/* One of the two that each step of a replay lists. */
typedef struct agent {
    span status;
    span board;
    int column;
    bool submits; /* as in OpenSpiel's game: the action is an object, with -1 when idle */
} agent;

static agent take_agent(span *step) {
    span object;
    members said = df_json_members(NULL, df_json_next(step, &object) ? object : span_of(""));
    span action = said.of[KEY_ACTION].value;
    bool submits = json_is_object(action);
    action = submits ? df_json_members(NULL, action).of[KEY_ACTION].value : action;
    return (agent){stripped(json_inside(said.of[KEY_STATUS].value), " ."), said.of[KEY_BOARD].value,
                   df_json_number(action), submits};
}

/* In ConnectX the idle agent's action is 0 too, so the mover is the one ACTIVE a step earlier. */
void df_read_replay(reading *target, span steps) {
    df_color first = target->options.first;
    target->options.first = DF_RED;
    df_carry_size(target, expected_width(target), expected_height(target));
    df_begin_game(target);
    span inside = json_inside(steps);
    agent now[2] = {0};
    span step;
    for (int index = 0; !is_refused(target) && df_json_next(&inside, &step); index++) {
        int move = target->board.now.discs + 1;
        int turn = target->board.now.discs % 2;
        bool was_done = is_word(now[turn].status, "done");
        bool was_waiting = is_word(now[!turn].status, "active");
        step = json_inside(step);
        now[0] = take_agent(&step);
        now[1] = take_agent(&step);
        agent mover = now[turn];
        bool is_idle = mover.submits && mover.column < 0 && now[!turn].column < 0;
        if (was_waiting && !mover.submits) {
            REFUSE(target, AGENTS_OUT_OF_TURN, move);
        } else if (is_one_of(mover.status, "timeout error") ||
                   starts_with(mover.status, "invalid")) {
            NOTE(target, FORFEIT, move);
            break;
        } else if (index && !is_idle && !was_done && mover.column < 0) {
            REFUSE(target, NO_ACTION, move);
        } else if (index && !is_idle && !was_done) {
            df_play_number(target, mover.column, 0);
        }
        if (json_is_array(now[0].board) && !is_refused(target)) {
            reading drawn = *target;
            df_read_json_board(&drawn, now[0].board);
            df_check_same_discs(target, &drawn);
        }
    }
    target->board.first = first ? first : DF_RED;
}
