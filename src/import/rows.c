#include "import/rows.h"

/* Such as "|   X O       |", where each cell has its position. */
static bool cut_spaced_out(drawn_row *out, span text, int width) {
    take_until(&text, "|");
    span inside = take_word(&text, "|") ? take_until(&text, "|") : text;
    bool is_framed = take_word(&text, "|") && !find_char(text, '|');
    for (int pattern = 0; is_framed && pattern < 5; pattern++) {
        int step = (pattern + 3) / 2;
        int at = step > 1 && pattern % 2 == 0 ? -1 : 0;
        bool fits = true;
        out->count = 0;
        for (span rest = inside; fits && !is_empty(rest); at++) {
            span typed = rest;
            df_take_character(&rest);
            typed.end = rest.at;
            char symbol = df_symbol_of(typed);
            bool is_cell = at >= 0 && at % step == 0;
            fits = is_cell
                       ? out->count < width && !is_among(symbol, step > 1 ? "._-WKU=" : "._-WKU=0")
                       : symbol == BLANK;
            if (is_cell && fits) {
                out->marks[out->count++] = (mark){typed, symbol, GAP_NONE};
            }
        }
        if (fits && out->count == width) {
            return true;
        }
    }
    return false;
}

/* How many marks count up from 0, 1 or A, if they are enough for the labels of the columns. */
static int count_labels(stretch cells) {
    for (int start = 0; start < cells.count && start < 3; start++) {
        int count = 1;
        while (start + count < cells.count &&
               cells.marks[start + count].symbol == cells.marks[start].symbol + count) {
            count++;
        }
        if (count >= DF_MIN_SIDE && is_among(cells.marks[start].symbol, "01A") &&
            !df_count_symbols((stretch){cells.marks, start}, "0123456789ABCDEFGHIJ") &&
            cells.count - start - count <= 2) {
            return count;
        }
    }
    return 0;
}

void df_cut_row(drawn_row *out, span text, int width) {
    strip line;
    df_cut_marks(&line, text);
    stretch cells = df_longest_stretch(&line, true);
    *out = (drawn_row){.text = text,
                       .delimiter = line.delimiter,
                       .has_words = line.words > 0,
                       .is_array = line.has_brackets && count_char(text, ']') < DF_MIN_SIDE};
    if (df_has_row_breaks(text) && line.count > MAX_ROW_MARKS) {
        return;
    }
    int labels = count_labels(cells);
    if (labels) {
        out->kind = ROW_LABELS;
        out->count = labels;
        return;
    }
    out->is_spaced_out = width && cut_spaced_out(out, text, width);
    cells = out->is_spaced_out ? marks_of(out) : cells;
    int lines = df_count_symbols(cells, "-_+");
    bool is_packed = cells.count > 1 && cells.marks[1].gap == GAP_NONE;
    bool is_rule =
        length_of(trimmed(text)) >= 3 && has_only(text, "-=+|:_~> \t\\/") && has_any(text, "-=_~");
    is_rule |= length_of(trimmed(text)) > DF_MAX_SIDE + 2 && has_only(trimmed(text), "*");
    bool is_dashes =
        lines &&
        lines + df_count_symbols(cells, " >") + (cells.marks->symbol == '#') == cells.count;
    int all = df_longest_stretch(&line, false).count;
    if (all > MAX_ROW_MARKS && all >= 2 * cells.count && !(is_dashes && has_any(text, "+|"))) {
        out->count = 0; /* it is a whole board */
        return;
    }
    if (cells.count < DF_MIN_SIDE || cells.count > MAX_ROW_MARKS || !df_could_be_cells(cells) ||
        ((is_rule || is_dashes) &&
         (!is_dashes || df_count_symbols(cells, "+") || (is_packed && line.delimiter == '|')))) {
        out->kind = is_rule || (is_dashes && cells.count >= DF_MIN_SIDE) ? ROW_RULE : ROW_NONE;
        out->count = 0;
        return;
    }
    memmove(out->marks, cells.marks, sizeof(mark) * (size_t)cells.count);
    out->count = cells.count;
    out->kind = is_dashes ? ROW_DASHES : ROW_CELLS;
    out->is_drawn = !is_dashes && (2 * df_count_symbols(cells, "._-*0WKU") > cells.count ||
                                   df_count_symbols(cells, ".") || count_char(text, '|') >= 2 ||
                                   count_char(text, '[') >= DF_MIN_SIDE);
}

void df_drop_mark(drawn_row *each, int index) {
    memmove(each->marks + index, each->marks + index + 1,
            sizeof(mark) * (size_t)(--each->count - index));
}

