#include "import/marks.h"

typedef struct cutter {
    strip *out;
    span line;
    span stamp;
    char gap;       /* since the last mark */
    int closings;   /* of brackets, since then */
    bool is_filled; /* the current field has a mark */
    bool is_due;    /* a delimiter or an opening bracket has begun a field */
    char quote;     /* that is open */
} cutter;

static void add_mark(cutter *state, span text, char symbol) {
    if (state->closings > 1 && state->gap < GAP_BREAK) {
        state->gap = GAP_WORDS; /* the array has ended */
    }
    if (state->out->count < MAX_MARKS) {
        state->out->marks[state->out->count++] = (mark){text, symbol, state->gap};
    }
    state->gap = GAP_NONE;
    state->closings = 0;
    state->is_filled = true;
    state->is_due = false;
}

static void add_blank_if(cutter *state, bool is_blank) {
    if (is_blank) {
        add_mark(state, span_of(" "), BLANK);
    }
}

static void widen(cutter *state, int gap) {
    state->gap = (char)(gap > state->gap ? gap : state->gap);
}

/* Ends a list of fields, whose last may be blank. */
static void interrupt(cutter *state, int gap) {
    add_blank_if(state, state->is_due && state->gap == GAP_DELIMITER && !state->closings);
    widen(state, gap);
    state->is_filled = state->is_due = false;
}

/* Whether each character is a cell, as in "..XO...", or they make a word. */
static bool is_packed(span chunk, bool is_alone) {
    int length = (int)length_of(chunk);
    int usual = 0;
    int holes = 0;
    int kinds = 0;
    int letters = 0;
    bool is_spelt = false;
    for (const char *at = chunk.at; at < chunk.end; at++) {
        bool is_usual = is_usual_symbol(df_symbol_of((span){at, at + 1}));
        usual += is_usual;
        holes += is_among(*at, HOLE_SYMBOLS);
        kinds += !find_char((span){chunk.at, at}, *at);
        letters += is_letter(*at);
        is_spelt |= !is_usual && *at >= 'a' && *at <= 'z';
    }
    if (is_one_of((span){chunk.at, length < 4 ? chunk.at : chunk.at + 4}, "abcd 0123 1234")) {
        return true;
    }
    if (is_spelt && kinds > 5) {
        return false;
    }
    if (letters == length) {
        return length >= DF_MIN_SIDE && kinds <= (usual == length || is_alone ? 3 : 2);
    }
    if (length < DF_MIN_SIDE) {
        return usual == length && holes;
    }
    if (!is_alone && has_only(chunk, "0123456789") && has_any(chunk, "3456789")) {
        return false;
    }
    bool is_mostly_usual = 3 * usual >= 2 * length && (is_alone || holes >= 2 || letters < 3);
    return (is_alone && holes >= 2) || ((is_alone || !is_spelt) && (is_mostly_usual || kinds <= 3));
}

/* 0, 1, 2 or -1, perhaps with a point; or nothing. */
static span take_short_number(span *text) {
    const char *start = text->at;
    if (take_word(text, "-1") || take_word(text, "0") || take_word(text, "1") ||
        take_word(text, "2")) {
        /* Zeros after the point are its own only where a sign parts it from its neighbour. */
        span rest = *text;
        if (take_word(text, ".") && take_word(&rest, ".") && take_any(&rest, "0") &&
            (is_empty(rest) ? *start == '-' : *rest.at == '-')) {
            *text = rest;
        }
    }
    return (span){start, text->at};
}

/* Numbers printed with no room between them, as in "0.0.1.2." or "0 1-1". */
static bool holds_numbers(span chunk, bool is_alone) {
    int count = 0;
    span rest = chunk;
    while (!is_empty(take_short_number(&rest))) {
        count++;
    }
    /* Elsewhere the points and the dashes may be empty cells. */
    int points = is_empty(rest) ? count_char(chunk, '.') : -1;
    bool is_sure = find_char(chunk, '0') || length_of(chunk) > DF_MAX_SIDE;
    return points ? points == count && (is_sure || find_char(chunk, '-'))
                  : find_char(chunk, '-') && !find_char(chunk, '2') && (is_sure || !is_alone);
}

