#include "bot/lookahead.h"

#include <string.h>

#include "bot/lines.h"

enum {
    WON = 100000,
    THREAT_VALUE = 14,
    GOOD_ROW_VALUE = 22, /* on top, for a threat on the rows that zugzwang gives its owner */
    NODE_LIMIT = 120000, /* counted, not timed, so that a seed plays alike on every machine */
};

/* Sets of directions, numbered as in direction_shift. */
enum { SEES_NOTHING = 0, SEES_STRAIGHT = 1 << 0 | 1 << 2, SEES_ALL = 15 };

/* Arrays of two are indexed by side: 0 began the game. */
typedef struct lookahead {
    const geometry *shape;
    unsigned directions_seen[2];
    bitboard good_rows[2];
    int cell_values[DF_MAX_SIDE][DF_MAX_SIDE];
    int nodes;
} lookahead;

/* A position as the player sees it. */
typedef struct scene {
    position at;
    bitboard own_threats;
    bitboard enemy_threats;
    int placement; /* the worth of the mover's cells, less the opponent's */
} scene;

static bitboard threats_seen(const lookahead *look, int side, bitboard discs, bitboard occupied) {
    bitboard threats = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (look->directions_seen[side] >> direction & 1) {
            threats |= completing_cells(discs, direction_shift(look->shape, direction));
        }
    }
    return threats & look->shape->all_cells & ~occupied;
}

static scene scene_after(lookahead *look, const scene *now, int column) {
    int row = column_height(look->shape, &now->at, column);
    position next = after_drop(look->shape, &now->at, column);
    look->nodes++;
    return (scene){
        .at = next,
        .own_threats = now->enemy_threats & ~next.occupied,
        .enemy_threats =
            threats_seen(look, now->at.discs % 2, opponent_discs(&next), next.occupied),
        .placement = -now->placement - look->cell_values[column][row],
    };
}

static int threats_value(const lookahead *look, int side, bitboard threats, bitboard enemy) {
    bitboard live = threats & ~(enemy << 1);
    return THREAT_VALUE * count_cells(live) +
           GOOD_ROW_VALUE * count_cells(live & look->good_rows[side]);
}

static int estimate(const lookahead *look, const scene *now) {
    int side = now->at.discs % 2;
    return now->placement + threats_value(look, side, now->own_threats, now->enemy_threats) -
           threats_value(look, !side, now->enemy_threats, now->own_threats);
}

/* Negamax with alpha-beta. Past NODE_LIMIT the value means nothing. */
static int value_of(lookahead *look, const scene *now, int depth, int alpha, int beta) {
    const geometry *shape = look->shape;
    bitboard drops = playable_cells(shape, &now->at);
    if (!drops || look->nodes > NODE_LIMIT) {
        return 0;
    }
    if (drops & now->own_threats) {
        return WON - 100 * now->at.discs;
    }
    if (depth == 0) {
        return estimate(look, now);
    }
    bitboard blocks = drops & now->enemy_threats;
    drops = blocks ? blocks : drops;
    for (int rank = 0; rank < shape->width && alpha < beta; rank++) {
        int column = column_by_centrality(shape->width, rank);
        if (column_bits(shape, drops, column)) {
            scene next = scene_after(look, now, column);
            int value = -value_of(look, &next, depth - 1, -beta, -alpha);
            alpha = value > alpha ? value : alpha;
        }
    }
    return alpha;
}

static lookahead lookahead_for(const geometry *shape, int side, unsigned enemy_directions) {
    lookahead look = {.shape = shape, .good_rows = {odd_rows(shape), ~odd_rows(shape)}};
    look.directions_seen[side] = SEES_ALL;
    look.directions_seen[!side] = enemy_directions;
    for (int column = 0; column < shape->width; column++) {
        for (int row = 0; row < shape->height; row++) {
            look.cell_values[column][row] = lines_through(shape, cell_bit(shape, column, row));
        }
    }
    return look;
}

static unsigned attention(const skill *player, uint64_t *random) {
    int roll = random_below(random, 100);
    if (roll < player->misses_all) {
        return SEES_NOTHING;
    }
    return roll < player->misses_diagonals ? SEES_STRAIGHT : SEES_ALL;
}

/* Deepens until the skill's depth or the node limit, and keeps the last whole round. */
static void value_columns(lookahead *look, const position *at, int max_depth, column_set candidates,
                          int values[DF_MAX_SIDE]) {
    int side = at->discs % 2;
    scene now = {.at = *at,
                 .own_threats = threats_seen(look, side, at->mover, at->occupied),
                 .enemy_threats = threats_seen(look, !side, opponent_discs(at), at->occupied)};
    for (int depth = 0; depth < max_depth; depth++) {
        int round[DF_MAX_SIDE] = {0};
        for (column_set left = candidates; left; left &= left - 1) {
            int column = __builtin_ctz(left);
            scene next = scene_after(look, &now, column);
            round[column] = -value_of(look, &next, depth, -WON, WON);
        }
        if (look->nodes > NODE_LIMIT) {
            return;
        }
        memcpy(values, round, sizeof round);
    }
}

int df_look_ahead(const geometry *shape, const position *at, const skill *player,
                  column_set candidates, uint64_t *random) {
    lookahead look = lookahead_for(shape, at->discs % 2, attention(player, random));
    /* Even in a lost game, a player blocks the four that they see. */
    bitboard seen = threats_seen(&look, !(at->discs % 2), opponent_discs(at), at->occupied);
    column_set blocks = candidates & columns_of(shape, seen & playable_cells(shape, at));
    candidates = blocks ? blocks : candidates;

    int values[DF_MAX_SIDE] = {0};
    value_columns(&look, at, player->depth, candidates, values);
    column_set favourites = 0;
    int top = -2 * WON;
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
