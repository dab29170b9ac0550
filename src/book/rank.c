#include "book/rank.h"

#include <string.h>

/* A profile being read slot by slot. */
typedef struct profile_prefix {
    int slot;
    int discs_left;
    int last_height;
    bool tied; /* with its mirror image, in every finished pair of slots */
} profile_prefix;

static profile_prefix extended(profile_prefix prefix, int height) {
    return (profile_prefix){
        .slot = prefix.slot + 1,
        .discs_left = prefix.discs_left - height,
        .last_height = height,
        .tied = prefix.tied && (prefix.slot % 2 == 0 || height == prefix.last_height),
    };
}

static uint32_t completions(const ranking *ranks, profile_prefix prefix);

/* The numbered profiles that go on from the prefix with a height below `limit`. */
static uint32_t completions_below(const ranking *ranks, profile_prefix prefix, int limit) {
    uint32_t count = 0;
    for (int height = 0; height < limit && height <= prefix.discs_left; height++) {
        count += completions(ranks, extended(prefix, height));
    }
    return count;
}

static uint32_t completions(const ranking *ranks, profile_prefix prefix) {
    if (!prefix.tied || prefix.slot == ranks->shape.width) {
        return ranks->fillings[prefix.slot][prefix.discs_left];
    }
    if (prefix.slot % 2 == 0) {
        return ranks->merged_fillings[prefix.slot][prefix.discs_left];
    }
    return completions_below(ranks, prefix, prefix.last_height + 1);
}

void df_ranking_init(ranking *ranks, int width, int height) {
    memset(ranks, 0, sizeof *ranks);
    ranks->shape = geometry_of(width, height);
    for (int all = 0; all <= BOOK_MAX_DEPTH; all++) {
        ranks->binomial[all][0] = 1;
        for (int chosen = 1; chosen <= all; chosen++) {
            ranks->binomial[all][chosen] =
                ranks->binomial[all - 1][chosen - 1] + ranks->binomial[all - 1][chosen];
        }
    }
    ranks->fillings[width][0] = 1;
    for (int slot = width - 1; slot >= 0; slot--) {
        for (int discs = 0; discs <= BOOK_MAX_DEPTH; discs++) {
            profile_prefix prefix = {.slot = slot, .discs_left = discs};
            ranks->fillings[slot][discs] = completions_below(ranks, prefix, height + 1);
            if (slot % 2 == 0) {
                prefix.tied = true;
                ranks->merged_fillings[slot][discs] = completions_below(ranks, prefix, height + 1);
            }
        }
    }
}

/* A board as its profile and colouring. */
typedef struct stacks {
    uint8_t heights[DF_MAX_SIDE];
    uint32_t colouring;
} stacks;

static stacks stacks_of(const geometry *shape, const position *at, bool mirrored) {
    stacks board = {0};
    int discs = 0;
    for (int slot = 0; slot < shape->width; slot++) {
        int column = slot_column(shape->width, slot);
        column = mirrored ? shape->width - 1 - column : column;
        board.heights[slot] = (uint8_t)__builtin_ctz(~column_bits(shape, at->occupied, column));
        board.colouring |= column_bits(shape, at->mover, column) << discs;
        discs += board.heights[slot];
    }
    return board;
}

uint64_t df_rank_of(const ranking *ranks, const position *at) {
    stacks board = stacks_of(&ranks->shape, at, false);
    stacks mirror = stacks_of(&ranks->shape, at, true);
    int order = memcmp(mirror.heights, board.heights, sizeof board.heights);
    if (order > 0 || (order == 0 && mirror.colouring < board.colouring)) {
        board = mirror;
    }
    uint64_t rank = 0;
    profile_prefix prefix = {.discs_left = at->discs, .tied = true};
    while (prefix.slot < ranks->shape.width) {
        rank += completions_below(ranks, prefix, board.heights[prefix.slot]);
        prefix = extended(prefix, board.heights[prefix.slot]);
    }
    rank *= colouring_count(ranks, at->discs);
    for (int chosen = 1; board.colouring; chosen++, board.colouring &= board.colouring - 1) {
        rank += ranks->binomial[__builtin_ctz(board.colouring)][chosen];
    }
    return rank;
}

/* The cells of the discs whose bits are set in `discs`. */
static bitboard cells_of(const rank_cursor *cursor, uint32_t discs) {
    const geometry *shape = &cursor->ranks->shape;
    bitboard cells = 0;
    for (int slot = 0; discs && slot < shape->width; slot++) {
        bitboard stack = discs & ((1U << cursor->heights[slot]) - 1);
        cells |= stack << (slot_column(shape->width, slot) * shape->stride);
        discs >>= cursor->heights[slot];
    }
    return cells;
}

