#include "notation/grid.h"

#include "notation/grid_row.h"
#include "notation/move_lines.h"
#include "notation/preamble.h"
#include "notation/unicode.h"

enum { MAX_GRID_LINES = 48 };

/* The lines from the current one that belong to a grid. */
typedef struct block {
    int line_count;
    int row_count;
    grid_row rows[MAX_GRID_LINES];
    bool is_drawn;
    bool starts_as_game; /* its first row is also a legal game */
    bool is_framed;      /* a frame or a caption has come */
    bool is_closed;      /* column labels have ended it */
    bool indented;
    caption says;
} block;

static bool is_blank(const text_line *line) {
    return line && is_empty(trimmed(line->plain));
}

static bool take_caption(block *grid, const text_line *line) {
    return line && !grid->says.first && !grid->says.to_move &&
           df_parse_caption(line->plain, &grid->says);
}

static void take_caption_below(line_queue *lines, block *grid, int width) {
    int at = grid->line_count;
    int gap = is_blank(df_peek_line(lines, at, false));
    const text_line *line = df_peek_line(lines, at + gap, false);
    if (!line || !df_parse_caption(line->plain, &(caption){0})) {
        return;
    }
    /* After a gap, a caption that sits on another grid is that one's. */
    const text_line *next = gap ? df_peek_line(lines, at + 2, false) : NULL;
    if (!(next && df_split_grid_row(next->plain, width).kind) && take_caption(grid, line)) {
        grid->line_count += gap + 1;
    }
}

static void add_row(block *grid, const grid_row *row, const reading *target, span text) {
    if (grid->row_count == 0) {
        grid->starts_as_game = target->options.format == DF_FORMAT_AUTO && !grid->is_framed &&
                               df_is_game(target, text);
        grid->indented = is_space(char_at(text, 0));
    }
    grid->is_drawn |= row->is_drawn && !grid->starts_as_game;
    grid->rows[grid->row_count++] = *row;
}

/* Text copied from a page or a chat may have a blank line after each row. */
static bool is_gap_between_rows(line_queue *lines, int index, int width) {
    const text_line *next =
        is_blank(df_peek_line(lines, index, false)) ? df_peek_line(lines, index + 1, false) : NULL;
    return next && df_split_grid_row(next->plain, width).kind == ROW_CELLS;
}

/* Only what is surely an unfinished grid is worth keeping the sender waiting for. */
static void scan_block(line_queue *lines, const reading *target, block *grid) {
    int width = expected_width(target);
    if (take_caption(grid, df_peek_line(lines, 0, true))) {
        grid->line_count = 1 + is_blank(df_peek_line(lines, 1, false));
    }
    int cell_rows = 0;
    bool closed = false;
    bool double_spaced = false;
    for (; grid->line_count < MAX_GRID_LINES; grid->line_count++) {
        bool is_whole =
            cell_rows == target->options.height || (closed && cell_rows >= expected_height(target));
        const text_line *line = df_peek_line(lines, grid->line_count, grid->is_drawn && !is_whole);
        if (grid->is_drawn && !is_whole && (cell_rows == 1 || double_spaced) &&
            is_gap_between_rows(lines, grid->line_count, width)) {
            double_spaced = true;
            continue;
        }
        grid_row row = line ? df_split_grid_row(line->plain, width) : (grid_row){0};
        bool is_bare = row.kind == ROW_CELLS && !row.is_drawn && has_only(line->plain, ",; \t");
        bool is_whole_board = row.kind == ROW_CELLS && row.count >= DF_MIN_SIDE * DF_MIN_SIDE;
        if (row.kind == ROW_NONE || is_whole_board ||
            (is_bare && cell_rows >= DF_MIN_SIDE && grid->is_drawn)) {
            break;
        }
        closed = row.kind == ROW_FRAME || row.kind == ROW_LABELS;
        grid->is_framed |= row.kind == ROW_FRAME || grid->says.first || grid->says.to_move;
        cell_rows += row.kind == ROW_CELLS;
        if (!closed) {
            add_row(grid, &row, target, line->plain);
        }
        if (row.kind == ROW_LABELS && cell_rows) {
            grid->is_closed = true;
            grid->line_count++;
            break;
        }
    }
}

