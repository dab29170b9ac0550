#include "notation/moves.h"

static const char separators[] = " \t\n,;|/>[](){}\"'`*!?+#";

df_status df_begin_game(reading *target) {
    df_color first = target->options.first ? target->options.first : DF_RED;
    target->has_history = true;
    df_status status =
        df_board_reset(&target->board, expected_width(target), expected_height(target), first);
    return status == DF_OK ? status : REFUSE(target, SIZE_OUT_OF_RANGE);
}

static int move_number(const reading *target) {
    return target->board.now.discs + 1;
}

static df_status play(reading *target, int column) {
    int move = move_number(target);
    df_status status = df_board_play(&target->board, column);
    if (status == DF_ERROR_COLUMN_FULL) {
        REFUSE(target, COLUMN_FULL, move, df_column_name(column));
    } else if (status == DF_ERROR_GAME_OVER) {
        REFUSE(target, GAME_OVER, move, move - 1);
    }
    return status;
}

df_status df_play_number(reading *target, int number, int lowest) {
    int highest = lowest + target->board.shape.width - 1;
    if (number >= lowest && number <= highest) {
        return play(target, number - lowest);
    }
    bool may_count_from_0 = number == 0 && target->options.format != DF_FORMAT_LINK;
    message_code hint = highest == 10 ? SAY_COLUMN_ZERO_OR_TEN : SAY_COLUMN_ZERO;
    return df_say(&target->refusal, may_count_from_0 ? hint : SAY_NO_SUCH_NUMBER,
                  move_number(target), number, lowest, highest);
}

static df_status refuse_character(reading *target, span text) {
    span rest = text;
    df_take_character(&rest);
    return REFUSE(target, NO_SUCH_LETTER, move_number(target),
                  df_excerpt((span){text.at, rest.at}).text,
                  df_column_name(target->board.shape.width - 1));
}

static bool is_column_letter(const reading *target, int character) {
    return is_letter(character) && lower_case(character) - 'a' < target->board.shape.width;
}

/* A letter, and the row that may follow it. */
static df_status play_letter(reading *target, span *text) {
    int column = lower_case(*text->at) - 'a';

    text->at++;
    int row = take_number(text);
    int landing = df_board_column_height(&target->board, column) + 1;
    if (row >= 0 && row != landing && df_board_can_play(&target->board, column)) {
        return REFUSE(target, WRONG_ROW, move_number(target), df_column_name(column), 'a' + column,
                      landing, 'a' + column, row);
    }
    return play(target, column);
}

/* Each digit is a move, unless the game is written as separate numbers: "4 12 3" has no 1 or 2. */
static df_status play_digits(reading *target, span *text, bool *separate) {
    int lowest = target->options.zero_based ? 0 : 1;
    span digits = *text;
    int number = take_number(text);
    digits.end = text->at;
    bool is_ten = lowest == 1 && target->board.shape.width == 10 && is_word(digits, "10");
    *separate |= length_of(digits) == 1 || is_ten;
    if (*separate) {
        return df_play_number(target, number, lowest);
    }
    df_status status = DF_OK;
    for (; status == DF_OK && !is_empty(digits); digits.at++) {
        status = df_play_number(target, *digits.at - '0', lowest);
    }
    return status;
}

/* "12.", "12)" or "Move 12:", or before a cell just "12 ". */
static int take_move_label(span *text) {
    span rest = *text;
    bool is_named = take_word(&rest, "move ") || take_word(&rest, "turn ");
    int number = take_number(&rest);
    span cell = trimmed(rest);
    bool is_bare =
        is_space(char_at(rest, 0)) && is_letter(char_at(cell, 0)) && is_digit(char_at(cell, 1));
    if (number < 1 || number > 999 ||
        !(is_bare || (is_named && take_word(&rest, ":")) || take_word(&rest, ".") ||
          take_word(&rest, ")")) ||
        !(is_space(char_at(rest, 0)) || is_letter(char_at(rest, 0)))) {
        return -1;
    }
    take_word(&rest, " column");
    *text = rest;
    return number;
}

int df_move_label(span text) {
    text = trimmed(text);
    return take_move_label(&text);
}

/* Games are numbered by pairs of moves or by single ones. */
static df_status check_label(reading *target, int label) {
    int discs = target->board.now.discs;
    if (label == discs + 1 || (discs % 2 == 0 && label == discs / 2 + 1)) {
        return DF_OK;
    }
    return REFUSE(target, LABEL_OUT_OF_STEP, discs + 1, label);
}

