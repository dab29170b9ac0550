#include "book/model.h"

#include "book/stored.h"

enum {
    THREAT_CLASSES = 2 * 2 * 2 * 2 * 2,
    PROMISE_CLASSES = 12,
    PROMISE_PAIR_CLASSES = 2 * PROMISE_CLASSES,
};

size_t df_model_size(const geometry *shape, int discs) {
    size_t columns = 2 * (size_t)stored_score_limit(shape, discs);
    size_t score_classes = columns + 2;
    return columns * ((2 * REMEMBERED_SCORES + 1) * score_classes + THREAT_CLASSES +
                      2 * PROMISE_PAIR_CLASSES + 2 * (size_t)(shape->width * shape->stride));
}

block_history df_history_start(const geometry *shape, int discs) {
    return (block_history){.limit = stored_score_limit(shape, discs)};
}

void df_history_add(block_history *history, const rank_cursor *cursor, int score) {
    for (int age = REMEMBERED_SCORES - 1; age > 0; age--) {
        history->scores[age] = history->scores[age - 1];
        history->colourings[age] = history->colourings[age - 1];
    }
    history->scores[0] = score + history->limit + 1;
    history->colourings[0] = cursor->colouring;
    history->sum += history->scores[0];
    history->count++;
}

/* Counts the set, but no further than `most`. */
static int count_up_to(bitboard cells, int most) {
    int count = 0;
    for (; cells && count < most; cells &= cells - 1) {
        count++;
    }
    return count;
}

/* The free cells where one more disc would make three of a four that is still possible. */
static bitboard promising_cells(const geometry *shape, bitboard discs, bitboard occupied) {
    bitboard open = discs | (shape->all_cells & ~occupied);
    bitboard cells = 0;
    for (int direction = 1; direction < DIRECTION_COUNT; direction++) {
        int shift = direction_shift(shape, direction);
        bitboard both = discs & discs >> shift;
        bitboard either = discs | discs >> shift;
        bitboard two = both | both >> 2 * shift | (either & either >> 2 * shift);
        bitboard lines = two & four_starts(open, shift);
        lines |= lines << shift;
        cells |= lines | lines << 2 * shift;
    }
    return cells & ~occupied;
}

static int threat_class(const geometry *shape, const position *at) {
    bitboard odd_rows = shape->bottom_row * (0x155U & ((1U << shape->height) - 1));
    bitboard own = threat_cells(shape, at->mover, at->occupied);
    bitboard other = threat_cells(shape, opponent_discs(at), at->occupied);
    return ((own & odd_rows) != 0) | ((own & ~odd_rows) != 0) << 1 |
           ((other & odd_rows) != 0) << 2 | ((other & ~odd_rows) != 0) << 3 |
           ((other & playable_cells(shape, at)) != 0) << 4;
}

static int promise_class(const geometry *shape, const position *at, bitboard discs) {
    bitboard cells = promising_cells(shape, discs, at->occupied);
    bool two_playable = count_up_to(cells & playable_cells(shape, at), 2) == 2;
    return two_playable * PROMISE_CLASSES + count_up_to(cells, PROMISE_CLASSES - 1);
}

/* The table is groups of rows, one after another. */
typedef struct row_picker {
    model_context *context;
    int columns;
    int group_start;
} row_picker;

static void pick(row_picker *picker, int row) {
    picker->context->rows[picker->context->count++] = (picker->group_start + row) * picker->columns;
}

static void pick_one_of(row_picker *picker, int rows, int row) {
    pick(picker, row);
    picker->group_start += rows;
}

static void pick_cells(row_picker *picker, const geometry *shape, bitboard cells) {
    for (int half = 0; half < 128; half += 64) {
        for (uint64_t bits = (uint64_t)(cells >> half); bits; bits &= bits - 1) {
            pick(picker, half + __builtin_ctzll(bits));
        }
    }
    picker->group_start += shape->width * shape->stride;
}

void df_model_context(const block_history *history, const rank_cursor *cursor,
                      model_context *context) {
    const geometry *shape = &cursor->ranks->shape;
    const position *at = &cursor->at;
    row_picker picker = {.context = context, .columns = 2 * history->limit};
    int score_classes = picker.columns + 2; /* 0 is for no score yet */
    context->count = 0;
    for (int age = 0; age < REMEMBERED_SCORES; age++) {
        bool far = count_up_to(history->colourings[age] ^ cursor->colouring, 3) == 3;
        pick_one_of(&picker, 2 * score_classes, 2 * history->scores[age] + far);
    }
    pick_one_of(&picker, score_classes, history->count ? history->sum / history->count : 0);
    pick_one_of(&picker, THREAT_CLASSES, threat_class(shape, at));
    const bitboard sides[] = {at->mover, opponent_discs(at)};
    for (int side = 0; side < 2; side++) {
        pick_one_of(&picker, PROMISE_PAIR_CLASSES, promise_class(shape, at, sides[side]));
        pick_cells(&picker, shape, sides[side]);
    }
}
