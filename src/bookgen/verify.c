/* Checking a book against itself and against the search. */
#include <stdlib.h>

#include "board/error.h"
#include "board/random.h"
#include "book/format.h"
#include "bookgen/layer.h"

static df_status refuse_score(const rank_cursor *cursor, int score, const char *judge, int right,
                              df_error *error) {
    df_board game = df_game_reaching(&cursor->ranks->shape, &cursor->at);
    char moves[BOOK_MAX_DEPTH + 1] = "start";
    for (int index = 0; index < game.now.discs; index++) {
        moves[index] = (char)((game.shape.width > 9 ? 'A' : '1') + game.moves[index]);
        moves[index + 1] = '\0';
    }
    return df_refuse(error, DF_ERROR_BOOK, "the book is wrong: it scores %s as %d, but %s gives %d",
                     moves, score, judge, right);
}

static bool is_reachable(const geometry *shape, const position *at) {
    if (has_four(shape, at->mover)) {
        return false;
    }
    if (!position_is_lost(shape, at)) {
        return df_can_be_stacked(shape, at);
    }
    for (int column = 0; column < shape->width; column++) {
        int height = column_height(shape, at, column);
        if (height && opponent_discs(at) & cell_bit(shape, column, height - 1)) {
            position before = before_drop(shape, at, column);
            if (is_reachable(shape, &before)) {
                return true;
            }
        }
    }
    return false;
}

static layer_counts count_outcomes(const layer *of) {
    const geometry *shape = &of->ranks->shape;
    layer_counts counts = {0};
    uint64_t end = rank_count(of->ranks, of->discs);
    for (rank_cursor cursor = df_cursor_at(of->ranks, of->discs, 0); cursor.rank < end;
         df_cursor_advance(&cursor)) {
        int score = (int)of->scores[cursor.rank];
        if (score == NO_SCORE &&
            (df_cursor_is_mirror_copy(&cursor) || !is_reachable(shape, &cursor.at) ||
             !obvious_score(shape, &cursor.at, &score))) {
            continue;
        }
        position mirror = mirror_position(shape, &cursor.at);
        int for_first = of->discs % 2 ? -score : score;
        uint64_t *count = for_first > 0 ? &counts.won : for_first ? &counts.lost : &counts.drawn;
        *count += same_position(&mirror, &cursor.at) ? 1 : 2;
    }
    return counts;
}

static df_status compare_with_book(const df_book *book, const layer *derived, df_error *error) {
    layer stored;
    df_status status = df_layer_unpack(book, derived->discs, &stored, error);
    uint64_t end = rank_count(derived->ranks, derived->discs);
    for (uint64_t rank = 0; status == DF_OK && rank < end; rank++) {
        if (stored.scores[rank] != derived->scores[rank]) {
            rank_cursor cursor = df_cursor_at(derived->ranks, derived->discs, rank);
            status =
                refuse_score(&cursor, stored.scores[rank], "minimax", derived->scores[rank], error);
        }
    }
    free(stored.scores);
    return status;
}

df_status df_verify_layers(const df_book *book, layer_counts *counts, df_error *error) {
    layer current = {0};
    df_status status = df_book_check_pages(book, error);
    status = status == DF_OK ? df_layer_unpack(book, book->depth, &current, error) : status;
    while (status == DF_OK) {
        counts[current.discs] = count_outcomes(&current);
        if (current.discs == 0) {
            break;
        }
        layer below = current;
        status = df_layer_above(&below, &current, error);
        free(below.scores);
        if (status == DF_OK && layer_is_stored(current.discs, book->depth)) {
            status = compare_with_book(book, &current, error);
        }
    }
    free(current.scores);
    return status;
}

/* Moves on to a stored rank, round the end if need be. False if the layer has none. */
static bool seek_stored(rank_cursor *cursor) {
    uint64_t ranks = rank_count(cursor->ranks, cursor->at.discs);
    for (uint64_t tried = 0; tried < ranks; tried++) {
        if (rank_is_stored(cursor)) {
            return true;
        }
        *cursor = df_cursor_at(cursor->ranks, cursor->at.discs, (cursor->rank + 1) % ranks);
    }
    return false;
}

df_status df_verify_sample(const df_book *book, df_solver *solver, uint64_t count, uint64_t seed,
                           df_error *error) {
    uint64_t ranks = rank_count(&book->ranks, book->depth);
    for (; count > 0; count--) {
        rank_cursor cursor = df_cursor_at(&book->ranks, book->depth, random_next(&seed) % ranks);
        if (!seek_stored(&cursor)) {
            break;
        }
        df_board game = df_game_reaching(&book->ranks.shape, &cursor.at);
        df_verdict verdict;
        int score = 0;
        if (!df_book_score(book, &game, &score)) {
            return df_refuse(error, DF_ERROR_BOOK, "the book is damaged in its deepest scores");
        }
        df_status status = df_solve(solver, &game, NULL, &verdict);
        if (status != DF_OK) {
            return df_refuse(error, status, "the search stopped: %s", df_status_text(status));
        }
        if (verdict.lower != score) {
            return refuse_score(&cursor, score, "the search", verdict.lower, error);
        }
    }
    return DF_OK;
}
