#include "import/planes.h"

/* How well the other two pass for the sides, with this one for the empty cells or the turn. */
static int rate_as_spare(const plane *all, int spare) {
    int one = all[(spare + 1) % MAX_PLANES].total;
    int other = all[(spare + 2) % MAX_PLANES].total;
    int own = all[spare].total;
    int cells = all->lines * all->length;
    return 2 * (abs(one - other) <= 1) + (own % cells == 0 || own + one + other == cells);
}

enum { BEST_SPARE = 3 };

static bool differ_in_color(const plane *one, const plane *other) {
    return one->color + other->color == DF_RED + DF_GOLD;
}

/*
 * Unless the symbols say, the side with more discs is red, or else the earlier. Returns whether any
 * third plane is surely a spare one.
 */
static bool overlay_planes(picture *drawn, const plane *all, int count) {
    int spare = 2;
    for (int i = 0; i < 2 && count == MAX_PLANES; i++) {
        spare = rate_as_spare(all, i) > rate_as_spare(all, spare) ? i : spare;
    }
    const plane *one = &all[spare == 0];
    const plane *other = &all[spare == 2 ? 1 : 2];
    bool is_swapped =
        differ_in_color(one, other) ? one->color == DF_GOLD : one->total < other->total;
    *drawn = (picture){all->lines, all->length, .is_array = true};
    for (int i = 0; i < all->lines * all->length; i++) {
        int discs = one->is_set[i] << is_swapped | other->is_set[i] << !is_swapped;
        drawn->marks[i] = (mark){span_of("1, 1"), "0123"[discs], 0};
    }
    return count < MAX_PLANES || rate_as_spare(all, spare) == BEST_SPARE;
}

/* Planes of one disc at most may be a list of boards, which would not end in the empty one. */
static bool may_be_boards(const plane *all, int count) {
    return all[0].total <= 1 && all[1].total <= 1 && all[2].total <= 1 &&
           !(count == MAX_PLANES && all[0].total && !all[2].total);
}

bool df_take_planes(picture *drawn, const groups *found, bool may_be_list) {
    bool is_last = found->longest <= MAX_PLANES;
    int count = is_last ? found->longest : found->planes;
    int cells = count > 1 ? found->all.count / count : 0;
    if (found->planes < 2 || count < 2 || count > MAX_PLANES || !found->is_even ||
        cells > DF_MAX_CELLS || found->count % found->planes ||
        df_count_symbols(found->all, "01") < found->all.count) {
        return false;
    }
    int lines = is_last ? found->planes : found->count / count;
    plane all[MAX_PLANES] = {{.lines = lines, .length = cells / lines}};
    for (int i = 0; i < cells * count; i++) {
        plane *own = &all[is_last ? i % count : i / cells];
        own->total += own->is_set[is_last ? i / count : i % cells] =
            found->all.marks[i].symbol == '1';
    }
    overlay_planes(drawn, all, count);
    return !may_be_list || is_last || !may_be_boards(all, count);
}

bool df_join_planes(reading *one, const reading *others, int count, const reading *blank,
                    bool are_alone) {
    plane all[MAX_PLANES] = {0};
    reading joined = *blank;
    bool are_legal = true;
    bool are_binary = true;
    for (int i = count - 1; i >= 0; i--) {
        const reading *each = i ? &others[i - 1] : one;
        all[i] = each->lone_side;
        if (all[i].lines != one->lone_side.lines || all[i].length != one->lone_side.length) {
            return false;
        }
        are_legal &= !each->refusal.code;
        are_binary &= all[i].is_binary;
        for (int kind = 0; kind < CAPTION_KINDS; kind++) {
            joined.captions[kind] = (each->captions[kind].color ? each : &joined)->captions[kind];
        }
    }
    /* Legal boards have a disc each at most. They are planes only if nothing else came with them.
     */
    bool has_colors = differ_in_color(&all[0], &all[1]);
    if (are_legal &&
        (!are_alone || blank->given_format == DF_FORMAT_GRID || !(are_binary || has_colors) ||
         all[0].total + all[1].total == 0 || (count == MAX_PLANES && may_be_boards(all, count)))) {
        return false;
    }
    if (!has_colors) {
        NOTE(&joined, PLANES);
    }
    if (are_legal) {
        NOTE(&joined, TWO_PLANES);
    }
    picture drawn;
    bool is_board = overlay_planes(&drawn, all, count) && df_read_picture(&joined, &drawn) == DF_OK;
    if (is_board) {
        *one = joined;
    }
    return is_board;
}
