#include "solver/jobs.h"

#include <stdlib.h>

bool df_jobs_reserve(job_set *set, const search_variant *variant) {
    size_t frame_bytes = variant->wide->frame_bytes;
    frame_bytes =
        variant->packed->frame_bytes > frame_bytes ? variant->packed->frame_bytes : frame_bytes;
    frame_bytes =
        variant->bytes->frame_bytes > frame_bytes ? variant->bytes->frame_bytes : frame_bytes;
    size_t stack_bytes = frame_bytes * DF_MAX_CELLS;
    /* Aligned by hand, since Windows has no aligned_alloc. */
    set->stacks = malloc(MAX_JOBS * stack_bytes + FRAME_ALIGNMENT);
    size_t padding = -(uintptr_t)set->stacks % FRAME_ALIGNMENT;
    for (int each = 0; set->stacks && each < MAX_JOBS; each++) {
        set->jobs[each].frames = (char *)set->stacks + padding + each * stack_bytes;
    }
    return set->stacks != NULL;
}

void df_jobs_release(job_set *set) {
    free(set->stacks);
    set->stacks = NULL;
}
