#include "book/probe.h"

#include "board/board.h"
#include "book/cache.h"

int df_book_depth_for(const df_book *book, int width, int height) {
    bool fits = book && df_book_width(book) == width && df_book_height(book) == height;
    return fits ? book->depth : -1;
}

/* These two give NO_SCORE if the book is damaged there. */
static int read_score(const df_book *book, int discs, uint64_t rank) {
    const book_layer *layer = &book->layers[discs];
    uint64_t first = rank - rank % BLOCK_RANKS;
    /* Only a cache has a use for the rest of the block. */
    uint64_t last = layer->cache ? block_end(first, rank_count(&book->ranks, discs)) - 1 : rank;
    int8_t block[BLOCK_RANKS];
    if (!df_book_read_block(book, discs, last, block)) {
        return NO_SCORE;
    }
    for (uint64_t each = first; each <= last; each++) {
        cache_score(layer, each, block[each - first]);
    }
    return block[rank - first];
}

static int derive_score(const df_book *book, const position *at, uint64_t rank) {
    const geometry *shape = &book->ranks.shape;
    int best = NO_SCORE;
    for (int column = 0; column < shape->width; column++) {
        if (!landing_cell(shape, at, column)) {
            continue;
        }
        position child = after_drop(shape, at, column);
        int reply = 0;
        if (!df_book_probe(book, &child, &reply)) {
            return NO_SCORE;
        }
        best = -reply > best ? -reply : best;
    }
    cache_score(&book->layers[at->discs], rank, best);
    return best;
}

bool df_book_probe(const df_book *book, const position *at, int *score) {
    if (at->discs > book->depth) {
        return false;
    }
    if (obvious_score(&book->ranks.shape, at, score)) {
        return true;
    }
    uint64_t rank = df_rank_of(&book->ranks, at);
    int found = cached_score(&book->layers[at->discs], rank);
    if (found == NO_SCORE) {
        found = layer_is_stored(at->discs, book->depth) ? read_score(book, at->discs, rank)
                                                        : derive_score(book, at, rank);
    }
    if (found != NO_SCORE) {
        *score = found;
    }
    return found != NO_SCORE;
}

int df_book_raise_bound(const df_book *book, const position *at, int lower) {
    const geometry *shape = &book->ranks.shape;
    for (int column = 0; column < shape->width; column++) {
        int height = column_height(shape, at, column);
        if (height && opponent_discs(at) & cell_bit(shape, column, height - 1)) {
            position before = before_drop(shape, at, column);
            int score = 0;
            if (df_can_be_stacked(shape, &before) && df_book_probe(book, &before, &score)) {
                lower = -score > lower ? -score : lower;
            }
        }
    }
    return lower;
}

bool df_book_score(const df_book *book, const df_board *board, int *score) {
    return df_book_depth_for(book, board->shape.width, board->shape.height) >= 0 &&
           df_book_probe(book, &board->now, score);
}
