/* Finding a sheet's headings, and among them where the position is. */
#include <stdio.h>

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
static span bare_heading(buffer *out, const char *heading) {
    df_append_plain(out, span_of(heading));
    span text = buffer_span(out);
    span name = take_until(&text, "([");
    for (out->length = 0; !is_empty(name); name.at++) {
        out->bytes[out->length] = *name.at;
        out->length += !is_among(*name.at, " \t_-#*'\"");
    }
    return buffer_span(out);
}

static int rate_heading(const char *heading, const char *wanted) {
    buffer own = {0};
    buffer other = {0};
    span name = bare_heading(&own, heading);
    int rank = index_among(name, known_headings);
    if (wanted) {
        bool is_alike = !is_empty(name) && same_word(name, bare_heading(&other, wanted));
        rank = is_word(trimmed(span_of(heading)), wanted) ? 0 : is_alike ? 1 : -1;
    }
    buffer_free(&own);
    buffer_free(&other);
    return rank < 0 ? 0 : BEST_RATING - rank;
}

/* The headings a1 to g6, in any order. */
static bool find_named_cells(cell_columns *cells, df_row headings) {
    int found[DF_MAX_SIDE][DF_MAX_SIDE] = {0};
    int width = 0;
    int height = 0;
    for (int i = 0; i < headings.count; i++) {
        span name = stripped(field_of(headings, i), "'");
        int column = lower_case(char_at(name, 0)) - 'a';
        int row = is_empty(name) ? -1 : whole_number((span){name.at + 1, name.end}) - 1;
        if (column >= 0 && column < DF_MAX_SIDE && row >= 0 && row < DF_MAX_SIDE) {
            found[column][row] = i + 1;
            width = column >= width ? column + 1 : width;
            height = row >= height ? row + 1 : height;
        }
    }
    *cells = (cell_columns){.width = width};
    for (; cells->count < width * height && found[cells->count / height][cells->count % height];
         cells->count++) {
        cells->columns[cells->count] = found[cells->count / height][cells->count % height] - 1;
    }
    return size_is_supported(width, height) && cells->count == width * height;
}

static int number_in(df_row headings, int column) {
    span heading = field_of(headings, column);
    take_until(&heading, "0123456789");
    return whole_number(heading);
}

/* The columns may have been reversed, or sorted as text: cell_1, cell_10, cell_2. */
static void sort_by_number(cell_columns *cells, df_row headings) {
    for (int i = 1; i < cells->count; i++) {
        int column = cells->columns[i];
        int at = i;
        for (; at > 0 && number_in(headings, cells->columns[at - 1]) > number_in(headings, column);
             at--) {
            cells->columns[at] = cells->columns[at - 1];
        }
        cells->columns[at] = column;
    }
}

/* Headings that differ only in their numbers, such as pos_01 to pos_42. */
static bool find_numbered_cells(cell_columns *cells, df_row headings) {
    span stem = span_of("");
    *cells = (cell_columns){0};
    for (int i = 0; i < headings.count && cells->count <= DF_MAX_CELLS; i++) {
        span number = field_of(headings, i);
        span name = take_until(&number, "0123456789");
        bool goes_on = !is_empty(number) && same_word(name, stem);
        for (int earlier = 0; goes_on && earlier < cells->count; earlier++) {
            goes_on =
                !same_word(field_of(headings, i), field_of(headings, cells->columns[earlier]));
        }
        if (!goes_on && cells->count >= DF_MIN_SIDE * DF_MIN_SIDE) {
            break;
        }
        cells->count = goes_on ? cells->count : 0;
        stem = name;
        cells->columns[cells->count] = i;
        cells->count += !is_empty(number) &&
                        !is_one_of(stripped(name, " _-"), "m move ply turn red gold yellow");
    }
    sort_by_number(cells, headings);
    return cells->count >= DF_MIN_SIDE * DF_MIN_SIDE;
}

/* How likely these are headings: 0 if they are not, and more for a better column. */
static int rate_headings(sheet *rows, const char *wanted, int *ties) {
    df_row headings = rows->headings.row;
    int best = 0;
    for (int i = 0; i < headings.count; i++) {
        int rating = rate_heading(headings.fields[i], wanted);
        *ties = rating > best ? 1 : *ties + (rating == best);
        rows->column = rating > best ? i : rows->column;
        best = rating > best ? rating : best;
    }
    if (!wanted && (find_named_cells(&rows->cells, headings) ||
                    (!best && find_numbered_cells(&rows->cells, headings)))) {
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
        int rating = rate_headings(rows, wanted, &(int){0});
        int count = rows->headings.row.count;
        if ((*separator != ' ' || rating > BEST_RATING) &&
            (rating > best || (rating == best && count > most && *separator != ' '))) {
            best = rating;
            most = count;
            chosen = (char)(count > 1 ? *separator : 0);
        }
    }
    df_split_fields(&rows->headings, line, chosen);
    return best;
}

