#include "import/rows.h"

/* The marks that count up from 0, 1 or A, if they are enough for the labels of the columns. */
static stretch find_labels(stretch cells) {
    for (int start = 0; start < cells.count && start < 3; start++) {
        int count = 1;
        while (start + count < cells.count &&
               cells.marks[start + count].symbol == cells.marks[start].symbol + count) {
            count++;
        }
        if (count >= DF_MIN_SIDE && is_among(cells.marks[start].symbol, "01A") &&
            !df_count_symbols((stretch){cells.marks, start}, "0123456789ABCDEFGHIJ") &&
            cells.count - start - count <= 2) {
            return (stretch){cells.marks + start, count};
        }
    }
    return (stretch){cells.marks, 0};
}

bool df_may_be_labels(span text) {
    skip_any(&text, " \t|[(");
    int first = char_at(text, 0);
    for (int i = 0; i < DF_MIN_SIDE; i++, text.at++) {
        skip_any(&text, " \t|[]()");
        if (is_empty(text) || *text.at != first + i) {
            return false;
        }
    }
    return true;
}

static ruler ruler_of(span text) {
    strip line;
    df_cut_marks(&line, text);
    stretch labels = find_labels(df_longest_stretch(&line, true));
    if (!labels.count || labels.count > DF_MAX_SIDE) {
        return (ruler){0};
    }
    const char *first = labels.marks->text.at;
    return (ruler){labels.count, (int)(first - text.at), (int)(labels.marks[1].text.at - first)};
}

/* Looks for column labels from a line on, upwards or downwards, past what could be rows. */
static ruler labels_beyond(line_queue *lines, int start, int direction) {
    for (int index = start + direction;
         index >= 0 && abs(index - start) <= DF_MAX_SIDE + 1 && df_has_more_at_hand(lines, index);
         index += direction) {
        const text_line *line = df_peek_line(lines, index, false);
        if (line && df_may_be_labels(line->plain)) {
            return ruler_of(line->plain);
        }
        if (!line || (direction > 0 ? is_empty(line->plain) : !has_only(line->plain, " +-=_|"))) {
            break;
        }
    }
    return (ruler){0};
}

ruler df_find_ruler(line_queue *lines, int start, const reading *target) {
    const text_line *line = df_peek_line(lines, start, false);
    bool may_have_spaces = line && !find_char(line->plain, '.') &&
                           (find_char(line->plain, ' ') || char_at(line->plain, 0) < 0x80);
    ruler places = may_have_spaces ? labels_beyond(lines, start, -1) : (ruler){0};
    places = may_have_spaces && !places.width ? labels_beyond(lines, start, 1) : places;
    return places.width && (!target->options.width || places.width == target->options.width)
               ? places
               : (ruler){.width = expected_width(target)};
}

static void cut_row(drawn_row *out, span text) {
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
    out->count = find_labels(cells).count;
    if (out->count) {
        out->kind = ROW_LABELS;
        return;
    }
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

static void space_out(drawn_row *out, ruler places) {
    mark marks[DF_MAX_SIDE];
    stretch cells = {marks, places.width};
    bool is_framed = df_cut_framed_row(marks, out->text, places);
    if ((is_framed || df_cut_labelled_row(marks, out->text, places)) && df_could_be_cells(cells)) {
        memcpy(out->marks, marks, sizeof(mark) * (size_t)cells.count);
        out->count = cells.count;
        out->kind = ROW_CELLS;
        out->is_spaced_out = true;
        out->is_bare =
            !is_framed && !has_any(out->text, "|0123456789") && df_count_symbols(cells, " ");
        out->is_drawn |= find_char(out->text, '|') || !df_count_symbols(cells, "12");
    }
}

/* A line is looked at from several sides, so its marks are kept with it. */
drawn_row df_row_at(line_queue *lines, int index, bool wait, ruler places) {
    const text_line *line = index < 0 ? NULL : df_peek_line(lines, index, wait);
    drawn_row found = {.line = index, .text = span_of(""), .is_missing = !line};
    if (!line || is_empty(line->plain)) {
        return found;
    }
    buffer *kept = df_line_memo(lines, index);
    if (kept->length) {
        memcpy(&found, kept->bytes, sizeof found);
    } else {
        cut_row(&found, line->plain);
        buffer_append(kept, &found, sizeof found);
    }
    if (places.width && found.kind != ROW_LABELS && !find_char(found.text, '.')) {
        space_out(&found, places);
    }
    found.line = index;
    return found;
}

void df_drop_mark(drawn_row *each, int index) {
    memmove(each->marks + index, each->marks + index + 1,
            sizeof(mark) * (size_t)(--each->count - index));
}

void df_drop_outer_blanks(drawn_row *each) {
    while (is_row(each) && each->count &&
           (each->marks->symbol == BLANK || each->marks[each->count - 1].symbol == BLANK)) {
        df_drop_mark(each, each->marks->symbol == BLANK ? 0 : each->count - 1);
    }
}

bool df_closes_array(const drawn_row *each) {
    span text = stripped(each->text, " ,;)");
    return last_char(text) == ']' && text.end - text.at > 1 && text.end[-2] == ']' &&
           count_char(text, ']') > count_char(text, '[');
}
