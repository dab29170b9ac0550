#include "notation/json_position.h"

#include "notation/moves.h"
#include "notation/unicode.h"

/* In the order of key_names. */
enum {
    MOVES,
    BOARD,
    STEPS,
    WIDTH,
    HEIGHT,
    SIZE,
    IN_A_ROW,
    FIRST,
    TO_MOVE,
    TURN,
    MARK,
    HISTORY,
    KEY_COUNT
};

static const char *const key_names[KEY_COUNT] = {
    "moves pos position sequence",
    "board grid",
    "steps",
    "width columns cols",
    "height rows",
    "size",
    "inarow",
    "first",
    "to_move",
    "turn",
    "mark",
    "history",
};

static void collect_keys(span object, span values[KEY_COUNT]) {
    span inside = json_inside(object);
    span name;
    span value;
    while (df_json_next(&inside, &name) && df_json_next(&inside, &value)) {
        name = trimmed(json_inside(name));
        if (json_is_object(value) && is_one_of(name, "observation obs configuration config")) {
            collect_keys(value, values);
        }
        for (int key = 0; key < KEY_COUNT && !json_is_nothing(value); key++) {
            bool fits = (key != WIDTH && key != HEIGHT) || df_json_number(value) >= 0;
            if (fits && (is_empty(values[key]) || is_word(name, "moves")) &&
                is_one_of(name, key_names[key])) {
                values[key] = value;
            }
        }
    }
}

static df_status read_text(reading *target, span value) {
    buffer text = {0};
    df_json_append_string(&text, value);
    df_status status = text.failed ? df_refuse(&target->error, DF_ERROR_MEMORY, "%s",
                                               df_status_text(DF_ERROR_MEMORY))
                                   : df_read_value(target, buffer_span(&text));
    buffer_free(&text);
    return status;
}

static df_status play_item(reading *target, span item) {
    span move = json_is_object(item) ? df_json_member(item, "column") : item;
    int discs = target->board.now.discs;
    int number = df_json_number(move);
    if (number >= 0) {
        return df_play_number(target, number, target->options.zero_based ? 0 : 1);
    }
    df_status status = json_is_string(move) ? df_play_moves(target, json_inside(move)) : DF_OK;
    if (status == DF_OK && target->board.now.discs != discs + 1) {
        return REFUSE(target, "move %d: %s is not a column", discs + 1, df_excerpt(item).text);
    }
    return status;
}

static df_status read_moves(reading *target, span array) {
    df_status status = df_begin_game(target);
    span inside = json_inside(array);
    for (span item; status == DF_OK && df_json_next(&inside, &item);) {
        status = play_item(target, item);
    }
    return status;
}

static df_status read_board(reading *target, span array, picture *drawn) {
    df_status status = df_json_picture(target, array, drawn);
    return status == DF_OK ? df_read_picture(target, drawn) : status;
}

/* A legal game is never a flat board too: the columns 0, 1 and 2 cannot hold so many moves. */
static df_status read_array(reading *target, span array) {
    reading trial = *target;
    if (read_moves(&trial, array) == DF_OK || !df_json_is_board(array)) {
        *target = trial;
        return trial.error.status;
    }
    return read_board(target, array, &(picture){0});
}

static df_status read_settings(reading *target, const span values[KEY_COUNT]) {
    if (!is_empty(values[IN_A_ROW]) && df_json_number(values[IN_A_ROW]) != 4) {
        return REFUSE(target, "this game needs %s in a row, not four",
                      df_excerpt(values[IN_A_ROW]).text);
    }
    df_status status = DF_OK;
    if (!is_empty(values[WIDTH]) || !is_empty(values[HEIGHT])) {
        status = df_carry_size(
            target,
            is_empty(values[WIDTH]) ? expected_width(target) : df_json_number(values[WIDTH]),
            is_empty(values[HEIGHT]) ? expected_height(target) : df_json_number(values[HEIGHT]));
    }
    if (status == DF_OK && json_is_string(values[SIZE])) {
        status = df_carry_size_text(target, json_inside(values[SIZE]));
    }
    if (status == DF_OK && json_is_array(values[SIZE]) && !target->options.width &&
        is_empty(values[BOARD])) {
        status = df_refuse(&target->error, DF_ERROR_SIZE,
                           "the size %s could have the columns or the rows first; write it like "
                           "\"8x7\", or give --size",
                           df_excerpt(values[SIZE]).text);
    }
    if (status == DF_OK && !is_empty(values[FIRST])) {
        status = df_carry_first(target, json_inside(values[FIRST]));
    }
    return status;
}

static span named_mover(const span values[KEY_COUNT]) {
    return json_inside(is_empty(values[TO_MOVE]) ? values[TURN] : values[TO_MOVE]);
}

