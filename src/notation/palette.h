/* Which of a picture's symbols are empty cells, and which are red and gold. */
#ifndef DF_NOTATION_PALETTE_H
#define DF_NOTATION_PALETTE_H

#include "notation/symbols.h"

/* The symbols of a picture that are not plainly empty cells, in the order of DISC_SYMBOLS. */
typedef struct palette {
    int size;
    const mark *marks[DF_MAX_CELLS]; /* the first of each */
    uint8_t counts[UINT8_MAX + 1];   /* by symbol */
    bool has_holes;
} palette;

static inline int count_of(const palette *used, char symbol) {
    return used->counts[(uint8_t)symbol];
}

static inline bool is_odd_disc(const mark *disc) {
    return disc && !is_among(disc->symbol, DISC_SYMBOLS);
}

/* `used` starts as zero. */
void df_take_palette(palette *used, const mark *marks, int count);
/* A symbol such as O or a white circle is a disc in one picture and a hole in the next. */
bool df_may_be_hole(const palette *used, char symbol);
char df_usual_hole(const palette *used, int cells);
/* Sets discs[DF_RED] and discs[DF_GOLD], or returns a mark that cannot be a disc. */
const mark *df_choose_discs(const palette *used, char hole, const mark *discs[3]);

#endif
