#include "import/drawing.h"

#include "import/flat.h"
#include "import/move_lines.h"
#include "import/planes.h"
#include "import/stacks.h"
#include "notation/details.h"

/* Nobody would mean such a row as moves or as a word, unless the first of the block is a game. */
static bool is_drawn(const grid *block, const grid_row *row) {
    span text = block->lines[row->line].text;
    int holes = count_symbols(row->cells, "._-*0WKU");
    return (count_symbols(row->cells, ".") || count_char(text, '|') >= 2 ||
            count_char(text, '[') >= DF_MIN_SIDE ||
            (2 * holes > row->cells.count && count_symbols(row->cells, "_-") < row->cells.count)) &&
           !df_row_is_game(block, block->rows);
}

static bool closes_array(span text) {
    text = stripped(text, " ,;)");
    return last_char(text) == ']' && char_at(text, length_of(text) - 2) == ']' &&
           count_char(text, ']') > count_char(text, '[');
}

/* Whether the line that has just added rows is rather the start of another record. */
static bool stands_apart(const grid *block, int added, bool follows_gap) {
    const grid_row *last = &block->rows[block->count - 1];
    stretch inner = shortened(last->cells, true, true);
    bool is_below_board = block->count - added >= expected_height(block->target);
    bool is_empty_row = count_symbols(inner, (char[]){inner.marks->symbol, '\0'}) == inner.count;
    return added >= DF_MIN_SIDE || last->cells.count > LONGEST_SLIP ||
           (follows_gap && is_below_board && is_empty_row) ||
           ((follows_gap || (is_below_board && count_symbols(last->cells, "ACDFHIJ"))) &&
            df_row_is_game(block, last));
}

/*
 * Adds the lines after `start` that may be one board with it, and returns whether they surely are.
 * A rule, a blank line or words lie within a board if too few rows are on one side for another.
 */
static bool gather(grid *block, line_queue *lines, int start) {
    const reading *target = block->target;
    bool is_sure = block->count && is_drawn(block, block->rows);
    int gaps = 0;           /* lines without a row, since the last with one */
    int above = 0;          /* how many rows are above the gap that may part two boards */
    int parting = 0;        /* the line below that gap */
    bool is_parted = false; /* later gaps are no better place */
    for (int index = 1;
         index < MAX_ROWS && gaps <= 1 && !closes_array(block->lines[index - 1].text); index++) {
        /* Only what is surely an unfinished board is worth keeping the sender waiting for. */
        bool is_unfinished = gaps ? block->count < expected_height(target) &&
                                        has_any(block->lines[index - 1].text, "-=")
                                  : block->count != target->options.height;
        const text_line *line = df_peek_line(lines, start + index, is_sure && is_unfinished);
        /* A spreadsheet may have empty rows below a board. */
        if (!line || (is_sure && block->count >= DF_MIN_SIDE && char_at(line->plain, 0) == ',' &&
                      has_only(line->plain, ", "))) {
            break;
        }
        int before = block->count;
        int labels = block->labels;
        int added = df_add_line(block, line->plain, line->raw);
        bool is_apart =
            added &&
            stands_apart(block, added,
                         gaps && (before == target->options.height || (!above && before > 1)));
        if (is_apart || (added && (is_parted || !gaps) && above >= DF_MIN_SIDE &&
                         block->count - above >= DF_MIN_SIDE)) {
            block->count = is_apart ? before : above;
            block->line_count = is_apart ? index : parting;
            break;
        }
        if (added && gaps && !is_parted) {
            is_parted = before >= DF_MIN_SIDE && before > above + 1;
            above = before;
            parting = index;
        }
        is_sure = is_sure || (added && is_drawn(block, &block->rows[before]));
        gaps = added ? 0 : gaps + 1 + (block->labels != labels);
    }
    return is_sure;
}

/* By column labels above the line or below the rows that start on it, or else the expected width.
 */
