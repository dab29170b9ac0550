#include "io/drawing.h"
#include "io/output.h"
#include "io/plan_drawing.h"
#include "jobs/engine.h"
#include "jobs/input.h"
#include "json/plan_json.h"

enum { SEED };

static const option_spec options[] = {
    [SEED] = {"seed", .kind = OPTION_INTEGER, .value_name = "N", .max = INT64_MAX, .fallback = "0",
              .help = "Another seed may find another plan"},
    {0},
};

typedef struct adviser {
    const invocation *call;
    df_solver *solver;
    bool has_printed;
} adviser;

static void print_plan(adviser *self, const df_plan *plan) {
    char summary[DF_SENTENCE_SIZE];
    text out = {0};
    text_append(&out, self->has_printed ? "\n" : "");
    draw_board(&out, df_plan_board(plan), use_color());
    text_format(&out, "\n%s\n", df_plan_text(plan, summary));
    draw_plan_details(&out, plan);
    print_text(&out);
    text_free(&out);
    self->has_printed = true;
}

static bool advise(const df_record *record, const origin *where, void *context) {
    adviser *self = context;
    const invocation *call = self->call;
    df_request request = make_request(call, DF_GOAL_OUTCOME);
    request.seconds = request.seconds > 0 ? request.seconds : df_plan_seconds();
    df_plan *plan;
    df_status status = df_find_plan(self->solver, record->board, (uint64_t)call->own[SEED].integer,
                                    &request, &plan);
    if (!plan) {
        return refuse(call, where, "%s", df_status_text(status));
    }
    if (call->json) {
        print_json(plan_json(plan, call->reading.zero_based));
    } else {
        print_plan(self, plan);
    }
    /* Time that runs out on a plan's rules leaves an answer; on the outcome, it leaves none. */
    bool has_answered = df_plan_goal(plan) != DF_UNKNOWN;
    if (status == DF_LIMIT_REACHED && df_plan_rule_count(plan) < 0) {
        report("%s%s: a longer --time-limit may find a plan", where->prefix, stop_reason(status));
    }
    df_plan_free(plan);
    return has_answered;
}

static int run(const invocation *call) {
    engine opened = open_engine(call);
    adviser self = {.call = call, .solver = opened.solver};
    int status = for_each_position(call, advise, &self);
    close_engine(&opened);
    return status;
}

const command plan_command = {
    .name = "plan",
    .summary = "Print a few rules that win, or hold the draw, against every defence",
    .usage = "[POSITION...] [--seed N]",
    .description =
        "A plan is a first move and an ordered list of rules for the side to move. It is\n"
        "printed only after every reply has been tried against it. The search for a short\n"
        "one takes at most a second, unless --time-limit says otherwise.",
    .examples = (const char *const[]){"plan 4333345447473342", "plan 4357343433744 --json",
                                      "plan 44444326 --time-limit 20", NULL},
    .options = options,
    .common = TAKES_INPUT | TAKES_SOLVER | TAKES_TIME_LIMIT | TAKES_JSON,
    .max_arguments = ANY_NUMBER,
    .run = run,
};
