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

key_name df_key_name(span name) {
    key_name key = {0};
    for (size_t length = 0; !is_empty(name) && length + 1 < sizeof key.text; name.at++) {
        if (!is_among(*name.at, " \t_-")) {
            key.text[length++] = *name.at;
        }
    }
    return key;
}

detail df_detail_named(span name) {
    key_name key = df_key_name(name);
    detail kind = 0;
    while (kind < DETAIL_COUNT && !is_one_of(span_of(key.text), detail_names[kind])) {
        kind++;
    }
    return kind;
}

void df_keep_entry(reading *target, entry *kept, entry found) {
    if (is_empty(kept->name)) {
        *kept = found;
    } else if (!same_word(kept->value, found.value)) {
        NOTE(target, TWIN_IGNORED, QUOTE(kept->name), QUOTE(found.name));
    }
}

static bool is_given(const entry *each) {
    return !is_empty(each->name);
}

static bool is_true(span value) {
    return is_one_of(value, "true yes") || whole_number(value) == 1;
}

static bool is_false(span value) {
    return is_one_of(value, "false no") || whole_number(value) == 0;
}

static df_status check_rules(reading *target, const entry entries[DETAIL_COUNT]) {
    const entry *in_a_row = &entries[DETAIL_IN_A_ROW];
    if (is_given(in_a_row) && whole_number(in_a_row->value) != 4) {
        return REFUSE(target, NOT_FOUR, QUOTE(in_a_row->value));
    }
    if (is_given(&entries[DETAIL_OTHER_RULE]) && !is_false(entries[DETAIL_OTHER_RULE].value)) {
        return REFUSE(target, OTHER_RULE, QUOTE(entries[DETAIL_OTHER_RULE].name));
    }
    const entry *variant = &entries[DETAIL_VARIANT];
    if (is_given(variant) && !is_one_of(span_of(df_key_name(variant->value).text),
                                        "standard classic normal connect4 connectfour")) {
        NOTE(target, VARIANT_IGNORED, QUOTE(variant->value));
    }
    return DF_OK;
}

static df_status apply_size(reading *target, const entry entries[DETAIL_COUNT]) {
    const entry *width = &entries[DETAIL_WIDTH];
    const entry *height = &entries[DETAIL_HEIGHT];
    df_status status = DF_OK;
    if (is_given(width) || is_given(height)) {
        status = df_carry_size(
            target, is_given(width) ? whole_number(width->value) : expected_width(target),
            is_given(height) ? whole_number(height->value) : expected_height(target));
    }
    return status == DF_OK && is_given(&entries[DETAIL_SIZE])
               ? df_carry_size_text(target, entries[DETAIL_SIZE].value)
               : status;
}

/* The record overrules the caller, whose option may be meant for the output. */
static df_status apply_numbering(reading *target, const entry *flag, bool means_zero) {
    if (!is_given(flag)) {
        return DF_OK;
    }
    if (!is_true(flag->value) && !is_false(flag->value)) {
        return REFUSE(target, NOT_TRUE_OR_FALSE, QUOTE(flag->name), QUOTE(flag->value));
    }
    target->options.zero_based = is_true(flag->value) == means_zero;
    target->says_numbering = true;
    return DF_OK;
}

/* The entry that tells best whose turn it is. */
static const entry *mover_entry(const entry entries[DETAIL_COUNT]) {
    const entry *turn = &entries[DETAIL_TURN];
    if (is_given(&entries[DETAIL_TO_MOVE])) {
        return &entries[DETAIL_TO_MOVE];
    }
    bool may_be_count = whole_number(turn->value) >= 0;
    return is_given(&entries[DETAIL_OBSERVER]) && (may_be_count || !is_given(turn))
               ? &entries[DETAIL_OBSERVER]
               : turn;
}

static void name_mover(reading *target, const entry entries[DETAIL_COUNT]) {
    const entry *named = mover_entry(entries);
    int number = whole_number(named->value);
    if (!is_given(named) || (named == &entries[DETAIL_TURN] && number > DF_GOLD)) {
        return;
    }
    target->mover = (player){
        .color =
            number == DF_RED || number == DF_GOLD ? (df_color)number : df_parse_color(named->value),
        .symbol = symbol_of_player(named->value),
        /* An observer may be waiting, and players may be numbered from 0. */
        .is_doubtful = named == &entries[DETAIL_OBSERVER] || number >= 0,
    };
}

df_status df_apply_details(reading *target, const details *given) {
    const entry *entries = given->entries;
    df_status status = check_rules(target, entries);
    status = status == DF_OK ? apply_size(target, entries) : status;
    status = status == DF_OK ? apply_numbering(target, &entries[DETAIL_ONE_BASED], false) : status;
    status = status == DF_OK ? apply_numbering(target, &entries[DETAIL_ZERO_BASED], true) : status;
    if (!target->options.first) {
        name_mover(target, entries);
    }
    return status == DF_OK && is_given(&entries[DETAIL_FIRST])
               ? df_carry_first(target, entries[DETAIL_FIRST].value)
               : status;
}

static df_status check_mover(reading *target, const entry entries[DETAIL_COUNT]) {
    const entry *named = mover_entry(entries);
    df_board *board = &target->board;
    df_color to_move = df_board_to_move(board);
    bool is_drawn = !target->has_history || board->now.discs == 0;
    bool may_be_count = named == &entries[DETAIL_TURN] && target->mover.is_doubtful;
    excerpt name = df_excerpt(named->name);
    excerpt value = df_excerpt(named->value);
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
        return REFUSE(target, OTHER_MOVER, name.text, value.text, df_color_name(board->first),
                      df_color_name(to_move));
    } else {
        board->first = DF_GOLD;
        NOTE(target, GOLD_ASSUMED, name.text, value.text);
    }
    return DF_OK;
}

df_status df_check_details(reading *target, const details *given) {
    bool has_mover = target->mover.color && is_given(mover_entry(given->entries));
    df_status status = has_mover && !df_board_is_over(&target->board)
                           ? check_mover(target, given->entries)
                           : DF_OK;
    int derived = whole_number(given->entries[DETAIL_DERIVED].value);
    if (derived > 0 && target->board.now.discs) {
        target->has_history = false;
        target->derived = derived;
    }
    target->has_history &= !is_false(given->entries[DETAIL_HISTORY].value);
    return status;
}
