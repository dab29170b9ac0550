/* Text that may be a row with a slip. To drop it would leave a smaller board that is legal too. */
#include "import/grid.h"
#include "import/move_lines.h"

/* What a line has left over, compared with the rows. */
typedef struct likeness {
    int cells;
    int placed; /* those of them with the rows' gap on one side */
    int words;
    int fields; /* those of them that stand between the rows' delimiters */
} likeness;

/* A word counts for the cells in it if they are most of it, as they are after a slip. */
static int count_cells_in(const mark *each, const char *symbols) {
    int count = 0;
    for (const char *at = each->text.at; !each->symbol && at < each->text.end; at++) {
        count += is_among(*at, symbols);
    }
    return each->symbol                             ? is_among(each->symbol, symbols)
           : 2 * count > (int)length_of(each->text) ? count
                                                    : 0;
}

static likeness compare(const grid *block, stretch line, const picture *drawn) {
    alphabet used = alphabet_of(marks_of(drawn));
    memcpy(used.symbols + strlen(used.symbols), is_among('0', used.symbols) ? "12N" : "XORY", 4);
    char gap = block->rows[block->count / 2].cells.marks[1].gap;
    likeness found = {0};
    for (const mark *each = line.marks, *end = each + line.count; each < end; each++) {
        int cells = each->is_taken ? 0 : count_cells_in(each, used.symbols);
        bool has_gap = each->gap == gap || (each + 1 < end && each[1].gap == gap);
        found.cells += cells;
        found.placed += has_gap || !each->symbol ? cells : 0;
        found.words += !each->symbol && !cells;
        found.fields += !each->symbol && !cells && has_gap && gap == GAP_DELIMITER;
    }
    return found;
}

/* Whether the text is as long as a row's line, and starts or ends like it. */
static bool has_outline(const grid *block, span text, int words) {
    span model = trimmed(block->lines[block->rows[block->count / 2].line].text);
    bool starts_alike = char_at(text, 0) == char_at(model, 0) &&
                        (!is_letter(char_at(text, 0)) || char_at(text, 1) == char_at(model, 1));
    bool ends_alike =
        last_char(text) == last_char(model) && !is_letter(last_char(text)) && words <= 1;
    return labs((long)length_of(text) - (long)length_of(model)) <= 2 &&
           (starts_alike || ends_alike);
}

/* A board of an unexpected size has more likely lost a row, so less is enough beside it. */
static bool looks_like_row(const grid *block, const grid_line *line, const picture *drawn,
                           bool has_rows) {
    likeness left = compare(block, line->marks, drawn);
    span text = trimmed(line->text);
    int spaces = block->places.width && !has_rows ? count_char(text, ' ') : 0;
    int alike = spaces && !left.words ? left.cells + spaces : left.placed;
    bool is_strict =
        !is_expected_size(block->target, drawn->length, drawn->lines) || block->places.is_bare;
    if (is_strict && block->line_count == 1) {
        return alike || count_char(text, '[') + count_char(text, '(') !=
                            count_char(text, ']') + count_char(text, ')');
    }
    if (!is_strict || has_rows) {
        return 2 * alike >= drawn->length + 2 && alike > 3 &&
               (has_rows || !df_is_game(block->target, text));
    }
    alike += left.fields;
    bool has_only_cells = left.cells > 2 * left.words && left.cells >= line->marks.count - 1 &&
                          !has_only(text, " /*");
    return ((left.cells || spaces) && has_outline(block, text, left.words)) ||
           ((has_only_cells || (2 * alike >= drawn->length && alike > 2)) &&
            !df_is_game(block->target, text));
}

/* Whether a line without a row holds labels or a rule, and little else. */
static bool is_frame(const grid_line *line) {
    int taken = 0;
    int others = 0;
    for (const mark *each = line->marks.marks; each < line->marks.marks + line->marks.count;
         each++) {
        taken += each->symbol && each->is_taken;
        others += each->symbol && each->symbol != BLANK && !each->is_taken;
    }
    return taken ? others <= 2
                 : !others &&
                       count_char(line->text, '-') + count_char(line->text, '=') >= DF_MIN_SIDE;
}

static void blame(const grid *block, int index, int number, drawing *found) {
    int width = found->drawn.length;
    if (block->ragged.excess && block->ragged.line == index) {
        df_say(&found->fault, SAY_RAGGED_ROW, block->ragged.number, width + block->ragged.excess,
               width);
    } else {
        df_say(&found->fault, SAY_SPOILT_ROW, number, QUOTE(trimmed(block->lines[index].typed)));
    }
}

int df_check_rest(const grid *block, drawing *found) {
    const picture *drawn = &found->drawn;
    const grid_row *next = block->rows;
    int top = next->line;
    int bottom = block->rows[block->count - 1].line;
    /* Beyond a gap there is no row, unless others have such gaps too or one is missing. */
    bool looks_far =
        bottom - top >= block->count || (drawn->length == expected_width(block->target) &&
                                         drawn->lines < expected_height(block->target));
    int spoilt = -1;
    found->end = bottom + 1;
    for (int index = 0; index < block->line_count; index++) {
        const grid_line *line = &block->lines[index];
        int number = (int)(next - block->rows) + 1;
        int rest = line->marks.count;
        for (; next < block->rows + block->count && next->line == index; next++) {
            take_marks(next->cells);
            rest -= next->cells.count;
        }
        bool has_rows = rest < line->marks.count;
        if (!has_rows && is_frame(line) &&
            (!count_words(line->marks) || !df_is_game(block->target, line->text))) {
            /* Right below the rows, it is the board's own. */
            found->end += index == found->end &&
                          (spoilt >= 0 || !block->labels || block->labels == drawn->length);
            continue;
        }
        bool interrupts = !has_rows && index > top && index < bottom &&
                          rest > !has_word(line->text) && !starts_with(trimmed(line->text), "//");
        bool is_near = (looks_far || (index >= top - 1 && index <= bottom + 1)) &&
                       (has_rows ? rest > 1 || block->line_count == 1 : !is_empty(line->text));
        bool lacks_room =
            index == bottom + 1 && line->marks.marks + LONGEST_SLIP > block->marks + MAX_MARKS;
        if (interrupts || lacks_room || (is_near && looks_like_row(block, line, drawn, has_rows))) {
            if (spoilt < 0) {
                spoilt = index;
                blame(block, index, number, found);
            }
            found->end = index < found->end ? found->end : index + 1;
        }
    }
    return spoilt == 0 ? 0 : top;
}