static bool uses_any(const block *grid, row_kind kind, const char *symbols) {
    for (int i = 0; i < grid->row_count; i++) {
        const grid_row *row = &grid->rows[i];
        span cells = {row->symbols, row->symbols + row->count};
        cells =
            row->delimiter == '|' && row->count > 2 ? (span){cells.at + 1, cells.end - 1} : cells;
        take_until(&cells, symbols);
        if (row->kind == kind && !is_empty(cells)) {
            return true;
        }
    }
    return false;
}

/* Dashes are empty cells where they are as many as the cells and nothing else marks an empty one.
 */
static void drop_frames_of_dashes(block *grid) {
    int width = 0;
    for (int i = 0; i < grid->row_count; i++) {
        width = grid->rows[i].kind == ROW_CELLS ? grid->rows[i].count : width;
    }
    bool has_other_holes = uses_any(grid, ROW_CELLS, " .*0WK");
    int kept = 0;
    for (int i = 0; i < grid->row_count; i++) {
        const grid_row *row = &grid->rows[i];
        bool fits = width ? row->count == width : row->count <= DF_MAX_SIDE + 2;
        if (row->kind == ROW_CELLS || (fits && !has_other_holes)) {
            grid->rows[kept++] = *row;
        }
    }
    grid->row_count = kept;
}

static char symbol_at(const block *grid, int row, int column) {
    return grid->rows[row].symbols[column];
}

/* Whether a column changes by `step` from each row to the next. */
static bool steps_by(const block *grid, int column, int step) {
    for (int row = 1; row < grid->row_count; row++) {
        if (symbol_at(grid, row, column) != symbol_at(grid, row - 1, column) + step) {
            return false;
        }
    }
    return true;
}

static bool holds_labels(const block *grid, int column) {
    return grid->row_count >= DF_MIN_SIDE &&
           (steps_by(grid, column, 1) || steps_by(grid, column, -1));
}

static bool is_blank_column(const block *grid, int column) {
    return symbol_at(grid, 0, column) == SYMBOL_BLANK && steps_by(grid, column, 0);
}

/* Narrows [left, right) to the cells, leaving out row labels and what lies outside a frame. */
static void find_cells(const block *grid, int width, int *left, int *right) {
    bool outside_left = is_blank_column(grid, *left) || holds_labels(grid, *left);
    bool outside_right = is_blank_column(grid, *right - 1) || holds_labels(grid, *right - 1);
    bool frameless = *right == width && grid->indented;
    bool framed = grid->rows[0].delimiter == '|' && outside_left && outside_right && !frameless;
    bool marks_holes = uses_any(grid, ROW_CELLS, "._-*0WK");
    if (outside_left && (framed || marks_holes || holds_labels(grid, *left))) {
        *left += 1;
    }
    if (outside_right && (framed || marks_holes || holds_labels(grid, *right - 1))) {
        *right -= 1;
    }
    if (framed && *left < *right && holds_labels(grid, *left)) {
        *left += 1;
    }
}

static df_status read_block(reading *target, const block *grid) {
    int left = 0;
    int right = grid->rows[0].count;
    for (int row = 1; row < grid->row_count; row++) {
        if (grid->rows[row].count != right) {
            int frame = grid->rows[0].delimiter == '|' ? 2 : 0;
            return df_refuse_ragged_row(target, row, grid->rows[row].count - frame, right - frame);
        }
    }
    find_cells(grid, expected_width(target), &left, &right);
    picture drawn = {.to_move = grid->says.to_move,
                     .first = grid->says.first,
                     .player_symbol = grid->says.symbol};
    df_status status = df_size_picture(target, &drawn, right - left, grid->row_count);
    if (status != DF_OK) {
        return status;
    }
    for (int i = 0; i < drawn.width * drawn.height; i++) {
        drawn.symbols[i] = symbol_at(grid, i / drawn.width, left + i % drawn.width);
    }
    return df_read_picture(target, &drawn);
}

