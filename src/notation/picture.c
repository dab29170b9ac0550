#include "notation/picture.h"

#include "notation/palette.h"

/* One way to read a picture, and what came of it. */
typedef struct attempt {
    layout order;
    char hole;
    bool fits; /* gravity and the counts */
    reading result;
} attempt;

static df_cell cell_at(int index, layout order, int width, int height) {
    if (order >= COLUMNS_UP) {
        return (df_cell){index / height,
                         order == COLUMNS_UP ? index % height : height - 1 - index % height};
    }
    return (df_cell){index % width,
                     order == TOP_ROW_FIRST ? height - 1 - index / width : index / width};
}

/* O is gold beside X but red beside Y, and 1 is gold beside 0 but red beside 2. */
static df_color color_meant(player named, const mark *discs[3]) {
    for (df_color color = DF_RED; color <= DF_GOLD; color++) {
        if (discs[color] && discs[color]->symbol == named.symbol) {
            return color;
        }
    }
    return named.color;
}

/* Returns whether the discs obey gravity and the counts. */
static bool find_game(reading *target, const uint8_t *cells, int count, const mark *discs[3]) {
    df_color first = target->options.first;
    df_color to_move = color_meant(target->captions[TO_MOVE], discs);
    /* Beside X and O, a player's number may count from 0. Odd counts tell the turn anyway. */
    if (count % 2 && target->captions[TO_MOVE].is_doubtful && discs[DF_RED] &&
        !is_digit(discs[DF_RED]->symbol)) {
        to_move = DF_NO_COLOR;
    }
    first = first || !to_move ? first : count % 2 ? other_color(to_move) : to_move;
    first = first ? first : color_meant(target->captions[BEGAN], discs);
    target->mover.color = color_meant(target->mover, discs);
    target->has_history = count == 0;
    int width = target->options.width;
    int height = target->options.height;
    df_diagnosis found;
    /* Only equal counts leave the turn open. If the discs rule it out, df_check_details says so. */
    df_color likely = target->mover.color ? target->mover.color
                                          : color_meant(target->captions[READER_PLAYS], discs);
    if (!first && likely && count % 2 == 0 &&
        df_reconstruct(&target->board, width, height, cells, likely, &found, &(df_message){0}) ==
            DF_OK) {
        if (likely == DF_GOLD && !target->mover.color) {
            NOTE(target, READER_IS_GOLD);
        }
        return true;
    }
    if (df_reconstruct(&target->board, width, height, cells, first, &found, &target->refusal) ==
            DF_OK &&
        !first && count % 2 == 0 && count > 0) {
        if (found.first_assumed && (is_odd_disc(discs[DF_RED]) || is_odd_disc(discs[DF_GOLD]))) {
            REFUSE(target, WHO_BEGAN, QUOTE(discs[DF_RED]->text), QUOTE(discs[DF_GOLD]->text));
        } else if (found.first_assumed || target->board.first == DF_GOLD) {
            df_note(target, found.first_assumed ? SAY_RED_ASSUMED : SAY_GOLD_BEGAN);
        }
    }
    return found.fault != DF_FAULT_FLOATING && found.fault != DF_FAULT_COUNTS;
}

static void make_attempt(attempt *trial, const picture *drawn, const palette *used) {
    reading *target = &trial->result;
    bool is_turned = trial->order >= COLUMNS_UP;
    int width = drawn->lines == 1 ? expected_width(target)
                : is_turned       ? drawn->lines
                                  : drawn->length;
    int height = drawn->lines * drawn->length / width;
    bool is_expected = is_expected_size(target, width, height);
    if (df_carry_size(target, width, height) != DF_OK) {
        return;
    }
    const mark *discs[3] = {0};
    const mark *stray = df_choose_discs(used, trial->hole, discs);
    const mark *rarest_hole = NULL;
    uint8_t cells[DF_MAX_CELLS];
    int count = 0;
    for (int i = 0; i < width * height; i++) {
        const mark *each = &drawn->marks[i];
        df_cell cell = cell_at(i, trial->order, width, height);
        df_color color = color_meant((player){.symbol = each->symbol}, discs);
        cells[cell.row * width + cell.column] = (uint8_t)color;
        count += color != DF_NO_COLOR;
        if (!color && each->symbol != '*' &&
            (!rarest_hole || count_of(used, each->symbol) < count_of(used, rarest_hole->symbol))) {
            rarest_hole = each;
        }
    }
    /* A second kind of empty cell may be a spoilt disc, or a frame that was taken for cells. */
    int rarest = rarest_hole ? count_of(used, rarest_hole->symbol) : 0;
    if (!stray && rarest && count + rarest + count_of(used, '*') < width * height &&
        (rarest == 1 || (!is_expected && rarest_hole->symbol == BLANK))) {
        stray = rarest_hole;
    }
    if (stray) {
        df_say(&target->refusal, is_odd_disc(stray) ? SAY_NO_SUCH_SYMBOL : SAY_THIRD_SYMBOL,
               df_cell_name(cell_at((int)(stray - drawn->marks), trial->order, width, height)),
               QUOTE(stray->text));
        return;
    }
    if (!is_expected) {
        NOTE(target, OTHER_BOARD_SIZE, width, height);
    }
    trial->fits = find_game(target, cells, count, discs);
    if (!target->refusal.code && discs[DF_RED] && discs[DF_GOLD] &&
        !is_among(discs[DF_RED]->symbol, "RX1")) {
        NOTE(target, SYMBOLS, QUOTE(discs[DF_RED]->text), QUOTE(discs[DF_GOLD]->text));
    }
}

