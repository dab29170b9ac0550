#include "solver/call.h"

#include "solver/platform.h"

static const double REPORT_SECONDS = 0.1;

solver_call df_call_begin(df_solver *solver, const df_board *board, const df_request *request) {
    df_solver_use_size(solver, &board->shape);
    solver_call call = {.solver = solver, .nodes_before = df_solver_nodes(solver)};
    if (request) {
        call.request = *request;
        call.started = call.last_report = df_clock_seconds();
    }
    bool sensible = call.request.seconds >= 0 && (unsigned)call.request.goal <= DF_GOAL_BEST;
    call.status = sensible ? DF_OK : DF_ERROR_ARGUMENT;
    return call;
}

static uint64_t nodes_used(const solver_call *call) {
    return df_solver_nodes(call->solver) - call->nodes_before;
}

static void report(solver_call *call, double now, bool changed) {
    df_progress progress = {nodes_used(call), now - call->started, call->analysis, changed};
    call->last_report = now;
    if (!call->request.on_progress(&progress, call->request.context)) {
        call->status = DF_CANCELLED;
    }
}

void df_call_report_change(solver_call *call) {
    if (call->request.on_progress) {
        report(call, df_clock_seconds(), true);
    }
}

uint64_t df_call_allowance(solver_call *call) {
    const df_request *request = &call->request;
    uint64_t used = nodes_used(call);
    if (call->status == DF_OK && (request->seconds > 0 || request->on_progress)) {
        double now = df_clock_seconds();
        /* Every call searches a little, so that even the shortest slices make progress. */
        if (request->seconds > 0 && now - call->started >= request->seconds && used > 0) {
            call->status = DF_LIMIT_REACHED;
        } else if (request->on_progress && now - call->last_report >= REPORT_SECONDS) {
            report(call, now, false);
        }
    }
    if (call->status == DF_OK && request->nodes && used >= request->nodes) {
        call->status = DF_LIMIT_REACHED;
    }
    if (atomic_load_explicit(&call->solver->cancelled, memory_order_relaxed)) {
        call->status = DF_CANCELLED;
    }
    if (call->status != DF_OK) {
        return 0;
    }
    return request->nodes ? request->nodes - used : UINT64_MAX;
}