/* Kaggle's mark is the observer's, who is not always the one to move. */
static df_status read_observation(reading *target, const span values[KEY_COUNT]) {
    df_color to_move = df_parse_color(named_mover(values));
    int number = df_json_number(values[MARK]);
    df_color mark = to_move || number < DF_RED || number > DF_GOLD ? DF_NO_COLOR : (df_color)number;
    picture drawn = {.to_move = to_move ? to_move : mark,
                     .player_symbol =
                         (char)(to_move ? df_symbol_of_player(named_mover(values)) : NO_SYMBOL),
                     .trusts_counts = !to_move};
    df_status status = read_board(target, values[BOARD], &drawn);
    if (status == DF_OK && to_move && !target->options.first && is_empty(values[TO_MOVE]) &&
        df_json_number(values[TURN]) > 0) {
        df_note(target,
                "\"turn\" is taken to be the player to move, not a count; use --first if not");
    }
    if (status != DF_OK || !mark || target->options.first || df_board_is_over(&target->board)) {
        return status;
    }
    if (mark != df_board_to_move(&target->board)) {
        df_note(target, "the mark is %d, but the discs show that the other side is to move", mark);
    } else if (target->board.first == DF_GOLD && mark == DF_GOLD) {
        df_note(target, "the mark is 2, so gold is taken to be on move; use --first red if not");
    }
    return DF_OK;
}

static df_status read_game(reading *target, const span values[KEY_COUNT]) {
    df_status status = DF_OK;
    if (json_is_array(values[BOARD])) {
        status = df_json_picture(target, values[BOARD], &(picture){0});
    }
    if (status == DF_OK) {
        status = json_is_array(values[MOVES]) ? read_array(target, values[MOVES])
                                              : read_text(target, values[MOVES]);
    }
    target->has_history &= !is_word(values[HISTORY], "false");
    return status == DF_OK && json_is_array(values[BOARD])
               ? df_check_json_board(target, values[BOARD])
               : status;
}

/* With equal counts, the side to move is the one that began. */
static df_status read_board_text(reading *target, const span values[KEY_COUNT]) {
    df_color to_move = df_parse_color(named_mover(values));
    reading trial = *target;
    if (to_move && !target->options.first && read_text(&trial, values[BOARD]) == DF_OK &&
        trial.board.now.discs % 2 == 0) {
        target->options.first = to_move;
    }
    return read_text(target, values[BOARD]);
}

static df_status read_object(reading *target, span object) {
    span values[KEY_COUNT];
    for (int key = 0; key < KEY_COUNT; key++) {
        values[key] = span_of("");
    }
    collect_keys(object, values);
    df_status status = read_settings(target, values);
    if (status != DF_OK) {
        return status;
    }
    if (json_is_array(df_json_first(values[STEPS]))) {
        return df_read_replay(target, values[STEPS]);
    }
    /* Beside a board, a bare number is more likely a count of the moves. */
    bool is_number = !json_is_array(values[MOVES]) && !json_is_string(values[MOVES]);
    if (!is_empty(values[MOVES]) && (is_empty(values[BOARD]) || !is_number)) {
        return read_game(target, values);
    }
    if (json_is_array(values[BOARD])) {
        return read_observation(target, values);
    }
    return json_is_string(values[BOARD])
               ? read_board_text(target, values)
               : REFUSE(target, "the JSON object has no \"moves\", \"board\" or \"steps\"");
}

static bool is_replay(span array) {
    return !is_empty(df_json_member(df_json_first(df_json_first(array)), "action"));
}

/* Whether every item is as short as one move, such as 4, "D" or "d1". */
static bool holds_single_moves(span array) {
    span inside = json_inside(array);
    for (span item; df_json_next(&inside, &item);) {
        span move = json_inside(item);
        move.at += is_letter(char_at(move, 0));
        bool is_cell =
            move.at > item.at + 1 && length_of(move) <= 2 && has_only(move, "0123456789");
        if (json_is_string(item) && !is_cell && length_of(json_inside(item)) > 1 &&
            !is_word(move, "10")) {
            return false;
        }
    }
    return true;
}

bool df_json_is_list(span value) {
    span first = df_json_first(value);
    if (json_is_object(first)) {
        return is_empty(df_json_member(first, "column"));
    }
    bool has_parts = json_is_array(first) || (json_is_string(first) && !holds_single_moves(value));
    return has_parts && !is_replay(value) && !df_json_is_board(value);
}

df_status df_read_json_position(reading *target, span value) {
    if (json_is_object(value)) {
        return read_object(target, value);
    }
    if (!json_is_array(value)) {
        return read_text(target, value);
    }
    return is_replay(value) ? df_read_replay(target, value) : read_array(target, value);
}
