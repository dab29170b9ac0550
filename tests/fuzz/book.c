/* Opens damaged books and probes them, also with their checksums mended to get past those. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "board/board.h"
#include "board/random.h"
#include "book/format.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void probe(const uint8_t *bytes, size_t size, int shallow_depth) {
    df_book *book;
    df_error error;
    df_status status = shallow_depth
                           ? df_book_open_shallow(bytes, size, shallow_depth, &book, &error)
                           : df_book_open(bytes, size, &book, &error);
    assert((status == DF_OK) == (book != NULL));
    df_board board;
    uint64_t seed = df_crc32(0, bytes, size);
    if (book) {
        df_board_reset(&board, df_book_width(book), df_book_height(book), DF_RED);
        df_book_set_cache(book, seed % 4096);
    }
    for (int i = 0; book && i <= df_book_depth(book); i++) {
        int score;
        assert(!df_book_score(book, &board, &score) || abs(score) <= board.shape.cells / 2);
        df_board_play(&board, random_below(&seed, board.shape.width));
    }
    df_book_free(book);
}

static void mend_header(uint8_t *bytes, size_t size) {
    int depth = bytes[HEADER_DEPTH];
    size_t start = header_size(depth);
    if (start > size) {
        return;
    }
    size_t layer = start;
    for (int discs = 0; discs <= depth; discs++) {
        uint8_t *entry = bytes + HEADER_DIRECTORY + discs * DIRECTORY_ENTRY_SIZE;
        size_t model_size = load_u32(entry + DIRECTORY_MODEL_SIZE);
        if (layer + model_size <= size) {
            store_u32(entry + DIRECTORY_MODEL_CHECKSUM, df_crc32(0, bytes + layer, model_size));
        }
        layer += load_u32(entry + DIRECTORY_LAYER_SIZE);
    }
    store_u32(bytes + start - CHECKSUM_SIZE, df_crc32(0, bytes, start - CHECKSUM_SIZE));
}

static void mend_pages(uint8_t *bytes, const df_book *book, int discs) {
    const book_layer *layer = &book->layers[discs];
    size_t start = 0;
    for (uint64_t page = 0; page < page_count(&book->ranks, discs); page++) {
        uint8_t *entry = bytes + (layer->index - bytes) + page * INDEX_ENTRY_SIZE;
        size_t end = load_u32(entry + INDEX_PAGE_END);
        if (start <= end && end <= layer->pages_size) {
            store_u32(entry + INDEX_PAGE_CHECKSUM,
                      page_checksum(page, layer->pages + start, end - start));
        }
        start = end;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    probe(bytes, size, 0);
    if (size <= HEADER_DEPTH) {
        return 0;
    }
    uint8_t *mended = malloc(size);
    memcpy(mended, bytes, size);
    mend_header(mended, size);
    df_book *book;
    if (df_book_open_lazily(mended, size, &book, NULL) == DF_OK) {
        for (int discs = 0; discs <= book->depth; discs++) {
            if (layer_is_stored(discs, book->depth)) {
                mend_pages(mended, book, discs);
            }
        }
        df_book_free(book);
    }
    probe(mended, size, 0);
    probe(mended, size, 2);
    free(mended);
    return 0;
}
