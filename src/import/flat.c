#include "import/flat.h"

#include "import/json.h"
#include "import/planes.h"

enum { FEWEST_CELLS = DF_MIN_SIDE * DF_MIN_SIDE };

#define SPARSE_CHARACTERS " XORYxory"

/* Where all gaps are alike there is one group, unless `parts_at_breaks`. */
static void find_groups(groups *found, stretch all, bool parts_at_breaks) {
    int weakest = GAP_WORDS;
    int widest = GAP_NONE;
    *found = (groups){.all = all, .planes = 1, .is_even = true};
    for (int i = 1; i < all.count; i++) {
        weakest = all.marks[i].gap < weakest ? all.marks[i].gap : weakest;
        widest = all.marks[i].gap > widest ? all.marks[i].gap : widest;
        found->planes += all.marks[i].gap == GAP_PLANE;
    }
    int parting = parts_at_breaks       ? GAP_BREAK
                  : widest == weakest   ? GAP_WORDS
                  : widest == GAP_PLANE ? GAP_BREAK
                                        : widest;
    for (int i = 0; i < all.count && found->count <= DF_MAX_CELLS; i++) {
        if (i == 0 || all.marks[i].gap >= parting) {
            found->each[found->count++].marks = &all.marks[i];
        }
        int length = ++found->each[found->count - 1].count;
        found->longest = length > found->longest ? length : found->longest;
    }
    for (int i = 0; i < found->count; i++) {
        found->is_even &= found->each[i].count == found->longest;
    }
}

/* Leaves out scraps at either end, such as the sizes in "int board[6][7]" or a last comma. */
static void find_board(groups *found, const reading *target, const strip *line) {
    stretch all = df_longest_stretch(line, false);
    for (;;) {
        find_groups(found, all, false);
        int last = found->count > 1 ? found->each[found->count - 1].count : 0;
        int first = found->count > 1 ? found->each[0].count : 0;
        bool has_scraps =
            found->longest >= DF_MIN_SIDE && (first < DF_MIN_SIDE - 1 || last < DF_MIN_SIDE - 1);
        if (found->count == 1 && all.count > expected_cells(target) &&
            all.marks[all.count - 1].symbol == BLANK) {
            all.count--;
        } else if (found->count == 1 && all.count > expected_cells(target) &&
                   all.marks->symbol == BLANK) {
            all = (stretch){all.marks + 1, all.count - 1};
        } else if (found->count > 1 && has_scraps) {
            all = first < last ? (stretch){all.marks + first, all.count - first}
                               : (stretch){all.marks, all.count - last};
        } else {
            return;
        }
    }
}

/* A list of discs for each column, with nothing for the empty cells above them. */
static bool take_stacks(picture *drawn, const reading *target, const strip *line) {
    groups found;
    find_groups(&found, df_longest_stretch(line, false), true);
    int height = expected_height(target);
    if (!line->has_brackets || found.count != expected_width(target) || found.longest > height ||
        (found.is_even && found.longest >= DF_MIN_SIDE) ||
        df_count_symbols(found.all, "._-*03456789ACDF")) {
        return false;
    }
    *drawn = (picture){found.count, height, .is_array = true, .is_by_column = true};
    for (int i = 0; i < found.count * height; i++) {
        stretch column = found.each[i / height];
        drawn->marks[i] =
            i % height < column.count ? column.marks[i % height] : (mark){span_of(" "), BLANK, 0};
    }
    return true;
}

static bool has_class(span text) {
    text = stripped(text, " \t,;.\"'");
    span word = {text.end, text.end};
    while (word.at > text.at && is_letter(word.at[-1])) {
        word.at--;
    }
    return is_one_of(word, "win loss draw");
}

static bool is_uci(const reading *target, stretch cells, span text) {
    bool is_parted = cells.count > 1 && cells.marks[1].gap > GAP_NONE;
    return target->options.format == DF_FORMAT_UCI || has_class(text) ||
           (target->given_format == DF_FORMAT_AUTO && is_parted && df_count_symbols(cells, "B") &&
            df_count_symbols(cells, "XOB") == cells.count);
}