static void find_profile(rank_cursor *cursor, uint32_t number) {
    profile_prefix prefix = {.discs_left = cursor->at.discs, .tied = true};
    while (prefix.slot < cursor->ranks->shape.width) {
        int height = 0;
        uint32_t count = 0;
        while (number >= (count = completions(cursor->ranks, extended(prefix, height)))) {
            number -= count;
            height++;
        }
        cursor->heights[prefix.slot] = (uint8_t)height;
        prefix = extended(prefix, height);
    }
    cursor->symmetric_profile = prefix.tied;
}

rank_cursor df_cursor_at(const ranking *ranks, int discs, uint64_t rank) {
    rank_cursor cursor = {.ranks = ranks, .rank = rank, .at.discs = discs};
    if (rank >= rank_count(ranks, discs)) {
        return cursor;
    }
    uint32_t colourings = colouring_count(ranks, discs);
    uint32_t number = (uint32_t)(rank % colourings);
    cursor.colourings_left = colourings - 1 - number;
    find_profile(&cursor, (uint32_t)(rank / colourings));
    for (int bit = discs - 1, chosen = discs / 2; bit >= 0 && chosen > 0; bit--) {
        if (ranks->binomial[bit][chosen] <= number) {
            number -= ranks->binomial[bit][chosen--];
            cursor.colouring |= 1U << bit;
        }
    }
    cursor.at.occupied = cells_of(&cursor, UINT32_MAX);
    cursor.at.mover = cells_of(&cursor, cursor.colouring);
    return cursor;
}

void df_cursor_advance(rank_cursor *cursor) {
    if (cursor->colourings_left == 0) {
        *cursor = df_cursor_at(cursor->ranks, cursor->at.discs, cursor->rank + 1);
        return;
    }
    /* Gosper's step to the next number with as many bits set. */
    uint32_t old = cursor->colouring;
    uint32_t carried = old + (old & -old);
    cursor->colouring = carried | (old ^ carried) >> (2 + __builtin_ctz(old));
    cursor->at.mover ^= cells_of(cursor, old ^ cursor->colouring);
    cursor->colourings_left--;
    cursor->rank++;
}

bool df_cursor_is_mirror_copy(const rank_cursor *cursor) {
    return cursor->symmetric_profile &&
           stacks_of(&cursor->ranks->shape, &cursor->at, true).colouring < cursor->colouring;
}

enum { DEAD_END_BITS = 6 };

/* Discs are bits, as in a colouring. */
typedef struct unstacking {
    uint32_t bottoms;
    uint32_t dead_ends[1 << DEAD_END_BITS];
} unstacking;

/* Whether the discs up to `tops` can be lifted off in turn, beginning with one of `side`. */
static bool can_unstack(unstacking *search, uint32_t tops, uint32_t side) {
    if (!tops) {
        return true;
    }
    uint32_t *dead_end = &search->dead_ends[tops * 0x9E3779B1U >> (32 - DEAD_END_BITS)];
    if (*dead_end == tops) {
        return false;
    }
    for (uint32_t choices = tops & side; choices; choices &= choices - 1) {
        uint32_t disc = choices & -choices;
        if (can_unstack(search, (tops ^ disc) | (disc & ~search->bottoms) >> 1, ~side)) {
            return true;
        }
    }
    *dead_end = tops;
    return false;
}

static bool can_be_stacked(const geometry *shape, const position *at, const uint8_t *heights,
                           uint32_t colouring) {
    bitboard first_player = at->discs % 2 ? opponent_discs(at) : at->mover;
    if (!(first_player & shape->bottom_row)) {
        return at->discs == 0;
    }
    unstacking search = {0};
    uint32_t tops = 0;
    for (int slot = 0, discs = 0; slot < shape->width; discs += heights[slot++]) {
        if (heights[slot]) {
            search.bottoms |= 1U << discs;
            tops |= 1U << (discs + heights[slot] - 1);
        }
    }
    return can_unstack(&search, tops, ~colouring);
}

bool df_can_be_stacked(const geometry *shape, const position *at) {
    stacks board = stacks_of(shape, at, false);
    return can_be_stacked(shape, at, board.heights, board.colouring);
}

bool df_cursor_can_be_stacked(const rank_cursor *cursor) {
    return can_be_stacked(&cursor->ranks->shape, &cursor->at, cursor->heights, cursor->colouring);
}