/* A dash separates moves, as in "4-4-5", unless it is the sign of a number. */
static void skip_separators(span *text, const char *start) {
    skip_any(text, separators);
    while (char_at(*text, 0) == '-' && text->at > start &&
           (is_digit(text->at[-1]) || is_letter(text->at[-1]) || !is_digit(char_at(*text, 1)))) {
        text->at++;
        skip_any(text, separators);
    }
}

/* "(4,1) (4,2)" is two cells to one person and four moves to another. */
static bool starts_with_pairs(span text) {
    skip_any(&text, "[(");
    for (int pair = 0; pair < 2; pair++) {
        bool has_first = take_number(&text) >= 0 && is_among(char_at(text, 0), ", ");
        skip_any(&text, ", ");
        if (!has_first || take_number(&text) < 0 || !is_among(char_at(text, 0), ")]")) {
            return false;
        }
        skip_any(&text, ")],; \t([");
    }
    return true;
}

/* As in "4453-2", or a line that `solve -a` printed. */
static bool has_number_after_run(span text) {
    const char *start = text.at;
    skip_any(&text, "0123456789");
    bool is_run = text.at - start > 2;
    skip_any(&text, " \t,;+-#");
    return is_run && is_digit(char_at(text, 0)) && !is_digit(char_at(text, 1));
}

df_status df_play_moves(reading *target, span text) {
    text = trimmed(text);
    if (starts_with_pairs(text)) {
        return REFUSE(target, PAIRS);
    }
    const span whole = text;
    const char *start = text.at;
    bool numbered = df_move_label(text) >= 0;
    bool separate = false;
    bool has_numbers = false;
    bool has_letters = false;
    df_status status = DF_OK;
    for (skip_separators(&text, start); status == DF_OK && !is_empty(text);
         skip_separators(&text, start)) {
        int label = numbered ? take_move_label(&text) : -1;
        if (label >= 0) {
            status = check_label(target, label);
        } else if ((text.at > start && has_only(text, ".")) ||
                   (numbered && is_one_of(text, "1-0 0-1 1/2-1/2 \u00BD-\u00BD"))) {
            break;
        } else if (is_digit(*text.at) ? has_letters
                                      : has_numbers && is_column_letter(target, *text.at)) {
            /* Otherwise the remark in "4453 bad" would be three more moves. */
            status = REFUSE(target, MIXED_COLUMNS, move_number(target), QUOTE(whole));
        } else if (is_digit(*text.at)) {
            has_numbers = true;
            status = play_digits(target, &text, &separate);
        } else if (is_column_letter(target, *text.at)) {
            has_letters = true;
            status = play_letter(target, &text);
        } else {
            status = refuse_character(target, text);
        }
    }
    if (status == DF_OK && has_number_after_run(whole) &&
        target->options.format != DF_FORMAT_MOVES) {
        NOTE(target, ALL_NUMBERS_READ);
    }
    return status;
}

df_status df_read_game(reading *target, span text) {
    if (df_is_link(text)) {
        return df_read_link(target, text);
    }
    df_status status = df_begin_game(target);
    span bare = stripped(text, " \t\"'`[]");
    if (status != DF_OK || is_empty(bare) || is_word(bare, "start")) {
        return status;
    }
    status = df_play_moves(target, text);
    if (status == DF_OK && target->board.now.discs == 0) {
        return REFUSE(target, NO_MOVES, QUOTE(trimmed(text)));
    }
    return status;
}

df_status df_check_player(reading *target, span players[2], span name) {
    int move = target->board.now.discs;
    span *own = &players[(move - 1) % 2];
    if (is_empty(*own) ? same_word(players[move % 2], name) : !same_word(name, *own)) {
        return REFUSE(target, OUT_OF_TURN, move, QUOTE(name));
    }
    *own = name;
    return DF_OK;
}

/* Beside a player 0, player 1 is not red; and beside a Y, O is not gold. */
df_status df_settle_first(reading *target, const span players[2]) {
    span second = stripped(players[1], "\"'");
    df_color opener = df_parse_color(stripped(players[0], "\"'"));
    df_color other = whole_number(second) < 0 ? df_parse_color(second) : DF_NO_COLOR;
    if (opener == other || is_word(second, "0")) {
        return DF_OK;
    }
    df_color first = opener ? opener : other_color(other);
    if (target->options.first && target->options.first != first) {
        return REFUSE(target, OTHER_FIRST_MOVE, df_color_name(first),
                      df_color_name(target->options.first));
    }
    target->board.first = target->options.first = first;
    return DF_OK;
}
