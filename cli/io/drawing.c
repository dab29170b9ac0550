#include "io/drawing.h"

#define PLAIN "\033[0m"
#define DIM "\033[2m"
#define RED "\033[91m"
#define GOLD "\033[93m"
#define GREEN "\033[32m"
#define BADGE "\033[1;32m"
#define REVERSED "\033[7m"

static void paint(text *out, const char *code, const char *words, bool color) {
    text_format(out, "%s%s%s", color ? code : "", words, color && *code ? PLAIN : "");
}

void draw_side(text *out, df_color side, bool color) {
    paint(out, side == DF_RED ? RED : GOLD, df_color_title(side), color);
}

void draw_board(text *out, const df_board *board, bool color) {
    static const char *const codes[] = {DIM, RED, GOLD};
    static const char *const letters[] = {".", "R", "G"};
    static const char *const discs[] = {"\u00B7", "\u25CF", "\u25CF"};
    bool winning[DF_MAX_SIDE][DF_MAX_SIDE] = {0};
    df_line lines[DF_MAX_WINNING_LINES];
    for (int i = df_board_winning_lines(board, lines) - 1; i >= 0; i--) {
        for (int j = 0; j < lines[i].length; j++) {
            winning[lines[i].cells[j].column][lines[i].cells[j].row] = true;
        }
    }
    for (int row = df_board_height(board) - 1; row >= 0; row--) {
        text_format(out, "%2d |", row + 1);
        for (int column = 0; column < df_board_width(board); column++) {
            df_color disc = df_board_cell(board, column, row);
            text_append(out, color && winning[column][row] ? " " REVERSED : " ");
            paint(out, codes[disc], color ? discs[disc] : letters[disc], color);
        }
        text_append(out, " |\n");
    }
    text_append(out, "    ");
    for (int column = 0; column < df_board_width(board); column++) {
        text_format(out, " %s", df_column_name(column));
    }
    text_append(out, "\n");
}

void draw_result(text *out, const df_board *board, bool color) {
    text_append(out, "The game is over: ");
    df_line lines[DF_MAX_WINNING_LINES];
    int count = df_board_winning_lines(board, lines);
    if (count) {
        draw_side(out, df_board_winner(board), color);
    }
    for (int i = 0; i < count; i++) {
        text_append(out, i ? " and" : " has won with");
        for (int j = 0; j < lines[i].length; j++) {
            text_format(out, " %s", df_cell_name(lines[i].cells[j]));
        }
    }
    text_append(out, count ? ".\n" : "a draw.\n");
}

static void draw_turn(text *out, const df_board *board, const df_verdict *verdict, bool color) {
    draw_side(out, df_board_to_move(board), color);
    if (verdict->outcome == DF_UNKNOWN) {
        text_append(out, " to move. The outcome is not proven.\n");
    } else if (verdict->outcome == DF_DRAW) {
        text_append(out, " to move: a draw with best play.\n");
    } else {
        text_format(out, " to move: %s in %s%d.\n", df_outcome_name(verdict->outcome),
                    verdict->lower == verdict->upper ? "" : "at most ", verdict->distance);
    }
}

const char *final_column_text(const df_analysis *analysis, int column,
                              char buffer[DF_VERDICT_TEXT_SIZE]) {
    bool is_open = df_column_code(analysis, column, NULL, NULL) == DF_VERDICT_WORKING;
    return is_open ? "Not proven" : df_column_text(analysis, column, buffer);
}

static void draw_column(text *out, const df_analysis *analysis, int index, bool color) {
    const df_column *column = &analysis->columns[index];
    char buffer[DF_VERDICT_TEXT_SIZE];
    const char *words = final_column_text(analysis, index, buffer);
    df_outcome outcome = column->playable ? column->verdict.outcome : DF_UNKNOWN;
    const char *code = outcome == DF_WIN ? GREEN : outcome == DF_LOSS ? RED : DIM;
    text_format(out, "  %s  ", df_column_name(index));
    paint(out, outcome == DF_DRAW ? "" : code, words, color);
    if (column->playable && column->best) {
        text_append(out, "  ");
        paint(out, BADGE, "[Best]", color);
    }
    text_append(out, "\n");
}

void draw_analysis(text *out, const df_board *board, const df_analysis *analysis, bool color) {
    draw_turn(out, board, &analysis->position, color);
    text_append(out, "\n");
    for (int column = 0; column < analysis->width; column++) {
        draw_column(out, analysis, column, color);
    }
}