static ruler find_ruler(line_queue *lines, int start, const reading *target) {
    for (int step = -1; step <= 1; step += 2) {
        const text_line *line;
        for (int index = start + step; index >= 0 && abs(index - start) <= DF_MAX_SIDE + 1 &&
                                       (line = df_peek_line(lines, index, false));
             index += step) {
            ruler places = df_ruler_of(line->plain);
            if (places.width && (!target->options.width || places.width == target->options.width)) {
                return places;
            }
            if (step > 0 ? is_empty(line->plain) : !has_only(line->plain, " +-=_|")) {
                break;
            }
        }
    }
    return (ruler){.width = expected_width(target)};
}

/* Lines such as 1212121 or GGG. are games, unless they make a legal board that games cannot. */
static bool is_board(const grid *block, drawing *found, bool is_sure) {
    const reading *target = block->target;
    stretch cells = marks_of(&found->drawn);
    bool has_discs = count_symbols(cells, " ") < cells.count;
    if (block->places.is_bare) {
        return has_discs;
    }
    if (block->count < DF_MIN_SIDE) {
        return target->given_format == DF_FORMAT_GRID ||
               (is_sure && has_discs && !count_words(block->lines[block->rows->line].marks));
    }
    if (is_sure || target->options.format != DF_FORMAT_AUTO) {
        return true;
    }
    bool may_be_games = df_row_is_game(block, block->rows);
    const char *no_columns = target->options.zero_based ? "XORY._" : "XORY._0";
    bool is_likely = is_expected_size(target, found->drawn.length, found->drawn.lines) ||
                     starts_with(trimmed(block->lines[block->rows->line].text), "|") ||
                     (may_be_games ? count_symbols(cells, no_columns)
                                   : count_symbols(cells, " 123456789ABCDEFGHIJ") < cells.count);
    if (is_likely && !may_be_games) {
        return true;
    }
    found->assumption = may_be_games ? SAY_GRID_OF_GAMES : found->assumption;
    reading trial = *target;
    return (is_likely || !may_be_games) &&
           (df_read_drawing(&trial, found) == DF_OK || trial.refusal.code == SAY_WHO_BEGAN ||
            trial.refusal.code == SAY_ROWS_OR_COLUMNS);
}

/* Its sender need not wait for a look at the next line. "|   1   |" could be a row of spaces. */
static bool is_plain_game(const reading *target, span text) {
    return !starts_like(text, "(!(  |%|).)*(  |%|)") && df_is_game(target, text);
}

static drawing_kind try_rows(line_queue *lines, int start, const reading *target, ruler places,
                             drawing *found) {
    const text_line *line = df_peek_line(lines, start, false);
    grid block;
    df_start_grid(&block, target, places);
    df_add_line(&block, line->plain, line->raw);
    drawing_kind kind = DRAWN_ON_ONE_LINE;
    if (!df_shape_line(&block, starts_with(line->plain, "["), found) ||
        (block.count && df_row_is_game(&block, block.rows))) {
        /* A line that has no row may still be a damaged one. */
        int cells = count_symbols(block.lines->marks, HOLE_SYMBOLS DISC_SYMBOLS);
        bool lists_boards = block.count && starts_like(line->plain, "%[ ?[\"']") &&
                            (block.count > 1 || block.rows->cells.count >= FEWEST_CELLS) &&
                            last_char(trimmed(line->plain)) == ']';
        bool is_other =
            !block.count &&
            (block.labels || (!places.width && cells < (has_word(line->plain) ? 3 : 1)) ||
             is_plain_game(target, line->plain));
        if (lists_boards || is_other) {
            return NO_DRAWING;
        }
        bool is_sure = gather(&block, lines, start);
        ruler above = !block.labels && find_char(line->plain, '|')
                          ? find_ruler(lines, start, target)
                          : (ruler){0};
        block.labels = above.step ? above.width : block.labels;
        int fewest = places.width && !block.places.is_bare ? DF_MIN_SIDE : 1;
        kind = block.count >= fewest && df_shape_grid(&block, found) &&
                       is_board(&block, found, is_sure)
                   ? DRAWN_IN_ROWS
                   : NO_DRAWING;
    }
    found->end += start;
    return kind && (!places.width || count_symbols(marks_of(&found->drawn), " ")) ? kind
                                                                                  : NO_DRAWING;
}

