/* Finding a sheet's headings, and among them where the position is. */
#include "import/flat.h"
#include "import/move_lines.h"
#include "import/scene.h"
#include "import/sheet.h"
#include "notation/moves.h"

/* The best first. Vaguer ones, such as "game" or "move", too often head a number. */
static const char known_headings[] = "moves movelist movesequence movestring movesplayed sequence "
                                     "position pos opening board grid link url fen";

enum { BEST_RATING = 100, MAX_TITLE_LINES = 30, MAX_HEADINGS_BYTES = 1 << 18 };

/* Headings match whatever their case, their spacing and a remark in brackets. */
static key_name key_of(const char *heading) {
    buffer plain = {0};
    span text = df_append_plain(&plain, span_of(heading));
    key_name key = df_key_without(take_until(&text, "(["), " \t_-#*'\"");
    buffer_free(&plain);
    return key;
}

static int rate_heading(const char *heading, const char *wanted) {
    key_name key = key_of(heading);
    int rank = df_index_among(span_of(key.text), known_headings);
    if (wanted) {
        bool is_alike = *key.text && is_word(span_of(key.text), key_of(wanted).text);
        rank = is_word(trimmed(span_of(heading)), wanted) ? 0 : is_alike ? 1 : -1;
    }
    return rank < 0 ? 0 : BEST_RATING - rank;
}

/* How likely these are headings: 0 if they are not, and more for a better column. */
static int rate_headings(sheet *rows, const char *wanted) {
    df_row headings = rows->headings.row;
    int best = 0;
    for (int i = 0; i < headings.count; i++) {
        int rating = rate_heading(headings.fields[i], wanted);
        rows->column = rating > best ? i : rows->column;
        best = rating > best ? rating : best;
    }
    if (!wanted && (df_find_named_cells(&rows->cells, headings) ||
                    (!best && df_find_numbered_cells(&rows->cells, headings)))) {
        rows->column = -1;
        return rows->cells.width ? BEST_RATING + 1 : 1;
    }
    rows->cells.count = 0;
    return best;
}

/* Splits the line by the separator that makes the best headings of it, and returns their rating. */
static int split_headings(sheet *rows, const char *wanted, span line) {
    int best = 0;
    int most = 0;
    char chosen = 0;
    for (const char *separator = "\t;,| "; *separator; separator++) {
        df_split_fields(&rows->headings, line, *separator);
        int rating = rate_headings(rows, wanted);
        int count = rows->headings.row.count;
        if ((*separator != ' ' || rating > BEST_RATING) &&
            (rating > best || (rating == best && count > most && *separator != ' '))) {
            best = rating;
            most = count;
            chosen = (char)(count > 1 ? *separator : 0);
        }
    }
    df_split_fields(&rows->headings, line, chosen);
    return rate_headings(rows, wanted);
}

static void open_sheet(sheet *rows, span line, reading *target) {
    const char *wanted = target->options.column;
    int rating = split_headings(rows, wanted, line);
    if (!rating) {
        df_reject(target, wanted ? SAY_NO_SUCH_HEADING : SAY_NO_MOVES_HEADING,
                  QUOTE(span_of(wanted ? wanted : "")));
    } else if (!df_split_fields(&rows->headings, line, rows->headings.row.separator)) {
        REFUSE(target, TOO_MANY_HEADINGS, DF_MAX_FIELDS);
    }
    df_row headings = rows->headings.row;
    int ties = 0;
    bool has_rival = false; /* "moves" may be a count, where another column holds the game */
    memset(rows->detail_columns, -1, sizeof rows->detail_columns);
    for (int i = headings.count - 1; i >= 0; i--) {
        detail kind = df_detail_named(span_of(key_of(headings.fields[i]).text));
        if (kind < DETAIL_COUNT && i != rows->column) {
            rows->detail_columns[kind] = i;
        }
        ties += rate_heading(headings.fields[i], wanted) == rating;
        has_rival |= i != rows->column && rate_heading(headings.fields[i], NULL);
    }
    span name = field_of(headings, rows->column);
    if (ties > 1) {
        REFUSE(target, TWIN_HEADINGS, ties, QUOTE(name));
    }
    if (rows->column >= 0 && !wanted && (rating < BEST_RATING ? headings.count > 1 : has_rival)) {
        NOTE(target, COLUMN_CHOSEN, QUOTE(name));
    }
    /* As in "Moves (0-6)" or "moves [zero-based]". */
    take_until(&name, "([");
    skip_any(&name, "([ ");
    take_word(&name, "from ");
    rows->counts_from_0 = starts_with(name, "0") || starts_with(name, "zero");
    rows->is_open = !is_refused(target);
}

