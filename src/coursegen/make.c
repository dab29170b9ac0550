#include "coursegen/coursegen.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "board/error.h"
#include "coursegen/choose.h"
#include "coursegen/journal.h"
#include "coursegen/study.h"
#include "coursegen/syllabus.h"
#include "coursegen/write.h"

enum {
    FEWEST_DISCS = 6, /* of a board on which a plan is sought */
    FIRST_LOOK = 1200 * 1000,
    /* In the first round; a turn gets this for each card that a plan would save. */
    EFFORT_PER_CARD = 300 * 1000,
    MOST_CARDS_COUNTED = 20,
    /* Times the square of a plan's length, and more for a popular one. */
    SHORTENING_EFFORT = 10 * 1000,
    POPULAR_FACTOR = 15,
    STUDIES_BETWEEN_CHOICES = 80,
    FINAL_CHOICES = 5,
};

static const double FIRST_CAUTION = 1.3;
static const double CAUTION_KEPT = 0.85; /* from one round to the next */

/* What a round does, in order. Each stage waits until those before it have nothing to do. */
typedef enum stage { EXPLORING, DEEPENING, SHORTENING, WEIGHING } stage;

typedef struct maker {
    const course_job *job;
    course_graph *graph;
    df_planner *planner;
    FILE *journal;
    budget work;
    course_progress progress;
    stage now;
    int studies_left;
    bool has_worked;
    int plans_by_length[MAX_RULES + 1];
} maker;

/* The effort that a turn of the course should have had by this stage. */
static uint64_t effort_due(const maker *self, const turn *at) {
    int doublings = self->progress.round - 1;
    if (at->plan) {
        double rules = self->now == SHORTENING ? at->plan->list.count : 0;
        double care = 1 + POPULAR_FACTOR * at->popularity;
        return (uint64_t)ldexp(rules * rules * care * SHORTENING_EFFORT, doublings);
    }
    if (at->board.now.discs < FEWEST_DISCS) {
        return 0;
    }
    double saved = self->now == EXPLORING ? 0 : fmin(at->cost - 1, MOST_CARDS_COUNTED);
    return (uint64_t)fmax(FIRST_LOOK, ldexp(saved * EFFORT_PER_CARD, doublings));
}

static void work_on(turn *at, void *context) {
    maker *self = context;
    uint64_t due = effort_due(self, at);
    /* A little more effort is not worth a fresh start. */
    if (3 * at->effort < 2 * due && self->work.status == DF_OK) {
        self->has_worked = true;
        if (self->studies_left-- <= 0) {
            return;
        }
        df_study_turn(self->graph, at, due, self->planner, &self->work);
        self->work.status = df_journal_add(self->journal, at) ? self->work.status : DF_ERROR_IO;
        self->progress.studies++;
    }
    bool may_do_better = !at->plan || at->must_block || at->cost > 2;
    if (may_do_better && !at->branch_count) {
        df_graph_list_branches(self->graph, at, &self->work);
        self->has_worked = true;
    }
}

static void count_card(turn *at, void *context) {
    maker *self = context;
    self->progress.cards +=
        at->choice == BY_PLAN ? (at->plan ? 1 : (int)at->cost) : !at->must_block;
    if (at->choice == BY_PLAN && at->plan) {
        self->progress.plans++;
        self->plans_by_length[at->plan->list.count]++;
    }
}

static void report(maker *self, bool round_is_over) {
    course_progress *progress = &self->progress;
    progress->cards = progress->plans = progress->median_rules = 0;
    memset(self->plans_by_length, 0, sizeof self->plans_by_length);
    df_graph_walk(self->graph, count_card, self);
    for (int counted = self->plans_by_length[0]; 2 * counted < progress->plans;) {
        counted += self->plans_by_length[++progress->median_rules];
    }
    if (!self->job->on_progress(progress, round_is_over, self->job->context) &&
        self->work.status == DF_OK) {
        self->work.status = DF_CANCELLED;
    }
}

static void run_round(maker *self) {
    double caution = FIRST_CAUTION * pow(CAUTION_KEPT, self->progress.round - 1);
    for (self->now = EXPLORING; self->now <= WEIGHING && self->work.status == DF_OK;) {
        df_choose_course(self->graph, caution);
        self->has_worked = false;
        self->studies_left = STUDIES_BETWEEN_CHOICES;
        if (self->now == WEIGHING) {
            self->has_worked = df_weigh_popularity(self->graph, &self->work);
        } else {
            df_graph_walk(self->graph, work_on, self);
        }
        self->now = self->has_worked ? EXPLORING : self->now + 1;
        report(self, self->now > WEIGHING);
    }
}

df_status df_make_course(const course_job *job, FILE *out, df_error *error) {
    maker self = {.job = job, .graph = df_graph_new(), .work = df_budget_start(job->solver, NULL)};
    df_status status = df_journal_open(job->journal, self.graph, &self.journal, error);
    if (status == DF_OK) {
        self.work.status = df_planner_new(&self.graph->root->board, 0, &self.planner);
        for (self.progress.round = 1; self.progress.round <= job->rounds; self.progress.round++) {
            run_round(&self);
        }
        for (int choice = 0; choice < FINAL_CHOICES; choice++) {
            df_choose_course(self.graph, FULL_CAUTION);
        }
        status = self.work.status == DF_OK ? df_write_course(self.graph, &self.work, out)
                                           : self.work.status;
        df_refuse(error, status, "%s: %s", job->journal,
                  status == DF_ERROR_IO ? strerror(errno) : df_status_text(status));
    }
    if (self.journal) {
        fclose(self.journal);
    }
    df_planner_free(self.planner);
    df_graph_free(self.graph);
    return status;
}
