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

static bool take_position(df_solver *solver, const position_stream *stream, seat *place) {
    if (!stream->next(stream->context, &place->at, &place->ticket)) {
        return false;
    }
    place->known = df_root_known(solver, &place->at);
    return true;
}

/* Starts the seat's next test, on a new position if need be. False at the end of the stream. */
static bool keep_busy(df_solver *solver, const position_stream *stream, seat *place,
                      search_job *job) {
    for (;;) {
        while (place->known.lower == place->known.upper) {
            stream->solved(stream->context, place->ticket, place->known.lower,
                           solver->search.nodes - solver->nodes_reported);
            solver->nodes_reported = solver->search.nodes;
            if (!take_position(solver, stream, place)) {
                return false;
            }
        }
        place->target = df_root_next_target(&solver->search.shape, &place->at, place->known);
        solver->build->start(&solver->search, job, &place->at, place->target);
        if (job->result == JOB_RUNNING) {
            return true;
        }
        place->known = after_test(place->known, place->target, job->result);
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
            seat *place = &seats[each];
            if (jobs[each].result == JOB_RUNNING) {
                continue;
            }
            place->known = after_test(place->known, place->target, jobs[each].result);
            if (!keep_busy(solver, stream, place, &jobs[each])) {
                search_job idle = jobs[each];
                *place = seats[--count];
                jobs[each] = jobs[count];
                jobs[count] = idle;
            }
        }
    }
    return count > 0 ? DF_CANCELLED : DF_OK;
}
