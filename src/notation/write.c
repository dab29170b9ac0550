#include <stdarg.h>
#include <stdio.h>

#include "board/board.h"
#include "dropfour/notation.h"
#include "dropfour/words.h"

typedef struct writer {
    const df_board *board;
    df_write_options options;
    int derived;
    char *text;
    size_t capacity;
    size_t length; /* of the whole, even past the capacity */
} writer;

__attribute__((format(printf, 2, 3))) static void put(writer *out, const char *format, ...) {
    bool has_room = out->length < out->capacity;
    va_list arguments;
    va_start(arguments, format);
    out->length += (size_t)vsnprintf(has_room ? out->text + out->length : NULL,
                                     has_room ? out->capacity - out->length : 0, format, arguments);
    va_end(arguments);
}

/* `lowest` stands for the first column. Where digits would run out, letters are used. */
static void put_columns(writer *out, char lowest) {
    const df_board *board = out->board;
    char moves[DF_MOVES_TEXT_SIZE] = {0};
    int base = lowest == '1' && board->shape.width > 9 ? 'A' : lowest;
    for (int i = 0; i < board->now.discs; i++) {
        moves[i] = (char)(base + board->moves[i]);
    }
    put(out, "%s", moves);
}

static void put_numbers(writer *out) {
    put_columns(out, out->options.zero_based ? '0' : '1');
}

static void put_cells(writer *out) {
    int heights[DF_MAX_SIDE] = {0};
    for (int i = 0; i < out->board->now.discs; i++) {
        int column = out->board->moves[i];
        if (i % 2 == 0) {
            put(out, "%s%d.", i ? " " : "", i / 2 + 1);
        }
        put(out, " %c%d", 'a' + column, ++heights[column]);
    }
}

typedef struct grid_style {
    const char *symbols[3]; /* by df_color */
    const char *between_cells;
    const char *between_rows;
} grid_style;

static void put_rows(writer *out, const grid_style *style) {
    for (int row = out->board->shape.height - 1; row >= 0; row--) {
        for (int column = 0; column < out->board->shape.width; column++) {
            put(out, "%s%s", column ? style->between_cells : "",
                style->symbols[df_board_cell(out->board, column, row)]);
        }
        put(out, "%s", row ? style->between_rows : "");
    }
}

static void put_grid(writer *out, const grid_style *style) {
    put_rows(out, style);
    /* Equal counts would be read as red's turn. */
    if (out->board->first == DF_GOLD && out->board->now.discs % 2 == 0) {
        put(out, "\nGold began");
    }
}

static void put_fen(writer *out) {
    for (int row = out->board->shape.height - 1; row >= 0; row--) {
        int gap = 0;
        for (int column = 0; column < out->board->shape.width; column++) {
            df_color color = df_board_cell(out->board, column, row);
            if (color) {
                put(out, "%.0d%c", gap, " ry"[color]);
            }
            gap = color ? 0 : gap + 1;
        }
        put(out, "%.0d%c", gap, row ? '/' : ' ');
    }
    put(out, "%c", " ry"[df_board_to_move(out->board)]);
}

static void put_json(writer *out) {
    const df_board *board = out->board;
    put(out, "{\"moves\": \"%s", board->now.discs ? "" : "start");
    put_numbers(out);
    put(out, "\", %s", out->options.zero_based ? "\"zero_based\": true, " : "");
    if (out->derived > 0 && out->derived < board->now.discs) {
        put(out, "\"derived\": %d, ", out->derived);
    }
    put(out, "\"history\": %s, \"width\": %d, \"height\": %d, \"first\": \"%s\", \"board\": [[",
        out->options.no_history || out->derived > 0 ? "false" : "true", board->shape.width,
        board->shape.height, df_color_name(board->first));
    put_rows(out, &(grid_style){{"0", "1", "2"}, ", ", "], ["});
    put(out, "]]}");
}

static void put_link(writer *out) {
    const geometry *shape = &out->board->shape;
    put(out, "%s?pos=", out->options.link_base ? out->options.link_base : "");
    put_columns(out, '1');
    if (out->board->first == DF_GOLD) {
        put(out, "&first=gold");
    }
    if (shape->width != DF_STANDARD_WIDTH || shape->height != DF_STANDARD_HEIGHT) {
        put(out, "&size=%dx%d", shape->width, shape->height);
    }
    if (out->derived > 0) {
        put(out, "&derived=%d", out->derived);
    }
}

