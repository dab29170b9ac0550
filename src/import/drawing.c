#include "import/drawing.h"

#include "import/move_lines.h"

enum { MAX_ROWS = 2 * DF_MAX_SIDE + 4 };

typedef struct block {
    line_queue *lines;
    const reading *target;
    int width; /* for rows that are spaced out */
    int count;
    int rules;  /* a bit for each row that has a rule below it */
    int spoilt; /* the index of a line that looks like a row but is none, or -1 */
    bool is_drawn;
    bool has_gaps;
    char alphabet[UINT8_MAX + 1];
    drawn_row rows[MAX_ROWS + 1];
} block;

static bool is_row(const drawn_row *each) {
    return each->kind == ROW_CELLS || each->kind == ROW_DASHES;
}

/* False if the line has not come. */
static bool cut_line(const block *grid, int index, bool wait, drawn_row *out) {
    const text_line *line = df_peek_line(grid->lines, index, wait);
    bool may_be_spaced_out =
        !grid->count || grid->rows[grid->count - 1].is_spaced_out || !grid->is_drawn;
    df_cut_row(out, line ? line->plain : span_of(""), may_be_spaced_out ? grid->width : 0);
    out->line = index;
    return line != NULL;
}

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
    } else if (has_only(gap->text, " \t>[](){},") || starts_with(trimmed(gap->text), "//")) {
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

static bool closes_array(const drawn_row *each) {
    span text = stripped(each->text, " ,;)");
    return last_char(text) == ']' && text.end - text.at > 1 && text.end[-2] == ']' &&
           count_char(text, ']') > count_char(text, '[');
}

/* Only what is surely an unfinished board is worth keeping the sender waiting for. */
static void gather_rows(block *grid, int start) {
    for (int index = start; grid->count < MAX_ROWS; index++) {
        drawn_row *next = &grid->rows[grid->count];
        bool is_whole = grid->count == grid->target->options.height;
        if (!cut_line(grid, index, grid->is_drawn && !is_whole, next) ||
            (has_only(next->text, ",; \t") && is_row(next) && grid->count >= DF_MIN_SIDE &&
             grid->is_drawn)) {
            return;
        }
        if (is_row(next)) {
            grid->is_drawn |=
                next->is_drawn && (grid->is_drawn || !df_is_game(grid->target, grid->rows->text));
            grid->count++;
            if (closes_array(next)) {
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
           (!is_usual_symbol(symbol) || is_digit(symbol) || symbol == BLANK);
}

/* Takes off what only some rows have, such as a last comma or an arrow, and the rules of dashes. */
static int even_out(block *grid) {
    bool marks_holes = uses_any(grid, "._-*0WK", 0) && !uses_any(grid, " ", 1);
    for (drawn_row *each = grid->rows; marks_holes && each < grid->rows + grid->count; each++) {
        while (each->count &&
               (each->marks->symbol == BLANK || each->marks[each->count - 1].symbol == BLANK)) {
            df_drop_mark(each, each->marks->symbol == BLANK ? 0 : each->count - 1);
        }
    }
    int length = usual_length(grid);
    bool has_other_holes = uses_any(grid, ".*0WK", 0) || uses_any(grid, " ", 1);
    bool is_framed = grid->rows->kind == ROW_DASHES &&
                     grid->rows[grid->count - 1].kind == ROW_DASHES &&
                     uses_any(grid, DISC_SYMBOLS, 0);
    for (int i = grid->count - 1, last = i; i >= 0; i--) {
        drawn_row *each = &grid->rows[i];
        while (each->count > length && (is_spare(grid, each->marks->symbol) ||
                                        is_spare(grid, each->marks[each->count - 1].symbol))) {
            df_drop_mark(each, is_spare(grid, each->marks->symbol) ? 0 : each->count - 1);
        }
        if (each->kind == ROW_DASHES &&
            (each->count != length || has_other_holes || (is_framed && (i == 0 || i == last)))) {
            grid->rules |= i > 0 && i < MAX_ROWS ? 1 << (i - 1) : 0;
            drop_row(grid, i);
        }
    }
    return length;
}

/* A row whose cells we do not know still has as many of them, or the same start and length. */
static bool is_shaped_like_row(const block *grid, const drawn_row *cut, const strip *line,
                               int length) {
    bool is_below = cut->line > grid->rows->line;
    bool is_short = grid->count < expected_height(grid->target);
    span text = trimmed(cut->text);
    span model = trimmed(grid->rows[is_below ? grid->count - 1 : 0].text);
    bool opens_alike = char_at(text, 0) == char_at(model, 0) ||
                       (is_digit(char_at(text, 0)) && is_digit(char_at(model, 0)));
    bool has_hole =
        df_count_symbols((stretch){line->marks, line->count}, (char[]){grid->alphabet[0], '\0'});
    if (grid->rows->is_array && opens_alike && line->has_brackets &&
        ((is_short && line->count) || abs(count_char(text, ',') - length) <= 1)) {
        return true;
    }
    return is_short && is_below &&
           ((line->count + line->words == length && (has_hole || !grid->alphabet[1])) ||
            (opens_alike && length_of(text) == length_of(model) && !has_only(text, "| ")));
}

/* Whether a line beside the rows has so many of their symbols that it may be a damaged one. */
static bool looks_like_row(const block *grid, int index, int length) {
    drawn_row cut;
    if (index < 0 || !cut_line(grid, index, false, &cut) || cut.kind > ROW_CELLS ||
        (index < grid->rows->line && closes_array(&cut)) || has_only(cut.text, " \t>[](){},;") ||
        is_one_of(trimmed(cut.text), "/* /** */")) {
        return false;
    }
    strip line;
    df_cut_marks(&line, cut.text);
    stretch all = {line.marks, line.count};
    int blanks = line.delimiter == '|' && !line.words ? 0 : df_count_symbols(all, " ");
    int alike =
        df_count_symbols(all, grid->alphabet) - (is_among(BLANK, grid->alphabet) ? blanks : 0);
    for (const char *disc = "XORY"; *disc && alike && !line.words; disc++) {
        alike += is_among(*disc, grid->alphabet) ? 0 : df_count_symbols(all, (char[]){*disc, '\0'});
    }
    bool is_short = grid->count < expected_height(grid->target);
    bool is_like = is_shaped_like_row(grid, &cut, &line, length) ||
                   (alike >= DF_MIN_SIDE && 3 * alike >= 2 * length &&
                    alike > 2 * line.words - length && line.count < 2 * MAX_ROW_MARKS) ||
                   (is_short && !line.words && alike &&
                    (alike == line.count - blanks || abs(line.count - length) <= 1));
    return is_like && (!df_is_game(grid->target, cut.text) ||
                       (cut.kind == ROW_CELLS && index > grid->rows->line));
}

static void make_picture(block *grid, drawing *found) {
    for (int i = 0; i < grid->count; i++) {
        int frame = grid->rows->delimiter == '|' && grid->rows->marks->symbol == BLANK ? 2 : 0;
        if (grid->rows[i].count != grid->rows->count) {
            df_say(&found->fault, SAY_RAGGED_ROW, i + 1, grid->rows[i].count - frame,
                   grid->rows->count - frame);
            return;
        }
    }
    int height = df_trim_rows(grid->rows, grid->count, expected_width(grid->target));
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
    found->drawn = (picture){height, width, .is_array = grid->rows[height / 2].is_array};
    if (height <= 1) {
        df_say(&found->fault, SAY_BOARD_OUT_OF_RANGE, width, height);
    }
    for (int i = 0; i < width * height && i < DF_MAX_CELLS; i++) {
        found->drawn.marks[i] = top[i / width].marks[i % width];
    }
}

/* Lines such as 1212121 or GGG. are games, unless they make a legal board that games cannot. */
static bool is_board(const block *grid, const drawing *found) {
    const reading *target = grid->target;
    bool has_right_size = is_expected_size(target, found->drawn.length, found->drawn.lines);
    bool has_only_columns =
        strspn(grid->alphabet, " 123456789ABCDEFGHIJ") == strlen(grid->alphabet);
    if (grid->count < DF_MIN_SIDE) {
        return target->given_format == DF_FORMAT_GRID ||
               (grid->is_drawn && !grid->rows[grid->count - 1].has_words &&
                strcmp(grid->alphabet, " ") != 0);
    }
    if (!found->may_be_games && (grid->is_drawn || has_right_size || !has_only_columns ||
                                 target->options.format != DF_FORMAT_AUTO)) {
        return true;
    }
    reading trial = *target;
    bool has_no_game =
        !found->may_be_games || uses_any(grid, target->options.zero_based ? "R._" : "R._0", 0);
    return (has_right_size || has_no_game) && !found->fault.code &&
           (df_read_picture(&trial, &found->drawn) == DF_OK ||
            trial.refusal.code == SAY_WHO_BEGAN || trial.refusal.code == SAY_ROWS_OR_COLUMNS);
}

bool df_find_drawing(line_queue *lines, int start, const reading *target, int width,
                     drawing *found) {
    block grid; /* its rows are set as they come */
    memset(&grid, 0, offsetof(block, rows));
    grid.lines = lines;
    grid.target = target;
    grid.width = width;
    grid.spoilt = -1;
    gather_rows(&grid, start);
    if (grid.count <= 0) {
        return false;
    }
    found->end = grid.rows[grid.count - 1].line + 1;
    int length = even_out(&grid);
    while (grid.count && grid.rows[grid.count - 1].count != length &&
           !looks_like_row(&grid, grid.rows[grid.count - 1].line, length)) {
        found->end = grid.rows[--grid.count].line;
    }
    if (!grid.count ||
        (grid.rows->count != length && !looks_like_row(&grid, grid.rows->line, length))) {
        return false;
    }
    found->may_be_games = target->options.format == DF_FORMAT_AUTO && grid.rows->line == start &&
                          df_is_game(target, grid.rows->text);
    found->fault.code = SAY_NOTHING;
    found->drawn.lines = found->drawn.length = 0;
    bool is_spoilt_below =
        !closes_array(&grid.rows[grid.count - 1]) && looks_like_row(&grid, found->end, length);
    grid.spoilt = looks_like_row(&grid, start - 1, length) ? start - 1
                  : is_spoilt_below && grid.spoilt < 0     ? found->end
                                                           : grid.spoilt;
    found->end += is_spoilt_below;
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
