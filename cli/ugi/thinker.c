#include "ugi/thinker.h"

#include <inttypes.h>
#include <stdlib.h>

#include "io/monitor.h"
#include "io/output.h"
#include "jobs/engine.h"
#include "ugi/words.h"

/* The best level that takes well under a millisecond. */
enum { EMERGENCY_LEVEL = 3, SCORE_TEXT_SIZE = 32 };

static const double INFO_SECONDS = 1;

struct thinker {
    monitor guard;
    pthread_t searcher;
    pthread_t timekeeper;
    bool quitting;
    bool searching; /* the solver is in use, perhaps for a move that has already gone out */
    df_board *searched;

    /* The latest `go`. */
    uint64_t serial;
    assignment task;
    df_board *board;
    bool owed;     /* its move has not gone out */
    bool taken_up; /* by the searcher */
    bool decided;
    bool stopped;
    int column; /* the move to send if time ran out now */
};

/* The searcher's own copy of a `go`. */
typedef struct attempt {
    thinker *self;
    uint64_t serial;
    assignment task;
    df_board *board;
    uint64_t nodes_before;
    double last_info;
} attempt;

static bool is_current(const attempt *work) {
    return work->self->owed && work->self->serial == work->serial;
}

/* A score is sent only once it is exact. */
static void send_info(attempt *work, const df_verdict *verdict) {
    char score[SCORE_TEXT_SIZE] = "";
    if (verdict && verdict->lower == verdict->upper) {
        snprintf(score, sizeof score, " score %s %d", verdict->lower ? "mate" : "cp",
                 verdict->lower < 0 ? -verdict->distance : verdict->distance);
    }
    work->last_info = seconds_now();
    double seconds = work->last_info - work->task.started;
    uint64_t nodes = df_solver_nodes(work->task.solver) - work->nodes_before;
    say("info%s time %.0f nodes %" PRIu64 " nps %.0f pv %d", score, seconds * 1000, nodes,
        seconds > 0 ? (double)nodes / seconds : 0, work->self->column + 1);
}

/* Keeps the emergency move, unless another is proven better. */
static int improved_column(const df_analysis *analysis, int column) {
    for (int other = 0; other < analysis->width; other++) {
        const df_column *rival = &analysis->columns[other];
        if (rival->playable &&
            (rival->best ? !analysis->columns[column].best
                         : rival->verdict.lower > analysis->columns[column].verdict.upper)) {
            column = other;
        }
    }
    return column;
}

static bool on_progress(const df_progress *progress, void *context) {
    attempt *work = context;
    thinker *self = work->self;
    monitor_enter(&self->guard);
    bool wanted = is_current(work);
    if (wanted && progress->analysis) {
        self->column = improved_column(progress->analysis, self->column);
    }
    if (wanted && seconds_now() - work->last_info >= INFO_SECONDS) {
        send_info(work, progress->analysis ? &progress->analysis->position : NULL);
    }
    monitor_leave(&self->guard);
    return wanted;
}

static void think(attempt *work) {
    const assignment *task = &work->task;
    df_request request = {.nodes = task->plan.nodes, .on_progress = on_progress, .context = work};
    if (task->plan.seconds > 0) {
        const double instant = 1e-9;
        double left = task->started + task->plan.seconds - seconds_now();
        request.seconds = left > instant ? left : instant;
    }
    df_choice choice;
    df_bot_move(task->solver, work->board, task->level, task->seed, &request, &choice);
    df_verdict verdict;
    if (choice.proven) {
        df_analysis recalled;
        df_analyze(task->solver, work->board, &(df_request){.nodes = 1}, &recalled);
        verdict = recalled.position;
    }

    thinker *self = work->self;
    monitor_enter(&self->guard);
    if (is_current(work)) {
        self->column = choice.column >= 0 ? choice.column : self->column;
        self->decided = true;
        send_info(work, choice.proven ? &verdict : NULL);
    }
    monitor_leave(&self->guard);
}

