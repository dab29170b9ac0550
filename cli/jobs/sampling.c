#include "jobs/sampling.h"

#include <stdlib.h>

#include "io/interrupt.h"
#include "io/output.h"

/* After this many repeats in a row, the few positions that are left are found by enumeration. */
enum { MAX_REPEATS = 200 };

/* Open addressing; 0 marks a free entry. */
typedef struct hash_set {
    uint64_t *entries;
    size_t capacity;
    size_t count;
} hash_set;

struct sampler {
    uint64_t state;
    bool calm;
    bool enumerating;
    hash_set seen; /* the positions given, and those with fewer discs that lead to no others */
};

static uint64_t *find_entry(const hash_set *set, uint64_t hash) {
    size_t index = (hash >> 16) % set->capacity;
    while (set->entries[index] && set->entries[index] != hash) {
        index = (index + 1) % set->capacity;
    }
    return &set->entries[index];
}

static void grow(hash_set *set) {
    hash_set old = *set;
    set->capacity = 2 * old.capacity + 1023;
    set->entries = allocated(calloc(set->capacity, sizeof *set->entries));
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.entries[i]) {
            *find_entry(set, old.entries[i]) = old.entries[i];
        }
    }
    free(old.entries);
}

static void insert(hash_set *set, uint64_t hash) {
    if (2 * ++set->count > set->capacity) {
        grow(set);
    }
    *find_entry(set, hash) = hash;
}

/* Knuth's 64-bit linear congruential step. Only its high bits are random. */
static uint64_t step(uint64_t state) {
    return state * 6364136223846793005U + 1442695040888963407U;
}

static int random_below(sampler *source, int count) {
    source->state = step(source->state);
    return (int)((source->state >> 33) % (uint64_t)count);
}

/* Two boards with one hash would only cost a position; they can never give a repeat. */
static uint64_t hash_of(const df_board *board) {
    uint64_t hash = 0;
    for (int column = 0; column < df_board_width(board); column++) {
        uint64_t discs = 1;
        for (int row = df_board_column_height(board, column) - 1; row >= 0; row--) {
            discs = 2 * discs + (df_board_cell(board, column, row) == DF_RED);
        }
        hash = step(hash + discs);
        hash ^= hash >> 29;
    }
    return hash | 1;
}

static bool has_win_in_one(df_board *board) {
    bool wins = false;
    for (int column = 0; column < df_board_width(board) && !wins; column++) {
        if (df_board_play(board, column) == DF_OK) {
            wins = df_board_winner(board) != DF_NO_COLOR;
            df_board_undo(board);
        }
    }
    return wins;
}

static bool try_move(const sampler *source, df_board *board, int column) {
    if (df_board_play(board, column) != DF_OK) {
        return false;
    }
    bool allowed = !df_board_is_over(board) && !(source->calm && has_win_in_one(board));
    if (!allowed) {
        df_board_undo(board);
    }
    return allowed;
}

static bool play_any_move(sampler *source, df_board *board) {
    int columns[DF_MAX_SIDE] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (int left = df_board_width(board); left > 0; left--) {
        int pick = random_below(source, left);
        if (try_move(source, board, columns[pick])) {
            return true;
        }
        columns[pick] = columns[left - 1];
    }
    return false;
}

static void take_back(df_board *board, int moves) {
    while (moves-- > 0 && df_board_undo(board) == DF_OK) {
    }
}

/* Out of a dead end it backs up a little, and now and then a long way. */
static void play_random_game(sampler *source, df_board *board, int discs) {
    take_back(board, DF_MAX_CELLS);
    while (df_board_move_count(board) < discs && !interrupted()) {
        if (!play_any_move(source, board)) {
            take_back(board, 1 + random_below(source, random_below(source, 16) ? 8 : discs));
        }
    }
}

static bool is_new(const sampler *source, const df_board *board) {
    return !*find_entry(&source->seen, hash_of(board));
}

static bool find_unseen(sampler *source, df_board *board, int discs) {
    if (interrupted() || !is_new(source, board)) {
        return false;
    }
    if (df_board_move_count(board) == discs) {
        return true;
    }
    int width = df_board_width(board);
    int offset = random_below(source, width);
    for (int i = 0; i < width; i++) {
        if (try_move(source, board, (offset + i) % width)) {
            if (find_unseen(source, board, discs)) {
                return true;
            }
            df_board_undo(board);
        }
    }
    insert(&source->seen, hash_of(board));
    return false;
}

bool sample_position(sampler *source, df_board *board, int discs) {
    bool found = false;
    for (int repeats = 0; !found && !source->enumerating; repeats++) {
        play_random_game(source, board, discs);
        found = !interrupted() && is_new(source, board);
        source->enumerating = repeats == MAX_REPEATS;
    }
    if (!found) {
        take_back(board, DF_MAX_CELLS);
        found = find_unseen(source, board, discs);
    }
    if (found) {
        insert(&source->seen, hash_of(board));
    }
    return found;
}

sampler *sampler_new(uint64_t seed, bool calm) {
    sampler *source = allocated(malloc(sizeof *source));
    *source = (sampler){.state = step(seed) ^ step(seed) >> 32, .calm = calm};
    grow(&source->seen);
    return source;
}

void sampler_free(sampler *source) {
    free(source->seen.entries);
    free(source);
}
