/* The course that this instance has opened. */
#include "plan.h"
#include "reply.h"
#include "session.h"

static df_course *course;

EXPORT(set_course, const char *text, size_t length) {
    df_course *opened;
    df_error error;
    df_status status = df_course_open(text, length, &opened, &error);
    if (status != DF_OK) {
        return reply_failure(status, &error);
    }
    df_course_free(course);
    course = opened;
    reply_begin();
    reply_array("cards");
    for (int index = 0; index < df_course_card_count(course); index++) {
        const df_plan *card = df_course_card(course, index);
        char text_of_card[DF_PLAN_CODE_SIZE];
        reply_object(NULL);
        reply_text("id", df_course_card_id(course, index, text_of_card));
        reply_game("game", df_plan_board(card));
        reply_text("code", df_plan_code(card, text_of_card));
        reply_optional("ruleCount", df_plan_rule_count(card));
        reply_object_end();
    }
    reply_array_end();
    return reply_end();
}

static const df_error NO_COURSE = {.message = "no course is set"};

EXPORT(follow_course, int derived) {
    df_course_place place;
    df_plan *plan;
    df_error error = NO_COURSE;
    df_status status =
        course ? df_course_follow(course, session_board(), derived, &place, &plan, &error)
               : DF_ERROR_ARGUMENT;
    if (status != DF_OK) {
        return reply_failure(status, &error);
    }
    reply_begin();
    reply_int("card", place.card);
    reply_optional("leftAt", place.has_left ? place.turn : -1);
    reply_step(place.step, place.columns, place.rule);
    reply_object("plan");
    reply_plan(plan);
    reply_object_end();
    df_plan_free(plan);
    return reply_end();
}

EXPORT(course_coverage, const bool *known, size_t count, int level) {
    const double million = 1e6;
    double share = 0;
    bool fits = course && count == (size_t)df_course_card_count(course);
    df_status status = fits ? df_course_coverage(course, known, level, &share) : DF_ERROR_ARGUMENT;
    if (status != DF_OK) {
        return reply_failure(status, course ? NULL : &NO_COURSE);
    }
    reply_begin();
    reply_int("perMillion", (int64_t)(share * million + 0.5));
    return reply_end();
}
