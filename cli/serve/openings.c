#include "serve/openings.h"

#include <pthread.h>
#include <stdlib.h>

#include "output.h"

/* Decoding a position's columns costs more than the rest of its request, and openings repeat. */
enum { CACHE_BITS = 17, CACHE_WAYS = 4, KEY_MOVES = 15 };

typedef struct cache_entry {
    uint64_t key; /* 0 if it is empty */
    column_scores scores;
} cache_entry;

struct openings {
    const df_book *book;
    pthread_mutex_t lock;
    cache_entry cache[1 << CACHE_BITS][CACHE_WAYS]; /* the newest of each set first */
};

openings *openings_new(const df_book *book) {
    openings *known = allocated(calloc(1, sizeof *known));
    known->book = book;
    pthread_mutex_init(&known->lock, NULL);
    return known;
}

void openings_free(openings *known) {
    pthread_mutex_destroy(&known->lock);
    free(known);
}

/* The whole game in four bits a move, so two games never share a key. */
static uint64_t key_of(const df_board *board) {
    uint64_t key = 1;
    for (int index = 0; index < df_board_move_count(board); index++) {
        key = key << 4 | (uint64_t)df_board_move(board, index);
    }
    return key;
}

static cache_entry *set_of(openings *known, uint64_t key) {
    return known->cache[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - CACHE_BITS)];
}

static bool recall(openings *known, uint64_t key, column_scores *scores) {
    const cache_entry *set = set_of(known, key);
    bool found = false;
    pthread_mutex_lock(&known->lock);
    for (int way = 0; way < CACHE_WAYS && !found; way++) {
        found = set[way].key == key;
        *scores = set[way].scores;
    }
    pthread_mutex_unlock(&known->lock);
    return found;
}

static void remember(openings *known, uint64_t key, const column_scores *scores) {
    cache_entry *set = set_of(known, key);
    pthread_mutex_lock(&known->lock);
    for (int way = CACHE_WAYS - 1; way > 0; way--) {
        set[way] = set[way - 1];
    }
    set[0] = (cache_entry){key, *scores};
    pthread_mutex_unlock(&known->lock);
}

static bool probe_columns(const df_book *book, df_board *board, column_scores *scores) {
    bool found = true;
    for (int column = 0; column < df_board_width(board) && found; column++) {
        int reply_score = -UNPLAYABLE_SCORE;
        if (df_board_play(board, column) == DF_OK) {
            found = df_book_score(book, board, &reply_score);
            df_board_undo(board);
        }
        scores->of[column] = (int8_t)-reply_score;
    }
    return found;
}

bool opening_scores(openings *known, df_board *board, column_scores *scores) {
    const df_book *book = known->book;
    if (!book || df_board_width(board) != df_book_width(book) ||
        df_board_height(board) != df_book_height(book) ||
        df_board_move_count(board) >= df_book_depth(book)) {
        return false;
    }
    if (df_board_move_count(board) > KEY_MOVES) {
        return probe_columns(book, board, scores);
    }
    uint64_t key = key_of(board);
    if (recall(known, key, scores)) {
        return true;
    }
    if (!probe_columns(book, board, scores)) {
        return false;
    }
    remember(known, key, scores);
    return true;
}
