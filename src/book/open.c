/* Checking a book's bytes and finding its parts. */
#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "book/format.h"
#include "book/model.h"

enum { WHOLE_FILE = -1 };

static df_status refuse_truncated(df_error *error, size_t size, uint64_t needed) {
    return df_refuse(error, DF_ERROR_BOOK, "the book is truncated: it has %zu bytes and needs %llu",
                     size, (unsigned long long)needed);
}

static df_status refuse_header(df_error *error) {
    return df_refuse(error, DF_ERROR_BOOK, "the book is damaged in its header");
}

static df_status check_header(const uint8_t *bytes, size_t size, df_error *error) {
    if (size == 0 || memcmp(bytes, BOOK_MAGIC, size < MAGIC_SIZE ? size : MAGIC_SIZE) != 0) {
        return df_refuse(error, DF_ERROR_BOOK, "this is not a dropfour book%s",
                         size ? "" : ": it is empty");
    }
    if (size < HEADER_DIRECTORY) {
        return refuse_truncated(error, size, header_size(0));
    }
    if (bytes[HEADER_VERSION] > BOOK_VERSION) {
        return df_refuse(
            error, DF_ERROR_BOOK,
            "the book has format version %d, newer than the %d that this dropfour reads",
            bytes[HEADER_VERSION], BOOK_VERSION);
    }
    int width = bytes[HEADER_WIDTH];
    int height = bytes[HEADER_HEIGHT];
    int depth = bytes[HEADER_DEPTH];
    if (bytes[HEADER_VERSION] == 0 || !size_is_supported(width, height) || depth > BOOK_MAX_DEPTH ||
        depth > width * height) {
        return refuse_header(error);
    }
    if (size < header_size(depth)) {
        return refuse_truncated(error, size, header_size(depth));
    }
    size_t checked = header_size(depth) - CHECKSUM_SIZE;
    return df_crc32(0, bytes, checked) == load_u32(bytes + checked) ? DF_OK : refuse_header(error);
}

static const uint8_t *directory_entry(const uint8_t *bytes, int discs) {
    return bytes + HEADER_DIRECTORY + discs * DIRECTORY_ENTRY_SIZE;
}

static df_status check_length(const uint8_t *bytes, size_t size, int depth, df_error *error) {
    uint64_t needed = header_size(bytes[HEADER_DEPTH]);
    for (int discs = 0; discs <= bytes[HEADER_DEPTH] && (depth == WHOLE_FILE || discs <= depth);
         discs++) {
        needed += load_u32(directory_entry(bytes, discs) + DIRECTORY_LAYER_SIZE);
    }
    if (size < needed) {
        return refuse_truncated(error, size, needed);
    }
    if (size > needed && depth == WHOLE_FILE) {
        return df_refuse(error, DF_ERROR_BOOK,
                         "the book is damaged: it has %zu bytes and should end after %llu", size,
                         (unsigned long long)needed);
    }
    return DF_OK;
}

static df_status find_layer(df_book *book, const uint8_t *bytes, int discs, df_error *error) {
    const uint8_t *entry = directory_entry(bytes, discs);
    size_t start = discs ? book->layers[discs - 1].end : header_size(bytes[HEADER_DEPTH]);
    uint32_t size = load_u32(entry + DIRECTORY_LAYER_SIZE);
    uint32_t model_size = load_u32(entry + DIRECTORY_MODEL_SIZE);
    book_layer *layer = &book->layers[discs];
    layer->end = start + size;
    if (!layer_is_stored(discs, book->depth)) {
        return size ? refuse_header(error) : DF_OK;
    }
    uint64_t before_pages = model_size + page_count(&book->ranks, discs) * INDEX_ENTRY_SIZE;
    if (before_pages > size ||
        (model_size && model_size != df_model_size(&book->ranks.shape, discs))) {
        return refuse_header(error);
    }
    if (df_crc32(0, bytes + start, model_size) != load_u32(entry + DIRECTORY_MODEL_CHECKSUM)) {
        return df_refuse(error, DF_ERROR_BOOK, "the book is damaged in its model for %d discs",
                         discs);
    }
    layer->weights = model_size ? (const int8_t *)bytes + start : NULL;
    layer->index = bytes + start + model_size;
    layer->pages = bytes + start + before_pages;
    layer->pages_size = size - (size_t)before_pages;
    return DF_OK;
}

df_status df_book_check_pages(const df_book *book, df_error *error) {
    for (int discs = 0; discs <= book->depth; discs++) {
        uint64_t pages = layer_is_stored(discs, book->depth) ? page_count(&book->ranks, discs) : 0;
        for (uint64_t page = 0; page < pages; page++) {
            byte_span bytes;
            if (!df_book_page(book, discs, page, &bytes)) {
                return df_refuse(error, DF_ERROR_BOOK,
                                 "the book is damaged in page %llu of its scores for %d discs",
                                 (unsigned long long)page, discs);
            }
        }
    }
    return DF_OK;
}

static df_status open_bytes(const uint8_t *bytes, size_t size, int depth, bool check_pages,
                            df_book **result, df_error *error) {
    *result = NULL;
    df_status status = check_header(bytes, size, error);
    if (status != DF_OK || (status = check_length(bytes, size, depth, error)) != DF_OK) {
        return status;
    }
    df_book *book = calloc(1, sizeof *book);
    if (!book) {
        return df_refuse(error, DF_ERROR_MEMORY, "not enough memory to open the book");
    }
    df_ranking_init(&book->ranks, bytes[HEADER_WIDTH], bytes[HEADER_HEIGHT]);
    book->depth = depth == WHOLE_FILE || depth > bytes[HEADER_DEPTH] ? bytes[HEADER_DEPTH] : depth;
    for (int discs = 0; status == DF_OK && discs <= book->depth; discs++) {
        status = find_layer(book, bytes, discs, error);
    }
    if (status == DF_OK && check_pages) {
        status = df_book_check_pages(book, error);
    }
    if (status == DF_OK) {
        *result = book;
    } else {
        free(book);
    }
    return status;
}

df_status df_book_open(const void *bytes, size_t size, df_book **book, df_error *error) {
    return open_bytes(bytes, size, WHOLE_FILE, true, book, error);
}

df_status df_book_open_lazily(const void *bytes, size_t size, df_book **book, df_error *error) {
    return open_bytes(bytes, size, WHOLE_FILE, false, book, error);
}

df_status df_book_open_shallow(const void *bytes, size_t size, int depth, df_book **book,
                               df_error *error) {
    if (depth < 0 || depth % 2) {
        *book = NULL;
        return df_refuse(error, DF_ERROR_ARGUMENT,
                         "the shallow part of a book ends at an even number of discs, not at %d",
                         depth);
    }
    return open_bytes(bytes, size, depth, true, book, error);
}

void df_book_free(df_book *book) {
    if (book) {
        free(book->cache);
        free(book->owned_bytes);
        free(book);
    }
}

int df_book_width(const df_book *book) {
    return book->ranks.shape.width;
}

int df_book_height(const df_book *book) {
    return book->ranks.shape.height;
}

int df_book_depth(const df_book *book) {
    return book->depth;
}

int df_book_format_version(const df_book *book) {
    (void)book; /* no other version opens */
    return BOOK_VERSION;
}

size_t df_book_size(const df_book *book, int depth) {
    int last = depth < 0 ? 0 : depth >= book->depth ? book->depth : depth + depth % 2;
    return book->layers[last].end;
}