/* The part of the rows that is still taken for the board. */
typedef struct window {
    const drawn_row *rows;
    int top;
    int bottom;
    int left;
    int right;
} window;

/* Whether a column's symbols change by `step` from each row to the next. */
static bool steps_by(window part, int column, int step) {
    bool steps = true;
    for (int i = part.top + 1; i < part.bottom; i++) {
        steps &= part.rows[i].marks[column].symbol == part.rows[i - 1].marks[column].symbol + step;
    }
    return steps;
}

static bool holds_labels(window part, int column) {
    return part.bottom - part.top >= DF_MIN_SIDE &&
           (steps_by(part, column, 1) || steps_by(part, column, -1));
}

static int count_like(window part, const mark *model) {
    int count = 0;
    for (int i = part.top; i < part.bottom; i++) {
        for (int column = part.left; column < part.right; column++) {
            const mark *each = &part.rows[i].marks[column];
            count += each->symbol == model->symbol && same_word(each->text, model->text);
        }
    }
    return count;
}

/* A frame's symbol fills whole edges and comes nowhere else. Empty cells can too, round full ones.
 */
static window without_frame(window part, const mark *model) {
    int width = part.right - part.left;
    int height = part.bottom - part.top;
    window inner = part;
    inner.top += count_like((window){part.rows, part.top, part.top + 1, part.left, part.right},
                            model) == width;
    inner.bottom -=
        count_like((window){part.rows, part.bottom - 1, part.bottom, part.left, part.right},
                   model) == width;
    inner.left += count_like((window){part.rows, part.top, part.bottom, part.left, part.left + 1},
                             model) == height;
    inner.right -=
        count_like((window){part.rows, part.top, part.bottom, part.right - 1, part.right}, model) ==
        height;
    int cells = (inner.right - inner.left) * (inner.bottom - inner.top);
    if (inner.right - inner.left < DF_MIN_SIDE || inner.bottom - inner.top < DF_MIN_SIDE ||
        is_among(model->symbol, SURE_DISC_SYMBOLS "2") || count_like(inner, model)) {
        return part;
    }
    /* On a full board, each side has half of the cells. */
    bool is_full = true;
    for (int i = 0, length = inner.right - inner.left; is_full && i < cells; i++) {
        const mark *each = &part.rows[inner.top + i / length].marks[inner.left + i % length];
        is_full =
            abs(2 * count_like(inner, each) - cells) <= 1 && !is_among(each->symbol, HOLE_SYMBOLS);
    }
    bool has_sides = inner.left > part.left && (inner.right < part.right || model->symbol == '>');
    return !is_full ||
                   (has_sides && (inner.bottom < part.bottom || !is_usual_symbol(model->symbol)))
               ? inner
               : part;
}

/* What lies outside the first and the last '|' is no cell, unless the bars only part the cells. */
static window without_outside(window part, int expected_width) {
    const drawn_row *top = part.rows;
    span rest = top->text;
    size_t margin = length_of(take_until(&rest, "|"));
    size_t field = take_word(&rest, "|") ? length_of(take_until(&rest, "|")) : 0;
    bool is_outside[2];
    for (int side = 0; side < 2; side++) {
        int column = side ? top->count - 1 : 0;
        is_outside[side] =
            holds_labels(part, column) ||
            (is_among(top->marks[column].symbol, " >#%") && steps_by(part, column, 0));
    }
    bool is_frameless = top->count == expected_width && is_space(char_at(top->text, 0)) &&
                        (margin <= field || is_space(last_char(top->text)));
    if (!is_frameless && ((is_outside[0] && is_outside[1]) || top->count == expected_width + 1)) {
        part.left += is_outside[0];
        part.right -= is_outside[1];
    }
    return part;
}

int df_trim_rows(drawn_row *rows, int count, int expected_width) {
    window part = {rows, 0, count, 0, rows->count};
    part = rows->delimiter == '|' ? without_outside(part, expected_width) : part;
    for (int round = 0; round < 3 && part.right - part.left > 2; round++) {
        part.left += holds_labels(part, part.left);
        part.right -= holds_labels(part, part.right - 1);
        part = without_frame(part, &rows[part.top].marks[part.left]);
        part = without_frame(part, &rows[part.bottom - 1].marks[part.right - 1]);
    }
    for (int i = 0; i < part.bottom - part.top; i++) {
        rows[i] = rows[part.top + i];
        rows[i].count = part.right - part.left;
        memmove(rows[i].marks, rows[i].marks + part.left, sizeof(mark) * (size_t)rows[i].count);
    }
    return part.bottom - part.top;
}
