#include "import/spaces.h"

enum { FIRST_EMOJI = 0x26AA, WIDEST_STEP = 3 };

ruler df_ruler_of(span text) {
    const char *start = text.at;
    ruler found = {0};
    for (int first = 0; skip_any(&text, " \t|[]()"), !is_empty(text); found.width++, text.at++) {
        first = found.width ? first : char_at(text, 0);
        text.at += first + found.width == '9' + 1 && starts_with(text, "10");
        if (*text.at != first + found.width && first + found.width != '9' + 1) {
            break;
        }
        found.first = found.width ? found.first : (int)(text.at - start);
        found.step = found.width == 1 ? (int)(text.at - start) - found.first : found.step;
    }
    return found.width >= DF_MIN_SIDE && found.width <= DF_MAX_SIDE ? found : (ruler){0};
}

/* Returns how long the text is, or -1 unless it is all spaces with `discs` in their places. */
static int place_discs(mark *cells, span text, ruler *places, const char *discs, int emoji_length) {
    for (int i = 0; i < places->width; i++) {
        cells[i] = blank_mark();
        cells[i].gap = i ? GAP_NONE : GAP_END;
    }
    int length = 0;
    while (!is_empty(text)) {
        span typed = text;
        int place = length;
        length += df_take_character(&text) >= FIRST_EMOJI ? emoji_length : 1;
        typed.end = text.at;
        if (*typed.at == ' ') {
            continue;
        }
        char symbol = df_symbol_of(typed);
        places->phase = places->phase ? places->phase : 1 + place % places->step;
        if (places->phase != 1 + place % places->step || place / places->step >= places->width ||
            (discs ? !is_among(symbol, discs)
                   : is_among(symbol, places->step > 1 ? " ._-WKU=" : " ._-WKU=0*"))) {
            return -1;
        }
        cells[place / places->step].text = typed;
        cells[place / places->step].symbol = symbol;
    }
    return length;
}

/* The inside of a frame, with the cells spread evenly. An emoji takes one place or two. */
static bool fits_frame(mark *cells, span inside, ruler *places, const char *discs) {
    for (int pattern = 0; pattern < 2 * WIDEST_STEP; pattern++) {
        ruler trial = *places;
        trial.step = 1 + pattern % WIDEST_STEP;
        int length = place_discs(cells, inside, &trial, discs, 2 - pattern / WIDEST_STEP);
        int last = (trial.width - 1) * trial.step + (trial.phase ? trial.phase - 1 : 0);
        int slack = trial.step + (!trial.phase && trial.step > 1);
        if (length > last && length <= last + slack && (!trial.length || length == trial.length)) {
            places->length = length;
            places->phase = trial.phase;
            return true;
        }
    }
    return false;
}

/* With each disc right above or below its label, and perhaps a row's number before them. */
static bool fits_labels(mark *cells, span text, ruler *places) {
    span margin = {text.at, text.at};
    while ((int)length_of(margin) < places->first && is_among(char_at(text, 0), " |:0123456789")) {
        margin.end = ++text.at;
    }
    ruler trial = *places;
    trial.phase = 1;
    /* Digits and the letters of columns are left out, as such a line could be a game. */
    int length = place_discs(cells, text, &trial, "XORY@", trial.step > 1 ? 2 : 1);
    int last = (trial.width - 1) * trial.step;
    bool fits = (int)length_of(margin) == places->first && length >= 0 && length <= last + 2 &&
                (length > last || !has_only(text, " "));
    places->is_bare |=
        fits && has_only(margin, " ") && count_symbols((stretch){cells, trial.width}, " ");
    return fits;
}

stretch df_cut_by_place(mark *out, int room, span text, ruler *places) {
    stretch found = {out, 0};
    if (!places->width || room < places->width || length_of(text) > MAX_CUT_BYTES) {
        return found;
    }
    if (places->step && !places->length && fits_labels(out, text, places)) {
        return (stretch){out, places->width};
    }
    /* Brackets, quotes and the like hold many things besides rows, so their discs must be usual. */
    bool has_bars = count_char(text, '|') == 2;
    bool has_slashes = count_char(text, '/') >= DF_MIN_SIDE - 1 && !has_any(text, "\"'");
    const char *edges = has_bars ? "|" : "[]\"'#/\\";
    bool has_misfit = false;
    for (bool is_framed = has_slashes; !is_empty(text); is_framed = true) {
        span inside = take_until(&text, edges);
        is_framed &= take_word(&text, "\\n") || (!is_empty(text) && ++text.at) || has_slashes;
        if (is_framed && found.count + places->width <= room &&
            fits_frame(out + found.count, inside, places, has_bars ? NULL : "XORYG@")) {
            found.count += places->width;
        } else {
            has_misfit |=
                is_framed && (length_of(inside) >= DF_MIN_SIDE || has_any(inside, "XORY"));
        }
    }
    return (stretch){out, has_misfit && found.count > places->width ? 0 : found.count};
}
