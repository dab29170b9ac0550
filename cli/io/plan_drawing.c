#include "io/plan_drawing.h"

#include <string.h>

void draw_rules(text *out, const df_plan *plan) {
    for (int rule = 0; rule < df_plan_rule_count(plan); rule++) {
        char sentence[DF_SENTENCE_SIZE];
        const char *term = df_rule_term(plan, rule);
        text_format(out, "%3d. %s", rule + 1, df_rule_text(plan, rule, sentence));
        if (term) {
            text_format(out, " (%s)", term);
        }
        text_append(out, "\n");
    }
}

static bool is_new_term(const df_plan *plan, int rule) {
    const char *term = df_rule_term(plan, rule);
    for (int earlier = 0; term && earlier < rule; earlier++) {
        const char *other = df_rule_term(plan, earlier);
        term = other && strcmp(other, term) == 0 ? NULL : term;
    }
    return term != NULL;
}

void draw_plan_details(text *out, const df_plan *plan) {
    int count = df_plan_rule_count(plan);
    if (count < 0) {
        return;
    }
    char why[DF_SENTENCE_SIZE];
    text_format(out, "%s\n%s", df_plan_basics_text(),
                count ? "On other turns, use the first rule that you can:\n\n" : "");
    draw_rules(out, plan);
    text_format(out, "\n%s\n", df_plan_why_text(plan, why));
    for (int rule = 0; rule < count; rule++) {
        if (is_new_term(plan, rule)) {
            const char *term = df_rule_term(plan, rule);
            text_format(out, "%s: %s\n", term, df_term_text(term));
        }
    }
}
