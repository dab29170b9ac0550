#include "import/move_lines.h"

#include "import/marks.h"
#include "notation/moves.h"

static const char field_separators[] = " \t,;";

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
    bool is_short = length_of(field) == 1 || is_word(field, "10");
    int number = take_number(&field);
    return is_short && number >= lowest && number < lowest + expected_width(target) &&
           !(number == 10 && lowest == 0);
}

typedef struct two_fields {
    span moves;
    span score;
    int size; /* of the score, without its sign */
    bool spaced;
} two_fields;

static bool split_score(span text, two_fields *fields) {
    fields->moves = take_until(&text, field_separators);
    fields->spaced = is_space(char_at(text, 0));
    fields->score = stripped(text, " \t,;\"");
    span digits = fields->score;
    digits.at += is_among(char_at(digits, 0), "+-");
    fields->size = take_number(&digits);
    return fields->size >= 0 && is_empty(digits) && !is_empty(fields->moves) &&
           !is_among(*fields->moves.at, "[(") && !is_among(last_char(fields->moves), ".)");
}

static df_status read_before_score(reading *target, const two_fields *fields, line_style *style) {
    *style = fields->spaced ? STYLE_PACKED : STYLE_COMMA;
    return df_read_game(target, fields->moves);
}

static df_status read_two_fields(reading *target, span text, const two_fields *fields,
                                 line_style *style) {
    df_format format = target->options.format;
    bool says_moves = format == DF_FORMAT_MOVES || target->options.typed;
    bool is_score = fields->size <= expected_cells(target) / 2;
    bool has_sign = !is_digit(*fields->score.at);
    bool starts_with_column = is_column_number(target, fields->moves);
    if (format == DF_FORMAT_PONS || has_sign) {
        return read_before_score(target, fields, style);
    }
    if (starts_with_column && is_column_number(target, fields->score)) {
        if (*style == STYLE_UNKNOWN && fields->spaced && !says_moves) {
            return REFUSE(target, MOVE_OR_SCORE, QUOTE(text));
        }
        bool is_scored = *style == STYLE_COMMA || (*style == STYLE_PACKED && fields->spaced);
        return df_read_game(target, is_scored && !says_moves ? fields->moves : text);
    }
    bool all_digits = has_only(fields->moves, "0123456789");
    if (all_digits && (says_moves || (!fields->spaced && (!is_score || starts_with_column)))) {
        if (format != DF_FORMAT_MOVES && is_score) {
            NOTE(target, BOTH_FIELDS_READ);
        }
        return df_read_game(target, text);
    }
    if (!is_score) {
        NOTE(target, SCORE_IGNORED);
    }
    return read_before_score(target, fields, style);
}

/* Pons's solver prints no moves before the score of the empty board. */
static bool is_lone_score(const reading *target, span text) {
    bool is_indented = take_word(&text, " ");
    take_word(&text, "-");
    int score = take_number(&text);
    return is_indented && score >= 0 && score <= expected_cells(target) / 2 &&
           (is_empty(trimmed(text)) ||
            count_char(trimmed(text), ' ') == expected_width(target) - 2);
}

static df_status read_move_line(reading *target, span text, line_style *style) {
    if (df_is_link(text) || target->options.format == DF_FORMAT_LINK) {
        return df_read_link(target, text);
    }
    if (target->options.format == DF_FORMAT_PONS && is_lone_score(target, text)) {
        return df_begin_game(target);
    }
    text = df_without_trimmings(text);
    two_fields fields;
    if (split_score(text, &fields)) {
        return read_two_fields(target, text, &fields, style);
    }
    df_status status = df_read_game(target, text);
    if (status == DF_OK && target->board.now.discs > 1) {
        *style = is_empty(fields.score) ? STYLE_PACKED : STYLE_SEPARATED;
    }
    return status;
}

/* "6 |   |   |" and "6 - - - -" are rows of a grid, not one move among separators. */
static bool has_empty_box(span text) {
    for (take_until(&text, "|["); !is_empty(text); take_until(&text, "|[")) {
        bool is_bar = *text.at++ == '|';
        if (is_bar ? starts_with(trimmed(text), "|") : starts_with(text, " ][")) {
            return true;
        }
    }
    return false;
}

bool df_is_game(const reading *target, span text) {
    reading trial;
    trial.options = target->options;
    trial.refusal.code = SAY_NOTHING;
    trial.note_count = 0;
    trial.mover = (player){0};
    line_style style = STYLE_SEPARATED;
    return !has_only(text, " \t\"'`[]") && !has_empty_box(text) &&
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

/* A list in source code, which may run on to its closing bracket. */
static void take_assigned_list(line_queue *lines, reading *target) {
    df_status status = df_begin_game(target);
    int depth = 0;
    const text_line *line = df_peek_line(lines, 0, true);
    for (; line; line = depth > 0 ? df_peek_line(lines, 0, false) : NULL) {
        span text = df_without_trimmings(line->plain);
        status = status == DF_OK ? df_play_moves(target, text) : status;
        depth += open_brackets(text);
        df_drop_lines(lines, 1);
    }
}

static bool continues_game(const text_line *line) {
    return line && df_move_label(df_without_trimmings(line->plain)) > 1;
}

void df_take_move_lines(line_queue *lines, reading *target, line_style *style) {
    span text = df_peek_line(lines, 0, true)->plain;
    target->is_in_code = find_char(text, '=') &&
                         is_among(char_at(df_without_trimmings(text), 0), "[({") &&
                         !has_any(df_without_trimmings(text), "\"'");
    if (df_opens_list(text)) {
        take_assigned_list(lines, target);
        return;
    }
    df_status status = read_move_line(target, text, style);
    bool numbered = df_move_label(text) >= 0 && df_move_label(df_without_trimmings(text)) >= 0;
    df_drop_lines(lines, 1);
    while (numbered && continues_game(df_peek_line(lines, 0, false))) {
        if (status == DF_OK) {
            status =
                df_play_moves(target, df_without_trimmings(df_peek_line(lines, 0, true)->plain));
        }
        df_drop_lines(lines, 1);
    }
}
