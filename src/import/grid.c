/* Which of a grid's rows are alike. */
#include "import/grid.h"

#define WRITTEN_HOLES "._-*0WK"

/* A rule, or empty cells: the other rows decide. */
static bool is_dashes(stretch cells) {
    stretch inner = {cells.marks + 1, cells.count - 2};
    return is_among(inner.marks->symbol, "-_") && count_symbols(inner, "-_") == inner.count &&
           count_symbols(cells, "-_ >") == cells.count;
}

static char last_symbol(stretch cells) {
    return cells.marks[cells.count - 1].symbol;
}

/* How many rows of `length`, or of any if that is 0, have these symbols. Dashes do not count. */
static int count_rows_with(const grid *block, const char *symbols, bool with_ends, int length) {
    int count = 0;
    for (const grid_row *each = block->rows; each < block->rows + block->count; each++) {
        count += (!length || each->cells.count == length) && !is_dashes(each->cells) &&
                 count_symbols(shortened(each->cells, !with_ends, !with_ends), symbols);
    }
    return count;
}

/* The length that most cells' rows have. Dashes count for little. */
static int usual_length(const grid *block) {
    int votes[MAX_MARKS + 1] = {0};
    int best = 0;
    for (const grid_row *each = block->rows; each < block->rows + block->count; each++) {
        int length = each->cells.count;
        votes[length] += is_dashes(each->cells) ? 1 : MAX_ROWS + length;
        best = votes[length] > votes[best] ? length : best;
    }
    return best;
}

/* Such as an arrow, a last comma's blank, or the 1 of "Player 1". */
static bool is_spare(const grid *block, const mark *end) {
    bool is_named = end > block->marks &&
                    is_one_of(end[-1].text, "player turn move step game board") &&
                    end->gap == GAP_SPACE;
    bool is_rare = count_rows_with(block, (char[]){end->symbol, '\0'}, false, 0) == 0;
    bool is_foreign_digit = is_digit(end->symbol) && !count_rows_with(block, "012", false, 0);
    return is_named ||
           (is_rare && (!is_usual_symbol(end->symbol) || end->symbol == BLANK || is_foreign_digit));
}

/* Takes off what only some rows have at their ends, and returns the usual length. */
static int even_out(grid *block) {
    int blank_rows = count_rows_with(block, " ", false, 0);
    /* The heading of a Markdown table may be blank, whatever the empty cells below it are. */
    bool has_written_holes = blank_rows <= (block->rows->cells.marks[1].symbol == BLANK) &&
                             count_rows_with(block, WRITTEN_HOLES, true, 0) > blank_rows;
    for (grid_row *each = block->rows; has_written_holes && each < block->rows + block->count;
         each++) {
        each->cells = shortened(each->cells, each->cells.marks->symbol == BLANK,
                                last_symbol(each->cells) == BLANK);
    }
    int length = usual_length(block);
    for (grid_row *each = block->rows; each < block->rows + block->count; each++) {
        while (each->cells.count > length) {
            bool starts_spare = is_spare(block, each->cells.marks);
            if (!starts_spare && !is_spare(block, each->cells.marks + each->cells.count - 1)) {
                break;
            }
            each->cells = shortened(each->cells, starts_spare, !starts_spare);
        }
    }
    return length;
}

/* Leaves the rows of that length, without the dashes that cannot be empty cells. */
static void keep_alike(grid *block, int length) {
    bool has_other_holes =
        count_rows_with(block, " ", false, length) || count_rows_with(block, ".*0WK", true, length);
    char gap = block->rows[block->count / 2].cells.marks[1].gap;
    int kept = 0;
    for (const grid_row *each = block->rows; each < block->rows + block->count; each++) {
        int excess = each->cells.count - length;
        /* Empty rows cannot be both above and below the discs. */
        bool is_foot = kept == expected_height(block->target) && is_dashes(block->rows->cells) &&
                       !is_dashes(block->rows[kept - 1].cells);
        bool is_unlike = each->cells.marks[1].gap != gap;
        /* As "legal: [1, 1, 0, 1]" is, beside a board that is whole without it. */
        bool is_remark = is_unlike && !is_expected_size(block->target, length, block->count) &&
                         block->count > DF_MIN_SIDE &&
                         starts_like(block->lines[each->line].text, " *%a%a[%w ]*[:=] *%[");
        if (is_remark ||
            (is_dashes(each->cells) &&
             (is_foot || has_other_holes || (excess > 1 && gap == GAP_NONE) || is_unlike))) {
            take_marks(each->cells);
        } else if (!excess) {
            block->rows[kept++] = *each;
        } else if (kept && !block->ragged.excess) {
            block->ragged = (ragged_row){each->line, kept + 1, excess};
        }
    }
    block->count = kept;
}

bool df_shape_grid(grid *block, drawing *found) {
    keep_alike(block, even_out(block));
    if (!block->count) {
        return false;
    }
    found->fault.code = SAY_NOTHING;
    df_frame_picture(block, found);
    return df_check_rest(block, found) == 0;
}
