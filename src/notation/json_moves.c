/* Games as JSON arrays, whose moves may be objects that say more than their column. */
#include "notation/details.h"
#include "notation/json_position.h"
#include "notation/moves.h"
#include "notation/unicode.h"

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
        return REFUSE(target, "move %d: %s is not a column", discs + 1, df_excerpt(item).text);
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
            return REFUSE(target, "move %d: row %s is not the bottom row of %d; see --size", move,
                          df_excerpt(parts->of[ROW]).text, height);
        }
        if (counts_from_0 && df_json_number(parts->of[COLUMN]) >= 0 &&
            !target->options.zero_based && !target->says_numbering) {
            return REFUSE(target, "the rows count from 0, so the columns may too; use "
                                  "--zero-based, or add \"zero_based\": false");
        }
        style->bottom_row = row;
    }
    int landing = style->bottom_row + (style->bottom_row <= 1 ? below : -below);
    return row == landing ? DF_OK
                          : REFUSE(target, "move %d: the disc lands in row %d, not %s", move,
                                   landing, df_excerpt(parts->of[ROW]).text);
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
    return REFUSE(target, "move %d: the disc lands on %c%d, not %s", target->board.now.discs,
                  'A' + column, below + 1, df_excerpt(cell).text);
}

static df_status check_player(reading *target, game_style *style, span player) {
    int move = target->board.now.discs;
    span *own = &style->players[(move - 1) % 2];
    if (is_empty(*own) ? same_word(player, style->players[move % 2]) : !same_word(player, *own)) {
        return REFUSE(target, "move %d: it is not the turn of player %s", move,
                      df_excerpt(player).text);
    }
    *own = player;
    return DF_OK;
}

static df_status check_number(reading *target, game_style *style, int number) {
    int last = style->last_number;
    style->last_number = number;
    return last < 0 || number == last || number == last + 1
               ? DF_OK
               : REFUSE(target, "move %d: the number %d is out of step with the moves before it",
                        target->board.now.discs, number);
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
        status = check_player(target, style, parts.of[PLAYER]);
    }
    return status == DF_OK ? check_cell(target, parts.of[CELL], column, below) : status;
}

/* Beside a player 0, player 1 is not red; and beside a Y, O is not gold. */
static df_color first_player(const game_style *style) {
    span second = json_inside(style->players[1]);
    df_color opener = df_parse_color(json_inside(style->players[0]));
    df_color other = whole_number(second) < 0 ? df_parse_color(second) : DF_NO_COLOR;
    if (opener == other || is_word(second, "0")) {
        return DF_NO_COLOR;
    }
    return opener ? opener : other_color(other);
}

df_status df_read_json_moves(reading *target, span array) {
    game_style style = {.bottom_row = -1, .last_number = -1, .players = {span_of(""), span_of("")}};
    df_status status = df_begin_game(target);
    span inside = json_inside(array);
    for (span item; status == DF_OK && df_json_next(&inside, &item);) {
        status = play_item(target, &style, item);
    }
    df_color first = first_player(&style);
    if (status != DF_OK || !first) {
        return status;
    }
    if (target->options.first && target->options.first != first) {
        return REFUSE(target, "the first move is %s's, but %s is said to have begun; see --first",
                      df_color_name(first), df_color_name(target->options.first));
    }
    target->board.first = target->options.first = first;
    return DF_OK;
}
