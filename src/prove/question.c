#include "prove/question.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

question df_question_after(const geometry *shape, const question *asked, int column) {
    question next = *asked;
    next.at = after_drop(shape, &asked->at, column);
    next.target = 1 - asked->target;
    next.columns[next.length++] = (uint8_t)column;
    return next;
}

bool df_question_is_open(const ledger *facts, const question *asked) {
    question step = {.at = facts->entries[ROOT_ENTRY].at, .target = root_target_of(asked)};
    for (;;) {
        int32_t number = df_ledger_find(facts, &step.at);
        if (number != NO_ENTRY && decides(facts->entries[number].known, step.target)) {
            return false;
        }
        if (step.length == asked->length) {
            return true;
        }
        step = df_question_after(&facts->shape, &step, asked->columns[step.length]);
    }
}

void df_question_name(const question *asked, char name[PROOF_JOB_NAME_SIZE]) {
    char *end = name + snprintf(name, PROOF_JOB_NAME_SIZE, "ge%d-", asked->target);
    for (int each = 0; each < asked->length; each++) {
        *end++ = (char)('a' + asked->columns[each]);
    }
    end[asked->length ? 0 : -1] = '\0';
}

bool df_question_read(const geometry *shape, const position *root, const char *name,
                      question *asked) {
    char *rest = NULL;
    long target = strncmp(name, "ge", 2) == 0 ? strtol(name + 2, &rest, 10) : SCORE_LIMIT;
    if (target <= -SCORE_LIMIT || target >= SCORE_LIMIT) {
        return false;
    }
    *asked = (question){.at = *root};
    for (const char *letter = rest + (*rest == '-'); *letter; letter++) {
        int column = *letter - 'a';
        if (column < 0 || column >= shape->width || position_is_over(shape, &asked->at) ||
            !landing_cell(shape, &asked->at, column)) {
            return false;
        }
        *asked = df_question_after(shape, asked, column);
    }
    asked->target = (int)target;
    /* One spelling for each job, since it names the job's file. */
    char spelling[PROOF_JOB_NAME_SIZE];
    df_question_name(asked, spelling);
    return strcmp(spelling, name) == 0;
}