static df_status open_sheet(sheet *rows, span line, reading *target) {
    const char *wanted = target->options.column;
    split_headings(rows, wanted, line);
    df_row headings = rows->headings.row;
    int ties = 0;
    int rating = rate_headings(rows, wanted, &ties);
    if (!rating) {
        return wanted ? REFUSE(target, NO_SUCH_HEADING, QUOTE(span_of(wanted)))
                      : REFUSE(target, NO_MOVES_HEADING);
    }
    if (!df_split_fields(&rows->headings, line, headings.separator)) {
        return REFUSE(target, TOO_MANY_HEADINGS, DF_MAX_FIELDS);
    }
    headings = rows->headings.row;
    bool has_rival = false; /* "moves" may be a count, where another column holds the game */
    memset(rows->detail_columns, -1, sizeof rows->detail_columns);
    for (int i = headings.count - 1; i >= 0; i--) {
        buffer name = {0};
        detail kind = df_detail_named(bare_heading(&name, headings.fields[i]));
        if (kind < DETAIL_COUNT && i != rows->column) {
            rows->detail_columns[kind] = i;
        }
        has_rival |= i != rows->column && rate_heading(headings.fields[i], NULL);
        buffer_free(&name);
    }
    span name = field_of(headings, rows->column);
    if (rows->column >= 0 && ties > 1) {
        return REFUSE(target, TWIN_HEADINGS, ties, QUOTE(name));
    }
    if (rows->column >= 0 && !wanted && (rating < BEST_RATING ? headings.count > 1 : has_rival)) {
        NOTE(target, COLUMN_CHOSEN, QUOTE(name));
    }
    /* As in "Moves (0-6)" or "moves [zero-based]". */
    take_until(&name, "([");
    skip_any(&name, "([ ");
    take_word(&name, "from ");
    rows->counts_from_0 = starts_with(name, "0") || starts_with(name, "zero");
    rows->is_open = true;
    return DF_OK;
}

/* Weka's ARFF names each column on a line of its own. */
static df_status open_arff(sheet *rows, line_queue *lines, reading *target) {
    buffer names = {0};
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
    df_status status = open_sheet(rows, buffer_span(&names), target);
    buffer_free(&names);
    return status;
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

df_status df_find_sheet(sheet *rows, line_queue *lines, reading *target) {
    const char *wanted = target->options.column;
    bool is_required = target->options.format == DF_FORMAT_CSV || wanted;
    scene first;
    df_seek_position(lines, 0, target, true, &first);
    /* Beside a picture, a word such as "Board" is a title. */
    bool is_picture = first.kind == LINE_DRAWING || first.kind == LINE_ARRAY ||
                      first.kind == LINE_OBJECT || first.kind == LINE_TABLE ||
                      (first.kind == LINE_LOG && first.index < DF_MIN_SIDE);
    bool seems_sheet = false;
    int best = 0;
    int best_index = 0;
    const text_line *line;
    for (int index = 0; (index <= first.index || (is_required && !best)) &&
                        (line = df_peek_line(lines, index, is_required && !best));
         index++) {
        if (starts_with(trimmed(line->plain), "@relation")) {
            return open_arff(rows, lines, target);
        }
        bool is_position =
            index == first.index && !is_required && (is_picture || df_is_game(target, line->plain));
        if (index >= MAX_TITLE_LINES || is_position || length_of(line->raw) > MAX_HEADINGS_BYTES) {
            continue;
        }
        int rating = split_headings(rows, wanted, line->raw);
        bool is_lone = !rows->headings.row.separator && target->options.format != DF_FORMAT_CSV;
        if (rating > best &&
            !(is_lone && (is_picture || first.kind == LINE_BOARD ||
                          (first.kind == LINE_MOVES &&
                           df_move_label(df_peek_line(lines, first.index, true)->plain) >= 0)))) {
            best = rating;
            best_index = index;
        }
        seems_sheet |=
            !is_picture &&
            !(first.kind == LINE_BOARD && (index == first.index || find_char(line->plain, ' '))) &&
            starts_unknown_sheet(lines, index) &&
            !(first.kind == LINE_BOARD && index + 1 == first.index &&
              df_uci_separator(target, df_peek_line(lines, first.index, true)->plain));
    }
    rows->headings.row = (df_row){0};
    if (!best) {
        return is_required || seems_sheet ? open_sheet(rows, span_of(""), target) : DF_OK;
    }
    int notes = target->note_count;
    df_skip_lines(lines, best_index, target);
    target->note_count = notes;
    df_status status = open_sheet(rows, df_peek_line(lines, 0, true)->raw, target);
    df_drop_lines(lines, 1);
    return status;
}

void df_name_uci_columns(sheet *rows, const reading *target, char separator) {
    char names[DF_MAX_CELLS * sizeof "j10," + sizeof "class"];
    int height = expected_height(target);
    size_t length = 0;
    for (int cell = 0; cell < expected_cells(target); cell++) {
        length += (size_t)snprintf(names + length, sizeof names - length, "%c%d,",
                                   'a' + cell / height, 1 + cell % height);
    }
    snprintf(names + length, sizeof names - length, "class");
    df_split_fields(&rows->headings, span_of(names), ',');
    rows->headings.row.separator = separator;
}
