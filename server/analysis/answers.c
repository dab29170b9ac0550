#include "analysis/answers.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/batch.h"
#include "io/report.h"

typedef struct inquiry {
    const analyst *judge;
    const topic *subject;
    exchange *current;
} inquiry;

/* Without a search's slot, only the book can answer. */
static reply answer_one(const inquiry *work, const query *asked, search *slot) {
    if (asked->positions.count > 1) {
        return error_reply(MHD_HTTP_BAD_REQUEST, "pos is given twice");
    }
    question task = {.asked = asked,
                     .echo = asked->given.pos_is_file ? NULL : asked->positions.items->value,
                     .slot = slot};
    df_reader *reader = open_position(asked, asked->positions.items);
    reply made = pose_question(work->subject, reader, df_reader_next(reader), &task);
    if (!made.status && df_reader_next(reader)) {
        made = error_reply(MHD_HTTP_BAD_REQUEST, "pos holds more than one position");
    }
    df_reader_free(reader);
    if (!made.status) {
        made = slot ? work->subject->answer(&task) : solve_from_book(&task, work->judge->book);
    }
    question_free(&task);
    return made;
}

static bool read_inquiry(const inquiry *work, query *asked) {
    return read_query(&work->current->asked, &work->judge->reading,
                      work->subject ? work->subject->own_parameter : NULL, asked,
                      &work->current->answer);
}

/* Too short and plain to be a board, so reading it needs no search for an order of moves. */
static bool is_quick_to_read(const field *position) {
    return position->length < DF_MIN_SIDE * DF_MIN_SIDE &&
           strspn(position->value, "0123456789start") == position->length;
}

/* On the network thread: a bad parameter or an opening needs no place in the queue. */
static void answer_at_once(const inquiry *work) {
    query asked;
    if (read_inquiry(work, &asked) && work->subject == &solve_topic &&
        is_quick_to_read(asked.positions.items)) {
        work->current->answer = answer_one(work, &asked, NULL);
    }
    query_free(&asked);
}

static void run_search(search *slot, void *context) {
    const inquiry *work = context;
    query asked;
    if (read_inquiry(work, &asked)) {
        search_shorten(slot, asked.seconds);
        work->current->answer =
            work->subject ? answer_one(work, &asked, slot) : answer_batch(&asked, slot);
    }
    query_free(&asked);
}

static reply busy_reply(void) {
    return error_reply(MHD_HTTP_SERVICE_UNAVAILABLE, "the queue of searches is full; try again");
}

static void end_search(void *context) {
    exchange *current = ((inquiry *)context)->current;
    if (!current->answer.status) {
        current->answer = busy_reply();
    }
    exchange_wake(current);
}

void serve_question(const analyst *judge, const topic *subject, exchange *current) {
    inquiry work = {judge, subject, current};
    if (!has_method(&current->asked, "POST")) { /* a body may be slow to read */
        answer_at_once(&work);
    }
    if (current->answer.status) {
        return;
    }
    search *slot = search_reserve(judge->searches, judge->seconds, current->socket);
    if (!slot) {
        current->answer = busy_reply();
        return;
    }
    current->work = memcpy(allocated(malloc(sizeof work)), &work, sizeof work);
    current->release_work = free;
    exchange_sleep(current);
    search_start(slot, (search_task){run_search, end_search, current->work});
}
