/* From the deepest layer's scores to a book file. */
#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "book/format.h"
#include "book/model.h"
#include "bookgen/layer.h"

/* A score takes at most seven steps, and a step can shift out all four bytes of the interval. */
enum { MAX_BLOCK_SIZE = (BLOCK_RANKS * 7 + 1) * 4 };

typedef struct buffer {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
    bool failed; /* out of memory; later additions are dropped */
} buffer;

/* Zeros if `bytes` is NULL. */
static void append(buffer *out, const void *bytes, size_t size) {
    if (!out->failed && out->size + size >= out->capacity) {
        out->capacity = 2 * (out->size + size) + 1;
        uint8_t *grown = realloc(out->bytes, out->capacity);
        out->bytes = grown ? grown : out->bytes;
        out->failed = !grown;
    }
    if (out->failed) {
        return;
    }
    if (bytes) {
        memcpy(out->bytes + out->size, bytes, size);
    } else {
        memset(out->bytes + out->size, 0, size);
    }
    out->size += size;
}

typedef struct encoder {
    const int8_t *weights;
    coder_interval interval;
    size_t size;
    uint8_t bytes[MAX_BLOCK_SIZE];
} encoder;

static void encode_symbol(void *state, const model_context *context, score_range range,
                          int symbol) {
    encoder *coder = state;
    while (range.low < range.high) {
        uint32_t probability = upper_probability(coder->weights, context, range_column(range));
        bool upper = symbol > range_column(range);
        range = range_half(range, upper);
        coder->interval =
            interval_part(coder->interval, interval_split(coder->interval, probability), upper);
        for (uint32_t low = coder->interval.low; interval_shift(&coder->interval); low <<= 8) {
            coder->bytes[coder->size++] = (uint8_t)(low >> 24);
        }
    }
}

/* The ends differ in their leading byte, so one byte and the decoder's zeros fall between them. */
static void finish_block(encoder *coder) {
    coder->bytes[coder->size++] = (uint8_t)((coder->interval.low + 0xFFFFFFU) >> 24);
    while (coder->size > 0 && coder->bytes[coder->size - 1] == 0) {
        coder->size--;
    }
}

static void append_block(buffer *out, const layer *from, const int8_t *weights, uint64_t first) {
    encoder coder = {.weights = weights, .interval.high = UINT32_MAX};
    df_visit_block(from, first, encode_symbol, &coder);
    finish_block(&coder);
    for (size_t full = 0; full < coder.size / LENGTH_GOES_ON; full++) {
        append(out, &(uint8_t){LENGTH_GOES_ON}, 1);
    }
    append(out, &(uint8_t){coder.size % LENGTH_GOES_ON}, 1);
    append(out, coder.bytes, coder.size);
}

typedef struct coded_layer {
    buffer out;
    size_t model_size;
} coded_layer;

/* The buffer starts empty. */
static void append_layer(buffer *out, const layer *from, const int8_t *weights, size_t model_size) {
    uint64_t pages = page_count(from->ranks, from->discs);
    uint64_t ranks = rank_count(from->ranks, from->discs);
    append(out, weights, model_size);
    append(out, NULL, pages * INDEX_ENTRY_SIZE);
    size_t pages_start = out->size;
    for (uint64_t page = 0; page < pages; page++) {
        size_t start = out->size;
        for (uint64_t first = page * PAGE_RANKS; first < (page + 1) * PAGE_RANKS && first < ranks;
             first += BLOCK_RANKS) {
            append_block(out, from, weights, first);
        }
        if (out->failed) {
            break;
        }
        uint8_t *entry = out->bytes + model_size + page * INDEX_ENTRY_SIZE;
        store_u32(entry + INDEX_PAGE_END, (uint32_t)(out->size - pages_start));
        store_u32(entry + INDEX_PAGE_CHECKSUM,
                  page_checksum(page, out->bytes + start, out->size - start));
    }
}

/* A layer with few ranks for each weight would never repay the bytes of a model. */
static void encode_layer(const layer *from, coded_layer *coded) {
    enum { RANKS_PER_WEIGHT = 6 };
    size_t model_size = df_model_size(&from->ranks->shape, from->discs);
    if (!model_size || rank_count(from->ranks, from->discs) / RANKS_PER_WEIGHT < model_size) {
        append_layer(&coded->out, from, NULL, 0);
        return;
    }
    int8_t *weights = malloc(model_size);
    coded->model_size = model_size;
    coded->out.failed = !weights || !df_train_model(from, weights);
    if (!coded->out.failed) {
        append_layer(&coded->out, from, weights, model_size);
    }
    free(weights);
}

static df_status encode_layers(const layer *from, int depth, coded_layer *coded, df_error *error) {
    coded_layer *result = &coded[from->discs];
    if (layer_is_stored(from->discs, depth)) {
        encode_layer(from, result);
    }
    if (result->out.failed) {
        return df_refuse_memory(error);
    }
    if (result->out.size > UINT32_MAX) {
        return df_refuse(error, DF_ERROR_BOOK, "a layer of a book holds at most 4 GiB");
    }
    if (from->discs == 0) {
        return DF_OK;
    }
    layer above;
    df_status status = df_layer_above(from, &above, error);
    status = status == DF_OK ? encode_layers(&above, depth, coded, error) : status;
    free(above.scores);
    return status;
}

static void append_header(buffer *out, const layer *deepest, const coded_layer *coded) {
    uint8_t header[HEADER_DIRECTORY + (BOOK_MAX_DEPTH + 1) * DIRECTORY_ENTRY_SIZE + CHECKSUM_SIZE];
    const geometry *shape = &deepest->ranks->shape;
    start_header(header, BOOK_MAGIC, BOOK_VERSION, shape->width, shape->height, deepest->discs);
    uint8_t *entry = header + HEADER_DIRECTORY;
    for (int discs = 0; discs <= deepest->discs; discs++, entry += DIRECTORY_ENTRY_SIZE) {
        store_u32(entry + DIRECTORY_LAYER_SIZE, (uint32_t)coded[discs].out.size);
        store_u32(entry + DIRECTORY_MODEL_SIZE, (uint32_t)coded[discs].model_size);
        store_u32(entry + DIRECTORY_MODEL_CHECKSUM,
                  df_crc32(0, coded[discs].out.bytes, coded[discs].model_size));
    }
    store_u32(entry, df_crc32(0, header, (size_t)(entry - header)));
    append(out, header, header_size(deepest->discs));
}

df_status df_write_book(const layer *deepest, const char *path, df_error *error) {
    coded_layer coded[BOOK_MAX_DEPTH + 1] = {0};
    buffer file = {0};
    df_status status = encode_layers(deepest, deepest->discs, coded, error);
    if (status == DF_OK) {
        append_header(&file, deepest, coded);
        for (int discs = 0; discs <= deepest->discs; discs++) {
            append(&file, coded[discs].out.bytes, coded[discs].out.size);
        }
        status = file.failed ? df_refuse_memory(error)
                             : df_save_file(path, file.bytes, file.size, error);
    }
    for (int discs = 0; discs <= BOOK_MAX_DEPTH; discs++) {
        free(coded[discs].out.bytes);
    }
    free(file.bytes);
    return status;
}
