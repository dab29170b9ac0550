#include "import/flat.h"

#include "import/planes.h"
#include "import/stacks.h"

/* The longest stretch that no word interrupts. */
static stretch longest_stretch(stretch all) {
    stretch best = {all.marks, 0};
    for (int start = 0, end = 0; end < all.count; end++) {
        start = !all.marks[end].symbol ? end + 1 : all.marks[end].gap == GAP_END ? end : start;
        best = end + 1 - start >= best.count ? (stretch){all.marks + start, end + 1 - start} : best;
    }
    return best;
}

static bool has_class(span text) {
    const char *end = stripped(text, " \t,;.\"'").end;
    return end > text.at && is_letter(end[-1]) &&
           starts_like((span){end - text.at > 5 ? end - 5 : text.at, end},
                       "(.[^%a]win|[^%a](loss|draw))");
}

/* False if the marks are rather a game with a slip, or a rule. */
static bool take_list(picture *drawn, const reading *target, stretch list, span text) {
    /* A separator at either end makes a blank too many. */
    int surplus = list.count - expected_cells(target);
    bool ends_blank = surplus > 0 && list.marks[list.count - 1].symbol == BLANK;
    list = shortened(list, surplus > ends_blank && list.marks->symbol == BLANK, ends_blank);
    bool is_uci = target->options.format == DF_FORMAT_UCI || has_class(text) ||
                  (target->given_format == DF_FORMAT_AUTO && list.marks[1].gap > GAP_NONE &&
                   count_symbols(list, "B") && count_symbols(list, "XOB") == list.count);
    *drawn = (picture){1, list.count, .is_array = has_any(text, "[({"), .is_by_column = is_uci};
    memcpy(drawn->marks, list.marks, sizeof(mark) * (size_t)marks_of(drawn).count);
    bool is_game = !is_letter(list.marks->symbol) && 2 * count_symbols(list, "0") <= list.count &&
                   count_symbols(list, "0123456789 ") == list.count &&
                   (surplus < 0 || count_symbols(list, "3456789"));
    return drawn->is_array ||
           !(is_game || (surplus && count_symbols(list, " -_+*#~>") == list.count));
}

bool df_shape_line(grid *block, bool may_be_list, drawing *found) {
    const reading *target = block->target;
    span text = block->lines->text;
    found->end = 1;
    found->fault.code = found->assumption = SAY_NOTHING;
    if (block->count == 1 && block->rows->cells.count < FEWEST_CELLS && !find_char(text, '[')) {
        return false;
    }
    stretch all = longest_stretch(block->lines->marks);
    picture planes[MAX_PLANES];
    int count = df_split_planes(planes, all);
    if (count && (!may_be_list || all.marks[count].gap >= GAP_BREAK ||
                  !df_could_be_boards(target, planes, count))) {
        df_overlay_planes(&found->drawn, planes, count);
        found->assumption = SAY_PLANES;
        return true;
    }
    bool has_lists = find_char(text, '[') && count_char(text, '[') > expected_width(target);
    if (!block->places.width && (has_lists || is_like(text, "%[ ?(\"%a*\",? ?)+%]")) &&
        df_take_stacks(&found->drawn, target, all, has_lists ? GAP_BREAK : GAP_DELIMITER)) {
        return true;
    }
    stretch list = {0};
    int lists = 0;
    for (const grid_row *each = block->rows; each < block->rows + block->count; each++) {
        lists += each->cells.count >= FEWEST_CELLS;
        list = each->cells.count >= FEWEST_CELLS ? each->cells : list;
    }
    if (lists) {
        /* Two rows that have run together are no list. */
        bool is_list = list.count > LONGEST_SLIP || list.count == expected_cells(target) ||
                       text.at[0] == '[' || has_class(text);
        return lists == 1 && is_list && take_list(&found->drawn, target, list, text);
    }
    bool has_rows = block->count >= DF_MIN_SIDE && df_shape_grid(block, found);
    if (found->fault.code == SAY_SPOILT_ROW) {
        df_say(&found->fault, SAY_NOT_CELLS, QUOTE(trimmed(block->lines->typed)));
    }
    return has_rows;
}

