#include "import/drawing.h"

#include "import/block.h"
#include "import/move_lines.h"

/* A rule, a blank line or words lie within a board if too few rows are on one side for another. */
static bool goes_on_after(block *grid, const drawn_row *gap) {
    const drawn_row *last = &grid->rows[grid->count - 1];
    bool wait =
        gap->kind == ROW_RULE && grid->is_drawn && grid->count < expected_height(grid->target);
    drawn_row next;
    int after = 0;
    for (; after < DF_MIN_SIDE && cut_line(grid, gap->line + 1 + after, wait && !after, &next);
         after++) {
        if (!is_row(&next)) {
            break;
        }
        if (!after && (abs(next.count - last->count) > 1 ||
                       (gap->kind != ROW_RULE && !grid->has_gaps && grid->count > 1 &&
                        df_is_game(grid->target, next.text)))) {
            break;
        }
    }
    if (!after || (after == DF_MIN_SIDE && grid->count >= DF_MIN_SIDE)) {
        return false;
    }
    if (gap->kind == ROW_RULE) {
        grid->rules |= 1 << (grid->count - 1);
    } else if (has_only(gap->text, " \t[](){},") || starts_with(trimmed(gap->text), "//")) {
        grid->has_gaps = true;
    } else {
        cut_line(grid, gap->line + 1, false, &next);
        bool is_within =
            grid->is_drawn && next.count == last->count && next.has_words == last->has_words;
        grid->spoilt = is_within ? gap->line : grid->spoilt;
        return is_within;
    }
    return true;
}

/* Only what is surely an unfinished board is worth keeping the sender waiting for. */
static void gather_rows(block *grid, int start) {
    for (int index = start; grid->count < MAX_ROWS; index++) {
        drawn_row *next = &grid->rows[grid->count];
        bool is_whole = grid->count == grid->target->options.height;
        if (!cut_line(grid, index, grid->is_drawn && !is_whole, next) ||
            (has_only(next->text, ",; \t") && is_row(next) && !next->is_bare &&
             grid->count >= DF_MIN_SIDE && grid->is_drawn)) {
            return;
        }
        if (is_row(next)) {
            grid->is_drawn |=
                next->is_drawn && (grid->is_drawn || !df_is_game(grid->target, grid->rows->text));
            grid->count++;
            if (df_closes_array(next)) {
                return;
            }
        } else if (!grid->count || next->kind == ROW_LABELS || !goes_on_after(grid, next)) {
            return;
        }
    }
}

/* In the rows of cells, leaving out `margin` marks at either end. */
static bool uses_any(const block *grid, const char *symbols, int margin) {
    for (const drawn_row *each = grid->rows; each < grid->rows + grid->count; each++) {
        if (each->kind == ROW_CELLS && !(margin && each == grid->rows && grid->rules == 1) &&
            df_count_symbols((stretch){each->marks + margin, each->count - 2 * margin}, symbols)) {
            return true;
        }
    }
    return false;
}

static void drop_row(block *grid, int index) {
    memmove(grid->rows + index, grid->rows + index + 1,
            sizeof(drawn_row) * (size_t)(--grid->count - index));
}

/* Finds the length that most rows have, and the symbols of those rows. */
static int usual_length(block *grid) {
    int votes[MAX_ROW_MARKS + 1] = {0};
    int best = 0;
    for (const drawn_row *each = grid->rows; each < grid->rows + grid->count; each++) {
        votes[each->count] += each->kind == ROW_CELLS ? MAX_ROWS : 1;
        best = votes[each->count] > votes[best] ? each->count : best;
    }
    for (const drawn_row *each = grid->rows; each < grid->rows + grid->count; each++) {
        for (int i = 0; i < each->count && each->count == best; i++) {
            if (!is_among(each->marks[i].symbol, grid->alphabet)) {
                grid->alphabet[strlen(grid->alphabet)] = each->marks[i].symbol;
            }
        }
    }
    return best;
}

static bool is_spare(const block *grid, char symbol) {
    return !is_among(symbol, grid->alphabet) &&
           (!is_usual_symbol(symbol) || symbol == BLANK ||
            (is_digit(symbol) && !has_any(span_of(grid->alphabet), "012")));
}

/* Such as an arrow, or the 1 of "Player 1". Letters that touch the cells make the line a word. */
static bool starts_with_spare(const block *grid, const drawn_row *each) {
    const mark *first = each->marks;
    span before = {each->text.at, first->symbol == BLANK ? each->text.at : first->text.at};
    bool is_spelt =
        is_letter(*first->text.at) && first[1].gap == GAP_NONE && first[1].symbol == '.';
    return (is_spare(grid, first->symbol) && !is_spelt) ||
           (each == grid->rows && is_one_of(trimmed(before), "player turn move step game board"));
}

