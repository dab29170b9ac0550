#include "notation/symbols.h"

#include "notation/unicode.h"

/* N is -1 and @ a filled circle; K, W and U are black, white and blue; B is blank, black or blue.
 */
static const char empty_symbols[] = " ._-*";
static const char maybe_empty_symbols[] = "0WKUOBE";
/* Of two discs' symbols, the earlier one is red. Alone, those up to K are. */
static const char disc_symbols[] = "RX@01KWBUEON2GY";

char df_symbol_of(span cell) {
    cell = stripped(cell, " \t\"'");
    if (length_of(cell) <= 1) {
        int character = is_empty(cell) ? SYMBOL_BLANK : char_at(cell, 0);
        return (char)(is_letter(character) ? lower_case(character) - 'a' + 'A' : character);
    }
    bool negative = take_word(&cell, "-");
    span digits = cell;
    take_word(&digits, "+");
    int number = take_number(&digits);
    if (take_word(&digits, ".")) {
        skip_any(&digits, "0");
    }
    take_word(&digits, "e+00");
    if (number >= 0 && number <= (negative ? 1 : 10) && is_empty(digits)) {
        return (char)(negative && number ? 'N' : '0' + number);
    }
    int word = negative ? -1 : index_among(cell, "null none empty red gold yellow");
    return (char)(word < 0 ? NO_SYMBOL : "...RGY"[word]);
}

char df_symbol_of_player(span name) {
    return (char)(length_of(name) > 2 ? NO_SYMBOL : df_symbol_of(name));
}

bool df_is_empty_symbol(char symbol) {
    return is_among(symbol, empty_symbols);
}

bool df_is_cell_symbol(char symbol) {
    return df_is_empty_symbol(symbol) || is_among(symbol, disc_symbols);
}

df_status df_size_picture(reading *target, picture *drawn, int width, int height) {
    bool expected = width == expected_width(target) && height == expected_height(target);
    df_status status = df_carry_size(target, width, height);
    if (status == DF_OK && !expected) {
        df_note(target, "the board has %d columns and %d rows", width, height);
    }
    drawn->width = width;
    drawn->height = height;
    return status;
}

df_status df_size_flat_picture(reading *target, picture *drawn, int count) {
    if (count != expected_cells(target)) {
        return df_refuse(&target->error, DF_ERROR_SIZE,
                         "the board has %d cells, but %dx%d takes %d; give its size with --size",
                         count, expected_width(target), expected_height(target),
                         expected_cells(target));
    }
    return df_size_picture(target, drawn, expected_width(target), expected_height(target));
}

df_status df_refuse_ragged_row(reading *target, int index, int cells, int top_cells) {
    return df_refuse(&target->error, DF_ERROR_SIZE,
                     "row %d from the top has %d cells, but the top row has %d", index + 1, cells,
                     top_cells);
}

static int count_symbol(const picture *drawn, char symbol) {
    return count_char((span){drawn->symbols, drawn->symbols + drawn->width * drawn->height},
                      symbol);
}

static bool is_never_covered(const picture *drawn, char symbol) {
    for (int i = drawn->width; i < drawn->width * drawn->height; i++) {
        char above = drawn->symbols[i - drawn->width];
        if (drawn->symbols[i] == symbol && above != symbol && !df_is_empty_symbol(above)) {
            return false;
        }
    }
    return true;
}

/* A symbol such as O or a white circle is a disc in one picture and a hole in the next. */
static char find_hole_symbol(const picture *drawn) {
    int kinds = 0;
    int discs = 0;
    for (const char *symbol = disc_symbols; *symbol; symbol++) {
        kinds += count_symbol(drawn, *symbol) > 0;
        discs += count_symbol(drawn, *symbol);
    }
    if (discs < drawn->width * drawn->height) {
        return kinds > 2 && count_symbol(drawn, '0') ? '0' : NO_SYMBOL;
    }
    char best = NO_SYMBOL;
    int best_weight = 0;
    for (const char *symbol = maybe_empty_symbols; *symbol; symbol++) {
        int count = count_symbol(drawn, *symbol);
        bool fits = is_never_covered(drawn, *symbol);
        int weight = count + DF_MAX_CELLS * (*symbol == '0' ? 2 : fits);
        bool possible = *symbol == '0' || kinds > 2 || (fits && 2 * count > discs + 1);
        if (count && possible && weight > best_weight) {
            best = *symbol;
            best_weight = weight;
        }
    }
    return best;
}

