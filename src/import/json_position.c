#include "import/json_position.h"

#include "import/flat.h"
#include "notation/moves.h"

/* An object's keys, with those of the objects within it that hold its settings. */
typedef struct members {
    entry moves;
    entry number; /* under a name for moves: a game, or only their count */
    entry board;
    entry steps;
    entry start;
    entry other_board; /* under a name that may also stand for something else */
    span planes[3];    /* by df_color, under its name */
    entry vague_size;  /* a number or a pair */
    details given;
} members;

static const char settings_names[] =
    "observation obs configuration config settings options rules size boardsize dimensions "
    "openspielgameparameters state gamestate";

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
    } else if (is_one_of(
                   name,
                   "observation obs observationstring state cells boardstate gameboard matrix") ||
               (is_one_of(name, "rows columns cols") && json_is_array(member.value))) {
        found->other_board = member;
    } else if (is_word(name, "openspielgamename") &&
               !is_word(json_inside(member.value), "connect_four")) {
        REFUSE(target, OTHER_GAME, QUOTE(json_inside(member.value)));
    } else if (is_word(name, "steps")) {
        df_keep_entry(target, &found->steps, member);
    } else if (is_one_of(name, "fen initialboard initialposition initialstate startboard "
                               "startposition startingposition")) {
        found->start = member;
    } else if (json_is_array(member.value) && df_parse_color(name)) {
        found->planes[df_parse_color(name)] = member.value;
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
    df_status status =
        text.failed ? REFUSE(target, NO_MEMORY) : target->read_value(target, buffer_span(&text));
    buffer_free(&text);
    return status;
}

static df_status read_board(reading *target, span value) {
    return json_is_array(value) ? df_read_json_board(target, value) : read_text(target, value);
}

/* A legal game is never a flat board too: the columns 0, 1 and 2 cannot hold so many moves. */
static df_status read_array(reading *target, span array) {
    reading trial = *target;
    bool has_planes = json_is_array(df_json_first(df_json_first(array)));
    if (!has_planes &&
        (df_read_json_moves(&trial, array) == DF_OK || !df_is_json_board(target, array))) {
        *target = trial;
        return df_message_status(&trial.refusal);
    }
    return read_board(target, array);
}

static df_status read_moves(reading *target, span value) {
    return json_is_array(value) ? read_array(target, value) : read_text(target, value);
}

df_status df_check_same_discs(reading *target, const df_board *drawn) {
    const df_board *board = &target->board;
    for (int i = 0; i < board->shape.cells; i++) {
        df_cell cell = {i % board->shape.width, i / board->shape.width};
        if (df_board_cell(drawn, cell.column, cell.row) !=
            df_board_cell(board, cell.column, cell.row)) {
            return REFUSE(target, BOARD_DISAGREES, board->now.discs, df_cell_name(cell));
        }
    }
    return DF_OK;
}

/* Beside moves, a string under "board" may also be its size, or only a name. */
static df_status read_game(reading *target, span moves, span board) {
    reading drawn = *target;
    bool has_board = json_is_array(board) || json_is_string(board);
    df_status status = has_board ? read_board(&drawn, board) : DF_OK;
    bool is_drawn = json_is_array(board) || (has_board && status == DF_OK && !drawn.has_history);
    if (is_drawn && status != DF_OK) {
        target->refusal = drawn.refusal;
        return status;
    }
    status = DF_OK;
    if (is_drawn) {
        status = df_carry_size(target, drawn.board.shape.width, drawn.board.shape.height);
        target->mover = drawn.mover;
    } else if (has_board &&
               df_parse_size(json_inside(board), &(int){0}, &(int){0}) != DF_ERROR_INPUT) {
        status = df_carry_size_text(target, json_inside(board));
    } else if (has_board) {
        NOTE(target, BOARD_IGNORED);
    }
    status = status == DF_OK ? read_moves(target, moves) : status;
    if (status != DF_OK || !is_drawn) {
        return status;
    }
    /* The disc of the first move shows who began, which the moves do not. */
    df_color opener = target->board.now.discs
                          ? df_board_cell(&drawn.board, target->board.moves[0], 0)
                          : DF_NO_COLOR;
    if (opener && !target->options.first) {
        target->board.first = target->options.first = opener;
    }
    return df_check_same_discs(target, &drawn.board);
}

