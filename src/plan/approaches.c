#include "plan/approaches.h"

#include "board/score.h"

enum {
    QUICK_DROPS = 7,
    /* With more free cells a slow win takes long to prove, so a quick one is never given up. */
    REACHABLE_FREE_CELLS = 49,
};

static bool can_reach(const approach_list *list, const df_board *board, budget *work, int score) {
    return list->only_move == ANY_MOVE
               ? df_budget_at_least(work, board, score)
               : df_budget_column_reaches(work, board, list->only_move, score);
}

static int best_score(const approach_list *list, const df_board *board, budget *work) {
    if (list->only_move == ANY_MOVE) {
        return df_budget_score(work, board);
    }
    df_board moved = board_with(board, list->only_move);
    return -df_budget_score(work, &moved);
}

static void find_goal(approach_list *list, const df_board *board, budget *work) {
    const geometry *shape = &board->shape;
    df_outcome goal = can_reach(list, board, work, 1)   ? DF_WIN
                      : can_reach(list, board, work, 0) ? DF_DRAW
                                                        : DF_LOSS;
    int quick_score = win_score(shape->cells, board->now.discs) + 1 - QUICK_DROPS;
    bool is_quick = goal == DF_WIN && can_reach(list, board, work, quick_score);
    bool is_far = shape->cells - board->now.discs > REACHABLE_FREE_CELLS;
    list->quick_target = is_quick ? best_score(list, board, work) : 0;
    list->asked = is_quick ? 0 : shape->width;
    list->to_ask = goal == DF_LOSS || (is_quick && is_far) ? shape->width : 2 * shape->width;
    list->goal = work->status == DF_OK ? goal : DF_UNKNOWN;
}

void df_find_approach(approach_list *list, const df_board *board, budget *work) {
    if (list->goal == DF_UNKNOWN) {
        find_goal(list, board, work);
    }
    int width = board->shape.width;
    for (bool found = false; !found && list->asked < list->to_ask; list->asked++) {
        bool is_quick = list->asked < width;
        approach next = {column_by_centrality(width, list->asked % width),
                         is_quick ? list->quick_target : list->goal == DF_WIN};
        found = (list->only_move == ANY_MOVE || list->only_move == next.column) &&
                df_budget_column_reaches(work, board, next.column, next.target);
        if (work->status != DF_OK) {
            return;
        }
        if (found) {
            list->items[list->count++] = next;
            list->quick_count += is_quick;
        }
    }
}
