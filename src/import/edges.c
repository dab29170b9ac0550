/* Row numbers and frames, which show only when the rows are seen together. */
#include "import/grid.h"

/* The part of the rows that is still taken for the board. */
typedef struct window {
    const grid_row *rows;
    int top;
    int bottom;
    int left;
    int right;
} window;

static const mark *mark_at(window part, int line, int column) {
    return &part.rows[line].cells.marks[column];
}

/* Whether a column's symbols change by `step` from each row to the next. */
static bool steps_by(window part, int column, int step) {
    int line = part.top + 1;
    while (line < part.bottom &&
           mark_at(part, line, column)->symbol == mark_at(part, line - 1, column)->symbol + step) {
        line++;
    }
    return line == part.bottom && line - part.top >= DF_MIN_SIDE;
}

static bool holds_labels(window part, int column) {
    return steps_by(part, column, 1) || steps_by(part, column, -1);
}

/* A blue square and a blue circle have one symbol, but one may be the frame of the other. */
static bool is_same(const mark *one, const mark *other) {
    return one->symbol == other->symbol &&
           (one->symbol != 'U' || same_word(one->text, other->text));
}

/* Counts the marks like `model`, and sets `others` to the smallest window that holds the rest. */
static int count_like(window part, const mark *model, window *others) {
    *others = (window){part.rows, part.bottom, part.top, part.right, part.left};
    int count = 0;
    for (int line = part.top; line < part.bottom; line++) {
        for (int column = part.left; column < part.right; column++) {
            if (is_same(mark_at(part, line, column), model)) {
                count++;
            } else {
                *others = (window){part.rows, line < others->top ? line : others->top, line + 1,
                                   column < others->left ? column : others->left,
                                   column < others->right ? others->right : column + 1};
            }
        }
    }
    return count;
}

/* A frame's symbol fills whole edges and comes nowhere else. Empty cells can too, by full ones. */
static window without_frame(window part, const mark *model) {
    window inner;
    window unused;
    const mark *middle = mark_at(part, (part.top + part.bottom) / 2, (part.left + part.right) / 2);
    if (is_same(middle, model) || is_among(model->symbol, SURE_DISC_SYMBOLS "02") ||
        !count_like(part, model, &inner) || inner.right - inner.left < DF_MIN_SIDE ||
        inner.bottom - inner.top < DF_MIN_SIDE || count_like(inner, model, &unused)) {
        return part;
    }
    /* On a full board, each side has half of the cells. */
    int width = inner.right - inner.left;
    int cells = width * (inner.bottom - inner.top);
    bool is_full = true;
    for (int i = 0; is_full && i < cells; i++) {
        const mark *each = mark_at(part, inner.top + i / width, inner.left + i % width);
        is_full = abs(2 * count_like(inner, each, &unused) - cells) <= 1 &&
                  !is_among(each->symbol, HOLE_SYMBOLS);
    }
    bool has_sides = inner.left > part.left && (inner.right < part.right || model->symbol == '>');
    bool is_frame = has_sides && (inner.bottom < part.bottom || !is_usual_symbol(model->symbol));
    return !is_full || is_frame ? inner : part;
}

/*
 * What lies outside the first and the last bar is no cell, unless the bars only part the cells. If
 * it is blank, the spaces in it may tell.
 */
static void drop_outside(window *part, const grid *block, drawing *found) {
    stretch model = part->rows[part->bottom / 2].cells; /* pasting may trim the first and last */
    span text = block->lines[part->rows[part->bottom / 2].line].text;
    const char *start = take_until(&text, "|").at;
    size_t field = take_word(&text, "|") ? length_of(take_until(&text, "|")) : 0;
    bool is_outside[2];
    size_t room[2];
    for (int side = 0; side < 2; side++) {
        const mark *end = model.marks + side * (model.count - 1);
        is_outside[side] =
            holds_labels(*part, side * (model.count - 1)) ||
            (is_among(end->symbol, " >%") && steps_by(*part, side * (model.count - 1), 0));
        room[side] =
            end->symbol == BLANK && (side || end->text.at == start) && length_of(end->text) <= field
                ? length_of(end->text)
                : 0;
    }
    int spare = model.count - (block->labels ? block->labels : expected_width(block->target));
    bool has_height = part->bottom == expected_height(block->target);
    bool is_indented = model.marks->text.at == start && length_of(model.marks->text) > field;
    bool is_frameless = spare == 0
                            ? (room[1] ? room[0] || is_indented : room[0] && has_height)
                            : spare != 2 && room[0] && room[0] == room[1] && room[0] + 1 >= field;
    bool is_open = !block->target->options.width && !block->labels;
    if (is_frameless && is_open && !room[1] && is_outside[0] && is_outside[1]) {
        found->assumption = SAY_SPACE_AS_COLUMN;
    }
    if (is_frameless || (spare != 1 && !(is_outside[0] && is_outside[1]))) {
        return;
    }
    /* Each cell may have its bar on just one side. Only a rule shows that it has not. */
    int below = part->rows[part->bottom - 1].line + 1;
    bool has_rule = below < block->line_count && has_any(block->lines[below].text, "+=-");
    if (spare == 1 && has_height && is_outside[0] && is_outside[1] && !has_rule) {
        int side = room[1] > 0;
        is_outside[side] = room[side] != field;
        if (is_open) {
            found->assumption = is_outside[side] ? SAY_BARS_AS_FRAME : SAY_SPACE_AS_COLUMN;
        } else if (is_outside[side]) {
            df_say(&found->fault, SAY_OPEN_ROWS);
        }
    }
    part->left += is_outside[0];
    part->right -= is_outside[1];
}