static df_status refuse_symbol(reading *target, const picture *drawn, int index,
                               const char *fault) {
    const char *symbol = &drawn->symbols[index];
    const char *quote = *symbol ? "'" : "";
    return REFUSE(target, "cell %c%d holds %s%s%s, %s", 'A' + index % drawn->width,
                  drawn->height - index / drawn->width, quote,
                  *symbol ? df_excerpt((span){symbol, symbol + 1}).text : "a value", quote, fault);
}

df_status df_color_cells(reading *target, const picture *drawn, uint8_t cells[DF_MAX_CELLS]) {
    char hole = find_hole_symbol(drawn);
    char found[sizeof disc_symbols] = {0};
    size_t kinds = 0;
    char rarest = NO_SYMBOL;
    for (const char *symbol = disc_symbols; *symbol; symbol++) {
        int count = *symbol == hole ? 0 : count_symbol(drawn, *symbol);
        if (count) {
            rarest = (char)(!kinds || count < count_symbol(drawn, rarest) ? *symbol : rarest);
            found[kinds++] = *symbol;
        }
    }
    bool has_red = kinds > 1 || strchr(disc_symbols, found[0]) <= strchr(disc_symbols, 'K');
    for (int i = 0; i < drawn->width * drawn->height; i++) {
        char symbol = drawn->symbols[i];
        if (!df_is_cell_symbol(symbol)) {
            return refuse_symbol(target, drawn, i, "which is neither a disc nor an empty cell");
        }
        if (kinds > 2 && symbol == rarest) {
            return refuse_symbol(target, drawn, i, "which is a third kind of disc");
        }
        int row = drawn->height - 1 - i / drawn->width;
        df_color color = has_red && symbol == found[0] ? DF_RED : DF_GOLD;
        cells[row * drawn->width + i % drawn->width] =
            (uint8_t)(is_among(symbol, found) ? color : DF_NO_COLOR);
    }
    return DF_OK;
}

/* O is gold beside X but red beside Y, and 1 is gold beside 0 but red beside 2. */
static df_color color_meant(const picture *drawn, df_color named, char player_symbol,
                            const uint8_t cells[DF_MAX_CELLS]) {
    const char *symbol = find_char(
        (span){drawn->symbols, drawn->symbols + drawn->width * drawn->height}, player_symbol);
    if (!symbol) {
        return named;
    }
    int index = (int)(symbol - drawn->symbols);
    int row = drawn->height - 1 - index / drawn->width;
    df_color color = (df_color)cells[row * drawn->width + index % drawn->width];
    return color ? color : named;
}

static df_color first_by_caption(const reading *target, const picture *drawn,
                                 const uint8_t cells[DF_MAX_CELLS], int discs) {
    if (target->options.first || !(drawn->first || drawn->to_move)) {
        return target->options.first;
    }
    df_color named = color_meant(drawn, drawn->first ? drawn->first : drawn->to_move,
                                 drawn->player_symbol, cells);
    return drawn->first || discs % 2 == 0 ? named : other_color(named);
}

df_status df_read_picture(reading *target, const picture *drawn) {
    uint8_t cells[DF_MAX_CELLS] = {0};
    df_status status = df_color_cells(target, drawn, cells);
    if (status != DF_OK) {
        return status;
    }
    int discs = 0;
    for (int i = 0; i < DF_MAX_CELLS; i++) {
        discs += cells[i] != DF_NO_COLOR;
    }
    df_color first = first_by_caption(target, drawn, cells, discs);
    named_mover *mover = &target->mover;
    mover->color = color_meant(drawn, mover->color, mover->symbol, cells);
    df_diagnosis diagnosis;
    target->has_history = discs == 0;
    /* Only equal counts leave the turn open. If the discs rule it out, df_check_details says so. */
    if (!first && mover->color && discs % 2 == 0 &&
        df_board_from_cells(&target->board, drawn->width, drawn->height, cells, mover->color, NULL,
                            NULL) == DF_OK) {
        return DF_OK;
    }
    status = df_board_from_cells(&target->board, drawn->width, drawn->height, cells, first,
                                 &diagnosis, &target->error);
    if (status != DF_OK || first || discs % 2 || discs == 0) {
        return status;
    }
    if (diagnosis.first_assumed) {
        df_note(target, "the counts are equal, so red (X, R or 1) is taken to have begun and to "
                        "be on move; use --first gold if not");
    } else if (target->board.first == DF_GOLD) {
        df_note(target, "gold must have begun, as no game that red begins reaches this board");
    }
    return DF_OK;
}
