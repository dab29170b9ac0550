#include "import/marks.h"

typedef struct cutter {
    stretch out;
    int room;
    span line;
    char delimiter;
    char gap;       /* since the last mark */
    int closings;   /* of brackets, since then */
    bool is_filled; /* the current field has a mark */
    bool is_due;    /* a delimiter or an opening bracket has begun a field */
    bool is_quoted;
} cutter;

static void widen(cutter *state, int gap) {
    state->gap = (char)(gap > state->gap ? gap : state->gap);
}

static inline void add_mark(cutter *state, mark made) {
    widen(state, state->closings > 1 ? GAP_PLANE : made.symbol ? GAP_NONE : GAP_SPACE);
    made.gap = state->gap;
    if (state->out.count < state->room) {
        state->out.marks[state->out.count++] = made;
    }
    state->gap = made.symbol ? GAP_NONE : GAP_SPACE;
    state->closings = 0;
    state->is_filled = made.symbol;
    state->is_due = false;
}

/* A field with nothing in it is a blank. Its text is the spaces before `end`. */
static void add_blank_if(cutter *state, bool is_blank, const char *end) {
    if (is_blank) {
        span spaces = {end, end};
        while (spaces.at > state->line.at && spaces.at[-1] == ' ') {
            spaces.at--;
        }
        add_mark(state, (mark){spaces, .symbol = BLANK});
    }
}

/* Ends a list of fields, whose last may be blank. */
static void end_fields(cutter *state, const char *end) {
    add_blank_if(state, state->is_due && state->gap == GAP_DELIMITER, end);
    state->is_filled = state->is_due = false;
}

static void add_cells(cutter *state, span run) {
    /* In "0-11" and "[0.1.2.]" only a 0 or the length shows that the signs are no empty cells. */
    bool are_numbers = find_char(run, '0') || length_of(run) > DF_MAX_SIDE;
    bool has_signs = are_numbers && find_char(run, '-') && is_like(run, "(-1|[01])+");
    bool has_points = are_numbers && starts_like((span){run.at, state->line.end}, "([012]%.)+%]");
    for (const char *at = run.at; at < run.end; at++) {
        bool is_negative = has_signs && *at == '-';
        add_mark(state, (mark){{at, at + 1 + is_negative},
                               .symbol = (char)(is_negative ? 'N' : symbol_of_character(*at))});
        at += is_negative || has_points;
    }
}

static void close_bracket(cutter *state, const char *place, span *rest) {
    /* "[ ]" is a blank, but "[…, ]" ends in one only where others are written so. */
    bool may_end_blank = state->is_due && !has_any(state->line, "\"'") &&
                         (state->delimiter != ',' || count_symbols(state->out, " "));
    add_blank_if(state, state->gap == GAP_DELIMITER ? may_end_blank : state->is_due, place);
    /* Python's "[0] * 7" is a row. */
    mark cell = state->out.count ? state->out.marks[state->out.count - 1] : blank_mark();
    int count = cell.gap >= GAP_BREAK && df_take_pattern(rest, " ?%* ?&%d") ? take_number(rest) : 0;
    while (--count > 0 && count < DF_MAX_SIDE) {
        widen(state, GAP_DELIMITER);
        add_mark(state, cell);
    }
    state->closings++;
}

/* An item of an array such as HUMAN or Side.AI, which a program has defined. */
static bool is_constant(const cutter *state, span word, span rest) {
    return state->is_due && state->delimiter == ',' && length_of(word) > 1 &&
           has_only((span){word.end - 2, word.end}, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") &&
           starts_like(rest, " *[,%]})]") && has_any((span){state->line.at, word.at}, "[{(");
}

static void add_token(cutter *state, token next, span *rest) {
    char role = next.role;
    if (role == CELL) {
        add_mark(state, (mark){next.text, .symbol = df_symbol_of(next.text)});
        /* Numbers that touch are parted like their neighbours. */
        widen(state, is_among(char_at(*rest, 0), "-012") && is_among(*next.text.at, "-012"));
    } else if (role == state->delimiter) {
        add_blank_if(state, !state->is_filled, next.text.at);
        widen(state, GAP_DELIMITER);
        state->is_filled = false;
        state->is_due = true;
    } else if (is_space(role)) {
        widen(state, GAP_SPACE);
    } else if (role == CELLS) {
        add_cells(state, next.text);
    } else if (role == WORD && is_constant(state, next.text, *rest)) {
        add_mark(state, (mark){next.text, .symbol = df_own_symbol(next.text)});
    } else if (role == WORD || role == STAMP) {
        end_fields(state, next.text.at);
        add_mark(state, (mark){next.text, .is_taken = role == STAMP});
    } else if (is_among(role, "\"'`")) {
        /* Quotes part nothing, but two with nothing or a space between them are a blank. */
        bool is_blank =
            !state->is_quoted && df_take_pattern(rest, role == '"' ? " ?\"!\"" : " ?'!'");
        widen(state, GAP_SPACE);
        add_blank_if(state, is_blank, next.text.at);
        state->is_quoted ^= !is_blank;
    } else if (role == RULE || is_among(role, "[({])}")) {
        if (is_among(role, "])}")) {
            close_bracket(state, next.text.at, rest);
        }
        widen(state, role == RULE ? GAP_END : GAP_BREAK);
        state->is_due = is_among(role, "[({");
        state->is_filled = !state->is_due;
    } else {
        end_fields(state, next.text.at);
        widen(state, is_among(role, ":=<") ? GAP_END : GAP_BREAK);
    }
}

char df_delimiter_of(span text) {
    const char *each = "|,;&\t";
    while (*each && (!find_char(text, *each) || count_char(text, *each) < DF_MIN_SIDE - 1)) {
        each++;
    }
    return *each;
}

/* Programs mark the last move with the only brackets of a row: ". O (X) ." */
static bool is_last_disc(span text, span line) {
    return starts_like(text, ".[xoryg][)%]]") && !has_any((span){line.at, text.at}, "([") &&
           !has_any((span){text.at + 1, text.end}, "([") && !has_word(line);
}

stretch df_cut_marks(mark *out, int room, span text) {
    cutter state = {{out, 0}, room, text, df_delimiter_of(text), .gap = GAP_END};
    while (!is_empty(text) && length_of(text) <= MAX_CUT_BYTES && state.out.count < room) {
        /* Most lines are single characters with spaces or commas between, which need no token. */
        int first = char_at(text, 0);
        int next = char_at(text, 1);
        if ((is_letter(first) || is_digit(first) || first == '.') && is_among(next, " ,|")) {
            add_mark(&state, (mark){{text.at, text.at + 1}, .symbol = symbol_of_character(first)});
            first = next;
            text.at++;
        }
        token piece = {(char)first, {text.at, text.at + 1}};
        if (first && (first == ' ' || first == state.delimiter)) {
            text.at++;
        } else if (is_among(first, "([") && is_last_disc(text, state.line)) {
            piece = (token){CELL, {text.at + 1, text.at + 2}};
            text.at += strlen("(X)");
        } else {
            piece = df_take_token(&text, state.line, state.delimiter);
        }
        add_token(&state, piece, &text);
    }
    end_fields(&state, text.end);
    return state.out;
}
