/* Finding a plan for the loaded game, and using one. Zero seconds means no limit. */
#include "plan.h"

#include "reply.h"
#include "session.h"

static void reply_rule(const df_plan *plan, int rule) {
    df_cell cells[DF_MAX_CELLS];
    char text[DF_SENTENCE_SIZE];
    reply_object(NULL);
    int count = df_rule_after(plan, rule, cells);
    count ? reply_cells("after", cells, count) : reply_null("after");
    count = df_rule_take(plan, rule, cells);
    count ? reply_cells("take", cells, count) : reply_text("take", "above");
    reply_text("text", df_rule_text(plan, rule, text));
    reply_text("term", df_rule_term(plan, rule));
    reply_text("termText", df_term_text(df_rule_term(plan, rule)));
    reply_object_end();
}

void reply_plan(const df_plan *plan) {
    char text[DF_PLAN_CODE_SIZE];
    df_cell threat;
    int count = df_plan_rule_count(plan);
    reply_game("game", df_plan_board(plan));
    reply_color("player", df_board_to_move(df_plan_board(plan)));
    reply_text("goal", df_plan_goal(plan) == DF_LOSS ? NULL : df_outcome_name(df_plan_goal(plan)));
    reply_optional("move", df_plan_move(plan));
    if (count < 0) {
        reply_null("rules");
    } else {
        reply_array("rules");
        for (int rule = 0; rule < count; rule++) {
            reply_rule(plan, rule);
        }
        reply_array_end();
    }
    reply_text("text", df_plan_text(plan, text));
    reply_text("basics", df_plan_basics_text());
    reply_text("why", count < 0 ? NULL : df_plan_why_text(plan, text));
    df_plan_threat(plan, &threat) ? reply_cell("threat", threat) : reply_null("threat");
    reply_text("code", df_plan_code(plan, text));
}

void reply_step(df_plan_step step, unsigned columns, int rule) {
    reply_text("step", df_plan_step_name(step));
    reply_array("columns");
    for (; columns; columns &= columns - 1) {
        reply_int(NULL, __builtin_ctz(columns));
    }
    reply_array_end();
    reply_optional("rule", rule);
}

/* Several searches may be under way, so the caller holds each one's address until planner_free. */
EXPORT(planner_new, uint32_t seed, bool has_move, int move) {
    df_planner *planner;
    df_status status = df_planner_new(session_board(), seed, &planner);
    status = status == DF_OK && has_move ? df_planner_set_move(planner, move) : status;
    if (status != DF_OK) {
        df_planner_free(planner);
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_int("address", (int64_t)(uintptr_t)planner);
    reply_int("usualMilliseconds", (int64_t)(1000 * df_plan_seconds()));
    return reply_end();
}

EXPORT(planner_run, df_planner *planner, double seconds) {
    df_solver *solver = session_solver();
    df_status status = solver ? df_planner_run(planner, solver, &(df_request){.seconds = seconds})
                              : DF_ERROR_MEMORY;
    if (!has_answer(status)) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_bool("complete", status == DF_OK);
    reply_plan(df_planner_plan(planner));
    return reply_end();
}

EXPORT(planner_free, df_planner *planner) {
    df_planner_free(planner);
    return reply_status(DF_OK, NULL);
}

/* The plan that set_plan last loaded, for the exports below it. */
static df_plan *loaded;

EXPORT(set_plan, const char *code, size_t length) {
    (void)length;
    df_plan_free(loaded);
    df_status status = df_plan_from_code(session_board(), code, &loaded);
    if (status != DF_OK) {
        df_error error = {.message = "that is not the code of a plan for this board"};
        return reply_failure(status, status == DF_ERROR_INPUT ? &error : NULL);
    }
    reply_begin();
    reply_plan(loaded);
    return reply_end();
}

EXPORT(follow_plan, void) {
    unsigned columns;
    int rule;
    df_plan_step step = df_plan_follow(loaded, session_board(), &columns, &rule);
    reply_begin();
    reply_step(step, columns, rule);
    return reply_end();
}

EXPORT(plan_defence, uint32_t seed) {
    reply_begin();
    reply_optional("column", df_plan_defence(loaded, session_board(), seed));
    return reply_end();
}

EXPORT(check_plan, void) {
    df_moves refutation;
    df_status status = df_check_plan(loaded, &refutation);
    if (status != DF_OK) {
        return reply_failure(status, NULL);
    }
    reply_begin();
    reply_ints("refutation", refutation.columns, refutation.count);
    return reply_end();
}