static bool is_legal(const attempt *trial) {
    return !trial->result.refusal.code || trial->result.refusal.code == SAY_WHO_BEGAN;
}

static bool differ(const attempt *one, const attempt *other) {
    const df_board *board = &one->result.board;
    const df_board *rival = &other->result.board;
    return board->shape.width != rival->shape.width || board->first != rival->first ||
           !same_position(&board->now, &rival->now);
}

/* A board with one floating disc must not pass for a legal one on its side. */
static bool may_be_in_order(const reading *target, const picture *drawn, layout order) {
    df_format format = target->given_format;
    if (format == DF_FORMAT_COLUMNS || drawn->is_by_column) {
        return order >= COLUMNS_UP;
    }
    if (format == DF_FORMAT_GRID || format == DF_FORMAT_EMOJI || format == DF_FORMAT_BOTTOM_UP) {
        return order == (format == DF_FORMAT_BOTTOM_UP ? BOTTOM_ROW_FIRST : TOP_ROW_FIRST);
    }
    bool fits_upright = is_expected_size(target, drawn->length, drawn->lines);
    bool fits_turned = is_expected_size(target, drawn->lines, drawn->length);
    return order < COLUMNS_UP || drawn->lines == 1 ||
           (drawn->is_array ? fits_turned || !fits_upright : fits_turned && !fits_upright);
}

/* Replaces `best` by a legal reading, or marks that there is a choice. */
static void seek_other_readings(const reading *target, const picture *drawn, const palette *used,
                                attempt *best) {
    const layout usual = best->order;
    const bool is_usual_legal = is_legal(best);
    for (layout order = is_usual_legal ? COLUMNS_UP : TOP_ROW_FIRST; order <= COLUMNS_DOWN;
         order++) {
        for (int i = 0; i <= used->size && may_be_in_order(target, drawn, order); i++) {
            char hole = (char)(i < used->size ? used->marks[i]->symbol : NO_SYMBOL);
            if (hole && !df_may_be_hole(used, hole)) {
                continue;
            }
            attempt trial = {order, hole, false, *target};
            make_attempt(&trial, drawn, used);
            if (!is_legal(&trial) || (is_legal(best) && !differ(best, &trial))) {
                continue;
            }
            if (!is_legal(best)) {
                *best = trial;
            } else if (is_usual_legal) {
                NOTE(&best->result, COULD_BE_COLUMNS);
                return;
            } else {
                df_say(&best->result.refusal, SAY_ROWS_OR_COLUMNS);
                return;
            }
        }
    }
    if (best->order != usual) {
        df_note(&best->result, best->order >= COLUMNS_UP         ? SAY_COLUMN_BY_COLUMN
                               : best->order == BOTTOM_ROW_FIRST ? SAY_BOTTOM_ROW_FIRST
                                                                 : SAY_TOP_ROW_FIRST);
    }
}

df_status df_read_picture(reading *target, const picture *drawn) {
    bool is_list = drawn->lines == 1;
    if (is_list && drawn->length != expected_cells(target)) {
        return REFUSE(target, CELL_COUNT, drawn->length, expected_width(target),
                      expected_height(target), expected_cells(target));
    }
    if (!is_list && !size_is_supported(drawn->length, drawn->lines)) {
        return REFUSE(target, BOARD_OUT_OF_RANGE, drawn->length, drawn->lines);
    }
    palette used = {0};
    df_take_palette(&used, drawn->marks, drawn->lines * drawn->length);
    bool is_uci_row =
        drawn->is_by_column && count_of(&used, 'X') + count_of(&used, 'O') + count_of(&used, 'B') ==
                                   drawn->lines * drawn->length;
    target->options.first = is_uci_row && !target->options.first ? DF_RED : target->options.first;
    attempt best = {is_list && !drawn->is_by_column ? target->list_layout : TOP_ROW_FIRST,
                    df_usual_hole(&used, drawn->lines * drawn->length), false, *target};
    while (!may_be_in_order(target, drawn, best.order)) {
        best.order = (best.order + 1) % (COLUMNS_DOWN + 1);
    }
    make_attempt(&best, drawn, &used);
    bool may_be_turned = !is_list && drawn->is_array && best.order == TOP_ROW_FIRST &&
                         !is_expected_size(target, drawn->length, drawn->lines);
    if (!best.fits || may_be_turned) {
        seek_other_readings(target, drawn, &used, &best);
    }
    *target = best.result;
    /* The rows of a data set are all in one order, though a few are legal in two. */
    target->list_layout =
        is_list && !drawn->is_by_column && is_legal(&best) ? best.order : target->list_layout;
    return df_message_status(&target->refusal);
}
