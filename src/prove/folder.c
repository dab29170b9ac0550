#include "prove/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "bookgen/bookgen.h"

/* With their parents, these come to a few hundred KB. */
enum { SPARE_FACTS = 32768, WORK_LEVELS = 65, NO_TARGET = 2 * SCORE_LIMIT };

int df_folder_next_target(const ledger *facts) {
    const entry *root = &facts->entries[ROOT_ENTRY];
    return root->known.lower == root->known.upper
               ? root->known.lower
               : df_root_next_target_in_reach(&facts->shape, &root->at, root->known);
}

/* Names that begin with a dot are other programs' drafts and notes. */
static int is_proof_file(const struct dirent *file) {
    const char *extension = strrchr(file->d_name, '.');
    return file->d_name[0] != '.' && extension && strcmp(extension, PROOF_EXTENSION) == 0;
}

static df_status merge_files(const char *folder, struct dirent **files, int count,
                             const char *own_path, folder_contents *contents, df_error *error) {
    uint64_t by_target[2 * SCORE_LIMIT] = {0};
    for (int each = 0; each < count; each++) {
        char path[2 * BOOKGEN_PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s", folder, files[each]->d_name);
        effort spent;
        df_status status = df_proof_file_read(path, &contents->facts, &spent, error);
        if (status != DF_OK) {
            return status;
        }
        if (strcmp(path, own_path) == 0) {
            contents->own = spent;
            continue;
        }
        contents->others.nodes += spent.nodes;
        contents->others.milliseconds += spent.milliseconds;
        if (spent.target > -SCORE_LIMIT && spent.target < SCORE_LIMIT) {
            by_target[spent.target + SCORE_LIMIT] += spent.target_milliseconds;
        }
    }
    if (!df_ledger_deduce(&contents->facts)) {
        return df_refuse(error, DF_ERROR_INPUT, "the files in %s contradict each other", folder);
    }
    contents->others.target = df_folder_next_target(&contents->facts);
    contents->others.target_milliseconds = by_target[contents->others.target + SCORE_LIMIT];
    return DF_OK;
}

df_status df_folder_read(const proof_task *task, const char *own_path, folder_contents *contents,
                         df_error *error) {
    struct dirent **files = NULL;
    int count = scandir(task->folder, &files, is_proof_file, alphasort);
    if (count < 0 && errno != ENOENT) {
        return df_refuse(error, DF_ERROR_IO, "cannot read the folder %s: %s", task->folder,
                         strerror(errno));
    }
    *contents = (folder_contents){0};
    df_status status = df_ledger_init(&contents->facts, &task->board->shape, &task->board->now)
                           ? merge_files(task->folder, files, count, own_path, contents, error)
                           : refuse_memory(error);
    for (int each = 0; each < count; each++) {
        free(files[each]);
    }
    free(files);
    if (status != DF_OK) {
        df_ledger_release(&contents->facts);
    }
    return status;
}

/* Marks the entries beneath one. With a target, it goes on only from those that leave it open. */
static void mark_beneath(const ledger *facts, int32_t number, int target, bool *marks) {
    if (number == NO_ENTRY || marks[number]) {
        return;
    }
    marks[number] = true;
    if (target == NO_TARGET || !decides(facts->entries[number].known, target)) {
        branch branches[DF_MAX_SIDE];
        int count = df_ledger_branches(facts, &facts->entries[number].at, branches);
        for (int each = 0; each < count; each++) {
            mark_beneath(facts, branches[each].entry, target == NO_TARGET ? target : 1 - target,
                         marks);
        }
    }
}

/* The least work that admits no more than SPARE_FACTS of the marked entries. */
static int least_spare_work(const ledger *facts, const bool *marks) {
    int32_t counts[WORK_LEVELS] = {0};
    for (int32_t number = 0; number < facts->count; number++) {
        counts[facts->entries[number].work] += marks[number];
    }
    int work = WORK_LEVELS;
    for (int32_t total = 0; work > 1 && total + counts[work - 1] <= SPARE_FACTS; work--) {
        total += counts[work - 1];
    }
    return work;
}

df_status df_folder_write(const char *own_path, const folder_contents *contents,
                          const question *asked, df_error *error) {
    const ledger *facts = &contents->facts;
    bool *chosen = calloc(3 * (size_t)facts->count, sizeof *chosen);
    if (!chosen) {
        return refuse_memory(error);
    }
    bool *beneath = chosen + facts->count;
    bool *awaited = beneath + facts->count;
    int32_t top = df_ledger_find(facts, &asked->at);
    mark_beneath(facts, top, NO_TARGET, beneath);
    mark_beneath(facts, top, asked->target, awaited);
    int least_work = least_spare_work(facts, beneath);
    chosen[ROOT_ENTRY] = true;
    for (int32_t number = facts->count - 1; number > ROOT_ENTRY; number--) {
        const entry *each = &facts->entries[number];
        int plies = each->at.discs - asked->at.discs;
        int target = plies % 2 ? 1 - asked->target : asked->target;
        chosen[number] |= (awaited[number] && decides(each->known, target)) ||
                          (beneath[number] && each->work >= least_work);
        chosen[each->parent] |= chosen[number];
    }
    df_status status = df_proof_file_write(own_path, facts, chosen, contents->own, error);
    free(chosen);
    return status;
}
