#include "coursegen/write.h"

#include <stdlib.h>

#include "coursegen/syllabus.h"

static void write_odds(const reply_odds *odds, FILE *out) {
    for (int level = 0; level < DF_PERFECT_LEVEL; level++) {
        for (int column = 0; column < DF_STANDARD_WIDTH; column++) {
            fprintf(out, "%c%d", column ? ',' : level ? ' ' : '\t', odds->counts[level][column]);
        }
    }
}

/* A card comes after those on the way to it. */
static void write_entry(entry *item, FILE *out) {
    if (!item || item->is_written) {
        return;
    }
    write_entry(item->parent, out);
    item->is_written = true;

    char moves[COURSE_MOVES_SIZE];
    char code[DF_PLAN_CODE_SIZE];
    fprintf(out, "%s\t", df_course_moves(&item->board, moves));
    if (item->at->choice == BY_PLAN) {
        df_plan plan = is_turned(item) ? df_mirror_plan(item->at->plan) : *item->at->plan;
        fputs(df_plan_code(&plan, code), out);
    } else {
        df_plan single_move = {.board = item->board, .goal = DF_WIN, .move = item->move};
        fputs(item->at->must_block ? BLOCK_WORD : df_plan_code(&single_move, code), out);
        write_odds(&item->odds, out);
    }
    fputc('\n', out);
}

/* Whole games are taught first, the likeliest first, so the first few cards already win some. */
static void write_in_order(const syllabus *self, FILE *out) {
    fputs(COURSE_HEADING "\n", out);
    for (entry *likeliest = self->entries; likeliest;) {
        write_entry(likeliest, out);
        likeliest = NULL;
        for (entry *item = self->entries; item < self->entries + self->count; item++) {
            bool is_likelier = !likeliest || item->finish > likeliest->finish;
            likeliest = !item->is_written && is_likelier ? item : likeliest;
        }
    }
}

df_status df_write_course(course_graph *graph, budget *work, FILE *out) {
    syllabus self = df_draw_up_syllabus(graph, work);
    df_status status = work->status == DF_OK && self.has_gaps ? DF_LIMIT_REACHED : work->status;
    if (status == DF_OK) {
        write_in_order(&self, out);
    }
    free(self.entries);
    return status;
}
