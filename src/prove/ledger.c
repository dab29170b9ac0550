#include "prove/ledger.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

static position smaller_image(const geometry *shape, const position *at) {
    position mirrored = mirror_position(shape, at);
    return mirrored.mover + mirrored.occupied < at->mover + at->occupied ? mirrored : *at;
}

/* The slot that holds the position, or else the free one where it belongs. */
static int32_t *slot_of(const ledger *facts, const position *at) {
    position image = smaller_image(&facts->shape, at);
    position other = mirror_position(&facts->shape, &image);
    bitboard key = image.mover + image.occupied;
    size_t mask = 2 * (size_t)facts->capacity - 1;
    size_t slot = key_hash((table_key){{(uint64_t)key, (uint64_t)(key >> 64)}}) & mask;
    for (; facts->index[slot]; slot = (slot + 1) & mask) {
        const position *held = &facts->entries[facts->index[slot] - 1].at;
        if (same_position(held, &image) || same_position(held, &other)) {
            break;
        }
    }
    return &facts->index[slot];
}

static bool grow(ledger *facts) {
    if (facts->capacity > INT32_MAX / 2) {
        return false;
    }
    size_t capacity = facts->capacity ? 2 * (size_t)facts->capacity : FIRST_CAPACITY;
    int32_t *index = calloc(2 * capacity, sizeof *index);
    entry *entries = index ? realloc(facts->entries, capacity * sizeof *entries) : NULL;
    if (!entries) {
        free(index);
        return false;
    }
    free(facts->index);
    facts->index = index;
    facts->entries = entries;
    facts->capacity = (int32_t)capacity;
    for (int32_t number = 0; number < facts->count; number++) {
        *slot_of(facts, &entries[number].at) = number + 1;
    }
    return true;
}

static int32_t add_entry(ledger *facts, const position *at, int32_t parent, int column) {
    if (facts->count == facts->capacity && !grow(facts)) {
        return NO_ENTRY;
    }
    *slot_of(facts, at) = facts->count + 1;
    facts->entries[facts->count] = (entry){.at = *at,
                                           .known = df_immediate_bounds(&facts->shape, at),
                                           .parent = parent,
                                           .column = (uint8_t)column};
    return facts->count++;
}

bool df_ledger_init(ledger *facts, const geometry *shape, const position *root) {
    *facts = (ledger){.shape = *shape};
    return add_entry(facts, root, NO_ENTRY, 0) == ROOT_ENTRY;
}

void df_ledger_release(ledger *facts) {
    free(facts->entries);
    free(facts->index);
    *facts = (ledger){0};
}

int32_t df_ledger_find(const ledger *facts, const position *at) {
    return *slot_of(facts, at) - 1;
}

int32_t df_ledger_reach(ledger *facts, const position *from, int column) {
    position next = after_drop(&facts->shape, from, column);
    int32_t found = df_ledger_find(facts, &next);
    if (found != NO_ENTRY) {
        return found;
    }
    int32_t parent = df_ledger_find(facts, from);
    if (!same_position(&facts->entries[parent].at, from)) {
        next = mirror_position(&facts->shape, &next);
        column = facts->shape.width - 1 - column;
    }
    return add_entry(facts, &next, parent, column);
}

bool df_ledger_narrow(ledger *facts, int32_t number, bounds proven, int work) {
    entry *fact = &facts->entries[number];
    bounds both = intersection(fact->known, proven);
    if (both.lower > both.upper) {
        return false;
    }
    fact->known = both;
    fact->work = (uint8_t)max_int(fact->work, work);
    return true;
}

int df_ledger_branches(const ledger *facts, const position *from, branch branches[DF_MAX_SIDE]) {
    const geometry *shape = &facts->shape;
    position mirrored = mirror_position(shape, from);
    bool symmetric = same_position(&mirrored, from);
    int count = 0;
    for (int rank = 0; rank < shape->width; rank++) {
        int column = column_by_centrality(shape->width, rank);
        if (landing_cell(shape, from, column) && !(symmetric && 2 * column >= shape->width)) {
            branch *next = &branches[count++];
            next->at = after_drop(shape, from, column);
            next->column = column;
            next->entry = df_ledger_find(facts, &next->at);
            next->known = next->entry == NO_ENTRY ? df_immediate_bounds(shape, &next->at)
                                                  : facts->entries[next->entry].known;
        }
    }
    return count;
}

static bool deduce_entry(ledger *facts, int32_t number) {
    branch branches[DF_MAX_SIDE];
    int count = df_ledger_branches(facts, &facts->entries[number].at, branches);
    bounds best = {-SCORE_LIMIT, -SCORE_LIMIT};
    int work = 0;
    for (const branch *next = branches; next < branches + count; next++) {
        best.lower = max_int(best.lower, -next->known.upper);
        best.upper = max_int(best.upper, -next->known.lower);
        work = max_int(work, next->entry == NO_ENTRY ? 0 : facts->entries[next->entry].work);
    }
    bounds before = facts->entries[number].known;
    bool is_news = best.lower > before.lower || best.upper < before.upper;
    return df_ledger_narrow(facts, number, best, is_news ? work : 0);
}

bool df_ledger_deduce(ledger *facts) {
    int deepest = 0;
    for (int32_t number = 0; number < facts->count; number++) {
        deepest = max_int(deepest, facts->entries[number].at.discs);
    }
    for (int discs = deepest; discs >= facts->entries[ROOT_ENTRY].at.discs; discs--) {
        for (int32_t number = 0; number < facts->count; number++) {
            const position *at = &facts->entries[number].at;
            if (at->discs == discs && !position_is_over(&facts->shape, at) &&
                !deduce_entry(facts, number)) {
                return false;
            }
        }
    }
    return true;
}
