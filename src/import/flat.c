#include "import/flat.h"

#include "import/json.h"

enum { FEWEST_CELLS = DF_MIN_SIDE * DF_MIN_SIDE, MAX_PLANES = 3 };

/* A line's marks, parted at its widest gaps. */
typedef struct groups {
    stretch all;
    int count;
    int planes;
    int longest;
    bool is_even;
    stretch each[DF_MAX_CELLS + 1];
} groups;

static void find_groups(groups *found, stretch all) {
    int weakest = GAP_WORDS;
    int widest = GAP_NONE;
    *found = (groups){.all = all, .planes = 1, .is_even = true};
    for (int i = 1; i < all.count; i++) {
        weakest = all.marks[i].gap < weakest ? all.marks[i].gap : weakest;
        widest = all.marks[i].gap > widest ? all.marks[i].gap : widest;
        found->planes += all.marks[i].gap == GAP_PLANE;
    }
    int parting = widest == weakest ? GAP_WORDS : widest == GAP_PLANE ? GAP_BREAK : widest;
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
        find_groups(found, all);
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
    find_groups(&found, df_longest_stretch(line, false));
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

/*
 * Planes of 0 and 1, as (6, 7, 2) or (2, 6, 7). A third plane may mark the empty cells or the turn.
 * The side with more discs is red, or else that of the earlier plane.
 */
static bool take_planes(picture *drawn, const groups *found, bool may_be_list) {
    bool is_last = found->longest <= MAX_PLANES;
    int depth = is_last ? found->longest : found->planes;
    int cells = depth > 1 ? found->all.count / depth : 0;
    if (found->planes < 2 || depth < 2 || depth > MAX_PLANES || !found->is_even ||
        cells > DF_MAX_CELLS || found->count % found->planes ||
        df_count_symbols(found->all, "01") < found->all.count) {
        return false;
    }
    int lines = is_last ? found->planes : found->count / depth;
    int cell_step = is_last ? depth : 1;
    int plane_step = is_last ? 1 : cells;
    int counts[MAX_PLANES] = {0};
    for (int i = 0; i < cells * depth; i++) {
        counts[i / cells] +=
            found->all.marks[i % cells * cell_step + i / cells * plane_step].symbol == '1';
    }
    bool is_level[] = {abs(counts[1] - counts[2]) <= 1, abs(counts[0] - counts[2]) <= 1,
                       abs(counts[0] - counts[1]) <= 1};
    /* A third of the way in, the empty cells are as many as a side's discs: the usual order holds.
     */
    int spare = depth == 2 || is_level[2] ? 2 : is_level[0] ? 0 : 1;
    int red = spare == 0 ? 1 : 0;
    int gold = spare == 2 ? 1 : 2;
    bool gold_leads = counts[gold] > counts[red];
    *drawn = (picture){lines, cells / lines, .is_array = true};
    for (int i = 0; i < cells; i++) {
        int discs =
            (found->all.marks[i * cell_step + (gold_leads ? gold : red) * plane_step].symbol ==
             '1') +
            2 * (found->all.marks[i * cell_step + (gold_leads ? red : gold) * plane_step].symbol ==
                 '1');
        drawn->marks[i] = (mark){span_of("1, 1"), "0123"[discs], 0};
    }
    /* Two boards of one disc each may as well be a list of positions. */
    return !may_be_list || is_last || counts[0] + counts[1] + counts[2] > depth ||
           df_count_symbols(found->each[lines - 1], "1") +
                   df_count_symbols(found->each[2 * lines - 1], "1") <
               counts[0] + counts[1];
}

bool df_read_two_planes(reading *target, const picture *one, const picture *other) {
    int cells = one->lines * one->length;
    if (cells > DF_MAX_CELLS || cells < FEWEST_CELLS || one->lines != other->lines ||
        one->length != other->length) {
        return false;
    }
    mark marks[2 * DF_MAX_CELLS];
    memcpy(marks, one->marks, sizeof(mark) * (size_t)cells);
    memcpy(marks + cells, other->marks, sizeof(mark) * (size_t)cells);
    groups found = {
        {marks, 2 * cells}, 2 * one->lines, .planes = 2, .longest = one->length, .is_even = true};
    picture drawn;
    reading trial = *target;
    reading alone = *target;
    reading other_alone = *target;
    NOTE(&trial, PLANES);
    if (!take_planes(&drawn, &found, false) || df_read_picture(&trial, &drawn) != DF_OK ||
        (df_read_picture(&alone, one) == DF_OK && df_read_picture(&other_alone, other) == DF_OK)) {
        return false;
    }
    *target = trial;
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

static df_status read_strip(reading *target, const strip *line, span text) {
    if (line->count == MAX_MARKS) {
        return REFUSE(target, SIZE_OUT_OF_RANGE);
    }
    groups found;
    find_board(&found, target, line);
    picture drawn;
    if (take_planes(&drawn, &found, false)) {
        NOTE(target, PLANES);
    } else if (!take_stacks(&drawn, target, line)) {
        bool is_list = found.count <= 1 || (found.all.count == expected_cells(target) &&
                                            (!found.is_even || found.longest < DF_MIN_SIDE));
        for (int i = 1; i < found.count && !is_list; i++) {
            if (found.each[i].count != found.each[0].count) {
                return REFUSE(target, RAGGED_ROW, i + 1, found.each[i].count, found.each[0].count);
            }
        }
        drawn = (picture){is_list ? 1 : found.count, is_list ? found.all.count : found.longest,
                          .is_array = line->has_brackets,
                          .is_by_column = is_list && is_uci(target, found.all, text)};
        memcpy(drawn.marks, found.all.marks,
               sizeof(mark) * (size_t)(found.all.count <= DF_MAX_CELLS ? found.all.count : 0));
    }
    return df_read_picture(target, &drawn);
}

bool df_is_board_line(const reading *target, span text) {
    strip line;
    df_cut_marks(&line, text);
    bool has_breaks = df_has_row_breaks(text);
    stretch all = has_breaks && find_char(text, ':') ? (stretch){line.marks, line.count}
                                                     : df_longest_stretch(&line, false);
    int zeros = df_count_symbols(all, "0");
    bool is_spoilt_game =
        df_count_symbols(all, "0123456789 ") == all.count && 2 * zeros <= all.count &&
        !(all.count >= expected_cells(target) && !df_count_symbols(all, "3456789"));
    bool is_rule = df_count_symbols(all, " -_+*#~>") == all.count;
    bool has_rows = has_breaks || has_any(text, "[({");
    return all.count >= FEWEST_CELLS && df_could_be_cells(all) &&
           (has_rows || !(is_spoilt_game || is_rule));
}

/* Rows with frames, rules or labels are a drawing, also where "/" or "\n" ends them. */
static bool read_as_lines(reading *target, span text) {
    buffer lines = {0};
    bool is_escaped = find_char(text, '\\');
    for (text = stripped(text, " \"'"); !is_empty(text);) {
        bool ends_row = take_word(&text, "\\r\\n") || take_word(&text, is_escaped ? "\\n" : "/");
        buffer_add(&lines, ends_row ? '\n' : *text.at++);
    }
    reading trial = *target;
    bool is_read = count_char(buffer_span(&lines), '\n') >= DF_MIN_SIDE - 1 &&
                   target->read_value(&trial, buffer_span(&lines)) == DF_OK &&
                   (!trial.has_history || !trial.board.now.discs);
    buffer_free(&lines);
    *target = is_read ? trial : *target;
    return is_read;
}

df_status df_read_board_line(reading *target, span text) {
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
    for (span value; !is_empty(array) && text.length <= MAX_CUT_BYTES;) {
        size_t start = text.length;
        const char *before = array.at;
        df_json_skip_space(&array);
        if (array.at > before) {
            buffer_add(&text, ' ');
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
    find_groups(&found, (stretch){line->marks, line->count});
    if (found.planes > 1 && !line->words) {
        return take_planes(&drawn, &found, line->delimiter && !target->is_in_code);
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
    df_status status = line.words && df_longest_stretch(&line, false).count < line.count
                           ? REFUSE(target, NOT_CELLS, QUOTE(buffer_span(&plain)))
                           : read_strip(target, &line, array);
    buffer_free(&plain);
    return status;
}