/* Unless the marks make a whole board of the expected size, spaces may be the empty cells. */
static drawing_kind find_rows(line_queue *lines, int start, const reading *target, drawing *found) {
    drawing_kind kind = try_rows(lines, start, target, (ruler){0}, found);
    bool is_whole = kind && !found->fault.code;
    span text = text_at(lines, start);
    if ((is_whole && found->drawn.length * found->drawn.lines == expected_cells(target)) ||
        find_char(text, '.') || (has_any(text, "aeiu") && !has_any(text, "|[\"'#")) ||
        (!kind && is_plain_game(target, text))) {
        return kind;
    }
    drawing spaced;
    drawing_kind other = try_rows(lines, start, target, find_ruler(lines, start, target), &spaced);
    bool is_better = other && !(is_whole && spaced.fault.code);
    *found = is_better ? spaced : *found;
    return is_better ? other : kind;
}

/* Looks past a few lines of words for a plane like `found`, and notes whether they name a side. */
static bool find_plane(line_queue *lines, const reading *target, const drawing *found,
                       drawing *next, bool *names_side) {
    reading grids = *target; /* so that rows of ones are not taken for games */
    grids.options.format = DF_FORMAT_GRID;
    for (int index = found->end;
         index < found->end + DF_STANDARD_HEIGHT && df_has_more_at_hand(lines, index); index++) {
        span text = text_at(lines, index);
        *names_side |=
            starts_like(text, " *((player|plane|p)[ _]?2|o|yellow|gold|opponent)%w* ?[:=]");
        if (!is_empty(text) && find_rows(lines, index, &grids, next)) {
            return !next->fault.code && next->drawn.lines == found->drawn.lines &&
                   next->drawn.length == found->drawn.length && df_lone_disc(&next->drawn);
        }
        if (df_is_game(target, text)) {
            break;
        }
    }
    return false;
}

drawing_kind df_find_drawing(line_queue *lines, int start, const reading *target, bool is_first,
                             drawing *found) {
    if (df_find_stacks(lines, start, target, found)) {
        return DRAWN_IN_ROWS;
    }
    drawing_kind kind = find_rows(lines, start, target, found);
    const mark *disc = kind && !found->fault.code ? df_lone_disc(&found->drawn) : NULL;
    if (!disc || !(disc->symbol || is_first)) {
        return kind;
    }
    picture planes[MAX_PLANES] = {found->drawn};
    drawing each[MAX_PLANES] = {*found};
    int count = 1;
    bool names_side = false;
    for (; count < MAX_PLANES &&
           find_plane(lines, target, &each[count - 1], &each[count], &names_side);
         count++) {
        planes[count] = each[count].drawn;
    }
    for (; count > 1; count--) {
        /* Boards of one disc at most are legal by themselves, so the text must show they are sides.
         */
        drawing *last = &each[count - 1];
        char one = df_lone_disc(planes)->symbol;
        char other = df_lone_disc(&planes[count - 1])->symbol;
        bool is_last = has_only(text_at(lines, last->end), " ])};") &&
                       is_empty(text_at(lines, last->end + 1)) &&
                       !df_has_more_at_hand(lines, last->end + 2);
        bool are_alone = is_first && is_last && target->given_format != DF_FORMAT_GRID;
        bool are_sides = names_side || (count == 2 && one && other && one != other &&
                                        !(is_among(one, "RX@1") && is_among(other, "RX@1")));
        bool are_legal = df_could_be_boards(target, planes, count);
        reading trial = *target;
        if (are_legal && !(are_alone && are_sides)) {
            found->assumption = are_alone && one && (count == 2 || !other) ? SAY_COULD_BE_PLANES
                                                                           : found->assumption;
        } else if (df_overlay_planes(&last->drawn, planes, count) &&
                   df_read_picture(&trial, &last->drawn) == DF_OK) {
            *found = *last;
            found->assumption = are_legal                   ? SAY_TWO_PLANES
                                : one == other || count > 2 ? SAY_PLANES
                                                            : SAY_NOTHING;
            return DRAWN_AS_PLANES;
        }
    }
    return kind;
}
