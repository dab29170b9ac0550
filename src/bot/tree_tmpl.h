/* Compiled once for each width. The includer defines WORD and VALUE_COLUMNS. */
#include <string.h>

#include "bot/lines.h"
#include "bot/tree.h"

typedef WORD word;

enum {
    THREAT_VALUE = 14,
    GOOD_ROW_VALUE = 22, /* on top, for a threat on the rows that zugzwang gives its owner */
    NODE_LIMIT = 120000, /* counted, not timed, so that a seed plays alike on every machine */
};

/* Arrays of two are indexed by side: 0 began the game. */
typedef struct lookahead {
    const geometry *shape;
    unsigned directions_seen[2];
    word good_rows[2];
    word columns_by_centrality[DF_MAX_SIDE];
    int cell_values[8 * sizeof(word)]; /* by bit */
    int nodes;
} lookahead;

/* A position as the player sees it. */
typedef struct scene {
    word mover;
    word occupied;
    word own_threats;
    word enemy_threats;
    int discs;
    int placement; /* the worth of the mover's cells, less the opponent's */
} scene;

static inline int bit_of(word cell) {
    uint64_t low = (uint64_t)cell;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)((bitboard)cell >> 64));
}

static inline word drops_in(const lookahead *look, const scene *now) {
    return (now->occupied + (word)look->shape->bottom_row) & (word)look->shape->all_cells;
}

/* The cells that would complete a line along one shift, taken or not. */
static inline word completing_cells(word discs, int shift) {
    word two_behind = discs << shift & discs << 2 * shift;
    word two_ahead = discs >> shift & discs >> 2 * shift;
    return (two_behind & (discs << 3 * shift | discs >> shift)) |
           (two_ahead & (discs >> 3 * shift | discs << shift));
}

static inline word threats_seen(const lookahead *look, int side, word discs, word occupied) {
    word threats = 0;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (look->directions_seen[side] >> direction & 1) {
            threats |= completing_cells(discs, direction_shift(look->shape, direction));
        }
    }
    return threats & (word)look->shape->all_cells & ~occupied;
}

static inline scene scene_after(lookahead *look, const scene *now, word cell) {
    word occupied = now->occupied | cell;
    look->nodes++;
    return (scene){
        .mover = now->mover ^ now->occupied,
        .occupied = occupied,
        .own_threats = now->enemy_threats & ~occupied,
        .enemy_threats = threats_seen(look, now->discs & 1, now->mover | cell, occupied),
        .discs = now->discs + 1,
        .placement = -now->placement - look->cell_values[bit_of(cell)],
    };
}

/* Threats are few, so this beats counting bits on processors with no instruction for it. */
static inline int threats_value(const lookahead *look, int side, word threats, word enemy) {
    int value = 0;
    for (word live = threats & ~(enemy << 1); live; live &= live - 1) {
        value += THREAT_VALUE + (live & -live & look->good_rows[side] ? GOOD_ROW_VALUE : 0);
    }
    return value;
}

static inline int estimate(const lookahead *look, const scene *now) {
    int side = now->discs & 1;
    return now->placement + threats_value(look, side, now->own_threats, now->enemy_threats) -
           threats_value(look, !side, now->enemy_threats, now->own_threats);
}

static int value_of_drops(lookahead *look, const scene *now, word drops, int depth, int alpha,
                          int beta);

/* Negamax with alpha-beta. Past NODE_LIMIT the value means nothing. */
static inline int value_of(lookahead *look, const scene *now, int depth, int alpha, int beta) {
    word drops = drops_in(look, now);
    if (!drops || look->nodes > NODE_LIMIT) {
        return 0;
    }
    if (drops & now->own_threats) {
        return TREE_WON - 100 * now->discs;
    }
    if (depth == 0) {
        return estimate(look, now);
    }
    word blocks = drops & now->enemy_threats;
    return value_of_drops(look, now, blocks ? blocks : drops, depth, alpha, beta);
}

static int value_of_drops(lookahead *look, const scene *now, word drops, int depth, int alpha,
                          int beta) {
    for (const word *column = look->columns_by_centrality; drops && alpha < beta; column++) {
        if (drops & *column) {
            scene next = scene_after(look, now, drops & *column);
            int value = -value_of(look, &next, depth - 1, -beta, -alpha);
            alpha = value > alpha ? value : alpha;
            drops &= ~*column;
        }
    }
    return alpha;
}

static lookahead lookahead_for(const geometry *shape, int side, unsigned enemy_directions) {
    word odd = (word)odd_rows(shape);
    lookahead look = {.shape = shape, .good_rows = {odd, ~odd}};
    look.directions_seen[side] = SEES_ALL;
    look.directions_seen[!side] = enemy_directions;
    for (int rank = 0; rank < shape->width; rank++) {
        int column = column_by_centrality(shape->width, rank);
        look.columns_by_centrality[rank] = (word)column_cells(shape, column);
    }
    for (word left = (word)shape->all_cells; left; left &= left - 1) {
        look.cell_values[bit_of(left)] = lines_through(shape, left & -left);
    }
    return look;
}

/* Deepens until the question's depth or the node limit, and keeps the last whole round. */
column_set VALUE_COLUMNS(const tree_question *question, int values[DF_MAX_SIDE]) {
    const geometry *shape = question->shape;
    const position *at = question->at;
    int side = at->discs % 2;
    lookahead look = lookahead_for(shape, side, question->enemy_directions);
    scene now = {.mover = (word)at->mover, .occupied = (word)at->occupied, .discs = at->discs};
    now.own_threats = threats_seen(&look, side, now.mover, now.occupied);
    now.enemy_threats = threats_seen(&look, !side, now.mover ^ now.occupied, now.occupied);

    /* Even in a lost game, a player blocks the four that they see. */
    column_set blocks =
        question->candidates & columns_of(shape, now.enemy_threats & drops_in(&look, &now));
    column_set candidates = blocks ? blocks : question->candidates;
    for (int depth = 0; depth < question->max_depth; depth++) {
        int round[DF_MAX_SIDE] = {0};
        for (column_set left = candidates; left; left &= left - 1) {
            int column = __builtin_ctz(left);
            scene next = scene_after(&look, &now, (word)landing_cell(shape, at, column));
            round[column] = -value_of(&look, &next, depth, -TREE_WON, TREE_WON);
        }
        if (look.nodes > NODE_LIMIT) {
            break;
        }
        memcpy(values, round, sizeof round);
    }
    return candidates;
}
