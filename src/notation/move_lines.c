#include "notation/move_lines.h"

#include "notation/moves.h"
#include "notation/unicode.h"

static const char field_separators[] = " \t,;";

/* Without a comment, a label such as "Moves:", or the number of an item in a list of games. */
static span without_trimmings(span text) {
    text = trimmed(text);
    for (const char *at = text.at + !is_empty(text); at < text.end; at++) {
        if (is_space(at[-1]) && (*at == '#' || starts_with((span){at, text.end}, "//"))) {
            text = trimmed((span){text.at, at});
        }
    }
    span rest = text;
    if (is_letter(char_at(text, 0)) &&
        is_one_of(take_until(&rest, ":"), "moves position pos game") && length_of(rest) > 1) {
        return trimmed((span){rest.at + 1, rest.end});
    }
    if (df_move_label(text) >= 0) {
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
            return REFUSE(target,
                          "'%s' could be two moves, or one move and its score; say which with "
                          "--from moves or --from pons",
                          df_excerpt(text).text);
        }
        bool is_scored = *style == STYLE_COMMA || (*style == STYLE_PACKED && fields->spaced);
        return df_read_game(target, is_scored && !says_moves ? fields->moves : text);
    }
    bool all_digits = has_only(fields->moves, "0123456789");
    if (all_digits && (says_moves || (!fields->spaced && (!is_score || starts_with_column)))) {
        if (format != DF_FORMAT_MOVES && is_score) {
            df_note(target, "both fields were read as moves; use --from pons if the second is a "
                            "score");
        }
        return df_read_game(target, text);
    }
    if (!is_score) {
        df_note(target, "the second field was ignored as a score; use --from moves if it holds "
                        "moves");
    }
    return read_before_score(target, fields, style);
}

df_status df_read_move_line(reading *target, span text, line_style *style) {
    if (df_is_link(text) || target->options.format == DF_FORMAT_LINK) {
        return df_read_link(target, text);
    }
    text = without_trimmings(text);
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

/* "6 |   |   |" is a row of a grid, not one move among separators. */
static bool has_empty_box(span text) {
    for (take_until(&text, "|"); take_word(&text, "|"); take_until(&text, "|")) {
        if (starts_with(trimmed(text), "|")) {
            return true;
        }
    }
    return false;
}

bool df_is_game(const reading *target, span text) {
    reading trial;
    trial.options = target->options;
    trial.notes[0] = '\0';
    line_style style = STYLE_SEPARATED;
    return !is_empty(trimmed(text)) && !has_empty_box(text) &&
           df_read_move_line(&trial, text, &style) == DF_OK;
}

static bool continues_game(const text_line *line) {
    return line && df_move_label(without_trimmings(line->plain)) > 1;
}

void df_take_move_lines(line_queue *lines, reading *target, line_style *style) {
    span text = df_peek_line(lines, 0, true)->plain;
    df_status status = df_read_move_line(target, text, style);
    bool numbered = df_move_label(text) >= 0 && df_move_label(without_trimmings(text)) >= 0;
    df_drop_lines(lines, 1);
    while (numbered && continues_game(df_peek_line(lines, 0, false))) {
        if (status == DF_OK) {
            status = df_play_moves(target, without_trimmings(df_peek_line(lines, 0, true)->plain));
        }
        df_drop_lines(lines, 1);
    }
}
