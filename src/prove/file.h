/* One file of a proof: some entries of a ledger, and what its writer spent on them. */
#ifndef DF_PROVE_FILE_H
#define DF_PROVE_FILE_H

#include "board/error.h"
#include "prove/ledger.h"

typedef struct effort {
    uint64_t nodes;
    uint64_t milliseconds; /* of CPU time */
    int target;            /* of the root's latest test */
    uint64_t target_milliseconds;
} effort;

static inline df_status refuse_memory(df_error *error) {
    return df_refuse(error, DF_ERROR_MEMORY, "not enough memory for the facts of this proof");
}

/* Merges a file into the ledger. A refusal names the file, and may leave part of it merged. */
df_status df_proof_file_read(const char *path, ledger *facts, effort *spent, df_error *error);

/* Writes the chosen entries, among which are the root and every chosen entry's parent. */
df_status df_proof_file_write(const char *path, const ledger *facts, const bool *chosen,
                              effort spent, df_error *error);

#endif
