#include "solver/team.h"

#include <stdlib.h>

#include "solver/platform.h"

enum {
    /* The nodes between two looks at the limits and at the other threads. */
    SLICE_NODES = 512,
    /* Jobs on one test repeat some of each other's work, so fewer pay than MAX_JOBS. */
    JOBS_PER_TEST = 2,
    /* How long a test must have run to repay more jobs, and then more threads. */
    NODES_BEFORE_JOBS = 2048,
    NODES_BEFORE_THREADS = 8192,
};

typedef struct helper {
    struct team *team;
    search_thread search;
    job_set jobs;
    thread_handle handle;
} helper;

/* The threads that help the calling one with its current test. */
typedef struct team {
    df_solver *solver;
    helper *helpers;
    int helper_count;
    bool hired;
    atomic_int result;          /* JOB_RUNNING until a helper has one */
    atomic_bool dismissed;      /* the helpers are to stop */
    _Atomic uint64_t new_nodes; /* the helpers', not yet counted by the caller */
} team;

static int first_result(const search_job *jobs, int count) {
    for (int each = 0; each < count; each++) {
        if (jobs[each].result != JOB_RUNNING) {
            return jobs[each].result;
        }
    }
    return JOB_RUNNING;
}

static void start_jobs(const df_solver *solver, search_thread *thread, search_job *jobs,
                       int count) {
    for (int each = 0; each < count; each++) {
        solver->build->start(thread, &jobs[each], &solver->test_root, solver->test_target);
    }
}

static void *help(void *argument) {
    helper *self = argument;
    team *group = self->team;
    search_job *jobs = self->jobs.jobs;
    start_jobs(group->solver, &self->search, jobs, JOBS_PER_TEST);
    while (!atomic_load(&group->dismissed)) {
        int result = first_result(jobs, JOBS_PER_TEST);
        if (result != JOB_RUNNING) {
            atomic_store(&group->result, result);
            break;
        }
        uint64_t nodes_before = self->search.nodes;
        group->solver->build->advance(&self->search, jobs, JOBS_PER_TEST, SLICE_NODES);
        atomic_fetch_add(&group->new_nodes, self->search.nodes - nodes_before);
    }
    return NULL;
}

/* Helpers that cannot be had are done without: the caller alone still gets the answer. */
static void hire_helpers(team *group) {
    df_solver *solver = group->solver;
    group->hired = true;
    atomic_store(&group->dismissed, false);
    group->helpers = calloc(solver->threads - 1, sizeof *group->helpers);
    while (group->helpers && group->helper_count < solver->threads - 1) {
        helper *next = &group->helpers[group->helper_count];
        *next = (helper){.team = group, .search = solver->search};
        if (!df_jobs_reserve(&next->jobs, solver->variant) ||
            !df_thread_start(&next->handle, help, next)) {
            df_jobs_release(&next->jobs);
            return;
        }
        group->helper_count++;
    }
}

static void count_helper_nodes(team *group) {
    group->solver->helper_nodes += atomic_exchange(&group->new_nodes, 0);
}

static void dismiss_helpers(team *group) {
    atomic_store(&group->dismissed, true);
    for (int each = 0; each < group->helper_count; each++) {
        df_thread_join(group->helpers[each].handle);
        df_jobs_release(&group->helpers[each].jobs);
    }
    count_helper_nodes(group);
    free(group->helpers);
    group->helpers = NULL;
    group->helper_count = 0;
    group->hired = false;
}

/* Takes on more memory, jobs and threads as the test proves long. */
static void scale_up(team *group) {
    df_solver *solver = group->solver;
    uint64_t spent = solver->search.nodes - solver->test_nodes_before;
    /* Where waits cannot be hidden, any number of short tests do best on a table in the cache. */
    uint64_t work = HAS_PREFETCH ? df_solver_nodes(solver) : spent;
    if (df_growth_step(&solver->memory, &solver->search.table, work)) {
        dismiss_helpers(group); /* new ones will use the new table */
    }
    if (!SHARES_TESTS || is_on_starter(&solver->memory)) {
        return;
    }
    if (solver->jobs_started == 1 && spent >= NODES_BEFORE_JOBS) {
        solver->search.busy = &solver->busy;
        start_jobs(solver, &solver->search, solver->jobs.jobs + 1, JOBS_PER_TEST - 1);
        solver->jobs_started = JOBS_PER_TEST;
    }
    if (!group->hired && solver->threads > 1 && spent >= NODES_BEFORE_THREADS) {
        hire_helpers(group);
    }
}

static void begin_test(df_solver *solver, const position *root, int target) {
    solver->test_root = *root;
    solver->test_target = target;
    solver->test_nodes_before = solver->search.nodes;
    solver->search.busy = NULL;
    start_jobs(solver, &solver->search, solver->jobs.jobs, 1);
    solver->jobs_started = 1;
}

int df_team_test(solver_call *call, const position *root, int target) {
    df_solver *solver = call->solver;
    if (!df_call_allowance(call)) {
        return JOB_RUNNING;
    }
    if (!solver->jobs_started || !same_position(root, &solver->test_root) ||
        target != solver->test_target) {
        begin_test(solver, root, target);
    }
    team group = {.solver = solver, .result = JOB_RUNNING};
    int result = first_result(solver->jobs.jobs, solver->jobs_started);
    for (uint64_t allowed; result == JOB_RUNNING && (allowed = df_call_allowance(call));) {
        scale_up(&group);
        solver->build->advance(&solver->search, solver->jobs.jobs, solver->jobs_started,
                               allowed < SLICE_NODES ? allowed : SLICE_NODES);
        count_helper_nodes(&group);
        result = first_result(solver->jobs.jobs, solver->jobs_started);
        result = result == JOB_RUNNING ? atomic_load(&group.result) : result;
    }
    dismiss_helpers(&group);
    if (result != JOB_RUNNING) {
        solver->jobs_started = 0;
    }
    return result;
}
