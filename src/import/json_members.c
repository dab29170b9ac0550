/* The keys of a JSON object, sorted by what they mean. */
#include "import/json_position.h"

static const char *const key_names[KEY_COUNT] = {
    [KEY_MOVES] = "moves pos position sequence",
    [KEY_BOARD] = "board grid",
    [KEY_STEPS] = "steps",
    [KEY_VAGUE_BOARD] = "observation obs observationstring state cells boardstate gameboard matrix",
    [KEY_VAGUE_SIZE] = "",
    [KEY_START] =
        "fen initialboard initialposition initialstate startboard startposition startingposition",
    [KEY_GAME_NAME] = "openspielgamename",
    [KEY_RED] = "red r x 1",
    [KEY_GOLD] = "gold yellow g y o 2",
    [KEY_COLUMN] = "column col",
    [KEY_ROW] = "row",
    [KEY_CELL] = "cell",
    [KEY_COLOR] = "color colour side",
    [KEY_NUMBER] = "number movenumber ply",
    [KEY_ACTION] = "action submission",
    [KEY_STATUS] = "status",
};

static const char settings_names[] =
    "observation obs configuration config settings options rules size boardsize dimensions "
    "openspielgameparameters";

/* A number under a name for moves may be only their count, and "moves" is the surest name. */
static int rank_as_moves(entry member) {
    return 2 * (json_is_array(member.value) || json_is_string(member.value)) +
           is_word(member.name, "moves");
}

static void keep_member(reading *target, members *found, entry member) {
    int named = df_key_kind(member.name, key_names, KEY_COUNT);
    detail kind = named < KEY_COUNT ? DETAIL_COUNT : df_detail_named(member.name);
    bool is_side = kind == DETAIL_WIDTH || kind == DETAIL_HEIGHT;
    if (named == KEY_MOVES && is_given(found->of[named]) &&
        rank_as_moves(member) > rank_as_moves(found->of[named])) {
        df_keep_entry(target, &member, found->of[named]);
        found->of[named] = member;
    } else if (named <= KEY_STEPS) {
        df_keep_entry(target, &found->of[named], member);
    } else if (named < KEY_COUNT) {
        found->of[named] = member;
    } else if (json_is_array(member.value) && is_one_of(member.name, "rows columns cols")) {
        found->of[KEY_VAGUE_BOARD] = member;
    } else if (kind == DETAIL_SIZE && !json_is_string(member.value)) {
        found->of[KEY_VAGUE_SIZE] = member;
    } else if (kind < DETAIL_COUNT && (!is_side || df_json_number(member.value) >= 0)) {
        member.value = json_is_string(member.value) ? json_inside(member.value) : member.value;
        df_keep_entry(target, &found->given.entries[kind], member);
    }
}

static void collect_members(reading *target, members *found, span object) {
    span inside = json_inside(object);
    entry member;
    while (json_is_object(object) && df_json_next(&inside, &member.name) &&
           df_json_next(&inside, &member.value)) {
        member.name = trimmed(json_inside(member.name));
        if (json_is_object(member.value) && is_key_among(member.name, settings_names)) {
            collect_members(target, found, member.value);
        } else if (!is_one_of(member.value, "null none")) {
            keep_member(target, found, member);
        }
    }
}

members df_json_members(reading *target, span object) {
    members found = {0};
    collect_members(target, &found, object);
    return found;
}