df_status df_read_data_row(reading *target, const picture *drawn) {
    enum { UCI_DISCS_EACH = 4 };
    stretch cells = marks_of(drawn);
    /* Such copies number b, o and x in that order, and x began. */
    if (count_symbols(cells, "1") == UCI_DISCS_EACH &&
        count_symbols(cells, "2") == UCI_DISCS_EACH && !target->options.first &&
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

df_status df_read_drawing(reading *target, drawing *found) {
    picture *drawn = &found->drawn;
    bool has_outcome = !found->fault.code && drawn->lines == 1 &&
                       drawn->length == expected_cells(target) + 1 &&
                       drawn->length <= DF_MAX_CELLS && !drawn->is_array && !drawn->is_by_column &&
                       drawn->marks[1].gap > GAP_NONE;
    if (found->fault.code) {
        target->refusal = found->fault;
    } else if (has_outcome && drop_outcome(target, drawn)) {
        target->has_outcomes |= df_read_data_row(target, drawn) == DF_OK;
    } else {
        (drawn->lines == 1 && drawn->is_by_column ? df_read_data_row : df_read_picture)(target,
                                                                                        drawn);
    }
    if (found->assumption) {
        df_note(target, found->assumption);
    }
    return status_of(target);
}

char df_uci_separator(const reading *target, span text) {
    mark marks[2 * DF_MAX_CELLS];
    stretch all = df_cut_marks(marks, 2 * DF_MAX_CELLS, text);
    bool is_marked =
        target->options.format == DF_FORMAT_UCI || has_class(text) || count_symbols(all, "B");
    bool is_row = is_marked && 4 * count_symbols(all, "XOB") >= 3 * expected_cells(target) &&
                  marks[1].gap != GAP_NONE && !has_any(text, "[({");
    return (char)(!is_row ? 0 : df_delimiter_of(text) ? df_delimiter_of(text) : ' ');
}

/* The array as one plain line. */
static span flatten(buffer *plain, span array) {
    buffer text = {0};
    bool has_commas = find_char(array, ',');
    for (span value; !is_empty(array) && text.length <= MAX_CUT_BYTES;) {
        const char *before = array.at;
        df_json_skip_space(&array);
        if (array.at > before) {
            /* A comma that is missing among others parts two values all the same. */
            bool lacks_comma =
                has_commas && !is_among(before[-1], "[,") && !is_among(char_at(array, 0), ",]");
            buffer_add(&text, lacks_comma ? ',' : ' ');
        } else if (json_is_string(array) && !df_json_take(&array, &value)) {
            buffer_add(&text, '"');
            df_json_append_string(&text, value);
            buffer_add(&text, '"');
        } else if (!is_empty(array)) {
            buffer_add(&text, *array.at++);
        }
    }
    span line = df_append_plain(plain, buffer_span(&text));
    buffer_free(&text);
    return line;
}

/* Sets a picture or a fault for any array. Returns whether it has the shape of a board. */
static bool shape_array(grid *block, const reading *target, span text, bool may_be_list,
                        drawing *found) {
    df_start_grid(block, target, (ruler){.width = expected_width(target)});
    if (!is_like(text, "%[ ?(\"[%a ]*\",? ?)+%]") || df_add_line(block, text, text) < DF_MIN_SIDE) {
        df_start_grid(block, target, (ruler){0});
        df_add_line(block, text, text);
    }
    bool has_shape = df_shape_line(block, may_be_list, found);
    stretch all = block->lines->marks;
    int lists = count_parts(all, GAP_BREAK);
    if (all.count == MAX_MARKS) {
        df_say(&found->fault, SAY_SIZE_OUT_OF_RANGE);
    } else if (!has_shape && !count_words(all) && !size_is_supported(all.count / lists, lists) &&
               all.count != expected_cells(target)) {
        found->drawn = (picture){lists, all.count / lists, .is_array = true};
    } else if (!has_shape || count_words(all)) {
        for (int i = all.count; i-- > 0;) {
            text = all.marks[i].symbol ? text : all.marks[i].text;
        }
        df_say(&found->fault, SAY_NOT_CELLS, QUOTE(text));
    }
    return has_shape;
}

bool df_is_json_board(const reading *target, span array) {
    if (is_array_of_moves(array)) {
        return false;
    }
    buffer plain = {0};
    span text = flatten(&plain, array);
    grid block;
    drawing found;
    span strings = text;
    bool lists_boards =
        df_take_pattern(&strings, "%[ ?\"") &&
        (starts_with(strings, "[\"") ||
         df_cut_marks(block.marks, FEWEST_CELLS, take_until(&strings, "\"")).count == FEWEST_CELLS);
    bool is_board =
        !lists_boards && !has_any(text, "{\n/") &&
        shape_array(&block, target, text, !target->is_in_code && find_char(text, ','), &found);
    if (is_board && found.drawn.is_by_column) {
        reading trial = *target;
        is_board = df_read_drawing(&trial, &found) == DF_OK;
    } else if (is_board && found.assumption != SAY_PLANES) {
        /* Games have few zeros, and soon a column that is no disc. */
        stretch all = block.lines->marks;
        is_board = count_parts(all, GAP_PLANE) == (block.places.width ? block.count : 1) &&
                   all.count < MAX_MARKS &&
                   10 * (count_symbols(all, "3456789") + count_words(all)) <= all.count &&
                   (count_symbols(all, "123456789ABCDEFGHIJ") < all.count ||
                    (!found.fault.code && count_symbols(all, DISC_SYMBOLS) == all.count));
    }
    buffer_free(&plain);
    return is_board;
}

df_status df_read_json_board(reading *target, span array) {
    buffer plain = {0};
    grid block;
    drawing found;
    shape_array(&block, target, flatten(&plain, array), false, &found);
    df_read_drawing(target, &found);
    buffer_free(&plain);
    return status_of(target);
}
