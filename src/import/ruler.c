#include "import/ruler.h"

enum { FIRST_EMOJI = 0x26AA };

/* Returns how long the text is, or -1 unless it is all spaces with `symbols` in their places. */
static int cut_cells(mark *cells, span text, ruler places, const char *symbols, int emoji_length) {
    for (int i = 0; i < places.width; i++) {
        cells[i] = (mark){span_of(" "), BLANK, 0};
    }
    int length = 0;
    while (!is_empty(text)) {
        span typed = text;
        int offset = length - places.first;
        length += df_take_character(&text) >= FIRST_EMOJI ? emoji_length : 1;
        typed.end = text.at;
        char symbol = df_symbol_of(typed);
        if (symbol == BLANK && *typed.at != '\t') {
            continue;
        }
        if (symbol == BLANK || offset < 0 || offset % places.step ||
            offset / places.step >= places.width ||
            (symbols ? !is_among(symbol, symbols)
                     : is_among(symbol, places.step > 1 ? "._-WKU=|" : "._-WKU=|0*"))) {
            return -1;
        }
        cells[offset / places.step] = (mark){typed, symbol, 0};
    }
    return length;
}

bool df_cut_framed_row(mark *cells, span text, ruler places) {
    /* Brackets, quotes and hashes hold many things besides rows, so their discs must be usual. */
    bool has_bars = find_char(text, '|');
    take_until(&text, has_bars ? "|" : "[\"'#");
    char edge[] = {(char)(char_at(text, 0) == '[' ? ']' : char_at(text, 0)), '\0'};
    text.at += !is_empty(text);
    span inside = take_until(&text, edge);
    if (!take_any(&text, edge) || find_char(text, *edge)) {
        return false;
    }
    /* The steps are 1, 2 and 3, with or without a space first. Then come those for wide emoji. */
    for (int pattern = 0; pattern < 9; pattern++) {
        int narrow = pattern < 5 ? pattern : pattern - 4;
        places.step = (narrow + 3) / 2;
        places.first = narrow && narrow % 2 == 0;
        int length =
            cut_cells(cells, inside, places, has_bars ? NULL : "XORYG@12", 1 + pattern / 5);
        if (length > places.first &&
            (length - places.first - 1) / places.step + 1 == places.width) {
            return true;
        }
    }
    return false;
}

bool df_cut_labelled_row(mark *cells, span text, ruler places) {
    if (!places.step) {
        return false;
    }
    int last = places.first + (places.width - 1) * places.step;
    span margin = text;
    while (text.at - margin.at < places.first && is_among(char_at(text, 0), " |:0123456789")) {
        text.at++;
    }
    margin.end = text.at;
    places.first -= (int)length_of(margin);
    /* Digits and the letters of columns are left out, as such a line could be a game. */
    int length = cut_cells(cells, text, places, "XORY@", places.step > 1 ? 2 : 1);
    int end = length + (int)length_of(margin);
    return length >= 0 && end <= last + 2 &&
           (end > last || !has_only((span){margin.at, text.end}, " "));
}
