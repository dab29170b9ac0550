/* Whole layers in memory: a score for each rank, NO_SCORE where the rank is not stored. */
#ifndef DF_BOOKGEN_LAYER_H
#define DF_BOOKGEN_LAYER_H

#include "board/board.h"
#include "book/model.h"
#include "book/stored.h"
#include "bookgen/bookgen.h"

typedef struct layer {
    const ranking *ranks;
    int discs;
    int8_t *scores; /* free it */
} layer;

df_status df_refuse_memory(df_error *error);

/* With NO_SCORE everywhere. */
df_status df_layer_new(const ranking *ranks, int discs, layer *made, df_error *error);
/* The layer of one disc fewer, by minimax. */
df_status df_layer_above(const layer *below, layer *made, df_error *error);
/* Decodes a layer, or derives it if the book does not store it. */
df_status df_layer_unpack(const df_book *book, int discs, layer *made, df_error *error);

/* Gets each stored score of a block as the coder sees it: score + limit, within `range`. */
typedef void symbol_visitor(void *state, const model_context *context, score_range range,
                            int symbol);
void df_visit_block(const layer *from, uint64_t first, symbol_visitor *visit, void *state);

/* Writes the book whose deepest layer this is. */
df_status df_write_book(const layer *deepest, const char *path, df_error *error);
/* Fits df_model_size weights to the layer's scores. False if there is not enough memory. */
bool df_train_model(const layer *scores, int8_t *weights);

/* A game that reaches a position, which must have no four and be one that can be stacked. */
df_board df_game_reaching(const geometry *shape, const position *at);

#endif
