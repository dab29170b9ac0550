#include "notation/pattern.h"
#include "notation/picture.h"

bool df_is_fen(span text) {
    text = stripped(text, " \t\"'`");
    span rows = take_until(&text, " \t");
    /* Rows that have a character for each cell are a grid on one line. */
    return count_char(rows, '/') >= DF_MIN_SIDE - 1 && is_like(rows, "!0[%d/rxgyo]+") &&
           (starts_like(text, "[ \t]*%a!%a") ||
            (has_any(rows, "rxgyoRXGYO") && has_any(rows, "123456789")));
}

/* Adds a row's marks, and returns how many; 0 if it is no row. */
static int add_row(picture *drawn, span row) {
    int width = 0;
    while (!is_empty(row) && drawn->lines < DF_MAX_SIDE) {
        span disc = {row.at, row.at + 1};
        int gap = take_number(&row);
        df_color color = gap < 0 ? df_parse_color(disc) : DF_NO_COLOR;
        row.at += gap < 0;
        if ((gap < 0 && !color) || width + abs(gap) > DF_MAX_SIDE) {
            return 0;
        }
        for (int i = 0; i < abs(gap); i++) {
            drawn->marks[drawn->lines * drawn->length + width++] =
                (mark){disc, .symbol = ".RY"[color]};
        }
    }
    return width;
}

df_status df_read_fen(reading *target, span text) {
    text = stripped(text, " \t\"'`");
    span rows = take_until(&text, " \t");
    picture drawn = {0};
    do {
        int width = add_row(&drawn, take_until(&rows, "/"));
        if (!width || (drawn.lines && width != drawn.length)) {
            return REFUSE(target, FEN_ROW, drawn.lines + 1);
        }
        drawn.length = width;
        drawn.lines++;
    } while (take_word(&rows, "/"));
    text = trimmed(text);
    span side = take_until(&text, " \t");
    if (!is_empty(side)) {
        target->captions[TO_MOVE] = (player){.color = df_parse_color(side)};
        if (!target->captions[TO_MOVE].color) {
            return REFUSE(target, FEN_SIDE, QUOTE(side));
        }
    }
    target->given_format = DF_FORMAT_GRID;
    return drawn.lines > 1 ? df_read_picture(target, &drawn) : REFUSE(target, FEN_ROW, 2);
}