/*
 * Lines such as 1212121 or GGG. are games, unless together they make a legal board that has the
 * right size, or has an R, which is no column.
 */
static bool read_board_of_games(reading *target, const block *grid) {
    bool has_right_size =
        grid->row_count == expected_height(target) && grid->rows[0].count == expected_width(target);
    if (!has_right_size && !uses_any(grid, ROW_CELLS, "R")) {
        return false;
    }
    reading trial = *target;
    if (read_block(&trial, grid) != DF_OK) {
        return false;
    }
    *target = trial;
    df_note(target, "these lines were read as one grid; use --from moves if each is a game");
    return true;
}

static bool is_grid(const reading *target, const block *grid) {
    if (grid->is_drawn || target->options.format != DF_FORMAT_AUTO) {
        return grid->row_count > 0;
    }
    return grid->row_count >= DF_MIN_SIDE &&
           (uses_any(grid, ROW_CELLS, "0RXOYNUWK@") || uses_any(grid, ROW_DASHES, "-_") ||
            (grid->row_count == expected_height(target) && uses_any(grid, ROW_CELLS, "12") &&
             grid->rows[0].count == expected_width(target)));
}

static bool starts_with_word(span text) {
    text = trimmed(text);
    span word = take_until(&text, " \t.:|,_-");
    return is_letter(char_at(word, 0)) && is_letter(char_at(word, 1)) &&
           !has_only(word, "xorygXORYG");
}

/* Words, a caption or another record may follow a short grid with no gap; all else is a row. */
static bool is_spoilt_row(const text_line *line, const reading *target) {
    return line && !df_is_filler(line->plain) && !starts_with_word(line->plain) &&
           !df_is_game(target, line->plain) && char_at(trimmed(line->plain), 0) != '{' &&
           !df_parse_caption(line->plain, &(caption){0});
}

/* The rows above one that cannot be read would pass for a smaller board. */
static bool refuse_spoilt_grid(line_queue *lines, reading *target, const block *grid) {
    bool looks_whole = grid->row_count >= DF_MIN_SIDE && !grid->starts_as_game;
    if (!(grid->is_drawn || looks_whole) || grid->row_count >= expected_height(target) ||
        grid->is_closed || !is_spoilt_row(df_peek_line(lines, grid->line_count, false), target)) {
        return false;
    }
    REFUSE(target, "row %d from the top cannot be read as cells: '%s'", grid->row_count + 1,
           df_excerpt(trimmed(df_peek_line(lines, grid->line_count, false)->raw)).text);
    int line_count = grid->line_count + 1;
    for (int row = grid->row_count + 1; row < expected_height(target); row++) {
        const text_line *line = df_peek_line(lines, line_count, false);
        line_count += line && !is_blank(line);
    }
    df_drop_lines(lines, line_count);
    return true;
}

bool df_take_grid(line_queue *lines, reading *target) {
    block grid = {0};
    scan_block(lines, target, &grid);
    drop_frames_of_dashes(&grid);
    if (refuse_spoilt_grid(lines, target, &grid)) {
        return true;
    }
    if (grid.starts_as_game ? !read_board_of_games(target, &grid) : !is_grid(target, &grid)) {
        return false;
    }
    int line_count = grid.line_count;
    take_caption_below(lines, &grid, expected_width(target));
    if (!grid.starts_as_game || grid.line_count > line_count) {
        read_block(target, &grid);
    }
    df_drop_lines(lines, grid.line_count);
    return true;
}

bool df_read_slashed_rows(reading *target, span text) {
    block grid = {0};
    for (; !is_empty(text) && grid.row_count < MAX_GRID_LINES; text.at += !is_empty(text)) {
        grid_row *row = &grid.rows[grid.row_count++];
        *row = df_split_grid_row(take_until(&text, "/"), expected_width(target));
        if (row->kind != ROW_CELLS && row->kind != ROW_DASHES) {
            return false;
        }
    }
    read_block(target, &grid);
    return true;
}
