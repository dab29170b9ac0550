/* Opening a proof, saying how far it is, and running it in one process. */
#include <stdio.h>
#include <stdlib.h>

#include "board/error.h"
#include "prove/outlook.h"
#include "prove/session.h"
#include "solver/verdict.h"

static df_status load(df_proof *proof, df_error *error) {
    const proof_task *task = proof->task;
    const df_board *board = task->board;
    if (task->job && !df_question_read(&board->shape, &board->now, task->job, &proof->job)) {
        return df_refuse(error, DF_ERROR_ARGUMENT, "this proof has no job named '%s'", task->job);
    }
    int length = snprintf(proof->path, sizeof proof->path, "%s/%s" PROOF_EXTENSION, task->folder,
                          task->job ? task->job : "main");
    if (length >= BOOKGEN_PATH_SIZE - (int)sizeof ".lock") {
        return df_refuse(error, DF_ERROR_IO, "the folder's name is too long");
    }
    return df_folder_read(task, proof->path, &proof->contents, error);
}

df_status df_proof_open(const proof_task *task, df_proof **proof, df_error *error) {
    df_proof *opened = *proof = calloc(1, sizeof *opened);
    if (!opened) {
        return refuse_memory(error);
    }
    opened->task = task;
    pthread_mutex_init(&opened->lock, NULL);
    df_status status = load(opened, error);
    if (status != DF_OK) {
        df_proof_close(opened);
        *proof = NULL;
    }
    return status;
}

void df_proof_close(df_proof *proof) {
    if (proof) {
        df_ledger_release(&proof->contents.facts);
        pthread_mutex_destroy(&proof->lock);
        free(proof);
    }
}

question df_session_question(const df_proof *proof) {
    return proof->task->job ? proof->job
                            : (question){.at = proof->task->board->now,
                                         .target = df_folder_next_target(&proof->contents.facts)};
}

bool df_session_is_finished(const df_proof *proof) {
    const ledger *facts = &proof->contents.facts;
    return proof->task->job ? !df_question_is_open(facts, &proof->job)
                            : meets_goal(facts->entries[ROOT_ENTRY].known, proof->task->goal);
}

static double seconds_on(const effort *spent, int root_target) {
    return spent->target == root_target ? (double)spent->target_milliseconds / 1000 : 0;
}

proof_progress df_proof_progress(df_proof *proof) {
    pthread_mutex_lock(&proof->lock);
    const folder_contents *now = &proof->contents;
    question asked = df_session_question(proof);
    proof_progress progress = {
        .verdict = df_verdict_of(proof->task->board, now->facts.entries[ROOT_ENTRY].known),
        .finished = df_session_is_finished(proof),
        .target = asked.target,
        .share_done = df_share_done(&now->facts, &asked),
        .cpu_seconds = seconds_on(&now->own, root_target_of(&asked)) +
                       (proof->task->job ? 0 : seconds_on(&now->others, asked.target)),
        .all_cpu_seconds = (double)(now->own.milliseconds + now->others.milliseconds) / 1000,
        .all_nodes = now->own.nodes + now->others.nodes,
    };
    pthread_mutex_unlock(&proof->lock);
    return progress;
}

df_status df_proof_run(df_proof *proof, df_solver *solver, df_error *error) {
    df_status status = df_session_begin(proof, solver, error);
    if (status != DF_OK) {
        return status;
    }
    while (status == DF_OK && !df_session_is_finished(proof)) {
        question asked = df_session_question(proof);
        status = df_session_search(proof, &asked, 0);
    }
    return df_session_end(proof, status);
}
