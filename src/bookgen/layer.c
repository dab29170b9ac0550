#include "bookgen/layer.h"

#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "book/format.h"

df_status df_refuse_memory(df_error *error) {
    return df_refuse(error, DF_ERROR_MEMORY, "not enough memory for a book of this depth");
}

df_status df_layer_new(const ranking *ranks, int discs, layer *made, df_error *error) {
    uint64_t count = rank_count(ranks, discs);
    *made = (layer){ranks, discs, count <= SIZE_MAX ? malloc((size_t)count) : NULL};
    if (!made->scores) {
        return df_refuse_memory(error);
    }
    memset(made->scores, NO_SCORE, (size_t)count);
    return DF_OK;
}

static int best_drop(const layer *below, const position *at) {
    const geometry *shape = &below->ranks->shape;
    int best = NO_SCORE;
    for (int column = 0; column < shape->width; column++) {
        if (landing_cell(shape, at, column)) {
            position child = after_drop(shape, at, column);
            int reply = 0;
            if (!obvious_score(shape, &child, &reply)) {
                reply = (int)below->scores[df_rank_of(below->ranks, &child)];
            }
            best = -reply > best ? -reply : best;
        }
    }
    return best;
}

df_status df_layer_above(const layer *below, layer *made, df_error *error) {
    df_status status = df_layer_new(below->ranks, below->discs - 1, made, error);
    uint64_t end = status == DF_OK ? rank_count(made->ranks, made->discs) : 0;
    for (rank_cursor cursor = df_cursor_at(made->ranks, made->discs, 0); cursor.rank < end;
         df_cursor_advance(&cursor)) {
        if (rank_is_stored(&cursor)) {
            made->scores[cursor.rank] = (int8_t)best_drop(below, &cursor.at);
        }
    }
    return status;
}

df_status df_layer_unpack(const df_book *book, int discs, layer *made, df_error *error) {
    *made = (layer){0};
    if (!layer_is_stored(discs, book->depth)) {
        layer below;
        df_status status = df_layer_unpack(book, discs + 1, &below, error);
        status = status == DF_OK ? df_layer_above(&below, made, error) : status;
        free(below.scores);
        return status;
    }
    df_status status = df_layer_new(&book->ranks, discs, made, error);
    uint64_t end = rank_count(&book->ranks, discs);
    for (uint64_t first = 0; status == DF_OK && first < end; first += BLOCK_RANKS) {
        if (!df_book_read_block(book, discs, block_end(first, end) - 1, made->scores + first)) {
            status = df_refuse(error, DF_ERROR_BOOK,
                               "the book is damaged in its scores for %d discs", discs);
        }
    }
    return status;
}

void df_visit_block(const layer *from, uint64_t first, symbol_visitor *visit, void *state) {
    uint64_t end = block_end(first, rank_count(from->ranks, from->discs));
    block_history history = df_history_start(&from->ranks->shape, from->discs);
    for (rank_cursor cursor = df_cursor_at(from->ranks, from->discs, first); cursor.rank < end;
         df_cursor_advance(&cursor)) {
        int score = (int)from->scores[cursor.rank];
        if (score != NO_SCORE) {
            model_context context;
            df_model_context(&history, &cursor, &context);
            visit(state, &context, (score_range){0, 2 * history.limit}, score + history.limit);
            df_history_add(&history, &cursor, score);
        }
    }
}

/* The column of a last move that could have been played. */
static int last_column(const geometry *shape, const position *at) {
    int column = 0;
    for (; column < shape->width - 1; column++) {
        int height = column_height(shape, at, column);
        if (height && opponent_discs(at) & cell_bit(shape, column, height - 1)) {
            position before = before_drop(shape, at, column);
            if (df_can_be_stacked(shape, &before)) {
                break;
            }
        }
    }
    return column;
}

df_board df_game_reaching(const geometry *shape, const position *at) {
    df_board game = {.shape = *shape, .now = *at, .first = DF_RED};
    for (position back = *at; back.discs > 0;) {
        int column = last_column(shape, &back);
        back = before_drop(shape, &back, column);
        game.moves[back.discs] = (uint8_t)column;
    }
    return game;
}
