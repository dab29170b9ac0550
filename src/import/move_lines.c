#include "import/move_lines.h"

#include "import/marks.h"
#include "notation/moves.h"

/* Such as "Moves:", "const history =" or "int moves[] =", perhaps after a time and a name. */
static bool is_label(span text) {
    span name = text = stripped(text, " \t*`\"'[]0123456789");
    if (is_one_of(span_of(df_key_name(text).text), "movelist movessofar movesplayed")) {
        return true;
    }
    for (name.at = name.end; name.at > text.at && is_letter(name.at[-1]);) {
        name.at--;
        if (*name.at <= 'Z' && name.at + 1 < name.end && name.at[1] >= 'a') {
            break; /* moveHistory */
        }
    }
    span before = stripped((span){text.at, name.at}, " _.");
    for (; !is_empty(before); before.at++) {
        if (is_one_of(before, "legal valid available possible best of num total max")) {
            return false;
        }
    }
    return is_one_of(name, "moves position pos game sequence seq history actions opening fen");
}

/* A chat's line opens with the date and the time, and then the sender. */
static span without_sender(span text) {
    span stamp = df_stamp_of(text);
    span rest = {stamp.end, text.end};
    take_until(&rest, ":");
    bool is_chat = !is_empty(stamp) && has_only((span){text.at, stamp.at}, "[0123456789/.-, ");
    return is_chat && take_word(&rest, ": ") ? trimmed(rest) : text;
}

/* The list in ": Vec<u8> = vec![4, 4];" or "<- c(4, 4)", without the code around it. */
static span assigned_value(span text) {
    const char *equals = find_char(text, '=');
    bool is_typed =
        equals && is_among(equals[-1], " :") && !has_any((span){text.at, equals}, "?\"'");
    text.at = is_typed ? equals : text.at;
    skip_any(&text, ":=<- \t");
    span list = text;
    take_word(&list, "[]");
    span call = take_until(&list, "[({");
    bool is_call = !is_empty(list) && is_letter(char_at(call, 0)) && !has_any(call, "0123456789/");
    return is_call ? (span){list.at + (starts_with(list, "[]") ? 2 : 0), list.end} : text;
}

span df_without_trimmings(span text) {
    text = trimmed(text);
    span after_digits = text;
    if (take_number(&after_digits) >= 0 && has_only(after_digits, " -0123456789")) {
        return text;
    }
    for (const char *at = text.at + !is_empty(text); at < text.end; at++) {
        if (is_space(at[-1]) && (*at == '#' || starts_with((span){at, text.end}, "//"))) {
            text = trimmed((span){text.at, at});
        }
    }
    text = without_sender(text);
    span rest = text;
    span label = take_until(&rest, find_char(text, '=') ? ":=" : ":<");
    if (!is_digit(char_at(text, 0)) && length_of(rest) > 1 && is_label(label)) {
        return assigned_value(rest);
    }
    if (df_move_label(text) >= 0) {
        rest = text;
        take_until(&rest, " \t");
        rest = trimmed(rest);
        if (length_of(rest) > 2 && has_only(rest, "0123456789")) {
            return rest;
        }
    }
    return text;
}

static bool is_column_number(const reading *target, span field) {
    int lowest = target->options.zero_based ? 0 : 1;
    int number = length_of(field) == 1 || is_word(field, "10") ? whole_number(field) : -1;
    return number >= lowest && number < lowest + expected_width(target);
}

/* Whether the second of a line's two numbers is a score, rather than more moves. */
static bool ends_in_score(reading *target, span text, span moves, span score, line_style *style) {
    df_format format = target->options.format;
    bool says_moves = format == DF_FORMAT_MOVES || target->options.typed;
    bool is_spaced = is_space(*moves.end);
    bool may_be_score = whole_number(score) <= expected_cells(target) / 2;
    bool starts_with_column = is_column_number(target, moves);
    bool is_sure = format == DF_FORMAT_PONS || !is_digit(*score.at);
    if (!is_sure && starts_with_column && is_column_number(target, score)) {
        if (*style == STYLE_UNKNOWN && is_spaced && !says_moves) {
            REFUSE(target, MOVE_OR_SCORE, QUOTE(text));
        }
        return !says_moves && (*style == STYLE_COMMA || (*style == STYLE_PACKED && is_spaced));
    }
    if (!is_sure && has_only(moves, "0123456789") &&
        (says_moves || (!is_spaced && (!may_be_score || starts_with_column)))) {
        if (format != DF_FORMAT_MOVES && may_be_score) {
            NOTE(target, BOTH_FIELDS_READ);
        }
        return false;
    }
    if (!is_sure && !may_be_score) {
        NOTE(target, SCORE_IGNORED);
    }
    *style = is_spaced ? STYLE_PACKED : STYLE_COMMA;
    return true;
}

