#include "coursegen/syllabus.h"

#include <math.h>
#include <stdlib.h>

/* A person also gives replies that no bot would. */
static const double UNSEEN_REPLY_CHANCE = 0.005;
/* Of a player who mixes the levels' habits, beside each level's own weight of 1. */
static const double PERSONS_WEIGHT = 1;

/* A level is asked about a turn as often as it would come there in this many games. Level 5 is
 * slow. */
static const double SAMPLED_GAMES[DF_PERFECT_LEVEL] = {1e5, 1e5, 1e5, 1e4, 500, 2000};

/* A turn that this share of the games comes to is as popular as can be. */
static const double POPULAR_SHARE = 0.01;
static const double NOTABLE_RISE = 0.25;

static void count_turn(turn *at, void *context) {
    syllabus *self = context;
    self->count++;
    self->has_gaps |= at->choice == BY_PLAN && !at->plan;
}

static entry *reach(syllabus *self, const df_board *board, entry *parent, double chance) {
    turn *at = df_graph_turn(self->graph, board);
    entry *item = self->entries;
    while (item < self->entries + self->count && item->at != at) {
        item++;
    }
    self->count += item->at == NULL;
    item->at = at;
    item->chance += chance;
    if (chance > item->chance_from_parent) {
        item->board = *board;
        item->parent = parent;
        item->chance_from_parent = chance;
    }
    return item;
}

static void sample_replies(syllabus *self, const df_board *moved, entry *item) {
    for (int level = 0; level < DF_PERFECT_LEVEL; level++) {
        double wanted =
            1 + fmin(item->chance_by_level[level] * SAMPLED_GAMES[level], MOST_SAMPLES - 1);
        for (int seed = 0; seed < (int)wanted && self->work->status == DF_OK; seed++) {
            df_choice reply;
            self->work->status = df_bot_move(self->work->solver, moved, DF_MIN_LEVEL + level,
                                             (uint64_t)seed, NULL, &reply);
            if (self->work->status == DF_OK) {
                item->odds.counts[level][reply.column]++;
            }
        }
    }
}

static double chance_of_reply(const reply_odds *odds, int column) {
    double sum = 0;
    for (int level = 0; level < DF_PERFECT_LEVEL; level++) {
        sum += share_of_reply(odds, level, column);
    }
    return UNSEEN_REPLY_CHANCE + sum / DF_PERFECT_LEVEL;
}

static double weight_of(const entry *item) {
    double weight = PERSONS_WEIGHT * item->chance;
    for (int level = 0; level < DF_PERFECT_LEVEL; level++) {
        weight += item->chance_by_level[level];
    }
    return weight;
}

static void follow_move(syllabus *self, entry *item) {
    int column = item->at->branches[item->at->choice].column;
    item->move = is_turned(item) ? DF_STANDARD_WIDTH - 1 - column : column;
    df_board moved = board_with(&item->board, item->move);
    column_set lasting = columns_of(&moved.shape, non_losing_drops(&moved.shape, &moved.now));
    sample_replies(self, &moved, item);
    for (int reply = 0; reply < DF_STANDARD_WIDTH; reply++) {
        double chance = item->chance * chance_of_reply(&item->odds, reply);
        if (lasting & only_column(reply)) {
            df_board replied = board_with(&moved, reply);
            entry *next = reach(self, &replied, item, chance);
            for (int level = 0; level < DF_PERFECT_LEVEL; level++) {
                next->chance_by_level[level] +=
                    item->chance_by_level[level] * share_of_reply(&item->odds, level, reply);
            }
        } else if (df_board_can_play(&moved, reply)) {
            item->finish += weight_of(item) * chance_of_reply(&item->odds, reply);
        }
    }
}

syllabus df_draw_up_syllabus(course_graph *graph, budget *work) {
    syllabus self = {.graph = graph, .work = work};
    df_graph_walk(graph, count_turn, &self);
    self.entries = calloc((size_t)self.count, sizeof *self.entries);
    self.count = 0;
    if (!self.entries) {
        work->status = DF_ERROR_MEMORY;
        return self;
    }
    entry *first = reach(&self, &graph->root->board, NULL, 1);
    for (int level = 0; level < DF_PERFECT_LEVEL; level++) {
        first->chance_by_level[level] = 1;
    }
    for (entry *item = self.entries; item < self.entries + self.count; item++) {
        if (item->at->choice == BY_PLAN) {
            item->finish = weight_of(item);
        } else {
            follow_move(&self, item);
        }
    }
    return self;
}

bool df_weigh_popularity(course_graph *graph, budget *work) {
    syllabus self = df_draw_up_syllabus(graph, work);
    bool has_risen = false;
    for (entry *item = self.entries; item < self.entries + self.count; item++) {
        double share = weight_of(item) / (PERSONS_WEIGHT + DF_PERFECT_LEVEL);
        double popularity = fmin(share / POPULAR_SHARE, 1);
        has_risen |= popularity > item->at->popularity + NOTABLE_RISE;
        item->at->popularity = fmax(item->at->popularity, popularity);
    }
    free(self.entries);
    return has_risen;
}
