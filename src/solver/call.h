/* One call into the solver: its limits and its progress reports. */
#ifndef DF_SOLVER_CALL_H
#define DF_SOLVER_CALL_H

#include "solver/solver.h"

typedef struct solver_call {
    df_solver *solver;
    df_request request;
    const df_analysis *analysis; /* shown in reports, if not NULL */
    df_status status;            /* DF_OK until something stops the call */
    double started;
    double last_report;
    uint64_t nodes_before;
} solver_call;

/* The status is DF_ERROR_ARGUMENT if the request makes no sense. */
solver_call df_call_begin(df_solver *solver, const df_board *board, const df_request *request);

/* Checks the limits and reports if it is time to. Returns how many more nodes may be searched. */
uint64_t df_call_allowance(solver_call *call);

/* Reports that something new is proven. */
void df_call_report_change(solver_call *call);

#endif
