/* Which ranks have a score in the file. This is part of the format, and of the shards' too. */
#ifndef DF_BOOK_STORED_H
#define DF_BOOK_STORED_H

#include "board/score.h"
#include "book/rank.h"

/* In an array of scores, a rank that has none. */
enum { NO_SCORE = INT8_MIN };

static inline bool rank_is_stored(const rank_cursor *cursor) {
    const geometry *shape = &cursor->ranks->shape;
    int score = 0;
    return !obvious_score(shape, &cursor->at, &score) && !has_four(shape, cursor->at.mover) &&
           !df_cursor_is_mirror_copy(cursor) && df_cursor_can_be_stacked(cursor);
}

/* No stored score is further from zero: a win at once would be obvious. */
static inline int stored_score_limit(const geometry *shape, int discs) {
    return win_score(shape->cells, discs + 2);
}

#endif
