/* The search itself, compiled once for each file in variants/. */
#include "board/score.h"
#include "search/keys.h"
#include "search/ordering.h"
#include "search/rules.h"
#include "search/search.h"

enum {
    MAX_CHILDREN = (MAX_COLUMNS + LANE_COUNT - 1) / LANE_COUNT * LANE_COUNT,
    INDEX_BITS = 4,
    INDEX_MASK = (1 << INDEX_BITS) - 1,
    FIRST_IN_LINE = 1 << 30,
    /* Closer to the end than this, a subtree is too small to share between threads. */
    MIN_SHARED_EMPTY_CELLS = 16,
};

/* A position on the current path, as the table knows it. */
typedef struct path_step {
    table_key key;
    int target;
} path_step;

typedef struct searcher {
    layout board;
    table table;
    search_thread *thread;
    uint64_t nodes;
    int root_discs;
    int trail_discs;   /* the position on the path with this many discs may have a trail step */
    int settled_discs; /* another thread has settled the position on the path with this many */
    path_step path[DF_MAX_CELLS];
} searcher;

/* The children of one node that static knowledge has not settled. */
typedef struct move_list {
    _Alignas(lanes) word drop[MAX_CHILDREN];
    word threats[MAX_CHILDREN];
    word replies[MAX_CHILDREN];
    word key_low[MAX_CHILDREN];
    word key_high[MAX_CHILDREN];
    word promise[MAX_CHILDREN];
    bucket *home[MAX_CHILDREN];
    int rank[MAX_CHILDREN]; /* promise and index of a child still to be searched, else 0 */
    unsigned open;          /* a bit for each index in use */
    word refuted;
    int best; /* the highest score that the refuted drops allow */
} move_list;

enum { NO_CUTOFF = -SCORE_LIMIT - 1 };

HOT table_key key_at(const move_list *moves, int index) {
    return (table_key){(uint64_t)moves->key_low[index], (uint64_t)moves->key_high[index]};
}

/* Fills the list, or returns a lower bound of `target` or more that needs no search. */
HOT int list_moves(searcher *self, const node *at, int target, move_list *moves) {
    const layout *board = &self->board;
    int later_win = win_score(board->cells, at->discs + 4);
    moves->open = 0;
    word drops = at->drops;
    for (int first = 0; drops; first += LANE_COUNT) {
        children next = children_of(board, at, take_cells(&drops));
        lanes in_use = where_any(next.drop);
        if (nonzero_lanes(next.drop & where_zero(next.replies))) {
            return win_score(board->cells, at->discs + 2);
        }
        if (later_win < target) {
            continue;
        }
        if (nonzero_lanes(in_use & rules_prove(board, &next, at->discs + 1, target))) {
            return max_int(target, 0);
        }
        child_keys keys = keys_of(board, &next);
        store_lanes(moves->key_low + first, keys.low);
        store_lanes(moves->key_high + first, keys.high);
        unsigned open = nonzero_lanes(next.drop) << first;
        moves->open |= open;
        for (; open; open &= open - 1) {
            int index = __builtin_ctz(open);
            moves->home[index] = table_bucket(&self->table, key_at(moves, index));
            __builtin_prefetch(moves->home[index]);
        }
        store_lanes(moves->drop + first, next.drop);
        store_lanes(moves->threats + first, next.my_threats);
        store_lanes(moves->replies + first, next.replies);
        store_lanes(moves->promise + first, promise_of(board, at, &next));
    }
    moves->refuted = 0;
    moves->best = moves->open ? -SCORE_LIMIT : later_win;
    return NO_CUTOFF;
}

