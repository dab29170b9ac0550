#include "analysis/batch.h"

#include <string.h>

#include "analysis/question.h"
#include "jobs/engine.h"

enum { MAX_POSITIONS = 10000 };

typedef struct batch {
    const query *asked;
    search *slot;
    const topic *subject; /* NULL while the positions are only being counted */
    int count;
    text results;
} batch;

/* False if the time ran out. */
static bool add_result(batch *work, const df_reader *reader, const df_record *record) {
    question task = {.asked = work->asked, .slot = work->slot};
    reply entry = pose_question(work->subject, reader, record, &task);
    entry = entry.status ? entry : work->subject->answer(&task);
    text_append(&work->results, work->count > 1 ? ", " : "");
    text_append_bytes(&work->results, entry.body.bytes, entry.body.length - strlen("\n"));
    bool is_finished = entry.status != MHD_HTTP_GATEWAY_TIMEOUT;
    reply_free(&entry);
    question_free(&task);
    return is_finished;
}

/* False if it stopped early, for time or at too many positions. */
static bool go_through(batch *work) {
    bool goes_on = true;
    work->count = 0;
    for (size_t index = 0; index < work->asked->positions.count && goes_on; index++) {
        df_reader *reader = open_position(work->asked, &work->asked->positions.items[index]);
        const df_record *record = df_reader_next(reader);
        do { /* a blank pos gets an entry too, so that the rest keep their places */
            goes_on = ++work->count <= MAX_POSITIONS && search_goes_on(work->slot) &&
                      (!work->subject || add_result(work, reader, record));
        } while (goes_on && (record = df_reader_next(reader)));
        df_reader_free(reader);
    }
    return goes_on;
}

static const topic *topic_named(const char *name) {
    return !name || strcmp(name, "solve") == 0 ? &solve_topic
           : strcmp(name, "analyze") == 0      ? &analyze_topic
           : strcmp(name, "move") == 0         ? &move_topic
           : strcmp(name, "convert") == 0      ? &convert_topic
                                               : NULL;
}

reply answer_batch(const query *asked, search *slot) {
    const char *name = find_field(&asked->given.all, "route");
    if (!topic_named(name)) {
        return bad_value_reply("route", "solve, analyze, move or convert", name);
    }
    batch work = {.asked = asked, .slot = slot};
    if (!go_through(&work) && work.count > MAX_POSITIONS) {
        return error_reply(HTTP_TOO_LARGE, "a batch holds at most %d positions", MAX_POSITIONS);
    }
    work.subject = topic_named(name);
    text_append(&work.results, "{\"results\": [");
    if (go_through(&work)) {
        text_append(&work.results, "]}\n");
        return (reply){.status = MHD_HTTP_OK, .body = work.results};
    }
    text_format(&work.results, "], \"error\": \"%s\"}\n", stop_reason(DF_LIMIT_REACHED));
    return (reply){.status = MHD_HTTP_GATEWAY_TIMEOUT, .body = work.results};
}
