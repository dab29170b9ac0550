#include "notation/details.h"

#include "notation/symbols.h"

static const char *const detail_names[DETAIL_COUNT] = {
    [DETAIL_WIDTH] = "width columns cols boardwidth numcols numcolumns ncols",
    [DETAIL_HEIGHT] = "height rows boardheight numrows nrows",
    [DETAIL_SIZE] = "size boardsize dimensions",
    [DETAIL_IN_A_ROW] = "inarow xinrow connect connectn winlength",
    [DETAIL_VARIANT] = "variant",
    [DETAIL_OTHER_RULE] = "popout misere",
    [DETAIL_ZERO_BASED] = "zerobased zeroindexed",
    [DETAIL_ONE_BASED] = "onebased oneindexed indexbase",
    [DETAIL_FIRST] = "first firstplayer startingplayer startplayer starter",
    [DETAIL_TO_MOVE] = "tomove toplay playerturn sidetomove playertomove currentplayer nextplayer",
    [DETAIL_TURN] = "turn currentturn",
    [DETAIL_OBSERVER] = "mark player",
    [DETAIL_HISTORY] = "history",
    [DETAIL_DERIVED] = "derived",
};

key_name df_key_without(span name, const char *spacing) {
    key_name key = {0};
    for (size_t length = 0; !is_empty(name) && length + 1 < sizeof key.text; name.at++) {
        if (!is_among(*name.at, spacing)) {
            key.text[length++] = *name.at;
        }
    }
    return key;
}

int df_key_kind(span name, const char *const lists[], int count) {
    key_name key = df_key_name(name);
    int kind = 0;
    while (kind < count && !is_one_of(span_of(key.text), lists[kind])) {
        kind++;
    }
    return kind;
}

detail df_detail_named(span name) {
    return (detail)df_key_kind(name, detail_names, DETAIL_COUNT);
}

void df_keep_entry(reading *target, entry *kept, entry found) {
    if (!is_given(*kept)) {
        *kept = found;
    } else if (target && !same_word(kept->value, found.value)) {
        NOTE(target, TWIN_IGNORED, QUOTE(kept->name), QUOTE(found.name));
    }
}

static bool is_false(span value) {
    return is_one_of(value, "false no") || whole_number(value) == 0;
}

/* The record overrules the caller, whose option may be meant for the output. */
static void apply_numbering(reading *target, entry flag, bool means_zero) {
    bool is_true = is_one_of(flag.value, "true yes") || whole_number(flag.value) == 1;
    if (!is_true && !is_false(flag.value)) {
        REFUSE(target, NOT_TRUE_OR_FALSE, QUOTE(flag.name), QUOTE(flag.value));
    }
    target->options.zero_based = is_true == means_zero;
    target->says_numbering = true;
}

static void apply_entry(reading *target, detail kind, entry found) {
    span value = found.value;
    int width;
    int height;
    if (kind == DETAIL_IN_A_ROW && whole_number(value) != 4) {
        REFUSE(target, NOT_FOUR, QUOTE(value));
    } else if (kind == DETAIL_OTHER_RULE && !is_false(value)) {
        REFUSE(target, OTHER_RULE, QUOTE(found.name));
    } else if (kind == DETAIL_VARIANT &&
               !is_key_among(value, "standard classic normal connect4 connectfour")) {
        NOTE(target, VARIANT_IGNORED, QUOTE(value));
    } else if (kind == DETAIL_SIZE && df_parse_size(value, &width, &height) == DF_OK) {
        df_carry_size(target, width, height);
    } else if (kind == DETAIL_SIZE) {
        REFUSE(target, NOT_A_SIZE, QUOTE(value));
    } else if (kind == DETAIL_ONE_BASED || kind == DETAIL_ZERO_BASED) {
        apply_numbering(target, found, kind == DETAIL_ZERO_BASED);
    } else if (kind == DETAIL_FIRST && !target->options.first) {
        target->options.first = df_parse_color(value);
        if (!target->options.first) {
            REFUSE(target, NOT_A_PLAYER, QUOTE(value));
        }
    }
}