/* A Markdown table must have a heading, which may be left blank or be the top row. */
static void drop_heading(window *part, const reading *target, drawing *found) {
    int width = part->right - part->left;
    int height = part->bottom - part->top;
    const grid_row *rows = part->rows;
    int top = 1;
    while (top < height && rows[top].line == rows[top - 1].line + 1 &&
           count_symbols(rows[top].cells, " ") == rows[top].cells.count) {
        top++;
    }
    if (height > top + 1 && rows[top].line == rows[top - 1].line + 2 &&
        rows[top + 1].line == rows[top].line + 1 && !is_expected_size(target, width, height)) {
        part->top += top;
        if (!is_expected_size(target, width, height - top) && size_is_supported(width, height)) {
            df_say(&found->fault, SAY_HEADING_OR_ROW);
        }
    }
}

/* Empty rows of nothing but spaces or tabs seldom survive pasting. Returns how many are missing. */
static int count_lost_rows(window part, const grid *block, bool is_sheet, drawing *found) {
    int lost = expected_height(block->target) - (part.bottom - part.top);
    bool has_width = part.right - part.left == expected_width(block->target);
    if (block->places.is_bare && (lost < 0 || !has_width)) {
        df_say(&found->fault, SAY_SPACES_NEED_SIZE);
    } else if (is_sheet && has_width && lost > 0 && !block->target->options.height) {
        found->assumption = SAY_NO_ROWS_ABOVE;
        return 0;
    }
    return (block->places.is_bare || is_sheet) && has_width && lost > 0 ? lost : 0;
}

void df_frame_picture(const grid *block, drawing *found) {
    stretch model = block->rows[block->count / 2].cells;
    span text = block->lines[block->rows[block->count / 2].line].text;
    window part = {block->rows, 0, block->count, 0, model.count};
    bool is_parted = model.marks[1].gap == GAP_DELIMITER;
    bool has_bars = is_parted && df_delimiter_of(text) == '|';
    found->assumption = block->places.is_bare ? SAY_SPACES_AS_CELLS : SAY_NOTHING;
    if (has_bars &&
        (model.marks->symbol == BLANK || model.marks[model.count - 1].symbol == BLANK)) {
        drop_outside(&part, block, found);
    }
    for (window before = {0};
         memcmp(&before, &part, sizeof part) != 0 && part.right - part.left > 2;) {
        before = part;
        part.left += holds_labels(part, part.left);
        part.right -= holds_labels(part, part.right - 1);
        part = without_frame(part, mark_at(part, part.top, part.left));
        part = without_frame(part, mark_at(part, part.bottom - 1, part.right - 1));
    }
    int width = part.right - part.left;
    int blanks = count_symbols((stretch){part.rows[part.top].cells.marks + part.left, width}, " ");
    if (has_bars && blanks == width) {
        drop_heading(&part, block->target, found);
    }
    bool is_sheet = is_parted && blanks && blanks < width && !has_any(trimmed(text), "|[{( ");
    int lost = count_lost_rows(part, block, is_sheet, found);
    picture *drawn = &found->drawn;
    drawn->lines = lost + part.bottom - part.top;
    drawn->length = width;
    drawn->is_array = has_any(text, "[({") && model.marks[1].gap < GAP_BREAK;
    drawn->is_by_column = starts_with(trimmed(text), "column ");
    for (int i = 0; i < marks_of(drawn).count; i++) {
        drawn->marks[i] = i / width < lost
                              ? blank_mark()
                              : *mark_at(part, part.top + i / width - lost, part.left + i % width);
    }
    if (drawn->lines == 1) {
        df_say(&found->fault, SAY_BOARD_OUT_OF_RANGE, width, 1);
    }
}
