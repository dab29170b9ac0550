/* Games as JSON arrays, whose moves may be objects that say more than their column. */
#include "import/json_position.h"
#include "notation/details.h"
#include "notation/moves.h"

enum { COLUMN, ROW, CELL, PLAYER, NUMBER, POSITION, PART_COUNT };

static const char *const part_names[PART_COUNT] = {
    [COLUMN] = "column col",
    [ROW] = "row",
    [CELL] = "cell",
    [PLAYER] = "player color colour side mark",
    [NUMBER] = "number movenumber ply",
    [POSITION] = "moves pos position sequence board grid",
};

/* A missing part is empty. */
typedef struct move_parts {
    span of[PART_COUNT];
} move_parts;

/* What the moves so far have shown. */
typedef struct game_style {
    int bottom_row; /* the number that the first move gives its row; -1 before it */
    int last_number;
    span players[2];
} game_style;

static move_parts parts_of(span item) {
    move_parts parts;
    for (int part = 0; part < PART_COUNT; part++) {
        parts.of[part] = part == COLUMN && !json_is_object(item) ? item : span_of("");
    }
    span inside = json_inside(item);
    span name;
    span value;
    while (json_is_object(item) && df_json_next(&inside, &name) && df_json_next(&inside, &value)) {
        key_name key = df_key_name(json_inside(name));
        for (int part = 0; part < PART_COUNT; part++) {
            if (!json_is_nothing(value) && is_one_of(span_of(key.text), part_names[part])) {
                parts.of[part] = value;
            }
        }
    }
    return parts;
}

bool df_json_is_move(span object) {
    move_parts parts = parts_of(object);
    return !is_empty(parts.of[COLUMN]) && is_empty(parts.of[POSITION]);
}

static df_status play_column(reading *target, span column, span item) {
    int discs = target->board.now.discs;
    int number = df_json_number(column);
    if (number >= 0) {
        return df_play_number(target, number, target->options.zero_based ? 0 : 1);
    }
    df_status status = json_is_string(column) ? df_play_moves(target, json_inside(column)) : DF_OK;
    if (status == DF_OK && target->board.now.discs != discs + 1) {
        return REFUSE(target, NOT_A_COLUMN, discs + 1, QUOTE(item));
    }
    return status;
}

/* Rows may count from 0 or 1, and from the bottom or the top, as long as all do alike. */
static df_status check_row(reading *target, game_style *style, const move_parts *parts, int below) {
    int move = target->board.now.discs;
    int height = target->board.shape.height;
    int row = df_json_number(parts->of[ROW]);
    if (style->bottom_row < 0) {
        bool counts_from_0 = row == 0 || row == height - 1;
        if (below || !(counts_from_0 || row == 1 || row == height)) {
            return REFUSE(target, NOT_BOTTOM_ROW, move, QUOTE(parts->of[ROW]), height);
        }
        if (counts_from_0 && df_json_number(parts->of[COLUMN]) >= 0 &&
            !target->options.zero_based && !target->says_numbering) {
            return REFUSE(target, ROWS_FROM_ZERO);
        }
        style->bottom_row = row;
    }
    int landing = style->bottom_row + (style->bottom_row <= 1 ? below : -below);
    return row == landing ? DF_OK : REFUSE(target, OTHER_ROW, move, landing, QUOTE(parts->of[ROW]));
}

/* A cell that is written otherwise than "d1" could count in any way. */
static df_status check_cell(reading *target, span cell, int column, int below) {
    span row = json_inside(cell);
    int letter = lower_case(char_at(row, 0));
    row.at += is_letter(letter);
    if (!json_is_string(cell) || !is_letter(letter) ||
        (letter == 'a' + column && whole_number(row) == below + 1)) {
        return DF_OK;
    }
    return REFUSE(target, OTHER_CELL, target->board.now.discs,
                  df_cell_name((df_cell){column, below}), QUOTE(cell));
}

static df_status check_number(reading *target, game_style *style, int number) {
    int last = style->last_number;
    style->last_number = number;
    return last < 0 || number == last || number == last + 1
               ? DF_OK
               : REFUSE(target, NUMBER_OUT_OF_STEP, target->board.now.discs, number);
}

static df_status play_item(reading *target, game_style *style, span item) {
    move_parts parts = parts_of(item);
    df_status status = play_column(target, parts.of[COLUMN], item);
    if (status != DF_OK) {
        return status;
    }
    int column = target->board.moves[target->board.now.discs - 1];
    int below = df_board_column_height(&target->board, column) - 1;
    if (df_json_number(parts.of[NUMBER]) >= 0) {
        status = check_number(target, style, df_json_number(parts.of[NUMBER]));
    }
    if (status == DF_OK && !is_empty(parts.of[ROW])) {
        status = check_row(target, style, &parts, below);
    }
    if (status == DF_OK && !is_empty(parts.of[PLAYER])) {
        status = df_check_player(target, style->players, parts.of[PLAYER]);
    }
    return status == DF_OK ? check_cell(target, parts.of[CELL], column, below) : status;
}

df_status df_read_json_moves(reading *target, span array) {
    game_style style = {.bottom_row = -1, .last_number = -1};
    df_status status = df_begin_game(target);
    span inside = json_inside(array);
    for (span item; status == DF_OK && df_json_next(&inside, &item);) {
        status = play_item(target, &style, item);
    }
    return status == DF_OK ? df_settle_first(target, style.players) : status;
}