/* After the moves, if any, Pons's solver prints a score, one for each column, or its cost too. */
static bool is_pons_result(const reading *target, span text) {
    int count = count_char(stripped(text, " "), ' ') + 1;
    span rest = stripped(text, " -");
    bool has_score = take_number(&rest) <= expected_cells(target) / 2;
    bool has_cost = count == 3 && length_of(rest) > strlen(" 4 4"); /* nodes and time */
    return is_like(text, "( -?%d+)+ *") &&
           (count == expected_width(target) || (has_score && (count == 1 || has_cost)));
}

static df_status read_move_line(reading *target, span text, line_style *style) {
    if (df_is_link(text) || target->options.format == DF_FORMAT_LINK) {
        return df_read_link(target, text);
    }
    span result = text;
    span played = take_digits(&result);
    if (target->options.format == DF_FORMAT_PONS && is_pons_result(target, result)) {
        return df_read_game(target, played);
    }
    text = df_without_trimmings(text);
    span rest = text;
    span moves = take_until(&rest, " \t,;");
    span score = stripped(rest, " \t,;\"");
    span digits = {score.at + is_among(char_at(score, 0), "+-"), score.end};
    if (take_number(&digits) >= 0 && is_empty(digits) && !is_empty(moves) &&
        !is_among(*moves.at, "[(") && !is_among(last_char(moves), ".)")) {
        return df_read_game(target,
                            ends_in_score(target, text, moves, score, style) ? moves : text);
    }
    df_status status = df_read_game(target, text);
    if (status == DF_OK && target->board.now.discs > 1) {
        *style = is_empty(score) ? STYLE_PACKED : STYLE_SEPARATED;
    }
    return status;
}

/* "6 |   |   |" and "6 - - - -" are rows of a grid, not one move among separators. */
#define EMPTY_BOX "(%|[ \t]*%||%[ %]%[)"

bool df_is_game(const reading *target, span text) {
    reading trial;
    trial.options = target->options;
    trial.refusal.code = SAY_NOTHING;
    trial.note_count = 0;
    trial.mover = (player){0};
    line_style style = STYLE_SEPARATED;
    bool has_empty_box = (find_char(text, '|') || find_char(text, '[')) &&
                         starts_like(text, "(!" EMPTY_BOX ".)*" EMPTY_BOX);
    return !has_only(text, " \t\"'`[]") && !has_empty_box &&
           read_move_line(&trial, text, &style) == DF_OK &&
           (count_char(text, '-') + count_char(text, '*') + count_char(text, '[') +
                    count_char(text, '.') <=
                2 * trial.board.now.discs + 1 ||
            df_is_link(text));
}

static int open_brackets(span text) {
    return count_char(text, '{') + count_char(text, '(') - count_char(text, '}') -
           count_char(text, ')');
}

bool df_opens_list(span text) {
    return !is_digit(char_at(text, 0)) && open_brackets(text) > 0 &&
           df_without_trimmings(text).at > trimmed(text).at &&
           open_brackets(df_without_trimmings(text)) > 0;
}

void df_take_move_lines(line_queue *lines, reading *target, line_style *style) {
    span text = df_peek_line(lines, 0, true)->plain;
    span moves = df_without_trimmings(text);
    target->is_in_code =
        find_char(text, '=') && is_among(char_at(moves, 0), "[({") && !has_any(moves, "\"'");
    bool is_numbered = df_move_label(text) >= 0 && df_move_label(moves) >= 0;
    int depth = df_opens_list(text) ? open_brackets(moves) : 0;
    if (depth) {
        df_begin_game(target);
        df_play_moves(target, moves);
    } else {
        read_move_line(target, text, style);
    }
    /* A list in source code runs on to its closing bracket, and a numbered game with its numbers.
     */
    df_drop_lines(lines, 1);
    for (const text_line *line;
         (depth > 0 || is_numbered) && (line = df_peek_line(lines, 0, false));
         df_drop_lines(lines, 1)) {
        moves = df_without_trimmings(line->plain);
        if (is_numbered && df_move_label(moves) <= 1) {
            break;
        }
        df_play_moves(target, moves);
        depth += open_brackets(moves);
    }
}