/* The entry that tells best whose turn it is. */
static detail mover_detail(const entry entries[DETAIL_COUNT]) {
    bool is_vague =
        !is_given(entries[DETAIL_TURN]) || whole_number(entries[DETAIL_TURN].value) >= 0;
    return is_given(entries[DETAIL_TO_MOVE])                ? DETAIL_TO_MOVE
           : is_given(entries[DETAIL_OBSERVER]) && is_vague ? DETAIL_OBSERVER
                                                            : DETAIL_TURN;
}

static void name_mover(reading *target, detail kind, span name) {
    int number = whole_number(name);
    if (kind != DETAIL_TURN || number <= DF_GOLD) {
        target->mover = (player){
            .color =
                number == DF_RED || number == DF_GOLD ? (df_color)number : df_parse_color(name),
            .symbol = symbol_of_player(name),
            /* An observer may be waiting, and players may be numbered from 0. */
            .is_doubtful = kind == DETAIL_OBSERVER || number >= 0,
        };
    }
}

void df_apply_details(reading *target, const details *given) {
    entry width = given->entries[DETAIL_WIDTH];
    entry height = given->entries[DETAIL_HEIGHT];
    if (is_given(width) || is_given(height)) {
        df_carry_size(target, is_given(width) ? whole_number(width.value) : expected_width(target),
                      is_given(height) ? whole_number(height.value) : expected_height(target));
    }
    detail mover = mover_detail(given->entries);
    if (!target->options.first && is_given(given->entries[mover])) {
        name_mover(target, mover, given->entries[mover].value);
    }
    for (detail kind = DETAIL_SIZE; kind <= DETAIL_FIRST; kind++) {
        if (is_given(given->entries[kind])) {
            apply_entry(target, kind, given->entries[kind]);
        }
    }
}

static void check_mover(reading *target, detail kind, entry named) {
    df_board *board = &target->board;
    df_color to_move = df_board_to_move(board);
    bool is_drawn = !target->has_history || board->now.discs == 0;
    bool may_be_count = kind == DETAIL_TURN && target->mover.is_doubtful;
    excerpt name = df_excerpt(named.name);
    excerpt value = df_excerpt(named.value);
    if (target->mover.color == to_move) {
        bool has_decided = is_drawn && board->now.discs % 2 == 0 && !target->options.first;
        if (has_decided && may_be_count) {
            NOTE(target, TURN_IS_PLAYER, name.text);
        } else if (has_decided && target->mover.is_doubtful && to_move == DF_GOLD) {
            NOTE(target, GOLD_TO_MOVE, name.text, value.text);
        }
    } else if (target->mover.is_doubtful) {
        if (!may_be_count) {
            NOTE(target, MOVER_IGNORED, name.text, value.text, df_color_name(to_move),
                 df_color_name(board->first));
        }
    } else if (target->options.first || !target->has_history) {
        REFUSE(target, OTHER_MOVER, name.text, value.text, df_color_name(board->first),
               df_color_name(to_move));
    } else {
        board->first = DF_GOLD;
        NOTE(target, GOLD_ASSUMED, name.text, value.text);
    }
}

void df_check_details(reading *target, const details *given) {
    detail mover = mover_detail(given->entries);
    if (!is_refused(target) && target->mover.color && is_given(given->entries[mover]) &&
        !df_board_is_over(&target->board)) {
        check_mover(target, mover, given->entries[mover]);
    }
    int derived = whole_number(given->entries[DETAIL_DERIVED].value);
    if (derived > 0 && target->board.now.discs) {
        target->has_history = false;
        target->derived = derived;
    }
    target->has_history &= !is_false(given->entries[DETAIL_HISTORY].value);
}
