#include "notation/json_position.h"

#include "notation/details.h"
#include "notation/moves.h"
#include "notation/unicode.h"

/* An object's keys, with those of the objects within it that hold its settings. */
typedef struct members {
    entry moves;
    entry number; /* under a name for moves: a game, or only their count */
    entry board;
    entry steps;
    entry start;
    entry vague_size; /* a number or a pair */
    details given;
} members;

static const char settings_names[] =
    "observation obs configuration config settings options rules size boardsize dimensions";

static void keep_detail(reading *target, members *found, entry member) {
    detail kind = df_detail_named(member.name);
    bool is_side = kind == DETAIL_WIDTH || kind == DETAIL_HEIGHT;
    if (kind == DETAIL_SIZE && !json_is_string(member.value)) {
        found->vague_size = member;
    } else if (kind < DETAIL_COUNT && (!is_side || df_json_number(member.value) >= 0)) {
        member.value = json_is_string(member.value) ? json_inside(member.value) : member.value;
        df_keep_entry(target, &found->given.entries[kind], member);
    }
}

static void keep_member(reading *target, members *found, entry member) {
    key_name key = df_key_name(member.name);
    span name = span_of(key.text);
    if (is_one_of(name, "moves pos position sequence")) {
        bool is_number = !json_is_array(member.value) && !json_is_string(member.value);
        entry *kept = is_number ? &found->number : &found->moves;
        entry other = member;
        if (is_word(name, "moves") && !is_empty(kept->name)) {
            other = *kept;
            *kept = member;
        }
        df_keep_entry(target, kept, other);
    } else if (is_one_of(name, "board grid")) {
        df_keep_entry(target, &found->board, member);
    } else if (is_word(name, "steps")) {
        df_keep_entry(target, &found->steps, member);
    } else if (is_one_of(name, "fen initialboard initialposition initialstate startboard "
                               "startposition startingposition")) {
        found->start = member;
    } else {
        keep_detail(target, found, member);
    }
}

static void collect_members(reading *target, span object, members *found) {
    span inside = json_inside(object);
    entry member;
    while (df_json_next(&inside, &member.name) && df_json_next(&inside, &member.value)) {
        member.name = trimmed(json_inside(member.name));
        if (json_is_object(member.value) &&
            is_one_of(span_of(df_key_name(member.name).text), settings_names)) {
            collect_members(target, member.value, found);
        } else if (!json_is_nothing(member.value)) {
            keep_member(target, found, member);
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

static df_status read_board(reading *target, span array) {
    picture drawn = {0};
    df_status status = df_json_picture(target, array, &drawn);
    return status == DF_OK ? df_read_picture(target, &drawn) : status;
}

/* A legal game is never a flat board too: the columns 0, 1 and 2 cannot hold so many moves. */
static df_status read_array(reading *target, span array) {
    reading trial = *target;
    if (df_read_json_moves(&trial, array) == DF_OK || !df_json_is_board(array)) {
        *target = trial;
        return trial.error.status;
    }
    return read_board(target, array);
}

static df_status read_moves(reading *target, span value) {
    return json_is_array(value) ? read_array(target, value) : read_text(target, value);
}

/* Beside moves, a string under "board" may also be its size, or only a name. */
static df_status read_beside_text(reading *target, span moves, span text) {
    reading drawn = *target;
    bool is_drawn = read_text(&drawn, text) == DF_OK && !drawn.has_history;
    df_status status = DF_OK;
    if (is_drawn) {
        status = df_carry_size(target, drawn.board.shape.width, drawn.board.shape.height);
        target->options.first = drawn.board.now.discs % 2 ? drawn.board.first : drawn.options.first;
        target->mover = drawn.mover;
    } else if (df_parse_size(json_inside(text), &(int){0}, &(int){0}) != DF_ERROR_INPUT) {
        status = df_carry_size_text(target, json_inside(text));
    } else {
        df_note(target, "the moves are read, and the board beside them, which is no grid, is not");
    }
    status = status == DF_OK ? read_moves(target, moves) : status;
    if (status != DF_OK || !is_drawn) {
        return status;
    }
    uint8_t cells[DF_MAX_CELLS] = {0};
    int width = drawn.board.shape.width;
    for (int i = 0; i < drawn.board.shape.cells; i++) {
        cells[i] = (uint8_t)df_board_cell(&drawn.board, i % width, i / width);
    }
    return df_check_cells(target, cells);
}

static df_status read_game(reading *target, span moves, span board) {
    if (json_is_string(board)) {
        return read_beside_text(target, moves, board);
    }
    df_status status = json_is_array(board) ? df_json_picture(target, board, &(picture){0}) : DF_OK;
    status = status == DF_OK ? read_moves(target, moves) : status;
    return status == DF_OK && json_is_array(board) ? df_check_json_board(target, board) : status;
}

/* A board's discs show who began, which the moves beside it do not. */
static df_status read_game_by_either_side(reading *target, span moves, span board) {
    reading gold_first = *target;
    bool is_open = !target->options.first && !is_empty(board);
    df_status status = read_game(target, moves, board);
    gold_first.options.first = DF_GOLD;
    if (status != DF_OK && is_open && read_game(&gold_first, moves, board) == DF_OK) {
        *target = gold_first;
        return DF_OK;
    }
    if (status == DF_OK && json_is_array(board) && target->board.now.discs) {
        target->options.first = target->board.first;
    }
    return status;
}

static df_status read_members(reading *target, const members *found) {
    span board = found->board.value;
    if (json_is_array(df_json_first(found->steps.value))) {
        return df_read_replay(target, found->steps.value);
    }
    if (!is_empty(found->vague_size.name) && !target->options.width && is_empty(board)) {
        return df_refuse(
            &target->error, DF_ERROR_SIZE, "the size %s %s; write it like \"8x7\", or give --size",
            df_excerpt(found->vague_size.value).text,
            json_is_array(found->vague_size.value) ? "could have the columns or the rows first"
                                                   : "does not give the columns and the rows");
    }
    if (!is_empty(found->start.name) && is_empty(board)) {
        df_note(target, "'%s' is ignored: the moves are played from the empty board",
                df_excerpt(found->start.name).text);
    }
    if (!is_empty(found->moves.name)) {
        return read_game_by_either_side(target, found->moves.value, board);
    }
    if (json_is_array(board) || json_is_string(board)) {
        return json_is_array(board) ? read_board(target, board) : read_text(target, board);
    }
    return is_empty(found->number.name) || !is_empty(board)
               ? REFUSE(target, "the JSON object has no \"moves\", \"board\" or \"steps\"")
               : read_text(target, found->number.value);
}

static df_status read_object(reading *target, span object) {
    entry none = no_entry();
    members found = {none, none, none, none, none, none, df_no_details()};
    collect_members(target, object, &found);
    if (!is_empty(found.number.name) && !is_empty(found.moves.name)) {
        df_keep_entry(target, &found.moves, found.number);
    }
    df_status status = df_apply_details(target, &found.given);
    status = status == DF_OK ? read_members(target, &found) : status;
    return status == DF_OK ? df_check_details(target, &found.given) : status;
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
        return !df_json_is_move(first);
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
