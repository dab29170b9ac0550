#include "import/planes.h"

static bool is_set(const mark *cell) {
    return !is_among(cell->symbol, HOLE_SYMBOLS "0WK");
}

const mark *df_lone_disc(const picture *drawn) {
    static const mark none;
    const mark *disc = drawn->lines * drawn->length <= DF_MAX_CELLS ? &none : NULL;
    for (int i = 0; disc && i < drawn->lines * drawn->length; i++) {
        const mark *each = &drawn->marks[i];
        if (is_set(each) && disc->symbol && disc->symbol != each->symbol) {
            return NULL;
        }
        disc = is_set(each) ? each : disc;
    }
    return disc;
}

int df_split_planes(picture *planes, stretch all) {
    int lists = count_parts(all, GAP_BREAK);
    int tables = count_parts(all, GAP_PLANE);
    int length = all.count / lists;
    bool is_last = length <= MAX_PLANES;
    int count = is_last ? length : tables > 1 ? tables : lists;
    if (count < 2 || count > MAX_PLANES || all.count > count * DF_MAX_CELLS ||
        all.count < count * DF_MIN_SIDE * DF_MIN_SIDE || count_symbols(all, "01") < all.count ||
        all.count % lists || lists % tables) {
        return 0;
    }
    int cells = all.count / count;
    for (int i = 0; i < all.count; i++) {
        int gap = i % (all.count / tables) == 0 ? GAP_PLANE : i % length ? GAP_NONE : GAP_BREAK;
        if (i && all.marks[i].gap < gap) {
            return 0;
        }
        picture *own = &planes[is_last ? i % count : i / cells];
        own->marks[is_last ? i / count : i % cells] = all.marks[i];
        own->lines = is_last ? tables : lists / count;
        own->length = cells / own->lines;
        own->is_array = true;
        own->is_by_column = false;
    }
    return count;
}

static int count_discs(const picture *plane) {
    int count = 0;
    for (int i = 0; i < plane->lines * plane->length; i++) {
        count += is_set(&plane->marks[i]);
    }
    return count;
}

bool df_could_be_boards(const reading *target, const picture *planes, int count) {
    bool are_legal = true;
    for (int i = 0; i < count && are_legal; i++) {
        reading trial = *target;
        are_legal = df_read_picture(&trial, &planes[i]) == DF_OK;
    }
    return are_legal;
}

/* How well the other two pass for the sides, with this one for the empty cells or the turn. */
static int rate_as_spare(const int *totals, int spare, int cells) {
    int one = totals[(spare + 1) % MAX_PLANES];
    int other = totals[(spare + 2) % MAX_PLANES];
    return 2 * (abs(one - other) <= 1) +
           (totals[spare] % cells == 0 || totals[spare] + one + other == cells);
}

bool df_overlay_planes(picture *drawn, const picture *planes, int count) {
    enum { BEST_SPARE = 3 };
    int cells = planes->lines * planes->length;
    int totals[MAX_PLANES] = {0};
    for (int i = 0; i < count; i++) {
        totals[i] = count_discs(&planes[i]);
    }
    int spare = 2;
    for (int i = 0; i < 2 && count == MAX_PLANES; i++) {
        spare = rate_as_spare(totals, i, cells) > rate_as_spare(totals, spare, cells) ? i : spare;
    }
    int one = spare == 0;
    int other = spare == 2 ? 1 : 2;
    /* Unless the symbols say, the side with more discs is red, or else the earlier. */
    df_color color = df_parse_color(df_lone_disc(&planes[one])->text);
    bool has_colors =
        color + df_parse_color(df_lone_disc(&planes[other])->text) == DF_RED + DF_GOLD;
    bool is_swapped = has_colors ? color == DF_GOLD : totals[one] < totals[other];
    *drawn = (picture){planes->lines, planes->length, .is_array = true};
    for (int i = 0; i < cells; i++) {
        int discs = is_set(&planes[one].marks[i]) << is_swapped | is_set(&planes[other].marks[i])
                                                                      << !is_swapped;
        drawn->marks[i] = (mark){span_of("1, 1"), .symbol = "0123"[discs]};
    }
    return count < MAX_PLANES || rate_as_spare(totals, spare, cells) == BEST_SPARE;
}