/* Rules above and below are alike. An empty top row over a last rule is not, or is needed. */
static bool has_two_rules(const block *grid, int length) {
    const drawn_row *top = grid->rows;
    const drawn_row *bottom = &grid->rows[grid->count - 1];
    return top->kind == ROW_DASHES && bottom->kind == ROW_DASHES && bottom->count == length &&
           same_word(trimmed(top->text), trimmed(bottom->text)) &&
           !is_expected_size(grid->target, cells_among(grid, length), grid->count - 1);
}

/* Takes off what only some rows have, such as a last comma or an arrow, and the rules of dashes. */
static int even_out(block *grid) {
    bool marks_holes = uses_any(grid, "._-*0WK", 0) && !uses_any(grid, " ", 1);
    for (drawn_row *each = grid->rows; marks_holes && each < grid->rows + grid->count; each++) {
        df_drop_outer_blanks(each);
    }
    int length = usual_length(grid);
    bool has_other_holes = uses_any(grid, ".*0WK", 0) || uses_any(grid, " ", 1);
    /* Without them the board would be short, so dashes of nearly its width are a damaged row. */
    int cell_rows = grid->count - (grid->rows[grid->count - 1].kind == ROW_DASHES);
    bool is_needed = is_expected_size(grid->target, cells_among(grid, length), cell_rows);
    bool has_discs = uses_any(grid, DISC_SYMBOLS, 0);
    bool has_top_rule = has_discs && has_two_rules(grid, length);
    bool has_bottom_rule = has_discs && grid->rows->kind == ROW_DASHES;
    for (int i = grid->count - 1, last = i; i >= 0; i--) {
        drawn_row *each = &grid->rows[i];
        while (each->count > length && (starts_with_spare(grid, each) ||
                                        is_spare(grid, each->marks[each->count - 1].symbol))) {
            df_drop_mark(each, starts_with_spare(grid, each) ? 0 : each->count - 1);
        }
        bool has_length = each->count == length || (is_needed && abs(each->count - length) == 1);
        if (each->kind == ROW_DASHES &&
            (!has_length || has_other_holes || (i == 0 && has_top_rule) ||
             (i == last && has_bottom_rule))) {
            grid->rules |= i > 0 && i < MAX_ROWS ? 1 << (i - 1) : 0;
            drop_row(grid, i);
        }
    }
    return length;
}

static void make_picture(block *grid, drawing *found) {
    for (int i = 0; i < grid->count; i++) {
        if (grid->rows[i].count != grid->rows->count) {
            df_say(&found->fault, SAY_RAGGED_ROW, i + 1, cells_among(grid, grid->rows[i].count),
                   cells_among(grid, grid->rows->count));
            return;
        }
    }
    int height =
        df_trim_rows(grid->rows, grid->count, grid->places.width, expected_height(grid->target));
    if (!height) {
        df_say(&found->fault, SAY_OPEN_ROWS);
        return;
    }
    const drawn_row *top = grid->rows;
    int width = top->count;
    /* A Markdown table must have a heading, which may be left blank or be the top row. */
    if (grid->rules == 1 && top->delimiter == '|' &&
        df_count_symbols(marks_of(top), " ") == width &&
        !is_expected_size(grid->target, width, height)) {
        top++;
        if (!is_expected_size(grid->target, width, --height) && height >= DF_MIN_SIDE &&
            height < DF_MAX_SIDE) {
            df_say(&found->fault, SAY_HEADING_OR_ROW);
        }
    }
    /* Empty rows of nothing but spaces seldom survive pasting, so they tell no height. */
    int lost = top->is_bare ? expected_height(grid->target) - height : 0;
    if (top->is_bare) {
        found->assumption = SAY_SPACES_AS_CELLS;
    }
    if (top->is_bare && (lost < 0 || width != expected_width(grid->target))) {
        df_say(&found->fault, SAY_SPACES_NEED_SIZE);
        return;
    }
    if (lost && df_peek_line(grid->lines, top->line, false)->number == 1 &&
        top->marks->symbol != BLANK) {
        df_say(&found->fault, SAY_SPACES_LOST);
    }
    found->drawn =
        (picture){lost + height, width, .is_array = grid->rows[height / 2].is_array,
                  .is_by_column = starts_with(trimmed(grid->rows[height / 2].text), "column ")};
    if (lost + height <= 1) {
        df_say(&found->fault, SAY_BOARD_OUT_OF_RANGE, width, height);
    }
    for (int i = 0; i < width * (lost + height) && i < DF_MAX_CELLS; i++) {
        found->drawn.marks[i] = i / width < lost ? (mark){span_of(" "), BLANK, 0}
                                                 : top[i / width - lost].marks[i % width];
    }
}

