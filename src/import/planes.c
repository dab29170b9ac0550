#include "import/planes.h"

enum { MAX_PLANES = 3 };

/* The side with more discs is red, or else `one`. */
static void overlay_planes(picture *drawn, const bool *one, const bool *other) {
    int cells = drawn->lines * drawn->length;
    int lead = 0;
    for (int i = 0; i < cells; i++) {
        lead += one[i] - other[i];
    }
    for (int i = 0; i < cells; i++) {
        int discs = lead < 0 ? other[i] + 2 * one[i] : one[i] + 2 * other[i];
        drawn->marks[i] = (mark){span_of("1, 1"), "0123"[discs], 0};
    }
}

/* Up to three planes of 0 and 1. */
typedef struct planes {
    int count;
    int cells;
    bool is_set[MAX_PLANES][DF_MAX_CELLS];
    int totals[MAX_PLANES];
} planes;

/* How well the other two pass for the sides, with this one for the empty cells or the turn. */
static int rate_as_spare(const planes *all, int spare) {
    int one = all->totals[(spare + 1) % MAX_PLANES];
    int other = all->totals[(spare + 2) % MAX_PLANES];
    int own = all->totals[spare];
    return 2 * (abs(one - other) <= 1) + (own % all->cells == 0 || own + one + other == all->cells);
}

bool df_take_planes(picture *drawn, const groups *found, bool may_be_list) {
    bool is_last = found->longest <= MAX_PLANES;
    planes all = {.count = is_last ? found->longest : found->planes};
    all.cells = all.count > 1 ? found->all.count / all.count : 0;
    if (found->planes < 2 || all.count < 2 || all.count > MAX_PLANES || !found->is_even ||
        all.cells > DF_MAX_CELLS || found->count % found->planes ||
        df_count_symbols(found->all, "01") < found->all.count) {
        return false;
    }
    for (int i = 0; i < all.cells * all.count; i++) {
        int depth = is_last ? i % all.count : i / all.cells;
        bool is_set = found->all.marks[i].symbol == '1';
        all.is_set[depth][is_last ? i / all.count : i % all.cells] = is_set;
        all.totals[depth] += is_set;
    }
    int spare = 2;
    for (int i = 0; i < 2 && all.count == MAX_PLANES; i++) {
        spare = rate_as_spare(&all, i) > rate_as_spare(&all, spare) ? i : spare;
    }
    int lines = is_last ? found->planes : found->count / all.count;
    *drawn = (picture){lines, all.cells / lines, .is_array = true};
    overlay_planes(drawn, all.is_set[spare == 0], all.is_set[spare == 2 ? 1 : 2]);
    /* Planes of one disc at most may be a list of boards, which would not end in the empty one. */
    return !may_be_list || is_last || all.totals[0] > 1 || all.totals[1] > 1 || all.totals[2] > 1 ||
           (all.count == MAX_PLANES && all.totals[0] && !all.totals[2]);
}

/* Two legal boards have a disc each at most. They are planes only if nothing else came with them.
 */
bool df_join_planes(reading *one, const reading *other, const reading *blank, bool are_alone) {
    const plane *side = &one->lone_side;
    bool are_legal = !one->refusal.code && !other->refusal.code;
    if (side->lines != other->lone_side.lines || side->length != other->lone_side.length ||
        (are_legal && (!are_alone || blank->given_format == DF_FORMAT_GRID ||
                       one->board.now.discs + other->board.now.discs == 0))) {
        return false;
    }
    picture drawn = {side->lines, side->length, .is_array = true};
    overlay_planes(&drawn, side->is_set, other->lone_side.is_set);
    reading both = *blank;
    for (int kind = 0; kind < CAPTION_KINDS; kind++) {
        both.captions[kind] = (one->captions[kind].color ? one : other)->captions[kind];
    }
    NOTE(&both, PLANES);
    if (are_legal) {
        NOTE(&both, TWO_PLANES);
    }
    bool is_board = df_read_picture(&both, &drawn) == DF_OK;
    *one = is_board ? both : *one;
    return is_board;
}
