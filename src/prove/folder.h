/* A proof's folder: every process reads all its files, and writes one of its own. */
#ifndef DF_PROVE_FOLDER_H
#define DF_PROVE_FOLDER_H

#include "prove/file.h"
#include "prove/question.h"

#define PROOF_EXTENSION ".proof"

typedef struct folder_contents {
    ledger facts;
    effort own;    /* from the reader's own file */
    effort others; /* the sum of the rest, for the test that comes next */
} folder_contents;

/* The test that comes next at the root, or the last one if the score is exact. */
int df_folder_next_target(const ledger *facts);

/* Merges every file. The caller releases the ledger, unless this fails. */
df_status df_folder_read(const proof_task *task, const char *own_path, folder_contents *contents,
                         df_error *error);

/*
 * Writes what is worth keeping about a question: every answer that it still waits on, and the
 * costliest of the other facts beneath it, which serve transpositions and later tests.
 */
df_status df_folder_write(const char *own_path, const folder_contents *contents,
                          const question *asked, df_error *error);

#endif
