#include "coursegen/write.h"

#include <math.h>
#include <stdlib.h>

#include "plan/course_file.h"

/* A person also gives replies that no bot would. */
static const double UNSEEN_REPLY_CHANCE = 0.005;
/* Of a player who mixes the levels' habits, beside each level's own weight of 1. */
static const double PERSONS_WEIGHT = 1;

/* A level is asked about a turn as often as it would come there in this many games. Level 5 is
 * slow. */
static const double SAMPLED_GAMES[DF_PERFECT_LEVEL] = {1e5, 1e5, 1e5, 1e4, 500, 2000};

typedef struct entry entry;

/* A turn of the course, as a player is likeliest to meet it. */
struct entry {
    const turn *at;
    df_board board;
    entry *parent;
    double chance_from_parent;
    double chance; /* that a game against a person comes here, by any way */
    double chance_by_level[DF_PERFECT_LEVEL];
    double finish; /* the weight of the games that come here and need no later card */
    int move;
    reply_odds odds;
    bool is_written;
};

typedef struct syllabus {
    course_graph *graph;
    budget work;
    entry *entries; /* by their number of discs, so each comes after all that lead to it */
    int count;
    bool has_gaps;
} syllabus;

static void count_turn(turn *at, void *context) {
    syllabus *self = context;
    self->count++;
    self->has_gaps |= at->choice == BY_PLAN && !at->plan;
}

static bool is_turned(const entry *item) {
    return !same_position(&item->board.now, &item->at->board.now);
}

static entry *reach(syllabus *self, const df_board *board, entry *parent, double chance) {
    const turn *at = df_graph_turn(self->graph, board);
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
        for (int seed = 0; seed < (int)wanted && self->work.status == DF_OK; seed++) {
            df_choice reply;
            self->work.status = df_bot_move(self->work.solver, moved, DF_MIN_LEVEL + level,
                                            (uint64_t)seed, NULL, &reply);
            if (self->work.status == DF_OK) {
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

static void write_odds(const reply_odds *odds, FILE *out) {
    for (int level = 0; level < DF_PERFECT_LEVEL; level++) {
        for (int column = 0; column < DF_STANDARD_WIDTH; column++) {
            fprintf(out, "%c%d", column ? ',' : level ? ' ' : '\t', odds->counts[level][column]);
        }
    }
}

/* A card comes after those on the way to it. */
static void write_entry(entry *item, FILE *out) {
    if (!item || item->is_written) {
        return;
    }
    write_entry(item->parent, out);
    item->is_written = true;

    char moves[COURSE_MOVES_SIZE];
    char code[DF_PLAN_CODE_SIZE];
    fprintf(out, "%s\t", df_course_moves(&item->board, moves));
    if (item->at->choice == BY_PLAN) {
        df_plan plan = is_turned(item) ? df_mirror_plan(item->at->plan) : *item->at->plan;
        fputs(df_plan_code(&plan, code), out);
    } else {
        df_plan single_move = {.board = item->board, .goal = DF_WIN, .move = item->move};
        fputs(item->at->must_block ? BLOCK_WORD : df_plan_code(&single_move, code), out);
        write_odds(&item->odds, out);
    }
    fputc('\n', out);
}

/* Whole games are taught first, the likeliest first, so the first few cards already win some. */
static void write_in_order(const syllabus *self, FILE *out) {
    fputs(COURSE_HEADING "\n", out);
    for (entry *likeliest = self->entries; likeliest;) {
        write_entry(likeliest, out);
        likeliest = NULL;
        for (entry *item = self->entries; item < self->entries + self->count; item++) {
            bool is_likelier = !likeliest || item->finish > likeliest->finish;
            likeliest = !item->is_written && is_likelier ? item : likeliest;
        }
    }
}

df_status df_write_course(course_graph *graph, df_solver *solver, FILE *out) {
    syllabus self = {.graph = graph, .work = df_budget_start(solver, NULL)};
    df_graph_walk(graph, count_turn, &self);
    if (self.has_gaps) {
        return DF_LIMIT_REACHED;
    }
    self.entries = calloc((size_t)self.count, sizeof *self.entries);
    if (!self.entries) {
        return DF_ERROR_MEMORY;
    }
    self.count = 0;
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
    if (self.work.status == DF_OK) {
        write_in_order(&self, out);
    }
    free(self.entries);
    return self.work.status;
}
