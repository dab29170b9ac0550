#include "import/json_position.h"

#include "import/flat.h"

static void read_text(reading *target, span value) {
    buffer text = {0};
    df_json_append_string(&text, value);
    if (text.failed) {
        REFUSE(target, NO_MEMORY);
    } else {
        target->read_value(target, buffer_span(&text));
    }
    buffer_free(&text);
}

static void read_board(reading *target, span value) {
    if (json_is_array(value)) {
        df_read_json_board(target, value);
    } else {
        read_text(target, value);
    }
}

/* A legal game is never a flat board too: the columns 0, 1 and 2 cannot hold so many moves. */
static void read_moves(reading *target, span value) {
    bool may_be_moves = json_is_array(value) && !json_is_array(df_json_first(df_json_first(value)));
    reading trial;
    if (may_be_moves) {
        copy_reading(&trial, target);
        df_read_json_moves(&trial, value);
    }
    if (may_be_moves && (!is_refused(&trial) || !df_is_json_board(target, value))) {
        copy_reading(target, &trial);
    } else {
        read_board(target, value);
    }
}

/* Beside moves, a string under "board" may also be its size, or only a name. */
static void read_game_and_board(reading *target, span moves, entry board) {
    reading drawn = *target;
    read_board(&drawn, board.value);
    bool is_drawn = json_is_array(board.value) || !(is_refused(&drawn) || drawn.has_history);
    board.value = json_inside(board.value);
    if (is_drawn && is_refused(&drawn)) {
        target->refusal = drawn.refusal;
    } else if (is_drawn) {
        df_carry_size(target, drawn.board.shape.width, drawn.board.shape.height);
        target->mover = drawn.mover;
    } else if (df_parse_size(board.value, &(int){0}, &(int){0}) != DF_ERROR_INPUT) {
        df_apply_details(target, &(details){.entries[DETAIL_SIZE] = board});
    } else {
        NOTE(target, BOARD_IGNORED);
    }
    read_moves(target, moves);
    if (is_drawn && !is_refused(target)) {
        /* The disc of the first move shows who began, which the moves do not. */
        df_color opener = df_board_cell(&drawn.board, target->board.moves[0], 0);
        if (target->board.now.discs && opener && !target->options.first) {
            target->board.first = target->options.first = opener;
        }
        df_check_same_discs(target, &drawn);
    }
}

static void read_planes(reading *target, span red, span gold) {
    buffer both = {0};
    buffer_add(&both, '[');
    buffer_append(&both, red.at, length_of(red));
    buffer_add(&both, ',');
    buffer_append(&both, gold.at, length_of(gold));
    buffer_add(&both, ']');
    df_read_json_board(target, buffer_span(&both));
    buffer_free(&both);
}

#define LINE "(!(\\n).)*\\n"

/* An object without a position may wrap one that has it, or a message with a board in its lines. */
static void read_wrapped(reading *target, span object) {
    const reading outer = *target;
    int count = 0;
    span inside = json_inside(object);
    for (span value; df_json_next(&inside, &value);) {
        bool is_message = json_is_string(value) && starts_like(value, LINE LINE LINE);
        if (is_message || json_is_object(value)) {
            reading trial = outer;
            df_read_json_position(&trial, value);
            if (is_message ? !trial.has_history : trial.refusal.code != SAY_JSON_NO_POSITION) {
                *target = count++ ? outer : trial;
            }
        }
    }
    if (count != 1) {
        df_reject(target, count ? SAY_SEVERAL_POSITIONS : SAY_JSON_NO_POSITION);
    }
}

static void read_members(reading *target, span object, const entry of[KEY_COUNT]) {
    span moves = of[KEY_MOVES].value;
    span size = of[KEY_VAGUE_SIZE].value;
    entry board = of[KEY_BOARD];
    if (!is_given(board) && is_empty(moves)) {
        board = of[is_word(of[KEY_START].name, "fen") ? KEY_START : KEY_VAGUE_BOARD];
        heed_board_name(target, board.name);
    }
    if (!is_empty(size) && !target->options.width && !is_given(board)) {
        df_reject(target, json_is_array(size) ? SAY_SIZE_AS_PAIR : SAY_SIZE_AS_NUMBER, QUOTE(size));
    }
    if (is_given(of[KEY_START]) && !is_given(board)) {
        NOTE(target, START_IGNORED, QUOTE(of[KEY_START].name));
    }
    bool has_game = json_is_array(moves) || json_is_string(moves);
    bool has_board = json_is_array(board.value) || json_is_string(board.value);
    if (has_game && has_board) {
        read_game_and_board(target, moves, board);
    } else if (has_board) {
        read_board(target, board.value);
    } else if (has_game || (!is_empty(moves) && !is_given(board) && !json_is_object(moves))) {
        read_moves(target, moves);
    } else if (json_is_array(of[KEY_RED].value) && json_is_array(of[KEY_GOLD].value)) {
        read_planes(target, of[KEY_RED].value, of[KEY_GOLD].value);
    } else {
        read_wrapped(target, object);
    }
}

static void read_object(reading *target, span object) {
    members found = df_json_members(target, object);
    span game = json_inside(found.of[KEY_GAME_NAME].value);
    if (!is_empty(game) && !is_word(game, "connect_four")) {
        REFUSE(target, OTHER_GAME, QUOTE(game));
    }
    df_apply_details(target, &found.given);
    if (json_is_array(df_json_first(found.of[KEY_STEPS].value))) {
        df_read_replay(target, found.of[KEY_STEPS].value);
    } else if (!is_refused(target)) {
        read_members(target, object, found.of);
    }
    df_check_details(target, &found.given);
}

static bool is_replay(span array) {
    span agent = df_json_first(df_json_first(array));
    if (!json_is_object(agent)) {
        return false;
    }
    members said = df_json_members(NULL, agent);
    return is_given(said.of[KEY_ACTION]) || is_given(said.of[KEY_STATUS]);
}

/* Whether every item is as short as one move, such as 4, "D" or "d1". */
static bool holds_single_moves(span array) {
    span inside = json_inside(array);
    for (span item; df_json_next(&inside, &item);) {
        span move = json_inside(item);
        int first = char_at(move, 0);
        move.at += !is_empty(move);
        bool is_cell = is_letter(first) && length_of(move) <= 2 && has_only(move, "0123456789");
        if (json_is_string(item) && !is_empty(move) && !is_cell &&
            !is_word(json_inside(item), "10")) {
            return false;
        }
    }
    return true;
}

bool df_json_is_list(const reading *target, span value) {
    span first = df_json_first(value);
    if (json_is_object(first)) {
        members said = df_json_members(NULL, first);
        return !is_given(said.of[KEY_COLUMN]) || is_given(said.of[KEY_MOVES]) ||
               is_given(said.of[KEY_BOARD]);
    }
    bool has_parts = json_is_array(first) || (json_is_string(first) && !holds_single_moves(value));
    return has_parts && !is_replay(value) && !df_is_json_board(target, value);
}

void df_read_json_position(reading *target, span value) {
    if (json_is_object(value)) {
        read_object(target, value);
    } else if (is_replay(value)) {
        df_read_replay(target, value);
    } else {
        read_moves(target, value);
    }
}
