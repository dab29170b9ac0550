#include "book/probe.h"

#include "board/board.h"
#include "book/format.h"
#include "book/stored.h"

int df_book_depth_for(const df_book *book, int width, int height) {
    bool fits = book && df_book_width(book) == width && df_book_height(book) == height;
    return fits ? book->depth : -1;
}

static bool read_score(const df_book *book, const position *at, int *score) {
    int8_t block[BLOCK_RANKS];
    uint64_t rank = df_rank_of(&book->ranks, at);
    if (!df_book_read_block(book, at->discs, rank, block) ||
        block[rank % BLOCK_RANKS] == NO_SCORE) {
        return false;
    }
    *score = (int)block[rank % BLOCK_RANKS];
    return true;
}

static bool derive_score(const df_book *book, const position *at, int *score) {
    const geometry *shape = &book->ranks.shape;
    int best = NO_SCORE;
    for (int column = 0; column < shape->width; column++) {
        if (!landing_cell(shape, at, column)) {
            continue;
        }
        position child = after_drop(shape, at, column);
        int reply = 0;
        if (!df_book_probe(book, &child, &reply)) {
            return false;
        }
        best = -reply > best ? -reply : best;
    }
    *score = best;
    return true;
}

bool df_book_probe(const df_book *book, const position *at, int *score) {
    if (at->discs > book->depth) {
        return false;
    }
    if (obvious_score(&book->ranks.shape, at, score)) {
        return true;
    }
    return layer_is_stored(at->discs, book->depth) ? read_score(book, at, score)
                                                   : derive_score(book, at, score);
}

bool df_book_score(const df_book *book, const df_board *board, int *score) {
    return df_book_depth_for(book, board->shape.width, board->shape.height) >= 0 &&
           df_book_probe(book, &board->now, score);
}
