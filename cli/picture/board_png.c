#include "picture/board_png.h"

#include <stdio.h>

#include "picture/lettering.h"

/* In pixels. */
enum {
    CELL = 88,
    MARGIN = 14,
    LABEL_ROW = 36,
    VERDICT_ROW = 92,
    DISC_RADIUS = 36,
    BADGE_RADIUS = 36,
    BEST_RING = 6,
    MARK_RADIUS = 9,
    LINE_RADIUS = 6,
    LETTER_HEIGHT = 20,
    WORD_HEIGHT = 13,
};

static const rgb FRAME = 0x1d4ea8;
static const rgb INK = 0x14213d;
static const rgb WHITE = 0xffffff;
static const rgb DISCS[] = {[DF_NO_COLOR] = 0xf4f6fb, [DF_RED] = 0xd62f39, [DF_GOLD] = 0xf6c026};

static const struct {
    const char *word;
    rgb fill;
} OUTCOMES[] = {{"LOSS", 0x4a1424}, {"DRAW", 0x525c70}, {"WIN", 0x12803c}, {"?", 0x14213d}};

static float middle_of(int index) {
    return MARGIN + CELL * ((float)index + 0.5F);
}

static point cell_point(const df_board *board, df_cell cell) {
    return (point){middle_of(cell.column), middle_of(df_board_height(board) - 1 - cell.row)};
}

static void paint_disc(canvas *picture, point middle, float radius, rgb color) {
    paint_stroke(picture, middle, middle, radius, color);
}

static void paint_winning_lines(canvas *picture, const df_board *board) {
    df_line lines[DF_MAX_WINNING_LINES];
    int count = df_board_winning_lines(board, lines);
    for (const df_line *line = lines; line < lines + count; line++) {
        paint_stroke(picture, cell_point(board, line->cells[0]),
                     cell_point(board, line->cells[line->length - 1]), LINE_RADIUS, INK);
    }
}

static void paint_last_move(canvas *picture, const df_board *board) {
    int column = df_board_move(board, df_board_move_count(board) - 1);
    point middle = cell_point(board, (df_cell){column, df_board_column_height(board, column) - 1});
    paint_disc(picture, middle, MARK_RADIUS + 4, INK);
    paint_disc(picture, middle, MARK_RADIUS, WHITE);
}

/* A best column is ringed in the colour of the side to move. Only an exact distance is shown. */
static void paint_verdict(canvas *picture, const df_column *column, df_color mover, point middle) {
    const df_verdict *verdict = &column->verdict;
    if (column->best) {
        paint_disc(picture, middle, BADGE_RADIUS + BEST_RING, DISCS[mover]);
    }
    paint_disc(picture, middle, BADGE_RADIUS, OUTCOMES[verdict->outcome - DF_LOSS].fill);
    if (verdict->lower == verdict->upper && verdict->outcome != DF_DRAW) {
        char distance[sizeof "-2147483648"];
        snprintf(distance, sizeof distance, "%d", verdict->distance);
        paint_label(picture, distance, (point){middle.x, middle.y + WORD_HEIGHT}, LETTER_HEIGHT,
                    WHITE);
        middle.y -= WORD_HEIGHT;
    }
    paint_label(picture, OUTCOMES[verdict->outcome - DF_LOSS].word, middle, WORD_HEIGHT, WHITE);
}

void append_board_png(text *out, const df_board *board, bool shows_last_move,
                      const df_analysis *verdicts) {
    verdicts = df_board_is_over(board) ? NULL : verdicts;
    int grid_bottom = MARGIN + CELL * df_board_height(board);
    canvas picture =
        canvas_new(CELL * df_board_width(board) + 2 * MARGIN,
                   grid_bottom + LABEL_ROW + (verdicts ? VERDICT_ROW : 0) + MARGIN, FRAME);
    for (int column = 0; column < df_board_width(board); column++) {
        for (int row = 0; row < df_board_height(board); row++) {
            paint_disc(&picture, cell_point(board, (df_cell){column, row}), DISC_RADIUS,
                       DISCS[df_board_cell(board, column, row)]);
        }
        point label = {middle_of(column), (float)grid_bottom + LABEL_ROW / 2.0F};
        paint_label(&picture, df_column_name(column), label, LETTER_HEIGHT, WHITE);
        if (verdicts && verdicts->columns[column].playable) {
            paint_verdict(&picture, &verdicts->columns[column], df_board_to_move(board),
                          (point){label.x, label.y + (LABEL_ROW + VERDICT_ROW) / 2.0F});
        }
    }
    paint_winning_lines(&picture, board);
    if (shows_last_move && df_board_move_count(board) > 0) {
        paint_last_move(&picture, board);
    }
    append_png(out, &picture);
    canvas_free(&picture);
}
