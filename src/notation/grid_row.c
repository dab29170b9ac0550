#include "notation/grid_row.h"

enum { MAX_ROW_BYTES = 4096 };

static void add_symbol(grid_row *row, char symbol) {
    if (row->count < MAX_ROW_SYMBOLS) {
        row->symbols[row->count++] = symbol;
    }
}

static void add_fields(grid_row *row, span text, char delimiter) {
    row->delimiter = delimiter;
    for (;; text.at++) {
        add_symbol(row, df_symbol_of(take_until(&text, (char[]){delimiter, '\0'})));
        if (is_empty(text)) {
            return;
        }
    }
}

/* Such as "[ ][X][O]". */
static void add_boxes(grid_row *row, span text) {
    for (take_until(&text, "[("); !is_empty(text); take_until(&text, "[(")) {
        text.at++;
        add_symbol(row, df_symbol_of(take_until(&text, "])")));
    }
}

static void add_every(grid_row *row, span text, size_t start, size_t step) {
    for (size_t i = start; i < length_of(text); i += step) {
        add_symbol(row, df_symbol_of((span){text.at + i, text.at + i + 1}));
    }
}

/* Symbols with spaces between them, or one run of symbols with perhaps a row number beside it. */
static void add_words(grid_row *row, span text) {
    span longest = {text.at, text.at};
    int other_words = 0;
    for (text = trimmed(text); !is_empty(text); text = trimmed(text)) {
        span word = take_until(&text, " \t\v\f\n\r");
        longest = length_of(word) > length_of(longest) ? word : longest;
        word.end -= length_of(word) > 1 && is_among(last_char(word), ":)");
        other_words += !has_only(word, "0123456789") || length_of(word) > 2;
        add_symbol(row, df_symbol_of(word));
    }
    if (row->count <= 3 && other_words <= 1) {
        row->count = 0;
        add_every(row, stripped(longest, "\"'"), 0, 1);
    }
}

static bool is_blank_between(span text, size_t start, size_t step) {
    for (size_t i = 0; i < length_of(text); i++) {
        if (text.at[i] != ' ' && (i < start || (i - start) % step)) {
            return false;
        }
    }
    return true;
}

/* Inside a frame, spaces may be the empty cells. */
static void add_framed(grid_row *row, span inside, size_t width) {
    size_t length = length_of(inside);
    span rest = inside;
    take_until(&rest, "._-*0WKU");
    for (size_t step = 1; step <= 3 && is_empty(rest); step++) {
        for (size_t start = 0; start < 2; start++) {
            bool fits = length > start && (length - start + step - 1) / step == width;
            if (fits && is_blank_between(inside, start, step)) {
                add_every(row, inside, start, step);
                return;
            }
        }
    }
    add_words(row, inside);
}

static void add_symbols(grid_row *row, span text, int width) {
    span bare = trimmed(text);
    if (count_char(text, '[') + count_char(text, '(') >= DF_MIN_SIDE) {
        add_boxes(row, text);
        return;
    }
    if (is_among(char_at(bare, 0), "[(")) {
        text = stripped(bare, "[](), ");
    }
    for (const char *delimiter = "|,;\t"; *delimiter; delimiter++) {
        if (count_char(text, *delimiter) >= DF_MIN_SIDE - 1) {
            add_fields(row, text, *delimiter);
            return;
        }
    }
    span before = take_until(&text, "|");
    if (is_empty(text) || length_of(trimmed(before)) > 2) {
        add_words(row, before);
    } else {
        text.at++;
        add_framed(row, take_until(&text, "|"), (size_t)width);
    }
}

static bool is_labels(const grid_row *row) {
    span labels = stripped((span){row->symbols, row->symbols + row->count}, " ");
    for (size_t i = 1; i < length_of(labels); i++) {
        if (labels.at[i] != labels.at[0] + (int)i) {
            return false;
        }
    }
    return length_of(labels) >= DF_MIN_SIDE && is_among(*labels.at, "01A");
}

/* A few wrong characters still make a row, so that the refusal can point at them. */
static bool has_cells(const grid_row *row) {
    int known = 0;
    for (int i = 0; i < row->count; i++) {
        if (row->symbols[i] == NO_SYMBOL) {
            return false;
        }
        known += df_is_cell_symbol(row->symbols[i]);
    }
    return row->count >= DF_MIN_SIDE - 1 && 3 * known >= 2 * row->count;
}

grid_row df_split_grid_row(span text, int width) {
    grid_row row = {0};
    if (length_of(text) > MAX_ROW_BYTES) {
        return row;
    }
    add_symbols(&row, text, width);
    span symbols = {row.symbols, row.symbols + row.count};
    span inside = stripped(symbols, " ");
    bool is_rule = length_of(trimmed(text)) >= 3 && has_only(text, "-=+|:_~ \t\\/");
    if (is_labels(&row)) {
        row.kind = ROW_LABELS;
    } else if (has_cells(&row) && !(is_rule && (find_char(text, '+') || find_char(text, '=')))) {
        row.kind = !is_empty(inside) && has_only(inside, "-_") ? ROW_DASHES : ROW_CELLS;
    } else if (is_rule) {
        row.kind = ROW_FRAME;
    }
    int holes = 0;
    for (const char *hole = "._-*0WKU"; *hole; hole++) {
        holes += count_char(symbols, *hole);
    }
    row.is_drawn = row.kind == ROW_CELLS && row.count >= DF_MIN_SIDE &&
                   (2 * holes > row.count || count_char(text, '|') >= 2 ||
                    count_char(text, '[') >= DF_MIN_SIDE || find_char(symbols, '.'));
    return row;
}

bool df_parse_caption(span text, caption *found) {
    text = stripped(text, " \t.()");
    bool names_turn = take_word(&text, "turn:") || take_word(&text, "to move:") ||
                      take_word(&text, "to play:") || take_word(&text, "next:") ||
                      take_word(&text, "current player:") || take_word(&text, "next player:");
    text = trimmed(text);
    take_word(&text, "it's ");
    bool is_numbered = take_word(&text, "player ") && is_digit(char_at(text, 0));
    span name = take_until(&text, " '");
    df_color color = df_parse_color(name);
    char symbol = (char)(is_numbered ? NO_SYMBOL : df_symbol_of_player(name));
    text = trimmed(text);
    if (color && (names_turn || starts_with(text, "to move") || starts_with(text, "to play") ||
                  starts_with(text, "'s turn") || starts_with(text, "moves next"))) {
        *found = (caption){.to_move = color, .symbol = symbol};
        return true;
    }
    if (color && is_one_of(text, "began begins started starts first")) {
        *found = (caption){.first = color, .symbol = symbol};
        return true;
    }
    return false;
}
