#include "coursegen/graph.h"

#include <stdlib.h>

static void *zeroed(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) {
        abort();
    }
    return memory;
}

course_graph *df_graph_new(void) {
    course_graph *graph = zeroed(1, sizeof *graph);
    df_board empty;
    df_board_reset(&empty, DF_STANDARD_WIDTH, DF_STANDARD_HEIGHT, DF_RED);
    graph->root = df_graph_turn(graph, &empty);
    return graph;
}

void df_graph_free(course_graph *graph) {
    for (size_t bucket = 0; bucket < 1 << BUCKET_BITS; bucket++) {
        for (turn *at = graph->buckets[bucket], *next = NULL; at; at = next) {
            next = at->next_in_bucket;
            free(at->plan);
            free(at->branches);
            free(at);
        }
    }
    free(graph);
}

turn *df_graph_turn(course_graph *graph, const df_board *board) {
    const geometry *shape = &board->shape;
    df_board mirrored = df_mirror_board(board);
    const df_board *kept = key_of(&mirrored.now) < key_of(&board->now) ? &mirrored : board;
    turn **link = &graph->buckets[hash_of(key_of(&kept->now), BUCKET_BITS)];
    while (*link && !same_position(&(*link)->board.now, &kept->now)) {
        link = &(*link)->next_in_bucket;
    }
    if (!*link) {
        *link = zeroed(1, sizeof **link);
        **link = (turn){.board = *kept, .must_block = blocks(shape, &kept->now), .choice = BY_PLAN};
    }
    return *link;
}

static branch branch_after(course_graph *graph, const df_board *board, int column) {
    branch made = {.column = column};
    df_board moved = board_with(board, column);
    column_set replies = columns_of(&moved.shape, non_losing_drops(&moved.shape, &moved.now));
    for (; replies; replies &= replies - 1) {
        df_board replied = board_with(&moved, __builtin_ctz(replies));
        made.replies[made.reply_count++] = df_graph_turn(graph, &replied);
    }
    return made;
}

void df_graph_list_branches(course_graph *graph, turn *at, budget *work) {
    column_set winning = df_budget_columns_reaching(work, &at->board, 1);
    if (work->status != DF_OK) {
        return;
    }
    at->branches = zeroed((size_t)__builtin_popcount(winning), sizeof *at->branches);
    for (; winning; winning &= winning - 1) {
        at->branches[at->branch_count++] = branch_after(graph, &at->board, __builtin_ctz(winning));
    }
}

void df_graph_set_plan(course_graph *graph, turn *at, const df_plan *plan) {
    if (!at->plan) {
        at->plan = zeroed(1, sizeof *at->plan);
        graph->solved_count -= graph->solved_count == MOST_SOLVED_TURNS;
        graph->solved[graph->solved_count++] = solved_turn_of(&at->board.now, at);
    }
    *at->plan = same_position(&plan->board.now, &at->board.now) ? *plan : df_mirror_plan(plan);
}

static void walk_from(turn *at, int walk, void (*visit)(turn *at, void *context), void *context) {
    if (at->visited == walk) {
        return;
    }
    at->visited = walk;
    visit(at, context);
    if (at->choice != BY_PLAN) {
        const branch *chosen = &at->branches[at->choice];
        for (int index = 0; index < chosen->reply_count; index++) {
            walk_from(chosen->replies[index], walk, visit, context);
        }
    }
}

void df_graph_walk(course_graph *graph, void (*visit)(turn *at, void *context), void *context) {
    walk_from(graph->root, ++graph->walks, visit, context);
}