/* Lines such as 1212121 or GGG. are games, unless they make a legal board that games cannot. */
static bool is_board(const block *grid, const drawing *found) {
    const reading *target = grid->target;
    bool has_right_size = is_expected_size(target, found->drawn.length, found->drawn.lines);
    bool has_only_columns =
        strspn(grid->alphabet, " 123456789ABCDEFGHIJ") == strlen(grid->alphabet);
    if (grid->rows->is_bare) {
        return strcmp(grid->alphabet, " ") != 0;
    }
    if (grid->count < DF_MIN_SIDE) {
        return target->given_format == DF_FORMAT_GRID ||
               (grid->is_drawn && !grid->rows[grid->count - 1].has_words &&
                strcmp(grid->alphabet, " ") != 0);
    }
    if (!grid->may_be_games && (grid->is_drawn || has_right_size || !has_only_columns ||
                                target->options.format != DF_FORMAT_AUTO)) {
        return true;
    }
    reading trial = *target;
    bool has_no_game = !grid->may_be_games || grid->rows->is_spaced_out ||
                       uses_any(grid, target->options.zero_based ? "XORY._" : "XORY._0", 0);
    return (has_right_size || has_no_game) && !found->fault.code &&
           (df_read_picture(&trial, &found->drawn) == DF_OK ||
            trial.refusal.code == SAY_WHO_BEGAN || trial.refusal.code == SAY_ROWS_OR_COLUMNS);
}

/* Such a board is more likely to have lost a row than to be meant so. */
static bool lacks_rows(const block *grid, int length) {
    int width = cells_among(grid, length);
    int height = expected_height(grid->target);
    return !grid->rows->is_bare && !grid->target->options.height && grid->count >= DF_MIN_SIDE &&
           (width == DF_STANDARD_WIDTH
                ? grid->count < height
                : width == height && grid->count == height && grid->rows->delimiter != '|');
}

bool df_find_drawing(line_queue *lines, int start, const reading *target, drawing *found) {
    block grid; /* its rows are set as they come */
    memset(&grid, 0, offsetof(block, rows));
    grid.lines = lines;
    grid.target = target;
    grid.places = df_find_ruler(lines, start, target);
    grid.spoilt = -1;
    gather_rows(&grid, start);
    if (grid.count <= 0) {
        return false;
    }
    found->end = grid.rows[grid.count - 1].line + 1;
    int length = even_out(&grid);
    while (grid.count && grid.rows[grid.count - 1].count != length &&
           !df_looks_like_row(&grid, grid.rows[grid.count - 1].line, length)) {
        found->end = grid.rows[--grid.count].line;
    }
    if (!grid.count ||
        (grid.rows->count != length && !df_looks_like_row(&grid, grid.rows->line, length))) {
        return false;
    }
    grid.may_be_games = target->options.format == DF_FORMAT_AUTO && grid.rows->line == start &&
                        df_is_game(target, grid.rows->text);
    found->assumption = grid.may_be_games ? SAY_GRID_OF_GAMES : SAY_NOTHING;
    found->fault.code = SAY_NOTHING;
    found->drawn.lines = 0;
    found->drawn.length = length;
    bool is_spoilt_below = !df_closes_array(&grid.rows[grid.count - 1]) &&
                           df_looks_like_row(&grid, found->end, length);
    grid.spoilt = df_looks_like_row(&grid, start - 1, length) ? start - 1
                  : is_spoilt_below && grid.spoilt < 0        ? found->end
                                                              : grid.spoilt;
    if (grid.spoilt < 0 && lacks_rows(&grid, length)) {
        grid.spoilt = df_line_of_lost_row(&grid, start, found->end);
    }
    found->end += is_spoilt_below || grid.spoilt == found->end;
    if (grid.spoilt >= 0) {
        int number = 1;
        while (number <= grid.count && grid.rows[number - 1].line < grid.spoilt) {
            number++;
        }
        df_say(&found->fault, SAY_SPOILT_ROW, number,
               QUOTE(trimmed(df_peek_line(lines, grid.spoilt, false)->raw)));
    } else {
        make_picture(&grid, found);
    }
    return is_board(&grid, found);
}
