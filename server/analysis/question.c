#include "analysis/question.h"

#include <stdlib.h>
#include <string.h>

#include "io/report.h"

reply pose_question(const topic *subject, const df_reader *reader, const df_record *record,
                    question *task) {
    if (!record || !record->board) {
        return error_reply(MHD_HTTP_BAD_REQUEST, "%s",
                           record ? record->error.message : "pos holds no position");
    }
    const char *own = subject->own_parameter;
    task->own_value = own ? find_field(&task->asked->given.all, own) : NULL;
    task->has_history = record->has_history;
    task->derived = df_reader_derived(reader);
    task->note = allocated(strdup(record->note));
    df_board_clone(record->board, &task->board);
    allocated(task->board);
    return (reply){0};
}

void question_free(question *task) {
    df_board_free(task->board);
    free(task->note);
}
