/* One position of a query, and the routes that answer for one. docs/http.md describes them. */
#ifndef SERVER_ANALYSIS_QUESTION_H
#define SERVER_ANALYSIS_QUESTION_H

#include "analysis/query.h"
#include "analysis/searches.h"

typedef struct question {
    const query *asked;
    const char *echo; /* pos as it was sent; NULL if it is a file, or one of many */
    df_board *board;  /* the route may change it */
    bool has_history;
    char *note;            /* what the reader assumed, or "" */
    int derived;           /* the leading moves that were worked out from a board */
    const char *own_value; /* of the route's own parameter; NULL if it is not given */
    search *slot;
} question;

typedef struct topic {
    reply (*answer)(const question *task);
    const char *own_parameter; /* may be NULL */
} topic;

/* Fills in the position from the reader's last record, which may be NULL, or returns a 400. */
reply pose_question(const topic *subject, const df_reader *reader, const df_record *record,
                    question *task);
void question_free(question *task);

/* verdicts.c */
extern const topic solve_topic, analyze_topic, review_topic, explain_topic;
/* turns.c */
extern const topic move_topic, turn_topic, plan_topic;
/* forms.c */
extern const topic convert_topic, picture_topic;

/* The answer of /solve if the book has it, with no search. Otherwise the reply has no status. */
reply solve_from_book(const question *task, const df_book *book);

#endif
