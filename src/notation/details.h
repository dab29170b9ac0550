/*
 * What a JSON object, a table's row or a link says beside its position: the size, the rules, how
 * columns count and whose turn it is.
 */
#ifndef DF_NOTATION_DETAILS_H
#define DF_NOTATION_DETAILS_H

#include "notation/reading.h"

typedef enum detail {
    DETAIL_WIDTH,
    DETAIL_HEIGHT,
    DETAIL_SIZE,
    DETAIL_IN_A_ROW,
    DETAIL_OTHER_RULE,
    DETAIL_VARIANT,
    DETAIL_ONE_BASED,
    DETAIL_ZERO_BASED,
    /* Those from here on are about the players and the game, not about the board. */
    DETAIL_FIRST,
    DETAIL_TO_MOVE,
    DETAIL_TURN,
    DETAIL_OBSERVER,
    DETAIL_HISTORY,
    DETAIL_DERIVED,
    DETAIL_COUNT
} detail;

/* A value and the key or heading that it came under. The name is empty if there is none. */
typedef struct entry {
    span name;
    span value;
} entry;

static inline bool is_given(entry found) {
    return !is_empty(found.name);
}

typedef struct details {
    entry entries[DETAIL_COUNT];
} details;

/* A key or heading without its spacing, so that "to_move", "toMove" and "To move" are one. */
typedef struct key_name {
    char text[64];
} key_name;

key_name df_key_without(span name, const char *spacing);

static inline key_name df_key_name(span name) {
    return df_key_without(name, " \t_-");
}

static inline bool is_key_among(span name, const char *keys) {
    return is_one_of(span_of(df_key_name(name).text), keys);
}

/* The first of `count` lists of keys that has this one, or `count`. */
int df_key_kind(span name, const char *const lists[], int count);
/* DETAIL_COUNT for a name that changes no position. */
detail df_detail_named(span name);

/* Keeps the first of two entries that mean the same, with a note to any `target` if they differ. */
void df_keep_entry(reading *target, entry *kept, entry found);

/* Call one before the position is read, and the other after. */
void df_apply_details(reading *target, const details *given);
void df_check_details(reading *target, const details *given);

#endif