/* Weka's ARFF names each column on a line of its own. */
static void open_arff(sheet *rows, line_queue *lines, reading *target) {
    buffer names = {0};
    rows->is_arff = true;
    const text_line *line;
    for (bool is_data = false; !is_data && (line = df_peek_line(lines, 0, true));
         df_drop_lines(lines, 1)) {
        span text = trimmed(line->plain);
        is_data = starts_with(text, "@data");
        if (take_word(&text, "@attribute") && names.length < MAX_HEADINGS_BYTES) {
            skip_any(&text, " \t'\"");
            span name = take_until(&text, " \t'\"{");
            buffer_append(&names, ",", names.length > 0);
            buffer_append(&names, name.at, length_of(name));
        }
    }
    open_sheet(rows, buffer_span(&names), target);
    buffer_free(&names);
}

/* Two lines with as many separators, of which the first is not moves with a slip and a score. */
static bool starts_unknown_sheet(line_queue *lines, int index) {
    span line = df_peek_line(lines, index, true)->plain;
    span score = line;
    take_until(&score, "\t;,");
    score = stripped(score, " \t;,\"+-");
    bool may_be_headings = !df_is_filler(line) && !is_among(char_at(line, 0), "0123456789[") &&
                           !is_among(last_char(trimmed(line)), ".?!:") &&
                           (is_empty(score) || !has_only(score, "0123456789"));
    for (const char *separator = "\t;,|"; *separator && may_be_headings; separator++) {
        int count = count_char(line, *separator);
        const text_line *next = count ? df_peek_line(lines, index + 1, false) : NULL;
        if (next && count_char(next->plain, *separator) == count && !df_is_filler(next->plain) &&
            (*separator != '|' || (has_only(next->plain, "|-: ") && find_char(next->plain, '-'))) &&
            char_at(next->plain, 0) != '[') {
            return true;
        }
    }
    return false;
}

/* A field of several lines looks like any other board, but for the quote that it leaves open. */
static bool opens_field(span line) {
    return starts_with(line, "\"") && !starts_with(line, "\"\"\"") && count_char(line, '"') % 2;
}

void df_find_sheet(sheet *rows, line_queue *lines, reading *target) {
    const char *wanted = target->options.column;
    bool is_required = target->options.format == DF_FORMAT_CSV || wanted;
    scene first = {0};
    df_seek_position(lines, target, true, &first);
    /* Beside a picture, a word such as "Board" is a title. */
    bool is_picture = first.kind == LINE_DRAWING || first.kind == LINE_ARRAY ||
                      first.kind == LINE_OBJECT || first.kind == LINE_TABLE ||
                      (first.kind == LINE_LOG && first.index < DF_MIN_SIDE);
    /* Headings can pass for a sentence about a move, or for the top of an unusual grid. */
    bool may_be_headings =
        first.kind == LINE_LOG ||
        (first.kind == LINE_DRAWING &&
         (first.picture.fault.code ||
          !is_expected_size(target, first.picture.drawn.length, first.picture.drawn.lines)));
    bool seems_sheet = false;
    int best = 0;
    int best_index = 0;
    const text_line *line;
    for (int index = 0; (index <= first.index || (is_required && !best)) &&
                        (line = df_peek_line(lines, index, is_required && !best));
         index++) {
        if (starts_with(trimmed(line->plain), "@relation")) {
            open_arff(rows, lines, target);
            return;
        }
        bool is_doubtful = may_be_headings && has_any(line->plain, "\t;,|");
        bool is_position = index == first.index && !is_required && !is_doubtful &&
                           (is_picture || df_is_game(target, line->plain));
        if (index >= MAX_TITLE_LINES || is_position || length_of(line->raw) > MAX_HEADINGS_BYTES) {
            continue;
        }
        int rating = split_headings(rows, wanted, line->raw);
        char separator = rows->headings.row.separator;
        bool is_above_grid =
            first.kind == LINE_DRAWING && !find_char(text_at(lines, first.index), separator);
        bool is_above_field = opens_field(text_at(lines, index + 1));
        bool is_lone = (!separator || is_above_grid) && !is_above_field &&
                       target->options.format != DF_FORMAT_CSV;
        if (rating > best &&
            !(is_lone && (is_picture || first.kind == LINE_BOARD ||
                          (first.kind == LINE_MOVES &&
                           df_move_label(df_peek_line(lines, first.index, true)->plain) >= 0)))) {
            best = rating;
            best_index = index;
        }
        seems_sheet |= is_above_field && is_like(line->plain, "%w+([,;\t]%w+)+");
        seems_sheet |=
            !is_picture &&
            !(first.kind == LINE_BOARD && (index == first.index || find_char(line->plain, ' '))) &&
            starts_unknown_sheet(lines, index) &&
            !(first.kind == LINE_BOARD && index + 1 == first.index &&
              df_uci_separator(target, df_peek_line(lines, first.index, true)->plain));
    }
    rows->headings.row = (df_row){0};
    if (best) {
        int notes = target->note_count;
        df_skip_lines(lines, best_index, target);
        target->note_count = notes;
        open_sheet(rows, df_peek_line(lines, 0, true)->raw, target);
        df_drop_lines(lines, 1);
    } else if (is_required || seems_sheet) {
        open_sheet(rows, span_of(""), target);
    }
}