/* A slip cuts a board in two, or makes a word of a row. Either way its symbols are left over. */
static bool leaves_cells(const strip *line, stretch board, span text) {
    bool is_used[UINT8_MAX + 1] = {0};
    int characters = 0;
    for (const mark *each = board.marks; each < board.marks + board.count; each++) {
        if (length_of(each->text) == 1 && each->symbol != BLANK) {
            characters +=
                is_used[char_at(each->text, 0)] ? -1 : count_char(text, *each->text.at) - 1;
            is_used[char_at(each->text, 0)] = true;
        }
    }
    int marks = df_count_symbols((stretch){line->marks, line->count}, HOLE_SYMBOLS DISC_SYMBOLS);
    return marks - board.count >= DF_MIN_SIDE ||
           (characters > DF_MIN_SIDE && !has_any(text, "012"));
}

df_status df_read_data_row(reading *target, const picture *drawn) {
    enum { UCI_DISCS_EACH = 4 };
    stretch cells = {drawn->marks, drawn->lines * drawn->length};
    /* Such copies number b, o and x in that order, and x began. */
    if (df_count_symbols(cells, "1") == UCI_DISCS_EACH &&
        df_count_symbols(cells, "2") == UCI_DISCS_EACH && !target->options.first &&
        !target->mover.color) {
        reading trial = *target;
        trial.options.first = DF_GOLD;
        if (df_read_picture(&trial, drawn) == DF_OK &&
            (drawn->is_by_column || trial.list_layout == COLUMNS_UP)) {
            *target = trial;
            NOTE(target, TWO_BEGAN);
            return DF_OK;
        }
    }
    return df_read_picture(target, drawn);
}

/*
 * A field more than the cells is the outcome. It could also be a label before them or a slip among
 * them, so until a row has ruled that out, the row must be no board without its first field.
 */
static bool drop_outcome(reading *target, picture *drawn) {
    picture shifted = *drawn;
    memcpy(shifted.marks, drawn->marks + 1, sizeof(mark) * (size_t)--shifted.length);
    reading trial = *target;
    if (!target->has_outcomes && df_read_picture(&trial, &shifted) == DF_OK) {
        return false;
    }
    drawn->length--;
    NOTE(target, OUTCOME_IGNORED);
    return true;
}

static df_status read_strip(reading *target, const strip *line, span text) {
    if (line->count == MAX_MARKS) {
        return REFUSE(target, SIZE_OUT_OF_RANGE);
    }
    groups found;
    find_board(&found, target, line);
    picture drawn;
    if (df_take_planes(&drawn, &found, false)) {
        NOTE(target, PLANES);
    } else if (!take_stacks(&drawn, target, line)) {
        bool is_list = found.count <= 1 || (found.all.count == expected_cells(target) &&
                                            (!found.is_even || found.longest < DF_MIN_SIDE));
        for (int i = 1; i < found.count && !is_list; i++) {
            if (found.each[i].count != found.each[0].count) {
                return REFUSE(target, RAGGED_ROW, i + 1, found.each[i].count, found.each[0].count);
            }
        }
        if (!is_list && !is_expected_size(target, found.longest, found.count) &&
            leaves_cells(line, found.all, text)) {
            return REFUSE(target, NOT_CELLS, QUOTE(text));
        }
        drawn = (picture){is_list ? 1 : found.count, is_list ? found.all.count : found.longest,
                          .is_array = line->has_brackets,
                          .is_by_column = is_list && is_uci(target, found.all, text)};
        memcpy(drawn.marks, found.all.marks,
               sizeof(mark) * (size_t)(found.all.count <= DF_MAX_CELLS ? found.all.count : 0));
        bool has_spare_field = is_list && drawn.length == expected_cells(target) + 1 &&
                               drawn.length <= DF_MAX_CELLS && !drawn.is_array &&
                               !drawn.is_by_column && drawn.marks[1].gap > GAP_NONE;
        if (has_spare_field && drop_outcome(target, &drawn)) {
            df_status status = df_read_data_row(target, &drawn);
            target->has_outcomes |= status == DF_OK;
            return status;
        }
        if (drawn.is_by_column && drawn.length <= DF_MAX_CELLS) {
            return df_read_data_row(target, &drawn);
        }
    }
    return df_read_picture(target, &drawn);
}