enum { SVG_CELL = 60, SVG_MARGIN = 10, SVG_LABELS = 24 };

static int svg_x(int column) {
    return SVG_MARGIN + SVG_CELL * column + SVG_CELL / 2;
}

static int svg_y(const writer *out, int row) {
    return svg_x(out->board->shape.height - 1 - row);
}

static void put_svg_column(writer *out, int column) {
    static const char *const fills[] = {"#f4f6fb", "#d62f39", "#f6c026"};
    for (int row = 0; row < out->board->shape.height; row++) {
        put(out, "<circle cx=\"%d\" cy=\"%d\" r=\"24\" fill=\"%s\"/>\n", svg_x(column),
            svg_y(out, row), fills[df_board_cell(out->board, column, row)]);
    }
    put(out, "<text x=\"%d\" y=\"%d\" fill=\"#fff\">%s</text>\n", svg_x(column),
        svg_y(out, 0) + SVG_CELL / 2 + SVG_LABELS - 4, df_column_name(column));
}

static void put_svg(writer *out) {
    const df_board *board = out->board;
    int width = SVG_CELL * board->shape.width + 2 * SVG_MARGIN;
    int height = SVG_CELL * board->shape.height + 2 * SVG_MARGIN + SVG_LABELS;
    put(out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"sans-serif\" font-size=\"18\" "
        "text-anchor=\"middle\">\n",
        width, height, width, height);
    put(out, "<title>Connect Four board with %d discs</title>\n", board->now.discs);
    put(out, "<rect width=\"%d\" height=\"%d\" rx=\"16\" fill=\"#1d4ea8\"/>\n", width, height);
    for (int column = 0; column < board->shape.width; column++) {
        put_svg_column(out, column);
    }
    df_line lines[DF_MAX_WINNING_LINES];
    for (int i = df_board_winning_lines(board, lines) - 1; i >= 0; i--) {
        df_cell from = lines[i].cells[0];
        df_cell to = lines[i].cells[lines[i].length - 1];
        put(out,
            "<line x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\" stroke=\"#14213d\" stroke-width=\"8\" "
            "stroke-linecap=\"round\"/>\n",
            svg_x(from.column), svg_y(out, from.row), svg_x(to.column), svg_y(out, to.row));
    }
    put(out, "</svg>");
}

size_t df_write_derived(const df_board *board, int derived, df_format format,
                        const df_write_options *options, char *text, size_t capacity) {
    writer out = {board, options ? *options : (df_write_options){0}, derived, text, capacity, 0};
    if (capacity) {
        text[0] = '\0';
    }
    if (format >= DF_FORMAT_MOVES && format <= DF_FORMAT_CELLS && board->now.discs == 0) {
        put(&out, "start");
    } else if (format == DF_FORMAT_MOVES) {
        put_numbers(&out);
    } else if (format == DF_FORMAT_LETTERS) {
        put_columns(&out, 'A');
    } else if (format == DF_FORMAT_CELLS) {
        put_cells(&out);
    } else if (format == DF_FORMAT_GRID) {
        put_grid(&out, &(grid_style){{".", "R", "G"}, " ", "\n"});
    } else if (format == DF_FORMAT_EMOJI) {
        put_grid(&out, &(grid_style){{"\u26AA", "\U0001F534", "\U0001F7E1"}, "", "\n"});
    } else if (format == DF_FORMAT_JSON) {
        put_json(&out);
    } else if (format == DF_FORMAT_LINK) {
        put_link(&out);
    } else if (format == DF_FORMAT_FEN) {
        put_fen(&out);
    } else if (format == DF_FORMAT_SVG) {
        put_svg(&out);
    }
    return out.length;
}

size_t df_write_position(const df_board *board, df_format format, const df_write_options *options,
                         char *text, size_t capacity) {
    int derived = options && options->no_history ? board->now.discs : 0;
    return df_write_derived(board, derived, format, options, text, capacity);
}
