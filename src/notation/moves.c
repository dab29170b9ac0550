#include "notation/moves.h"

static const char separators[] = " \t\n,;|/>[](){}\"'`*!?+#";

df_status df_begin_game(reading *target) {
    df_color first = target->options.first ? target->options.first : DF_RED;
    target->has_history = true;
    df_board_reset(&target->board, expected_width(target), expected_height(target), first);
    return status_of(target);
}

static int move_number(const reading *target) {
    return target->board.now.discs + 1;
}

df_status df_play_number(reading *target, int number, int lowest) {
    int move = move_number(target);
    int highest = lowest + target->board.shape.width - 1;
    if (number < lowest || number > highest) {
        bool may_count_from_0 = number == 0 && target->options.format != DF_FORMAT_LINK;
        message_code hint = highest == 10 ? SAY_COLUMN_ZERO_OR_TEN : SAY_COLUMN_ZERO;
        return df_reject(target, may_count_from_0 ? hint : SAY_NO_SUCH_NUMBER, move, number, lowest,
                         highest);
    }
    df_status status = df_board_play(&target->board, number - lowest);
    if (status == DF_ERROR_COLUMN_FULL) {
        return REFUSE(target, COLUMN_FULL, move, df_column_name(number - lowest));
    }
    return status == DF_OK ? status_of(target) : REFUSE(target, GAME_OVER, move, move - 1);
}

/* A letter, and the row that may follow it. */
static void play_letter(reading *target, span *text) {
    int column = lower_case(*text->at++) - 'a';
    int row = take_number(text);
    int landing = df_board_column_height(&target->board, column) + 1;
    if (row >= 0 && row != landing && df_board_can_play(&target->board, column)) {
        REFUSE(target, WRONG_ROW, move_number(target), df_column_name(column), 'a' + column,
               landing, 'a' + column, row);
    }
    df_play_number(target, column, 0);
}

/* Each digit is a move, unless the game is written as separate numbers: "4 12 3" has no 1 or 2. */
static void play_digits(reading *target, span digits, bool *separate) {
    int lowest = target->options.zero_based ? 0 : 1;
    bool is_ten = lowest == 1 && target->board.shape.width == 10 && is_word(digits, "10");
    *separate |= length_of(digits) == 1 || is_ten;
    while (!is_empty(digits) && !is_refused(target)) {
        df_play_number(target, *separate ? take_number(&digits) : *digits.at++ - '0', lowest);
    }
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
static void check_label(reading *target, int label) {
    int discs = target->board.now.discs;
    if (label != discs + 1 && (discs % 2 || label != discs / 2 + 1)) {
        REFUSE(target, LABEL_OUT_OF_STEP, discs + 1, label);
    }
}

/* A dash separates moves, as in "4-4-5", unless it is the sign of a number. */
static void skip_separators(span *text, const char *start) {
    for (int next; !is_digit(next = char_at(*text, 0)) && !is_letter(next); text->at++) {
        bool is_dash =
            next == '-' && text->at > start &&
            (is_digit(text->at[-1]) || is_letter(text->at[-1]) || !is_digit(char_at(*text, 1)));
        if (!is_dash && !is_among(next, separators)) {
            return;
        }
    }
}

/* As in "4453-2", or a line that `solve -a` printed. */
static bool has_number_after_run(span text) {
    bool is_run = length_of(take_digits(&text)) > 2;
    skip_any(&text, " \t,;+-#");
    return is_run && length_of(take_digits(&text)) == 1;
}

df_status df_play_moves(reading *target, span text) {
    const span whole = text = trimmed(text);
    /* "(4,1) (4,2)" is two cells to one person and four moves to another. */
    if ((find_char(text, ')') || find_char(text, ']')) &&
        starts_like(text, PAIR_PATTERN PAIR_PATTERN)) {
        return REFUSE(target, PAIRS);
    }
    int width = target->board.shape.width;
    bool numbered = df_move_label(text) >= 0;
    bool separate = false;
    bool has_numbers = false;
    bool has_letters = false;
    for (skip_separators(&text, whole.at); !is_refused(target) && !is_empty(text);
         skip_separators(&text, whole.at)) {
        int label = numbered ? take_move_label(&text) : -1;
        int next = lower_case(char_at(text, 0));
        bool is_column_letter = next >= 'a' && next < 'a' + width;
        if (label >= 0) {
            check_label(target, label);
        } else if (numbered && text.at > whole.at && is_among(text.at[-1], "({") &&
                   df_take_pattern(&text, "[abcdefghij ]*%a[^)}]*[)}]")) {
            continue; /* a remark, such as "(forced)" */
        } else if ((text.at > whole.at && has_only(text, ".")) ||
                   (numbered && is_one_of(text, "1-0 0-1 1/2-1/2 \u00BD-\u00BD"))) {
            break;
        } else if (is_digit(next) ? has_letters : has_numbers && is_column_letter) {
            /* Otherwise the remark in "4453 bad" would be three more moves. */
            REFUSE(target, MIXED_COLUMNS, move_number(target), QUOTE(whole));
        } else if (is_digit(next)) {
            has_numbers = true;
            play_digits(target, take_digits(&text), &separate);
        } else if (is_column_letter) {
            has_letters = true;
            play_letter(target, &text);
        } else {
            span stray = text;
            df_take_character(&text);
            stray.end = text.at;
            REFUSE(target, NO_SUCH_LETTER, move_number(target), QUOTE(stray),
                   df_column_name(width - 1));
        }
    }
    if (has_number_after_run(whole) && target->options.format != DF_FORMAT_MOVES) {
        NOTE(target, ALL_NUMBERS_READ);
    }
    return status_of(target);
}

df_status df_play_column(reading *target, span column) {
    int move = move_number(target);
    int number = whole_number(stripped(column, "\"'"));
    if (number >= 0) {
        return df_play_number(target, number, target->options.zero_based ? 0 : 1);
    }
    df_play_moves(target, column);
    return target->board.now.discs == move ? status_of(target)
                                           : REFUSE(target, NOT_A_COLUMN, move, QUOTE(column));
}

df_status df_read_game(reading *target, span text) {
    if (df_is_link(text)) {
        return df_read_link(target, text);
    }
    df_begin_game(target);
    span bare = stripped(text, " \t\"'`[]");
    if (!is_empty(bare) && !is_word(bare, "start") && df_play_moves(target, text) == DF_OK &&
        target->board.now.discs == 0) {
        REFUSE(target, NO_MOVES, QUOTE(trimmed(text)));
    }
    return status_of(target);
}

df_status df_check_player(reading *target, span players[2], span name) {
    int move = target->board.now.discs;
    span *own = &players[(move - 1) % 2];
    if (is_empty(*own) ? same_word(players[move % 2], name) : !same_word(name, *own)) {
        return REFUSE(target, OUT_OF_TURN, move, QUOTE(name));
    }
    *own = name;
    return status_of(target);
}

/* Beside a player 0, player 1 is not red; and beside a Y, O is not gold. */
df_status df_settle_first(reading *target, const span players[2]) {
    df_color opener = df_parse_color(players[0]);
    df_color other = whole_number(players[1]) < 0 ? df_parse_color(players[1]) : DF_NO_COLOR;
    if (opener == other || is_word(players[1], "0")) {
        return status_of(target);
    }
    df_color first = opener ? opener : other_color(other);
    if (target->options.first && target->options.first != first) {
        return REFUSE(target, OTHER_FIRST_MOVE, df_color_name(first),
                      df_color_name(target->options.first));
    }
    target->board.first = target->options.first = first;
    return status_of(target);
}
