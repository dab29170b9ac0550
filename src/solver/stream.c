#include "solver/stream.h"

#include "solver/root.h"

enum { SLICE_NODES = 4096 };

/* The position that one job is working on. */
typedef struct seat {
    position at;
    size_t ticket;
    bounds known;
    int target;
} seat;

static bool take_position(df_solver *solver, const position_stream *stream, seat *taken) {
    if (!stream->next(stream->context, &taken->at, &taken->ticket)) {
        return false;
    }
    taken->known = df_root_known(solver, &taken->at);
    return true;
}

/* Starts the seat's next test, on a new position if need be. False at the end of the stream. */
static bool keep_busy(df_solver *solver, const position_stream *stream, seat *taken,
                      search_job *job) {
    for (;;) {
        while (taken->known.lower == taken->known.upper) {
            stream->solved(stream->context, taken->ticket, taken->known.lower,
                           solver->search.nodes - solver->nodes_reported);
            solver->nodes_reported = solver->search.nodes;
            if (!take_position(solver, stream, taken)) {
                return false;
            }
        }
        taken->target = df_root_next_target(&solver->search.shape, &taken->at, taken->known);
        solver->build->start(&solver->search, job, &taken->at, taken->target);
        if (job->result == JOB_RUNNING) {
            return true;
        }
        taken->known = after_test(taken->known, taken->target, job->result);
    }
}

df_status df_solve_stream(df_solver *solver, const geometry *shape, const position_stream *stream) {
    df_solver_use_size(solver, shape);
    solver->nodes_reported = solver->search.nodes;
    solver->jobs_started = 0;
    solver->search.busy = NULL;
    search_job *jobs = solver->jobs.jobs;
    seat seats[MAX_JOBS];
    int count = 0;
    while (count < MAX_JOBS && take_position(solver, stream, &seats[count]) &&
           keep_busy(solver, stream, &seats[count], &jobs[count])) {
        count++;
    }
    while (count > 0 && !atomic_load(&solver->cancelled)) {
        df_growth_step(&solver->memory, &solver->search.table, solver->search.nodes);
        solver->build->advance(&solver->search, jobs, count, SLICE_NODES);
        for (int each = count - 1; each >= 0; each--) {
            seat *taken = &seats[each];
            if (jobs[each].result == JOB_RUNNING) {
                continue;
            }
            taken->known = after_test(taken->known, taken->target, jobs[each].result);
            if (!keep_busy(solver, stream, taken, &jobs[each])) {
                search_job idle = jobs[each];
                *taken = seats[--count];
                jobs[each] = jobs[count];
                jobs[count] = idle;
            }
        }
    }
    return count > 0 ? DF_CANCELLED : DF_OK;
}
