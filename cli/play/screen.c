#include "play/screen.h"

#include "io/drawing.h"

#define PLAIN "\033[0m"
#define BOLD "\033[1m"
#define DIM "\033[2m"
#define GREEN "\033[32m"
#define RED "\033[91m"
#define ON_BOARD "\033[48;5;26m"
#define ON_WINNING_LINE "\033[48;5;231m"

enum {
    MARGIN = 2,
    PANEL_WIDTH = 38,      /* the longest verdict, with its letter and badge */
    ROWS_AROUND_BOARD = 8, /* two of heading, the cursor, three of news, two of keys */
};

typedef enum look { EMPTY, RED_DISC, GOLD_DISC, HINTED, LOOK_COUNT } look;

typedef struct style {
    int width;
    int height;
    const char *cells[LOOK_COUNT][2];
} style;

static const style LARGE = {5,
                            2,
                            {[EMPTY] = {"▗▆▆▆▖", "▝███▘"},
                             [RED_DISC] = {"▗▆▆▆▖", "▝███▘"},
                             [GOLD_DISC] = {"▗▆▆▆▖", "▝███▘"},
                             [HINTED] = {"╭╌╌╌╮", "╰╌╌╌╯"}}};
static const style SMALL = {3, 1, {{" ● "}, {" ● "}, {" ● "}, {" ◌ "}}};
static const style LETTERS = {3, 1, {{" . "}, {" R "}, {" G "}, {"( )"}}};

static const char *const INKS[LOOK_COUNT] = {"\033[38;5;17m", "\033[38;5;196m", "\033[38;5;220m",
                                             "\033[38;5;231m"};

typedef struct painter {
    text *out;
    const scene *shown;
    const df_board *board;
    const style *cells;
    bool has_panel;
} painter;

static void ink(const painter *pen, const char *code) {
    text_append(pen->out, pen->shown->color ? code : "");
}

/* Wipes the rest of this line, and starts the next. */
static void next_line(const painter *pen) {
    text_format(pen->out, PLAIN "\033[K\r\n%*s", MARGIN, "");
}

static bool is_winning_cell(const df_board *board, int column, int row) {
    df_line lines[DF_MAX_WINNING_LINES];
    for (int i = df_board_winning_lines(board, lines) - 1; i >= 0; i--) {
        for (int j = 0; j < lines[i].length; j++) {
            if (lines[i].cells[j].column == column && lines[i].cells[j].row == row) {
                return true;
            }
        }
    }
    return false;
}

static look look_of(const painter *pen, int column, int row) {
    const scene *shown = pen->shown;
    int height = df_board_column_height(pen->board, column);
    int last_column = df_board_move(pen->board, df_board_move_count(pen->board) - 1);
    if (shown->falling_row != NOWHERE && column == last_column && row >= height - 1) {
        return row == shown->falling_row ? (look)df_board_cell(pen->board, column, height - 1)
                                         : EMPTY;
    }
    return column == shown->hint && row == height ? HINTED
                                                  : (look)df_board_cell(pen->board, column, row);
}

static void draw_cell(const painter *pen, int column, int row, int part) {
    look kind = look_of(pen, column, row);
    const char *picture = pen->cells->cells[kind][part];
    bool wins = pen->shown->falling_row == NOWHERE && is_winning_cell(pen->board, column, row);
    if (pen->shown->color) {
        text_format(pen->out, "%s%s%s", wins ? ON_WINNING_LINE : ON_BOARD, INKS[kind], picture);
    } else if (wins) {
        text_format(pen->out, "[%c]", picture[1]);
    } else {
        text_append(pen->out, picture);
    }
}

static void draw_verdict(const painter *pen, int index) {
    const df_analysis *analysis = pen->shown->verdicts;
    if (!analysis || index >= analysis->width) {
        return;
    }
    text_format(pen->out, "%c ", index == pen->shown->cursor ? '>' : ' ');
    const df_column *column = &analysis->columns[index];
    char buffer[DF_VERDICT_TEXT_SIZE];
    const char *words = pen->shown->verdicts_are_final ? final_column_text(analysis, index, buffer)
                                                       : df_column_text(analysis, index, buffer);
    df_outcome outcome = column->playable ? column->verdict.outcome : DF_UNKNOWN;
    text_format(pen->out, "%s  ", df_column_name(index));
    ink(pen, outcome == DF_WIN ? GREEN : outcome == DF_LOSS ? RED : outcome == DF_DRAW ? "" : DIM);
    text_append(pen->out, words);
    if (column->playable && column->best) {
        ink(pen, BOLD GREEN);
        text_append(pen->out, " [Best]");
    }
}

