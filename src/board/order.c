/*
 * A depth-first search that takes discs off the ends of the columns, and remembers the states that
 * lead nowhere. The problem is NP-hard in general, but nearly every obstacle lies close to the
 * start or the end of the game, where a search from that end finds it at once and one from the
 * other end does not. So both run in turn, on doubling budgets.
 */
#include "board/order.h"

#include <limits.h>
#include <stdlib.h>

#include "board/random.h"

enum { FIRST_BUDGET = 128, LAST_BUDGET = 1 << 21, FIRST_CAPACITY = 1 << 10 };

/* A column from one end, and facts about what is left of it once `taken` discs are gone. */
typedef struct pile {
    int size;
    int colors[DF_MAX_SIDE]; /* 0 for the side that takes first, else 1 */
    /* The most that each side can get ahead by taking from this pile alone. */
    int lead[DF_MAX_SIDE + 1][2];
    /* Neighbouring discs of one colour, each of which needs a move in another pile between. */
    int repeats[DF_MAX_SIDE + 1];
} pile;

typedef struct search {
    int width;
    int discs;
    pile piles[DF_MAX_SIDE];
    int taken[DF_MAX_SIDE];
    uint8_t moves[DF_MAX_CELLS];
    long budget;
    uint64_t random;
    uint64_t *dead; /* open addressing; a key is never 0 */
    size_t capacity;
    size_t dead_count;
} search;

static void describe_pile(pile *column) {
    for (int at = column->size - 1; at >= 0; at--) {
        int color = column->colors[at];
        int other_lead = column->lead[at + 1][!color];
        column->lead[at][color] = column->lead[at + 1][color] + 1;
        column->lead[at][!color] = other_lead ? other_lead - 1 : 0;
        bool repeats = at + 1 < column->size && column->colors[at + 1] == color;
        column->repeats[at] = column->repeats[at + 1] + repeats;
    }
}

static void prepare(search *state, const stacks *board, bool backwards) {
    *state = (search){.width = board->width};
    for (int i = 0; i < board->width; i++) {
        state->discs += board->heights[i];
    }
    unsigned second_takes_first = backwards && state->discs % 2 == 0;
    for (int i = 0; i < board->width; i++) {
        pile *column = &state->piles[i];
        column->size = board->heights[i];
        for (int at = 0; at < column->size; at++) {
            int row = backwards ? column->size - 1 - at : at;
            column->colors[at] = (board->second_player[i] >> row & 1) != second_takes_first;
        }
        describe_pile(column);
    }
}

static uint64_t *find_entry(const search *state, uint64_t key) {
    size_t index = (size_t)(key * 0x9E3779B97F4A7C15U >> 32);
    for (;; index++) {
        uint64_t *entry = &state->dead[index & (state->capacity - 1)];
        if (!*entry || *entry == key) {
            return entry;
        }
    }
}

static bool remember_dead(search *state, uint64_t key) {
    state->dead_count++;
    if (!state->dead || 2 * state->dead_count > state->capacity) {
        uint64_t *old = state->dead;
        size_t old_capacity = state->capacity;
        size_t capacity = old ? 2 * old_capacity : FIRST_CAPACITY;
        uint64_t *grown = calloc(capacity, sizeof *grown);
        if (!grown) {
            return false;
        }
        state->dead = grown;
        state->capacity = capacity;
        for (size_t i = 0; old && i < old_capacity; i++) {
            *find_entry(state, old[i]) = old[i];
        }
        free(old);
    }
    *find_entry(state, key) = key;
    return true;
}

/* A lead within one pile must be made up for by the other side's leads in the rest. */
static bool can_stay_level(const search *state, int mover) {
    int total[2] = {0, 0};
    int widest = 0;
    for (int i = 0; i < state->width; i++) {
        const int *lead = state->piles[i].lead[state->taken[i]];
        total[0] += lead[0];
        total[1] += lead[1];
        widest = lead[0] + lead[1] > widest ? lead[0] + lead[1] : widest;
    }
    return widest <= total[!mover] + 1 && widest <= total[mover];
}

static int pick_pile(const search *state, const int *priorities) {
    int best = 0;
    for (int i = 1; i < state->width; i++) {
        best = priorities[i] > priorities[best] ? i : best;
    }
    return priorities[best] > INT_MIN ? best : -1;
}

static df_status take_rest(search *state, int done, uint64_t key) {
    if (done == state->discs) {
        return DF_OK;
    }
    if ((state->dead && *find_entry(state, key)) || !can_stay_level(state, done % 2)) {
        return DF_ERROR_INPUT;
    }
    if (--state->budget < 0) {
        return DF_LIMIT_REACHED;
    }
    /* Piles with the most repeats and discs left go first, since they need the others longest. */
    int priorities[DF_MAX_SIDE] = {0};
    uint64_t noise = random_next(&state->random);
    for (int i = 0; i < state->width; i++) {
        const pile *column = &state->piles[i];
        int at = state->taken[i];
        bool can_take = at < column->size && column->colors[at] == done % 2;
        priorities[i] = can_take ? 8 * column->repeats[at] + 4 * (column->size - at) +
                                       (int)(noise >> 4 * i & 15)
                                 : INT_MIN;
    }
    for (int i = pick_pile(state, priorities); i >= 0; i = pick_pile(state, priorities)) {
        priorities[i] = INT_MIN;
        state->moves[done] = (uint8_t)i;
        state->taken[i]++;
        df_status status = take_rest(state, done + 1, key + ((uint64_t)2 << 4 * i));
        state->taken[i]--;
        if (status != DF_ERROR_INPUT) {
            return status;
        }
    }
    return remember_dead(state, key) ? DF_ERROR_INPUT : DF_ERROR_MEMORY;
}

df_status df_find_order(const stacks *board, uint8_t moves[DF_MAX_CELLS]) {
    search ends[2];
    prepare(&ends[0], board, false);
    prepare(&ends[1], board, true);
    df_status status = DF_LIMIT_REACHED;
    for (long budget = FIRST_BUDGET; status == DF_LIMIT_REACHED && budget <= LAST_BUDGET;
         budget *= 2) {
        for (int backwards = 0; backwards < 2 && status == DF_LIMIT_REACHED; backwards++) {
            search *state = &ends[backwards];
            state->budget = budget;
            status = take_rest(state, 0, 1);
            for (int i = 0; status == DF_OK && i < state->discs; i++) {
                moves[backwards ? state->discs - 1 - i : i] = state->moves[i];
            }
        }
    }
    free(ends[0].dead);
    free(ends[1].dead);
    return status;
}
