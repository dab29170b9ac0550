#include "bot/lookahead.h"

#include "bot/tree.h"

static unsigned attention(const skill *player, uint64_t *random) {
    int roll = random_below(random, 100);
    if (roll < player->misses_all) {
        return SEES_NOTHING;
    }
    return roll < player->misses_diagonals ? SEES_STRAIGHT : SEES_ALL;
}

int df_look_ahead(const geometry *shape, const position *at, const skill *player,
                  column_set candidates, uint64_t *random) {
    tree_question question = {shape, at, attention(player, random), player->depth, candidates};
    int values[DF_MAX_SIDE] = {0};
    candidates = shape->all_cells >> 64 ? df_value_columns_wide(&question, values)
                                        : df_value_columns_narrow(&question, values);
    column_set favourites = 0;
    int top = -2 * TREE_WON;
    for (column_set left = candidates; left; left &= left - 1) {
        int column = __builtin_ctz(left);
        int value = values[column] + random_below(random, player->noise + 1);
        if (value >= top) {
            favourites = (value == top ? favourites : 0) | only_column(column);
            top = value;
        }
    }
    return random_column(favourites, random);
}
