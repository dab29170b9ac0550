#include "dropfour/sampler.h"

#include <stdlib.h>

#include "board/board.h"

/* After this many repeats in a row, the few positions that are left are found by enumeration. */
enum { MAX_REPEATS = 200 };
/* Under a second's work, so that a caller can stop. */
enum { TRIES_PER_CALL = 1 << 20 };

/* Open addressing; 0 marks a free entry. */
typedef struct hash_set {
    uint64_t *entries;
    size_t capacity;
    size_t count;
} hash_set;

struct df_sampler {
    df_board board;
    int discs;
    bool calm;
    uint64_t state;
    int repeats;
    bool enumerating;
    int tries_left;
    df_status status; /* of this call */
    hash_set seen;    /* the positions given, and those with fewer discs that lead to no others */
};

static uint64_t *find_entry(const hash_set *set, uint64_t hash) {
    size_t index = (hash >> 16) % set->capacity;
    while (set->entries[index] && set->entries[index] != hash) {
        index = (index + 1) % set->capacity;
    }
    return &set->entries[index];
}

static bool grow(hash_set *set) {
    hash_set grown = {.capacity = 2 * set->capacity + 1023, .count = set->count};
    grown.entries = calloc(grown.capacity, sizeof *grown.entries);
    if (!grown.entries) {
        return false;
    }
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->entries[i]) {
            *find_entry(&grown, set->entries[i]) = set->entries[i];
        }
    }
    free(set->entries);
    *set = grown;
    return true;
}

static bool insert(hash_set *set, uint64_t hash) {
    if (2 * (set->count + 1) > set->capacity && !grow(set)) {
        return false;
    }
    set->count++;
    *find_entry(set, hash) = hash;
    return true;
}

/* Knuth's 64-bit linear congruential step. Only its high bits are random. */
static uint64_t step(uint64_t state) {
    return state * 6364136223846793005U + 1442695040888963407U;
}

static int random_below(df_sampler *source, int count) {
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

static bool try_move(df_sampler *source, int column) {
    df_board *board = &source->board;
    if (--source->tries_left == 0) {
        source->status = DF_LIMIT_REACHED;
    }
    if (df_board_play(board, column) != DF_OK) {
        return false;
    }
    bool allowed = !df_board_is_over(board) && !(source->calm && has_win_in_one(board));
    if (!allowed) {
        df_board_undo(board);
    }
    return allowed;
}

static bool play_any_move(df_sampler *source) {
    int columns[DF_MAX_SIDE] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (int left = df_board_width(&source->board); left > 0; left--) {
        int pick = random_below(source, left);
        if (try_move(source, columns[pick])) {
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
static void play_on_at_random(df_sampler *source) {
    while (df_board_move_count(&source->board) < source->discs && source->status == DF_OK) {
        if (!play_any_move(source)) {
            int most = random_below(source, 16) ? 8 : source->discs;
            take_back(&source->board, 1 + random_below(source, most));
        }
    }
}

static bool is_new(const df_sampler *source) {
    return !*find_entry(&source->seen, hash_of(&source->board));
}

static void remember(df_sampler *source) {
    if (source->status == DF_OK && !insert(&source->seen, hash_of(&source->board))) {
        source->status = DF_ERROR_MEMORY;
    }
}

static bool draw_unseen(df_sampler *source) {
    while (!source->enumerating) {
        play_on_at_random(source);
        if (source->status != DF_OK) {
            return false;
        }
        source->enumerating = source->repeats++ == MAX_REPEATS;
        if (is_new(source)) {
            source->repeats = 0;
            return true;
        }
        take_back(&source->board, DF_MAX_CELLS);
    }
    return false;
}

static bool find_unseen(df_sampler *source) {
    if (source->status != DF_OK || !is_new(source)) {
        return false;
    }
    if (df_board_move_count(&source->board) == source->discs) {
        return true;
    }
    int width = df_board_width(&source->board);
    int offset = random_below(source, width);
    for (int i = 0; i < width; i++) {
        if (try_move(source, (offset + i) % width)) {
            if (find_unseen(source)) {
                return true;
            }
            df_board_undo(&source->board);
        }
    }
    remember(source);
    return false;
}

df_status df_sampler_next(df_sampler *sampler, const df_board **board) {
    if (sampler->status == DF_OK) {
        take_back(&sampler->board, DF_MAX_CELLS);
    }
    sampler->status = DF_OK;
    sampler->tries_left = TRIES_PER_CALL;
    bool found = draw_unseen(sampler) || find_unseen(sampler);
    if (found) {
        remember(sampler);
    }
    *board = found && sampler->status == DF_OK ? &sampler->board : NULL;
    return sampler->status;
}

df_status df_sampler_new(const df_board *model, int discs, bool calm, uint64_t seed,
                         df_sampler **sampler) {
    *sampler = NULL;
    if (discs < 0 || discs >= df_board_width(model) * df_board_height(model)) {
        return DF_ERROR_ARGUMENT;
    }
    df_sampler *source = malloc(sizeof *source);
    hash_set seen = {0};
    if (!source || !grow(&seen)) {
        free(source);
        return DF_ERROR_MEMORY;
    }
    uint64_t state = step(seed) ^ step(seed) >> 32;
    *source =
        (df_sampler){.board = *model, .discs = discs, .calm = calm, .state = state, .seen = seen};
    *sampler = source;
    return DF_OK;
}

void df_sampler_free(df_sampler *sampler) {
    if (sampler) {
        free(sampler->seen.entries);
        free(sampler);
    }
}
