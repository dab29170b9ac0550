#include <inttypes.h>

#include "io/output.h"
#include "jobs/engine.h"
#include "jobs/sampling.h"

/* Changing any of these changes the signature. */
enum { BENCH_SEED = 1, BENCH_POSITIONS = 100, BENCH_EMPTY_CELLS = 31, BENCH_MIN_DISCS = 6 };

static void print_figures(const invocation *call, const df_solver *solver, double seconds) {
    uint64_t nodes = df_solver_nodes(solver);
    double speed = (double)nodes / seconds;
    /* On several threads the count differs from run to run. */
    bool has_signature = df_solver_threads(solver) == 1;
    if (call->json) {
        print_json(json_pack("{ss si si sI sf sI so}", "variant", df_solver_variant(solver),
                             "threads", df_solver_threads(solver), "positions", BENCH_POSITIONS,
                             "nodes", (json_int_t)nodes, "seconds", seconds, "nodes_per_second",
                             (json_int_t)speed, "signature",
                             has_signature ? json_integer((json_int_t)nodes) : json_null()));
        return;
    }
    printf("Variant:   %s\nThreads:   %d\nPositions: %d\nNodes:     %" PRIu64 "\n",
           df_solver_variant(solver), df_solver_threads(solver), BENCH_POSITIONS, nodes);
    printf("Time:      %.3f s\nSpeed:     %.2f million nodes/s\n", seconds, speed / 1e6);
    if (has_signature) {
        printf("Signature: %" PRIu64 "\n", nodes);
    }
}

static int run(const invocation *given) {
    invocation call = *given;
    call.solver.no_book = true;
    call.solver.threads = call.solver.threads ? call.solver.threads : 1;
    int discs = call.width * call.height - BENCH_EMPTY_CELLS;
    engine opened = open_engine(&call);
    df_sampler *source =
        open_sampler(&call, discs < BENCH_MIN_DISCS ? BENCH_MIN_DISCS : discs, true, BENCH_SEED);
    const df_board *board = NULL;
    df_request request = make_request(&call, DF_GOAL_SCORE);
    df_verdict verdict;
    double seconds = 0;
    int solved = 0;
    while (solved < BENCH_POSITIONS && sample_position(source, &board)) {
        double started = seconds_now();
        solved += df_solve(opened.solver, board, &request, &verdict) == DF_OK;
        seconds += seconds_now() - started;
        if (seconds > 1) {
            show_status("Solved %d of %d positions", solved, BENCH_POSITIONS);
        }
    }
    clear_status();
    if (solved == BENCH_POSITIONS) {
        print_figures(&call, opened.solver, seconds);
    } else {
        report("stopped after %d of %d positions", solved, BENCH_POSITIONS);
    }
    df_sampler_free(source);
    close_engine(&opened);
    return solved == BENCH_POSITIONS ? EXIT_OK : EXIT_REFUSED;
}

const command bench_command = {
    .name = "bench",
    .summary = "Time the search on a fixed set of positions",
    .description =
        "It uses no book, and one thread unless --threads says otherwise. The signature\n"
        "is the node count on one thread, which changes only when the search does.",
    .common = TAKES_SIZE | TAKES_JSON | (TAKES_SOLVER & ~TAKES_BOOK),
    .run = run,
};
