/* The review of a whole game: the order of its moves, and the time that each gets. */
#include <stdlib.h>

#include "bot/budget.h"
#include "dropfour/tasks.h"
#include "solver/platform.h"

struct df_review {
    df_board game;
    df_review_options options;
    int next;            /* the move in hand; below options.first_move once all were tried */
    double move_seconds; /* spent on it so far */
    df_move_review moves[];
};

static void list_moves(df_review *review) {
    for (df_board board = review->game; board.now.discs > 0;) {
        int column = df_board_move(&board, board.now.discs - 1);
        df_board_undo(&board);
        review->moves[board.now.discs] =
            (df_move_review){.player = df_board_to_move(&board),
                             .cell = {column, df_board_column_height(&board, column)},
                             .before = DF_UNKNOWN,
                             .after = DF_UNKNOWN,
                             .better = DF_NO_COLUMN,
                             .reason.outcome = DF_UNKNOWN,
                             .better_reason.outcome = DF_UNKNOWN};
    }
}

df_status df_review_new(const df_board *game, const df_review_options *options,
                        df_review **review) {
    df_review_options chosen = options ? *options : (df_review_options){0};
    int count = df_board_move_count(game);
    *review = NULL;
    if (chosen.first_move < 0 || chosen.first_move > count || !(chosen.move_seconds >= 0)) {
        return DF_ERROR_ARGUMENT;
    }
    df_review *made = malloc(sizeof *made + (size_t)count * sizeof *made->moves);
    if (!made) {
        return DF_ERROR_MEMORY;
    }
    *made = (df_review){.game = *game, .options = chosen, .next = count - 1};
    list_moves(made);
    *review = made;
    return DF_OK;
}

void df_review_free(df_review *review) {
    free(review);
}

static bool has_moves_left(const df_review *review) {
    return review->next >= review->options.first_move;
}

static void go_to_move(df_review *review, int index) {
    review->next = index;
    review->move_seconds = 0;
}

/* DF_OK if the move in hand was judged or ran out of its own time; else it stays in hand. */
static df_status try_move(const budget *work, df_review *review) {
    df_request request = df_budget_left(work, DF_GOAL_SCORE);
    double allowed = review->options.move_seconds;
    double left = allowed - review->move_seconds;
    if (allowed > 0 && (request.seconds == 0 || left < request.seconds)) {
        request.seconds = left;
    }
    double started = df_clock_seconds();
    df_status status = df_review_move(work->solver, &review->game, review->next, &request,
                                      &review->moves[review->next]);
    /* A slice that was held up, as in a sleeping tab, is charged no more than it was given. */
    double spent = df_clock_seconds() - started;
    spent = request.seconds > 0 && spent > request.seconds ? request.seconds : spent;
    review->move_seconds += spent;

    bool is_out_of_time = allowed > 0 && (spent >= left || review->move_seconds >= allowed);
    if (status == DF_OK) {
        go_to_move(review, review->next - 1);
    } else if (status == DF_LIMIT_REACHED && is_out_of_time) {
        go_to_move(review, review->options.give_up_early ? -1 : review->next - 1);
        return DF_OK;
    }
    return status;
}

df_status df_review_step(df_solver *solver, df_review *review, const df_request *request) {
    if (request && !(request->seconds >= 0)) {
        return DF_ERROR_ARGUMENT;
    }
    budget work = df_budget_start(solver, request);
    df_status status = DF_OK;
    while (status == DF_OK && has_moves_left(review)) {
        status = try_move(&work, review);
        /* Moves that need no search never meet the limit, and many in a row still take a while. */
        bool is_late =
            work.request.seconds > 0 && df_clock_seconds() - work.started >= work.request.seconds;
        if (status == DF_OK && is_late && has_moves_left(review)) {
            status = DF_LIMIT_REACHED;
        }
    }
    return status;
}

df_status df_review_run(df_solver *solver, df_review *review, const df_request *request) {
    df_status status = df_review_step(solver, review, request);
    if (status != DF_OK && status != DF_LIMIT_REACHED && status != DF_CANCELLED) {
        return status;
    }
    for (; has_moves_left(review); review->next--) {
        df_review_move(solver, &review->game, review->next, &(df_request){.nodes = 1},
                       &review->moves[review->next]);
    }
    if (df_review_unjudged(review) == 0) {
        return DF_OK;
    }
    return status == DF_OK ? DF_LIMIT_REACHED : status;
}

const df_move_review *df_review_moves(const df_review *review) {
    return review->moves;
}

int df_review_unjudged(const df_review *review) {
    int count = 0;
    for (int index = review->options.first_move; index < review->game.now.discs; index++) {
        count += review->moves[index].judgement == DF_UNJUDGED;
    }
    return count;
}
