#include "notation/palette.h"

/* Up to 0 for a symbol that is red when it is alone. Unusual ones lie between red and gold. */
static int rank_of(char symbol) {
    static const char discs[] = DISC_SYMBOLS;
    return is_among(symbol, discs) ? 2 * (int)(strchr(discs, symbol) - strchr(discs, 'W')) + 1 : 0;
}

static void add_to_palette(palette *used, const mark *first) {
    int at = used->size++;
    for (; at > 0 && rank_of(used->marks[at - 1]->symbol) > rank_of(first->symbol); at--) {
        used->marks[at] = used->marks[at - 1];
    }
    used->marks[at] = first;
}

void df_take_palette(palette *used, const mark *marks, int count) {
    const mark *star = NULL;
    for (const mark *each = marks; each < marks + count; each++) {
        if (used->counts[(uint8_t)each->symbol]++) {
            continue;
        }
        if (!is_among(each->symbol, HOLE_SYMBOLS)) {
            add_to_palette(used, each);
        } else if (each->symbol == '*') {
            star = each;
        } else {
            used->has_holes = true;
        }
    }
    /* Beside other empty cells, stars are discs if a side has no other symbol. */
    if (star && used->has_holes && used->size <= 1) {
        add_to_palette(used, star);
    } else {
        used->has_holes |= star != NULL;
    }
}

bool df_may_be_hole(const palette *used, char symbol) {
    bool is_usual = is_among(symbol, "0WKUOBEN");
    return used->has_holes
               ? symbol == '0' && used->size > 2
               : is_usual || (used->size > 1 && !is_among(symbol, SURE_DISC_SYMBOLS "3456789"));
}

char df_usual_hole(const palette *used, int cells) {
    char best = NO_SYMBOL;
    int best_weight = 0;
    for (int i = 0; i < used->size; i++) {
        char symbol = used->marks[i]->symbol;
        int count = count_of(used, symbol);
        int weight =
            count +
            cells * (symbol == '0' ? 3 : is_among(symbol, "WKUBE") + is_among(symbol, "WK"));
        bool is_likely = symbol == '0' || used->size > 2 || 2 * count > cells + 1;
        if (is_likely && df_may_be_hole(used, symbol) && weight > best_weight) {
            best = symbol;
            best_weight = weight;
        }
    }
    return best;
}

const mark *df_choose_discs(const palette *used, char hole, const mark *discs[3]) {
    const mark *stray = NULL;
    int kinds = 0;
    for (int i = 0; i < used->size; i++) {
        const mark *each = used->marks[i];
        int count = count_of(used, each->symbol);
        if (each->symbol == hole) {
            continue;
        }
        /* An unusual symbol that comes once is more likely a slip or a pointer. */
        if (is_odd_disc(each) && (count == 1 || is_digit(each->symbol))) {
            return each;
        }
        stray = !stray || count < count_of(used, stray->symbol) ? each : stray;
        bool is_red = ++kinds == 1 && (rank_of(each->symbol) <= 0 || used->size - (hole != 0) > 1);
        discs[is_red ? DF_RED : DF_GOLD] = each;
    }
    return kinds > 2 ? stray : NULL;
}