/* The verdicts stand beside the board, and go on below it where it has too few lines. */
static void end_board_line(const painter *pen, int line) {
    if (pen->has_panel) {
        int board_end = MARGIN + df_board_width(pen->board) * pen->cells->width;
        text_format(pen->out, PLAIN "\033[K\033[%dG", board_end + 2);
        draw_verdict(pen, line);
    }
}

static void draw_cursor(const painter *pen) {
    const scene *shown = pen->shown;
    next_line(pen);
    if (df_board_is_over(pen->board) || is_bots_turn(shown->game) ||
        shown->falling_row != NOWHERE) {
        return;
    }
    int width = pen->cells->width;
    text_format(pen->out, "%*s", shown->cursor * width + (width - 1) / 2, "");
    ink(pen, INKS[df_board_to_move(pen->board)]);
    text_append(pen->out, shown->color ? "▼" : "v");
}

static int board_lines(const df_board *board, const style *cells, bool has_panel) {
    int lines = df_board_height(board) * cells->height + 1;
    return has_panel && df_board_width(board) > lines ? df_board_width(board) : lines;
}

static void draw_grid(const painter *pen) {
    const style *cells = pen->cells;
    int grid_lines = df_board_height(pen->board) * cells->height;
    for (int line = 0; line < board_lines(pen->board, cells, pen->has_panel); line++) {
        next_line(pen);
        for (int column = 0; column < df_board_width(pen->board); column++) {
            if (line < grid_lines) {
                draw_cell(pen, column, (grid_lines - 1 - line) / cells->height,
                          line % cells->height);
            } else if (line == grid_lines) {
                text_format(pen->out, "%*s%*s", (cells->width + 1) / 2, df_column_name(column),
                            cells->width / 2, "");
            }
        }
        end_board_line(pen, line);
    }
}

static void draw_news(const painter *pen) {
    const scene *shown = pen->shown;
    bool is_over = df_board_is_over(pen->board);
    next_line(pen);
    if (!pen->has_panel) {
        draw_verdict(pen, shown->cursor);
    }
    next_line(pen);
    if (is_over && shown->falling_row == NOWHERE) {
        draw_result(pen->out, pen->board, shown->color);
        pen->out->length--; /* its newline */
    } else if (shown->falling_row == NOWHERE) {
        describe_last_move(pen->out, pen->board, shown->color);
        text_append(pen->out, df_board_move_count(pen->board) ? " " : "");
        draw_side(pen->out, df_board_to_move(pen->board), shown->color);
        text_append(pen->out, is_bots_turn(shown->game) ? " is thinking..." : " to move.");
    }
    next_line(pen);
    ink(pen, BOLD);
    bool offers_next = is_over && shown->falling_row == NOWHERE && !*shown->message;
    text_append(pen->out, offers_next ? "Press n for the next game." : shown->message);
}

static void draw_keys(const painter *pen) {
    int width = df_board_width(pen->board);
    next_line(pen);
    ink(pen, DIM);
    text_format(pen->out, "Drop: arrows and Enter, a-%c or 1-%d   ? hint   q quit", 'a' + width - 1,
                width % 10);
    next_line(pen);
    ink(pen, DIM);
    text_append(pen->out,
                "u undo   r redo   n next game   v verdicts   m mode   +/- level   s reset");
}

static bool fits(const painter *pen, const style *cells, bool has_panel, window_size window) {
    int columns = MARGIN + df_board_width(pen->board) * cells->width;
    return columns + (has_panel ? PANEL_WIDTH : 0) <= window.columns &&
           ROWS_AROUND_BOARD + board_lines(pen->board, cells, has_panel) <= window.rows;
}

void draw_scene(text *out, const scene *shown, window_size window) {
    painter pen = {.out = out, .shown = shown, .board = shown->game->board};
    pen.cells = !shown->color ? &LETTERS : fits(&pen, &LARGE, true, window) ? &LARGE : &SMALL;
    pen.has_panel = fits(&pen, pen.cells, true, window);
    if (!fits(&pen, pen.cells, false, window)) {
        text_append(out, "\033[HThe window is too small.\033[K\r\nEnlarge it, or press q.\033[J");
        return;
    }
    text_format(out, "\033[H%*s", MARGIN, "");
    describe_opponent(out, shown->game);
    next_line(&pen);
    describe_series(out, shown->game, shown->color);
    draw_cursor(&pen);
    draw_grid(&pen);
    draw_news(&pen);
    draw_keys(&pen);
    text_append(out, PLAIN "\033[J");
}