static df_status read_planes(reading *target, const span planes[3]) {
    buffer both = {0};
    for (df_color color = DF_RED; color <= DF_GOLD; color++) {
        buffer_add(&both, color == DF_RED ? '[' : ',');
        buffer_append(&both, planes[color].at, length_of(planes[color]));
    }
    buffer_add(&both, ']');
    df_status status = df_read_json_board(target, buffer_span(&both));
    buffer_free(&both);
    return status;
}

static df_status read_members(reading *target, const members *found) {
    span board = found->board.value;
    bool has_moves = !is_empty(found->moves.name) || !is_empty(found->number.name);
    if (is_empty(board) && !has_moves) {
        board = is_word(found->start.name, "fen") ? found->start.value : found->other_board.value;
        heed_board_name(target, found->other_board.name);
    }
    if (json_is_array(df_json_first(found->steps.value))) {
        return df_read_replay(target, found->steps.value);
    }
    if (!is_empty(found->vague_size.name) && !target->options.width && is_empty(board)) {
        return df_say(&target->refusal,
                      json_is_array(found->vague_size.value) ? SAY_SIZE_AS_PAIR
                                                             : SAY_SIZE_AS_NUMBER,
                      QUOTE(found->vague_size.value));
    }
    if (!is_empty(found->start.name) && is_empty(board)) {
        NOTE(target, START_IGNORED, QUOTE(found->start.name));
    }
    if (!is_empty(found->moves.name)) {
        return read_game(target, found->moves.value, board);
    }
    if (json_is_array(board) || json_is_string(board)) {
        return read_board(target, board);
    }
    if (!is_empty(found->planes[DF_RED]) && !is_empty(found->planes[DF_GOLD]) && !has_moves) {
        return read_planes(target, found->planes);
    }
    return is_empty(found->number.name) || !is_empty(board)
               ? REFUSE(target, JSON_NO_POSITION)
               : read_text(target, found->number.value);
}

static df_status read_object(reading *target, span object);

/* An object without a position may wrap one that has it, as a server's reply does. */
static df_status read_wrapped(reading *target, span object) {
    reading outer = *target;
    outer.refusal.code = SAY_NOTHING;
    span inside = json_inside(object);
    for (span name, value; df_json_next(&inside, &name) && df_json_next(&inside, &value);) {
        reading trial = outer;
        if (!json_is_object(value) ||
            (read_object(&trial, value) != DF_OK && trial.refusal.code == SAY_JSON_NO_POSITION)) {
            continue;
        }
        if (target->refusal.code != SAY_JSON_NO_POSITION) {
            return REFUSE(target, SEVERAL_POSITIONS);
        }
        *target = trial;
    }
    return df_message_status(&target->refusal);
}

static df_status read_object(reading *target, span object) {
    members found = {0};
    collect_members(target, object, &found);
    if (!is_empty(found.number.name) && !is_empty(found.moves.name)) {
        df_keep_entry(target, &found.moves, found.number);
    }
    df_status status =
        target->refusal.code ? DF_ERROR_INPUT : df_apply_details(target, &found.given);
    status = status == DF_OK ? read_members(target, &found) : status;
    status = target->refusal.code == SAY_JSON_NO_POSITION ? read_wrapped(target, object) : status;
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

bool df_json_is_list(const reading *target, span value) {
    span first = df_json_first(value);
    if (json_is_object(first)) {
        return !df_json_is_move(first);
    }
    bool has_parts = json_is_array(first) || (json_is_string(first) && !holds_single_moves(value));
    return has_parts && !is_replay(value) && !df_is_json_board(target, value);
}

df_status df_read_json_position(reading *target, span value) {
    if (json_is_object(value)) {
        df_status status = read_object(target, value);
        target->lone_side.lines = 0; /* an object is a whole record */
        return status;
    }
    if (!json_is_array(value)) {
        return read_text(target, value);
    }
    return is_replay(value) ? df_read_replay(target, value) : read_array(target, value);
}
