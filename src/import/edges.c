/* Row numbers and frames, which show only when the rows are seen together. */
#include "import/rows.h"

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
            count += each->symbol == model->symbol &&
                     (length_of(each->text) + length_of(model->text) == 2 ||
                      same_word(each->text, model->text));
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
        cells == width * height || is_among(model->symbol, SURE_DISC_SYMBOLS "2") ||
        count_like(inner, model)) {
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
static window without_outside(window part, int width, int height) {
    const drawn_row *model = &part.rows[part.bottom / 2]; /* pasting may trim the first and last */
    span rest = model->text;
    size_t before = length_of(take_until(&rest, "|"));
    size_t field = take_word(&rest, "|") ? length_of(take_until(&rest, "|")) : 0;
    size_t after = 0;
    for (; last_char(rest) == ' '; rest.end--) {
        after++;
    }
    bool is_outside[2];
    for (int side = 0; side < 2; side++) {
        int column = side ? model->count - 1 : 0;
        is_outside[side] =
            holds_labels(part, column) ||
            (is_among(model->marks[column].symbol, " >#%") && steps_by(part, column, 0));
    }
    bool has_height = part.bottom == height;
    bool is_frameless =
        model->count == width
            ? is_space(char_at(model->text, 0)) && (after || (before <= field && has_height))
            : model->count != width + 2 && before && before == after && before <= field &&
                  before + 1 >= field;
    /* Each cell may have its bar on just one side. */
    if (model->count == width + 1 && has_height && is_outside[0] && is_outside[1] &&
        !is_frameless) {
        size_t margin = after ? after : before;
        is_outside[after > 0] = margin < field || (!after && margin > field);
        part.bottom = margin > 1 && margin + 1 == field ? 0 : part.bottom;
    }
    if (!is_frameless && ((is_outside[0] && is_outside[1]) || model->count == width + 1)) {
        part.left += is_outside[0];
        part.right -= is_outside[1];
    }
    return part;
}

int df_trim_rows(drawn_row *rows, int count, int width, int height) {
    window part = {rows, 0, count, 0, rows->count};
    part = rows->delimiter == '|' && !rows[count / 2].is_array
               ? without_outside(part, width, height)
               : part;
    for (int round = 0; round < 3 && part.bottom && part.right - part.left > 2; round++) {
        window before = part;
        part.left += holds_labels(part, part.left);
        part.right -= holds_labels(part, part.right - 1);
        part = without_frame(part, &rows[part.top].marks[part.left]);
        part = without_frame(part, &rows[part.bottom - 1].marks[part.right - 1]);
        if (part.top == before.top && part.bottom == before.bottom &&
            part.right - part.left == before.right - before.left) {
            break;
        }
    }
    for (int i = 0; i < part.bottom - part.top; i++) {
        rows[i] = rows[part.top + i];
        rows[i].count = part.right - part.left;
        memmove(rows[i].marks, rows[i].marks + part.left, sizeof(mark) * (size_t)rows[i].count);
    }
    return part.bottom - part.top;
}