/* As in ":red_circle:", or "<:red:1234>" from Discord. */
static bool take_shortcode(span *text, span *code) {
    span rest = *text;
    bool is_custom = take_word(&rest, "<");
    code->at = rest.at;
    bool is_code =
        take_word(&rest, ":") && is_letter(char_at(rest, 0)) &&
        take_any(&rest, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-") &&
        take_word(&rest, ":");
    code->end = rest.at;
    if (!is_code || (is_custom && !(take_any(&rest, "0123456789") && take_word(&rest, ">")))) {
        return false;
    }
    *text = rest;
    return true;
}

static span take_chunk(span *text) {
    span chunk = *text;
    bool is_glyph = df_take_character(text) >= 0x80;
    while (!is_glyph && char_at(*text, 0) > ' ' && char_at(*text, 0) < 0x80) {
        bool is_path = starts_with(*text, "::") && char_at(*text, 2) < 'a'; /* Cell::Red */
        bool is_apostrophe = *text->at == '\'' && is_letter(char_at(*text, 1)) &&
                             !is_word((span){chunk.at, text->at}, "b");
        if (is_letter(text->at[-1]) && (is_path || is_apostrophe)) {
            text->at++;
        } else if (is_among(*text->at, "|,;&\"'`[](){}/\\:=<")) {
            break;
        }
        text->at++;
    }
    return (span){chunk.at, text->at};
}

bool df_is_date(span text) {
    if (length_of(text) != strlen("2025-12-26")) {
        return false;
    }
    bool has_parts = (count_char(text, '-') == 2 || count_char(text, '.') == 2) &&
                     has_only(text, "0123456789.-");
    return has_parts && ((starts_with(text, "202") && text.at[4] == '-') ||
                         (starts_with((span){text.at + 5, text.end}, ".202") && text.at[2] == '.'));
}

span df_stamp_of(span line) {
    span rest = line;
    for (take_until(&rest, ":"); take_word(&rest, ":"); take_until(&rest, ":")) {
        span hours = {rest.at - 1, rest.at - 1};
        while (hours.at > line.at && is_digit(hours.at[-1])) {
            hours.at--;
        }
        span after = rest;
        /* "1:10.2..." is a row after its number. */
        if (!is_empty(hours) && take_number(&after) >= 0 && after.at == rest.at + 2 &&
            (is_empty(after) || is_among(*after.at, " \t:,])apAP"))) {
            skip_any(&after, "0123456789:.,");
            return (span){hours.at, after.at};
        }
    }
    return (span){line.at, line.at};
}

/* Digits are no cells in a time, in the date before it, or between it and the sender's colon. */
static bool is_stamped(span line, span stamp, span chunk) {
    if (chunk.at > line.at && chunk.at[-1] == '/' && count_char(line, '/') == 2) {
        return true;
    }
    if (chunk.at < stamp.at) {
        int parts = 1 + count_char(chunk, '.') + count_char(chunk, '-');
        return is_digit(*chunk.at) && is_digit(last_char(chunk)) && (parts == 2 || parts == 3);
    }
    const char *colon = is_empty(stamp) ? NULL : find_char((span){stamp.end, line.end}, ':');
    bool has_sender = colon && colon + 1 < line.end && colon[1] == ' ';
    return chunk.at < stamp.end || (has_sender && chunk.at < colon && is_digit(last_char(chunk)));
}

/* What code and Markdown put around one cell: Some(Red), np.int64(1), |_X_| or **X**. */
static span unwrapped(const cutter *state, span chunk, span *text) {
    span rest = *text;
    if (is_letter(*chunk.at) && take_word(&rest, "(")) {
        span inner = take_until(&rest, "),([ ");
        if (!is_empty(inner) && df_symbol_of(inner) && take_word(&rest, ")")) {
            *text = rest;
            return inner;
        }
    }
    if (state->out->delimiter == '|' && length_of(chunk) == 3 && *chunk.at == '_' &&
        last_char(chunk) == '_') {
        return (span){chunk.at + 1, chunk.end - 1};
    }
    span inner = stripped(chunk, "*");
    bool is_bold = !is_empty(inner) && inner.at == chunk.at + 2 && inner.end == chunk.end - 2 &&
                   (state->out->delimiter || count_char(state->line, ' ') >= DF_MIN_SIDE - 1);
    return is_bold ? inner : chunk;
}

/* R labels its rows "[1,]" and its columns "[,1]". */
static bool take_index(span *text, span *number) {
    span rest = *text;
    bool is_column = take_word(&rest, "[") && take_word(&rest, ",");
    number->at = rest.at;
    bool has_digits = take_any(&rest, "0123456789");
    number->end = rest.at;
    bool is_index = has_digits && take_word(&rest, is_column ? "]" : ",] ");
    *text = is_index ? rest : *text;
    return is_index;
}

static void add_chunk(cutter *state, span *text) {
    span chunk = take_chunk(text);
    chunk = length_of(chunk) > 2 ? unwrapped(state, chunk, text) : chunk;
    /* The c of c(0, 1), the @ of @[0, 1] and the b of b'..X.' are code. */
    bool is_code = length_of(chunk) == 1 && !state->quote &&
                   is_among(char_at(*text, 0), is_letter(*chunk.at) ? "('\"" : "([") &&
                   is_among(*chunk.at, "bcBC@$#");
    bool is_word = is_code || df_is_date(chunk) || is_stamped(state->line, state->stamp, chunk);
    bool is_alone = length_of(chunk) == length_of(state->line);
    char symbol =
        (char)(is_alone && length_of(chunk) >= DF_MIN_SIDE ? NO_SYMBOL : df_symbol_of(chunk));
    if (symbol && !is_word) {
        add_mark(state, chunk, symbol);
    } else if (!is_word && holds_numbers(chunk, is_alone)) {
        widen(state, GAP_SPACE);
        for (span number; !is_empty(number = take_short_number(&chunk));
             widen(state, is_empty(chunk) ? GAP_NONE : GAP_SPACE)) {
            add_mark(state, number, df_symbol_of(number));
        }
    } else if (!is_word && is_packed(chunk, is_alone)) {
        for (const char *at = chunk.at; at < chunk.end; at++) {
            add_mark(state, (span){at, at + 1}, df_symbol_of((span){at, at + 1}));
        }
    } else {
        while (take_word(text, "[]")) {
            /* The brackets of a type hold no cells. */
        }
        state->out->words++;
        interrupt(state, GAP_WORDS);
    }
}

/* Python's "[0] * 7" is a row. */
static bool take_repetition(cutter *state, span *text) {
    span rest = {text->at + 1, text->end};
    skip_any(&rest, " ");
    bool has_sign = take_word(&rest, "*");
    skip_any(&rest, " ");
    int count = take_number(&rest);
    const mark *cell = state->out->marks + state->out->count - (state->out->count > 0);
    if (!has_sign || count < 2 || count > DF_MAX_SIDE || !state->is_filled || state->closings ||
        cell->gap < GAP_BREAK) {
        return false;
    }
    while (--count) {
        widen(state, GAP_DELIMITER);
        add_mark(state, cell->text, cell->symbol);
    }
    state->closings = 1;
    *text = rest;
    return true;
}

/* Quotes part nothing, but two with nothing or a space between them are a blank. */
static void take_quote(cutter *state, span *text) {
    char quote = *text->at++;
    const char *closings = quote == '"' ? " \"" : quote == '`' ? " `" : " '";
    bool is_triple = take_word(text, quote == '"' ? "\"\"" : quote == '`' ? "``" : "''");
    bool is_blank =
        !state->quote && !is_triple && (take_word(text, closings + 1) || take_word(text, closings));
    add_blank_if(state, is_blank);
    state->quote =
        (char)(is_blank || is_triple || (state->quote && state->quote != quote) ? state->quote
               : state->quote                                                   ? 0
                                                                                : quote);
}

/* Returns false for a character that is no punctuation. */
static bool add_punctuation(cutter *state, char next) {
    if (next == state->out->delimiter) {
        add_blank_if(state, !state->is_filled);
        widen(state, GAP_DELIMITER);
        state->is_filled = false;
        state->is_due = true;
    } else if (is_space(next)) {
        widen(state, GAP_SPACE);
    } else if (is_among(next, "[({")) {
        /* This also bridges what stands between two rows, as in "vec![…], vec![…]". */
        state->gap = (char)(state->closings > 1 ? GAP_PLANE
                            : state->closings   ? GAP_BREAK
                                                : state->gap);
        state->out->has_brackets = state->is_due = true;
        state->is_filled = false;
    } else if (is_among(next, "])}")) {
        /* "[ ]" is a blank, but "[…, ]" ends in one only where others are written so. */
        bool has_bare_blanks =
            state->is_due && !has_any(state->line, "\"'") &&
            (is_among(state->out->delimiter, ";|\t") ||
             df_count_symbols((stretch){state->out->marks, state->out->count}, " "));
        add_blank_if(state, state->is_due && (state->gap != GAP_DELIMITER || has_bare_blanks));
        state->closings++;
        state->is_filled = true;
        state->is_due = false;
    } else if (is_among(next, "|,;&/\\:=")) {
        interrupt(state, is_among(next, ":=") ? GAP_WORDS : GAP_BREAK);
    } else {
        return false;
    }
    return true;
}

/* The backslash of Markdown's "\_", and the colon of Ruby's ":red". */
static bool is_sigil(span line, span text) {
    return *text.at == '\\' ? is_among(char_at(text, 1), "_*.-|") && !has_only(line, "\\/_-= ")
                            : *text.at == ':' && is_letter(char_at(text, 1)) && text.at > line.at &&
                                  is_among(text.at[-1], " [,");
}

/* Most lines are single characters with spaces between, which none of the other rules concern. */
static bool take_plain_cell(cutter *state, span *text) {
    int next = char_at(*text, 1);
    if (*text->at == ' ') {
        widen(state, GAP_SPACE);
    } else if ((is_letter(*text->at) || is_digit(*text->at) || *text->at == '.') &&
               (next == ' ' || next == ',' || next == '|') && is_empty(state->stamp) &&
               (text->at == state->line.at || text->at[-1] != '/')) {
        span cell = {text->at, text->at + 1};
        add_mark(state, cell, df_symbol_of(cell));
    } else {
        return false;
    }
    text->at++;
    return true;
}

void df_cut_marks(strip *out, span text) {
    text.end = length_of(text) > MAX_CUT_BYTES ? text.at : text.end;
    out->count = out->words = 0;
    out->delimiter = 0;
    out->has_brackets = false;
    for (const char *each = "|,;&\t"; *each && !out->delimiter; each++) {
        out->delimiter = (char)(count_char(text, *each) >= DF_MIN_SIDE - 1 ? *each : 0);
    }
    span inner = stripped(trimmed(text), "*");
    bool is_bold = length_of(inner) + 4 == length_of(trimmed(text)) &&
                   inner.at == trimmed(text).at + 2 && !find_char(inner, '*') &&
                   has_any(inner, " .");
    text = is_bold ? inner : text;
    cutter state = {out, trimmed(text), df_stamp_of(trimmed(text)), .gap = GAP_WORDS};
    for (span code; !is_empty(text);) {
        if (take_plain_cell(&state, &text)) {
            continue;
        }
        bool follows_word = text.at > state.line.at && is_letter(text.at[-1]);
        if (is_among(*text.at, "<:") && !follows_word && take_shortcode(&text, &code)) {
            add_mark(&state, code, df_symbol_of(code));
        } else if (*text.at == '[' && take_index(&text, &code)) {
            add_mark(&state, code, df_symbol_of(code));
            widen(&state, GAP_SPACE);
        } else if (*text.at == ']' && take_repetition(&state, &text)) {
            continue;
        } else if (is_among(*text.at, "\\<") &&
                   (take_word(&text, "\\n") || take_word(&text, "\\r") ||
                    take_word(&text, "<br>"))) {
            interrupt(&state, GAP_BREAK);
        } else if (is_among(*text.at, "\"'`")) {
            take_quote(&state, &text);
        } else if (is_sigil(state.line, text) || (*text.at && add_punctuation(&state, *text.at))) {
            text.at++;
        } else {
            add_chunk(&state, &text);
        }
    }
    interrupt(&state, GAP_WORDS);
}

stretch df_longest_stretch(const strip *line, bool is_even) {
    stretch best = {line->marks, 0};
    for (int start = 0, end = 1; end <= line->count; end++) {
        char gap = (char)(end < line->count ? line->marks[end].gap : GAP_WORDS);
        if (gap == GAP_WORDS || (is_even && gap != line->marks[start + 1].gap)) {
            stretch found = {line->marks + start, end - start};
            /* A stretch leaves its ends to any neighbour that holds them more tightly. */
            char own_gap = (char)(found.count > 1 ? found.marks[1].gap : GAP_NONE);
            found.count -= gap < own_gap && gap == GAP_NONE;
            bool is_held = found.marks->gap == GAP_NONE && own_gap > GAP_NONE;
            found = (stretch){found.marks + is_held, found.count - is_held};
            best = found.count >= best.count ? found : best;
            start = gap == GAP_WORDS ? end : end - 1;
        }
    }
    return best;
}

int df_count_symbols(stretch part, const char *symbols) {
    bool is_wanted[UINT8_MAX + 1] = {0};
    for (; *symbols; symbols++) {
        is_wanted[(uint8_t)*symbols] = true;
    }
    int count = 0;
    for (int i = 0; i < part.count; i++) {
        count += is_wanted[(uint8_t)part.marks[i].symbol];
    }
    return count;
}

bool df_could_be_cells(stretch part) {
    if (3 * df_count_symbols(part, HOLE_SYMBOLS DISC_SYMBOLS) >= 2 * part.count) {
        return true;
    }
    /* A label or a frame may be at either end. */
    int label = part.count > DF_MIN_SIDE;
    stretch inner = {part.marks + label, part.count - label - (part.count > DF_MIN_SIDE + 1)};
    char kinds[5] = {0};
    int count = 0;
    for (int i = 0; i < inner.count && count < 4; i++) {
        if (!is_among(inner.marks[i].symbol, kinds)) {
            kinds[count++] = inner.marks[i].symbol;
        }
    }
    return count <= 3 && !df_count_symbols(inner, "3456789");
}
