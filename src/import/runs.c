/* Finding the rows and the column labels among a line's marks. */
#include "import/grid.h"
#include "import/move_lines.h"

/* Takes the next marks that have one kind of gap between them, if they are enough for a row. */
static bool take_run(stretch *rest, stretch *run) {
    while (rest->count >= DF_MIN_SIDE) {
        mark *first = rest->marks;
        char gap = first[1].gap;
        int count = 1;
        while (count < rest->count && first->symbol && first[count].symbol &&
               first[count].gap == gap && gap < GAP_PLANE) {
            count++;
        }
        /* A run leaves its ends to any neighbour that touches them. */
        bool is_first_held = gap != GAP_NONE && first->gap == GAP_NONE;
        bool is_last_held = gap != GAP_NONE && count < rest->count && first[count].gap == GAP_NONE;
        *run = (stretch){first + is_first_held, count - is_first_held - is_last_held};
        *rest = (stretch){first + count - (count > 1), rest->count - count + (count > 1)};
        if (run->count >= DF_MIN_SIDE) {
            return true;
        }
    }
    return false;
}

/* How many marks count up from 0, 1 or A, if little else is in the run; or 0. */
static int count_labels(stretch run) {
    int start = 0;
    while (start < 2 && !is_among(run.marks[start].symbol, "0123456789A")) {
        start++;
    }
    int count = 1;
    while (start + count < run.count &&
           run.marks[start + count].symbol == run.marks[start].symbol + count) {
        count++;
    }
    bool starts_well = is_among(run.marks[start].symbol, "01A");
    return starts_well && count >= DF_MIN_SIDE && run.count - start - count <= 2 ? count : 0;
}

/* Whether most symbols are usual ones, or they are as few as a board has. */
static bool could_be_cells(stretch run) {
    if (3 * count_symbols(run, HOLE_SYMBOLS DISC_SYMBOLS) >= 2 * run.count) {
        return true;
    }
    /* A label or a frame may be at either end. */
    stretch inner = shortened(run, run.count > DF_MIN_SIDE, run.count > DF_MIN_SIDE);
    return strlen(alphabet_of(inner).symbols) <= 3 && !count_symbols(inner, "3456789");
}

static bool is_number(stretch run) {
    return run.marks[1].gap == GAP_NONE && count_symbols(run, "0123456789") == run.count;
}

bool df_row_is_game(const grid *block, const grid_row *row) {
    /* Most rows start with a cell that is no column, which spares reading them as moves. */
    const char *holes = block->target->options.zero_based ? "._WKXO" : "._WKXO0";
    /* Among enough rows, "5 | # | ." is no move with a comment. */
    bool has_hash = block->count >= DF_MIN_SIDE && count_symbols(row->cells, "#");
    return !is_among(row->cells.marks->symbol, holes) && !has_hash &&
           df_is_game(block->target, block->lines[row->line].text);
}

void df_start_grid(grid *block, const reading *target, ruler places) {
    block->target = target;
    block->places = places;
    block->ragged.excess = block->labels = block->count = block->line_count = block->mark_count = 0;
}

int df_add_line(grid *block, span text, span typed) {
    /* A hash that opens the first line makes a comment, although it may be a disc elsewhere. */
    span inside = text;
    if (find_char(text, '#') &&
        starts_like(block->line_count ? block->lines->text : text, " *# !(. . .$)[^ ]")) {
        df_take_pattern(&inside, " *# ");
    }
    mark *room = block->marks + block->mark_count;
    int space = MAX_MARKS - block->mark_count;
    stretch rest = df_cut_by_place(room, space, text, &block->places);
    bool may_have_rows = rest.count || !block->places.width;
    rest = rest.count ? rest : df_cut_marks(room, space, inside);
    block->lines[block->line_count] = (grid_line){text, typed, rest};
    block->mark_count += rest.count;
    int before = block->count;
    for (stretch run; block->count < MAX_ROWS && take_run(&rest, &run);) {
        int labels = count_labels(run);
        if (labels) {
            block->labels = labels;
            take_marks(run);
        } else if (may_have_rows && could_be_cells(run)) {
            block->rows[block->count++] = (grid_row){run, block->line_count};
        }
    }
    /* Beside a row of other cells, a long number is a time or a telephone's. */
    grid_row *added = block->rows + before;
    if (block->count - before == 2 && is_number(added[0].cells) != is_number(added[1].cells)) {
        take_marks(added[is_number(added[1].cells)].cells);
        added[0] = added[is_number(added[0].cells)];
        block->count--;
    }
    block->line_count++;
    return block->count - before;
}
