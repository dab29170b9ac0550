#include "jobs/sampling.h"

#include "io/interrupt.h"
#include "io/report.h"
#include "jobs/engine.h"

static void require(df_status status) {
    if (status != DF_OK) {
        fail("%s", df_status_text(status));
    }
}

df_sampler *open_sampler(const invocation *call, int discs, bool calm, uint64_t seed) {
    df_board *model = new_board(call);
    df_sampler *source = NULL;
    require(df_sampler_new(model, discs, calm, seed, &source));
    df_board_free(model);
    return source;
}

bool sample_position(df_sampler *source, const df_board **board) {
    while (!interrupted()) {
        df_status status = df_sampler_next(source, board);
        if (status != DF_LIMIT_REACHED) {
            require(status);
            return *board != NULL;
        }
    }
    return false;
}
