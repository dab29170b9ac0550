/* From a layer's bytes to its scores. */
#include "book/format.h"
#include "book/model.h"
#include "book/stored.h"

bool df_book_page(const df_book *book, int discs, uint64_t page, byte_span *bytes) {
    const book_layer *layer = &book->layers[discs];
    const uint8_t *entry = layer->index + page * INDEX_ENTRY_SIZE;
    uint32_t start = page ? load_u32(entry - INDEX_ENTRY_SIZE + INDEX_PAGE_END) : 0;
    uint32_t end = load_u32(entry + INDEX_PAGE_END);
    if (start >= end || end > layer->pages_size) {
        return false;
    }
    *bytes = (byte_span){layer->pages + start, layer->pages + end};
    return page_checksum(page, bytes->next, end - start) == load_u32(entry + INDEX_PAGE_CHECKSUM);
}

/* Takes the next block off the front of a page. */
static bool take_block(byte_span *page, byte_span *block) {
    size_t length = 0;
    do {
        if (page->next == page->end) {
            return false;
        }
        length += *page->next;
    } while (*page->next++ == LENGTH_GOES_ON);
    if (length > (size_t)(page->end - page->next)) {
        return false;
    }
    *block = (byte_span){page->next, page->next + length};
    page->next += length;
    return true;
}

typedef struct decoder {
    byte_span input;
    coder_interval interval;
    uint32_t code;
} decoder;

/* Zeros follow the end of a block. */
static void read_byte(decoder *coder) {
    coder->code =
        coder->code << 8 | (coder->input.next < coder->input.end ? *coder->input.next++ : 0);
}

static int decode_score(decoder *coder, const int8_t *weights, const model_context *context,
                        int limit) {
    score_range range = {0, 2 * limit};
    while (range.low < range.high) {
        uint32_t probability = upper_probability(weights, context, range_column(range));
        uint32_t split = interval_split(coder->interval, probability);
        bool upper = coder->code <= split;
        range = range_half(range, upper);
        coder->interval = interval_part(coder->interval, split, upper);
        while (interval_shift(&coder->interval)) {
            read_byte(coder);
        }
    }
    return range.low - limit;
}

bool df_book_read_block(const df_book *book, int discs, uint64_t last, int8_t *scores) {
    byte_span page;
    decoder coder = {.interval.high = UINT32_MAX};
    if (!df_book_page(book, discs, last / PAGE_RANKS, &page)) {
        return false;
    }
    for (uint64_t block = 0; block <= last % PAGE_RANKS / BLOCK_RANKS; block++) {
        if (!take_block(&page, &coder.input)) {
            return false;
        }
    }
    for (size_t byte = 0; byte < sizeof coder.code; byte++) {
        read_byte(&coder);
    }
    block_history history = df_history_start(&book->ranks.shape, discs);
    rank_cursor cursor = df_cursor_at(&book->ranks, discs, last - last % BLOCK_RANKS);
    for (; cursor.rank <= last; df_cursor_advance(&cursor)) {
        int score = NO_SCORE;
        if (rank_is_stored(&cursor)) {
            model_context context;
            df_model_context(&history, &cursor, &context);
            score = decode_score(&coder, book->layers[discs].weights, &context, history.limit);
            df_history_add(&history, &cursor, score);
        }
        *scores++ = (int8_t)score;
    }
    return true;
}
