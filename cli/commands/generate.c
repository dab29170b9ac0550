#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "args/usage.h"
#include "io/interrupt.h"
#include "io/output.h"
#include "jobs/engine.h"
#include "jobs/sampling.h"
#include "jobs/scoring.h"

enum { DISCS = SCORING_OPTION_COUNT, COUNT, SEED, CALM };

static const option_spec options[] = {
    SCORING_OPTIONS,
    [DISCS] = {"discs", .kind = OPTION_INTEGER, .value_name = "N", .max = DF_MAX_CELLS - 1,
               .required = true, .help = "The discs in each position"},
    [COUNT] = {"count", .kind = OPTION_INTEGER, .value_name = "K", .min = 1, .max = 1000000000,
               .required = true, .help = "How many positions to make"},
    [SEED] = {"seed", .kind = OPTION_INTEGER, .value_name = "S", .max = INT64_MAX,
              .help = "The same seed gives the same positions (default: a new one each time)"},
    [CALM] = {"calm", .help = "Only games in which nobody gave away a win in one"},
    {0},
};

static uint64_t choose_seed(const option_value *seed) {
    return seed->given ? (uint64_t)seed->integer : (uint64_t)time(NULL) << 22 ^ (uint64_t)getpid();
}

static int run(const invocation *call) {
    int discs = (int)call->own[DISCS].integer;
    uint64_t wanted = (uint64_t)call->own[COUNT].integer;
    if (discs >= call->width * call->height) {
        usage_error(call, "an unfinished game on %dx%d has at most %d discs", call->width,
                    call->height, call->width * call->height - 1);
    }
    scoring *answers = scoring_start(call);
    input_hooks hooks = scoring_hooks(answers);
    df_sampler *source =
        open_sampler(call, discs, call->own[CALM].given, choose_seed(&call->own[SEED]));
    const df_board *board = NULL;
    origin where = {0};
    while (where.line < wanted && sample_position(source, &board)) {
        snprintf(where.prefix, sizeof where.prefix, "position %" PRIu64 ": ", ++where.line);
        hooks.on_record(&(df_record){.board = board, .has_history = true}, &where, hooks.context);
    }
    df_sampler_free(source);
    int status = scoring_finish(answers);
    if (where.line < wanted && !interrupted()) {
        report("%" PRIu64 " positions were asked for, but only %" PRIu64 " of this kind exist",
               wanted, where.line);
        return EXIT_REFUSED;
    }
    return status;
}

const command generate_command = {
    .name = "generate",
    .summary = "Make distinct random positions and score them",
    .usage = "--discs N --count K",
    .examples = (const char *const[]){"generate --discs 20 --count 1000 --seed 1",
                                      "generate --discs 16 --count 1000 --calm --csv", NULL},
    .options = options,
    .common =
        TAKES_SIZE | TAKES_FIRST | TAKES_ZERO_BASED | TAKES_JSON | TAKES_TIME_LIMIT | TAKES_SOLVER,
    .run = run,
};