static void *run_searcher(void *argument) {
    thinker *self = argument;
    monitor_enter(&self->guard);
    while (!self->quitting) {
        if (!self->owed || self->taken_up) {
            monitor_wait(&self->guard, NO_DEADLINE);
            continue;
        }
        self->taken_up = self->searching = true;
        df_board_copy(self->searched, self->board);
        attempt work = {.self = self,
                        .serial = self->serial,
                        .task = self->task,
                        .board = self->searched,
                        .nodes_before = df_solver_nodes(self->task.solver),
                        .last_info = self->task.started};
        (self->stopped ? df_solver_cancel : df_solver_resume)(work.task.solver);
        monitor_leave(&self->guard);
        think(&work);
        monitor_enter(&self->guard);
        self->searching = false;
        monitor_notify(&self->guard);
    }
    monitor_leave(&self->guard);
    return NULL;
}

static void *run_timekeeper(void *argument) {
    thinker *self = argument;
    monitor_enter(&self->guard);
    while (!self->quitting) {
        const limits *plan = &self->task.plan;
        bool is_timed = self->owed && plan->last_seconds > 0;
        double deadline = is_timed ? self->task.started + plan->last_seconds : NO_DEADLINE;
        bool is_ready = self->owed && self->decided && (self->stopped || !plan->infinite);
        if (!is_ready && seconds_now() < deadline) {
            monitor_wait(&self->guard, deadline);
            continue;
        }
        say("bestmove %d", self->column + 1);
        self->owed = false;
        df_solver_cancel(self->task.solver);
        monitor_notify(&self->guard);
    }
    monitor_leave(&self->guard);
    return NULL;
}

thinker *thinker_new(const invocation *call) {
    thinker *self = allocated(calloc(1, sizeof *self));
    self->board = new_board(call);
    self->searched = new_board(call);
    monitor_init(&self->guard);
    if (pthread_create(&self->searcher, NULL, run_searcher, self) != 0 ||
        pthread_create(&self->timekeeper, NULL, run_timekeeper, self) != 0) {
        fail("cannot start a thread");
    }
    return self;
}

void thinker_free(thinker *self) {
    thinker_stop(self);
    thinker_await_rest(self);
    monitor_enter(&self->guard);
    self->quitting = true;
    monitor_notify(&self->guard);
    monitor_leave(&self->guard);
    pthread_join(self->searcher, NULL);
    pthread_join(self->timekeeper, NULL);
    monitor_destroy(&self->guard);
    df_board_free(self->board);
    df_board_free(self->searched);
    free(self);
}

void thinker_go(thinker *self, const df_board *board, const assignment *task) {
    df_choice emergency;
    df_bot_move(NULL, board, task->level < EMERGENCY_LEVEL ? task->level : EMERGENCY_LEVEL,
                task->seed, NULL, &emergency);
    monitor_enter(&self->guard);
    self->serial++;
    self->task = *task;
    df_board_copy(self->board, board);
    self->column = emergency.column;
    self->owed = true;
    self->taken_up = self->decided = self->stopped = false;
    monitor_notify(&self->guard);
    monitor_leave(&self->guard);
}

void thinker_stop(thinker *self) {
    monitor_enter(&self->guard);
    if (self->owed) {
        self->stopped = true;
        df_solver_cancel(self->task.solver);
        monitor_notify(&self->guard);
    }
    monitor_leave(&self->guard);
}

void thinker_stop_infinite(thinker *self) {
    if (self->task.plan.infinite) {
        thinker_stop(self);
    }
}

bool thinker_owes_move(thinker *self) {
    monitor_enter(&self->guard);
    bool owed = self->owed;
    monitor_leave(&self->guard);
    return owed;
}

static void await(thinker *self, bool until_rest) {
    thinker_stop_infinite(self);
    monitor_enter(&self->guard);
    while (self->owed || (until_rest && self->searching)) {
        monitor_wait(&self->guard, NO_DEADLINE);
    }
    monitor_leave(&self->guard);
}

void thinker_await_move(thinker *self) {
    await(self, false);
}

void thinker_await_rest(thinker *self) {
    await(self, true);
}