/* Spaces within the quotes, or with no quotes around them, may be cells. */
static span unquoted(span text) {
    return json_is_string(trimmed(text)) ? stripped(trimmed(text), "\"'") : text;
}

bool df_is_board_line(const reading *target, span text) {
    strip line;
    df_cut_marks(&line, text);
    bool has_breaks = df_has_row_breaks(text);
    stretch all = has_breaks && find_char(text, ':') ? (stretch){line.marks, line.count}
                                                     : df_longest_stretch(&line, false);
    if (has_breaks && length_of(text) > FEWEST_CELLS && has_any(text, "XORYxory") &&
        has_only(unquoted(text), SPARSE_CHARACTERS "/\\n")) {
        return true;
    }
    picture stacks;
    if (count_char(text, '[') > expected_width(target) && take_stacks(&stacks, target, &line)) {
        return true;
    }
    int zeros = df_count_symbols(all, "0");
    bool is_spoilt_game =
        df_count_symbols(all, "0123456789 ") == all.count && 2 * zeros <= all.count &&
        !(all.count >= expected_cells(target) && !df_count_symbols(all, "3456789"));
    bool is_log = 8 * df_count_symbols(all, "3456789") > all.count;
    bool is_rule = df_count_symbols(all, " -_+*#~>") == all.count &&
                   df_count_symbols(all, "*") != expected_cells(target);
    bool has_rows = has_breaks || has_any(text, "[({");
    return all.count >= FEWEST_CELLS && df_could_be_cells(all) &&
           (has_rows || !(is_spoilt_game || is_log || is_rule));
}

/* Rows with frames, rules or labels are a drawing, also where "/" or "\n" ends them. */
static bool read_as_lines(reading *target, span text) {
    buffer lines = {0};
    bool is_escaped = find_char(text, '\\');
    text = unquoted(text);
    /* Rows whose empty cells are spaces need a frame. */
    const char *edge = has_only(text, SPARSE_CHARACTERS "/\\n") ? "|" : "";
    for (text = *edge ? text : stripped(text, " \"'"); !is_empty(text);) {
        buffer_append(&lines, edge, strlen(edge));
        while (!is_empty(text) && !take_word(&text, "\\r\\n") &&
               !take_word(&text, is_escaped ? "\\n" : "/")) {
            buffer_add(&lines, *text.at++);
        }
        buffer_append(&lines, edge, strlen(edge));
        buffer_add(&lines, '\n');
    }
    reading trial = *target;
    bool is_read = count_char(buffer_span(&lines), '\n') >= DF_MIN_SIDE &&
                   target->read_value(&trial, buffer_span(&lines)) == DF_OK &&
                   (!trial.has_history || !trial.board.now.discs) &&
                   (!*edge || trial.board.shape.height == count_char(buffer_span(&lines), '\n'));
    buffer_free(&lines);
    *target = is_read ? trial : *target;
    return is_read;
}

df_status df_read_board_line(reading *target, span text) {
    heed_board_name(target, take_until(&(span){text.at, text.end}, " :="));
    if (has_any(text, " |:[\\") && read_as_lines(target, text)) {
        return DF_OK;
    }
    strip line;
    df_cut_marks(&line, text);
    return read_strip(target, &line, text);
}

char df_uci_separator(const reading *target, span text) {
    strip line;
    df_cut_marks(&line, text);
    stretch all = {line.marks, line.count};
    bool is_marked =
        target->options.format == DF_FORMAT_UCI || has_class(text) || df_count_symbols(all, "B");
    bool is_row = is_marked && 4 * df_count_symbols(all, "XOB") >= 3 * expected_cells(target) &&
                  line.marks[1].gap != GAP_NONE && !line.has_brackets;
    return (char)(!is_row ? 0 : line.delimiter ? line.delimiter : ' ');
}

