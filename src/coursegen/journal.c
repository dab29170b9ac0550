#include "coursegen/journal.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "board/error.h"
#include "plan/course_file.h"

static const char HEADING[] = "dropfour course journal 1\n";

static bool read_entry(course_graph *graph, const char *line, const char *end) {
    df_board board;
    const char *after_moves = df_read_course_moves(line, end, &board);
    if (!after_moves) {
        return false;
    }
    char *code = NULL;
    uint64_t effort = strtoull(after_moves, &code, 10);
    df_plan plan;
    if (*code != '\t' || !df_read_plan_code(&board, code + 1, end, &plan)) {
        return false;
    }
    turn *at = df_graph_turn(graph, &board);
    at->effort = effort;
    if (plan.has_rules) {
        df_graph_set_plan(graph, at, &plan);
    }
    return true;
}

df_status df_journal_open(const char *path, course_graph *graph, FILE **journal, df_error *error) {
    FILE *file = *journal = fopen(path, "a+");
    if (!file) {
        return df_refuse(error, DF_ERROR_IO, "%s: %s", path, strerror(errno));
    }
    char line[DF_PLAN_CODE_SIZE] = "";
    rewind(file);
    if (!fgets(line, sizeof line, file)) {
        fputs(HEADING, file);
        return DF_OK;
    }
    if (strcmp(line, HEADING) != 0) {
        return df_refuse(error, DF_ERROR_INPUT, "%s is not a journal of the course", path);
    }
    bool is_whole = true;
    while (fgets(line, sizeof line, file)) {
        const char *end = strchr(line, '\n');
        is_whole = end != NULL;
        if (is_whole) {
            read_entry(graph, line, end);
        }
    }
    /* Half a plan may be readable, so a cut line is spoilt before it is ended. */
    fputs(is_whole ? "" : "?\n", file);
    return DF_OK;
}

bool df_journal_add(FILE *journal, const turn *at) {
    char moves[COURSE_MOVES_SIZE];
    char code[DF_PLAN_CODE_SIZE];
    df_plan none = no_plan_yet(&at->board);
    fprintf(journal, "%s\t%" PRIu64 "\t%s\n", df_course_moves(&at->board, moves), at->effort,
            df_plan_code(at->plan ? at->plan : &none, code));
    return fflush(journal) == 0;
}
