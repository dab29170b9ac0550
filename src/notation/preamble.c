#include "notation/preamble.h"

#include "notation/document.h"
#include "notation/grid_row.h"
#include "notation/move_lines.h"
#include "notation/moves.h"
#include "notation/uci.h"
#include "notation/unicode.h"

enum { MAX_PREAMBLE_LINES = 30, MAX_HEADINGS_BYTES = 1 << 18 };

bool df_is_filler(span line) {
    line = trimmed(line);
    return has_only(line, " \t,;") || starts_with(line, "#") || starts_with(line, "//") ||
           starts_with(line, "```") || starts_with(line, "sep=") || df_is_uci_headings(line) ||
           (length_of(line) >= 3 && has_only(line, "-=~"));
}

static void find_size(span line, reading *target) {
    static const char separators[] = " \t,;:.=_-()[]\"#/";
    for (skip_any(&line, separators); !is_empty(line); skip_any(&line, separators)) {
        span word = take_until(&line, separators);
        if (df_parse_size(word, &target->titled_width, &target->titled_height) == DF_OK) {
            return;
        }
    }
}

void df_skip_lines(line_queue *lines, int count, reading *target) {
    for (int index = 0; index < count; index++) {
        find_size(df_peek_line(lines, index, true)->plain, target);
    }
    df_drop_lines(lines, count);
}

/* A title sets no size, as "6x7" is the standard board to those who count the rows first. */
void df_check_titled_size(reading *target) {
    int width = target->board.shape.width;
    int height = target->board.shape.height;
    bool agrees = (target->titled_width == width && target->titled_height == height) ||
                  (target->titled_width == height && target->titled_height == width);
    if (target->titled_width && !agrees) {
        df_note(target, "the text above says %dx%d, but the board is read as %dx%d; see --size",
                target->titled_width, target->titled_height, width, height);
    }
}

/* Words, rather than moves with a slip in them. */
static bool is_prose(const reading *target, span line) {
    int run = 0;
    int longest = 0;
    for (span rest = line; !is_empty(rest); rest.at++) {
        run = is_letter(*rest.at) || char_at(rest, 0) >= 0x80 ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    span not_columns = line;
    skip_any(&not_columns, "abcdefghijABCDEFGHIJ0123456789 \t.,;");
    grid_row row = df_split_grid_row(line, expected_width(target));
    return longest >= 3 && !is_empty(not_columns) && !df_is_link(line) &&
           !df_starts_document(line) && !row.is_drawn && row.count < MAX_ROW_SYMBOLS &&
           df_move_label(line) < 0 && !df_is_game(target, line) && !df_is_uci_line(target, line);
}

static bool starts_picture(const reading *target, span line) {
    grid_row row = df_split_grid_row(line, expected_width(target));
    return (row.kind && !df_is_filler(line) && !df_is_game(target, line)) ||
           row.kind == ROW_LABELS || df_starts_document(line) || df_move_label(line) >= 0;
}

/* The first line after `index` that is not filler, or NULL. */
static const text_line *next_content(line_queue *lines, int *index) {
    const text_line *line;
    do {
        line = *index < MAX_PREAMBLE_LINES ? df_peek_line(lines, ++*index, false) : NULL;
    } while (line && df_is_filler(line->plain));
    return line;
}

/* A lone word such as "Board" is a title if a picture follows, else a heading. */
static bool heads_rows(const table *sheet, line_queue *lines, const reading *target, int index) {
    const text_line *next = sheet->separator ? NULL : next_content(lines, &index);
    return !next || target->options.format == DF_FORMAT_CSV || !starts_picture(target, next->plain);
}

/* Moves with a slip in them, then a score. */
static bool is_scored(span line) {
    take_until(&line, "\t;,");
    span score = stripped(line, " \t;,\"+-");
    return !is_empty(score) && has_only(score, "0123456789");
}

static bool starts_unknown_table(line_queue *lines, const reading *target, int index) {
    span line = df_peek_line(lines, index, true)->plain;
    for (const char *separator = "\t;,"; *separator; separator++) {
        int count = count_char(line, *separator);
        const text_line *next = count ? df_peek_line(lines, index + 1, false) : NULL;
        if (next && count_char(next->plain, *separator) == count && !df_is_filler(next->plain) &&
            !starts_picture(target, next->plain)) {
            return !is_digit(char_at(line, 0)) && !is_scored(line) && !df_is_game(target, line);
        }
    }
    return false;
}

df_status df_find_table(table *sheet, line_queue *lines, reading *target) {
    bool required = target->options.format == DF_FORMAT_CSV || target->options.column;
    bool seems_table = false;
    int best = 0;
    int best_index = 0;
    const text_line *line;
    for (int index = 0;
         index < MAX_PREAMBLE_LINES && (line = df_peek_line(lines, index, required && !best));
         index++) {
        bool is_position = df_is_game(target, line->plain) || starts_picture(target, line->plain) ||
                           df_is_uci_line(target, line->plain);
        if ((is_position && (!required || best)) || length_of(line->raw) > MAX_HEADINGS_BYTES) {
            break;
        }
        int rating = df_rate_headings(sheet, target, line->raw);
        if (rating > best && heads_rows(sheet, lines, target, index)) {
            best = rating;
            best_index = index;
        }
        seems_table |=
            !best && !df_is_filler(line->plain) && starts_unknown_table(lines, target, index);
    }
    if (best) {
        df_skip_lines(lines, best_index, target);
        return df_open_table(sheet, lines, target);
    }
    if (target->options.column) {
        return REFUSE(target, "there is no table with a column headed '%s'",
                      df_excerpt(span_of(target->options.column)).text);
    }
    if (required || seems_table) {
        return REFUSE(target, "the table has no column headed 'moves'; name the column of "
                              "positions with --column");
    }
    return DF_OK;
}

bool df_skip_title(line_queue *lines, reading *target) {
    const text_line *title = df_peek_line(lines, 0, true);
    if (!is_prose(target, title->plain)) {
        return false;
    }
    int index = 0;
    const text_line *next = next_content(lines, &index);
    bool is_set_apart = index > 1;
    while (next && is_prose(target, next->plain) && !starts_picture(target, next->plain)) {
        next = next_content(lines, &index);
    }
    /* Right above a line of moves, a word in lower case is more likely a bad record. */
    span text = trimmed(title->plain);
    bool is_modest = is_digit(*text.at) || (*text.at >= 'a' && *text.at <= 'z');
    if (!next || (is_modest && last_char(text) != ':' && !is_set_apart &&
                  !starts_picture(target, next->plain))) {
        return false;
    }
    df_note(target, "skipped the title '%s'", df_excerpt(trimmed(title->raw)).text);
    df_skip_lines(lines, 1, target);
    return true;
}