/* Cuts the array as one line. False if it holds an object, or a string of several rows. */
static bool cut_array(strip *line, buffer *plain, span array) {
    buffer text = {0};
    bool is_simple = true;
    /* A few strings of only discs and spaces are rows or stacks, with a cell in each character. */
    bool is_sparse = count_char(array, '[') == 1 && count_char(array, ',') <= DF_MAX_SIDE &&
                     has_any(array, "XORYxory") && has_only(array, SPARSE_CHARACTERS "[]\"',\t\n");
    for (span value; !is_empty(array) && text.length <= MAX_CUT_BYTES;) {
        size_t start = text.length;
        const char *before = array.at;
        df_json_skip_space(&array);
        if (array.at > before) {
            buffer_add(&text, ' ');
        } else if (is_sparse && json_is_string(array) && !df_json_take(&array, &value)) {
            buffer_add(&text, '[');
            for (value = json_inside(value); !is_empty(value); value.at++) {
                buffer_append(&text, (char[]){'"', *value.at, '"', ' '}, 4);
            }
            buffer_add(&text, ']');
        } else if (json_is_string(array) && !df_json_take(&array, &value)) {
            bool is_row = length_of(value) > 3 && !df_symbol_of(value) && char_at(value, 1) != '\\';
            buffer_add(&text, is_row ? '[' : '"');
            df_json_append_string(&text, value);
            buffer_add(&text, is_row ? ']' : '"');
            is_simple &=
                !has_any((span){buffer_span(&text).at + start, buffer_span(&text).end}, "\n/");
        } else if (!is_empty(array)) {
            is_simple &= *array.at != '{';
            buffer_add(&text, *array.at++);
        }
    }
    df_append_plain(plain, buffer_span(&text));
    df_cut_marks(line, buffer_span(plain));
    buffer_free(&text);
    return is_simple;
}

static bool holds_one_board(const reading *target, const strip *line) {
    groups found;
    picture drawn;
    find_groups(&found, (stretch){line->marks, line->count}, false);
    if (found.planes > 1 && !line->words) {
        return df_take_planes(&drawn, &found, line->delimiter && !target->is_in_code);
    }
    if (!line->words && take_stacks(&drawn, target, line)) {
        reading trial = *target;
        return df_read_picture(&trial, &drawn) == DF_OK;
    }
    bool has_rows = found.count > 1;
    bool is_whole = found.is_even &&
                    (!has_rows || (found.count >= DF_MIN_SIDE && found.longest >= DF_MIN_SIDE));
    return line->count >= (has_rows ? 2 * DF_MIN_SIDE : FEWEST_CELLS) &&
           df_could_be_cells(found.all) &&
           10 * (line->words + df_count_symbols(found.all, "3456789")) <= line->count &&
           (!has_rows || (found.longest < FEWEST_CELLS && found.count <= 2 * DF_MAX_SIDE)) &&
           (df_count_symbols(found.all, "123456789ABCDEFGHIJ") < line->count ||
            (is_whole && df_count_symbols(found.all, DISC_SYMBOLS) == line->count));
}

bool df_is_json_board(const reading *target, span array) {
    strip line;
    buffer plain = {0};
    bool is_board = cut_array(&line, &plain, array) && holds_one_board(target, &line);
    buffer_free(&plain);
    return is_board;
}

df_status df_read_json_board(reading *target, span array) {
    strip line;
    buffer plain = {0};
    cut_array(&line, &plain, array);
    df_status status = line.words && (df_longest_stretch(&line, false).count < line.count ||
                                      line.count < expected_cells(target))
                           ? REFUSE(target, NOT_CELLS, QUOTE(buffer_span(&plain)))
                           : read_strip(target, &line, array);
    buffer_free(&plain);
    return status;
}
