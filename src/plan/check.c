#include "plan/check.h"

#include <stdlib.h>
#include <string.h>

#include "board/random.h"

enum { HELD_BITS = 18, KEY_BITS = DF_MAX_SIDE * (DF_MAX_SIDE + 1) };

#define HELD_BYTES (sizeof(bitboard) << HELD_BITS)
#define FIRST_STAMP ((bitboard)1 << KEY_BITS)

bool df_checker_open(plan_checker *checker, const geometry *shape, uint64_t seed) {
    *checker = (plan_checker){.shape = *shape, .random = seed, .held = calloc(1, HELD_BYTES)};
    return checker->held != NULL;
}

void df_checker_close(plan_checker *checker) {
    free(checker->held);
}

/* A new stamp disowns all that was proven of the last claim. */
void df_checker_claim(plan_checker *checker, const plan_claim *claim) {
    checker->claim = *claim;
    memset(checker->followed, 0, sizeof checker->followed);
    checker->stamp += FIRST_STAMP;
    if (checker->stamp == 0) {
        memset(checker->held, 0, HELD_BYTES);
        checker->stamp = FIRST_STAMP;
    }
}

static check_result broken_at(plan_checker *checker, const position *at) {
    checker->line_end = at->discs;
    return CHECK_FAILS;
}

static check_result opponent_moves(plan_checker *checker, const position *at,
                                   bitboard opponent_threats);

/* The player has no win at once. */
static check_result player_moves(plan_checker *checker, const position *at, bitboard last_disc) {
    const geometry *shape = &checker->shape;
    if (at->discs == shape->cells) {
        return checker->claim.must_win ? broken_at(checker, at) : CHECK_HOLDS;
    }
    bitboard threats = threat_cells(shape, opponent_discs(at), at->occupied);
    bitboard playable = playable_cells(shape, at);
    bitboard choices = playable & threats;
    if (!choices) {
        bitboard safe = safe_cells(playable, threats);
        int rule = first_rule(&checker->claim.list, last_disc, safe, &choices);
        checker->followed[rule].after |= last_disc;
        checker->followed[rule].take |= choices;
    }
    check_result result = choices ? CHECK_HOLDS : broken_at(checker, at);
    for (; choices && result == CHECK_HOLDS; choices &= choices - 1) {
        checker->line[at->discs] = lowest_cell(choices);
        position next = after_taking(at, lowest_cell(choices));
        result = opponent_moves(checker, &next, threats);
    }
    return result;
}

/* Tries each reply, from a random column round, so that short runs look at different lines. */
static check_result every_reply(plan_checker *checker, const position *at, bitboard replies) {
    int first_column = random_below(&checker->random, checker->shape.width);
    bitboard early = -cell_bit(&checker->shape, first_column, 0);
    check_result result = CHECK_HOLDS;
    while (replies && result == CHECK_HOLDS) {
        bitboard reply = lowest_cell(replies & early ? replies & early : replies);
        replies ^= reply;
        checker->line[at->discs] = reply;
        position next = after_taking(at, reply);
        result = player_moves(checker, &next, reply);
    }
    return result;
}

static check_result opponent_moves(plan_checker *checker, const position *at,
                                   bitboard opponent_threats) {
    const geometry *shape = &checker->shape;
    if (opponent_threats & playable_cells(shape, at)) {
        return broken_at(checker, at);
    }
    if (at->discs >= checker->claim.deadline) {
        return checker->claim.must_win ? broken_at(checker, at) : CHECK_HOLDS;
    }
    /* A slot holds a whole position, so a collision costs time and cannot make a false proof. */
    bitboard key = key_of(at) | checker->stamp;
    bitboard *slot = &checker->held[hash_of(key_of(at), HELD_BITS)];
    if (*slot == key) {
        return CHECK_HOLDS;
    }
    if (checker->visits_left == 0) {
        return CHECK_UNFINISHED;
    }
    checker->visits_left--;

    /* After any other reply the player wins at once. */
    bitboard replies = non_losing_drops(shape, at);
    if (!replies && checker->on_ending) {
        checker->on_ending(checker->context, at);
    }
    check_result result = every_reply(checker, at, replies);
    if (result == CHECK_HOLDS) {
        *slot = key;
    }
    return result;
}

check_result df_checker_run(plan_checker *checker, uint64_t visits) {
    const position *start = &checker->claim.start;
    checker->visits_left = visits;
    if (position_is_lost(&checker->shape, start)) {
        return CHECK_HOLDS;
    }
    return opponent_moves(checker, start,
                          threat_cells(&checker->shape, start->mover, start->occupied));
}