/* Ranks the children that the table leaves open, or returns a lower bound of `target` or more. */
HOT int probe_moves(const searcher *self, int target, move_list *moves) {
    int lower = NO_CUTOFF;
    memset(moves->rank, 0, sizeof moves->rank);
    for (unsigned open = moves->open; open; open &= open - 1) {
        int index = __builtin_ctz(open);
        bounds child = table_probe(&self->table, moves->home[index], key_at(moves, index));
        bool refuted = -child.lower < target;
        lower = max_int(lower, -child.upper);
        moves->best = max_int(moves->best, refuted ? -child.lower : -SCORE_LIMIT);
        moves->rank[index] =
            (((int)moves->promise[index] + 2) << INDEX_BITS | index) & (refuted - 1);
    }
    return lower >= target ? lower : NO_CUTOFF;
}

HOT int top_rank(const move_list *moves) {
    int top = 0;
    for (int index = 0; index < MAX_CHILDREN; index++) {
        top = max_int(top, moves->rank[index]);
    }
    return top;
}

static void leave_trail(searcher *self, const node *at, int target, const move_list *moves,
                        int current) {
    trail_step *step = &self->thread->trail[at->discs];
    *step =
        (trail_step){at->mover, at->occupied, at->drops, moves->drop[current], target, moves->best};
    for (int index = 0; index < MAX_CHILDREN; index++) {
        if (moves->rank[index] || index == current) {
            step->refuted_drops ^= moves->drop[index];
        }
    }
}

static bool is_on_trail(const searcher *self, const node *at, int target) {
    const trail_step *step = &self->thread->trail[at->discs];
    return step->current_drop && step->mover == at->mover && step->occupied == at->occupied &&
           step->target == target;
}

static void follow_trail(searcher *self, const node *at, move_list *moves) {
    const trail_step *step = &self->thread->trail[at->discs];
    moves->best = max_int(moves->best, step->best);
    for (int index = 0; index < MAX_CHILDREN; index++) {
        if (moves->rank[index] && moves->drop[index] & step->refuted_drops) {
            moves->rank[index] = 0;
        } else if (moves->rank[index] && moves->drop[index] == step->current_drop) {
            moves->rank[index] |= FIRST_IN_LINE;
        }
    }
    self->trail_discs++;
}

HOT int settled_score(const searcher *self, table_key key, int target) {
    bounds known = table_probe(&self->table, table_bucket(&self->table, key), key);
    return known.lower >= target ? known.lower : known.upper < target ? known.upper : NO_CUTOFF;
}

/* Whether to go on: the owner may call a stop, and another thread may have made this work moot. */
static bool poll_search(searcher *self, int discs) {
    search_thread *thread = self->thread;
    thread->nodes = self->nodes;
    if (!thread->poll(thread)) {
        return false;
    }
    int shared_end = min_int(discs, self->board.cells - MIN_SHARED_EMPTY_CELLS);
    for (int each = self->root_discs + 1; thread->busy && each <= shared_end; each++) {
        if (settled_score(self, self->path[each].key, self->path[each].target) != NO_CUTOFF) {
            self->settled_discs = each;
            return false;
        }
    }
    return true;
}

static int search(searcher *self, const node *at, int target);

/* Searches a child and stores what that proves. The result is for the child's mover. */
HOT int search_child(searcher *self, const node *at, int target, const move_list *moves,
                     int index) {
    word drop = moves->drop[index];
    node child = {.mover = at->mover ^ at->occupied,
                  .occupied = at->occupied | drop,
                  .mover_threats = at->opponent_threats & ~drop,
                  .opponent_threats = moves->threats[index],
                  .drops = moves->replies[index],
                  .discs = at->discs + 1};
    uint64_t nodes_before = self->nodes;
    int score = search(self, &child, target);
    if (score != SEARCH_STOPPED) {
        bounds proven =
            score >= target ? (bounds){score, SCORE_LIMIT} : (bounds){-SCORE_LIMIT, score};
        table_store(&self->table, moves->home[index], key_at(moves, index), proven,
                    (self->nodes - nodes_before) | 1);
    }
    return score;
}

enum { SEARCH_DEFERRED = SEARCH_STOPPED + 1 };

/* search_child, for several threads: a child that another one is in may wait until last. */
static int search_shared_child(searcher *self, const node *at, int target, const move_list *moves,
                               int index, bool may_wait) {
    table_key key = key_at(moves, index);
    uint64_t hash = key_hash(key);
    uint32_t mark = (uint32_t)hash | 1;
    _Atomic uint32_t *slot = &self->thread->busy->slots[(hash >> 32) % BUSY_SLOTS];
    for (;;) {
        int score = settled_score(self, key, target);
        if (score != NO_CUTOFF) {
            return score;
        }
        bool taken = atomic_load_explicit(slot, memory_order_relaxed) == mark;
        if (taken && may_wait) {
            return SEARCH_DEFERRED;
        }
        atomic_store_explicit(slot, mark, memory_order_relaxed);
        self->path[at->discs + 1] = (path_step){key, target};
        score = search_child(self, at, target, moves, index);
        atomic_store_explicit(slot, 0, memory_order_relaxed);
        if (score != SEARCH_STOPPED || self->settled_discs != at->discs + 1) {
            return score;
        }
        self->settled_discs = 0;
    }
}

/* Null-window, fail-soft negamax; the contract is that of search_build.test. */
static int search(searcher *self, const node *at, int target) {
    int cells = self->board.cells;
    bool resuming = at->discs == self->trail_discs && is_on_trail(self, at, target);
    if (!resuming) {
        self->trail_discs = -1;
        if (self->nodes >= self->thread->poll_at && !poll_search(self, at->discs)) {
            return SEARCH_STOPPED;
        }
        self->nodes++;
    }
    int soonest_loss = -win_score(cells, at->discs + 3);
    if (soonest_loss >= target || at->discs >= cells - 2) {
        return soonest_loss;
    }

    move_list moves;
    int cutoff = list_moves(self, at, target, &moves);
    if (cutoff == NO_CUTOFF) {
        cutoff = probe_moves(self, target, &moves);
    }
    if (cutoff != NO_CUTOFF) {
        return cutoff;
    }
    if (resuming) {
        follow_trail(self, at, &moves);
    }

    bool shared = self->thread->busy && cells - at->discs > MIN_SHARED_EMPTY_CELLS;
    bool eldest = true;
    for (int rank = top_rank(&moves); rank; rank = top_rank(&moves), eldest = false) {
        int index = rank & INDEX_MASK;
        moves.rank[index] = 0;
        bool may_wait = !eldest && rank >> INDEX_BITS > 1;
        int score = shared ? search_shared_child(self, at, 1 - target, &moves, index, may_wait)
                           : search_child(self, at, 1 - target, &moves, index);
        if (score == SEARCH_DEFERRED) {
            moves.rank[index] = 1 << INDEX_BITS | index;
        } else if (score == SEARCH_STOPPED) {
            leave_trail(self, at, target, &moves, index);
            return SEARCH_STOPPED;
        } else if (-score >= target) {
            return -score;
        } else {
            moves.best = max_int(moves.best, -score);
        }
    }
    return moves.best;
}

static node root_node(const layout *board, const geometry *shape, const position *root) {
    return (node){
        .mover = to_layout(board, shape, root->mover),
        .occupied = to_layout(board, shape, root->occupied),
        .mover_threats = to_layout(board, shape, threat_cells(shape, root->mover, root->occupied)),
        .opponent_threats =
            to_layout(board, shape, threat_cells(shape, opponent_discs(root), root->occupied)),
        .drops = to_layout(board, shape, non_losing_drops(shape, root)),
        .discs = root->discs,
    };
}

static int test(search_thread *thread, const geometry *shape, const position *root, int target) {
    searcher self = {.board = layout_of(shape),
                     .table = thread->table,
                     .thread = thread,
                     .nodes = thread->nodes,
                     .root_discs = root->discs,
                     .trail_discs = root->discs};
    node at = root_node(&self.board, shape, root);
    int score = search(&self, &at, target);
    thread->nodes = self.nodes;
    return score;
}

const search_build SEARCH_BUILD = {.test = test};
